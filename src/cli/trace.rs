//! `upsolve trace`

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::input::given_test;
use super::language::{local, say};
use super::render::{self, BOLD, styled};
use super::report::one_line;
use super::shared::{Outcome, examples};
use super::steps::Table;
use super::{interrupt, job, messages, terminal};
use crate::Result;
use crate::judge::{Task, Trial, Verdict};
use crate::program::Stage;
use crate::text::document::abridge;
use crate::trace::{Ending, FEW_STEPS, MANY_STEPS, Step, Trace, fold, follow, tracer};

#[derive(clap::Args)]
#[command(about = say(
    "Show your program's own run on its counterexample, line by line",
    "반례에서 내 프로그램이 어떻게 실행되는지 한 줄씩 보여 줍니다",
))]
#[command(after_help = examples(&["upsolve trace 1753.py", "upsolve trace 9517 my.py --input wrong.txt"]))]
#[command(override_usage = "upsolve trace [OPTIONS] [PROBLEM] <SOURCE>")]
pub struct Arguments {
    #[command(flatten)]
    job: job::Arguments,
    #[arg(long, value_name = "FILE", display_order = 0)]
    #[arg(help = say("Follow this input. With -, type or paste it", "이 입력으로 실행합니다. -를 적으면 직접 쓰거나 붙여 넣을 수 있습니다"))]
    input: Option<PathBuf>,
    #[arg(long, display_order = 0, help = say("Show every round of long loops", "긴 반복문도 줄이지 않고 모두 보여 줍니다"))]
    all: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let job = arguments.job.job()?;
    let given = given_test(arguments.input.as_deref())?;
    let task = given.as_ref().map_or(Task::Suite, |(path, input)| Task::Input(path, input));
    let (mut opened, cancel) = (job.open()?, interrupt::token());
    opened.options.is_tracing = true;
    let (source, judge) = (&opened.sources[0], opened.judge());
    tracer(source)?;
    let (report, submission) = judge.judge(source, task, &cancel)?;
    let built = submission.as_ref().and_then(|it| Some((it, it.build(&cancel)?)));
    let (submission, build) =
        built.ok_or_else(|| messages::cannot_trace_uncompiled(opened.typed(source)))?;
    let failure = report.counterexample.as_ref().map(|found| &found.trial);
    let input = failure.map(|trial| &trial.test.input).or(given.as_ref().map(|(_, input)| input));
    let input = input.ok_or_else(messages::nothing_to_trace)?;
    let max_steps = if report.verdict.is_over_a_limit() { FEW_STEPS } else { MANY_STEPS };
    let mut trace = follow(submission, build, input, max_steps)?;
    if trace.ending == Ending::Crashed
        && matches!(report.verdict, Verdict::Accepted | Verdict::WrongAnswer)
    {
        trace.ending = Ending::Diverged;
    }
    (opened.tools.progress)(Stage::Done);

    let marked = match trace.ending {
        Ending::Crashed => Some(trace.steps.len() - 1),
        _ => failure.and_then(|trial| trace.first_wrong_step(trial)),
    };
    let mut shown = if arguments.all { vec![true; trace.steps.len()] } else { fold(&trace.steps) };
    marked.into_iter().for_each(|step| shown[step] = true);
    let origin = marked.map_or(Vec::new(), |step| trace.origin(step, source));
    let outputs = failure.map(|trial| &**trial).filter(|trial| !trial.verdict.is_over_a_limit());
    if arguments.job.options.json {
        return terminal::print_json(&to_json(&trace, &shown, &origin, input, outputs))
            .map(|()| Outcome::Fine);
    }
    let (table, mut text) =
        (Table { trace: &trace, marked, source }, heading(&opened.named(input), outputs));
    let title = |title| format!("\n{}\n", styled(BOLD, &local(title)));
    // A short run is its own summary.
    if origin.len() > 1 && trace.steps.len() > origin.len() {
        let lead = if trace.ending == Ending::Crashed {
            messages::origin_of_crash()
        } else {
            messages::origin_heading()
        };
        text += &(title(lead)
            + &table.of(origin.iter().copied().map(Some))
            + &title(messages::whole_run()));
    }
    let indices = Vec::from_iter(0..shown.len());
    text += &table.of(abridge(&indices, |at| shown[at]).into_iter().map(|it| it.copied()));
    terminal::print(&(text + &footer(&trace, &shown)))?;
    Ok(Outcome::Fine)
}

fn omitted(shown: &[bool]) -> usize {
    shown.iter().filter(|is_shown| !**is_shown).count()
}

fn to_json(
    trace: &Trace,
    shown: &[bool],
    origin: &[usize],
    input: &[u8],
    outputs: Option<&Trial>,
) -> Value {
    let step = |at: usize| {
        let Step { line, depth, changed, printed, returned, .. } = &trace.steps[at];
        let changed: Map<_, _> =
            changed.iter().map(|it| (it.name.clone(), json!(it.value))).collect();
        json!({ "line": line, "depth": depth, "changed": changed, "printed": printed, "returned": returned })
    };
    let text = String::from_utf8_lossy;
    json!({
        "input": text(input),
        "expected": outputs.filter(|it| it.test.has_answer()).map(|it| text(&it.test.expected)),
        "actual": outputs.map(|it| text(&it.run.output)),
        "origin": Vec::from_iter(origin.iter().copied().map(step)),
        "steps": Vec::from_iter((0..shown.len()).filter(|at| shown[*at]).map(step)),
        "omitted": omitted(shown),
        "stopped": matches!(trace.ending, Ending::Stopped | Ending::Diverged),
    })
}

/// Each on one line, to leave the screen to the steps.
fn heading(input: &[u8], outputs: Option<&Trial>) -> String {
    let line = |bytes: &[u8]| one_line(bytes, render::line_width() - 14);
    let wrong =
        outputs.filter(|it| it.verdict == Verdict::WrongAnswer).into_iter().flat_map(|it| {
            [
                messages::traced_expected(line(&it.test.expected)),
                messages::traced_actual(line(&it.run.output)),
            ]
        });
    [messages::traced_input(line(input))]
        .into_iter()
        .chain(wrong)
        .map(|it| local(it) + "\n")
        .collect()
}

fn footer(trace: &Trace, shown: &[bool]) -> String {
    let folded = Some(omitted(shown)).filter(|count| *count > 0).map(messages::steps_folded);
    let stopped =
        (trace.ending == Ending::Stopped).then(|| messages::trace_stopped(trace.steps.len()));
    let diverged = (trace.ending == Ending::Diverged).then(messages::trace_diverged);
    folded
        .into_iter()
        .chain(stopped)
        .chain(diverged)
        .map(|text| render::wrap("", &local(text)))
        .collect()
}
