//! The problems that can be found by a number or a title: the built-in ones, and the collection's.

use super::collection::Collection;
use super::infer::Titles;
use super::name::plain;
use crate::builtin::ALL;
use crate::text::lang::Lang;

pub struct Known(Option<Collection>);

fn builtins() -> impl Iterator<Item = (u32, String)> {
    ALL.iter().filter_map(|it| Some((it.number.parse().ok()?, plain(it.title.get(Lang::Ko)))))
}

impl Known {
    pub fn open() -> Known {
        Known(Collection::open())
    }

    /// For a title as the user has typed it.
    pub fn titled(&self, typed: &str) -> Vec<u32> {
        Some(plain(typed)).filter(|it| !it.is_empty()).map_or(Vec::new(), |it| self.numbers_of(&it))
    }
}

impl Titles for Known {
    fn of(&self, number: u32) -> Option<String> {
        let builtin = builtins().find(|(own, _)| *own == number).map(|(_, title)| title);
        // Before a fetch, any number may be a problem's.
        builtin.or_else(|| self.0.as_ref().map_or(Some(String::new()), |it| it.of(number)))
    }

    fn numbers_of(&self, title: &str) -> Vec<u32> {
        let mut numbers = self.0.as_ref().map_or(Vec::new(), |it| it.numbers_of(title));
        numbers.extend(builtins().filter(|(_, own)| own == title).map(|(number, _)| number));
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }
}
