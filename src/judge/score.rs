//! From the cases' results to the score, through the tree of groups.

use crate::problem::suite::{Group, Member, Passing, Scoring, Suite};

/// How a case or a group came out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub has_passed: bool,
    pub points: f64,
}

const NOTHING: Mark = Mark { has_passed: false, points: 0.0 };

/// The mark of every group, by name, with the root's last.
pub fn marks<'a>(suite: &'a Suite, case_mark: &dyn Fn(usize) -> Mark) -> Vec<(&'a str, Mark)> {
    let mut marks = Vec::new();
    mark_group(&suite.root, case_mark, &mut marks);
    marks
}

/// The most that each case is known to give, and whether its checker decides that.
pub type FullPoints = [(f64, bool)];

/// The most that a group can score.
pub fn full_of(group: &Group, cases: &FullPoints) -> f64 {
    let points = |member: &Member| match member {
        Member::Case(case) => cases[*case].0,
        Member::Group(inner) => full_of(inner, cases),
    };
    let members: Vec<_> = group
        .members
        .iter()
        .map(|member| Mark { has_passed: true, points: points(member) })
        .collect();
    let combined = combine(group, &members).points;
    match group.max_points {
        // A contestant may do better than the answer files.
        Some(stated) if group.own_cases().any(|case| cases[case].1) => stated,
        stated => stated.map_or(combined, |stated| stated.min(combined)),
    }
}

pub fn total(marks: &[(&str, Mark)]) -> f64 {
    marks.last().map_or(0.0, |(_, mark)| mark.points)
}

pub fn full(suite: &Suite, cases: &FullPoints) -> f64 {
    suite.max_score.unwrap_or_else(|| full_of(&suite.root, cases))
}

fn mark_group<'a>(
    group: &'a Group,
    case_mark: &dyn Fn(usize) -> Mark,
    marks: &mut Vec<(&'a str, Mark)>,
) -> Mark {
    let has_passed =
        |name: &String| marks.iter().any(|(other, mark)| other == name && mark.has_passed);
    if !group.requires.iter().all(has_passed) {
        marks.push((&group.name, NOTHING));
        return NOTHING;
    }
    let mut counted = Vec::new();
    for member in &group.members {
        let mark = match member {
            Member::Case(case) => case_mark(*case),
            Member::Group(inner) => mark_group(inner, case_mark, marks),
        };
        counted.push(mark);
        if stops(group) && !mark.has_passed {
            break;
        }
    }
    let mark = combine(group, &counted);
    marks.push((&group.name, mark));
    mark
}

fn stops(group: &Group) -> bool {
    group.stops_at_failure && group.scoring != Scoring::Last
}

fn combine(group: &Group, members: &[Mark]) -> Mark {
    let has_passed = match group.passing {
        Passing::All => members.iter().all(|mark| mark.has_passed),
        Passing::Any => members.iter().any(|mark| mark.has_passed),
        Passing::None => true,
    };
    let each = members.iter().map(|mark| mark.points);
    let points = match group.scoring {
        Scoring::AllOrNothing(points) => has_passed.then_some(points),
        Scoring::Sum => each.reduce(|a, b| a + b),
        Scoring::Average => each.reduce(|a, b| a + b).map(|sum| sum / members.len() as f64),
        Scoring::Least => each.reduce(f64::min),
        Scoring::Most => each.reduce(f64::max),
        Scoring::Last => return members.last().copied().unwrap_or(NOTHING),
    };
    Mark { has_passed, points: points.unwrap_or(0.0) }
}

/// The later cases that cannot change the score once `failed` has failed.
pub fn moot_after(suite: &Suite, failed: usize) -> Vec<usize> {
    let mut moot = Vec::new();
    collect_moot(&suite.root, failed, &mut moot);
    moot.retain(|case| *case > failed);
    moot
}

/// Returns whether the group is sure to fail.
fn collect_moot(group: &Group, failed: usize, moot: &mut Vec<usize>) -> bool {
    let mut has_failed = false;
    for member in &group.members {
        let is_settled = match group.scoring {
            Scoring::AllOrNothing(_) => group.passing == Passing::All,
            Scoring::Least => matches!(member, Member::Case(_)),
            _ => false,
        };
        if has_failed && (is_settled || stops(group)) {
            moot.extend(member.cases());
        } else {
            has_failed |= match member {
                Member::Case(case) => *case == failed,
                Member::Group(inner) => collect_moot(inner, failed, moot),
            };
        }
    }
    has_failed && group.passing == Passing::All && group.scoring != Scoring::Last
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::problem::suite::Case;
    use crate::testing::seeded;

    /// Three groups of two cases. Case `i` is worth `i + 1`.
    fn suite(root: (Scoring, bool), inner: [(Scoring, bool); 3]) -> Suite {
        let group = |name: usize, (scoring, stops_at_failure), members| Group {
            stops_at_failure,
            ..Group::new(name.to_string(), scoring, members)
        };
        let groups = (0..3).map(|at| {
            Member::Group(group(
                at,
                inner[at],
                vec![Member::Case(2 * at), Member::Case(2 * at + 1)],
            ))
        });
        let cases = (1..=6)
            .map(|points| Case { points: points.into(), ..Case::named(String::new()) })
            .collect();
        Suite {
            cases,
            root: group(9, root, groups.collect()),
            max_score: None,
            has_scoring_checker: false,
        }
    }

    fn score(suite: &Suite, passes: impl Fn(usize) -> bool) -> f64 {
        let mark = |case| Mark {
            has_passed: passes(case),
            points: if passes(case) { suite.cases[case].points } else { 0.0 },
        };
        total(&marks(suite, &mark))
    }

    #[test]
    fn each_way_of_scoring_gives_its_own_total() {
        use Scoring::*;
        let inner = [(AllOrNothing(10.0), false), (Sum, false), (Average, false)];
        let without_fourth = |root| score(&suite(root, inner), |case| case != 3);
        assert_eq!(without_fourth((Sum, false)), 10.0 + 3.0 + 5.5);
        assert_eq!(without_fourth((Sum, true)), 10.0 + 3.0);
        assert_eq!(without_fourth((Least, false)), 3.0);
        assert_eq!(without_fourth((Most, false)), 10.0);
        assert_eq!(without_fourth((Last, true)), 5.5);
        assert_eq!(without_fourth((AllOrNothing(100.0), false)), 0.0);
    }

    fn rule() -> impl Strategy<Value = (Scoring, bool)> {
        use Scoring::*;
        (
            prop::sample::select(&[AllOrNothing(7.0), Sum, Average, Least, Most, Last][..]),
            any::<bool>(),
        )
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn skipping_moot_cases_never_changes_the_score(root in rule(), inner in prop::array::uniform3(rule()), passes: [bool; 6], failed in 0..6usize) {
            let suite = suite(root, inner);
            let moot = moot_after(&suite, failed);
            let passes = |case: usize| passes[case] && case != failed;
            prop_assert_eq!(score(&suite, |case| passes(case) && !moot.contains(&case)), score(&suite, passes));
        }
    }
}
