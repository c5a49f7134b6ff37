//! From a tracer's events, which hold every value, to steps, which hold what changed.

use std::collections::BTreeMap;

use serde::Deserialize;

/// A list whose text is longer than this is shown by its changed items, and by this many of them.
const MAX_WHOLE_LIST: usize = 48;
const MAX_ITEMS: usize = 4;

#[derive(Clone, Deserialize, PartialEq)]
#[serde(untagged)]
enum Value {
    Single(String),
    List(Vec<String>),
}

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
    locals: Values,
    globals: Values,
    /// Since the event before.
    printed: String,
    end: Option<Ending>,
}

#[derive(Debug, Default)]
pub struct Step {
    pub line: usize,
    pub depth: usize,
    pub changed: Vec<(String, String)>,
    pub printed: String,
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
    // A debugger's own messages come between the events.
    for event in events.lines().filter_map(|line| serde_json::from_str::<Event>(line).ok()) {
        if event.end.is_some() {
            steps.last_mut().into_iter().for_each(|last| last.printed += &event.printed);
            return (steps, event.end);
        }
        calls.truncate(event.depth + usize::from(!event.enters));
        if let Some(Call { step: Some(step), locals }) = calls.last() {
            let step = &mut steps[*step];
            let own = if event.enters { Vec::new() } else { changes(locals, &event.locals) };
            for (name, value) in own.into_iter().chain(changes(&globals, &event.globals)) {
                step.changed.retain(|(earlier, _)| *earlier != name);
                step.changed.push((name, value));
            }
            step.printed += &event.printed;
        }
        globals = event.globals;
        calls.resize_with(event.depth + 1, Call::default);
        calls[event.depth] = Call { step: event.line.map(|_| steps.len()), locals: event.locals };
        steps.extend(event.line.map(|line| Step { line, depth: event.depth, ..Step::default() }));
    }
    (steps, None)
}

fn changes(before: &Values, after: &Values) -> Vec<(String, String)> {
    let mut changed = Vec::new();
    for (name, value) in after.iter().filter(|(name, value)| before.get(*name) != Some(value)) {
        // After `@` is what tells apart variables of one name.
        let (old, name) = (before.get(name), String::from(name.split('@').next().unwrap_or(name)));
        match (old, value) {
            (_, Value::Single(text)) => changed.push((name.clone(), text.clone())),
            (_, Value::List(new)) if new.join(", ").len() <= MAX_WHOLE_LIST => {
                changed.push((name.clone(), format!("[{}]", new.join(", "))));
            }
            (Some(Value::List(old)), Value::List(new))
                if !old.is_empty() && old.len() <= new.len() =>
            {
                let differing =
                    new.iter().enumerate().filter(|(index, item)| old.get(*index) != Some(item));
                let mut items =
                    differing.map(|(index, item)| (format!("{name}[{index}]"), item.clone()));
                changed.extend(items.by_ref().take(MAX_ITEMS));
                changed.extend(items.next().map(|_| (format!("{name}[…]"), "…".into())));
            }
            (_, Value::List(new)) => {
                let more = if new.len() > MAX_ITEMS { ", …" } else { "" };
                let first = new[..MAX_ITEMS.min(new.len())].join(", ");
                changed.push((name.clone(), format!("[{first}{more}]")));
            }
        }
    }
    changed
}
