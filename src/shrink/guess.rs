//! What a move offers.

use super::model::Model;

/// One guess at a smaller input. Guesses with the same kind are likely to be invalid together.
pub struct Guess<'a> {
    pub(super) kind: [usize; 3],
    make: Box<dyn Fn() -> Model<'a> + 'a>,
}

impl<'a> Guess<'a> {
    /// A guess that `edit` makes out of a copy of the model.
    pub(super) fn new(
        model: &'a Model<'a>,
        kind: [usize; 3],
        edit: impl Fn(&mut Model<'a>) + 'a,
    ) -> Guess<'a> {
        let make = move || {
            let mut copy = model.clone();
            edit(&mut copy);
            copy
        };
        Guess { kind, make: Box::new(make) }
    }

    pub fn text(&self) -> Vec<u8> {
        (self.make)().text()
    }
}

/// For each place in the input, from the end, the guesses at how to shrink it there.
pub type Sites<'a> = Box<dyn Iterator<Item = Vec<Guess<'a>>> + 'a>;
/// At level 0 a move works on whole blocks, at level 1 on halves, and so on.
pub type Move = for<'a> fn(&'a Model<'a>, u32) -> Sites<'a>;
