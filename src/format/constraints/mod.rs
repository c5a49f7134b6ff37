//! A function's bounds, from its statement's constraints. Each is checked against the examples, and the
//! guess fills in what they leave open.

mod comparisons;
mod lines;
mod names;
mod phrasings;
mod properties;
mod ranges;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use self::names::Names;
pub(super) use self::phrasings::PARTS;
use super::expression::{Expr, Id, decimal};
use super::guess::{Guess, guess_for_function};
use super::messages;
use super::model::{Claim, Format, Kind, Order, Rule};
use super::read::Blanks;
use super::signature::Signature;
use crate::Text;
use crate::text::display::clip;
use crate::text::examples::Examples;
use crate::text::lang::Lang;

/// Of the lines that were not understood.
const MAX_QUOTED: usize = 3;

/// What the bounds that were read leave unknown.
#[derive(Default)]
pub struct Constraints {
    pub unread: Vec<String>,
    /// The values whose bounds, and the strings whose letters, are only the examples'.
    pub unbounded: Vec<String>,
    pub free_texts: Vec<String>,
}

impl Constraints {
    /// Why a failure on an input that was made from the bounds may not count.
    pub fn doubt(&self, has_answer: bool) -> Option<Text> {
        // A reference that answers an input shows that it can be answered.
        let guessed = self.unbounded.iter().chain(&self.free_texts).next().filter(|_| !has_answer);
        let unread = self.quoted().map(messages::may_break_unread_lines);
        unread.or(guessed.map(messages::may_be_out_of_bounds))
    }

    pub fn note(&self) -> Option<Text> {
        self.quoted().map(messages::lines_not_understood)
    }

    /// The lines that were not understood, if there are any.
    fn quoted(&self) -> Option<String> {
        let quoted =
            self.unread.iter().take(MAX_QUOTED).map(|line| format!("\"{}\"", clip(line, 80)));
        let more = self.unread.get(MAX_QUOTED).map(|_| "…".into());
        Some(Vec::from_iter(quoted.chain(more)).join(", ")).filter(|it| !it.is_empty())
    }

    /// For a `format.txt`.
    pub fn comments(&self, lang: Lang) -> String {
        let unread = self.unread.iter().map(messages::not_understood);
        let comments = unread.chain(self.unbounded.iter().map(messages::bounded_by_examples));
        comments.map(|text| format!("# {}\n", text.get(lang))).collect()
    }
}

/// Whether a `format.txt` has a statement's own words, and is not just mistyped.
pub fn seems_pasted(text: &str) -> bool {
    phrasings::has_any(text, ".length|의 길이|의 원소|니다|consist|constraints|제한")
}

/// `None` if the text gives no bound. `is_pasted` says that it is nothing but constraints.
pub fn from_constraints(text: &str, examples: &Examples, is_pasted: bool) -> Option<Guess> {
    let (before, own) = lines::split(text, is_pasted)?;
    let signature = Signature::of(examples)?;
    let guess = guess_for_function(examples, "")?;
    let lines = lines::read(&before, &own, &mut Names::of(examples, &signature));
    let mut reader =
        Reader { signature, examples, guess, kinds: BTreeMap::new(), stated: Vec::new() };
    let mut constraints = Constraints::default();
    // Other rules depend on what a string's letters are.
    let is_kind = |rule: &&String| rule.contains(" in \"");
    let kinds = lines.iter().flat_map(|line| line.rules.iter().flatten()).filter(is_kind);
    let taken = Vec::from_iter(kinds.filter(|rule| reader.take_kind(rule)));
    for line in &lines {
        let holds = |rule: &Option<String>| {
            rule.as_ref().is_some_and(|rule| {
                if is_kind(&rule) { taken.contains(&rule) } else { reader.take(rule) }
            })
        };
        // Each part that can be read counts, whatever the others do.
        if line.rules.iter().map(holds).filter(|holds| !holds).count() > 0 {
            constraints.unread.push(line.text.clone());
        }
    }
    let keeps_chance_rules =
        before.iter().any(|line| phrasings::has_any(line, phrasings::STRUCTURE));
    reader.finish(constraints, keeps_chance_rules)
}

/// Rules call each variable `v` and its index here.
struct Reader<'a> {
    signature: Signature,
    examples: &'a Examples,
    guess: Guess,
    /// The letters that are stated for each string.
    kinds: BTreeMap<Id, String>,
    stated: Vec<(String, Vec<Claim>)>,
}

impl Reader<'_> {
    fn kind_in_guess(&self, id: Id) -> Option<&Rule> {
        self.guess.format.rules.iter().rfind(|rule| rule.claim == Claim::Kind(id))
    }

    /// Whether it is a string that has a length of its own.
    fn is_text(&self, id: Id) -> bool {
        self.signature.parts[id].example.is_string() && !self.guess.format.variables[id].is_list
    }

    /// The claims of one rule, among others that allow anything, if the examples keep it.
    fn claims(&self, rule: &str) -> Option<Vec<Claim>> {
        let mut text = String::new();
        for (id, variable) in self.guess.format.variables.iter().enumerate() {
            if self.is_text(id) || variable.has_letters() {
                text += &format!("v{id} in \" -~\"\n");
            } else if let Some(kind) = self.kind_in_guess(id) {
                text += &format!("{}\n", kind.text);
            }
            if self.is_text(id) || matches!(variable.kind, Kind::Number(_)) {
                text += &format!("-10^20 <= v{id} <= 10^20\n");
            }
        }
        let line = text.lines().count() + 1;
        let format = self.fitting(&(text + rule))?;
        Some(
            format
                .rules
                .into_iter()
                .filter(|rule| rule.line == line)
                .map(|rule| rule.claim)
                .collect(),
        )
    }

    fn fitting(&self, text: &str) -> Option<Format> {
        let format = self.signature.parse(text).ok()?;
        // No format can say that a string is empty.
        let mut inputs = self
            .examples
            .rows
            .iter()
            .map(|row| row.input())
            .filter(|it| format.lines(it).is_some());
        inputs.all(|input| format.check(&input, Blanks::Loose).is_ok()).then_some(format)
    }

    fn take_kind(&mut self, rule: &str) -> bool {
        let Some(claims) = self.claims(rule) else { return false };
        for claim in claims {
            let Claim::Kind(id) = claim else { return false };
            self.kinds.insert(id, rule.into());
        }
        true
    }

    fn take(&mut self, rule: &str) -> bool {
        self.claims(rule).map(|claims| self.stated.push((rule.into(), claims))).is_some()
    }

    /// Whether its values are only those of the examples, as dates or commands are.
    fn is_listed(&self, id: Id) -> bool {
        let is_word = matches!(self.guess.format.variables[id].kind, Kind::Word(_));
        is_word && !(self.is_text(id) && self.kinds.contains_key(&id))
    }

    /// A word from a list has no length that a format could compare.
    fn compares_listed_word(&self, claim: &Claim) -> bool {
        let Claim::Compare(left, _, right) = claim else { return false };
        [left, right].iter().flat_map(|it| it.variables()).any(|id| self.is_listed(id))
    }

    fn finish(self, mut constraints: Constraints, keeps_chance_rules: bool) -> Option<Guess> {
        let variables = &self.guess.format.variables;
        let claims = self.stated.iter().flat_map(|(_, claims)| claims);
        let claims = Vec::from_iter(claims.chain(self.equal_sizes()));
        let stated = ranges::of(variables.len(), &claims);
        let guessed = ranges::of(
            variables.len(),
            &Vec::from_iter(self.guess.format.rules.iter().map(|it| &it.claim)),
        );
        if stated.iter().all(|[_, most]| most.is_none()) {
            return None;
        }
        let mut rules = Vec::new();
        for (id, variable) in variables.iter().enumerate() {
            let example = &self.signature.parts[id].example;
            rules
                .extend(self.kinds.get(&id).or(self.kind_in_guess(id).map(|it| &it.text)).cloned());
            let is_free = example.is_string() && !self.kinds.contains_key(&id);
            constraints.free_texts.extend(is_free.then(|| variable.name.clone()));
            if self.is_listed(id) || variable.has_letters() && variable.is_list {
                continue;
            }
            let name = self.signature.shown(&if self.is_text(id) {
                format!("len(v{id})")
            } else {
                format!("v{id}")
            });
            let [least, most] = stated[id];
            constraints.unbounded.extend(
                (most.is_none() || least.is_none() && example.is_number()).then(|| name.clone()),
            );
            let least = least.or(guessed[id][0]).unwrap_or(1).max(if example.is_number() {
                i128::MIN
            } else {
                self.is_text(id).into()
            });
            let most = most.or(guessed[id][1]).unwrap_or(least);
            let places = if let Kind::Number(places) = variable.kind { places } else { 0 };
            rules.push(format!(
                "{} <= {name} <= {}",
                decimal(least, places),
                decimal(most, places)
            ));
        }
        for (rule, claims) in &self.stated {
            let relations = Vec::from_iter(claims.iter().filter(|claim| !is_plain_bound(claim)));
            if relations.iter().any(|claim| self.compares_listed_word(claim)) {
                constraints.unread.push(rule.clone());
            } else if claims.is_empty() || !relations.is_empty() {
                rules.push(rule.clone());
            }
        }
        let mut seen = BTreeSet::new();
        rules.retain(|rule| seen.insert(rule.clone()));
        let mut format = self.usable(&rules)?;
        let known = if keeps_chance_rules { &self.guess.cautious } else { &self.guess.format };
        for rule in self.unstated_rules(known, &stated, keeps_chance_rules) {
            let more = [&rules[..], &[rule]].concat();
            if let Some(narrower) =
                self.usable(&more).filter(|_| !rules.contains(&more[rules.len()]))
            {
                (rules, format) = (more, narrower);
            }
        }
        Some(Guess::stated(rules.join("\n") + "\n", format, constraints))
    }

    /// Such as a list that is `n` long in each of several examples. These are kept, so a bound of one is the other's.
    fn equal_sizes(&self) -> impl Iterator<Item = &Claim> {
        let is_kept = self.examples.rows.len() > 1 && !self.examples.is_labelled;
        let is_length = |id: &Id| self.signature.parts[*id].example.is_null();
        self.guess.format.rules.iter().map(|rule| &rule.claim).filter(move |claim| {
            is_kept && matches!(claim, Claim::Compare(Expr::Value(a), Order::Equal, Expr::Value(b)) if is_length(a) != is_length(b))
        })
    }

    fn usable(&self, rules: &[String]) -> Option<Format> {
        self.fitting(&rules.join("\n"))
            .filter(|format| (1..=3).any(|seed| format.small(seed).is_ok()))
    }

    /// What the examples keep, and the description may promise. To keep it only leaves out inputs.
    fn unstated_rules(
        &self,
        known: &Format,
        stated: &[ranges::Range],
        has_structure: bool,
    ) -> Vec<String> {
        let is_open = |id: Id| stated[id][1].is_none();
        let is_stated = |left: &Expr, right: &Expr| {
            let claims = Vec::from_iter(self.stated.iter().flat_map(|(_, claims)| claims));
            [(left, right), (right, left)]
                .into_iter()
                .any(|(a, b)| claims.contains(&&Claim::Compare(a.clone(), Order::Equal, b.clone())))
        };
        let written = |rule: &Rule| match &rule.claim {
            Claim::Together(..) => {
                (has_structure || !self.examples.is_labelled).then(|| rule.text.clone())
            }
            // A few examples are often all even.
            Claim::Compare(left, _, right) if rule.text.contains('%') || is_stated(left, right) => {
                None
            }
            Claim::Compare(left, order, right) if !is_plain_bound(&rule.claim) => {
                // LeetCode's constraints are whole; Programmers often says only in prose that a grid is square.
                let may_be_promised =
                    matches!(order, Order::Equal | Order::Unequal) && !self.examples.is_labelled;
                let is_kept = may_be_promised
                    || [left, right].iter().flat_map(|it| it.variables()).any(is_open);
                let name = |id: Id| {
                    if self.is_text(id) { format!("len(v{id})") } else { format!("v{id}") }
                };
                let sign = ["<", "<=", "=", "!="][*order as usize];
                is_kept.then(|| {
                    self.signature.shown(&format!(
                        "{} {sign} {}",
                        left.written(&name),
                        right.written(&name)
                    ))
                })
            }
            _ => None,
        };
        known.rules.iter().filter_map(written).collect()
    }
}

/// Whether it only holds one value to a number.
fn is_plain_bound(claim: &Claim) -> bool {
    let Claim::Compare(left, order, right) = claim else { return false };
    *order != Order::Unequal
        && matches!(
            (left, right),
            (Expr::Value(_), Expr::Number(_)) | (Expr::Number(_), Expr::Value(_))
        )
}
