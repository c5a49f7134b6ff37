//! `upsolve hint`

mod messages;
mod prompt;
mod reply;

use std::time::Duration;

use serde_json::{Value, json};

use self::reply::Proposal;
use super::assistant::{self, Way};
use super::language::{language, local, say};
use super::render::{self, BAD, DIM, GOOD, styled};
use super::shared::{Outcome, decimal, examples, fresh_seed};
use super::{interrupt, job, messages as words, terminal};
use crate::assistant::Reply;
use crate::diagnose::diagnose;
use crate::hint::reply::Failing;
use crate::hint::{ChangedLine, Conclusion, Editable, Evidence, Hint, MIN_FRESH};
use crate::judge::{Report, Task, Verdict};
use crate::program::Stage;
use crate::report::{self, Context, Document, Part};
use crate::text::display::{shell_path, visible_lines};
use crate::text::lang::Count;
use crate::{Cancel, Result, Text, hint, pattern};

#[derive(clap::Args)]
#[command(about = say(
    "Find the lines to change, by small edits or by checking anyone's correction",
    "조금씩 고쳐 보거나 남이 고친 코드를 검사해서, 고쳐야 할 줄을 찾아 줍니다",
))]
#[command(after_help = examples(&["upsolve hint 1753.py", "upsolve hint 1753.py --prompt", "upsolve hint 1753.py --reply reply.md --show"]))]
#[command(override_usage = "upsolve hint [OPTIONS] [PROBLEM] <SOURCE>")]
pub struct Arguments {
    #[command(flatten)]
    job: job::Arguments,
    #[command(flatten)]
    assistant: assistant::Arguments,
    #[arg(long, display_order = 0, help = say("Show the change, not only its line", "줄 번호뿐 아니라 어떻게 고치는지도 보여 줍니다"))]
    show: bool,
    #[arg(long, value_name = "S", default_value = "60", hide_default_value = true)]
    #[arg(value_parser = decimal(0.0..=1e7), display_order = 0)]
    #[arg(help = say("How long to try edits, or to cut a correction down (default: 60)", "고쳐 보거나 고친 코드를 간추리는 데 쓸 시간(초) (기본값: 60)"))]
    seconds: f64,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let job = arguments.job.job()?;
    let (opened, cancel) = (job.open()?, interrupt::token());
    let source = &opened.sources[0];
    let way = arguments.assistant.way(&opened.tools)?;
    let editable = way.is_none().then(|| Editable::of(source)).transpose()?;
    let text = source.code().and_then(|code| str::from_utf8(&code.text).ok());
    let text = text.ok_or_else(|| hint::has_no_source(source.path()))?;
    let judge = opened.judge();
    let (report, submission) = judge.judge(source, Task::Suite, &cancel)?;
    let context = opened.context(&job);
    let time = Duration::from_secs_f64(arguments.seconds);
    let failing =
        submission.as_ref().zip(report.counterexample.as_ref()).map(|(submission, it)| Failing {
            submission,
            counterexample: &it.trial,
            text,
            time,
            seed: fresh_seed(),
        });
    let mut json = to_json(&report, &context);
    let sections = match (&failing, way, editable) {
        (Some(failing), Some(way), _) => {
            with_proposal(way, failing, &report, &context, arguments, &mut json, &cancel)?
        }
        (Some(Failing { submission, counterexample, seed, .. }), _, Some(editable)) => {
            let hint = editable.hint(submission, counterexample, time, *seed, &cancel)?;
            add_edits(&mut json, &report, &hint, &context);
            edit_sections(&report, &hint, &context, arguments)
        }
        _ => {
            let is_accepted = report.verdict == Verdict::Accepted;
            let lead =
                if is_accepted { words::nothing_to_mend() } else { words::hint_needs_a_build() };
            vec![
                report::terminal::text(
                    &Document::of(&report, &context),
                    Part::NextStep,
                    language(),
                ),
                paragraph(lead),
            ]
        }
    };
    (opened.tools.progress)(Stage::Done);
    match arguments.job.options.json {
        true => terminal::print_json(&json)?,
        false => terminal::print(
            &Vec::from_iter(sections.into_iter().filter(|it| !it.is_empty())).join("\n"),
        )?,
    }
    Ok(if report.verdict == Verdict::Accepted { Outcome::Fine } else { Outcome::Wrong })
}

/// The sections of the text. A prompt is printed at once, and has none.
fn with_proposal(
    way: Way,
    failing: &Failing,
    report: &Report,
    context: &Context,
    arguments: &Arguments,
    json: &mut Value,
    cancel: &Cancel,
) -> Result<Vec<String>> {
    let tools = failing.submission.judge.tools;
    let question = || {
        let findings = &diagnose(context.source, report, Some(failing.submission), cancel)?;
        let pattern = pattern::find(Some(failing.submission), report, findings, cancel)?;
        (tools.progress)(Stage::Done);
        Ok(prompt::question(
            report,
            &Context { findings, pattern: pattern.as_ref(), ..context.clone() },
        ))
    };
    let check = |reply| Proposal::check(reply, failing, context, cancel);
    let proposal = match way {
        Way::Prompt => {
            terminal::print_raw(question()?.as_bytes())?;
            // Only now, or the question would scroll it away.
            prompt::warn_of_spoiler(context);
            let next =
                paragraph(messages::then_reply()) + &context.command("hint", " --reply reply.md");
            terminal::remark(&format!("\n{}", next.trim_end()));
            return Ok(Vec::new());
        }
        Way::Reply(bytes) => check(Reply::parse(&bytes))?.0,
        Way::Ask(command) => {
            let question = question()?;
            prompt::warn_of_spoiler(context);
            assistant::ask(&command, &question, tools, cancel, check)?
        }
    };
    (json["fix"], json["rejected"]) = proposal.to_json();
    proposal.fix().iter().for_each(|fix| add_evidence(json, &fix.evidence));
    json["notes"] = proposal.notes().into_iter().map(local).collect();
    let again = arguments
        .assistant
        .file()
        .map_or(" --ask".into(), |path| format!(" --reply {}", shell_path(path)));
    let sections = proposal.text(failing, arguments.show, &again, context);
    Ok([verdict(report, context)].into_iter().chain(sections).collect())
}

fn paragraph(text: Text) -> String {
    render::wrap("", &local(text))
}

fn verdict(report: &Report, context: &Context) -> String {
    format!(
        "{}\n{}\n",
        styled(DIM, &local(report::heading(report, context))),
        styled(BAD, &local(report.verdict.title()))
    )
}

/// As it is where nothing has been found.
fn to_json(report: &Report, context: &Context) -> Value {
    json!({
        "verdict": report.verdict.code(),
        "problem": context.problem.name(),
        "source": context.source.path().to_string_lossy(),
        "edits": [], "tried": 0, "tests_passed": 0, "fresh_inputs": 0, "still_too_slow": false,
        "fix": null, "rejected": null, "notes": [],
    })
}

fn add_evidence(json: &mut Value, evidence: &Evidence) {
    json["tests_passed"] = evidence.passed.into();
    json["fresh_inputs"] = evidence.fresh.unwrap_or(0).into();
    json["still_too_slow"] = evidence.is_still_slow.into();
}

fn add_edits(json: &mut Value, report: &Report, hint: &Hint, context: &Context) {
    let edit =
        |it: &ChangedLine| json!({ "line": it.line, "before": it.before, "after": it.after });
    if let Conclusion::Found(changes, evidence) = &hint.conclusion {
        json["edits"] = changes.iter().map(edit).collect();
        add_evidence(json, evidence);
    }
    json["tried"] = hint.tried.into();
    json["notes"] = notes(report, hint, context).into_iter().map(local).collect();
}

/// How much it shows to have passed.
fn strength(evidence: &Evidence) -> Text {
    match evidence.fresh {
        None => words::only_fixed_tests(),
        Some(fresh) if fresh < MIN_FRESH => words::few_fresh_inputs(Count(fresh, "new input")),
        Some(fresh) => words::tests_are_no_proof(Count(fresh, "fresh input")),
    }
}

/// What the outcome does and does not show.
fn notes(report: &Report, hint: &Hint, context: &Context) -> Vec<Text> {
    let tried = Count(hint.tried, "small edit");
    let outcome = match &hint.conclusion {
        Conclusion::Found(_, evidence) => strength(evidence),
        Conclusion::Exhausted => words::no_edit_passes(tried),
        Conclusion::OutOfTime { was_confirming: true } => words::edit_unconfirmed(tried),
        Conclusion::OutOfTime { .. } => words::no_edit_in_time(tried),
        Conclusion::Interrupted => words::no_edit_yet(tried),
        Conclusion::LeftAlone(reason) => reason.clone(),
    };
    [outcome].into_iter().chain(report::doubt_of_input(report, context)).collect()
}

fn edit_sections(
    report: &Report,
    hint: &Hint,
    context: &Context,
    arguments: &Arguments,
) -> Vec<String> {
    let reply = paragraph(report::try_a_reply()) + &context.command("hint", " --prompt");
    let (finding, next) = match &hint.conclusion {
        Conclusion::Found(changes, evidence) if arguments.show => {
            (paragraph(claim(changes, evidence)) + &diff(changes), String::new())
        }
        Conclusion::Found(changes, evidence) => {
            let line = |it: &ChangedLine| numbered(it.line, " ", &it.before) + "\n";
            let lines: String = changes.iter().map(line).collect();
            let next = paragraph(words::think_first()) + &context.command("hint", " --show");
            (paragraph(claim(changes, evidence)) + &lines, next)
        }
        Conclusion::OutOfTime { .. } => {
            let longer = format!(" --seconds {}", 5.0 * arguments.seconds.max(12.0));
            let longer = paragraph(words::try_longer()) + &context.command("hint", &longer);
            (String::new(), longer + &reply)
        }
        _ => {
            (String::new(), reply + &paragraph(report::try_trace()) + &context.command("trace", ""))
        }
    };
    let notes = notes(report, hint, context).into_iter().map(paragraph).collect();
    vec![verdict(report, context), finding, notes, next]
}

fn claim(changes: &[ChangedLine], evidence: &Evidence) -> Text {
    let lines = Vec::from_iter(changes.iter().map(|change| change.line.to_string())).join(", ");
    let place = match changes {
        [_] => words::one_line(lines),
        _ => words::several_lines(lines),
    };
    let tests = Count(evidence.passed, "test");
    match evidence.is_still_slow {
        true => words::edit_mends_answers(place, tests),
        false => words::edit_passes(place, tests),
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
