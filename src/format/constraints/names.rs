//! What a statement calls a function's parameters and their parts, and what a format calls those.

use serde_json::Value;

use super::phrasings::{Only, PARTS, UNNAMED};
use crate::format::signature::Signature;
use crate::text::examples::Examples;

pub struct Parameter<'a> {
    pub name: &'a str,
    /// How many lists its values lie in.
    pub depth: usize,
    /// For a list of records.
    pub columns: Option<usize>,
    leaves: Vec<&'a Value>,
}

pub struct Names<'a> {
    pub parameters: Vec<Parameter<'a>>,
    /// Such as `n` for `nums.length`, or `u_i` for `edges[i][0]`.
    aliases: Vec<(String, String)>,
}

/// A part of a parameter, as it is named in a line.
pub struct Mention<'a> {
    pub parameter: &'a Parameter<'a>,
    /// As in `[i][0]`.
    pub indices: String,
    pub is_length: bool,
}

pub enum Piece<'a> {
    Other(String),
    Mention(Mention<'a>),
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|it| it.is_alphanumeric() || it == '_')
}

/// In Korean it may be several words, and stand in quotes.
fn is_alias(text: &str) -> bool {
    is_name(text) || !text.is_ascii() && text.trim_matches('"').split(' ').all(is_name)
}

impl<'a> Names<'a> {
    pub fn of(examples: &'a Examples, signature: &Signature) -> Names<'a> {
        let parameter = |(at, name): (usize, &'a String)| {
            let mut leaves = Vec::from_iter(examples.rows.iter().map(|row| &row.arguments[at]));
            let mut depth = 0;
            while leaves.iter().any(|it| it.is_array()) {
                leaves = leaves.into_iter().filter_map(Value::as_array).flatten().collect();
                depth += 1;
            }
            let is_column =
                |own: &&str| own.strip_prefix(&**name).is_some_and(|it| it.starts_with("[i]["));
            let columns = signature.parts.iter().map(|part| &*part.name).filter(is_column).count();
            Parameter { name, depth, columns: Some(columns).filter(|it| *it > 0), leaves }
        };
        Names {
            parameters: examples.names.iter().enumerate().map(parameter).collect(),
            aliases: Vec::new(),
        }
    }

    pub fn knows(&self, name: &str) -> bool {
        self.parameters.iter().any(|it| it.name == name)
            || self.aliases.iter().any(|it| it.0 == name)
    }

    /// The first meaning of a name holds.
    pub fn define(&mut self, alias: &str, meaning: &str) {
        if is_alias(alias) && !self.knows(alias) {
            self.aliases.push((alias.into(), self.unaliased(meaning)));
        }
    }

    /// From a line such as `edges[i] = [u_i, v_i]`. Returns whether it is one.
    pub fn define_columns(&mut self, line: &str) -> bool {
        let mut is_found = false;
        for (open, _) in line.match_indices(['[', '(']) {
            let inside = line[open + 1..].split([']', ')']).next().unwrap_or_default();
            let names = Vec::from_iter(inside.split(',').map(str::trim));
            let is_its = |it: &&Parameter| it.columns == Some(names.len()) && names.len() > 1;
            let named = self
                .parameters
                .iter()
                .filter(is_its)
                .filter_map(|it| Some((line[..open].rfind(it.name)?, it.name)));
            let Some((_, list)) = named.max().filter(|_| names.iter().all(|it| is_alias(it)))
            else {
                continue;
            };
            for (column, name) in names.into_iter().enumerate() {
                self.define(name, &format!("{list}[i][{column}]"));
            }
            is_found = true;
        }
        is_found
    }

    /// With the name of the only list or string, where the line has a word for that.
    pub fn with_unnamed(&self, line: &str) -> String {
        let is_named = self.pieces(line).iter().any(|it| matches!(it, Piece::Mention(_)));
        let mut line = line.to_owned();
        for (words, only, form) in UNNAMED.iter().filter(|_| !is_named) {
            let is_wanted =
                |it: &&Parameter| if *only == Only::List { it.depth > 0 } else { it.has_text() };
            // In Korean, a word before it could make it another thing.
            let is_subject = words.is_ascii() || line.starts_with(words);
            if let ([one], true) =
                (&Vec::from_iter(self.parameters.iter().filter(is_wanted))[..], is_subject)
            {
                line = line.replace(words, &form.replace('X', one.name));
            }
        }
        line
    }

    pub fn unaliased(&self, text: &str) -> String {
        let mut plain = String::new();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let is_here = |(alias, _): &&(String, String)| {
                let after = rest.strip_prefix(alias);
                after.is_some_and(|it| !it.starts_with(is_in_name))
                    && !plain.ends_with(|it| is_in_name(it) || "[.".contains(it))
            };
            let (length, new) = match self.aliases.iter().find(is_here) {
                Some((alias, meaning)) if meaning.contains(['+', '-', '*', '/']) => {
                    (alias.len(), format!("({meaning})"))
                }
                Some((alias, meaning)) => (alias.len(), meaning.clone()),
                None => (first.len_utf8(), first.into()),
            };
            plain += &new;
            rest = &rest[length..];
        }
        plain
    }

    pub fn pieces(&self, text: &str) -> Vec<Piece<'_>> {
        let text = self.unaliased(text);
        let mut pieces = Vec::new();
        let mut other = String::new();
        let mut rest = &*text;
        while let Some(first) = rest.chars().next() {
            let word = rest.split(|it| !is_in_name(it)).next().unwrap_or_default();
            let is_quoted = other.ends_with(['\'', '"']) || word == "s" && other.ends_with('’');
            match self.parameters.iter().find(|it| it.name == word && !is_quoted) {
                Some(parameter) => {
                    let mention;
                    (mention, rest) = Mention::read(parameter, &rest[word.len()..]);
                    pieces.extend([
                        Piece::Other(std::mem::take(&mut other)),
                        Piece::Mention(mention),
                    ]);
                }
                None => {
                    // In `2n`, a name begins after the number.
                    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
                    let length = if digits > 0 { digits } else { word.len().max(first.len_utf8()) };
                    other += &rest[..length];
                    rest = &rest[length..];
                }
            }
        }
        pieces.push(Piece::Other(other));
        pieces
    }

    /// One side of a comparison, as a format has it. `None` if a name in it may mean several things.
    pub fn expression(&self, text: &str) -> Option<String> {
        let written = |piece: Piece| match piece {
            Piece::Other(text) => Some(text),
            Piece::Mention(mention) => mention.number(),
        };
        self.pieces(text).into_iter().map(written).collect()
    }
}

impl Parameter<'_> {
    pub fn has_text(&self) -> bool {
        self.leaves.iter().any(|it| it.is_string())
    }

    pub fn has_only_digits(&self) -> bool {
        self.leaves
            .iter()
            .all(|it| it.as_str().is_some_and(|it| it.bytes().all(|it| it.is_ascii_digit())))
    }
}

impl<'a> Mention<'a> {
    /// From what follows the parameter's name. Also returns the rest of that.
    fn read<'b>(parameter: &'a Parameter<'a>, mut rest: &'b str) -> (Mention<'a>, &'b str) {
        let mut indices = Vec::new();
        while let Some((index, after)) = rest.strip_prefix('[').and_then(|it| it.split_once(']')) {
            if index.len() != 1 {
                break;
            }
            indices.push(index);
            rest = after;
        }
        rest = rest
            .strip_prefix(" 배열")
            .filter(|it| it.starts_with('의') || it.starts_with(" 각"))
            .unwrap_or(rest);
        // As in "prices의 각 가격", where a flat list's values have a noun of their own.
        let is_each_value = parameter.depth == 1
            && rest.strip_prefix("의 각 ").is_some_and(|noun| !noun.is_ascii() && is_name(noun));
        let other = if is_each_value { (rest, "X[i]") } else { ("", "X") };
        let (ending, form) =
            PARTS.into_iter().find(|(ending, _)| rest.starts_with(ending)).unwrap_or(other);
        let is_length = form.starts_with("len");
        indices.extend(std::iter::repeat_n("i", form.matches('[').count()));
        let written = |(level, index): (usize, &str)| {
            // The first row's length is every row's.
            let is_any = index.parse::<u8>().is_err() || is_length && level == 0 && index == "0";
            format!(
                "[{}]",
                if !is_any {
                    index
                } else if level == 0 {
                    "i"
                } else {
                    "j"
                }
            )
        };
        let indices = indices.into_iter().enumerate().map(written).collect();
        (Mention { parameter, indices, is_length }, &rest[ending.len()..])
    }

    pub fn levels(&self) -> usize {
        self.indices.matches('[').count()
    }

    /// Its values, or the strings that its letters are of.
    pub fn values(&self) -> String {
        let Parameter { name, columns, .. } = self.parameter;
        let has_place = self.indices.contains(|it: char| it.is_ascii_digit());
        if has_place || columns.is_some() && self.levels() > 2 {
            format!("{name}{}", self.indices)
        } else {
            name.to_string()
        }
    }

    /// As something to compare.
    fn number(&self) -> Option<String> {
        let Parameter { name, depth, columns, .. } = self.parameter;
        let levels = self.levels();
        match (self.is_length, columns) {
            (true, Some(columns)) if levels == 1 => Some(columns.to_string()),
            (true, _) if levels < *depth + usize::from(self.parameter.has_text()) => {
                Some(format!("len({name}{})", self.indices))
            }
            // A string's bounds are its length's, unless it may stand for a number.
            (false, None) if self.parameter.has_text() => (levels == *depth
                && !self.parameter.has_only_digits())
            .then(|| format!("len({name}{})", self.indices)),
            // The bounds of a list may be its length's, or its values'.
            (false, _) if (levels > 0) == (*depth > 0) => Some(self.values()),
            _ => None,
        }
    }
}
