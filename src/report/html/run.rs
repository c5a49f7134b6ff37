//! A trace in few bytes, with all that is needed to rebuild the variables at each step.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::judge::Trial;
use crate::program::Source;
use crate::trace::{Edit, Step, Trace};

/// The steps after so many bytes are left out, so that the page can be mailed.
const MAX_BYTES: usize = 9 << 20;

pub struct Traced<'a> {
    pub trace: &'a Trace,
    pub failure: Option<&'a Trial>,
}

/// By the call that has them, or none for globals, and their key.
#[derive(Default)]
struct Variables<'a> {
    ids: HashMap<(Option<usize>, &'a str), usize>,
    list: Vec<Value>,
    bytes: usize,
}

impl Traced<'_> {
    pub(super) fn data(&self, source: &Source) -> Value {
        let mut variables = Variables::default();
        let mut steps = Vec::new();
        let mut bytes = 0;
        for step in &self.trace.steps {
            let written = written(step, &mut variables);
            bytes += written.to_string().len() + 1;
            if bytes + variables.bytes > MAX_BYTES {
                break;
            }
            steps.push(written);
        }
        let mark = self.trace.mark(self.failure, source).filter(|mark| mark.step < steps.len());
        let is_cut = steps.len() < self.trace.steps.len();
        let remark = match is_cut {
            true => Some(crate::trace::trace_stopped(steps.len())),
            false => self.trace.remarks(self.failure, mark),
        };
        json!({
            "steps": steps,
            "variables": variables.list,
            "mark": mark.map(|it| json!({ "step": it.step, "words": it.kind.words(), "heading": it.kind.origin_heading() })),
            "origin": mark.map_or(Vec::new(), |it| self.trace.origin(it.step, source)),
            "remark": remark,
        })
    }
}

fn written<'a>(step: &'a Step, variables: &mut Variables<'a>) -> Value {
    let writes = step.writes.iter().map(|write| {
        let id = variables.id((!write.is_global).then_some(step.call), &write.key);
        match &write.edit {
            Edit::Whole(value) => json!([id, value]),
            Edit::OutOfScope => json!([id, null]),
            Edit::Splice { path, start, removed, items } => {
                json!([id, items, start, removed, path])
            }
        }
    });
    let mut written = vec![step.line.into(), step.depth.into(), step.call.into(), writes.collect()];
    let more = [
        ("printed", (!step.printed.is_empty()).then(|| step.printed.clone().into())),
        ("held", step.held.map(Value::from)),
        ("returned", step.returned.clone().map(Value::from)),
        ("name", step.function.clone().map(Value::from)),
    ];
    let more = serde_json::Map::from_iter(
        more.into_iter().filter_map(|(key, value)| Some((key.into(), value?))),
    );
    written.extend((!more.is_empty()).then_some(Value::Object(more)));
    written.into()
}

impl<'a> Variables<'a> {
    fn id(&mut self, call: Option<usize>, key: &'a str) -> usize {
        *self.ids.entry((call, key)).or_insert_with(|| {
            let name = if key.contains('[') { key } else { key.split('@').next().unwrap_or(key) };
            let entry = json!([call, name]);
            self.bytes += entry.to_string().len() + 1;
            self.list.push(entry);
            self.list.len() - 1
        })
    }
}
