//! A statement's lines of constraints, each with the rules that it seems to state.

use unicode_normalization::UnicodeNormalization;

use super::names::Names;
use super::phrasings::{EXPLANATIONS, HEADINGS, LATER_HEADINGS, PROMISES, REWORDINGS, has_any};
use super::{comparisons, properties};

/// Markdown's marks, and the tags that it may have.
const MARKUP: [(&str, &str); 9] = [
    ("<sup>", "^"),
    ("</sup>", ""),
    ("<sub>", "_"),
    ("</sub>", ""),
    ("<code>", ""),
    ("</code>", ""),
    ("**", ""),
    ("`", ""),
    ("$", ""),
];
const CONNECTIVES: [&str; 9] =
    [". ", "이며, ", "이며 ", "으며, ", "으며 ", "며, ", "이고, ", "이고 ", "이하, "];

pub struct Line {
    pub text: String,
    /// `None` stands for a part of it that could not be read.
    pub rules: Vec<Option<String>>,
}

/// The lines before the constraints, and their own. Pasted constraints need no heading.
pub fn split(statement: &str, is_pasted: bool) -> Option<(Vec<String>, Vec<String>)> {
    let plain = MARKUP
        .iter()
        .fold(with_carets(&String::from_iter(statement.nfc())), |text, (mark, with)| {
            text.replace(mark, with)
        })
        .replace(|it: char| it.is_whitespace() && it != '\n', " ");
    let title = |line: &str| line.trim_matches(['#', '[', ']', ':', ' ']).to_lowercase();
    let lines = plain
        .lines()
        .map(|line| line.trim())
        .filter(|line| !line.is_empty() && !line.starts_with("---"));
    let mut before = Vec::from_iter(lines.map(|line| {
        ["- ", "* ", "• "].iter().find_map(|it| line.strip_prefix(it)).unwrap_or(line).to_owned()
    }));
    let is_own_heading = |line: &String| HEADINGS.split('|').any(|it| it == title(line));
    let heading = before.iter().position(is_own_heading);
    let mut own = before.split_off(heading.map(|at| at + 1).or(is_pasted.then_some(0))?);
    let is_heading = |line: &String| {
        LATER_HEADINGS.split('|').any(|it| title(line).starts_with(it))
            || !is_pasted && line.starts_with('#')
    };
    own.truncate(own.iter().position(is_heading).unwrap_or(own.len()));
    own.retain(|line| !line.starts_with('#') && !is_own_heading(line));
    // What an example's explanation says is no promise.
    before.truncate(
        before.iter().position(|line| title(line).starts_with("example")).unwrap_or(before.len()),
    );
    Some((before, own))
}

/// Between digits, `**` is a power, and no mark of bold text.
fn with_carets(text: &str) -> String {
    let is_digit = |it: char| it.is_ascii_digit();
    let mut pieces = text.split("**");
    let mut joined = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_power = joined.trim_end_matches(' ').ends_with(is_digit)
            && piece.trim_start_matches(' ').starts_with(is_digit);
        joined.extend([if is_power { "^" } else { "**" }, piece]);
    }
    joined
}

pub fn read(before: &[String], own: &[String], names: &mut Names) -> Vec<Line> {
    let defines = Vec::from_iter(own.iter().map(|line| names.define_columns(line)));
    before.iter().for_each(|line| _ = names.define_columns(line));
    for line in own {
        let line = names.with_unnamed(reworded(line).trim_end_matches('.'));
        comparisons::define_aliases(&line, names);
    }
    let line = |(text, defines): (&String, bool)| {
        let is_definition = defines && !has_any(text, PROMISES) && !has_any(text, "이상|이하|<|≤");
        Line {
            text: text.clone(),
            rules: if is_definition { Vec::new() } else { rules(text, names) },
        }
    };
    // What the description promises is never read, but it must be known.
    let sentences = before.iter().flat_map(|line| line.split_inclusive(". "));
    let promises = sentences.filter(|it| has_any(it, PROMISES) && !has_any(it, "32-bit|32 bit"));
    let promises = promises.map(|text| Line { text: text.trim().into(), rules: vec![None] });
    own.iter().zip(defines).map(line).chain(promises).collect()
}

fn rules(line: &str, names: &Names) -> Vec<Option<String>> {
    let mut rules = Vec::new();
    let mut last = String::new();
    for clause in clauses(line, names) {
        let clause = names.with_unnamed(clause.trim().trim_end_matches('.'));
        let has_sign = clause.contains(['<', '>', '=', '≤', '≥', '≦', '≠']);
        if let Some(chain) = comparisons::in_words(&clause, &last, names) {
            rules.extend(comparisons::rules(&chain, names));
        } else if let Some(own) = properties::rules(&clause, names) {
            rules.extend(own.into_iter().map(Some));
        } else if has_sign {
            let chain = clause.rsplit(':').next().unwrap_or_default().trim_end_matches("입니다");
            rules.extend(comparisons::rules(chain, names));
        } else if clause.is_ascii()
            && ["distinct ", "sorted ", "tree ", "simple ", "connected "]
                .iter()
                .any(|it| clause.starts_with(it))
        {
            // A rule of the user's own, among pasted lines.
            rules.push(Some(clause.clone()));
        } else if !has_any(&clause, EXPLANATIONS) || has_any(&clause, PROMISES) {
            rules.push(None);
        }
        last = comparisons::subject_of(&clause, &last, names).map_or(String::new(), |it| it.0);
    }
    rules
}

fn reworded(line: &str) -> String {
    REWORDINGS.iter().fold(line.into(), |line: String, (other, usual)| line.replace(other, usual))
}

fn clauses(line: &str, names: &Names) -> Vec<String> {
    let mut line = reworded(line);
    for name in names.parameters.iter().map(|it| it.name) {
        let starts_a_clause = line.contains(['<', '≤']);
        for particle in ["은 ", "는 "].iter().filter(|_| starts_a_clause) {
            line = line.replace(&format!(", {name}{particle}"), &format!("\n{name}{particle}"));
        }
    }
    for connective in CONNECTIVES {
        let kept = if connective.starts_with("이하") { "이하\n" } else { "\n" };
        line = line.replace(connective, kept);
    }
    line.lines().map(String::from).collect()
}
