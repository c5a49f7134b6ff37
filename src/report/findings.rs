//! The causes, what was seen of the failures, and the notes.

use super::context::Context;
use super::document::{Item, Part, Section};
use super::messages;
use crate::diagnose::Finding;
use crate::judge::Report;
use crate::pattern::Pattern;
use crate::text::lines::one_line;

pub fn sections<'a>(report: &Report, context: &Context<'a>) -> Vec<Section<'a>> {
    let (notes, causes): (Vec<_>, Vec<_>) = context.findings.iter().partition(|it| it.is_note());
    // A note that has been given as a cause's hint is not repeated.
    let is_new =
        |note: &&Finding| causes.iter().all(|cause| cause.hint.as_ref() != Some(&note.message));
    let notes = Section::new(Part::Notes, notes.into_iter().filter(is_new).map(Item::Finding));
    let seen = context.pattern.map_or(Vec::new(), |pattern| seen(pattern, report, context));
    vec![
        Section::new(Part::Causes, causes.into_iter().map(Item::Finding))
            .under(messages::causes_heading()),
        Section::new(Part::Seen, seen).under(messages::pattern_heading()),
        notes,
    ]
}

fn seen<'a>(pattern: &'a Pattern, report: &Report, context: &Context) -> Vec<Item<'a>> {
    // A cause says more, and the screen has room for only one of the two.
    let is_open = context.findings.iter().all(Finding::is_note);
    let nearest = pattern.nearest.as_ref().filter(|it| it.teaches && is_open);
    let conditions = pattern.conditions.iter().filter(|it| it.is_telling() || nearest.is_some());
    let output = pattern.output.iter().map(|it| &it.1).filter(|_| is_open);
    let sentences = output.chain(conditions.map(|it| &it.message)).cloned().map(Item::Sentence);
    let mut items = Vec::from_iter(pattern.lines.iter().map(Item::Finding).chain(sentences));
    if let Some((nearest, failing)) = nearest.zip(report.counterexample.as_ref()) {
        items.push(Item::Sentence(match nearest.has_same_answer {
            true => messages::passes_with_same_answer(&nearest.change),
            false => messages::passes_with_other_answer(
                &nearest.change,
                one_line(&nearest.trial.test.expected, 24),
            ),
        }));
        items.push(Item::Nearest {
            failing: context.named(&failing.trial.test.input),
            passing: context.named(&nearest.trial.test.input),
        });
    }
    items
}
