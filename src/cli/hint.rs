//! `upsolve hint`

use std::time::Duration;

use serde_json::{Value, json};

use super::language::{local, say};
use super::render::{self, BAD, GOOD, styled};
use super::report::{self, Context};
use super::shared::{Outcome, decimal, examples, fresh_seed};
use super::{interrupt, job, messages, terminal};
use crate::hint::{ChangedLine, Conclusion, Editable, Evidence, Hint, MIN_FRESH};
use crate::judge::{Report, Task, Verdict};
use crate::program::Stage;
use crate::text::display::visible_lines;
use crate::text::lang::Count;
use crate::{Result, Text};

#[derive(clap::Args)]
#[command(about = say(
    "Look for a line whose small change makes every test pass",
    "조금만 고치면 모든 테스트를 통과하는 줄을 찾아 줍니다",
))]
#[command(after_help = examples(&["upsolve hint 1753.py", "upsolve hint 9517 my.py --show"]))]
#[command(override_usage = "upsolve hint [OPTIONS] [PROBLEM] <SOURCE>")]
pub struct Arguments {
    #[command(flatten)]
    job: job::Arguments,
    #[arg(long, display_order = 0, help = say("Show the change, not only its line", "줄 번호뿐 아니라 어떻게 고치는지도 보여 줍니다"))]
    show: bool,
    #[arg(long, value_name = "S", default_value = "60", hide_default_value = true)]
    #[arg(value_parser = decimal(0.0..=1e7), display_order = 0)]
    #[arg(help = say("How long to try edits (default: 60)", "고쳐 보는 데 쓸 시간(초) (기본값: 60)"))]
    seconds: f64,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let job = arguments.job.job()?;
    let (opened, cancel) = (job.open()?, interrupt::token());
    let source = &opened.sources[0];
    let (editable, judge) = (Editable::of(source)?, opened.judge());
    let (report, submission) = judge.judge(source, Task::Suite, &cancel)?;
    let failure = submission.as_ref().zip(report.counterexample.as_ref().map(|it| &*it.trial));
    let time = Duration::from_secs_f64(arguments.seconds);
    let hint = failure
        .map(|(it, trial)| editable.hint(it, trial, time, fresh_seed(), &cancel))
        .transpose()?;
    (opened.tools.progress)(Stage::Done);

    let context = Context::new(&job, &opened, source);
    match &hint {
        _ if arguments.job.options.json => {
            terminal::print_json(&to_json(&report, hint.as_ref(), &context))?
        }
        Some(hint) => terminal::print(&text(&report, hint, &context, arguments))?,
        None => {
            let lead = match report.verdict {
                Verdict::Accepted => messages::nothing_to_mend(),
                _ => messages::hint_needs_a_build(),
            };
            terminal::print(
                &(report::text(&report, &context) + "\n" + &render::wrap("", &local(lead))),
            )?
        }
    }
    Ok(if report.verdict == Verdict::Accepted { Outcome::Fine } else { Outcome::Wrong })
}

fn to_json(report: &Report, hint: Option<&Hint>, context: &Context) -> Value {
    let (changes, evidence) = match hint.map(|hint| &hint.conclusion) {
        Some(Conclusion::Found(changes, evidence)) => (&changes[..], Some(evidence)),
        _ => (&[][..], None),
    };
    let edit =
        |it: &ChangedLine| json!({ "line": it.line, "before": it.before, "after": it.after });
    let notes = hint.into_iter().flat_map(|hint| notes(report, hint, context));
    json!({
        "verdict": report.verdict.code(),
        "problem": context.opened.problem.name(),
        "source": context.source.path().to_string_lossy(),
        "edits": Vec::from_iter(changes.iter().map(edit)),
        "tried": hint.map_or(0, |hint| hint.tried),
        "tests_passed": evidence.map_or(0, |evidence| evidence.passed),
        "fresh_inputs": evidence.and_then(|evidence| evidence.fresh).unwrap_or(0),
        "still_too_slow": evidence.is_some_and(|evidence| evidence.is_still_slow),
        "notes": Vec::from_iter(notes.map(local)),
    })
}

/// What the outcome does and does not show.
fn notes(report: &Report, hint: &Hint, context: &Context) -> Vec<Text> {
    let tried = Count(hint.tried, "small edit");
    let outcome = match &hint.conclusion {
        Conclusion::Found(_, Evidence { fresh: None, .. }) => messages::only_fixed_tests(),
        Conclusion::Found(_, Evidence { fresh: Some(fresh), .. }) if *fresh < MIN_FRESH => {
            messages::few_fresh_inputs(Count(*fresh, "new input"))
        }
        Conclusion::Found(_, Evidence { fresh: Some(fresh), .. }) => {
            messages::tests_are_no_proof(Count(*fresh, "fresh input"))
        }
        Conclusion::Exhausted => messages::no_edit_passes(tried),
        Conclusion::OutOfTime { was_confirming: true } => messages::edit_unconfirmed(tried),
        Conclusion::OutOfTime { .. } => messages::no_edit_in_time(tried),
        Conclusion::Interrupted => messages::no_edit_yet(tried),
        Conclusion::LeftAlone(reason) => reason.clone(),
    };
    [outcome].into_iter().chain(report::doubt_of_input(report, context.opened)).collect()
}

fn text(report: &Report, hint: &Hint, context: &Context, arguments: &Arguments) -> String {
    let paragraph = |text: Text| render::wrap("", &local(text));
    let (finding, next) = match &hint.conclusion {
        Conclusion::Found(changes, evidence) if arguments.show => {
            (paragraph(claim(changes, evidence)) + &diff(changes), String::new())
        }
        Conclusion::Found(changes, evidence) => {
            let line = |it: &ChangedLine| numbered(it.line, " ", &it.before) + "\n";
            let lines: String = changes.iter().map(line).collect();
            let next = paragraph(messages::think_first()) + &context.command("hint", " --show");
            (paragraph(claim(changes, evidence)) + &lines, next)
        }
        Conclusion::OutOfTime { was_confirming: true } => {
            let longer = format!(" --seconds {}", 5.0 * arguments.seconds);
            (String::new(), paragraph(messages::try_longer()) + &context.command("hint", &longer))
        }
        _ => (String::new(), paragraph(report::try_trace()) + &context.command("trace", "")),
    };
    let verdict = report::heading(report, context) + &report::coloured(report.verdict) + "\n";
    let notes = notes(report, hint, context).into_iter().map(paragraph).collect();
    let sections = [verdict, finding, notes, next];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
}

fn claim(changes: &[ChangedLine], evidence: &Evidence) -> Text {
    let lines = Vec::from_iter(changes.iter().map(|change| change.line.to_string())).join(", ");
    let place = match changes {
        [_] => messages::one_line(lines),
        _ => messages::several_lines(lines),
    };
    let tests = Count(evidence.passed, "test");
    match evidence.is_still_slow {
        true => messages::edit_mends_answers(place, tests),
        false => messages::edit_passes(place, tests),
    }
}

fn numbered(line: usize, mark: &str, code: &str) -> String {
    let code = visible_lines(code.trim_end().replace('\t', "    ").as_bytes());
    format!("{mark} {line:>3} | {}", code.trim_end()).trim_end().into()
}

fn diff(changes: &[ChangedLine]) -> String {
    let mut text = String::new();
    for run in changes.chunk_by(|a, b| a.line + 1 == b.line) {
        text.extend(run.iter().map(|it| styled(BAD, &numbered(it.line, "-", &it.before)) + "\n"));
        text.extend(run.iter().map(|it| styled(GOOD, &numbered(it.line, "+", &it.after)) + "\n"));
    }
    text
}
