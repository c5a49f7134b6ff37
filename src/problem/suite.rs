//! A problem's fixed cases, in a tree of groups that says how they are scored.

#[derive(Clone, Debug)]
pub struct Suite {
    /// In the order in which a walk of `root` meets them.
    pub cases: Vec<Case>,
    pub root: Group,
    /// The full score, if it is not simply what passing every case gives.
    pub max_score: Option<f64>,
    /// Whether a checker may give a case other points than its own.
    pub has_scoring_checker: bool,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub points: f64,
    pub points_if_failed: f64,
    /// Whether it comes with an answer that the problem's own programs must agree with.
    pub is_example: bool,
    /// Whether just making it takes a build and a long run.
    pub is_costly: bool,
}

#[derive(Clone, Debug)]
pub struct Group {
    pub name: String,
    pub members: Vec<Member>,
    pub scoring: Scoring,
    pub passing: Passing,
    /// Whether the members after one that fails are left out.
    pub stops_at_failure: bool,
    /// Earlier groups that must have passed for this one to score.
    pub requires: Vec<String>,
    /// The most that it can score, where that is stated.
    pub max_points: Option<f64>,
}

#[derive(Clone, Debug)]
pub enum Member {
    /// An index into the suite's cases.
    Case(usize),
    Group(Group),
}

/// How a group's score comes from those of its members.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoring {
    AllOrNothing(f64),
    Sum,
    Average,
    Least,
    Most,
    /// Only the last member counts, whatever became of the others.
    Last,
}

/// Which of a group's members must pass for it to pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passing {
    All,
    Any,
    None,
}

impl Case {
    /// A case that has no points of its own.
    pub fn named(name: String) -> Case {
        Case { name, points: 0.0, points_if_failed: 0.0, is_example: false, is_costly: false }
    }
}

impl Group {
    pub fn new(name: impl Into<String>, scoring: Scoring, members: Vec<Member>) -> Group {
        Group {
            name: name.into(),
            members,
            scoring,
            passing: Passing::All,
            stops_at_failure: false,
            requires: Vec::new(),
            max_points: None,
        }
    }

    /// The group, and all the groups within it.
    pub fn walk(&self) -> Vec<&Group> {
        let within = self.members.iter().flat_map(|member| match member {
            Member::Case(_) => Vec::new(),
            Member::Group(group) => group.walk(),
        });
        [self].into_iter().chain(within).collect()
    }

    /// Its own cases, without those of the groups within it.
    pub fn own_cases(&self) -> impl Iterator<Item = usize> {
        self.members.iter().filter_map(|member| match member {
            Member::Case(case) => Some(*case),
            Member::Group(_) => None,
        })
    }
}

impl Member {
    pub fn cases(&self) -> Vec<usize> {
        match self {
            Member::Case(case) => vec![*case],
            Member::Group(group) => group.members.iter().flat_map(Member::cases).collect(),
        }
    }
}

impl Suite {
    pub fn is_pass_fail(&self) -> bool {
        matches!(self.root.scoring, Scoring::AllOrNothing(_))
    }

    /// Named groups of named cases, worth 100 points if all of them pass.
    pub fn pass_fail(groups: impl IntoIterator<Item = (String, Vec<String>)>) -> Suite {
        let mut cases = Vec::new();
        let group = |(name, names): (String, Vec<String>)| {
            let first = cases.len();
            cases.extend(names.into_iter().map(Case::named));
            Member::Group(Group::new(
                name,
                Scoring::AllOrNothing(0.0),
                (first..cases.len()).map(Member::Case).collect(),
            ))
        };
        let root =
            Group::new("", Scoring::AllOrNothing(100.0), groups.into_iter().map(group).collect());
        Suite { cases, root, max_score: None, has_scoring_checker: false }
    }
}
