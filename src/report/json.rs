//! The report as JSON. Its keys are a promise: add to them, but never change one.

use serde_json::{Value, json};

use super::context::Context;
use super::doubts::{doubt_of_answer, doubt_of_input, doubt_of_problem};
use super::summary::points;
use crate::diagnose::Finding;
use crate::format::Bound;
use crate::inputs::{Maker, Origin};
use crate::judge::{CaseResult, Counterexample, GroupResult, Report, Trial, Verdict};
use crate::pattern::{Nearest, Pattern, Tally};
use crate::text::lang::Lang;

/// No text of a counterexample is given longer than this.
const MAX_TEXT_BYTES: usize = 1 << 20;
/// A run that hit a limit is a counterexample only if its input is no longer than this, and no
/// more than this of its output is given.
const MAX_OVER_LIMIT_BYTES: usize = 64 << 10;

pub fn json(report: &Report, context: &Context, lang: Lang) -> Value {
    let (notes, causes): (Vec<_>, Vec<_>) =
        context.findings.iter().partition(|finding| finding.is_note());
    let guessed = report
        .first_failure
        .as_ref()
        .filter(|it| it.test.provenance.maker == Maker::Guess)
        .and(doubt_of_input(report, context));
    let doubts = [doubt_of_problem(report, context), guessed, doubt_of_answer(report, context)];
    let mut fields = vec![("verdict", report.verdict.code().into())];
    if let Some(score) = report.score {
        fields.extend([("score", number(score.earned)), ("max_score", number(score.max))]);
    }
    fields.extend(report.searched.into_iter().flat_map(|searched| {
        [
            ("seed", searched.seed.to_string().into()),
            ("runs", searched.runs.into()),
            ("search_ms", (searched.time.as_millis() as u64).into()),
        ]
    }));
    fields.extend([
        ("problem", context.problem.name().into()),
        ("title", context.problem.title().into()),
        ("source", context.source.path().to_string_lossy().into()),
        ("toolchain", report.toolchain.clone().into()),
        ("time_limit_ms", report.limits.map(|limits| limits.time.as_millis() as u64).into()),
        ("memory_limit_mb", report.limits.map(|limits| limits.memory_mb).into()),
        ("compiler_message", report.compiler_message.as_ref().map(|it| it.get(lang)).into()),
        ("last_counterexample_mended", report.is_mended.into()),
        ("largest_input_bytes", report.largest_input_bytes.into()),
        ("distinct_inputs", report.distinct_inputs.into()),
        ("answers_checked", report.answers_checked.into()),
        ("doubtful", report.doubtful.iter().map(|trial| doubtful(trial, lang)).collect()),
        ("tested_up_to", report.bounds.iter().map(bound).collect()),
        ("groups", report.groups.iter().map(group).collect()),
        ("cases", report.cases.iter().map(case).collect()),
        ("first_failure", report.first_failure.as_deref().map(first_failure).into()),
        (
            "counterexample",
            report.counterexample.as_ref().and_then(|it| counterexample(it, lang)).into(),
        ),
        ("diagnosis", causes.into_iter().map(|it| cause(it, lang)).collect()),
        ("pattern", context.pattern.and_then(|it| pattern(it, lang)).into()),
        (
            "notes",
            doubts
                .iter()
                .flatten()
                .chain(notes.iter().map(|note| &note.message))
                .map(|it| it.get(lang))
                .collect(),
        ),
    ]);
    fields.into_iter().collect()
}

/// A whole score is written without a point.
fn number(value: f64) -> Value {
    let value = points(value);
    if value.fract() == 0.0 && value.abs() < 9e15 { (value as i64).into() } else { value.into() }
}

fn cause(finding: &Finding, lang: Lang) -> Value {
    let (message, hint) = (finding.message.get(lang), finding.hint.as_ref().map(|it| it.get(lang)));
    json!({ "id": finding.cause, "message": message, "hint": hint, "line": finding.line, "growth": finding.growth })
}

fn bound(Bound { name, tested, max, .. }: &Bound) -> Value {
    json!({ "name": name, "tested": tested.to_string(), "bound": max.to_string() })
}

fn case(case: &CaseResult) -> Value {
    json!({
        "name": case.name,
        "verdict": case.verdict.code(),
        "cpu_ms": case.cpu.as_millis() as u64,
        "wall_ms": case.wall.as_millis() as u64,
        "memory_kib": case.memory_kib,
        "scored": case.is_scored,
        "checked": case.is_decided,
        "warm": case.is_warm,
    })
}

fn group(group: &GroupResult) -> Value {
    json!({
        "name": group.name,
        "verdict": group.verdict().map(Verdict::code),
        "score": group.score.map(|score| number(score.earned)),
        "max_score": group.score.map(|score| number(score.max)),
        "skipped": group.skipped,
    })
}

fn first_failure(trial: &Trial) -> Value {
    let (file, command) = match &trial.test.provenance.origin {
        Origin::MadeUp => (None, None),
        Origin::File(path) => (Some(path.to_string_lossy()), None),
        Origin::Generated { command, .. } => (None, Some(command)),
    };
    json!({
        "name": trial.test.name,
        "input_bytes": trial.test.input.len(),
        "file": file,
        "command": command,
        "from_limits": matches!(trial.test.provenance.maker, Maker::Limits | Maker::Exploration),
        "from_guess": trial.test.provenance.maker == Maker::Guess,
    })
}

fn doubtful(trial: &Trial, lang: Lang) -> Value {
    let text = |bytes: &[u8]| {
        String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_TEXT_BYTES)]).into_owned()
    };
    json!({
        "input": text(&trial.test.input),
        "expected": text(&trial.test.expected),
        "actual": text(&trial.run.output),
        "reason": trial.doubt().map(|it| it.get(lang)),
        "verdict": trial.verdict.code(),
    })
}

fn counterexample(
    Counterexample { trial, shrinking, explanation, .. }: &Counterexample,
    lang: Lang,
) -> Option<Value> {
    let is_over_a_limit = trial.verdict.is_over_a_limit();
    let max_output = if is_over_a_limit { MAX_OVER_LIMIT_BYTES } else { MAX_TEXT_BYTES };
    let texts = [
        ("input", &trial.test.input, MAX_TEXT_BYTES),
        ("expected", &trial.test.expected, MAX_TEXT_BYTES),
        ("actual", &trial.run.output, max_output),
    ];
    let truncated = Vec::from_iter(
        texts.iter().filter(|(_, bytes, max)| bytes.len() > *max).map(|text| text.0),
    );
    let [input, expected, actual] =
        texts.map(|(_, bytes, max)| String::from_utf8_lossy(&bytes[..bytes.len().min(max)]));
    (!is_over_a_limit || trial.test.input.len() <= MAX_OVER_LIMIT_BYTES).then(|| {
        json!({
            "input": input,
            "answer_is_known": trial.test.has_answer(),
            "expected": expected,
            "actual": actual,
            "ending": trial.run.end.describe().get(lang),
            "stderr": trial.stderr,
            "checker_message": (!trial.check.message.is_empty()).then_some(&trial.check.message),
            "shrink_runs": shrinking.runs(),
            "explanation": explanation.as_ref().map(|explanation| &explanation.json),
            "truncated": truncated,
        })
    })
}

fn pattern(Pattern { conditions, output, nearest, .. }: &Pattern, lang: Lang) -> Option<Value> {
    if conditions.is_empty() && output.is_none() && nearest.is_none() {
        return None;
    }
    let tally = |Tally { failed, total }| json!({ "failed": failed, "total": total });
    let conditions = conditions.iter().map(|it| {
        json!({ "message": it.message.get(lang), "values": it.values, "inside": tally(it.inside), "outside": tally(it.outside) })
    });
    let nearest = nearest.as_ref().map(|Nearest { trial, change, .. }| {
        let [input, output] =
            [&trial.test.input, &trial.run.output].map(|it| String::from_utf8_lossy(it));
        json!({ "input": input, "output": output, "change": change.get(lang) })
    });
    Some(json!({
        "conditions": Vec::from_iter(conditions),
        "output": output.as_ref().map(|it| it.0),
        "output_message": output.as_ref().map(|it| it.1.get(lang)),
        "nearest_passing": nearest,
    }))
}
