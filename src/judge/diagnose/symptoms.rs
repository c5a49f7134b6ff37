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
    let all = |holds: &dyn Fn(&Trial) -> bool| are_all_wrong(failures, holds);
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
                "Check that the file is saved, that the code which prints the answer is reached or its function called, and that any output buffer of your own is flushed.",
                "파일을 저장했는지, 답을 출력하는 코드가 실제로 실행되는지(함수라면 부르는지) 확인해 보세요. 출력을 버퍼에 모았다면 끝나기 전에 내보내야 합니다.",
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
    if all(&adds_decimals) {
        return Some(Finding {
            id: "decimal-point",
            message: tr!("prints whole numbers with a decimal point, as in 1.0 for 1 ({seen})", "정수를 1.0처럼 소수점을 붙여 출력합니다 ({seen})"; seen),
            hint: Text::new(
                "Stay with integers. In Python, use int() for float(), and // for /.",
                "끝까지 정수로 계산하세요. Python에서는 float() 대신 int()를, / 대신 //를 씁니다.",
            ),
        });
    }
    spoilt_answer(failures, has_passed_any, &seen)
}

fn are_all_wrong(failures: &[Arc<Trial>], holds: &dyn Fn(&Trial) -> bool) -> bool {
    failures.iter().all(|trial| trial.verdict == Verdict::WrongAnswer && holds(trial))
}

/// Whether the right answer is there, but in another letter case or among other text.
fn spoilt_answer(failures: &[Arc<Trial>], has_passed_any: bool, seen: &Text) -> Option<Finding> {
    let all = |holds: &dyn Fn(&Trial) -> bool| are_all_wrong(failures, holds);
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
    if let Some(view) = VIEWS.into_iter().filter(is_trusted).find(fits) {
        return of_view(view, seen);
    }
    // A prompt is a fault even if the answer after it is sometimes wrong too.
    let after_prompt = |trial: &&Arc<Trial>| {
        View::Tail(0).fits(&trial.test.expected, &trial.run.output, &vocabulary)
    };
    let (count, total) = (failures.iter().filter(after_prompt).count(), failures.len());
    let seen = tr!(
        "on {count} of the {total} failing inputs; the others have another fault too",
        "틀린 입력 {total}개 중 {count}개에서 확인. 나머지에는 다른 실수도 있음"
    );
    of_view(View::Tail(0), &seen).filter(|_| is_marked && !has_passed_any && count >= 3)
}

fn adds_decimals(Trial { test, run, .. }: &Trial) -> bool {
    tokens(&run.output)
        .map(|token| token.strip_suffix(b".0").unwrap_or(token))
        .eq(tokens(&test.expected))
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
                "Print only the answer, and only once. Remove debug prints, call input() with no prompt, and check that the print has not slipped into a loop.",
                "답만, 한 번만 출력해야 합니다. 확인용 출력은 지우고, input()의 괄호 안은 비우고, 답을 출력하는 줄이 반복문 안에 들어가 있지 않은지 확인하세요.",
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
                "Python's input() flushes on every call: use sys.stdin.readline. In C++, write '\\n' for endl, and call cin.tie(nullptr). In Java, collect the output in a StringBuilder.",
                "Python의 input()은 부를 때마다 출력을 내보내서 느리니 sys.stdin.readline을 쓰세요. C++은 endl 대신 '\\n'과 cin.tie(nullptr)을, Java는 StringBuilder를 쓰면 됩니다.",
            ),
        }
    })
}
