//! Causes that show in a program's output and conduct alone, for any problem.

use std::collections::HashSet;
use std::sync::Arc;

use super::views::{VIEWS, View, Vocabulary};
use crate::judge::{Finding, Trial, Verdict};
use crate::text::compare::{Comparison, Rule, tokens};
use crate::text::display::{clip, visible};
use crate::text::lang::{Text, grouped, plural};
use crate::tr;

/// What all the failures have in common, if it is something that we know.
pub fn common_to(failures: &[Arc<Trial>], has_passed_any: bool) -> Option<Finding> {
    let all = |holds: &dyn Fn(&Trial) -> bool| {
        failures.iter().all(|trial| trial.verdict == Verdict::WrongAnswer && holds(trial))
    };
    let (en, ko) = (plural(failures.len() as u64, "failing input"), grouped(failures.len() as u64));
    let seen = match failures.len() {
        0 => return None,
        1 => Text::new("on the one failing input", "틀린 입력 1개에서 확인"),
        _ => tr!("on all {en}", "틀린 입력 {ko}개 모두에서 확인"),
    };
    if all(&|trial| tokens(&trial.run.output).next().is_none()) {
        return Some(Finding {
            id: "no-output",
            message: tr!("prints nothing ({seen})", "아무것도 출력하지 않습니다 ({seen})"; seen),
            hint: Text::new(
                "Print the answer to standard output. Check that the printing code is reached, and that buffered output is flushed before the end.",
                "답은 표준 출력으로 내보내야 합니다. 출력하는 코드가 실제로 실행되는지, 버퍼에 모은 출력을 끝나기 전에 flush하는지 확인해 보세요.",
            ),
        });
    }
    if all(&stops_short) {
        return Some(Finding {
            id: "too-few-lines",
            message: tr!("prints too few lines, though those that it prints are right ({seen})", "출력한 줄은 맞지만 줄 수가 모자랍니다 ({seen})"; seen),
            hint: Text::new(
                "Check the bounds of the loop that prints, and look for an early break or return.",
                "출력하는 반복문의 범위가 맞는지, 중간에 break나 return으로 빠져나가지 않는지 확인해 보세요.",
            ),
        });
    }
    let vocabulary = Vocabulary::of(failures.iter().map(|trial| &trial.test.expected[..]));
    let answers: HashSet<_> = failures.iter().map(|trial| &trial.test.expected).collect();
    let is_marked = all(&|trial| {
        b":=?>"
            .iter()
            .any(|mark| trial.run.output.contains(mark) && !trial.test.expected.contains(mark))
    });
    let is_foreign = all(&|trial| tokens(&trial.run.output).any(|token| !vocabulary.has(token)));
    // A wrong answer can hold the right one by chance, as `NOT PRIME` holds `PRIME`. So the extra
    // text must look like a prompt or a label, or else spoil every test in the same way.
    let is_trusted = |view: &View| match view {
        View::OtherCase => true,
        View::Tail(1..) | View::Head(1..) if failures.len() < 5 => false,
        _ if is_marked => true,
        _ if has_passed_any => false,
        _ => {
            answers.len() >= 3
                || (is_foreign && (*view == View::AmongLines || vocabulary.is_only_numbers()))
        }
    };
    let fits =
        |view: &View| all(&|trial| view.fits(&trial.test.expected, &trial.run.output, &vocabulary));
    of_view(VIEWS.into_iter().filter(is_trusted).find(fits)?, &seen)
}

fn stops_short(trial: &Trial) -> bool {
    let (expected, output) = (&trial.test.expected, &trial.run.output);
    let Comparison::Different(difference) = Rule::default().compare(expected, output) else {
        return false;
    };
    let gap = expected[..difference.expected_offset]
        .iter()
        .rev()
        .take_while(|byte| byte.is_ascii_whitespace());
    difference.actual_offset == output.len()
        && (difference.token == 0 || gap.into_iter().any(|byte| *byte == b'\n'))
}

/// The fault that a view stands for. `seen` says on what evidence.
pub fn of_view(view: View, seen: &Text) -> Option<Finding> {
    match view {
        View::Exact => None,
        View::OtherCase => Some(Finding {
            id: "wrong-case",
            message: tr!("prints its answer in the wrong letter case ({seen})", "답의 대소문자가 다릅니다 ({seen})"; seen),
            hint: Text::new(
                "Judges tell capitals from small letters. Copy the words from the statement.",
                "채점기는 대문자와 소문자를 구별합니다. 문제에 적힌 그대로 출력하세요.",
            ),
        }),
        _ => Some(Finding {
            id: "extra-output",
            message: tr!(
                "prints extra text around its answer, such as debug output or a prompt ({seen})",
                "디버그 출력이나 입력 안내문처럼, 답이 아닌 것을 함께 출력합니다 ({seen})";
                seen
            ),
            hint: Text::new(
                "Print only the answer. Remove debug prints or send them to standard error, and call input() with no prompt.",
                "답만 출력해야 합니다. 확인용 출력은 지우거나 표준 에러로 보내고, input()의 괄호 안은 비워 두세요.",
            ),
        }),
    }
}

pub fn unsteadiness(one: &Trial, other: &Trial) -> Finding {
    let from = match Rule::default().compare(&one.run.output, &other.run.output) {
        Comparison::Different(difference) => difference.token,
        _ => 0,
    };
    let outcome = |trial: &Trial| match (trial.verdict, tokens(&trial.run.output).nth(from)) {
        (Verdict::RuntimeError, _) => Text::new("a crash", "런타임 에러"),
        (_, Some(token)) => Text::verbatim(format!("`{}`", clip(&visible(token), 24))),
        (_, None) => Text::new("nothing", "출력 없음"),
    };
    let (one, other) = (outcome(one), outcome(other));
    Finding {
        id: "nondeterministic",
        message: tr!(
            "answers the same input differently from run to run: {one} one time, {other} another",
            "같은 입력인데 실행할 때마다 결과가 다릅니다: {one}, {other}";
            one, other
        ),
        hint: Text::new(
            "Look for a variable that is never initialised, an index out of range, random numbers, the clock, or the order of a set.",
            "초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수, 현재 시각, set의 순서에 기대는 코드가 없는지 찾아보세요.",
        ),
    }
}

/// Whether the run made about one write call for each of very many lines.
pub fn flushes_every_line(Trial { run, .. }: &Trial) -> bool {
    run.writes >= 100_000
        && run.writes <= 4 * run.output.iter().filter(|byte| **byte == b'\n').count() as u64
}

/// Flushing, if it has cost a good part of the time of a run that took too long.
pub fn flushing(trial: &Trial) -> Option<Finding> {
    let is_costly = trial.run.system * 4 >= trial.run.cpu;
    (trial.verdict == Verdict::TimeLimit && is_costly && flushes_every_line(trial)).then(|| {
        let writes = grouped(trial.run.writes / 10_000 * 10_000);
        Finding {
            id: "flushes-every-line",
            message: tr!(
                "flushes its output on every line (more than {writes} write calls were counted)",
                "한 줄마다 출력을 flush합니다 (write 호출 {writes}번 이상)"
            ),
            hint: Text::new(
                "Collect the output and write it at once. C++: '\\n' for endl, and cin.tie(nullptr). Python: sys.stdin.readline and one join. Java: a StringBuilder.",
                "출력을 모아서 한 번에 내보내세요. C++은 endl 대신 '\\n'과 cin.tie(nullptr), Python은 sys.stdin.readline과 join, Java는 StringBuilder를 쓰면 됩니다.",
            ),
        }
    })
}
