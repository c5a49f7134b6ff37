//! `upsolve trace`

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::input::given_test;
use super::language::{language, local, say};
use super::render::{self, BOLD, styled};
use super::shared::{Outcome, examples};
use super::{interrupt, job, messages, page, terminal};
use crate::diagnose::diagnose;
use crate::judge::{Task, Trial, Verdict};
use crate::program::Stage;
use crate::report::Context;
use crate::report::terminal::Steps;
use crate::text::document::abridge;
use crate::text::lines::one_line;
use crate::trace::{self, Ending, Step, Trace, fold, tracer};
use crate::{Result, pattern};

#[derive(clap::Args)]
#[command(about = say(
    "Show your program's own run on its counterexample, line by line",
    "반례에서 내 프로그램이 어떻게 실행되는지 한 줄씩 보여 줍니다",
))]
#[command(after_help = examples(&["upsolve trace 1753.py", "upsolve trace 1753.py --html run.html", "upsolve trace 9517 my.py --input wrong.txt"]))]
#[command(override_usage = "upsolve trace [OPTIONS] [PROBLEM] <SOURCE>")]
pub struct Arguments {
    #[command(flatten)]
    job: job::Arguments,
    #[arg(long, value_name = "FILE", display_order = 0)]
    #[arg(help = say("Follow this input. With -, type or paste it", "이 입력으로 실행합니다. -를 적으면 직접 쓰거나 붙여 넣을 수 있습니다"))]
    input: Option<PathBuf>,
    #[arg(long, display_order = 0, help = say("Show every round of long loops", "긴 반복문도 줄이지 않고 모두 보여 줍니다"))]
    all: bool,
    #[command(flatten)]
    page: page::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let job = arguments.job.job()?;
    arguments.page.check(job.files().chain(&arguments.input))?;
    let given = given_test(arguments.input.as_deref())?;
    let task = given.as_ref().map_or(Task::Suite, |(path, input)| Task::Input(path, input));
    let (mut opened, cancel) = (job.open()?, interrupt::token());
    opened.options.is_tracing = true;
    let (source, judge) = (&opened.sources[0], opened.judge());
    tracer(source)?;
    let (report, submission) = judge.judge(source, task, &cancel)?;
    let built = submission.as_ref().and_then(|it| Some((it, it.build(&cancel)?)));
    let (submission, build) = built.ok_or_else(|| {
        messages::cannot_trace_uncompiled(opened.problem.typed_with(source.path()))
    })?;
    let failure = report.counterexample.as_ref().map(|found| &found.trial);
    let input = failure.map(|trial| &trial.test.input).or(given.as_ref().map(|(_, input)| input));
    let input = input.ok_or_else(messages::nothing_to_trace)?;
    let trace = trace::of_judged(submission, build, input, report.verdict)?;
    let context = opened.context(&job);
    if arguments.page.html.is_some() {
        let findings = &diagnose(source, &report, Some(submission), &cancel)?;
        let pattern = pattern::find(Some(submission), &report, findings, &cancel)?;
        (opened.tools.progress)(Stage::Done);
        let context = &Context { findings, pattern: pattern.as_ref(), ..context.clone() };
        let content = page::Content {
            report: &report,
            context,
            submission: Some(submission),
            input: Some(input),
            trace: Ok(&trace),
        };
        arguments.page.write(content, &cancel)?;
    }
    (opened.tools.progress)(Stage::Done);

    let mark = trace.mark(failure.map(|trial| &**trial), source);
    let marked = mark.map(|mark| mark.step);
    let mut shown = if arguments.all { vec![true; trace.steps.len()] } else { fold(&trace.steps) };
    marked.into_iter().for_each(|step| shown[step] = true);
    let origin = marked.map_or(Vec::new(), |step| trace.origin(step, source));
    let outputs = failure.map(|trial| &**trial).filter(|trial| !trial.verdict.is_over_a_limit());
    if arguments.job.options.json {
        return terminal::print_json(&to_json(&trace, &shown, &origin, input, outputs))
            .map(|()| Outcome::Fine);
    }
    if arguments.page.html.is_some() {
        return Ok(Outcome::Fine);
    }
    let table = Steps { trace: &trace, mark, source, lang: language() };
    let mut text = heading(&context.named(input), outputs);
    let title = |title| format!("\n{}\n", styled(BOLD, &local(title)));
    // A short run is its own summary.
    if let Some(mark) = mark.filter(|_| origin.len() > 1 && trace.steps.len() > origin.len()) {
        text += &title(mark.kind.origin_heading());
        text += &table.of(origin.iter().copied().map(Some));
        text += &title(messages::whole_run());
    }
    let indices = Vec::from_iter(0..shown.len());
    text += &table.of(abridge(&indices, |at| shown[at]).into_iter().map(|it| it.copied()));
    let remarks = [
        Some(omitted(&shown)).filter(|count| *count > 0).map(messages::steps_folded),
        trace.remarks(outputs, mark),
        (origin.len() == 1 && trace.steps.len() > 1).then(messages::has_no_origin),
    ];
    text.extend(remarks.into_iter().flatten().map(|remark| render::wrap("", &local(remark))));
    terminal::print(&text)?;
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
