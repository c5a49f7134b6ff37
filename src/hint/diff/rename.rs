//! Giving a proposal's variables the names that the student's have in the same places.

use std::collections::{BTreeMap, BTreeSet};

use similar::DiffOp;

use super::operations;
use super::words::{Word, Words};

/// Words that a name can follow without being declared by them.
const LEADS: &str = "return new else in and or not if elif while case is yield await throw raise assert of import del";
/// No variable has one of these names, though they stand where one might.
const RESERVED: &str = "break continue pass do for try except finally lambda global nonlocal as default const static unsigned \
    true false True False None null nullptr NULL this self int long short char float double bool boolean void auto string \
    String Integer Long Double Character Boolean i32 i64 u32 u64 usize f64 INT_MAX INT_MIN LLONG_MAX LLONG_MIN endl";

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|it| it == word)
}

fn is_member(all: &[Word], at: usize) -> bool {
    at > 0 && [".", "->", "::"].contains(&&*all[at - 1].text)
}

/// The names that the source seems to make itself, as a library's are only ever called, or used as types.
fn own_names(all: &[Word]) -> BTreeSet<&str> {
    let is_own = |at: &usize| {
        let [before, after] =
            [at.wrapping_sub(1), at + 1].map(|at| all.get(at).cloned().unwrap_or_default());
        match &*after.text {
            _ if !all[*at].is_name
                || is_among(&all[*at].text, LEADS)
                || is_among(&all[*at].text, RESERVED) =>
            {
                false
            }
            "=" => true,
            _ if is_member(all, *at) || ["import", "include", "new"].contains(&&*before.text) => {
                false
            }
            "(" => before.is_name && !is_among(&before.text, LEADS),
            "." | "::" | "<" | ">" | "<<" | ">>" => false,
            _ => !after.is_name || is_among(&after.text, LEADS) || after.text == "for",
        }
    };
    (0..all.len()).filter(is_own).map(|at| all[at].text.as_str()).collect()
}

/// Two names never become one, so the proposal still means what it did, unless a library's name is taken
/// for its own. The caller finds that out by running it.
pub fn like(student: &Words, proposed: &mut Words) {
    let sides = [student, &*proposed];
    let names = sides.map(|words| own_names(&words.all));
    let [old, new] = [0, 1].map(|side| {
        let keys = sides[side].keys(&(0..sides[side].all.len())).into_iter();
        Vec::from_iter(
            keys.map(|key| if names[side].contains(&*key) { String::new() } else { key }),
        )
    });
    let mut votes = BTreeMap::<(&str, &str), usize>::new();
    for operation in operations(&old, &new).iter().filter(|it| matches!(it, DiffOp::Equal { .. })) {
        for (a, b) in
            operation.old_range().zip(operation.new_range()).filter(|(a, _)| old[*a].is_empty())
        {
            *votes.entry((&proposed.all[b].text, &student.all[a].text)).or_default() += 1;
        }
    }
    let mut votes = Vec::from_iter(votes);
    votes.sort_by_key(|((from, to), count)| (std::cmp::Reverse(*count), from != to));
    let mut renames = BTreeMap::<String, String>::new();
    for ((from, to), _) in votes {
        if !renames.contains_key(from) && renames.values().all(|taken| taken != to) {
            renames.insert(from.into(), to.into());
        }
    }
    for name in &names[1] {
        if !renames.contains_key(*name) && renames.values().any(|taken| taken == name) {
            renames.insert(name.to_string(), format!("{name}_2"));
        }
    }
    for at in 0..proposed.all.len() {
        // A variable may have the name of a library's method.
        let is_call = proposed.all.get(at + 1).is_some_and(|next| next.text == "(");
        let is_foreign = is_call
            && is_member(&proposed.all, at)
            && !["self", "this"].contains(&&*proposed.all[at.saturating_sub(2)].text);
        let word = &mut proposed.all[at];
        match renames.get(&word.text) {
            Some(new) if !is_foreign => word.text = new.clone(),
            _ if word.text.starts_with("f\"") || word.text.starts_with("f'") => {
                word.text = in_braces(&word.text, &renames)
            }
            _ => {}
        }
    }
}

/// For one of Python's f-strings.
fn in_braces(literal: &str, renames: &BTreeMap<String, String>) -> String {
    let is_in_name = |it: char| it.is_alphanumeric() || it == '_';
    let mut is_inside = false;
    let rename = |piece: &str| {
        let name = piece.trim_end_matches(|it| !is_in_name(it));
        let new = renames.get(name).filter(|_| is_inside).map_or(name, String::as_str);
        is_inside = piece.ends_with('{') || is_inside && !piece.ends_with('}');
        format!("{new}{}", &piece[name.len()..])
    };
    literal.split_inclusive(|it| !is_in_name(it)).map(rename).collect()
}
