//! A wrong output that is a variable's first constant, though other lines are there to change it.

use super::messages;
use crate::diagnose::Finding;
use crate::judge::{Submission, Trial};
use crate::syntax::{ASSIGNMENTS, Outline, TokenKind};
use crate::text::compare::tokens;
use crate::trace::{self, Step};
use crate::{Cancel, Result};

/// A number of so many digits may be a constant that has a name, such as `INT_MAX`.
const DIGITS_OF_AN_INFINITY: usize = 7;

/// A name, and the line that first gives it a value.
type Start<'a> = (&'a str, usize);

pub fn find(submission: &Submission, failure: &Trial, cancel: &Cancel) -> Result<Option<Finding>> {
    let editable = submission.source.code().zip(submission.runtime.editing.as_ref());
    let Some(((code, editing), difference)) = editable.zip(failure.difference()) else {
        return Ok(None);
    };
    let wrong = tokens(&failure.run.output[difference.actual_offset..]).next().unwrap_or_default();
    let wrong = String::from_utf8_lossy(wrong);
    let text = String::from_utf8_lossy(&code.text);
    let outline = Outline::of(&text, editing.syntax);
    // A trace is slow, and seldom needed.
    let starts = starts_with(&outline, &wrong);
    if starts.is_empty() {
        return Ok(None);
    }
    let Some(trace) = trace::glimpse(submission, &failure.test.input, cancel)? else {
        return Ok(None);
    };
    let Some(at) = trace.first_wrong_step(failure) else { return Ok(None) };
    let statements = outline.statements();
    let Some(printing) = statements.get(&trace.steps[at].line) else { return Ok(None) };
    // With another value or a literal there, the output could be that one.
    let is_variable = |at: &usize| outline.variables.iter().any(|it| it.name == outline.word(*at));
    let mut named = printing.tokens.clone().filter(is_variable).map(|at| outline.word(at));
    let only = named.next().filter(|first| {
        named.all(|it| it == *first)
            && !outline.has(&printing.tokens, &[wrong.trim_start_matches('-')])
    });
    let start = starts
        .into_iter()
        .find(|start| Some(start.0) == only && is_kept(*start, &wrong, &trace.steps[..=at]));
    Ok(start.map(|(name, line)| Finding::note(messages::never_changed(&*wrong, name)).at(line)))
}

/// The variables that begin as a constant that could be `value`, and are set again elsewhere.
fn starts_with<'a>(outline: &Outline<'a>, value: &str) -> Vec<Start<'a>> {
    let is_set = |at: &usize| {
        let is_stepped = ["++", "--"].contains(&outline.before(*at));
        outline.is(*at, TokenKind::Word)
            && (ASSIGNMENTS.contains(&outline.word(at + 1)) || is_stepped)
    };
    let sets = Vec::from_iter((0..outline.tokens.len()).filter(is_set));
    let is_infinite = value.len() >= DIGITS_OF_AN_INFINITY || value.ends_with("inf");
    let start = |at: &usize| {
        let (name, line) = (outline.word(*at), outline.tokens[*at].line);
        let on_line =
            (at + 2..outline.tokens.len()).take_while(|it| outline.tokens[*it].line == line);
        let given = Vec::from_iter(
            on_line.map(|it| outline.word(it)).take_while(|it| ![";", ","].contains(it)),
        );
        let is_constant = given.concat() == value
            || is_infinite
                && !given.iter().any(|word| {
                    sets.iter().filter(|it| outline.word(**it) == *word).count() > 1
                        || ["input", "[", "min", "max"].contains(word)
                });
        let is_set_again =
            sets.iter().any(|it| outline.word(*it) == name && outline.tokens[*it].line != line);
        let is_loop_counter =
            outline.word(outline.tokens.partition_point(|it| it.line < line)) == "for";
        (outline.word(at + 1) == "=" && is_constant && is_set_again && !is_loop_counter)
            .then_some((name, line))
    };
    // A global of C or Java that is declared with no value begins as 0.
    let declared = outline
        .variables
        .iter()
        .filter(|_| value == "0" && !outline.syntax.is_indented)
        .filter_map(|variable| {
            let at = (0..outline.tokens.len()).find(|at| outline.word(*at) == variable.name)?;
            let is_set = sets.iter().any(|it| outline.word(*it) == variable.name);
            (is_set && [";", ","].contains(&outline.word(at + 1)))
                .then_some((variable.name, outline.tokens[at].line))
        });
    sets.iter().filter_map(start).chain(declared).collect()
}

/// Whether the run gave the variable that value, and never another.
fn is_kept((name, line): Start, value: &str, steps: &[Step]) -> bool {
    let mut changes = steps
        .iter()
        .flat_map(|step| step.changed.iter().map(move |it| (step.line, it)))
        .filter(|(_, it)| it.name == name)
        .peekable();
    // A global of C or Java has its value before the first step.
    let has_run = changes.peek().is_some()
        || steps[0]
            .writes
            .iter()
            .any(|it| it.key.split('@').next() == Some(name) && it.gives(value));
    has_run && changes.all(|(at, change)| at == line && change.value == value)
}
