//! The middle of a report: the first failure, the counterexample, and how its answer comes about.

use upsolve::internal::judge::{Counterexample, Report, Trial, Verdict};
use upsolve::internal::problem::Origin;
use upsolve::internal::program::{End, Limits};
use upsolve::internal::text::compare::{Comparison, Rule, tokens};
use upsolve::internal::text::display::{self, clip, visible};
use upsolve::internal::text::lang::{Text, grouped, plural};
use upsolve::tr;

use super::excerpt;
use super::summary::{megabytes, seconds};
use crate::cli::render::{self, BOLD, DIM, styled};
use crate::cli::terminal::{local, say};

/// How many lines of standard error are shown. A traceback ends with its cause, a Java one begins with it.
const ERROR_LINES: (usize, usize) = (3, 7);

pub fn describe(report: &Report, is_single_input: bool) -> String {
    let (Some(first), Some(counterexample), Some(limits)) =
        (&report.first_failure, &report.counterexample, report.limits)
    else {
        return String::new();
    };
    let trial = &counterexample.trial;
    let name = visible(first.test.name.as_bytes());
    let mut text = format!(
        "{}\n",
        styled(
            BOLD,
            local(&if is_single_input {
                Text::verbatim(name)
            } else {
                tr!("First failure: {name}", "처음 틀린 테스트: {name}")
            })
        )
    );
    if trial.test.input != first.test.input {
        text += &first_difference(first);
        text += &origin(first);
        text += &format!("\n{}\n", styled(BOLD, local(&title(first, counterexample))));
    }
    let (input, is_cut) = excerpt::input(&trial.test.input);
    text += &format!("  {}\n{input}", say("Input", "입력"));
    if is_cut {
        text += &origin(trial);
    }
    if matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::OutputLimit)
    {
        text += &format!("  {}\n{}", say("Output", "출력"), excerpt::outputs(trial));
    }
    text.extend(what_happened(trial, limits).map(|sentence| render::wrap("  ", local(&sentence))));
    if trial.verdict != Verdict::WrongAnswer {
        text += &errors(&trial.errors);
    }
    // After a crash it is the error message that must stay on the screen.
    if let Some(explanation) =
        counterexample.explanation.as_ref().filter(|_| trial.verdict == Verdict::WrongAnswer)
    {
        text += &format!(
            "\n{}\n{}",
            styled(BOLD, say("How the right answer comes about", "정답이 나오는 과정")),
            render::document(&explanation.blocks, "  ")
        );
    }
    text
}

fn title(first: &Trial, counterexample: &Counterexample) -> Text {
    let [from, to] =
        [first, &counterexample.trial].map(|trial| grouped(trial.test.input.len() as u64));
    match counterexample.shrinking_runs.filter(|runs| *runs > 0) {
        Some(runs) => {
            let en = plural(runs as u64, "run");
            tr!(
                "Smallest failing input found ({to} bytes, from {from} in {en})",
                "가장 작게 줄인 반례 ({from}바이트에서 {to}바이트로, {runs}번 실행)"
            )
        }
        None => {
            let name = visible(counterexample.trial.test.name.as_bytes());
            tr!("Smallest failing test: {name}", "틀린 테스트 중 가장 작은 것: {name}")
        }
    }
}

fn first_difference(trial: &Trial) -> String {
    if !trial.check.remark.is_empty() {
        return render::wrap("  ", local(&checker_remark(trial)));
    }
    let Some(difference) = trial
        .difference()
        .filter(|_| trial.verdict == Verdict::WrongAnswer && !differs_only_in_blanks(trial))
    else {
        return String::new();
    };
    let rest_of_line = |bytes: &[u8], offset: usize| match tokens(&bytes[offset..]).next() {
        Some(_) => Text::verbatim(format!("`{}`", excerpt::first_line(&bytes[offset..], 28))),
        None => Text::new("nothing", "(없음)"),
    };
    let (expected, actual) = (
        rest_of_line(&trial.test.expected, difference.expected_offset),
        rest_of_line(&trial.run.output, difference.actual_offset),
    );
    let line = grouped(
        1 + trial.run.output[..difference.actual_offset]
            .iter()
            .filter(|byte| **byte == b'\n')
            .count() as u64,
    );
    let sentence = tr!("Output line {line}: expected {expected}, got {actual}", "출력 {line}번째 줄: 정답 {expected}, 내 출력 {actual}"; expected, actual);
    render::wrap("  ", local(&sentence))
}

fn origin(trial: &Trial) -> String {
    let place = match &trial.test.origin {
        Origin::MadeUp => return String::new(),
        Origin::File(path) => display::path(path),
        Origin::Command(command) => visible(command.as_bytes()),
    };
    format!("  {} {place}\n", styled(DIM, say("Its input:", "입력 전체:")))
}

fn what_happened(trial: &Trial, limits: Limits) -> Option<Text> {
    let (end, limit, memory) = (trial.run.end.describe(), seconds(limits.time), limits.memory_mb);
    let (cpu, wall, used) =
        (seconds(trial.run.cpu), seconds(trial.run.wall), megabytes(trial.run.memory_kib));
    Some(match (trial.verdict, trial.run.end) {
        (Verdict::TimeLimit, End::WallCutoff) if trial.run.cpu * 10 < trial.run.wall => tr!(
            "The program was stopped after {wall} s, of which it computed for only {cpu} s. Is it sleeping, or waiting for something?",
            "{wall}초가 지나도 끝나지 않아 멈췄습니다. 그중 CPU 시간은 {cpu}초뿐입니다. sleep을 하거나 무언가를 기다리고 있지 않나요?"
        ),
        (Verdict::TimeLimit, End::WallCutoff) if trial.run.cpu <= limits.time => tr!(
            "The program was stopped after {wall} s, with {cpu} s of CPU time used. If this computer is busy with other work, judge again later.",
            "{wall}초가 지나도 끝나지 않아 멈췄습니다 (CPU 시간 {cpu}초). 컴퓨터가 다른 일로 바쁘다면 나중에 다시 채점해 보세요."
        ),
        (Verdict::TimeLimit, End::CpuCutoff | End::WallCutoff) => tr!(
            "The program was still running after {cpu} s of CPU time, and was stopped. The limit is {limit} s.",
            "CPU 시간 {cpu}초를 쓰고도 끝나지 않아 멈췄습니다. 제한은 {limit}초입니다."
        ),
        (Verdict::TimeLimit, _) => tr!(
            "The program took {cpu} s of CPU time. The limit is {limit} s.",
            "CPU 시간 {cpu}초가 걸렸습니다. 제한은 {limit}초입니다."
        ),
        (Verdict::MemoryLimit, _) if trial.run.memory_kib > memory << 10 => {
            tr!(
                "The program reached {used} of memory. The limit is {memory} MB.",
                "메모리를 {used}까지 썼습니다. 제한은 {memory} MB입니다."
            )
        }
        (Verdict::MemoryLimit, _) => tr!(
            "The program asked for more memory than it could get. The limit is {memory} MB.",
            "쓸 수 있는 것보다 많은 메모리를 요청했습니다. 제한은 {memory} MB입니다."
        ),
        (Verdict::OutputLimit, _) => {
            let [printed, expected] =
                [&trial.run.output, &trial.test.expected].map(|bytes| grouped(bytes.len() as u64));
            tr!(
                "The program had printed {printed} bytes, for an answer of {expected}, and was stopped. Is a loop printing without end?",
                "정답은 {expected}바이트인데 {printed}바이트를 출력해서 멈췄습니다. 출력하는 반복문이 끝나지 않는 것은 아닌가요?"
            )
        }
        (Verdict::RuntimeError, End::Exited(status)) if !trial.errors.is_empty() => tr!(
            "The program stopped with an error (exit status {status}):",
            "실행 중에 오류가 나서 멈췄습니다 (종료 코드 {status}):"
        ),
        (Verdict::RuntimeError, _) => tr!("The program {end}.", "프로그램이 {end}."; end),
        _ if differs_only_in_blanks(trial) => Text::new(
            "The values are right, but this problem also wants exactly the same spaces and line breaks.",
            "값은 맞지만, 이 문제는 공백과 줄바꿈까지 정답과 똑같아야 합니다.",
        ),
        _ if trial.check.remark.is_empty() => return None,
        _ => checker_remark(trial),
    })
}

fn checker_remark(trial: &Trial) -> Text {
    let remark = clip(&trial.check.remark, 400);
    tr!("The checker says: {remark}", "체커의 설명: {remark}")
}

fn differs_only_in_blanks(Trial { check, test, run, .. }: &Trial) -> bool {
    let by_tokens =
        || Rule { exact_layout: false, ..check.rule }.compare(&test.expected, &run.output);
    check.rule.exact_layout && !matches!(by_tokens(), Comparison::Different(_))
}

fn errors(errors: &str) -> String {
    let mut lines: Vec<_> =
        errors.lines().filter(|line| !line.trim().is_empty()).map(|line| clip(line, 200)).collect();
    let (head, tail) = ERROR_LINES;
    if lines.len() > head + tail + 1 {
        lines.splice(head..lines.len() - tail, ["…".into()]);
    }
    render::indented(&lines.join("\n"), "    ")
}
