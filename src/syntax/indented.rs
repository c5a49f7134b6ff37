//! The statements and the variables of a Python source.

use super::outline::{Outline, Span, TokenRole, Usage, Variable};
use super::tokens::TokenKind;

const HEADERS: [&str; 11] =
    ["if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with"];
const NOT_CODE: [&str; 5] = ["import", "from", "global", "nonlocal", "@"];

pub fn read(outline: &mut Outline) {
    let (lines, all) = (outline.logical_lines(), 0..outline.tokens.len());
    // The functions that are open, innermost last.
    let mut functions: Vec<Span> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        functions.retain(|function| function.contains(&line.start));
        let first = outline.word(line.start);
        let colon = outline.outermost(line.clone()).find(|at| outline.word(*at) == ":");
        let body = colon.filter(|_| HEADERS.contains(&first)).map_or(line.start, |at| at + 1);
        if first == "def" {
            declare(outline, line.start + 1, functions.last().unwrap_or(&all));
            let function = line.start..lines[outline.block_end(&lines, index) - 1].end;
            for parameter in outline.split(outline.inside(line.start + 2), ",") {
                declare(outline, parameter.start, &function);
            }
            functions.push(function);
        }
        let scope = functions.last().unwrap_or(&all);
        match first {
            "def" | "class" | "except" | "with" => {
                outline.assign(line.start..body, TokenRole::Fixed)
            }
            _ => outline.add_fragment(line.start..body, Usage::Condition),
        }
        for statement in outline.split(body..line.end, ";") {
            read_statement(outline, statement, scope);
        }
        for at in line.clone() {
            if ["for", "lambda"].contains(&outline.word(at)) {
                let own = if at == line.start { scope } else { line };
                let ends = |at: &usize| ["in", ":"].contains(&outline.word(*at));
                let names = at + 1..(at..line.end).find(ends).unwrap_or(at);
                names.for_each(|name| declare(outline, name, own));
            }
        }
    }
}

fn read_statement(outline: &mut Outline, statement: Span, scope: &Span) {
    let is_docstring = statement.clone().all(|at| outline.is(at, TokenKind::Literal));
    if is_docstring || NOT_CODE.contains(&outline.word(statement.start)) {
        return outline.assign(statement, TokenRole::Fixed);
    }
    let mut targets = outline.split(statement.clone(), "=");
    targets.pop();
    for target in targets {
        for name in Vec::from_iter(outline.outermost(target)) {
            if !outline.goes_on(name) && !outline.is_member(name) {
                declare(outline, name, scope);
            }
        }
    }
    outline.add_fragment(statement, Usage::Statement);
}

fn declare(outline: &mut Outline, at: usize, scope: &Span) {
    if outline.is_name(at) && outline.word(at) != "_" {
        let name = outline.word(at);
        outline.variables.push(Variable { name, scope: scope.clone(), kind: None });
    }
}

impl Outline<'_> {
    /// Lines of code, with those that a bracket or a backslash joins as one.
    pub fn logical_lines(&self) -> Vec<Span> {
        let begins = |at: &usize| {
            let gap = &self.text[self.tokens[at - 1].end()..self.tokens[*at].start];
            gap.contains('\n') && !gap.trim_start().starts_with('\\')
        };
        let (count, mut start) = (self.tokens.len(), 0);
        let ends = self.outermost(0..count).skip(1).filter(begins).chain([count]);
        let lines = ends.map(|end| std::mem::replace(&mut start, end)..end);
        lines.filter(|line| !line.is_empty()).collect()
    }

    /// The first of the lines after this one that is indented no further.
    pub fn block_end(&self, lines: &[Span], line: usize) -> usize {
        let depth = |line: usize| self.indent(lines[line].start).len();
        (line + 1..lines.len()).find(|later| depth(*later) <= depth(line)).unwrap_or(lines.len())
    }
}
