//! From a tracer's events, which hold every value, to steps, which hold what changed.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::value::{Edit, Value, Write, edits, texts};

/// A list whose text is longer than this is shown by its changed items, and by this many of them.
const MAX_WHOLE_LIST: usize = 48;
const MAX_ITEMS: usize = 4;

type Values = BTreeMap<String, Value>;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Finished,
    Crashed,
    /// By a crash that the judged run did not have.
    Diverged,
    /// After the most steps that are followed, or the most time.
    Stopped,
}

/// One line of JSON from a tracer: the state just before `line` runs. Without a line, a call ends.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Event {
    line: Option<usize>,
    depth: usize,
    /// Whether this is the start of a call.
    enters: bool,
    /// The name of what is called.
    function: Option<String>,
    locals: Values,
    globals: Values,
    /// Whether the variables that it leaves out are as they were. A name such as `a[3]` is an item that has just been set.
    partial: bool,
    /// What the call that ends gives back.
    returned: Option<String>,
    /// Since the event before.
    printed: String,
    end: Option<Ending>,
}

#[derive(Debug, Default)]
pub struct Step {
    pub line: usize,
    pub depth: usize,
    /// The index of its call's first step.
    pub call: usize,
    /// On a call's first step.
    pub function: Option<String>,
    /// In short, for a table.
    pub changed: Vec<Change>,
    pub writes: Vec<Write>,
    /// Whether the test of an `if` on this line was true, where that can be told.
    pub held: Option<bool>,
    pub printed: String,
    pub returned: Option<String>,
    /// Whether it is the rest of a line, after the calls that the line has made.
    pub resumes: bool,
}

#[derive(Debug)]
pub struct Change {
    /// With the indices of an item, as in `a[3]`.
    pub name: String,
    pub value: String,
    pub is_global: bool,
    pub grid: Option<Vec<Vec<String>>>,
}

#[derive(Default)]
struct Call {
    /// The step that it is in.
    step: Option<usize>,
    locals: Values,
}

pub fn read(events: &str) -> (Vec<Step>, Option<Ending>) {
    let (mut steps, mut calls, mut globals) =
        (Vec::<Step>::new(), Vec::<Call>::new(), Values::new());
    // What the globals hold from the start waits for the first step.
    let mut writes = Vec::new();
    // A debugger's own messages come between the events.
    for event in events.lines().filter_map(|line| serde_json::from_str::<Event>(line).ok()) {
        let depth = if event.end.is_some() { calls.len().saturating_sub(1) } else { event.depth };
        calls.truncate(depth + usize::from(!event.enters));
        let mut changed = Vec::new();
        let mut out_of_scope = Vec::new();
        if let Some(call) = calls.last_mut().filter(|_| !event.enters) {
            writes.extend(writes_of(&call.locals, &event.locals, false));
            let gone =
                call.locals.keys().filter(|key| !event.partial && !event.locals.contains_key(*key));
            out_of_scope.extend(gone.map(|key| Write {
                key: key.clone(),
                is_global: false,
                edit: Edit::OutOfScope,
            }));
            changed = update(&mut call.locals, &event.locals, event.partial, false);
        }
        writes.extend(writes_of(&globals, &event.globals, true));
        changed.extend(update(&mut globals, &event.globals, event.partial, true));
        let has_news = !changed.is_empty() || !event.printed.is_empty() || event.returned.is_some();
        if let Some(at) = calls.last_mut().and_then(|call| call.step.as_mut()).filter(|_| has_news)
        {
            if *at + 1 < steps.len() {
                let Step { line, depth, call, .. } = steps[*at];
                *at = steps.len();
                steps.push(Step { line, depth, call, resumes: true, ..Step::default() });
            }
            let step = &mut steps[*at];
            step.changed.retain(|earlier| changed.iter().all(|it| it.name != earlier.name));
            step.changed.extend(changed);
            step.writes.append(&mut writes);
            step.printed += &event.printed;
            step.returned = event.returned.or(step.returned.take());
        } else if let Some(last) = steps.last_mut() {
            last.printed += &event.printed;
        }
        if event.end.is_some() {
            return (steps, event.end);
        }
        calls.resize_with(depth + 1, Call::default);
        let call = calls[depth].step.map_or(steps.len(), |at| steps[at].call);
        if let Some(line) = event.line {
            calls[depth].step = Some(steps.len());
            writes.append(&mut out_of_scope);
            let writes = std::mem::take(&mut writes);
            steps.push(Step {
                line,
                depth,
                call,
                function: event.function,
                writes,
                ..Step::default()
            });
        } else if !event.enters {
            calls.truncate(depth.max(1));
        }
    }
    (steps, None)
}

/// Without the steps of a harness, whose lines come after the source's.
pub fn up_to_line(mut steps: Vec<Step>, last: usize) -> Vec<Step> {
    let kept_before = steps.iter().scan(0, |kept, step| {
        Some(std::mem::replace(kept, *kept + usize::from(step.line <= last)))
    });
    let new_index = Vec::from_iter(kept_before);
    steps.retain(|step| step.line <= last);
    let outermost = steps.iter().map(|step| step.depth).min().unwrap_or(0);
    for step in &mut steps {
        (step.call, step.depth) = (new_index[step.call], step.depth - outermost);
    }
    steps
}

fn writes_of(known: &Values, new: &Values, is_global: bool) -> Vec<Write> {
    let mut writes = Vec::new();
    for (key, value) in new.iter().filter(|(key, value)| known.get(*key) != Some(value)) {
        let own = edits(known.get(key), value).into_iter();
        writes.extend(own.map(|edit| Write { key: key.clone(), is_global, edit }));
    }
    writes
}

fn update(known: &mut Values, new: &Values, is_partial: bool, is_global: bool) -> Vec<Change> {
    let mut changed = Vec::new();
    for (key, value) in new.iter().filter(|(key, value)| known.get(*key) != Some(value)) {
        // After `@` is what tells apart variables of one name.
        let name = if key.contains('[') { key } else { key.split('@').next().unwrap_or(key) };
        let (first, old) = (changed.len(), known.get(key));
        describe(name.into(), old, value, &mut changed);
        if changed.len() > first + MAX_ITEMS {
            changed.truncate(first + MAX_ITEMS);
            changed.push((format!("{name}[…]"), "…".into(), None));
        }
    }
    if !is_partial {
        known.clear();
    }
    known.extend(
        new.iter()
            .filter(|(key, _)| !key.contains('['))
            .map(|(key, value)| (key.clone(), value.clone())),
    );
    changed.into_iter().map(|(name, value, grid)| Change { name, value, is_global, grid }).collect()
}

type Described = (String, String, Option<Vec<Vec<String>>>);

fn describe(name: String, old: Option<&Value>, new: &Value, changed: &mut Vec<Described>) {
    let text = new.text();
    let is_short = text.len() <= MAX_WHOLE_LIST + "[]".len();
    match (old, new) {
        (Some(Value::List(old)), Value::List(items))
            if !old.is_empty() && old.len() <= items.len() && (!is_short || name.contains('[')) =>
        {
            let differing =
                items.iter().enumerate().filter(|(at, item)| old.get(*at) != Some(item));
            differing.for_each(|(at, item)| {
                describe(format!("{name}[{at}]"), old.get(at), item, changed)
            });
        }
        (_, Value::List(items)) if !is_short && items.len() > MAX_ITEMS => changed.push((
            name,
            format!("[{}, …]", texts(&items[..MAX_ITEMS]).join(", ")),
            new.grid(),
        )),
        _ => changed.push((
            name,
            text,
            new.grid().filter(|_| old.is_none_or(|it| it.grid().is_none())),
        )),
    }
}
