//! What is asked of whoever is to write the programs. It has no solution of the student's, whose mistake a
//! reply could share.

use super::{Brief, Known, messages};
use crate::text::display::visible_lines;
use crate::text::lang::Lang;

const SHOWN_EXAMPLES: usize = 3;

impl Brief {
    pub fn prompt(&self, lang: Lang) -> String {
        let (calling, examples) = match &self.examples {
            Known::Function(examples, ..) => {
                let calling = match examples.design() {
                    Some(class) => messages::is_a_class(class),
                    None => messages::is_a_function(examples.names.join(", ")),
                };
                let rows =
                    examples.rows.iter().map(|row| [row.input(), row.result.to_string().into()]);
                (calling, rows.collect())
            }
            Known::FunctionWithNone => (messages::is_a_function("…"), Vec::new()),
            Known::Samples(samples) => (messages::is_a_program(), samples.clone()),
        };
        let wanted = match &self.examples {
            Known::FunctionWithNone => Some(messages::copy_the_table()),
            Known::Samples(samples) if samples.is_empty() => Some(messages::copy_the_samples()),
            _ => None,
        };
        let request = [messages::task(), calling, messages::the_parts()].into_iter().chain(wanted);
        let mut parts = Vec::from_iter(request.map(|text| text.get(lang).to_owned()));
        let block = |title: crate::Text, bytes: &[u8]| {
            let text = visible_lines(bytes);
            let lines = text.lines().filter(|line| !line.trim().is_empty());
            format!(
                "{}:\n{}",
                title.get(lang),
                String::from_iter(lines.map(|line| format!("\n    {line}")))
            )
        };
        parts.push(block(messages::the_statement(), self.statement.text.as_bytes()));
        for [input, answer] in examples.iter().take(SHOWN_EXAMPLES) {
            parts.extend([block(messages::input(), input), block(messages::expected(), answer)]);
        }
        parts.join("\n\n") + "\n"
    }
}
