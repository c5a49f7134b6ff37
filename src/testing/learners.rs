//! Programs for the built-in problems, written apart from the models that have to recognise their
//! mistakes. Each name switches on one mistake, and some take a value, as in `"FUSE 220"`.

use std::fmt::Write;

use super::{Reply, prints, program};

#[derive(Clone)]
struct Mistakes(Vec<String>);

impl Mistakes {
    fn new(names: &[&str]) -> Mistakes {
        Mistakes(names.iter().map(|name| name.to_string()).collect())
    }

    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|own| own == name)
    }

    fn value(&self, name: &str) -> Option<i64> {
        self.0.iter().find_map(|own| own.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
    }
}

pub fn bomb(mistakes: &[&str]) -> String {
    let mistakes = Mistakes::new(mistakes);
    program(move |call| {
        let has = |name| mistakes.has(name);
        let words = Vec::from_iter(call.input.split_whitespace());
        let (mut holder, questions) = (words[0].parse::<i64>().unwrap(), words[2..].chunks(2));
        let (count, fuse) = (questions.len(), mistakes.value("FUSE").unwrap_or(210));
        let mut out = String::from(if has("PROMPT") { "K? N? " } else { "" });
        let (mut total, replayed) = (0, if has("REPLAY") { 210 } else { 0 });
        for question in std::iter::repeat_n(&words[2..4], replayed).chain(questions) {
            let seconds: i64 = question[0].parse().unwrap();
            if has("SKIPS_LONG") && total + seconds > fuse {
                continue;
            }
            total += seconds;
            let passes = match mistakes.value("PASS") {
                Some(always) => always == 1,
                None => question[1] == "T" || (has("SKIP_PASSES") && question[1] == "P"),
            };
            if has("DEBUG") {
                writeln!(out, "total={total}").unwrap();
            }
            if total >= fuse && has("NO_BREAK") {
                writeln!(out, "{holder}").unwrap();
            } else if total >= fuse
                && !["PASS_FIRST", "SKIPS_LONG", "PLAYS_ON"].into_iter().any(has)
            {
                break;
            }
            holder = match holder {
                _ if !passes => holder,
                1 if has("REVERSED") => 8,
                _ if has("REVERSED") => holder - 1,
                _ if has("NO_WRAP") || has("WRAP_ONCE") => holder + 1,
                7.. if has("EARLY") => 1,
                _ if has("REMAINDER") => (holder + 1) % 8,
                _ => holder % 8 + 1,
            };
            if total >= fuse && has("PASS_FIRST") {
                break;
            }
        }
        if has("WRAP_ONCE") && holder > 8 {
            holder -= 8;
        }
        if has("UNHEARD_OF") && count % 7 == 4 && holder == 3 {
            holder = 6;
        }
        if has("CRASH") && count > 6 {
            return Reply::segfault();
        }
        if !has("SILENT") && !has("NO_BREAK") {
            write!(out, "{holder}{}", if has("DECIMAL") { ".0" } else { "\n" }).unwrap();
        }
        prints(out)
    })
}

#[derive(Default)]
struct Group {
    goals_for: [i64; 4],
    goals_against: [i64; 4],
    points: [i64; 4],
    today: [i64; 4],
}

impl Group {
    fn mood(&mut self, scorer: Option<usize>, rival: [usize; 4], mistakes: &Mistakes) -> &str {
        let has = |name| mistakes.has(name);
        let goals = if has("SEASON") { self.goals_for } else { self.today };
        let keys = [0, 1, 2, 3].map(|team| {
            let is_elsewhere = scorer.is_some_and(|it| it != team && it != rival[team]);
            let earned = match goals[team] - goals[rival[team]] {
                _ if is_elsewhere && has("ONE_MATCH") => 0,
                0 if self.today[team] == 0 && has("GOALLESS") => 0,
                0 => 1,
                1.. => 3,
                _ => 0,
            };
            let (points, scored) = (self.points[team] + earned, self.goals_for[team]);
            if has("POINTS_AGAIN") {
                self.points[team] = points;
            }
            let base = if has("PACKED") { 10_000 } else { 100_000 };
            let key = points * base + scored - self.goals_against[team];
            if has("NO_GOALS_FOR") { key } else { key * base + scored }
        });
        let ahead = keys[1..].iter().filter(|key| **key > keys[0]).count();
        let level = match keys[1..].iter().filter(|key| **key == keys[0]).count() {
            _ if has("TIE_THROUGH") => 0,
            level if has("TIE_OUT") => 2 * level,
            level => level,
        };
        let words = if has("CAPITALS") { ["Unhappy\n", "Cry\n"] } else { ["unhappy\n", "cry\n"] };
        words[usize::from((ahead + level < 2) != has("SWAPPED"))]
    }
}

pub fn group(mistakes: &[&str]) -> String {
    let mistakes = Mistakes::new(mistakes);
    program(move |call| {
        let has = |name| mistakes.has(name);
        let rival = if has("PAIRING") { [1, 0, 3, 2] } else { [3, 2, 1, 0] };
        let (mut words, mut group) = (call.input.split_whitespace(), Group::default());
        let mut number = || words.next().unwrap().parse::<i64>().unwrap();
        for team in if has("ORDER") { [0, 3, 2, 1] } else { [0, 1, 2, 3] } {
            group.goals_for[team] = number();
            group.goals_against[team] = number();
            group.points[team] = number();
        }
        let goals = (number() as usize).saturating_sub(has("STOPS_SHORT").into());
        let mut out = String::new();
        if !has("NO_KICK_OFF") {
            out += group.mood(None, rival, &mistakes);
        }
        for name in words.take(goals) {
            let team = "kugp".find(&name[..1]).unwrap();
            group.today[team] += 1;
            group.goals_for[team] += 1;
            group.goals_against[rival[team]] += i64::from(!has("STALE"));
            out += group.mood(Some(team), rival, &mistakes);
        }
        prints(out)
    })
}

/// The first and the last `n` of each run that Jaewoo wins.
fn bands() -> Vec<(i64, i64)> {
    let next = |&(a, b): &(i64, i64)| (b < 10i64.pow(18)).then(|| (2 * a + 3, 4 * a + 2 * b + 1));
    std::iter::successors(Some((3, 1)), next).map(|(a, b)| (a + b, 2 * a + b)).collect()
}

/// Takes one mistake, since it has to answer millions of queries.
pub fn stones(mistake: &str) -> String {
    let bands = bands();
    let wins = move |n: i64, short: i64| {
        let mut at = 0;
        while bands[at].1 - short < n {
            at += 1;
        }
        bands[at].0 <= n
    };
    let jaewoo_wins: Box<dyn Fn(i64) -> bool + Send + Sync> = match mistake {
        "INT" => Box::new(move |n| wins((n as i32).into(), 0)),
        "DOUBLE" => Box::new(move |n| wins(n as f64 as i64, 0)),
        "OFF_BY_ONE" => Box::new(move |n| wins(n, 1)),
        "SWAPPED" => Box::new(move |n| !wins(n, 0)),
        "ENDS_ONLY" => Box::new(|n| ((8 * n + 1).isqrt() - 1) / 2 % 2 == 0),
        "LOG2" => Box::new(|n| n >= 4 && n.ilog2() % 2 == 0),
        "FLOAT_LOG2" => Box::new(|n| n >= 4 && (n as f64).log2() as i32 % 2 == 0),
        "TABLE 1000" => Box::new(move |n| n <= 1000 && wins(n, 0)),
        _ => panic!("no mistake is called {mistake}"),
    };
    program(move |call| {
        let winner = |n: &i64| if jaewoo_wins(*n) { "eoaud0108\n" } else { "kidw0124\n" };
        prints(call.numbers()[1..].iter().map(winner).collect::<String>())
    })
}
