//! The format that reads a problem's inputs as named values, be it stated or guessed.

use std::sync::Arc;

use super::Inputs;
use super::provenance::Maker;
use super::sources::reversed;
use super::test::Test;
use crate::format::{Blanks, Constraints, Format, Guess, guess, guess_for_function};
use crate::program::{Code, Tools};
use crate::text::examples::Examples;
use crate::{Cancel, Result};

/// When one more input must fit a guess, only so many of the shortest samples go with it.
const SAMPLES_BESIDE_ONE_MORE: usize = 8;

#[derive(Default)]
pub struct Layout {
    /// The text of a `format.txt`.
    pub stated: Option<String>,
    /// If inputs are made from one.
    pub guess: Option<Arc<Guess>>,
    /// If a solution is a function.
    pub examples: Option<Arc<Examples>>,
    pub has_validator: bool,
    /// Whether the statement allows several answers, with no checker to tell them.
    pub has_many_answers: bool,
    /// A testlib validator, whose reads give a guess its names and bounds.
    pub reader: Option<(Box<Code>, Tools)>,
}

impl Layout {
    /// If the bounds were read from a statement.
    pub fn constraints(&self) -> Option<&Constraints> {
        self.guess.as_ref()?.constraints.as_ref()
    }

    /// Whether an input is known to be within the problem's bounds, with no reference to answer it.
    pub(super) fn has_bounds(&self) -> bool {
        self.stated.is_some() || self.constraints().is_some()
    }

    /// A function has few examples and seldom a validator, so even a failing example is shrunk by the guess.
    pub fn is_changed_by_guess(&self, like: &Test) -> bool {
        let is_bare_function = self.examples.is_some() && !self.has_validator;
        like.provenance.maker == Maker::Guess || is_bare_function && self.guess.is_some()
    }

    /// Whether a changed input is held to the guess as tightly as `like` is.
    pub(super) fn keeps_guess_as_well(&self, input: &[u8], like: &Test) -> bool {
        let tightest = self.guess.as_ref().and_then(|guess| guess.tightest_for(&like.input));
        tightest.is_none_or(|format| format.check(input, Blanks::Exact).is_ok())
    }
}

impl Inputs {
    /// A format that reads inputs like this one. Its rules may be a guess.
    pub fn format(&self, like: &Test, cancel: &Cancel) -> Result<Option<Format>> {
        let Layout { stated, guess, examples, .. } = &self.layout;
        let parse = |text: &str| Format::parse_for(text, examples.as_deref()).ok();
        if let Some(text) = stated {
            return Ok(parse(text));
        } else if let Some(guess) = guess.as_ref().filter(|_| self.layout.is_changed_by_guess(like))
        {
            return Ok(Some(guess.tightest_for(&like.input).unwrap_or(&guess.format).clone()));
        }
        for more in [&[][..], &like.input] {
            let format = self.text_of_samples(more, cancel)?.and_then(|text| parse(&text));
            let fits =
                |it: &Format| it.clone().without_rules().check(&like.input, Blanks::Loose).is_ok();
            if format.as_ref().is_some_and(fits) {
                return Ok(format);
            }
        }
        Ok(None)
    }

    pub(super) fn text_of_samples(&self, more: &[u8], cancel: &Cancel) -> Result<Option<String>> {
        self.once("format", more, || self.guess_text(more, "", cancel), cancel)
    }

    /// From the samples and one `more`. `doubt` is the comment on the rules that may hold by chance.
    pub fn guess_text(&self, more: &[u8], doubt: &str, cancel: &Cancel) -> Result<Option<String>> {
        if let Some(examples) = &self.layout.examples {
            return Ok(guess_for_function(examples, doubt).map(|it| it.text));
        }
        let mut inputs = Vec::from_iter(self.jury.samples(cancel)?.into_iter().map(|it| it.input));
        if !more.is_empty() && !inputs.is_empty() {
            inputs.sort_by_key(Vec::len);
            inputs.truncate(SAMPLES_BESIDE_ONE_MORE);
            inputs.push(more.into());
        }
        let reads = match &self.layout.reader {
            Some((code, tools)) => reversed::reads(code, &inputs, tools, cancel)?,
            None => Vec::new(),
        };
        let guess_with = |reads: Vec<_>| {
            let reads = reads.into_iter().chain(std::iter::repeat(Vec::new()));
            guess(&Vec::from_iter(inputs.iter().cloned().zip(reads)), doubt)
        };
        Ok(guess_with(reads).or_else(|| guess_with(Vec::new())).map(|it| it.text))
    }
}
