//! The tests that a format gives, be it stated or guessed: small random ones, and those at its limits.

use std::time::Duration;

use super::Folder;
use crate::folder::boundary::{GROUP, MEDIUM_SIZES};
use crate::folder::format_file::{self, FormatFile};
use crate::folder::messages;
use crate::folder::reference::Answer;
use crate::format::shapes::{self, LARGEST_RANDOM, Pick, Shape};
use crate::format::{self, Generated, Guess};
use crate::problem::{Bound, BoundaryTests, Dimension, GUESS_GROUP, Origin, Scale, Test};
use crate::text::lang::grouped;
use crate::{Cancel, Result, Text};

/// How many small random inputs `judge` runs.
const SEEDS: u64 = 100;
/// How many inputs a validator is asked about for one seed, and for one shape.
const SEED_TRIES: u64 = 20;
const SHAPE_TRIES: u64 = 2;
const RANDOM: Shape = shapes::shape(LARGEST_RANDOM, Pick::Max(0), Pick::Random, Pick::Random);

#[derive(Clone, Copy)]
pub enum Formatted<'a> {
    Stated(&'a Folder, &'a FormatFile),
    Guessed(&'a Folder, &'a Guess),
}

impl Folder {
    /// By its case's name, with no need of a reference.
    pub(super) fn input_from_format(&self, name: &str, cancel: &Cancel) -> Result<Option<Vec<u8>>> {
        let Some((group, case)) = name.split_once('/') else { return Ok(None) };
        let formatted = match group {
            GUESS_GROUP => self.guess().map(|guess| Formatted::Guessed(self, guess)),
            _ => self.formatted(),
        };
        let Some(formatted) = formatted else { return Ok(None) };
        if let (true, Ok(seed)) = (group == formatted.group(), case.parse()) {
            return formatted.small(seed, cancel);
        }
        let medium = case.strip_prefix("medium-").and_then(|seed| seed.parse().ok()).map(medium);
        let shapes =
            [Scale::Small, Scale::Large].into_iter().flat_map(|scale| formatted.shapes(scale));
        let wanted =
            medium.or({ shapes }.find(|(shape, ..)| shape.name == case)).filter(|_| group == GROUP);
        Ok(wanted.map(|it| formatted.shaped(it, cancel)).transpose()?.flatten().map(|it| it.input))
    }
}

/// A shape, how far its sizes may go above their least, and a seed.
type Order = (Shape, i128, u64);

fn medium(seed: u64) -> Order {
    (RANDOM, (MEDIUM_SIZES.start + seed % (MEDIUM_SIZES.end - MEDIUM_SIZES.start)).into(), seed)
}

impl<'a> Formatted<'a> {
    fn folder(self) -> &'a Folder {
        let (Formatted::Stated(folder, _) | Formatted::Guessed(folder, _)) = self;
        folder
    }

    fn group(self) -> &'static str {
        if let Formatted::Stated(..) = self { format_file::NAME } else { GUESS_GROUP }
    }

    pub fn names(self) -> Vec<String> {
        let (group, seeds) = self.random().unwrap_or_default();
        let shapes = [Scale::Small, Scale::Large].into_iter().flat_map(|scale| self.shapes(scale));
        let limits = shapes.map(|(shape, ..)| format!("{GROUP}/{}", shape.name));
        (1..=seeds).map(|seed| format!("{group}/{seed}")).chain(limits).collect()
    }

    /// A guess knows no limits.
    fn shapes(self, scale: Scale) -> Vec<Order> {
        let span = if scale == Scale::Small { 6 } else { i64::MAX.into() };
        match self {
            Formatted::Stated(folder, file) if !folder.settings.no_limit_tests => {
                file.format.shapes(scale).into_iter().map(|shape| (shape, span, 1)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A validator beside the format may have further rules.
    fn is_allowed(self, input: &[u8], cancel: &Cancel) -> Result<bool> {
        let validator = &self.folder().contents.validator;
        Ok(validator.programs.is_empty()
            || validator.accepts(input, 0, &messages::made_up_input(), cancel)?)
    }

    fn small(self, seed: u64, cancel: &Cancel) -> Result<Option<Vec<u8>>> {
        for seed in (0..SEED_TRIES).map(|retry| seed.wrapping_add(retry << 40)) {
            let input = match self {
                Formatted::Stated(_, file) => file.format.small(seed).ok().map(|it| it.input),
                Formatted::Guessed(_, guess) => guess.input(seed),
            };
            if let Some(input) = input
                && self.is_allowed(&input, cancel)?
            {
                return Ok(Some(input));
            }
        }
        self.folder().note(messages::validator_drops_inputs());
        Ok(None)
    }

    fn shaped(self, (shape, span, seed): Order, cancel: &Cancel) -> Result<Option<Generated>> {
        let Formatted::Stated(_, file) = self else { return Ok(None) };
        for seed in (0..SHAPE_TRIES).map(|retry| seed.wrapping_add(retry << 40)) {
            cancel.check()?;
            let Ok(made) = file.format.generate(shape, span, seed) else { break };
            if self.is_allowed(&made.input, cancel)? {
                return Ok(Some(made));
            }
        }
        Ok(None)
    }

    /// With the time that the reference took, unless the answer is from the cache. An input that it is
    /// too slow for can still show a crash or a time-out, if the format is no guess.
    fn test(
        self,
        name: String,
        label: Text,
        input: Vec<u8>,
        cancel: &Cancel,
    ) -> Result<Option<(Test, Duration)>> {
        let (folder, is_guessed) = (self.folder(), matches!(self, Formatted::Guessed(..)));
        let (contents, is_boundary) = (&folder.contents, name.starts_with(GROUP));
        let cache = folder.cache(cancel)?.filter(|_| !name.ends_with('/'));
        let cached = cache.and_then(|cache| cache.get(&name)).filter(|[own, _]| *own == input);
        let (answer, time) = match cached {
            Some([_, stored]) => (stored.strip_prefix(b"=").map(Vec::from), Duration::ZERO),
            None => {
                let (answer, time) = match contents.references.answer_with_ease(
                    &input,
                    &label,
                    contents.memory_mb,
                    cancel,
                )? {
                    Answer::Given(run) => (Some(run.output), run.cpu),
                    Answer::Crashed(_) if is_guessed || is_boundary => return Ok(None),
                    Answer::Crashed(error) => return Err(error),
                    Answer::TooSlow | Answer::NoReference => (None, Duration::ZERO),
                };
                let stored = answer.as_ref().map(|it| [b"=", &it[..]].concat()).unwrap_or_default();
                cache.inspect(|cache| cache.put(&name, &input, &stored));
                (answer, time)
            }
        };
        let origin = Origin::Generated { command: folder.command_for(&name), label, seeded: None };
        let test = Test { name, input, origin, is_boundary, is_guessed, ..Test::default() };
        Ok((answer.is_some() || !is_guessed).then(|| (contents.with_answer(test, answer), time)))
    }

    fn shaped_test(
        self,
        name: &str,
        order: Order,
        cancel: &Cancel,
    ) -> Result<Option<(Test, Duration, Vec<Bound>)>> {
        let Some(Generated { input, bounds }) = self.shaped(order, cancel)? else {
            return Ok(None);
        };
        let sizes = self.sizes(&bounds).map(|it| format!("{} = {}", it.name, grouped(it.tested)));
        let test = self.test(
            format!("{GROUP}/{name}"),
            format::describe(order.0.name, sizes),
            input,
            cancel,
        )?;
        Ok(test.map(|(test, time)| (test, time, bounds)))
    }

    fn sizes(self, bounds: &[Bound]) -> impl Iterator<Item = &Bound> {
        bounds.iter().filter(
            move |it| matches!(self, Formatted::Stated(_, file) if file.format.is_size(it.site)),
        )
    }
}

impl BoundaryTests for Formatted<'_> {
    fn random(&self) -> Option<(&'static str, u64)> {
        self.folder().contents.generators.seeded.is_empty().then(|| (self.group(), SEEDS))
    }

    fn generate(&self, seed: u64, cancel: &Cancel) -> Result<Option<Test>> {
        let Some(input) = self.small(seed, cancel)? else { return Ok(None) };
        let label = match self {
            Formatted::Stated(_, file) => messages::input_from_seed(&file.path, seed),
            Formatted::Guessed(..) => messages::made_from_guess(seed),
        };
        Ok(self
            .test(format!("{}/{seed}", self.group()), label, input, cancel)?
            .map(|(test, _)| test))
    }

    fn generate_medium(&self, seed: u64, cancel: &Cancel) -> Result<Option<Test>> {
        Ok(self
            .shaped_test(&format!("medium-{seed}"), medium(seed), cancel)?
            .map(|(test, ..)| test))
    }

    fn tests(&self, scale: Scale, cancel: &Cancel) -> Result<(Vec<Test>, Vec<Bound>)> {
        let shapes = self.shapes(scale);
        let make = |at: usize| self.shaped_test(shapes[at].0.name, shapes[at], cancel);
        let (mut tests, mut reached) = (Vec::<Test>::new(), Vec::new());
        for (test, _, bounds) in
            self.folder().tools.runner.map(shapes.len(), make)?.into_iter().flatten()
        {
            // A bound counts as tested only where the answer was checked.
            let tested = |bound: Bound| Bound {
                tested: if test.is_unanswered { 0 } else { bound.tested },
                ..bound
            };
            reached.extend(bounds.into_iter().map(tested));
            if tests.iter().all(|other| other.input != test.input) {
                tests.push(test);
            }
        }
        Ok((tests, reached))
    }

    fn dimensions(&self, failing: &Test, cancel: &Cancel) -> Result<Vec<Dimension<'_>>> {
        let is_its = |(shape, ..): &Order| failing.name == format!("{GROUP}/{}", shape.name);
        let (shape, span, seed) = self.shapes(Scale::Large).into_iter().find(is_its).unwrap_or((
            RANDOM,
            i64::MAX.into(),
            1,
        ));
        let bounds = self.shaped((shape, span, seed), cancel)?.map_or(Vec::new(), |it| it.bounds);
        let Some(max) = self.sizes(&bounds).map(|it| it.tested).max() else {
            return Ok(Vec::new());
        };
        let names =
            self.sizes(&bounds).filter(|it| it.tested == max).map(|it| it.name.clone()).collect();
        let make = move |size: u64, cancel: &Cancel| {
            let made = self.shaped_test("", (shape, i128::from(size) - 1, seed), cancel)?;
            let is_sized =
                |bounds: &[Bound]| self.sizes(bounds).any(|it| it.tested.abs_diff(size) <= 2);
            let usable = made.filter(|(test, _, bounds)| !test.is_unanswered && is_sized(bounds));
            Ok(usable.map(|(test, time, _)| (test, time)))
        };
        Ok(vec![Dimension { names, max, make: Box::new(make) }])
    }
}
