//! The lines of a format that say what stands where, read and written.

use super::expression::{Expr, Id};
use super::messages;
use super::model::{Count, Field, Format, Item, Variable};
use super::paste::{Cursor, Parsed, Token};
use crate::Text;
use crate::text::lang::closest;

const TIMES: [&str; 5] = ["times", "lines", "번", "줄", "개"];
const MAX_DEPTH: usize = 8;

pub struct Line {
    pub number: usize,
    pub indent: usize,
    pub tokens: Vec<Token>,
}

/// With the number of the line.
pub type Placed<T> = Result<T, (usize, Text)>;

#[derive(Default)]
pub struct Declarations {
    pub variables: Vec<Variable>,
    /// Those that are open, and how many there have been.
    loops: Vec<usize>,
    loop_count: usize,
}

/// A name as it was declared, or with a subscript, as in `A_i` and `Aij`.
pub fn resolve(variables: &[Variable], name: &str) -> Parsed<Id> {
    let stem = |name: &str| name.split('_').next().unwrap_or(name).to_owned();
    let find = |is_it: &dyn Fn(&str) -> bool| variables.iter().position(|it| is_it(&it.name));
    let is_index =
        name.split_once('_').is_none_or(|(_, index)| index.chars().all(|it| "ijk".contains(it)));
    let found = find(&|own| own == name)
        .or_else(|| find(&|own| is_index && own == stem(name)))
        .or_else(|| {
            find(&|own| {
                own == name.trim_end_matches(['i', 'j']) || own.strip_suffix("_i") == Some(name)
            })
        });
    found.ok_or_else(|| match closest(name, variables.iter().map(|it| it.name.as_str())) {
        Some(near) => messages::misspelt_name(name, near),
        None => messages::unknown_name(name),
    })
}

impl Declarations {
    pub fn block(&mut self, mut lines: &[Line]) -> Placed<Vec<Item>> {
        let (mut items, indent) = (Vec::new(), lines.first().map(|line| line.indent));
        while let [head, rest @ ..] = lines {
            if Some(head.indent) != indent {
                return Err((head.number, messages::stray_indent()));
            }
            let (inner, after) =
                rest.split_at(rest.iter().take_while(|it| it.indent > head.indent).count());
            items.push(self.item(head, &head.tokens, inner)?);
            lines = after;
        }
        Ok(items)
    }

    fn item(&mut self, line: &Line, tokens: &[Token], inner: &[Line]) -> Placed<Item> {
        let here = |fault| (line.number, fault);
        let Some(colon) = tokens.iter().position(|token| *token == Token::Symbol(":")) else {
            return match inner.first() {
                Some(stray) => Err((stray.number, messages::stray_indent())),
                None => self
                    .fields(line.number, tokens, self.variables.len())
                    .map(Item::Line)
                    .map_err(here),
            };
        };
        let (head, body) = (&tokens[..colon], &tokens[colon + 1..]);
        if body.is_empty() && inner.is_empty() {
            return Err(here(messages::empty_block()));
        } else if Vec::from_iter(head.iter().map(Token::written)) == ["one", "of"]
            && body.is_empty()
        {
            return self.one_of(inner);
        } else if self.loops.len() == MAX_DEPTH {
            return Err(here(messages::too_deep(MAX_DEPTH)));
        }
        let (count, id) = (self.count(head).map_err(here)?, self.loop_count);
        self.loop_count += 1;
        self.loops.push(id);
        let body =
            if body.is_empty() { self.block(inner)? } else { vec![self.item(line, body, inner)?] };
        self.loops.pop();
        Ok(Item::Repeat(id, count, body))
    }

    fn one_of(&mut self, lines: &[Line]) -> Placed<Item> {
        let (shared, mut kinds) = (self.variables.len(), Vec::<Vec<Field>>::new());
        for line in lines {
            let fields =
                self.fields(line.number, &line.tokens, shared).map_err(|it| (line.number, it))?;
            if !matches!(fields.first(), Some(Field::Fixed(_)))
                || kinds.iter().any(|it| it[0] == fields[0])
            {
                return Err((line.number, messages::kind_needs_a_mark()));
            }
            kinds.push(fields);
        }
        Ok(Item::OneOf(kinds))
    }

    fn count(&self, head: &[Token]) -> Parsed<Count> {
        match head {
            [Token::Name(until), Token::Name(end)] if until == "until" && end == "end" => {
                Ok(Count::ToEnd)
            }
            [Token::Name(until), words @ ..] if until == "until" && !words.is_empty() => {
                let line =
                    Vec::from_iter(words.iter().map(Token::written)).join(" ").replace("- ", "-");
                Ok(Count::Until(line.split_whitespace().map(String::from).collect()))
            }
            [count @ .., Token::Name(times)] if TIMES.contains(&times.as_str()) => {
                self.size(count).map(Count::Times)
            }
            _ => Err(messages::not_a_count()),
        }
    }

    fn size(&self, tokens: &[Token]) -> Parsed<Expr> {
        let resolve = |name: &str| {
            let id = resolve(&self.variables, name)?;
            let variable = &self.variables[id];
            let is_single = !variable.is_list && self.loops.starts_with(&variable.loops);
            if is_single { Ok(id) } else { Err(messages::has_many_values(name)) }
        };
        let mut cursor = Cursor { rest: tokens, resolve: &resolve };
        let size = cursor.expression()?;
        cursor.finish().map(|()| size)
    }

    /// The variables from `shared` on may be named again, by another kind of query.
    fn fields(&mut self, line: usize, mut tokens: &[Token], shared: usize) -> Parsed<Vec<Field>> {
        let mut fields = Vec::new();
        loop {
            tokens = match tokens {
                [] => return Ok(fields),
                [Token::Symbol(","), rest @ ..] => rest,
                [Token::Symbol("-"), number @ Token::Number(_), rest @ ..] => {
                    fields.push(Field::Fixed(format!("-{}", number.written())));
                    rest
                }
                [fixed @ (Token::Number(_) | Token::Quoted(_)), rest @ ..] => {
                    fields.extend(
                        fixed.written().split_whitespace().map(|word| Field::Fixed(word.into())),
                    );
                    rest
                }
                [Token::Name(name), Token::Symbol("["), rest @ ..] => {
                    let end = rest
                        .iter()
                        .position(|it| *it == Token::Symbol("]"))
                        .ok_or_else(|| messages::unclosed("["))?;
                    let size = self.size(&rest[..end])?;
                    fields.push(Field::Many(self.declare(name, line, true, shared)?, size));
                    &rest[end + 1..]
                }
                [Token::Name(name), rest @ ..] => {
                    fields.push(Field::One(self.declare(name, line, false, shared)?));
                    rest
                }
                [other, ..] => return Err(messages::unexpected(other.written())),
            };
        }
    }

    fn declare(&mut self, name: &str, line: usize, is_list: bool, shared: usize) -> Parsed<Id> {
        match self.variables.iter().enumerate().find(|(_, it)| it.name == name) {
            Some((id, known)) if id >= shared && known.line != line && known.is_list == is_list => {
                Ok(id)
            }
            Some((_, known)) => Err(messages::named_twice(name, known.line)),
            None if TIMES.contains(&name) => Err(messages::missing(":")),
            None => {
                let (name, loops) = (name.into(), self.loops.clone());
                self.variables.push(Variable { name, line, loops, is_list, ..Variable::default() });
                Ok(self.variables.len() - 1)
            }
        }
    }
}

pub fn written(items: &[Item], name: &dyn Fn(Id) -> String) -> String {
    let field = |field: &Field| match field {
        Field::One(id) => name(*id),
        Field::Many(id, size) => format!("{}[{}]", name(*id), size.written(name)),
        Field::Fixed(word) => format!("\"{word}\""),
    };
    let line = |fields: &Vec<Field>| match &fields[..] {
        [] => "\"\"\n".into(),
        _ => Vec::from_iter(fields.iter().map(field)).join(" ") + "\n",
    };
    let indented =
        |text: String| text.lines().map(|line| format!("  {line}\n")).collect::<String>();
    let item = |item: &Item| match item {
        Item::Line(fields) => line(fields),
        Item::OneOf(kinds) => format!("one of:\n{}", indented(kinds.iter().map(line).collect())),
        Item::Repeat(_, count, body) => {
            let head = match count {
                Count::Times(size) => format!("{} times", size.written(name)),
                Count::Until(words) => format!("until \"{}\"", words.join(" ")),
                Count::ToEnd => "until end".into(),
            };
            match &body[..] {
                [Item::Line(fields)] => format!("{head}: {}", line(fields)),
                _ => format!("{head}:\n{}", indented(written(body, name))),
            }
        }
    };
    items.iter().map(item).collect()
}

impl std::fmt::Display for Format {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut rules = Vec::from_iter(self.rules.iter().map(|rule| (rule.line, &rule.text)));
        rules.sort();
        rules.dedup();
        writeln!(out, "{}", written(&self.items, &|id| self.variables[id].name.clone()))?;
        rules.iter().try_for_each(|(_, text)| writeln!(out, "{text}"))
    }
}
