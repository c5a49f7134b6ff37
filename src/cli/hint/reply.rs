//! `upsolve hint` with a corrected program: from a file, or from the user's assistant.

use serde_json::{Value, json};

use super::{messages, numbered, prompt};
use crate::assistant::Reply;
use crate::cli::assistant::Complaint;
use crate::cli::language::{language, local, say};
use crate::cli::render::{self, BAD, BOLD, DIM, GOOD, styled};
use crate::hint::reply::{Change, Checked, Failing, Fix};
use crate::judge::{Trial, Verdict};
use crate::report::terminal;
use crate::report::{Context, markdown};
use crate::text::display::visible;
use crate::text::lang::Count;
use crate::text::lines::one_line;
use crate::{Cancel, Result, Text};

/// More would not fit the screen without `--show`.
const MAX_PLACES: usize = 4;
const MAX_LINES_A_PLACE: usize = 4;

pub struct Proposal {
    pub checked: Checked,
    explanation: Option<String>,
}

impl Proposal {
    pub fn check(
        reply: std::result::Result<Reply, Text>,
        failing: &Failing,
        context: &Context,
        cancel: &Cancel,
    ) -> Result<(Proposal, Option<Complaint>)> {
        let explanation = reply.as_ref().ok().and_then(Reply::explanation);
        let program = reply.as_ref().map(|reply| reply.program(failing.text));
        let checked = match program {
            Ok(program) => failing.check(program, cancel)?,
            Err(why) => Checked::Unusable(why.clone()),
        };
        let complaint = match &checked {
            Checked::Fix(_) => None,
            Checked::Unusable(why) => Some(Complaint {
                summary: why.clone(),
                whole: format!("{} {}\n", local(why), local(messages::try_again())),
            }),
            Checked::Rejected(rejection) => {
                let last = markdown::section(
                    say("Your last proposal", "지난번에 제안한 코드"),
                    "",
                    program.unwrap_or_default().as_bytes(),
                );
                let whole = format!("{last}\n\n{}", prompt::rejection(rejection, context));
                Some(Complaint { summary: rejection.verdict().title(), whole })
            }
        };
        Ok((Proposal { checked, explanation }, complaint))
    }

    pub fn fix(&self) -> Option<&Fix> {
        if let Checked::Fix(fix) = &self.checked { Some(fix) } else { None }
    }

    /// The values of `fix` and of `rejected`.
    pub fn to_json(&self) -> (Value, Value) {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let change = |it: &Change| {
            let input = it.needed_for.as_ref().map(|trial| text(&trial.test.input));
            json!({ "line": it.line, "before": it.before, "after": it.after, "needed_for": input })
        };
        match &self.checked {
            Checked::Fix(Fix { changes, dropped, is_rewrite, .. }) => {
                let changes = Vec::from_iter(changes.iter().map(change));
                let fix = json!({ "changes": changes, "dropped": dropped, "is_rewrite": is_rewrite, "explanation": self.explanation });
                (fix, Value::Null)
            }
            Checked::Rejected(it) => (
                Value::Null,
                json!({ "verdict": it.verdict().code(), "input": it.input().map(text) }),
            ),
            Checked::Unusable(_) => (Value::Null, Value::Null),
        }
    }

    /// What the outcome does and does not show.
    pub fn notes(&self) -> Vec<Text> {
        match &self.checked {
            Checked::Fix(fix) => {
                let slow = fix.evidence.is_still_slow.then(messages::still_too_slow);
                let unfinished = fix.is_unfinished.then(messages::cut_short);
                slow.into_iter().chain(unfinished).chain([super::strength(&fix.evidence)]).collect()
            }
            Checked::Rejected(_) => Vec::new(),
            Checked::Unusable(why) => vec![why.clone()],
        }
    }

    /// `again` is the option that gives this proposal once more, if there is one.
    pub fn text(
        &self,
        failing: &Failing,
        shows: bool,
        again: &str,
        context: &Context,
    ) -> Vec<String> {
        let paragraph = |text: Text| render::wrap("", &local(text));
        let notes = self.notes().into_iter().map(paragraph).collect();
        let fix = match &self.checked {
            Checked::Fix(fix) => fix,
            Checked::Unusable(_) => return vec![notes],
            Checked::Rejected(it) => {
                return vec![paragraph(messages::rejected()), prompt::rejection(it, context)];
            }
        };
        let tests = Count(fix.evidence.passed, "test");
        let places = places(&fix.changes);
        let mut sections = vec![paragraph(match fix.is_rewrite {
            true => messages::method_must_change(tests),
            false => messages::confirmed(Count(places.len(), "place"), tests),
        })];
        if fix.is_rewrite {
            sections.push(evidence(failing.counterexample, messages::fails_on(), context));
            sections.extend(shows.then(|| fix.changes.iter().map(changed_lines).collect()));
        } else {
            let shown = if shows { places.len() } else { MAX_PLACES };
            sections.extend(
                places.iter().take(shown).map(|it| place(it, failing.text, shows, context)),
            );
            let hidden = places.iter().skip(shown).flatten().map(|it| it.line.to_string());
            let hidden = Vec::from_iter(hidden).join(", ");
            sections.extend((!hidden.is_empty()).then(|| paragraph(messages::more_lines(hidden))));
        }
        sections.extend(self.explanation.as_ref().map(|words| {
            styled(DIM, &local(messages::proposer_says()))
                + "\n"
                + &render::wrap("  ", &visible(words.as_bytes()))
        }));
        sections.push(notes);
        if !shows {
            let command = context.command("hint", &format!("{again} --show"));
            sections.push(paragraph(crate::cli::messages::think_first()) + &command);
        }
        sections
    }
}

/// Changes that the same input needs, or that only let another be built, work together.
fn places(changes: &[Change]) -> Vec<Vec<&Change>> {
    let mut places = Vec::<Vec<&Change>>::new();
    for (change, trial) in changes.iter().filter_map(|it| Some((it, it.needed_for.as_ref()?))) {
        let has_it = |place: &&mut Vec<&Change>| {
            place[0].needed_for.as_ref().is_some_and(|it| it.test.input == trial.test.input)
        };
        match places.iter_mut().find(has_it) {
            Some(place) => place.push(change),
            None => places.push(vec![change]),
        }
    }
    for change in changes.iter().filter(|it| it.needed_for.is_none()) {
        match places.iter_mut().min_by_key(|place| place[0].line.abs_diff(change.line)) {
            Some(place) => place.push(change),
            None => places.push(vec![change]),
        }
    }
    places.iter_mut().for_each(|place| place.sort_by_key(|change| change.line));
    places
}

fn place(changes: &[&Change], source: &str, shows: bool, context: &Context) -> String {
    let own_lines = |change: &&Change| match &change.before[..] {
        [] => {
            let above = source
                .lines()
                .zip(1..change.line)
                .filter(|(line, _)| !line.trim().is_empty())
                .last();
            let missing = styled(BOLD, &format!("      | {}", local(messages::missing_here())));
            above
                .map(|(line, number)| numbered(number, " ", line))
                .into_iter()
                .chain([missing])
                .collect()
        }
        lines => Vec::from_iter(
            lines.iter().zip(change.line..).map(|(line, number)| numbered(number, " ", line)),
        ),
    };
    let mut lines = Vec::from_iter(changes.iter().flat_map(own_lines));
    if lines.len() > MAX_LINES_A_PLACE + 1 {
        lines.splice(MAX_LINES_A_PLACE - 1..lines.len() - 1, ["      …".into()]);
    }
    let code = if shows {
        changes.iter().copied().map(changed_lines).collect()
    } else {
        lines.join("\n") + "\n"
    };
    // A wrong answer says more than the crash of half a change.
    let trials = changes.iter().filter_map(|change| change.needed_for.as_ref());
    let trial = trials.min_by_key(|trial| trial.verdict != Verdict::WrongAnswer);
    code + &String::from_iter(trial.map(|trial| evidence(trial, messages::needed_for(), context)))
}

fn changed_lines(change: &Change) -> String {
    let side = |lines: &[String], mark, style| {
        String::from_iter(
            lines
                .iter()
                .zip(change.line..)
                .map(|(line, number)| styled(style, &numbered(number, mark, line)) + "\n"),
        )
    };
    side(&change.before, "-", BAD) + &side(&change.after, "+", GOOD)
}

fn evidence(trial: &Trial, lead: Text, context: &Context) -> String {
    let brief = |output: &[u8]| Text::verbatim(one_line(output, 32));
    let outcome = match trial.verdict {
        Verdict::WrongAnswer if trial.test.has_answer() => {
            messages::gives_other_answer(brief(&trial.run.output), brief(&trial.test.expected))
        }
        verdict => verdict.title(),
    };
    let input = terminal::input(&context.named(&trial.test.input), language()).0;
    format!("  {}\n{input}{}", local(lead), render::wrap("  → ", &local(outcome)))
}
