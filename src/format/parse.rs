//! From the text of a `format.txt` to its model.

use super::expression::Expr;
use super::layout::{Declarations, Line, Placed};
use super::model::{Claim, Count, Field, Format, Item, Kind, Order, Rule};
use super::paste::{Token, tokens, without_comment};
use super::{messages, rules};

/// A format is a few lines. This keeps every step on it quick.
const MAX_LINES: usize = 400;

impl Format {
    pub fn parse(text: &str) -> Placed<Format> {
        let text = super::phrases::as_rules(text)?;
        let (mut layout, mut claims) = (Vec::new(), Vec::new());
        for (line, number) in text.lines().map(without_comment).zip(1..) {
            let tokens = tokens(line.trim()).map_err(|fault| (number, fault))?;
            let blanks = line.chars().take_while(|it| it.is_whitespace());
            let indent = blanks.map(|blank| if blank == '\t' { 4 } else { 1 }).sum();
            let (fields, bracketed) = apart(&tokens);
            layout.extend((!fields.is_empty()).then(|| Line {
                number,
                indent,
                tokens: fields.into(),
            }));
            let text = if fields.is_empty() {
                line
            } else {
                &line[line.find(['(', '（']).unwrap_or(0)..]
            };
            claims
                .extend(bracketed.into_iter().map(|tokens| (number, text.trim(), tokens.to_vec())));
            if layout.len() + claims.len() > MAX_LINES {
                return Err((number, messages::too_many_lines(MAX_LINES)));
            }
        }
        let mut declarations = Declarations::default();
        let items = declarations.block(&layout)?;
        let mut format = Format { items, variables: declarations.variables, ..Format::default() };
        if format.items.is_empty() {
            return Err((1, messages::no_lines()));
        }
        let mut others = Vec::new();
        for (line, text, tokens) in claims {
            match rules::kinds(&tokens, &format.variables).map_err(|fault| (line, fault))? {
                Some((ids, kind)) => ids.into_iter().for_each(|id| {
                    format.variables[id].kind = kind.clone();
                    format.rules.push(Rule { line, text: text.into(), claim: Claim::Kind(id) });
                }),
                None => others.push((line, text, tokens)),
            }
        }
        for (line, text, tokens) in others {
            for claim in
                rules::claims(&tokens, &mut format.variables).map_err(|fault| (line, fault))?
            {
                let is_word = |id: &usize| format.variables[*id].has_letters();
                // A word's value is its length, but `a != b` speaks of its letters.
                if let Claim::Compare(Expr::Value(a), Order::Unequal, Expr::Value(b)) = &claim
                    && [a, b].into_iter().all(is_word)
                    && !tokens.contains(&Token::Name("len".into()))
                    && !tokens.contains(&Token::Symbol("|"))
                {
                    format.differing.push((*a.min(b), *a.max(b), format.rules.len()));
                } else if let Claim::Compare(left, _, right) = &claim {
                    let owner =
                        rules::owner(left, right).ok_or((line, messages::compares_no_value()))?;
                    format.variables[owner].checks.push(format.rules.len());
                }
                format.rules.push(Rule { line, text: text.into(), claim });
            }
        }
        format.complete()?;
        Ok(format)
    }

    /// Finds the sizes, and makes sure that every variable has a range.
    fn complete(&mut self) -> Placed<()> {
        let mut sizes = Vec::new();
        counted(&self.items, &mut sizes);
        if let Some(size) = sizes
            .iter()
            .map(|id| &self.variables[*id])
            .find(|it| it.kind != Kind::Number(0) && !it.has_letters())
        {
            return Err((size.line, messages::not_whole(&size.name)));
        }
        let repeated = self.variables.iter().filter(|it| it.is_repeated());
        sizes.extend(repeated.flat_map(|it| {
            it.upper
                .iter()
                .flat_map(Expr::variables)
                .filter(|id| self.variables[*id].loops != it.loops || it.is_list)
        }));
        for (id, variable) in self.variables.iter_mut().enumerate() {
            variable.is_size = sizes.contains(&id) || (variable.has_letters() && !variable.is_list);
            let (low, high) = match &variable.kind {
                Kind::Word(words) => (0, words.len() as i128 - 1),
                Kind::Letters(_) if variable.upper.is_empty() && variable.lower.is_empty() => {
                    (1, if variable.is_list { i128::MAX } else { 1 })
                }
                Kind::Letters(_) if !variable.upper.is_empty() => (1, i128::MAX),
                _ if variable.lower.is_empty() || variable.upper.is_empty() => {
                    return Err((variable.line, messages::needs_bounds(&variable.name)));
                }
                _ => continue,
            };
            variable.lower.push(Expr::Number(low));
            variable.upper.push(Expr::Number(high));
        }
        Ok(())
    }
}

/// A line's fields, and its rules without their brackets. It has both in `N (1 ≤ N ≤ 9)`.
fn apart(tokens: &[Token]) -> (&[Token], Vec<&[Token]>) {
    if !rules::is_rule(tokens) {
        return (tokens, Vec::new());
    }
    let (mut rest, mut bracketed) = (tokens, Vec::new());
    while let [before @ .., Token::Symbol(")")] = rest {
        let mut depth = 1;
        let open = before.iter().rposition(|token| {
            depth +=
                i32::from(*token == Token::Symbol(")")) - i32::from(*token == Token::Symbol("("));
            depth == 0
        });
        let Some(open) = open.filter(|open| rules::is_rule(&before[open + 1..])) else { break };
        bracketed.insert(0, &before[open + 1..]);
        rest = before[..open].strip_suffix(&[Token::Symbol(",")]).unwrap_or(&before[..open]);
    }
    if rules::is_rule(rest) {
        bracketed.insert(0, std::mem::take(&mut rest));
    }
    (rest, bracketed)
}

fn counted(items: &[Item], sizes: &mut Vec<usize>) {
    let of_line = |fields: &Vec<Field>| {
        let lists = fields
            .iter()
            .filter_map(|it| if let Field::Many(_, size) = it { Some(size) } else { None });
        Vec::from_iter(lists.flat_map(Expr::variables))
    };
    for item in items {
        match item {
            Item::Line(fields) => sizes.extend(of_line(fields)),
            Item::OneOf(kinds) => sizes.extend(kinds.iter().flat_map(of_line)),
            Item::Repeat(_, count, body) => {
                if let Count::Times(size) = count {
                    sizes.extend(size.variables());
                }
                counted(body, sizes);
            }
        }
    }
}
