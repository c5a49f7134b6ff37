//! From a shape's recipe to a valid input. After a failed condition, the sites that were read last get
//! other picks, and a change is kept if the validator gets further. Sizes are lowered only as a last
//! resort. The search is bounded by work and not by the clock, so that it always ends in the same way.

use super::grammar::Grammar;
use super::validator::{Attempt, Outcome, Pick, Recipe, ReversedValidator, Site};
use crate::{Cancel, Result};

/// How many values one search may make. Starting an attempt costs as much as `ATTEMPT_COST` of them.
const BUDGET: i64 = 14_000_000;
const ATTEMPT_COST: i64 = 50_000;

const FOR_REPEATED: [Pick; 14] = [
    ("shuffled", 0),
    ("up", 0),
    ("above", 1),
    ("random", 0),
    ("up", 1),
    ("below", 0),
    ("previous", 0),
    ("max", 0),
    ("min", 0),
    ("down", 0),
    ("small", 0),
    ("sample", 0),
    ("singles", 0),
    ("min", 1),
];
const FOR_LETTERS: [Pick; 10] = [
    ("min", 0),
    ("max", 0),
    ("random", 0),
    ("up", 0),
    ("singles", 0),
    ("singles", 1),
    ("singles", 2),
    ("sample", 0),
    ("min", 1),
    ("shuffled", 0),
];
const FOR_SINGLE: [Pick; 9] = [
    ("max", 0),
    ("max", 1),
    ("max", 2),
    ("min", 0),
    ("previous", 0),
    ("below", 0),
    ("random", 0),
    ("min", 1),
    ("sample", 0),
];

pub struct Search<'a> {
    reversed: &'a ReversedValidator,
    grammar: &'a Grammar,
    cancel: &'a Cancel<'a>,
    spent: i64,
}

impl<'a> Search<'a> {
    pub fn new(reversed: &'a ReversedValidator, grammar: &'a Grammar, cancel: &'a Cancel) -> Self {
        Search { reversed, grammar, cancel, spent: 0 }
    }

    pub fn repair(mut self, recipe: Recipe) -> Result<Option<Attempt>> {
        let mut best = self.attempt(recipe)?;
        'improved: while best.outcome != Outcome::Valid {
            let (of_values, of_sizes) = (self.value_changes(&best), self.size_changes(&best));
            // Changes of values must leave some of the budget for those of sizes.
            let until = if best.outcome == Outcome::TooLarge {
                0
            } else {
                self.spent + (BUDGET - self.spent) / 2
            };
            let mut of_values = of_values.into_iter();
            while let Some(recipe) = of_values.next().filter(|_| self.spent < until) {
                let attempt = self.attempt(recipe)?;
                if is_better(&attempt, &best) {
                    best = attempt;
                    continue 'improved;
                }
            }
            for (recipe, lowered) in of_sizes {
                if self.spent > BUDGET {
                    return Ok(None);
                }
                let attempt = self.attempt(recipe)?;
                if attempt.outcome == Outcome::Valid {
                    return self.regrow(attempt, lowered).map(Some);
                }
                if attempt.progress.0 > best.progress.0
                    || (best.outcome, attempt.outcome) == (Outcome::TooLarge, Outcome::Failed)
                {
                    best = attempt;
                    continue 'improved;
                }
            }
            return Ok(None);
        }
        Ok(Some(best))
    }

    /// The other way round: from one of the folder's own inputs, each site in turn is raised to its maximum.
    pub fn grow_sample(mut self) -> Result<Option<Attempt>> {
        let mut best = self.attempt(Recipe::default().pick(None, ("sample", 0)))?;
        for site in &self.grammar.sites {
            let raised = self.attempt(best.recipe.clone().pick(site.id, ("max", 0)))?;
            if raised.outcome == Outcome::Valid {
                best = raised;
            }
            if self.spent > BUDGET {
                break;
            }
        }
        Ok(Some(best).filter(|best| best.outcome == Outcome::Valid))
    }

    fn attempt(&mut self, recipe: Recipe) -> Result<Attempt> {
        let attempt = self.reversed.attempt(recipe, self.cancel)?;
        self.spent += ATTEMPT_COST + attempt.reads;
        Ok(attempt)
    }

    fn value_changes(&self, failed: &Attempt) -> Vec<Recipe> {
        let mut recent: Vec<_> = failed.sites.iter().collect();
        recent.sort_by_key(|site| std::cmp::Reverse(site.when));
        let (recipe, mut recipes) = (|| failed.recipe.clone(), Vec::new());
        for &(from, to) in self
            .grammar
            .pairs
            .iter()
            .filter(|(_, to)| recent.iter().take(3).any(|site| site.id == *to))
        {
            recipes.extend(
                ["tree", "path"]
                    .map(|shape| recipe().pick(from, (shape, 0)).pick(to, ("partner", 0))),
            );
        }
        let mut by_site: Vec<_> = recent
            .iter()
            .take(6)
            .map(|site| self.picks_for(site).into_iter().map(|pick| recipe().pick(site.id, pick)))
            .collect();
        // The likeliest picks of every site come before the rare ones of any.
        for round in 0..FOR_REPEATED.len() {
            recipes.extend(by_site.iter_mut().filter_map(Iterator::next));
            recipes.push(recipe().seeded(round as u64 + 1));
        }
        recipes.retain(|recipe| *recipe != failed.recipe);
        recipes
    }

    fn picks_for(&self, site: &Site) -> Vec<Pick> {
        let is_repeated = self
            .grammar
            .sites
            .iter()
            .find(|known| known.id == site.id)
            .is_none_or(|known| known.reads > 1);
        match (self.grammar.sizes.contains(&site.id), is_repeated) {
            _ if site.is_letter() => FOR_LETTERS.into(),
            // A row's length is often one of the sizes before it, and a size may have to be odd or even.
            (true, _) => {
                let earlier = self.grammar.sizes.iter().rev().filter(|size| **size < site.id);
                earlier
                    .take(3)
                    .map(|size| ("like", *size as i64))
                    .chain([("max", 1), ("max", 2)])
                    .collect()
            }
            (false, true) => FOR_REPEATED.into(),
            (false, false) => FOR_SINGLE.into(),
        }
    }

    /// Each with the size that it lowers. The first size is the last to give way.
    fn size_changes(&self, failed: &Attempt) -> Vec<(Recipe, Option<Site>)> {
        let recipe = || failed.recipe.clone();
        let sizes: Vec<_> = failed
            .sites
            .iter()
            .filter(|site| self.grammar.sizes.contains(&site.id) && site.largest > site.low.max(1))
            .collect();
        let lower = |site: &&Site| (recipe().cap(site.id, site.low.max(1)), Some((*site).clone()));
        let mut recipes: Vec<_> = sizes.iter().skip(1).rev().map(lower).collect();
        if sizes.len() > 2 {
            recipes.push((
                sizes[1..]
                    .iter()
                    .fold(recipe(), |recipe, site| recipe.cap(site.id, site.low.max(1))),
                None,
            ));
        }
        recipes.extend(sizes.first().map(lower));
        // A list that a sentinel ends is read until it is told to stop.
        recipes
            .extend([100, 10, 2].map(|rounds| (Recipe { stop: Some(rounds), ..recipe() }, None)));
        recipes
    }

    /// Raises a lowered size again as far as it goes, by a few steps of bisection on its logarithm.
    fn regrow(&mut self, mut best: Attempt, lowered: Option<Site>) -> Result<Attempt> {
        let Some(site) = lowered else { return Ok(best) };
        let (mut valid, mut invalid) = (site.low.max(1) as f64, site.largest as f64);
        while invalid > 1.3 * valid + 1.0 && self.spent < BUDGET && best.input.len() < 1 << 20 {
            // A size that multiplies the input is not tried far past what fits.
            let middle = (valid * invalid)
                .sqrt()
                .min(valid * (4 << 20) as f64 / best.input.len().max(1) as f64)
                .ceil();
            let attempt = self.attempt(best.recipe.clone().cap(site.id, middle as i64))?;
            if attempt.outcome == Outcome::Valid {
                (valid, best) = (middle, attempt)
            } else {
                invalid = middle
            }
        }
        Ok(best)
    }
}

fn is_better(attempt: &Attempt, best: &Attempt) -> bool {
    let ((distinct, passes), (best_distinct, best_passes)) = (attempt.progress, best.progress);
    // A few more rounds of the same loop are luck.
    let is_far_further = passes > 4 * best_passes + 20;
    attempt.outcome == Outcome::Valid
        || distinct > best_distinct
        || (distinct == best_distinct && is_far_further)
}
