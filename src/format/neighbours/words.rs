//! A step from one input to another, in words.

use super::{Neighbours, Step};
use crate::Text;
use crate::format::messages;
use crate::format::read::{Items, Reading};
use crate::format::shrink::groups;

impl Neighbours<'_> {
    pub(super) fn describe(&self, step: &Step) -> Text {
        let Reading { cells, runs } = &self.reading;
        let name = |id: usize| &self.format.variables[id].name;
        let name_of = |cell: usize| name(cells[cell].variable);
        let line = |at: usize| 1 + self.input[..at].iter().filter(|byte| **byte == b'\n').count();
        let is_function = self.format.signature.is_some();
        let line_of = |cell: usize| line(cells[cell].bytes.start);
        match *step {
            Step::Ends(ref edges) if edges.len() > 1 => {
                messages::all_ends_exchanged(name_of(edges[0]), name_of(edges[0] + 1))
            }
            // The lines of a function's format are not those that its author sees.
            Step::Ends(ref edges) if is_function => {
                messages::pair_exchanged(name_of(edges[0]), name_of(edges[0] + 1))
            }
            Step::Set(cell, ref text) if is_function => {
                messages::argument_changed(name_of(cell), self.text(&cells[cell].bytes), text)
            }
            Step::Letter(cell, place, letter) if is_function => {
                let (old, mut new) =
                    (self.text(&cells[cell].bytes), self.input[cells[cell].bytes.clone()].to_vec());
                new[place] = letter;
                messages::argument_changed(name_of(cell), old, &*String::from_utf8_lossy(&new))
            }
            Step::Reverse(run) if is_function && matches!(runs[run].of, Items::Rounds(_)) => {
                messages::rows_reversed()
            }
            Step::Exchange(run, at) if is_function && matches!(runs[run].of, Items::Rounds(_)) => {
                messages::rows_exchanged(at, at + 1)
            }
            Step::Ends(ref edges) => messages::ends_exchanged(
                name_of(edges[0]),
                name_of(edges[0] + 1),
                line_of(edges[0]),
            ),
            Step::Mirror(id) => messages::mirrored(name(id)),
            Step::Transpose(id) => messages::transposed(name(id)),
            Step::Reverse(run) => match (runs[run].of, &runs[run].items[..]) {
                (Items::Values(id) | Items::Letters(id), _) => messages::reversed(name(id)),
                (_, items) => messages::lines_reversed(
                    line(items[0].start),
                    line(items[items.len() - 1].end - 1),
                ),
            },
            Step::Exchange(run, at) => {
                match (runs[run].of, &runs[run].items[at - 1], &runs[run].items[at]) {
                    (Items::Values(id) | Items::Letters(id), a, b) => {
                        messages::items_exchanged(self.text(a), self.text(b), name(id))
                    }
                    (_, a, b) => messages::lines_exchanged(line(a.start), line(b.start)),
                }
            }
            Step::SetAlike(ref alike, ref text) => messages::values_changed(
                alike.len(),
                name_of(alike[0]),
                self.text(&cells[alike[0]].bytes),
                text,
            ),
            Step::AllLetters(id, old, new) => {
                let [old, new] = [old, new].map(|it| char::from(it).to_string());
                messages::letters_changed(name(id), old, new)
            }
            Step::Set(cell, ref text) if self.format.variables[cells[cell].variable].is_list => {
                let place = cells[..=cell]
                    .iter()
                    .rev()
                    .take_while(|it| {
                        !self.input[it.bytes.start..cells[cell].bytes.start].contains(&b'\n')
                    })
                    .count();
                messages::item_changed(place, line_of(cell), self.text(&cells[cell].bytes), text)
            }
            Step::Set(cell, ref text) => messages::value_changed(
                name_of(cell),
                line_of(cell),
                self.text(&cells[cell].bytes),
                text,
            ),
            Step::Letter(cell, place, letter) => {
                let (at, new) = (cells[cell].bytes.start + place, char::from(letter).to_string());
                messages::letter_changed(place + 1, line_of(cell), self.text(&(at..at + 1)), new)
            }
            Step::Remove(group, item) | Step::Repeat(group, item) => {
                match groups(&self.reading)[group].0 {
                    Some(size) => messages::item_removed(item + 1, name_of(size)),
                    None => messages::uncounted_item_removed(item + 1),
                }
            }
        }
    }
}
