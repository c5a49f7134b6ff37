//! What each of a validator's sites is for, found by raising one value at a time in a tiny input.

use super::validator::{Attempt, Recipe, ReversedValidator, Site};
use crate::{Cancel, Result};

pub struct Grammar {
    /// In the order of the source.
    pub sites: Vec<Site>,
    /// Those on which the length of the input depends, or the range of a repeated value.
    pub sizes: Vec<usize>,
    /// Neighbours that are read again and again from one range, as the ends of an edge are.
    pub pairs: Vec<(usize, usize)>,
}

impl Grammar {
    pub fn of(reversed: &ReversedValidator, cancel: &Cancel) -> Result<Grammar> {
        let mut tiny = Recipe::default().pick(None, ("max", 0)).cap(None, 4);
        tiny.ignores_conditions = true;
        let base = reversed.attempt(tiny.clone(), cancel)?;
        let repeated_ranges = |attempt: &Attempt, but: usize| -> Vec<_> {
            let repeated = attempt.sites.iter().filter(|site| site.reads > 1 && site.id != but);
            repeated.map(|site| site.high).collect()
        };
        let mut sizes = Vec::new();
        // A choice among a few kinds of query also changes what is read, but is no size.
        let may_be_size = |site: &&Site| !site.is_letter() && (site.high > 4 || site.reads == 1);
        for site in base.sites.iter().filter(may_be_size).take(40) {
            let lower = reversed
                .attempt(tiny.clone().cap(site.id, site.largest.saturating_sub(1)), cancel)?;
            let bounds_others = site.reads == 1
                && repeated_ranges(&lower, site.id) != repeated_ranges(&base, site.id);
            if lower.reads != base.reads || bounds_others {
                sizes.push(site.id);
            }
        }
        let is_pair = |[a, b]: &[Site; 2]| {
            a.reads > 1
                && (a.reads, a.when + 1) == (b.reads, b.when)
                && a.high.abs_diff(b.high) <= 1
                && !sizes.contains(&a.id)
        };
        let pairs = base.sites.array_windows().filter(|pair| is_pair(pair));
        let pairs = pairs.map(|[a, b]| (a.id, b.id)).collect();
        Ok(Grammar { sites: base.sites, sizes, pairs })
    }

    /// The sites that are read once, and are no size.
    pub fn scalars(&self) -> impl Iterator<Item = &Site> {
        self.sites
            .iter()
            .filter(|site| site.reads == 1 && !site.is_letter() && !self.sizes.contains(&site.id))
    }

    /// Whether a size is read again for each test case or row.
    pub fn has_nested_sizes(&self) -> bool {
        self.sites.iter().any(|site| site.reads > 1 && self.sizes.contains(&site.id))
    }
}
