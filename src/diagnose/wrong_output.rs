//! Causes that show in the wrong outputs alone, on any problem.

use std::collections::HashSet;
use std::sync::Arc;

use super::output_shape::{OutputShape, SHAPES, Vocabulary};
use super::{context::Context, finding::Finding, messages};
use crate::judge::{Trial, Verdict};
use crate::program::{Language, lock};
use crate::text::compare::tokens;
use crate::text::lang::Count;
use crate::{Cancel, Result, Text};

pub fn analyse(context: &Context, _: &Cancel) -> Result<Vec<Finding>> {
    let is_python = context.is_in(Language::Python);
    let address = context.unexplained().and_then(|(_, trial)| printed_address(trial));
    if let Some(address) = address {
        return Ok(vec![Finding::cause(
            "prints-a-list",
            messages::prints_an_object(address),
            list_hint(is_python),
        )]);
    }
    let failure = context.plain_failure().filter(|(_, trial)| !trial.verdict.is_over_a_limit());
    let Some((submission, _)) = failure else { return Ok(Vec::new()) };
    let history = lock(&submission.history);
    let mut failures = history.trials();
    failures.retain(|trial| trial.has_failed());
    failures.dedup_by(|a, b| a.size() == b.size());
    Ok(Vec::from_iter(common_to(&failures, history.has_passed_any, is_python)))
}

/// What all the failures have in common, if it is something that we know.
fn common_to(failures: &[Arc<Trial>], has_passed_any: bool, is_python: bool) -> Option<Finding> {
    let all = |holds: &dyn Fn(&Trial) -> bool| are_all_wrong(failures, holds);

    let seen = match failures.len() {
        0 => return None,
        1 => messages::on_one_failure(),
        count => messages::on_all_failures(Count(count, "failing input")),
    };
    if all(&|trial| tokens(&trial.run.output).next().is_none()) {
        let hint = if has_passed_any {
            messages::sometimes_no_output_hint()
        } else {
            messages::no_output_hint()
        };
        return Some(Finding::cause("no-output", messages::no_output(seen), hint));
    }
    if all(&prints_a_list) {
        return Some(Finding::cause(
            "prints-a-list",
            messages::prints_a_list(seen),
            list_hint(is_python),
        ));
    }
    if all(&runs_answers_together) {
        return Some(Finding::cause(
            "missing-separator",
            messages::missing_separator(seen),
            messages::separator_hint(),
        ));
    }
    if all(&Trial::stops_short) {
        return Some(Finding::cause(
            "too-few-lines",
            messages::too_few_lines(seen),
            messages::too_few_lines_hint(),
        ));
    }
    if all(&adds_decimals) {
        return Some(Finding::cause(
            "decimal-point",
            messages::decimal_point(seen),
            if is_python {
                messages::python_decimal_point_hint()
            } else {
                messages::decimal_point_hint()
            },
        ));
    }
    spoilt_answer(failures, has_passed_any, &seen)
}

fn list_hint(is_python: bool) -> Text {
    if is_python { messages::python_list_hint() } else { messages::list_hint() }
}

fn are_all_wrong(failures: &[Arc<Trial>], holds: &dyn Fn(&Trial) -> bool) -> bool {
    failures.iter().all(|trial| trial.verdict == Verdict::WrongAnswer && holds(trial))
}

/// Whether the right answer is there, but in another letter case or among other text.
fn spoilt_answer(failures: &[Arc<Trial>], has_passed_any: bool, seen: &Text) -> Option<Finding> {
    let all = |holds: &dyn Fn(&Trial) -> bool| are_all_wrong(failures, holds);
    let vocabulary = Vocabulary::of(failures.iter().map(|trial| &trial.test.expected[..]));
    let answers: HashSet<_> = failures.iter().map(|trial| &trial.test.expected).collect();
    let is_marked = all(&|Trial { test, run, .. }| {
        b":=?>".iter().any(|mark| run.output.contains(mark) && !test.expected.contains(mark))
    });
    let is_foreign = all(&|trial| tokens(&trial.run.output).any(|token| !vocabulary.has(token)));
    // Where answers are lists of any length, one item more is an ordinary wrong answer.
    let lengths: HashSet<_> = answers.iter().map(|answer| tokens(answer).count()).collect();
    // A wrong answer can hold the right one by chance, as `NOT PRIME` holds `PRIME`. So the extra
    // text must look like a prompt or a label, or else spoil every test in the same way.
    let is_trusted = |shape: &OutputShape| match shape {
        OutputShape::Exact => false,
        OutputShape::OtherCase => has_fixed_words(failures),
        OutputShape::Tail(1..) | OutputShape::Head(1..) if failures.len() < 5 => false,
        _ if is_marked => true,
        _ if has_passed_any => false,
        _ => {
            (answers.len() >= 3 && (is_foreign || lengths.len() == 1))
                || (is_foreign
                    && (*shape == OutputShape::AmongLines || vocabulary.is_only_numbers()))
        }
    };
    let fits = |shape: &OutputShape| {
        all(&|trial| shape.fits(&trial.test.expected, &trial.run.output, &vocabulary))
    };
    if let Some(shape) = SHAPES.into_iter().filter(is_trusted).find(fits) {
        return of_shape(shape, seen);
    }
    // A prompt is a fault even if the answer after it is sometimes wrong too.
    let after_prompt = |trial: &&Arc<Trial>| {
        OutputShape::Tail(0).fits(&trial.test.expected, &trial.run.output, &vocabulary)
    };
    let (count, total) = (failures.iter().filter(after_prompt).count(), failures.len());
    if is_marked && !has_passed_any && count >= 3 {
        return of_shape(OutputShape::Tail(0), &messages::on_some_failures(count, total));
    }
    // So are lines of other text, if what is left without them has the form of an answer.
    let plain = |trial: &Trial| {
        let lines = trial.run.output.split(|byte| *byte == b'\n');
        let kept = lines.filter(|line| tokens(line).all(|token| vocabulary.has(token)));
        Vec::from_iter(kept.flat_map(tokens).map(<[u8]>::to_vec))
    };
    let has_debug_lines =
        |trial: &Trial| plain(trial).len() == tokens(&trial.test.expected).count();
    let is_debug = is_foreign && !has_passed_any && total >= 3 && all(&has_debug_lines);
    let is_else_right = |trial: &&Arc<Trial>| tokens(&trial.test.expected).eq(&plain(trial));
    let seen = match failures.iter().filter(is_else_right).count() {
        0 => messages::another_fault_remains(total),
        count if count == total => seen.clone(),
        count => messages::on_some_failures(count, total),
    };
    of_shape(OutputShape::AmongLines, &seen).filter(|_| is_debug)
}

/// Whether the words in the wrong case are the statement's own, as `YES` is. In a problem about
/// letter case they come from the input, and to get them wrong is an ordinary wrong answer.
fn has_fixed_words(failures: &[Arc<Trial>]) -> bool {
    let (mut words, mut reads_letters) = (HashSet::new(), false);
    for Trial { test, run, .. } in failures.iter().map(Arc::as_ref).take(200) {
        let input =
            String::from_utf8_lossy(&test.input[..test.input.len().min(1 << 16)]).to_lowercase();
        reads_letters |= input.contains(char::is_alphabetic);
        let pairs = tokens(&test.expected).zip(tokens(&run.output)).take(100);
        for (word, _) in pairs.filter(|(wanted, given)| wanted != given) {
            if words.insert(word) && input.contains(&String::from_utf8_lossy(word).to_lowercase()) {
                return false;
            }
        }
    }
    words.len() <= 12 && (!reads_letters || 3 * words.len() <= failures.len())
}

/// Whether every line is in brackets, or the right values are there among brackets and commas.
fn prints_a_list(Trial { test, run, .. }: &Trial) -> bool {
    let is_bracket = |byte: &u8| b"[](){}".contains(byte);
    let bare: Vec<_> = run
        .output
        .iter()
        .map(|byte| if is_bracket(byte) || b",'\"".contains(byte) { b' ' } else { *byte })
        .collect();
    let is_list = |line: &[u8]| matches!(line.trim_ascii(), [b'[', .., b']']);
    let has_brackets = |text: &[u8]| text.iter().any(is_bracket);
    has_brackets(&run.output)
        && !has_brackets(&test.expected)
        && !has_brackets(&test.input)
        && (tokens(&bare).eq(tokens(&test.expected))
            || run.output.trim_ascii().split(|byte| *byte == b'\n').all(is_list))
}

/// What is printed for an array or an iterator itself, as in `[I@1b6d3586`, if that is all the output.
fn printed_address(trial: &Trial) -> Option<&str> {
    let output = str::from_utf8(trial.run.output.trim_ascii()).ok()?;
    let is_address = |line: &str| {
        let is_array = line.starts_with('[')
            && line.split_once('@').is_some_and(|(_, hash)| u32::from_str_radix(hash, 16).is_ok());
        is_array || (line.starts_with('<') && line.contains(" at 0x"))
    };
    output
        .lines()
        .next()
        .filter(|_| trial.verdict == Verdict::WrongAnswer && output.lines().all(is_address))
}

fn runs_answers_together(Trial { test, run, .. }: &Trial) -> bool {
    tokens(&run.output).count() < tokens(&test.expected).count()
        && tokens(&run.output).flatten().eq(tokens(&test.expected).flatten())
}

fn adds_decimals(Trial { test, run, .. }: &Trial) -> bool {
    let whole = tokens(&run.output).map(|token| token.strip_suffix(b".0").unwrap_or(token));
    whole.eq(tokens(&test.expected))
}

/// The fault that a shape stands for. `seen` says on what evidence.
pub fn of_shape(shape: OutputShape, seen: &Text) -> Option<Finding> {
    match shape {
        OutputShape::Exact => None,
        OutputShape::OtherCase => Some(Finding::cause(
            "wrong-case",
            messages::wrong_case(seen),
            messages::wrong_case_hint(),
        )),
        _ => Some(Finding::cause(
            "extra-output",
            messages::extra_output(seen),
            messages::extra_output_hint(),
        )),
    }
}
