//! `upsolve trace`

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::input::given_test;
use super::language::{local, say};
use super::render::{self, BAD, DIM, styled};
use super::shared::{Outcome, examples};
use super::{interrupt, job, messages, terminal};
use crate::Result;
use crate::judge::{Task, Verdict};
use crate::program::{Source, Stage};
use crate::text::display::{clip, visible, visible_lines};
use crate::text::document::abridge;
use crate::trace::{Ending, Step, Trace, fold, follow, tracer};

const MAX_INPUT_LINES: usize = 8;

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
    let mut trace = follow(submission, build, input)?;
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
    match arguments.job.json {
        true => terminal::print_json(&to_json(&trace, &shown, input))?,
        false => terminal::print(
            &(heading(input) + &table(&trace, &shown, marked, source) + &footer(&trace, &shown)),
        )?,
    }
    Ok(Outcome::Fine)
}

fn omitted(shown: &[bool]) -> usize {
    shown.iter().filter(|is_shown| !**is_shown).count()
}

fn to_json(trace: &Trace, shown: &[bool], input: &[u8]) -> Value {
    let steps = trace.steps.iter().zip(shown).filter(|(_, is_shown)| **is_shown).map(|(step, _)| {
        let changed: Map<_, _> = step.changed.iter().map(|(name, value)| (name.clone(), json!(value))).collect();
        json!({ "line": step.line, "depth": step.depth, "changed": changed, "printed": step.printed })
    });
    json!({
        "input": String::from_utf8_lossy(input),
        "steps": Vec::from_iter(steps),
        "omitted": omitted(shown),
        "stopped": matches!(trace.ending, Ending::Stopped | Ending::Diverged),
    })
}

/// The input on one line, to leave the screen to the steps.
fn heading(input: &[u8]) -> String {
    let text = visible_lines(&input[..input.len().min(1 << 10)]);
    let mut lines: Vec<_> = text.lines().take(MAX_INPUT_LINES + 1).collect();
    lines.iter_mut().skip(MAX_INPUT_LINES).for_each(|line| *line = "…");
    clip(&local(messages::traced_input(lines.join(" ⏎ "))), render::line_width()) + "\n"
}

fn table(trace: &Trace, shown: &[bool], marked: Option<usize>, source: &Source) -> String {
    let width = render::line_width() / 3;
    let mark = if trace.ending == Ending::Crashed {
        messages::crashed_here()
    } else {
        messages::first_wrong_here()
    };
    let row = |(index, step): &(usize, &Step)| {
        let code = source.code().and_then(|code| code.line(step.line)).unwrap_or_default();
        // The source's own indent shows its blocks, at half the width.
        let blanks = &code[..code.len() - code.trim_ascii_start().len()];
        let own_indent =
            blanks.iter().map(|blank| if *blank == b'\t' { 4 } else { 1 }).sum::<usize>() / 2;
        let code = " ".repeat((2 * step.depth + own_indent).min(12)) + &visible(code.trim_ascii());
        let changed: Vec<_> =
            step.changed.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        let mut printed = clip(&visible(step.printed.trim_end().as_bytes()), 20);
        if marked == Some(*index) {
            printed += &styled(BAD, &format!(" ← {}", local(&mark)));
        }
        vec![
            step.line.to_string(),
            clip(&code, width),
            clip(&visible(changed.join(", ").as_bytes()), width + 8),
            printed,
        ]
    };
    let header =
        [say("line", "줄"), say("code", "코드"), say("changed", "바뀐 값"), say("printed", "출력")];
    let steps: Vec<_> = trace.steps.iter().enumerate().collect();
    let gap = || ["…", "", "", ""].map(String::from).to_vec();
    let rows =
        abridge(&steps, |index| shown[index]).into_iter().map(|step| step.map_or_else(gap, row));
    let header = header.map(|name| styled(DIM, name)).to_vec();
    render::table(&Vec::from_iter([header].into_iter().chain(rows)), "  ")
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
