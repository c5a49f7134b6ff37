//! The `limits` group: inputs at a problem's bounds, made by running its validator backwards.
//!
//! `reversed` runs the validator against our own header, `grammar` finds what its reads are for,
//! `shapes` are the kinds of input wanted, and `search` bends each until the validator's further
//! conditions hold. Here they become tests, if the real validator and the reference stand by them.

mod grammar;
mod reversed;
mod search;
mod shapes;

use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::reference::Answer;
use crate::format::shapes::{FEW_AT_MAX, LARGEST_RANDOM, SMALL_RANDOM};
use crate::format::{self, Read};
use serde::{Deserialize, Serialize};

use self::grammar::Grammar;
use self::reversed::{Attempt, Outcome, Recipe, ReversedValidator, Site};
use self::search::Search;
use super::contents::Contents;
use super::test_cache::TestCache;
use crate::problem::{Bound, BoundaryTests, Dimension, Origin, Scale, Test};
use crate::program::{Code, Key, Tools, lock};
use crate::text::lang::grouped;
use crate::{Cancel, Result, Text};

pub const GROUP: &str = "limits";
/// The search for one scale's inputs stops here, should a validator be slow on every attempt.
const MAX_TIME: Duration = Duration::from_secs(30);
pub const MEDIUM_SIZES: Range<u64> = 16..128;

/// What is cached about a test, beside its input and answer.
#[derive(Clone, Serialize, Deserialize)]
struct Made {
    name: String,
    recipe: Recipe,
    sites: Vec<Site>,
}

/// A folder's parts, borrowed for making the group.
pub struct BoundaryGroup<'a> {
    pub contents: &'a Contents,
    pub tools: &'a Tools,
    pub validator: Box<Code>,
    /// For all that the folder's tests are made from.
    pub key: Key,
    /// Gives the command that prints a case.
    pub command_for: Box<dyn Fn(&str) -> String + Sync + 'a>,
    pub state: &'a State,
}

#[derive(Default)]
pub struct State {
    /// The reversed and its grammar, once they have been built. There are none if that has failed.
    backwards: Mutex<Option<Option<Backwards>>>,
    /// For each scale, so that threads that miss the cache together search only once.
    making: [Mutex<()>; 2],
}

type Backwards = Arc<(ReversedValidator, Grammar)>;

/// Builds a validator against our header, and so precompiles that too.
pub fn warm_up(validator: &Code, tools: &Tools, cancel: &Cancel) -> Result<()> {
    ReversedValidator::build(validator, tools, cancel).map(drop)
}

/// What a validator reads from each of these inputs. Nothing, if it does not build with our header.
pub fn reads(
    validator: &Code,
    inputs: &[Vec<u8>],
    tools: &Tools,
    cancel: &Cancel,
) -> Result<Vec<Vec<Read>>> {
    let Some(reversed) = ReversedValidator::build(validator, tools, cancel)? else {
        return Ok(Vec::new());
    };
    tools.runner.map(inputs.len(), |at| reversed.reads(&inputs[at], cancel))
}

impl BoundaryGroup<'_> {
    fn reversed(&self, cancel: &Cancel) -> Result<Option<Backwards>> {
        let mut state = lock(&self.state.backwards);
        if state.is_none() {
            let mut reversed = ReversedValidator::build(&self.validator, self.tools, cancel)?;
            for files in self.contents.cases.iter().take(3) {
                let Some(reversed) = &mut reversed else { break };
                reversed.learn(&self.contents.generators.input(&files.input, cancel)?, cancel)?;
            }
            let grammar =
                reversed.as_ref().map(|reversed| Grammar::of(reversed, cancel)).transpose()?;
            *state = Some(reversed.zip(grammar).map(Arc::new));
        }
        Ok(state.clone().flatten())
    }

    /// What was made, and the cache that has the tests.
    fn made(&self, scale: Scale, cancel: &Cancel) -> Result<(Vec<Made>, TestCache)> {
        let mut key = self.key.clone();
        reversed::add_to(&mut key);
        key.add(format!("{scale:?} {}", env!("CARGO_PKG_VERSION")));
        let _making = lock(&self.state.making[scale as usize]);
        let cache = TestCache::open(&self.tools.builder, key);
        let made =
            cache.get("").and_then(|[list, _]| serde_json::from_slice::<Vec<Made>>(&list).ok());
        // Large ones are the first to be evicted.
        if let Some(made) = made.filter(|made| made.iter().all(|it| cache.has(&it.name))) {
            return Ok((made, cache));
        }
        let attempts = self.search(scale, cancel)?;
        let keep = |index: usize| {
            let (name, Attempt { recipe, input, sites, .. }) = &attempts[index];
            Ok(self.trusted_answer(input, cancel)?.map(|(answer, _)| {
                cache.put(name, input, &answer);
                Made { name: name.to_string(), recipe: recipe.clone(), sites: sites.clone() }
            }))
        };
        let made = self.tools.runner.map_until(attempts.len(), &keep, &|_| false)?;
        cache.put("", &serde_json::to_vec(&made).unwrap_or_default(), &[]);
        Ok((made, cache))
    }

    /// A valid input for each shape that has one, with no input twice.
    fn search(&self, scale: Scale, cancel: &Cancel) -> Result<Vec<(&'static str, Attempt)>> {
        let Some(built) = self.reversed(cancel)? else { return Ok(Vec::new()) };
        let ((reversed, grammar), in_time) = (&*built, cancel.after(MAX_TIME));
        let mut shapes: Vec<_> = shapes::all(grammar, scale)
            .into_iter()
            .map(|(name, recipe)| (name, Some(recipe)))
            .collect();
        shapes.extend((scale == Scale::Large).then_some(("grown-sample", None)));
        let attempt = |index: usize| {
            let ((name, recipe), search) =
                (shapes[index].clone(), Search::new(reversed, grammar, &in_time));
            let attempt = match recipe {
                Some(recipe) => search.repair(recipe),
                None => search.grow_sample(),
            };
            Ok(in_time.catch(attempt)?.flatten().map(|attempt| (name, attempt)))
        };
        let mut found = self.tools.runner.map_until(shapes.len(), &attempt, &|_| false)?;
        let mut seen = HashSet::new();
        found.retain(|(_, attempt)| seen.insert(Key::of(&[&attempt.input]).name()));
        Ok(found)
    }

    /// The answer and the time it took, if the real validator accepts the input and the reference
    /// answers it well within the limits. With no reference, the answer is empty.
    fn trusted_answer(&self, input: &[u8], cancel: &Cancel) -> Result<Option<(Vec<u8>, Duration)>> {
        let Contents { validator, references, memory_mb, .. } = self.contents;
        let answer = || match validator.accepts(input, 0, &Text::verbatim(GROUP), cancel)? {
            false => Ok(None),
            true => references
                .answer_with_ease(input, &Text::verbatim(GROUP), *memory_mb, cancel)
                .map(Some),
        };
        match answer() {
            Err(error) if error.is_about_a_program() => Ok(None),
            answered => Ok(match answered? {
                Some(Answer::Given(run)) => Some((run.output, run.cpu)),
                Some(Answer::NoReference) => Some(Default::default()),
                _ => None,
            }),
        }
    }

    fn test(&self, made: &Made, [input, expected]: [Vec<u8>; 2]) -> Test {
        let name = format!("{GROUP}/{}", made.name);
        let is_single =
            |site: &&Site| site.reads == 1 && !site.name.is_empty() && !site.is_letter();
        let size = |site: &Site| format!("{} = {}", site.name, signed(site.largest));
        let label = format::describe(&made.name, made.sites.iter().filter(is_single).map(size));
        let origin = Origin::Generated { command: (self.command_for)(&name), label, seeded: None };
        let answer = (!self.contents.references.programs.is_empty()).then_some(expected);
        self.contents
            .with_answer(Test { name, input, origin, is_boundary: true, ..Test::default() }, answer)
    }

    /// With the time that the reference took. `None` if the attempt has no input that can be trusted.
    fn test_of(
        &self,
        name: &str,
        attempt: Attempt,
        cancel: &Cancel,
    ) -> Result<Option<(Test, Duration)>> {
        let Attempt { recipe, outcome, input, sites, .. } = attempt;
        if outcome != Outcome::Valid {
            return Ok(None);
        }
        let made = Made { name: name.into(), recipe, sites };
        let answered = self.trusted_answer(&input, cancel)?;
        Ok(answered.map(|(answer, time)| (self.test(&made, [input, answer]), time)))
    }

    /// By the name that the user has typed.
    pub fn named(&self, name: &str, cancel: &Cancel) -> Result<Option<Test>> {
        if let Some(seed) = name.strip_prefix("limits/seed-").and_then(|seed| seed.parse().ok()) {
            return self.generate(seed, cancel);
        }
        if let Some(seed) = name.strip_prefix("limits/medium-").and_then(|seed| seed.parse().ok()) {
            return self.generate_medium(seed, cancel);
        }
        for scale in [Scale::Small, Scale::Large] {
            let test = self.tests(scale, cancel)?.0.into_iter().find(|test| test.name == name);
            if test.is_some() {
                return Ok(test);
            }
        }
        Ok(None)
    }
}

fn signed(value: i64) -> String {
    format!("{}{}", if value < 0 { "-" } else { "" }, grouped(value.unsigned_abs()))
}

impl BoundaryTests for BoundaryGroup<'_> {
    fn generate(&self, seed: u64, cancel: &Cancel) -> Result<Option<Test>> {
        let (made, cache) = self.made(Scale::Small, cancel)?;
        let Some(start) = made.iter().min_by_key(|made| made.name != SMALL_RANDOM) else {
            return Ok(None);
        };
        if let Some(built) = self.reversed(cancel)? {
            let sizes = built.1.sizes.iter();
            let varied =
                sizes.fold(start.recipe.clone(), |recipe, size| recipe.pick(*size, ("random", 0)));
            for (retry, recipe) in
                [&varied, &varied, &varied, &start.recipe, &start.recipe].into_iter().enumerate()
            {
                let recipe = recipe
                    .clone()
                    .cap(None, 3 + (seed % 12) as i64)
                    .seeded(seed.wrapping_mul(5).wrapping_add(retry as u64));
                let attempt = built.0.attempt(recipe, cancel)?;
                if let Some((test, _)) = self.test_of(&format!("seed-{seed}"), attempt, cancel)? {
                    return Ok(Some(test));
                }
            }
        }
        Ok(cache.get(&start.name).map(|pair| self.test(start, pair)))
    }

    fn generate_medium(&self, seed: u64, cancel: &Cancel) -> Result<Option<Test>> {
        let made = self.made(Scale::Large, cancel)?.0;
        let start = made.into_iter().min_by_key(|made| made.name != LARGEST_RANDOM);
        let (Some(start), Some(built)) = (start, self.reversed(cancel)?) else { return Ok(None) };
        let (reversed, grammar) = &*built;
        let most = MEDIUM_SIZES.start + seed % (MEDIUM_SIZES.end - MEDIUM_SIZES.start);
        let sizes = start.sites.iter().filter(|site| grammar.sizes.contains(&site.id));
        let recipe = sizes.fold(start.recipe.seeded(seed), |recipe, site| {
            recipe.cap(site.id, site.largest.min(most as i64).max(site.low))
        });
        // Drawn values can repeat within one of several test cases.
        for recipe in [Recipe { draws: true, ..recipe.clone() }, recipe] {
            let attempt = reversed.attempt(recipe, cancel)?;
            if let Some((test, _)) = self.test_of(&format!("medium-{seed}"), attempt, cancel)? {
                return Ok(Some(test));
            }
        }
        Ok(None)
    }

    fn tests(&self, scale: Scale, cancel: &Cancel) -> Result<(Vec<Test>, Vec<Bound>)> {
        let (made, cache) = self.made(scale, cancel)?;
        let tests =
            made.iter().filter_map(|made| Some(self.test(made, cache.get(&made.name)?))).collect();
        let sites = made.iter().flat_map(|made| &made.sites);
        let sites =
            sites.filter(|site| !site.is_letter() && site.high > 1 && !site.name.is_empty());
        let bounds = sites.map(|site| Bound {
            site: site.id,
            name: site.name.clone(),
            tested: site.largest.max(0) as u64,
            max: site.high as u64,
        });
        Ok((tests, bounds.collect()))
    }

    fn dimensions(&self, failing: &Test, cancel: &Cancel) -> Result<Vec<Dimension<'_>>> {
        let Some(built) = self.reversed(cancel)? else { return Ok(Vec::new()) };
        let (mut made, grammar) = (self.made(Scale::Large, cancel)?.0, &built.1);
        // The reference may be too slow for every large input. A few values can still grow.
        let (small, _) = self.made(Scale::Small, cancel)?;
        made.extend(small.into_iter().filter(|made| made.name == FEW_AT_MAX));
        let Some(made) =
            made.iter().min_by_key(|made| format!("{GROUP}/{}", made.name) != failing.name)
        else {
            return Ok(Vec::new());
        };
        let numbers =
            made.sites.iter().filter(|site| !site.is_letter() && site.largest >= 8).cloned();
        let (sizes, values): (Vec<_>, Vec<_>) =
            numbers.partition(|site| grammar.sizes.contains(&site.id));
        // First the sizes grow together. Then they are small, and the other numbers grow.
        let few =
            grammar.sizes.iter().fold(made.recipe.clone(), |recipe, size| recipe.cap(*size, 1));
        let dimension = |(recipe, sites): (Recipe, Vec<Site>)| {
            let (built, max) = (built.clone(), sites.first()?.largest as u64);
            let names = sites
                .iter()
                .map(|site| if site.name.is_empty() { "N".into() } else { site.name.clone() })
                .collect();
            let make = move |size: u64, cancel: &Cancel| {
                let share = |site: &Site| {
                    (i128::from(site.largest) * i128::from(size) / i128::from(max)) as i64
                };
                let cap = |recipe: Recipe, site: &Site| recipe.cap(site.id, share(site).max(1));
                let attempt = built.0.attempt(sites.iter().fold(recipe.clone(), cap), cancel)?;
                let is_sized = attempt
                    .sites
                    .iter()
                    .any(|site| site.id == sites[0].id && site.largest.abs_diff(size as i64) <= 2);
                if is_sized { self.test_of("", attempt, cancel) } else { Ok(None) }
            };
            Some(Dimension { names, max, make: Box::new(make) })
        };
        let growing = [(made.recipe.clone(), sizes), (few, values)];
        Ok(growing.into_iter().filter_map(dimension).collect())
    }
}
