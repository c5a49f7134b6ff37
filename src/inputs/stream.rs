//! Which inputs to make: the groups that `judge` runs, and one stream of fresh ones for every search.

use std::collections::BTreeMap;

use super::provenance::Maker;
use super::source::{Dimension, Group, LIMITS_GROUP, Planned, Request, Source};
use super::test::Test;
use super::{Inputs, messages};
use crate::format::Bound;
use crate::format::shapes::{self, Scale};
use crate::{Cancel, Result};

/// A round of a search gives up after so many seeds whose inputs were dropped.
const SEEDS_A_ROUND: u64 = 60;
/// Keeps the further seeds of one round apart from those of the next.
const SEED_STEP: u64 = 1_000_000_007;

/// Which sources take turns in a stream.
#[derive(Clone, Copy, PartialEq)]
pub enum Mix {
    /// The problem's generators, or what stands in for them.
    Usual,
    /// All of them, since each has its blind spots. Its seeds should be fixed, as its tests are cached.
    Small,
    /// With inputs of medium size too.
    Varied,
}

impl Inputs {
    /// What `judge` runs after the suite. The largest inputs come last.
    pub fn groups(&self, cancel: &Cancel) -> Result<Vec<Group<'_>>> {
        let mut groups = Vec::new();
        for (place, source) in self.sources.iter().map(Box::as_ref).enumerate() {
            for (name, requests) in source.groups(self, cancel)? {
                let is_usual = place == 0 && matches!(requests[..], [Request::Small { .. }, ..]);
                let members = requests.into_iter().map(|request| Planned { source, request });
                groups.push(Group { name, is_usual, members: members.collect() });
            }
        }
        groups.sort_by_key(|group| group.name == LIMITS_GROUP);
        Ok(groups)
    }

    /// The first few tests of one scale of the `limits` group.
    pub fn at_limits(&self, scale: Scale, count: usize, cancel: &Cancel) -> Result<Vec<Test>> {
        let planned = shapes::every().filter(|shape| shape.scale == scale).map(Request::AtLimits);
        let planned = planned.filter_map(|request| self.plan(request, |_| true));
        let made = planned.filter_map(|planned| self.make(planned, cancel).transpose());
        made.take(count).collect()
    }

    /// The first source that gives this request a name that is wanted.
    fn plan(&self, request: Request, is_wanted: impl Fn(&str) -> bool) -> Option<Planned<'_>> {
        let has_it = |source: &&dyn Source| {
            source.blank(request, self).is_some_and(|test| is_wanted(&test.name))
        };
        let source = self.sources.iter().map(Box::as_ref).find(has_it)?;
        Some(Planned { source, request })
    }

    /// The valid input that has this name. It needs no reference.
    pub fn input_named(&self, name: &str, cancel: &Cancel) -> Result<Option<Vec<u8>>> {
        let seed = name.rsplit(['/', '-']).next().and_then(|seed| seed.parse().ok());
        let seeded = seed.into_iter().flat_map(|seed| {
            [Request::small(seed), Request::Medium(seed), Request::EdgeCase(seed)]
        });
        let mut requests = seeded.chain(shapes::every().map(Request::AtLimits));
        let planned = requests.find_map(|request| self.plan(request, |own| own == name));
        let test = planned.map(|planned| self.unanswered(planned, cancel)).transpose()?;
        Ok(test.flatten().map(|test| test.input))
    }

    /// The valid input, with its name.
    pub fn unanswered(&self, planned: Planned, cancel: &Cancel) -> Result<Option<Test>> {
        let Some(blank) = planned.source.blank(planned.request, self) else { return Ok(None) };
        Ok(self.valid_draft(planned, blank, cancel)?.ok())
    }

    pub fn has_random_inputs(&self) -> bool {
        !self.sources.is_empty()
    }

    /// One round of a search. `None` if its input was dropped, or is longer than `max_bytes`.
    pub fn fresh(
        &self,
        mix: Mix,
        (seed, round): (u64, usize),
        max_bytes: usize,
        cancel: &Cancel,
    ) -> Result<Option<Test>> {
        let generators = self.sources.iter().take_while(|it| it.maker() == Maker::Author).count();
        let Some((usual, others)) = self.sources.split_at_checked(generators.max(1)) else {
            return Ok(None);
        };
        let seed = seed.wrapping_add(round as u64);
        let small = others.iter().map(|source| (source, Request::small(seed)));
        let medium = self.sources.iter().map(|source| (source, Request::Medium(seed)));
        let mut turns = Vec::from_iter(small.filter(|_| mix != Mix::Usual));
        turns.extend(medium.filter(|_| mix == Mix::Varied));
        turns.retain(|(source, request)| source.blank(*request, self).is_some());
        let lap = round / (turns.len() + 1);
        turns.insert(0, (&usual[lap % usual.len()], Request::Small { seed, round: lap }));
        let (source, request) = turns[round % turns.len()];
        let planned = Planned { source: source.as_ref(), request };
        self.make_within(planned, max_bytes, mix == Mix::Small, cancel)
    }

    /// One round of the usual stream, with further seeds in place of those that give no test.
    pub fn usual(&self, seed: u64, round: usize, cancel: &Cancel) -> Result<Test> {
        for retry in 0..SEEDS_A_ROUND {
            let seed = seed.wrapping_add(retry * SEED_STEP);
            if let Some(test) = self.fresh(Mix::Usual, (seed, round), usize::MAX, cancel)? {
                return Ok(test);
            }
        }
        Err(messages::every_input_dropped(self.last_drop().unwrap_or(messages::none_made())))
    }

    /// Ways to grow an input towards the failing one, the likeliest to matter first.
    pub fn dimensions(&self, failing: &Test, cancel: &Cancel) -> Result<Vec<Dimension<'_>>> {
        let is_its = |shape: &shapes::Shape| {
            shape.scale == Scale::Large && failing.name == format!("{LIMITS_GROUP}/{}", shape.name)
        };
        let shape = shapes::every().find(is_its).unwrap_or(shapes::LARGEST_RANDOM);
        let mut dimensions = Vec::new();
        for source in &self.sources {
            dimensions.extend(source.dimensions(shape, self, cancel)?);
        }
        Ok(dimensions)
    }

    /// Raises each of the bounds as far as this test takes it.
    pub fn measure(
        &self,
        test: &Test,
        bounds: &mut BTreeMap<usize, Bound>,
        cancel: &Cancel,
    ) -> Result<()> {
        let measure = || {
            let all = self.sources.iter().map(|source| source.measure(&test.input, self, cancel));
            all.collect::<Result<Vec<_>>>().map(|all| all.concat())
        };
        let reached = match test.bounds.is_empty() {
            true => self.once("bounds", &test.input, measure, cancel)?,
            false => test.bounds.clone(),
        };
        for Bound { site, tested, .. } in reached {
            if let Some(bound) = bounds.get_mut(&site) {
                bound.tested = bound.tested.max(tested);
                bound.max = bound.max.max(tested);
            }
        }
        Ok(())
    }
}
