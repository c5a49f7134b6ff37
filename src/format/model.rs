//! What a format says: the lines of an input, the variables on them, and the rules that they keep.

use super::expression::{Expr, Id, Values};
use super::signature::Signature;

#[derive(Clone, Debug, Default)]
pub struct Format {
    pub(super) items: Vec<Item>,
    /// In the order in which an input first gives them.
    pub(super) variables: Vec<Variable>,
    pub(super) rules: Vec<Rule>,
    /// Two words that must differ, the earlier first, and the rule that says so.
    pub(super) differing: Vec<(Id, Id, usize)>,
    pub(super) is_lenient: bool,
    /// If its inputs are a function's.
    pub(super) signature: Option<Signature>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Line(Vec<Field>),
    /// Lines that are told apart by their first field, as queries are.
    OneOf(Vec<Vec<Field>>),
    /// With a number that no other loop has.
    Repeat(usize, Count, Vec<Item>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    Times(Expr),
    /// Up to a line of these words.
    Until(Vec<String>),
    ToEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    One(Id),
    /// A list of so many, or a word of so many letters.
    Many(Id, Expr),
    Fixed(String),
}

#[derive(Clone, Debug, Default)]
pub struct Variable {
    pub name: String,
    /// Of the format's text.
    pub line: usize,
    pub kind: Kind,
    /// The loops around it, from the outermost.
    pub loops: Vec<usize>,
    pub is_list: bool,
    /// Whether an input's length depends on it, or the range of a repeated value.
    pub is_size: bool,
    /// They follow from the rules, and speak only of earlier variables.
    pub lower: Vec<Expr>,
    pub upper: Vec<Expr>,
    /// The comparisons that can be checked once it is known.
    pub checks: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// With so many decimals. Its values are in units of the last.
    Number(u32),
    Letters(Vec<u8>),
    /// One of these. Its value is the index.
    Word(Vec<String>),
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub line: usize,
    /// The whole line, as it was typed.
    pub text: String,
    pub claim: Claim,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Compare(Expr, Order, Expr),
    /// Of all the values that the variables take in one list, or in one run of a loop.
    Together(Home, Property, Vec<Id>),
    /// Only gives a variable its kind.
    Kind(Id),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    List(Id),
    Loop(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Less,
    AtMost,
    Equal,
    Unequal,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    Distinct,
    Sorted,
    Sum(Order, Expr),
    Tree,
    Simple,
    Connected,
    Symmetric,
    /// These hold a number, or a letter's code.
    Once(i128),
    First(i128),
    Last(i128),
    Diagonal(i128),
}

impl Default for Kind {
    fn default() -> Kind {
        Kind::Number(0)
    }
}

impl Order {
    pub fn holds(self, left: i128, right: i128) -> bool {
        match self {
            Order::Less => left < right,
            Order::AtMost => left <= right,
            Order::Equal => left == right,
            Order::Unequal => left != right,
        }
    }
}

impl Variable {
    pub fn is_repeated(&self) -> bool {
        self.is_list || !self.loops.is_empty()
    }

    pub fn has_letters(&self) -> bool {
        matches!(self.kind, Kind::Letters(_))
    }

    /// By those of its bounds that can be worked out so far.
    pub fn range(&self, values: &Values) -> Option<(i128, i128)> {
        let low = self.lower.iter().filter_map(|bound| bound.evaluate(values)).max()?;
        Some((low, self.upper.iter().filter_map(|bound| bound.evaluate(values)).min()?))
    }
}

impl Format {
    /// Whether the variable of that index is a size.
    pub fn is_size(&self, id: Id) -> bool {
        self.variables[id].is_size
    }

    /// Reads any input of the same layout, for when a validator is there to decide the rest.
    pub fn without_rules(mut self) -> Format {
        self.rules.retain(|rule| matches!(rule.claim, Claim::Compare(..) | Claim::Kind(_)));
        for variable in &mut self.variables {
            variable.checks.clear();
            // A guess lists the formulas and sentences that it has seen, but there are others.
            if let Kind::Word(words) = &variable.kind
                && !variable.is_list
                && words.iter().any(|word| {
                    word.len() > 2 && word.contains(|it: char| it.is_ascii_punctuation())
                })
            {
                variable.kind = Kind::Letters(words.concat().into());
            }
            if let Kind::Letters(letters) = &mut variable.kind {
                letters.extend(b'!'..=b'~');
            }
        }
        Format { is_lenient: true, differing: Vec::new(), ..self }
    }

    /// The first of a variable's comparisons that does not hold.
    pub(super) fn broken_check(&self, id: Id, values: &Values) -> Option<usize> {
        self.variables[id].checks.iter().copied().find(|rule| {
            let Claim::Compare(left, order, right) = &self.rules[*rule].claim else { return false };
            left.evaluate(values)
                .zip(right.evaluate(values))
                .is_some_and(|(a, b)| !order.holds(a, b))
        })
    }

    /// Each with the index of its rule.
    pub(super) fn properties(&self, home: Home) -> impl Iterator<Item = (usize, &Property, &[Id])> {
        self.rules.iter().enumerate().filter_map(move |(index, rule)| match &rule.claim {
            Claim::Together(own, property, ids) if *own == home => {
                Some((index, property, &ids[..]))
            }
            _ => None,
        })
    }

    /// The least and the greatest vertex of a graph whose edges have these ends.
    pub(super) fn vertices(&self, ends: &[Id], values: &Values) -> Option<(i128, i128)> {
        let mut outer = values.to_vec();
        ends.iter().for_each(|end| outer[*end] = None);
        let [from, to] = [ends[0], ends[1]].map(|end| self.variables[end].range(&outer));
        from.zip(to).map(|(from, to)| (from.0.min(to.0), from.1.max(to.1)))
    }
}
