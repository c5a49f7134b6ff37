//! The scores and Korea's place after each goal, and the standings wherever the outcome changes.

use serde_json::json;

use super::input::Input;
use super::solver::{Group, Mood, Rank, Team};
use super::stream::SCORER;
use crate::builtin::Detail;
use crate::problem::Explanation;
use crate::text::document::{Block, abridge};
use crate::{Text, tr};

/// A longer timeline is cut to this many moments at each end, and its first changes.
const SHOWN_AT_EACH_END: usize = 6;
const CHANGES_SHOWN: usize = 4;
const NAMES: [Text; 4] = [
    Text::new("Korea", "한국"),
    Text::new("Uruguay", "우루과이"),
    Text::new("Ghana", "가나"),
    Text::new("Portugal", "포르투갈"),
];

struct Moment {
    goal: usize,
    scorer: Option<Team>,
    group: Group,
    has_standings: bool,
}

impl Moment {
    /// The best and the worst place that replays could give the team.
    fn places(&self, team: usize) -> (usize, usize) {
        let ranks = self.group.ranks();
        (
            1 + ranks.iter().filter(|rank| **rank > ranks[team]).count(),
            ranks.iter().filter(|rank| **rank >= ranks[team]).count(),
        )
    }

    fn place(&self, team: usize) -> Text {
        let (best, worst) = self.places(team);
        Text::verbatim(if best == worst { best.to_string() } else { format!("{best}-{worst}") })
    }

    /// The teams from first to last, with Korea behind any that it is level with.
    fn order(&self) -> Vec<usize> {
        let mut teams = vec![1, 2, 3, 0];
        teams.sort_by_key(|team| std::cmp::Reverse(self.group.ranks()[*team]));
        teams
    }

    /// The second best of the other teams, which Korea must beat, and the rule that parts the two.
    fn decider(&self) -> (usize, &'static str) {
        let rival = self.order().into_iter().filter(|team| *team != 0).nth(1).unwrap_or(1);
        let (korea, other) = (self.group.ranks()[0], self.group.ranks()[rival]);
        let rules = [
            ("points", korea.points != other.points),
            ("goal-difference", korea.difference != other.difference),
            ("goals-for", korea != other),
        ];
        (rival, rules.into_iter().find(|(_, decides)| *decides).map_or("replay", |(rule, _)| rule))
    }
}

pub fn explain(input: &Input, detail: Detail) -> Explanation {
    let mut group = Group::at_kick_off(input.table);
    let mut moments = vec![Moment { goal: 0, scorer: None, group, has_standings: true }];
    let mut changes = 0;
    for (scorer, goal) in input.goals.iter().zip(1..) {
        let before = group.mood();
        group.score(*scorer);
        changes += usize::from(group.mood() != before);
        let has_standings =
            group.mood() != before && (detail == Detail::Everything || changes <= CHANGES_SHOWN);
        moments.push(Moment { goal, scorer: Some(*scorer), group, has_standings });
    }
    if detail == Detail::Brief {
        // A shrunk counterexample goes wrong on its last line.
        moments
            .iter_mut()
            .for_each(|moment| moment.has_standings = moment.goal == input.goals.len());
    }
    let is_short = detail == Detail::Everything || moments.len() <= 3 * SHOWN_AT_EACH_END;
    let is_near_an_end =
        |index| index < SHOWN_AT_EACH_END || index + SHOWN_AT_EACH_END >= moments.len();
    let shown = abridge(&moments, |index| {
        is_short || is_near_an_end(index) || moments[index].has_standings
    });
    let header = vec![
        Text::new("goal", "골"),
        Text::new("scorer", "득점 팀"),
        Text::new("Korea:Portugal", "한국:포르투갈"),
        Text::new("Ghana:Uruguay", "가나:우루과이"),
        Text::new("Korea's place", "한국 순위"),
        Text::new("answer", "답"),
    ];
    let mut blocks = vec![Block::Table(
        [header]
            .into_iter()
            .chain(shown.iter().map(|moment| moment.map_or(Vec::new(), row)))
            .collect(),
    )];
    blocks.extend(moments.iter().filter(|moment| moment.has_standings).flat_map(standings));
    let listed: Vec<_> = shown.iter().flatten().map(|moment| as_json(moment)).collect();
    Explanation {
        blocks,
        json: json!({ "omitted": moments.len() - listed.len(), "moments": listed }),
    }
}

fn row(moment: &Moment) -> Vec<Text> {
    let [korea, uruguay, ghana, portugal] = moment.group.goals;
    vec![
        Text::verbatim(moment.goal),
        moment
            .scorer
            .map_or(Text::new("(kick-off)", "(시작)"), |scorer| NAMES[scorer as usize].clone()),
        Text::verbatim(format!("{korea}:{portugal}")),
        Text::verbatim(format!("{ghana}:{uruguay}")),
        moment.place(0),
        Text::verbatim(moment.group.mood().word()),
    ]
}

fn standings(moment: &Moment) -> [Block; 3] {
    let (goal, word) = (moment.goal, moment.group.mood().word());
    let heading = match goal {
        0 => tr!(
            "At kick-off, with both matches drawn: {word}",
            "경기 시작, 두 경기 모두 무승부일 때: {word}"
        ),
        _ => tr!("After goal {goal}: {word}", "{goal}번째 골 뒤: {word}"),
    };
    let header = vec![
        Text::new("place", "순위"),
        Text::new("team", "팀"),
        Text::new("points", "승점"),
        Text::new("goal difference", "골 득실"),
        Text::new("goals for", "득점"),
    ];
    let rows = moment.order().into_iter().map(|team| {
        let Rank { points, difference, goals_for } = moment.group.ranks()[team];
        [moment.place(team), NAMES[team].clone()]
            .into_iter()
            .chain([points, difference, goals_for].map(Text::verbatim))
            .collect()
    });
    [
        Block::Heading(heading),
        Block::Table([header].into_iter().chain(rows).collect()),
        Block::Paragraph(reason(moment)),
    ]
}

fn reason(moment: &Moment) -> Text {
    let (rival, rule) = moment.decider();
    let rival = NAMES[rival].clone();
    let rule = match rule {
        "points" => Text::new("points", "승점"),
        "goal-difference" => Text::new("goal difference", "골 득실"),
        "goals-for" => Text::new("goals for", "다득점"),
        _ => {
            return tr!(
                "Korea and {rival} are level on all three. A replay could leave Korea outside the top two, so it is not through.",
                "한국과 {rival}의 승점, 골 득실, 득점이 모두 같습니다. 재경기 결과에 따라 2위 밖으로 밀릴 수 있으니 진출이 아닙니다.",
                rival
            );
        }
    };
    match moment.group.mood() {
        Mood::Cry => {
            tr!(
                "Korea is ahead of {rival} on {rule}, and is through.",
                "한국이 {rule}에서 {rival}보다 앞서 16강에 오릅니다.",
                rival,
                rule
            )
        }
        Mood::Unhappy => {
            tr!(
                "Korea is behind {rival} on {rule}, and is out.",
                "한국이 {rule}에서 {rival}에 밀려 탈락합니다.",
                rival,
                rule
            )
        }
    }
}

fn as_json(moment: &Moment) -> serde_json::Value {
    let line = |team: usize| {
        let Rank { points, difference, goals_for } = moment.group.ranks()[team];
        json!({ "team": SCORER.words[team], "points": points, "goal_difference": difference, "goals_for": goals_for })
    };
    let ([korea, uruguay, ghana, portugal], (best, worst), (rival, rule)) =
        (moment.group.goals, moment.places(0), moment.decider());
    json!({
        "goal": moment.goal,
        "scorer": moment.scorer.map(|scorer| SCORER.words[scorer as usize]),
        "goals": { "korea": korea, "uruguay": uruguay, "ghana": ghana, "portugal": portugal },
        "best_place": best,
        "worst_place": worst,
        "answer": moment.group.mood().word(),
        "rival": SCORER.words[rival],
        "rule": rule,
        "standings": moment.order().into_iter().map(line).collect::<Vec<_>>(),
    })
}
