//! A function's `format.txt`, whose rules speak of its parameters.

use super::layout::{Placed, written};
use super::model::Format;
use super::signature::{SPACE, Signature};
use crate::Text;
use crate::text::examples::Examples;

impl Signature {
    /// The parser knows each part as `v` and its index.
    pub fn parse(&self, rules: &str) -> Placed<Format> {
        let is_known = |line: &str| {
            self.record_lengths().any(|it| it == line.replace(' ', "").replace("==", "="))
        };
        let rules = super::phrases::as_rules(rules)?;
        let rules = &String::from_iter(
            rules.lines().map(|it| format!("{}\n", if is_known(it) { "" } else { it })),
        );
        let mut names = Vec::<(String, String)>::new();
        for (id, part) in self.parts.iter().enumerate() {
            let of_words = part
                .aliases
                .iter()
                .filter(|_| part.example.is_string())
                .map(|it| (format!("len({it})"), format!("len(v{id})")));
            for (name, own) in [&part.name]
                .into_iter()
                .chain(&part.aliases)
                .map(|it| (it.clone(), format!("v{id}")))
                .chain(of_words)
            {
                match names.iter_mut().find(|it| it.0 == name) {
                    // A list of records names all its columns.
                    Some((_, known)) if !name.starts_with("len(") => *known += &format!(", {own}"),
                    Some(_) => {}
                    None => names.push((name, own)),
                }
            }
        }
        let text = format!(
            "{}\n{}",
            replaced(rules, names, [" ", SPACE]),
            written(&self.items(false), &|id| format!("v{id}"))
        );
        let placed = |(line, fault): (usize, Text)| {
            (line.min(rules.lines().count()).max(1), Text::each(|lang| self.shown(fault.get(lang))))
        };
        let mut format = Format::parse(&text).map_err(placed)?;
        if format.variables.len() != self.parts.len() {
            return Err((1, super::messages::function_has_only_rules()));
        }
        format
            .variables
            .iter_mut()
            .zip(&self.parts)
            .for_each(|(variable, part)| variable.name = part.name.clone());
        format.rules.iter_mut().for_each(|rule| rule.text = self.shown(&rule.text));
        Ok(Format { signature: Some(self.clone()), ..format })
    }

    /// With the parts' own names in place of the parser's.
    pub(super) fn shown(&self, text: &str) -> String {
        let mut names = Vec::new();
        for (id, part) in self.parts.iter().enumerate() {
            names.push((format!("v{id}"), part.name.clone()));
            let is_item = part.aliases.len() == 2 && !part.name.ends_with(']');
            names.extend(
                is_item.then(|| (format!("len(v{id})"), format!("len({})", part.aliases[1]))),
            );
        }
        replaced(text, names, [SPACE, " "])
    }
}

/// Replaces whole names outside quotes, the longest first, and one letter within them.
fn replaced(text: &str, mut names: Vec<(String, String)>, [letter, with]: [&str; 2]) -> String {
    names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    let is_in_name = |it: char| it.is_alphanumeric() || it == '_';
    let (mut out, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let is_here = |(name, _): &&(String, String)| {
            rest.strip_prefix(name).is_some_and(|after| !after.starts_with(is_in_name))
        };
        let quoted = rest
            .strip_prefix('"')
            .and_then(|it| it.lines().next()?.find('"'))
            .map(|end| &rest[..end + 2]);
        let (length, new) = match (quoted, names.iter().find(is_here)) {
            (Some(quoted), _) => (quoted.len(), quoted.replace(letter, with)),
            (_, Some((name, new))) if !out.ends_with(is_in_name) => (name.len(), new.clone()),
            _ => (first.len_utf8(), first.into()),
        };
        (out, rest) = (out + &new, &rest[length..]);
    }
    out
}

impl Format {
    /// For the function that has these examples, if it is one's.
    pub fn parse_for(text: &str, examples: Option<&Examples>) -> Placed<Format> {
        match examples.map(Signature::of) {
            None => Format::parse(text),
            Some(Some(signature)) => signature.parse(text),
            Some(None) => Err((1, super::messages::too_nested())),
        }
    }

    /// The input as the format's own lines.
    pub fn lines<'a>(&self, input: &'a [u8]) -> Option<std::borrow::Cow<'a, [u8]>> {
        self.signature.as_ref().map_or(Some(input.into()), |it| it.flattened(input).map(Into::into))
    }

    /// The other way round.
    pub(super) fn input(&self, lines: Vec<u8>) -> Option<Vec<u8>> {
        match &self.signature {
            Some(signature) => signature.input(&lines),
            None => Some(lines),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Blanks;
    use crate::text::examples::arguments;

    const TABLE: &str = "n\tprices\tedges\twords\tboard\tresult\n\
        3\t[5,1]\t[[1,2],[2,3],[1,3]]\t[\"a b\",\"c\"]\t[[0,1,1],[1,0,0],[1,1,1]]\t1\n";
    const RULES: &str = "2 <= n <= 9\n0 <= len(prices) <= 100000\n1 <= prices <= 10000\n1 <= len(edges) <= 5\n\
        1 <= edges <= n\nedges[i][0] < edges[i][1]\n1 <= len(words) <= 3\nwords in \"a-c \"\n1 <= len(words[i]) <= 4\n\
        len(board) = n\nlen(board[0]) = n\n0 <= board[i][j] <= 1\n";

    #[test]
    fn what_is_generated_is_json_that_keeps_the_rules() {
        let examples = Examples::pasted(TABLE).unwrap();
        let format = Format::parse_for(RULES, Some(&examples)).unwrap();
        assert_eq!(format.check(&examples.rows[0].input(), Blanks::Exact), Ok(()));
        for seed in 0..200 {
            let values = arguments(&format.small(seed).unwrap().input).unwrap();
            let (n, list) =
                (values[0].as_u64().unwrap(), |at: usize| values[at].as_array().unwrap());
            assert!(list(1).iter().all(|it| (1..=10000).contains(&it.as_u64().unwrap())));
            assert!(
                list(2)
                    .iter()
                    .all(|it| it[0].as_u64() < it[1].as_u64() && it[1].as_u64() <= Some(n))
            );
            assert!(
                list(3).iter().all(|it| it
                    .as_str()
                    .unwrap()
                    .trim_matches(['a', 'b', 'c', ' '])
                    .is_empty())
            );
            assert!(
                list(4).len() as u64 == n
                    && list(4).iter().all(|it| it.as_array().unwrap().len() as u64 == n)
            );
        }
    }

    #[test]
    fn a_records_length_words_that_differ_and_all_of_ascii_can_be_said() {
        let examples = Examples::pasted("a\tb\tx\tresult\n\"ab\"\t\"a \"\t[[1,2,3]]\t1").unwrap();
        let rules = "a, b in \" -~\"\n1 <= len(a) <= 2\nlen(a) = len(b)\na != b\nlen(x) = 1\nlen(x[i]) = 3\n1 <= x <= 3";
        let format = Format::parse_for(rules, Some(&examples)).unwrap();
        assert_eq!(format.check(&examples.rows[0].input(), Blanks::Exact), Ok(()));
        assert!(format.check(b"\"ab\"\n\"ab\"\n[[1,2,3]]\n", Blanks::Exact).is_err());
        assert!((0..20).all(|seed| format.small(seed).is_ok()));
    }

    #[test]
    fn errors_use_the_parameters_names() {
        let examples = Examples::pasted(TABLE).unwrap();
        let said = |text: Text| text.get(crate::text::lang::Lang::En).to_owned();
        let unbounded =
            Format::parse_for(&RULES.replace("0 <= len(prices) <= 100000\n", ""), Some(&examples));
        assert!(said(unbounded.unwrap_err().1).contains("len(prices)"));
        let narrow =
            Format::parse_for(&RULES.replace("prices <= 10000", "prices <= 4"), Some(&examples))
                .unwrap();
        assert!(
            said(narrow.check(&examples.rows[0].input(), Blanks::Exact).unwrap_err())
                .contains("1 <= prices <= 4")
        );
    }
}
