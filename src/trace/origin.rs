//! The steps that a step's values came from: a backward slice of the run.
//!
//! A step reads the names on its line. Each came from the last step that changed it, or that item of
//! it, and a call's result came from the step that returned it. A step also follows from the last test
//! of the `if` or loop around it, and from the last `if` before it that could have jumped past it.
//! A value that stayed as it was follows from the lines that could have changed it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};

use super::steps::Step;
use crate::syntax::{ASSIGNMENTS, Outline, Span, Statement, TokenKind};

const MAX_LINES: usize = 12;
/// What reads all of a list comes from each of its items, if they are this few.
const MAX_ITEMS: usize = 32;
/// How far a source is from the step that uses it. Values matter more than what chose them.
const VALUE: usize = 1;
const MISSED: usize = 2;
const CHOICE: usize = 3;

/// A variable: the call that has it and where its scope begins, or none for a global; and its name.
type Key<'a> = (Option<(usize, usize)>, &'a str);

#[derive(Default)]
struct Variable<'a> {
    number: Option<i64>,
    last: usize,
    /// The last step that changed all of it, and its value then.
    whole: Option<(usize, &'a str)>,
    /// By their indices, as in `[1][2]`.
    items: HashMap<String, usize>,
}

struct Slicer<'a> {
    outline: &'a Outline<'a>,
    variables: HashMap<Key<'a>, Variable<'a>>,
}

/// In the order of the run: for each of the nearest lines, its last step that `target` came from.
pub fn origin(steps: &[Step], target: usize, outline: &Outline) -> Vec<usize> {
    let sources = sources(&steps[..=target], outline);
    let mut queue = BinaryHeap::from([(Reverse(0), true, target)]);
    let mut seen = HashSet::new();
    let (mut distances, mut shown) = (BTreeMap::new(), BTreeMap::new());
    // A step that gave a value says more than one of the same line that only could have.
    while let Some((Reverse(distance), is_actual, at)) = queue.pop() {
        if !seen.insert((is_actual, at)) {
            continue;
        }
        let Step { line, changed, printed, returned, .. } = &steps[at];
        // The rounds of a loop are all as near as its last.
        let distance = *distances.entry(*line).or_insert(distance);
        let has_effect = !changed.is_empty() || !printed.is_empty() || returned.is_some();
        let best = shown.entry(*line).or_insert((has_effect, is_actual, at));
        *best = (has_effect, is_actual, at).max(*best);
        for (source, gap) in &sources[at] {
            queue.push((Reverse(distance + gap), is_actual && *gap != MISSED, *source));
        }
    }
    shown.insert(steps[target].line, (true, true, target));
    let mut lines = Vec::from_iter(shown.keys().copied());
    lines.sort_by_key(|line| distances[line]);
    let mut chain = Vec::from_iter(lines.iter().take(MAX_LINES).map(|line| shown[line].2));
    chain.sort_unstable();
    chain
}

fn sources(steps: &[Step], outline: &Outline) -> Vec<Vec<(usize, usize)>> {
    let (mut slicer, statements) =
        (Slicer { outline, variables: HashMap::new() }, outline.statements());
    let (mut last_on_line, mut last_in_call) = (HashMap::new(), HashMap::<usize, usize>::new());
    let mut all = Vec::<Vec<_>>::new();
    let guards: HashSet<_> = outline.ifs().iter().filter(|it| it.jumps).map(|it| it.line).collect();
    let setters = setters(outline);
    let mut last_anywhere = HashMap::<usize, usize>::new();
    let mut last_guards = HashMap::<usize, usize>::new();
    // A writer's buffer cannot always be seen, so a call on it follows from the one before.
    let mut last_uses = HashMap::<&str, usize>::new();
    // For each depth: its last step, and the steps that have returned to it since that began its line.
    let mut stack = Vec::<(usize, Vec<usize>)>::new();
    for (at, step) in steps.iter().enumerate() {
        let returns =
            stack.get(step.depth + 1).map(|it| it.0).filter(|it| steps[*it].returned.is_some());
        stack.resize(step.depth + 1, Default::default());
        let mut own = Vec::new();
        if step.call == at && step.depth > 0 {
            own.push((stack[step.depth - 1].0, VALUE));
            let earlier = stack[step.depth].0;
            stack[step.depth - 1].1.extend((steps[earlier].returned.is_some()).then_some(earlier));
        } else if let Some(statement) = statements.get(&step.line) {
            // What a call has done says more than what it was given.
            slicer.reads(
                statement.tokens.clone(),
                step,
                if step.resumes { CHOICE } else { VALUE },
                &mut own,
            );
            for name in statement.tokens.clone().map(|at| outline.word(at)) {
                let since = slicer.find(step, name).map_or(0, |it| it.last);
                let lines =
                    setters.get(name).into_iter().flatten().filter(|line| **line != step.line);
                let chances = lines
                    .filter_map(|line| missed_chance(*line, since, &statements, &last_anywhere));
                own.extend(chances.map(|it| (it, MISSED)));
            }
            let test = statement.governed_by.and_then(|line| last_on_line.get(&(step.call, line)));
            own.extend(test.or(last_guards.get(&step.call)).map(|test| (*test, CHOICE)));
            let name = outline.word(statement.tokens.start);
            let is_unseen = outline.word(statement.tokens.start + 1) == "."
                && slicer.find(step, name).is_none();
            if is_unseen && outline.variables.iter().any(|it| it.name == name) {
                own.extend(last_uses.insert(name, at).map(|last| (last, VALUE)));
            }
        }
        let earlier_calls = std::mem::take(&mut stack[step.depth].1);
        if step.resumes {
            own.extend(earlier_calls.into_iter().chain(returns).map(|it| (it, VALUE)));
            // The call may have changed a list of the caller's, under another name.
            let inside = (0..at).rev().take_while(|it| steps[*it].depth > step.depth);
            for change in &step.changed {
                let is_its =
                    |it: &usize| steps[*it].changed.iter().any(|own| own.value == change.value);
                own.extend(inside.clone().find(is_its).map(|it| (it, 0)));
            }
        } else if let (Some(returns), Some(before)) = (returns, last_in_call.get(&step.call)) {
            // A test has used the result, and changed nothing.
            all[*before].push((returns, VALUE));
        }
        // In C a call's last step is its closing brace.
        let is_brace = step.returned.is_some() && own.iter().all(|it| it.1 != VALUE);
        own.extend(last_in_call.insert(step.call, at).filter(|_| is_brace).map(|it| (it, VALUE)));
        if guards.contains(&step.line) {
            last_guards.insert(step.call, at);
        }
        last_anywhere.insert(step.line, at);
        last_on_line.insert((step.call, step.line), at);
        stack[step.depth].0 = at;
        slicer.write(at, step);
        all.push(own);
    }
    all
}

/// For each name, the lines under an `if` or a loop that assign to it or to an item of it.
fn setters<'a>(outline: &Outline<'a>) -> HashMap<&'a str, Vec<usize>> {
    let mut setters = HashMap::<_, Vec<_>>::new();
    for (line, statement) in
        outline.statements().into_iter().filter(|(_, it)| it.governed_by.is_some())
    {
        let mut after = statement.tokens.start + 1;
        while outline.word(after) == "[" {
            after = outline.partner(after).max(after) + 1;
        }
        if ASSIGNMENTS.contains(&outline.word(after)) {
            setters.entry(outline.word(statement.tokens.start)).or_default().push(line);
        }
    }
    setters
}

/// The last step after `since` that ran this line, or else a test that kept it from running.
fn missed_chance(
    line: usize,
    since: usize,
    statements: &BTreeMap<usize, Statement>,
    last_steps: &HashMap<usize, usize>,
) -> Option<usize> {
    let outwards = std::iter::successors(Some(line), |line| statements.get(line)?.governed_by);
    outwards.filter_map(|line| last_steps.get(&line).copied()).find(|step| *step > since)
}

impl<'a> Slicer<'a> {
    /// In C, an inner variable may hide an outer one of its name.
    fn scope(&self, name: &str, step: &Step) -> (usize, usize) {
        let outline = self.outline;
        let is_around = |scope: &Span| {
            let [first, last] = [scope.start, scope.end.saturating_sub(1)]
                .map(|at| outline.tokens.get(at).map_or(0, |it| it.line));
            (first..=last).contains(&step.line)
        };
        let scopes = outline
            .variables
            .iter()
            .filter(|it| !outline.syntax.is_indented && it.name == name && is_around(&it.scope));
        (step.call, scopes.map(|it| it.scope.start).max().unwrap_or(0))
    }

    fn find(&self, step: &Step, name: &'a str) -> Option<&Variable<'a>> {
        self.variables
            .get(&(Some(self.scope(name, step)), name))
            .or_else(|| self.variables.get(&(None, name)))
    }

    fn write(&mut self, at: usize, step: &'a Step) {
        for change in &step.changed {
            let (name, indices) =
                change.name.split_at(change.name.find('[').unwrap_or(change.name.len()));
            let key = ((!change.is_global).then(|| self.scope(name, step)), name);
            let variable = self.variables.entry(key).or_default();
            variable.last = at;
            if !indices.is_empty() {
                variable.items.insert(indices.into(), at);
                continue;
            }
            // A short list is shown whole, though only one item may have changed.
            let (old, new) =
                (variable.whole.map_or(Vec::new(), |it| leaves(it.1)), leaves(&change.value));
            let first =
                variable.whole.filter(|_| !old.is_empty() && old.len() <= new.len()).map(|it| it.0);
            let differing =
                new.iter().enumerate().filter(|(place, leaf)| old.get(*place) != Some(leaf));
            match first {
                Some(_) => variable.items.extend(differing.map(|(_, leaf)| (leaf.0.clone(), at))),
                None => variable.items.clear(),
            }
            (variable.whole, variable.number) =
                (Some((first.unwrap_or(at), change.value.as_str())), change.value.parse().ok());
        }
    }

    fn reads(&self, tokens: Span, step: &Step, gap: usize, found: &mut Vec<(usize, usize)>) {
        let outline = self.outline;
        let mut at = tokens.start;
        while at < tokens.end {
            // A static field may be named with its class.
            let is_of_class = || outline.before(at - 1).starts_with(char::is_uppercase);
            let is_name =
                outline.is(at, TokenKind::Word) && (!outline.is_member(at) || is_of_class());
            let (name, start) = (outline.word(at), at);
            // What is not a variable may be a field of `this`.
            let variable =
                self.find(step, name).or_else(|| self.find(step, "this")).filter(|_| is_name);
            let (mut places, mut is_known) = (vec![String::new()], true);
            at += 1;
            while variable.is_some() && outline.word(at) == "[" {
                self.reads(outline.inside(at), step, CHOICE, found);
                match self.index(outline.inside(at), step) {
                    Some(index) if is_known => {
                        places.push(format!("{}[{index}]", places[places.len() - 1]))
                    }
                    _ => is_known = false,
                }
                at = outline.partner(at).max(at) + 1;
            }
            let Some(variable) = variable.filter(|_| !outline.is_only_set(start, at)) else {
                continue;
            };
            let item = places.iter().filter_map(|place| variable.items.get(place)).max();
            let exact = item.copied().max(variable.whole.map(|it| it.0));
            match exact.filter(|_| is_known && places.len() > 1) {
                Some(source) => {
                    found.push((source, gap));
                    // An item that was never set may be one that the table's filling has missed.
                    found.extend(item.is_none().then_some((variable.last, gap.max(MISSED))));
                }
                None => {
                    let items = variable
                        .items
                        .values()
                        .filter(|_| variable.items.len() <= MAX_ITEMS)
                        .copied();
                    found.extend(
                        items
                            .chain(variable.whole.map(|it| it.0))
                            .chain([variable.last])
                            .map(|it| (it, gap)),
                    );
                }
            }
        }
    }

    /// A sum of numbers and variables.
    fn index(&self, tokens: Span, step: &Step) -> Option<i64> {
        let (mut sum, mut sign) = (0i64, Some(1));
        for word in tokens.map(|at| self.outline.word(at)) {
            match word {
                "+" | "-" if sign.is_none() => sign = Some(if word == "+" { 1 } else { -1 }),
                _ => {
                    let term = word.parse().ok().or_else(|| self.find(step, word)?.number)?;
                    sum = sum.checked_add(term.checked_mul(sign.take()?)?)?;
                }
            }
        }
        (sum >= 0).then_some(sum)
    }
}

/// The items of a list as it is shown, each with its indices.
fn leaves(list: &str) -> Vec<(String, &str)> {
    let (mut path, mut leaves) = (Vec::<usize>::new(), Vec::new());
    for piece in list.split(", ").filter(|_| list.starts_with('[')) {
        let text = piece.trim_start_matches('[');
        path.extend(std::iter::repeat_n(0, piece.len() - text.len()));
        let leaf = text.trim_end_matches(']');
        leaves.push((path.iter().map(|index| format!("[{index}]")).collect(), leaf));
        path.truncate(path.len().saturating_sub(text.len() - leaf.len()));
        path.last_mut().into_iter().for_each(|index| *index += 1);
    }
    leaves
}
