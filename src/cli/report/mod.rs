//! The report of `judge` and `stress`, as text and as JSON.

mod excerpt;
mod failure;
mod json;
mod summary;

use std::path::Path;

pub use json::json;
use upsolve::internal::judge::{Report, Verdict};
use upsolve::internal::text::display::{self, shell_word};
use upsolve::tr;

use super::render::{self, BOLD, DIM, styled};
use super::terminal::{local, say};

/// What was asked for.
pub struct Context<'a> {
    pub problem: String,
    pub source: &'a Path,
    /// Where the failing input has been written.
    pub saved: Option<&'a Path>,
    /// Those that the verdict depends on, each after a space.
    pub options: String,
    pub is_single_input: bool,
}

pub fn text(report: &Report, context: &Context) -> String {
    let sections = [
        summary::heading(report, context) + &summary::groups(report),
        summary::verdict(report),
        report
            .compiler_message
            .as_ref()
            .map_or(String::new(), |message| compiler_message(local(message))),
        failure::describe(report, context.is_single_input),
        causes(report),
        report
            .notes
            .iter()
            .map(|note| {
                render::wrap(&format!("{} ", styled(BOLD, say("Note:", "참고:"))), local(note))
            })
            .collect(),
        next_step(report, context),
    ];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The first errors are the ones to mend, and a hint of ours comes last.
fn compiler_message(message: &str) -> String {
    const HEAD: usize = 30;
    let lines: Vec<_> = message.lines().map(|line| display::clip(line, 400)).collect();
    let kept = if lines.len() > HEAD + 2 {
        [&lines[..HEAD], &["…".into()], &lines[lines.len() - 1..]].concat()
    } else {
        lines
    };
    render::indented(&kept.join("\n"), "  ")
}

fn causes(report: &Report) -> String {
    let mut text = String::new();
    for (finding, number) in report.diagnosis.iter().zip(1..) {
        let lead = if report.diagnosis.len() > 1 { format!("  {number}. ") } else { "  ".into() };
        text += &render::wrap(&lead, local(&finding.message));
        text += &render::wrap(
            &format!("{}{} ", " ".repeat(lead.len()), styled(DIM, "→")),
            local(&finding.hint),
        );
    }
    if text.is_empty() {
        text
    } else {
        format!("{}\n{text}", styled(BOLD, say("Why it fails: your program", "틀린 이유")))
    }
}

fn next_step(report: &Report, context: &Context) -> String {
    let [problem, source] =
        [&context.problem[..], &context.source.to_string_lossy()].map(shell_word);
    match context.saved.map(|path| shell_word(&path.to_string_lossy())) {
        Some(file) => {
            let lead = tr!(
                "Saved as {file}. To run just this input again:",
                "{file}에 저장했습니다. 이 입력만 다시 실행하려면:"
            );
            format!(
                "{}\n  upsolve judge {problem} {source} --input {file}{}\n",
                local(&lead),
                context.options
            )
        }
        None if context.is_single_input && report.verdict == Verdict::Accepted => render::wrap(
            "",
            say(
                "Only this input was run. Leave out `--input` to judge on all the tests.",
                "이 입력 하나만 확인했습니다. 전체를 채점하려면 `--input`을 빼고 실행하세요.",
            ),
        ),
        None if context.is_single_input || report.counterexample.is_none() => String::new(),
        // The verdict has scrolled away by now.
        None => {
            let tip = say(
                "(add `--save wrong.txt` to keep this input)",
                "(`--save wrong.txt`를 붙이면 이 입력을 저장합니다)",
            );
            format!("{}  {}\n", summary::coloured(report.verdict), styled(DIM, tip))
        }
    }
}
