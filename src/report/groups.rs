//! A report's table of verdicts by group.

use std::collections::BTreeMap;

use super::context::{Context, Kind};
use super::document::{Item, Tone};
use super::messages;
use super::summary::{fraction, has_only_examples, megabytes, tone};
use crate::Text;
use crate::inputs::is_internal_name;
use crate::judge::{GroupResult, Report, Verdict};
use crate::text::display::{clip, visible};

/// A longer table leaves out groups that passed, or that were never reached.
const MAX_GROUPS: usize = 20;

/// Where the groups are not the user's own, and have no points, a failure says all that their table would.
pub fn table<'a>(report: &Report, context: &Context) -> Option<Item<'a>> {
    let has_scores = report.groups.iter().any(|group| group.score.is_some());
    let is_own =
        !matches!(context.kind, Kind::OfCollection) && !context.problem.expertise().is_prepared;
    if report.groups.is_empty() || !(is_own || has_scores || report.verdict == Verdict::Accepted) {
        return None;
    }
    let header = [
        messages::group(),
        messages::verdict(),
        messages::passed(),
        messages::time(),
        messages::memory(),
    ];
    let header = header.into_iter().chain(has_scores.then(messages::points));
    let mut rows = vec![Vec::from_iter(header.map(|text| (text, Tone::Plain)))];
    let mut failing = 0;
    for (index, (name, group)) in named_groups(report, is_own).into_iter().enumerate() {
        let has_failed = group.verdict().is_some_and(|verdict| verdict != Verdict::Accepted);
        failing += usize::from(has_failed);
        if index < MAX_GROUPS || (has_failed && failing <= MAX_GROUPS / 2) {
            rows.push(row(name, &group, has_only_examples(report, context)));
        } else if rows.last().is_some_and(|row| !row.is_empty()) {
            rows.push(Vec::new());
        }
    }
    Some(Item::Table(rows))
}

/// Others' generators count as one group.
fn named_groups(report: &Report, is_own: bool) -> Vec<(Text, GroupResult)> {
    let mut groups = BTreeMap::<usize, (Text, GroupResult)>::new();
    let is_merged = |group: &GroupResult| !is_own && is_internal_name(&group.name);
    let first_merged = report.groups.iter().position(is_merged);
    for (at, group) in report.groups.iter().enumerate() {
        let (place, name) = match first_merged.filter(|_| is_merged(group)) {
            Some(first) => (first, messages::generated()),
            None => (at, Text::verbatim(clip(&visible(group.name.as_bytes()), 28))),
        };
        let empty =
            GroupResult { name: String::new(), cases: Vec::new(), skipped: 0, score: group.score };
        let (_, merged) = groups.entry(place).or_insert((name, empty));
        merged.cases.extend(group.cases.iter().cloned());
        merged.skipped += group.skipped;
    }
    groups.into_values().collect()
}

fn row(name: Text, group: &GroupResult, is_examples: bool) -> Vec<(Text, Tone)> {
    let is_scored = group.cases.iter().any(|case| case.is_scored);
    let decided = Vec::from_iter(group.cases.iter().filter(|case| case.is_decided));
    let passed = decided.iter().filter(|case| case.verdict == Verdict::Accepted).count();
    let count = format!("{passed}/{}", decided.len() + group.skipped);
    let (verdict, count) = match group.verdict() {
        _ if group.cases.is_empty() => ((messages::not_run(), Tone::Faint), String::new()),
        _ if !is_scored => ((messages::not_scored(), Tone::Faint), String::new()),
        None => ((messages::not_checked(), Tone::Faint), String::new()),
        Some(_) if is_examples => ((messages::passed(), Tone::Plain), count),
        Some(verdict) => ((verdict.title(), tone(verdict)), count),
    };
    let time = group.cases.iter().map(|case| case.cpu.as_millis()).max();
    let memory = group.cases.iter().map(|case| case.memory_kib).max();
    let figures = [
        count,
        time.map_or(String::new(), |time| format!("{time} ms")),
        memory.map_or(String::new(), megabytes),
    ];
    let figures = figures.into_iter().chain(group.score.map(fraction));
    [(name, Tone::Plain), verdict]
        .into_iter()
        .chain(figures.map(|it| (Text::verbatim(it), Tone::Plain)))
        .collect()
}
