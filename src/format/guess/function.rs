//! Guessing the rules of a function's parameters. Their layout needs no guess.

use serde_json::Value;

use super::sample::{Read, Sample, Token};
use super::{Guess, rules};
use crate::format::expression::{Id, number};
use crate::format::model::{Field, Format, Item};
use crate::format::read::Blanks;
use crate::format::signature::{Lines, Signature};
use crate::text::examples::Examples;

/// `doubt` is the comment on the rules that may hold by chance.
pub fn guess_for_function(examples: &Examples, doubt: &str) -> Option<Guess> {
    let signature = Signature::of(examples)?;
    let inputs =
        examples.rows.iter().map(|row| row.input()).filter(|it| it.len() <= super::MAX_BYTES);
    let (inputs, all): (Vec<_>, Vec<Lines>) =
        inputs.filter_map(|input| Some((input.clone(), signature.lines(&input)?))).unzip();
    let reads = Vec::from_iter(signature.parts.iter().enumerate().map(|(site, part)| {
        let pattern = if part.example.is_boolean() { "true|false" } else { "" }.into();
        Read { site, name: format!("v{site}"), text: String::new(), range: None, pattern }
    }));
    let samples = Vec::from_iter(all.iter().map(|lines| {
        let lines = lines.iter().map(|line| {
            let tokens = line.iter().map(|(id, text)| Token {
                text,
                number: number(text.as_bytes(), 0)
                    .filter(|_| !signature.parts[*id].example.is_string()),
                read: Some(&reads[*id]),
            });
            tokens.collect()
        });
        Sample { lines: lines.collect() }
    }));
    let mut found = rules::of(&signature.items(true), &samples)?;
    let mut sure = Vec::new();
    for (id, other) in equal_sizes(&signature, &all) {
        let rule = format!("v{id} = v{other}");
        // Hidden tests have grids that are not square.
        if signature.parts[id].name.ends_with("[i])") && other + 1 == id {
            found.wider.insert(rule.clone(), String::new());
        }
        sure.push(rule);
    }
    sure.extend(found.sure.clone());
    let stated = lengths(&signature.items(false));
    let of_words =
        lengths(&found.items).into_iter().filter(|it| stated.iter().all(|own| own.0 != it.0));
    sure.extend(of_words.map(|(id, size)| format!("len(v{id}) = {}", found.written(&size))));
    let lines = |rules: &[String], mark: &str| {
        String::from_iter(rules.iter().map(|it| format!("{mark}{}\n", signature.shown(it))))
    };
    // A rule of a grid cannot be said of a list of words.
    let usable = |mut rules: Vec<String>| loop {
        match signature.parse(&lines(&rules, "")) {
            Ok(format) => return Some((rules, format)),
            Err((line, _)) if line < rules.len() => drop(rules.remove(line - 1)),
            Err(_) => drop(rules.pop()?),
        }
    };
    let (sure, format): (_, Format) = usable(sure)?;
    let cautious = usable([&sure[..], &found.doubtful].concat())?.1;
    let wide = usable(found.widened(&sure))?.1;
    let mut text = lines(&sure, "");
    if !found.doubtful.is_empty() {
        text += &format!("\n# {doubt}\n{}", lines(&found.doubtful, "# "));
    }
    let fits = inputs.iter().all(|input| format.check(input, Blanks::Loose).is_ok());
    (fits && format.small(1).is_ok()).then_some(Guess {
        text,
        format,
        cautious,
        wide,
        constraints: None,
    })
}

/// A length that is another's, or that a parameter gives, in every example.
fn equal_sizes(signature: &Signature, all: &[Lines]) -> Vec<(Id, Id)> {
    let values = |id: Id| {
        let of_example = |lines: &'_ Lines| {
            Vec::from_iter(lines.iter().flatten().filter(|it| it.0 == id).map(|it| it.1.clone()))
        };
        Vec::from_iter(all.iter().map(of_example))
    };
    let is_length = |id: Id| signature.parts[id].example == Value::Null;
    let is_single = |id: Id| values(id).iter().all(|it| it.len() == 1);
    let pair = |id: Id| {
        let same = (0..id).find(|other| {
            (is_length(id) || is_length(*other)) && is_single(id) && values(*other) == values(id)
        });
        Some((id, same?))
    };
    (0..signature.parts.len()).filter_map(pair).collect()
}

/// The lists and the words that a size gives the length of.
fn lengths(items: &[Item]) -> Vec<(Id, crate::format::expression::Expr)> {
    let of_item = |item: &Item| match item {
        Item::Repeat(_, _, body) => lengths(body),
        Item::Line(fields) => fields
            .iter()
            .filter_map(|it| {
                if let Field::Many(id, size) = it { Some((*id, size.clone())) } else { None }
            })
            .collect(),
        Item::OneOf(_) => Vec::new(),
    };
    items.iter().flat_map(of_item).collect()
}
