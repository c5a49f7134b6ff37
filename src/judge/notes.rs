//! What is worth telling the user, though it changes no verdict.

use super::diagnose::symptoms::flushes_every_line;
use super::examiner::{Examiner, Trial};
use super::report::Report;
use super::verdict::Verdict;
use crate::program::lock;
use crate::text::compare::sufficient_tolerance;
use crate::text::display::visible;
use crate::text::lang::Text;
use crate::tr;

/// What the runs have shown. A name is that of the first case, by name, in which a thing was seen.
#[derive(Default)]
pub struct Noticed {
    pub has_passed_any: bool,
    other_layout: Option<String>,
    contested: Option<String>,
    flushing: Option<String>,
}

impl Noticed {
    pub fn add(&mut self, trial: &Trial) {
        let is_accepted = trial.verdict == Verdict::Accepted;
        self.has_passed_any |= is_accepted;
        for (seen, first) in [
            (trial.check.has_other_layout, &mut self.other_layout),
            (trial.test.is_contested && !is_accepted, &mut self.contested),
            (is_accepted && flushes_every_line(trial), &mut self.flushing),
        ] {
            if seen && first.as_ref().is_none_or(|first| trial.test.name < *first) {
                *first = Some(trial.test.name.clone());
            }
        }
    }
}

pub fn gather(examiner: &Examiner, report: &Report) -> Vec<Text> {
    let mut notes = examiner.problem.notes();
    let noticed = lock(&examiner.noticed);
    let shown = |name: &Option<String>| name.as_ref().map(|name| visible(name.as_bytes()));
    if let Some(case) = shown(&noticed.other_layout) {
        notes.push(tr!(
            "On {case} the values are right, but the spaces or line breaks between them are not as expected. A stricter judge may object.",
            "{case}에서 값은 맞지만 공백이나 줄바꿈이 정답과 다릅니다. 더 엄격한 채점기에서는 틀릴 수 있습니다."
        ));
    }
    if let (Some(case), Verdict::Accepted) = (shown(&noticed.contested), report.verdict) {
        notes.push(tr!(
            "On {case} the program differs from our answer. Right solutions disagree about such inputs, so they are contested and not scored. `upsolve show` has the details.",
            "{case}에서는 upsolve와 답이 다릅니다. 맞은 풀이끼리도 답이 갈리는 입력이라 점수에 넣지 않습니다. 자세한 내용은 `upsolve show`에 있습니다."
        ));
    }
    if let Some(case) = shown(&noticed.flushing).filter(|_| report.verdict != Verdict::TimeLimit) {
        notes.push(tr!(
            "On {case} the program flushes its output on every line. That was fast enough here, but may be too slow on a real judge.",
            "{case}에서 한 줄마다 출력을 flush합니다. 여기서는 통과했지만 실제 채점기에서는 시간 초과가 날 수 있습니다."
        ));
    }
    let wrong = report
        .first_failure
        .as_ref()
        .filter(|trial| trial.verdict == Verdict::WrongAnswer && trial.check.could_tolerate);
    if let Some(tolerance) =
        wrong.and_then(|trial| sufficient_tolerance(&trial.test.expected, &trial.run.output))
    {
        notes.push(tr!(
            "The outputs differ only in late decimals. If the problem allows an error, add `--tolerance {tolerance:e}`.",
            "소수점 아래 끝자리만 다릅니다. 오차를 허용하는 문제라면 `--tolerance {tolerance:e}` 옵션을 붙여 주세요."
        ));
    }
    notes
}
