//! Inputs that are made by running a testlib validator backwards: small ones, and those at its bounds.
//!
//! `validator` runs it against our own header, `grammar` finds what its reads are for, `shapes` are the
//! kinds of input wanted, and `search` bends each until the validator's further conditions hold.

mod grammar;
mod search;
mod shapes;
mod validator;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use self::grammar::Grammar;
use self::search::Search;
use self::validator::{Attempt, Outcome, Recipe, ReversedValidator, Site};
use super::{EXPLORING_SEEDS, blank_at_limits, medium_size, seed_of_attempt, small_requests};
use crate::format::shapes::{
    FEW_AT_MAX, GROWN_SAMPLE, LARGEST_RANDOM, SMALL_RANDOM, Scale, Shape, every,
};
use crate::format::{self, Bound, Read};
use crate::inputs::{
    Dimension, Draft, Inputs, LIMITS_GROUP, Maker, Request, Source, Test, messages,
};
use crate::program::{Code, Tools, lock};
use crate::text::lang::grouped;
use crate::{Cancel, Result};

const SMALL_GROUP: &str = "small";
/// The search for one shape stops here, should a validator be slow on every attempt.
const SHAPE_TIME: Duration = Duration::from_secs(8);
/// The sites that can only borrow their values learn them from so many samples.
const SAMPLES_LEARNT: usize = 3;
/// How far above their least the values of a small input may go, by turns. The sizes keep to the first.
const SMALL_SPANS: [i64; 12] = [4, 7, 12, 100, 3, 5, 9, 1000, 2, 6, 14, 1 << 60];
const SMALL_SIZE_SPANS: [i64; 5] = [3, 5, 8, 4, 12];
/// So many attempts at a small input pick every value at random. The others keep the picks that a
/// search has found to be valid.
const FREE_ATTEMPTS: u64 = 2;
const SMALL_ATTEMPTS: u64 = 5;

pub struct Reversed {
    validator: Box<Code>,
    tools: Tools,
    /// Whether `judge` runs its small random inputs too.
    explores: bool,
    /// Once it has been built. There is none if that has failed.
    built: Mutex<Option<Option<Built>>>,
    /// What the search has found for each shape, without its input.
    found: Mutex<HashMap<&'static str, Option<Attempt>>>,
}

type Built = Arc<(ReversedValidator, Grammar)>;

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

impl Reversed {
    pub fn new(validator: Box<Code>, tools: &Tools, explores: bool) -> Reversed {
        let tools = tools.clone();
        Reversed { validator, tools, explores, built: Mutex::default(), found: Mutex::default() }
    }

    fn built(&self, inputs: &Inputs, cancel: &Cancel) -> Result<Option<Built>> {
        let mut state = lock(&self.built);
        if let Some(built) = &*state {
            return Ok(built.clone());
        }
        let Some(mut reversed) = ReversedValidator::build(&self.validator, &self.tools, cancel)?
        else {
            return Ok(state.insert(None).clone());
        };
        for sample in inputs.jury.samples(cancel)?.iter().take(SAMPLES_LEARNT) {
            reversed.learn(&sample.input, cancel)?;
        }
        let grammar = Grammar::of(&reversed, cancel)?;
        Ok(state.insert(Some(Arc::new((reversed, grammar)))).clone())
    }

    fn search(&self, built: &Built, shape: Shape, cancel: &Cancel) -> Result<Option<Attempt>> {
        // A search that fails is the longest.
        if let Some(None) = lock(&self.found).get(shape.name) {
            return Ok(None);
        }
        let in_time = cancel.after(SHAPE_TIME);
        let search = Search::new(&built.0, &built.1, &in_time);
        let attempt = match shapes::recipe(&built.1, shape) {
            _ if shape.name == GROWN_SAMPLE.name => search.grow_sample(),
            Some(recipe) => search.repair(recipe),
            None => Ok(None),
        };
        let attempt = in_time.catch(attempt)?.flatten();
        lock(&self.found).insert(shape.name, attempt.as_ref().map(Attempt::without_input));
        Ok(attempt)
    }

    /// The first of these shapes that has a valid input.
    fn start(&self, built: &Built, shapes: &[Shape], cancel: &Cancel) -> Result<Option<Attempt>> {
        for shape in shapes {
            let known = lock(&self.found).get(shape.name).cloned();
            let found = known.map_or_else(|| self.search(built, *shape, cancel), Ok)?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn small(
        &self,
        built: &Built,
        seed: u64,
        attempt: u64,
        cancel: &Cancel,
    ) -> Result<Option<Recipe>> {
        let recipe = match attempt < FREE_ATTEMPTS {
            true => Some(Recipe::default().pick(None, ("random", 0))),
            false => self.start(built, &[SMALL_RANDOM, FEW_AT_MAX], cancel)?.map(|it| it.recipe),
        };
        let Some(mut recipe) = recipe else { return Ok(None) };
        let size_span = SMALL_SIZE_SPANS[seed as usize % SMALL_SIZE_SPANS.len()];
        let is_sized_freely = attempt + 1 < SMALL_ATTEMPTS;
        for site in built.1.sites.iter().filter(|site| built.1.sizes.contains(&site.id)) {
            recipe = recipe.cap(site.id, site.low.max(0) + size_span);
            if is_sized_freely && site.reads == 1 {
                recipe = recipe.pick(site.id, ("random", 0));
            }
        }
        let span = SMALL_SPANS[seed as usize % SMALL_SPANS.len()];
        Ok(Some(recipe.cap(None, span).seeded(seed_of_attempt(seed, attempt))))
    }

    fn medium(
        &self,
        built: &Built,
        seed: u64,
        attempt: u64,
        cancel: &Cancel,
    ) -> Result<Option<Recipe>> {
        let shapes = or_else_large(LARGEST_RANDOM);
        let Some(start) = self.start(built, &shapes, cancel)? else { return Ok(None) };
        let most = medium_size(seed) as i64;
        let sizes = start.sites.iter().filter(|site| built.1.sizes.contains(&site.id));
        let recipe = sizes.fold(start.recipe.seeded(seed), |recipe, site| {
            recipe.cap(site.id, site.largest.min(most).max(site.low))
        });
        // Drawn values can repeat within one of several test cases.
        Ok(Some(Recipe { draws: attempt == 0, ..recipe }))
    }
}

impl Source for Reversed {
    fn maker(&self) -> Maker {
        Maker::Exploration
    }

    fn blank(&self, request: Request, inputs: &Inputs) -> Option<Test> {
        let Request::Small { seed, .. } = request else { return blank_at_limits(request, inputs) };
        let name = format!("{LIMITS_GROUP}/seed-{seed}");
        Some(inputs.blank(name, self.maker(), messages::from_validator()))
    }

    fn draft(
        &self,
        request: Request,
        attempt: u64,
        inputs: &Inputs,
        cancel: &Cancel,
    ) -> Result<Option<Draft>> {
        let Some(built) = self.built(inputs, cancel)? else { return Ok(None) };
        let run = |recipe: Option<Recipe>| recipe.map(|it| built.0.attempt(it, cancel)).transpose();
        let (made, shape) = match request {
            Request::Small { seed, .. } => (run(self.small(&built, seed, attempt, cancel)?)?, None),
            Request::Medium(seed) => {
                (run(self.medium(&built, seed, attempt, cancel)?)?, Some(LARGEST_RANDOM))
            }
            Request::AtLimits(shape) => (self.search(&built, shape, cancel)?, Some(shape)),
            Request::EdgeCase(_) => (None, None),
        };
        Ok(made.filter(|made| made.outcome == Outcome::Valid).map(|made| Draft {
            label: shape.map(|shape| format::describe(shape.name, single_values(&made.sites))),
            bounds: bounds(&made.sites),
            input: made.input,
        }))
    }

    fn attempts(&self, request: Request) -> u64 {
        match request {
            Request::Small { .. } => SMALL_ATTEMPTS,
            Request::Medium(_) => 2,
            _ => 1,
        }
    }

    fn groups(
        &self,
        inputs: &Inputs,
        cancel: &Cancel,
    ) -> Result<Vec<(&'static str, Vec<Request>)>> {
        let find = || {
            let Some(built) = self.built(inputs, cancel)? else { return Ok(Vec::new()) };
            let shapes = every().filter(|shape| shapes::recipe(&built.1, *shape).is_some());
            Ok(shapes.map(|shape| String::from(shape.name)).collect())
        };
        let names: Vec<String> = inputs.once("shapes", &[], find, cancel)?;
        let shapes = every().filter(|shape| names.iter().any(|name| name == shape.name));
        let mut groups = vec![(LIMITS_GROUP, shapes.map(Request::AtLimits).collect())];
        groups.extend(self.explores.then(|| (SMALL_GROUP, small_requests(EXPLORING_SEEDS))));
        Ok(groups)
    }

    fn measure(&self, input: &[u8], inputs: &Inputs, cancel: &Cancel) -> Result<Vec<Bound>> {
        let Some(built) = self.built(inputs, cancel)? else { return Ok(Vec::new()) };
        let mut largest = BTreeMap::<usize, u64>::new();
        for read in built.0.reads(input, cancel)? {
            // A token's letters are read by the site after that of its length.
            let (site, value) = match read.site % 2 {
                0 => (read.site, read.text.parse().unwrap_or(0)),
                _ => (read.site - 1, read.text.len() as u64),
            };
            largest.entry(site).and_modify(|most| *most = value.max(*most)).or_insert(value);
        }
        let bound = |(site, tested)| Bound { site, tested, ..Bound::default() };
        Ok(largest.into_iter().map(bound).collect())
    }

    fn dimensions(
        &self,
        shape: Shape,
        inputs: &Inputs,
        cancel: &Cancel,
    ) -> Result<Vec<Dimension<'_>>> {
        let Some(built) = self.built(inputs, cancel)? else { return Ok(Vec::new()) };
        let shapes = or_else_large(shape);
        let Some(start) = self.start(&built, &shapes, cancel)? else { return Ok(Vec::new()) };
        let all_sizes = &built.1.sizes;
        let numbers = start.sites.into_iter().filter(|site| !site.is_letter() && site.largest >= 8);
        let (sizes, values) = numbers.partition(|site| all_sizes.contains(&site.id));
        // First the sizes grow together. Then they are small, and the other numbers grow.
        let few = all_sizes.iter().fold(start.recipe.clone(), |recipe, size| recipe.cap(*size, 1));
        let growing = [(start.recipe, sizes), (few, values)].into_iter();
        Ok(growing.filter_map(|(recipe, sites)| dimension(built.clone(), recipe, sites)).collect())
    }
}

/// The shape, and those that stand in for it if it has no valid input. Even a few values can grow.
fn or_else_large(shape: Shape) -> Vec<Shape> {
    let large = every().filter(|shape| shape.scale == Scale::Large);
    [shape].into_iter().chain(large).chain([FEW_AT_MAX]).collect()
}

/// The sites grow together, each in proportion to the first.
fn dimension(built: Built, recipe: Recipe, sites: Vec<Site>) -> Option<Dimension<'static>> {
    let max = sites.first()?.largest as u64;
    let name = |site: &Site| if site.name.is_empty() { "N".into() } else { site.name.clone() };
    let names = sites.iter().map(name).collect();
    let make = move |size: u64, cancel: &Cancel| {
        let share =
            |site: &Site| (i128::from(site.largest) * i128::from(size) / i128::from(max)) as i64;
        let cap = |recipe: Recipe, site: &Site| recipe.cap(site.id, share(site).max(1));
        let capped = sites.iter().fold(recipe.clone(), cap);
        let is_sized =
            |site: &Site| site.id == sites[0].id && site.largest.abs_diff(size as i64) <= 2;
        // A random value that is read once seldom comes near its cap. The largest may break a condition.
        let mut recipes = vec![capped.clone().pick(sites[0].id, ("max", 0)), capped];
        recipes.dedup();
        for recipe in recipes {
            let attempt = built.0.attempt(recipe, cancel)?;
            if attempt.outcome == Outcome::Valid && attempt.sites.iter().any(is_sized) {
                return Ok(Some(attempt.input));
            }
        }
        Ok(None)
    };
    Some(Dimension { names, max, make: Box::new(make) })
}

/// What to call the number that a site picks. A token's length is `len(S)`, and that of a number
/// which is read as a token is of no interest.
fn number_name(site: &Site, sites: &[Site]) -> Option<String> {
    const MAX_DIGITS: i64 = 19;
    match sites.iter().find(|letters| letters.id == site.id + 1) {
        _ if site.is_letter() || site.name.is_empty() => None,
        Some(letters) if letters.high - letters.low <= 9 && site.high <= MAX_DIGITS => None,
        Some(_) => Some(format!("len({})", site.name)),
        None => Some(site.name.clone()),
    }
}

/// As in `N = 5`, for each number that the input has once.
fn single_values(sites: &[Site]) -> impl Iterator<Item = String> {
    sites.iter().filter(|site| site.reads == 1).filter_map(|site| {
        let sign = if site.largest < 0 { "-" } else { "" };
        let digits = grouped(site.largest.unsigned_abs());
        Some(format!("{} = {sign}{digits}", number_name(site, sites)?))
    })
}

fn bounds(sites: &[Site]) -> Vec<Bound> {
    let bound = |site: &Site| {
        let name = number_name(site, sites).filter(|_| site.high > 1)?;
        Some(Bound {
            site: site.id,
            name,
            tested: site.largest.max(0) as u64,
            max: site.high as u64,
        })
    };
    sites.iter().filter_map(bound).collect()
}
