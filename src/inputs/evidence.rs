//! What a run on a test shows. This is decided here, and nowhere else.

use std::time::Duration;

use super::jury::{Answer, Patience};
use super::provenance::{Maker, Voucher};
use super::test::Test;
use super::{Inputs, infinity, messages};
use crate::format::Format;
use crate::{Cancel, Result, Text};

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// A valid input, and an answer that can be relied on. A failure gives a verdict.
    Sound,
    /// The input may break a promise, or the answer may be wrong. It is shown, and changes no verdict.
    Doubtful(Text),
    /// There is no answer, so a run that ends well has not passed.
    NotChecked,
}

/// What else bears on a program's failure.
#[derive(Clone, Copy, Default)]
pub struct Failure {
    pub is_wrong_answer: bool,
    /// Whether it is a function whose whole numbers have 32 bits.
    pub returns_int: bool,
    /// Whether other programs give its answer too, against the reference's.
    pub is_disputed: bool,
}

impl Evidence {
    /// Whether a smaller input that raises no doubt settles it. A graph that has no path still has none
    /// once its answer has stopped looking like an infinity.
    pub fn can_be_settled_by_shrinking(&self) -> bool {
        *self != Evidence::Doubtful(messages::answer_is_infinity())
    }

    pub fn of_pass(test: &Test) -> Evidence {
        if test.has_answer() { Evidence::Sound } else { Evidence::NotChecked }
    }
}

impl Inputs {
    /// This may take builds, so it is asked only about a test that a program has failed.
    pub fn evidence(&self, test: &Test, failure: Failure, cancel: &Cancel) -> Result<Evidence> {
        Ok(self.doubt(test, failure, cancel)?.map_or(Evidence::Sound, Evidence::Doubtful))
    }

    fn doubt(&self, test: &Test, failure: Failure, cancel: &Cancel) -> Result<Option<Text>> {
        let provenance = &test.provenance;
        let is_computed = test.has_answer() && provenance.voucher != Voucher::Author;
        if failure.is_wrong_answer && self.layout.has_many_answers {
            return Ok(Some(messages::may_be_another_answer()));
        } else if failure.is_disputed && provenance.voucher == Voucher::LoneReference {
            return Ok(Some(messages::programs_agree_against_reference()));
        } else if failure.returns_int && is_computed && exceeds_int(&test.expected) {
            return Ok(Some(messages::answer_exceeds_int()));
        } else if let Some(constraints) =
            self.layout.constraints().filter(|_| provenance.may_be_unfair())
            && let Some(doubt) = constraints.doubt(test.has_answer())
        {
            return Ok(Some(doubt));
        } else if let Some(rules) = self.broken_rules(test, cancel)? {
            return Ok(Some(messages::breaks_what_samples_keep(rules)));
        } else if provenance.maker != Maker::Author && self.has_unseen_infinity(test, cancel)? {
            return Ok(Some(messages::answer_is_infinity()));
        } else if !is_computed || provenance.maker == Maker::Author && !provenance.is_made_up() {
            return Ok(None);
        }
        self.once("second opinion", &test.input, || self.jury.second_opinion(test, cancel), cancel)
    }

    /// Those that every sample keeps, and that nothing but the statement could settle.
    fn broken_rules(&self, test: &Test, cancel: &Cancel) -> Result<Option<String>> {
        const MAX_NAMED: usize = 2;
        let mut broken = match (test.provenance.maker, &self.layout.guess) {
            (Maker::Guess, Some(guess)) => guess.cautious.broken_rules(&test.input),
            (Maker::Exploration, _) if self.layout.stated.is_none() => {
                let text = self.text_of_samples(&[], cancel)?.unwrap_or_default();
                let format = Format::parse_for(&text, self.layout.examples.as_deref());
                format.map_or(Vec::new(), |format| format.broken_promises(&test.input))
            }
            _ => Vec::new(),
        };
        broken.truncate(MAX_NAMED);
        Ok((!broken.is_empty()).then(|| format!("`{}`", broken.join("`, `"))))
    }

    fn has_unseen_infinity(&self, test: &Test, cancel: &Cancel) -> Result<bool> {
        let has_infinity = |test: &Test| infinity::is_printed(&test.input, &test.expected);
        Ok(has_infinity(test) && !self.jury.samples(cancel)?.iter().any(has_infinity))
    }

    /// The CPU time that a right program takes.
    pub fn reference_time(&self, test: &Test, cancel: &Cancel) -> Result<Option<Duration>> {
        if !test.has_answer() {
            return Ok(None);
        }
        match self.jury.answer(test, Patience::Full, cancel) {
            // A built-in solver has no time of its own to compare with.
            Ok(Answer::Given(_, voucher, time)) if voucher != Voucher::Author => Ok(Some(time)),
            Err(error) if !error.is_about_a_program() => Err(error),
            _ => Ok(None),
        }
    }
}

/// For a result in JSON.
fn exceeds_int(answer: &[u8]) -> bool {
    let numbers = answer.split(|byte| b"[], \n".contains(byte));
    let mut numbers = numbers.filter_map(|it| str::from_utf8(it).ok()?.parse::<f64>().ok());
    numbers.any(|number| number > i32::MAX.into() || number < i32::MIN.into())
}
