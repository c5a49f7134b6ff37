//! Which problem a source is for, by where it lies. A wrong answer here tells a student that a right
//! program is wrong, so a number counts only where the path really gives it.

use std::path::Path;

use super::id::Site;
use super::name::{Name, Number, is_day, is_year};

/// How many of the folders above a source may give its number, and how many its site.
const NUMBERED_FOLDERS: usize = 3;
const MARKED_FOLDERS: usize = 5;
/// A file of one of these names says nothing itself, so its folder may be the problem's.
const USUAL_NAMES: &str =
    "main solution sol solve s a my code answer ans index program source src 풀이 소스";

/// What students write beside a number, other than a title.
const TOPICS: &str = "다익스트라 백트래킹 탐색 포인터 시뮬레이션 정렬 플로이드 세그먼트 브루트 그리디 구현 재귀 동적 \
    초과 틀림 실패 성공 풀이 복습 다시 수정 버전 에러";

/// The titles of the problems that can be judged, as [`plain`](super::name::plain) gives them.
pub trait Titles {
    fn of(&self, number: u32) -> Option<String>;
    fn numbers_of(&self, title: &str) -> Vec<u32>;
}

#[derive(Debug, PartialEq)]
pub enum Inferred {
    Problem(u32),
    /// Any of these, or none.
    Unclear(Vec<u32>),
    OtherSite(&'static str),
}

/// `text` is the source itself.
pub fn infer(source: &Path, text: &str, titles: &dyn Titles) -> Inferred {
    let path = source.with_extension("");
    let names =
        path.iter().rev().take(1 + MARKED_FOLDERS).map(|it| Name::of(&it.to_string_lossy()));
    let place = Place { names: names.collect(), titles };
    if let Some(number) = place.number_with_its_title() {
        return Inferred::Problem(number);
    }
    match (site_by_source(text), place.site()) {
        (_, Some(Site::Other(site))) | (Some(site), None) => Inferred::OtherSite(site),
        _ => place.by_number_or_title(),
    }
}

pub fn reads_input(text: &str) -> bool {
    const READS: &str =
        "input(,stdin,open(0,System.in,cin >>,cin>>,(cin,scanf,getchar,readLine,readFile";
    READS.split(',').any(|call| text.contains(call))
}

/// Whether it has a template of Programmers or LeetCode, and reads no input.
pub fn is_like_function(text: &str) -> bool {
    const TEMPLATES: [&str; 7] = [
        "def solution",
        "class Solution",
        " solution(",
        "solution = ",
        "@return {",
        "@param {",
        "object will be instantiated",
    ];
    TEMPLATES.iter().any(|it| text.contains(it)) && !reads_input(text)
}

/// A program for Baekjoon reads standard input, and prints no `#1` before each answer.
fn site_by_source(text: &str) -> Option<&'static str> {
    let has = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    if is_like_function(text) {
        Some("Programmers or LeetCode")
    } else {
        has(&["f'#{", "f\"#{", "'#{} ", "\"#{} ", "\"#%d ", "'#%d ", "\"#\" + t", "\"#\"+t"])
            .then_some("SWEA")
    }
}

struct Place<'a> {
    /// The file's, and then its folders', from the nearest.
    names: Vec<Name>,
    titles: &'a dyn Titles,
}

impl Place<'_> {
    fn site(&self) -> Option<Site> {
        self.names.iter().find_map(|name| name.site)
    }

    fn numbers(&self) -> impl Iterator<Item = (usize, Number)> {
        let names = self.names.iter().take(1 + NUMBERED_FOLDERS).enumerate();
        names.flat_map(|(depth, name)| name.numbers().into_iter().map(move |it| (depth, it)))
    }

    /// As in BaekjoonHub's `NUMBER. TITLE`. Nothing else in the path can then mislead.
    fn number_with_its_title(&self) -> Option<u32> {
        let is_confirmed = |(depth, number): &(usize, Number)| {
            let Some(title) = self.titles.of(number.value) else { return false };
            let own = self.names[*depth].title(Some(*number));
            let is_in = |name: &str| name == title || (title.len() > 3 && name.contains(&title));
            !title.is_empty() && (is_in(&own) || (*depth == 1 && is_in(&self.names[0].plain())))
        };
        let (depth, number) = self.numbers().find(is_confirmed)?;
        // A file with a number of its own may have strayed into another problem's folder.
        let is_in_title = |it: Number| self.names[depth].plain().contains(&it.value.to_string());
        (depth == 0 || self.names[0].numbers().into_iter().all(is_in_title)).then_some(number.value)
    }

    fn by_number_or_title(&self) -> Inferred {
        let given: Vec<_> =
            self.numbers().filter(|(depth, it)| self.is_given(*depth, *it)).collect();
        let mut nearest: Vec<_> = given.iter().filter(|it| it.0 == given[0].0).copied().collect();
        // In `NUMBER. TITLE/TITLE.py`, the file's numbers are the title's.
        let is_title = |it: &&(usize, Number)| {
            it.0 == 1 && self.names[1].title(Some(it.1)) == self.names[0].plain()
        };
        if let Some(outer) = given
            .iter()
            .find(is_title)
            .filter(|_| self.names[0].numbers().len() < self.names[1].numbers().len())
        {
            nearest = vec![*outer];
        }
        nearest.dedup_by_key(|(_, number)| number.value);
        if nearest.len() > 1 {
            nearest.retain(|(_, number)| self.titles.of(number.value).is_some());
        }
        match nearest[..] {
            [] => self.by_title(),
            [(depth, number)] => self.unless_contradicted(depth, number),
            _ => Inferred::Unclear(nearest.iter().map(|(_, number)| number.value).collect()),
        }
    }

    /// A folder's number may as well be a year, a day, or a part of its owner's name.
    fn is_given(&self, depth: usize, number: Number) -> bool {
        let (name, file) = (&self.names[depth], &self.names[0]);
        let is_marked = name.site == Some(Site::Baekjoon);
        if depth == 0 {
            return !number.is_in_word || is_marked || self.site().is_some();
        }
        let stem = file.plain();
        let is_usual = USUAL_NAMES
            .split(' ')
            .any(|it| it == stem.trim_end_matches(|it: char| it.is_ascii_digit()));
        let is_in_marked = self.names[depth..].iter().any(|it| it.site.is_some());
        let is_alone = name.title(Some(number)).is_empty();
        match number.value {
            _ if number.is_in_word
                || !(is_marked || name.leads_with(number) || is_in_marked && depth == 1) =>
            {
                false
            }
            value if is_year(value) => {
                depth == 1 && is_alone && is_usual && (is_marked || is_in_marked)
            }
            value if is_day(value) => {
                depth == 1
                    && (is_marked
                        || (is_usual && is_in_marked)
                        || (!is_alone && (is_usual || is_in_marked)))
            }
            _ => true,
        }
    }

    /// A title beside the number may be another problem's, or show that the number is another site's.
    fn unless_contradicted(&self, depth: usize, number: Number) -> Inferred {
        let (name, is_marked) = (&self.names[depth], self.site().is_some());
        if name.site.is_none() && name.is_like_swea(number) && !is_marked {
            return Inferred::Unclear(vec![number.value]);
        }
        let written = Some(name.title(Some(number))).filter(|title| !title.is_empty());
        let written = written
            .unwrap_or_else(|| if depth > 0 { self.names[0].title(None) } else { String::new() });
        let own = self.titles.of(number.value).unwrap_or_default();
        if own.contains(&written) || is_alike(&written, &own) || is_topic(&written) {
            return Inferred::Problem(number.value);
        }
        // Words in English are mostly a translation of the Korean title.
        let titled =
            if hangul(&written).is_empty() { Vec::new() } else { self.numbers_titled(&written) };
        let is_like_year = is_year(number.value) && !is_marked && written.len() > 2;
        let is_foreign = hangul(&written).len() >= 4 && !is_marked && !own.is_empty();
        match titled[..] {
            [titled] if is_like_year || !own.is_empty() => Inferred::Problem(titled),
            [] if !is_like_year && !is_foreign => Inferred::Problem(number.value),
            _ => Inferred::Unclear([titled, vec![number.value]].concat()),
        }
    }

    fn by_title(&self) -> Inferred {
        let titled = self.names.iter().take(2).map(|name| self.numbers_titled(&name.title(None)));
        let is_usual = |name: &Name| USUAL_NAMES.split(' ').any(|it| it == name.plain());
        let titled =
            titled.take(1 + usize::from(is_usual(&self.names[0]))).find(|it| !it.is_empty());
        match titled.unwrap_or_default()[..] {
            [number] => Inferred::Problem(number),
            ref numbers => Inferred::Unclear(numbers.into()),
        }
    }

    /// A short word such as `스택` or `tree` is more often a topic than a title.
    fn numbers_titled(&self, title: &str) -> Vec<u32> {
        let is_telling =
            self.names[0].site.is_some() || hangul(title).len() >= 4 || title.len() >= 16;
        if is_telling && !title.is_empty() { self.titles.numbers_of(title) } else { Vec::new() }
    }
}

fn is_topic(text: &str) -> bool {
    TOPICS.split(' ').any(|topic| text.contains(topic))
}

fn hangul(text: &str) -> Vec<char> {
    text.chars().filter(|it| ('가'..='힣').contains(it)).collect()
}

/// Whether one is the other shortened or misspelt: they share two syllables in a row.
fn is_alike(written: &str, title: &str) -> bool {
    let (written, title) = (hangul(written), hangul(title));
    written.windows(2).any(|pair| title.windows(2).any(|other| other == pair))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locate::name::plain;

    const KNOWN: [(u32, &str); 12] = [
        (1011, "Fly me"),
        (1012, "유기농 배추"),
        (1753, "최단경로"),
        (1754, "다른 문제"),
        (1914, "하노이 탑"),
        (1954, "화학실험"),
        (2009, "Minecraft"),
        (2024, "선분 덮기"),
        (2948, "2009년"),
        (7569, "토마토"),
        (7576, "토마토"),
        (12100, "2048 (Easy)"),
    ];

    struct Known;

    impl Titles for Known {
        fn of(&self, number: u32) -> Option<String> {
            KNOWN.iter().find(|it| it.0 == number).map(|it| plain(it.1))
        }

        fn numbers_of(&self, title: &str) -> Vec<u32> {
            KNOWN.iter().filter(|it| plain(it.1) == title).map(|it| it.0).collect()
        }
    }

    fn found(path: &str, text: &str) -> Option<u32> {
        if let Inferred::Problem(number) = infer(Path::new(path), text, &Known) {
            Some(number)
        } else {
            None
        }
    }

    #[test]
    fn a_number_or_a_title_that_the_path_gives_is_taken() {
        for (path, number) in [
            ("/2024/1753.py", 1753),
            ("/a/2024.py", 2024),
            ("/a/BOJ_1753_최단경로.java", 1753),
            ("/a/Baekjoon1753.java", 1753),
            ("/a/1753번_다익스트라.py", 1753),
            ("/백준/Gold/1753.\u{2005}최단경로/최단경로.py", 1753),
            ("/백준/2948. 2009년/2009년.py", 2948),
            ("/12100. 2048 （Easy）/2048 （Easy）.py", 12100),
            ("/20220106/0315_01021.c", 1021),
            ("/2024-03-15_1753.py", 1753),
            ("/programmers/boj/1012/main.py", 1012),
            ("/boj/gold4_1753/path.cpp", 1753),
            ("/kim-1914/[BOJ]최단경로.cpp", 1753),
            ("/2024/유기농 배추.py", 1012),
            ("/a/1754_최단경로.py", 1753),
            (
                "/a/\u{110E}\u{116C}\u{1103}\u{1161}\u{11AB}\u{1100}\u{1167}\u{11BC}\u{1105}\u{1169}.py",
                1753,
            ),
        ] {
            assert_eq!(found(path, ""), Some(number), "{path}");
        }
    }

    #[test]
    fn a_year_a_day_a_users_name_and_another_sites_number_are_not() {
        for path in [
            "/2024/week3/main.py",
            "/2024/main.py",
            "/study/1012/kim.py",
            "/wlwl1011/BOJ/temp.cc",
            "/kim-1914/a.py",
            "/a/2024_ICPC.cpp",
            "/a/2024_1753.py",
            "/프로그래머스/1/12906. 같은 숫자/a.py",
            "/a/[PGS]1753.java",
            "/LeetCode/1753.py",
            "/a/cf_1753_A.cpp",
            "/a/D2_1954.py",
            "/a/1954_달팽이숫자.py",
            "/a/[BOJ]토마토.py",
            "/a/main.py",
        ] {
            assert_eq!(found(path, ""), None, "{path}");
        }
        assert_eq!(found("/a/1753.py", "def solution(a):\n    return a"), None);
        assert_eq!(found("/a/1753-pool.js", "/** @return {number} */ var f = () => 1;"), None);
        assert_eq!(found("/a/1753.py", "print(f'#{t} {input()}')"), None);
        assert_eq!(found("/a/1753.py", "def solution():\n    print(input())"), Some(1753));
    }
}
