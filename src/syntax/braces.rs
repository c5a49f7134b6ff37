//! The statements of C, C++ and Java.

use super::declarations::{Scope, declare, declare_parameters, mark_types};
use super::outline::{Outline, Span, TokenRole, Usage};

const RECORDS: [&str; 6] = ["class", "struct", "union", "namespace", "interface", "record"];
const NOT_CODE: [&str; 5] = ["using", "import", "package", "typedef", "enum"];
/// Blocks within this many others are not read, so that no source can use up the stack.
const MAX_DEPTH: usize = 200;

/// `code` is all that is outside preprocessor lines.
pub fn read(outline: &mut Outline, code: Span) {
    mark_types(outline);
    // Of a preprocessor line, only what a `#define` stands for can be edited.
    let mut first = code.end;
    for at in code.end..outline.tokens.len() {
        first = if outline.word(at) == "#" { at } else { first };
        if outline.word(first + 1) != "define" || at <= first + 2 {
            outline.roles[at] = TokenRole::Fixed;
        }
    }
    read_block(outline, &Scope { span: code, is_in_function: false, depth: 0 });
}

fn read_block(outline: &mut Outline, block: &Scope) {
    let mut at = block.span.start;
    while at < block.span.end {
        at = read_statement(outline, at, block);
    }
}

/// Returns where the next statement begins.
fn read_statement(outline: &mut Outline, at: usize, block: &Scope) -> usize {
    let rest = at..block.span.end;
    if rest.is_empty() || block.depth > MAX_DEPTH {
        return block.span.end;
    }
    match (outline.word(at), outline.word(at + 1)) {
        ("{", _) => {
            read_block(outline, &block.inner(outline.inside(at), true));
            outline.inside(at).end + 1
        }
        (keyword @ ("if" | "while" | "switch" | "for" | "catch"), "(") => {
            let header = outline.inside(at + 1);
            let end = read_statement(outline, header.end + 1, &block.inner(rest, true));
            match keyword {
                "for" => read_for(outline, header, &block.inner(at..end, true)),
                "catch" => outline.assign(header, TokenRole::Fixed),
                "switch" => outline.add_fragment(header, Usage::Value),
                _ => outline.add_fragment(header, Usage::Condition),
            }
            end
        }
        ("else" | "do" | "try" | "finally", _) => {
            read_statement(outline, at + 1, &block.inner(rest, true))
        }
        (";", _) => at + 1,
        ("case", _) | (_, ":") | ("default", "->") => {
            let end = rest.clone().find(|at| [":", "->"].contains(&outline.word(*at)));
            outline.assign(at..end.unwrap_or(at), TokenRole::Fixed);
            end.unwrap_or(at) + 1
        }
        _ => read_plain(outline, rest, block),
    }
}

fn read_for(outline: &mut Outline, header: Span, scope: &Scope) {
    if let [first, condition, step] = &outline.split(header.clone(), ";")[..] {
        if !declare(outline, first.clone(), scope) {
            outline.add_fragment(first.clone(), Usage::Step);
        }
        outline.add_fragment(condition.clone(), Usage::Condition);
        outline.add_fragment(step.clone(), Usage::Step);
    } else {
        declare(outline, outline.split(header, ":").remove(0), scope);
    }
}

/// A declaration, an expression, or the heading of a function or a record with its body.
fn read_plain(outline: &mut Outline, rest: Span, block: &Scope) -> usize {
    let ends = |at: &usize| match outline.word(*at) {
        "{" => is_heading(outline, rest.start..*at),
        word => word == ";",
    };
    let Some(end) = outline.outermost(rest.clone()).find(ends) else { return rest.end };
    let head = rest.start..end;
    if outline.word(end) == "{" {
        let body = block.inner(outline.inside(end), !outline.has(&head, &RECORDS));
        if outline.has(&head, &["enum"]) {
            outline.assign(head.start..body.span.end, TokenRole::Fixed);
        } else {
            read_body(outline, head, &body);
        }
        return body.span.end + 1;
    } else if NOT_CODE.contains(&outline.word(head.start)) {
        outline.assign(head, TokenRole::Fixed);
        return end + 1;
    }
    let fragments = outline.fragments.len();
    let is_field = outline.syntax.hoists_fields && !block.is_in_function;
    let scope = Scope { span: if is_field { block.span.clone() } else { rest }, ..block.clone() };
    if !declare(outline, head.clone(), &scope) && block.is_in_function {
        outline.add_fragment(head.start..end + 1, Usage::Statement);
    }
    // Where there are lambdas, the statements inside them are the fragments.
    if outline.has(&head, &[";"]) {
        outline.fragments.truncate(fragments);
        read_lambdas(outline, head, block);
    }
    end + 1
}

fn is_heading(outline: &Outline, head: Span) -> bool {
    let has = |words: &[&str]| {
        outline.outermost(head.clone()).any(|at| words.contains(&outline.word(at)))
    };
    !has(&["=", "return", "new"])
        && (has(&RECORDS) || has(&["(", "enum"]) || outline.before(head.end) == "static")
}

fn read_body(outline: &mut Outline, heading: Span, body: &Scope) {
    if let Some(open) = heading.clone().find(|at| outline.word(*at) == "(") {
        declare_parameters(outline, outline.inside(open), body);
    }
    outline.assign(heading, TokenRole::Fixed);
    read_block(outline, body);
}

fn read_lambdas(outline: &mut Outline, mut span: Span, block: &Scope) {
    let is_body =
        |outline: &Outline, at| outline.word(at) == "{" && outline.has(&outline.inside(at), &[";"]);
    while let Some(open) = span.clone().find(|at| is_body(outline, *at)) {
        let close = (span.start..open).rev().take(4).find(|at| outline.word(*at) == ")");
        let heading = close.map_or(open, |close| outline.partner(close))..open;
        let body = block.inner(outline.inside(open), true);
        read_body(outline, heading, &body);
        span.start = body.span.end;
    }
}
