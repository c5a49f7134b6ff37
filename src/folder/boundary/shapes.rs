//! The kinds of input that the group has, each as the recipe that a search starts from.

use super::grammar::Grammar;
use super::reversed::{Pick, Recipe};
use crate::problem::Scale;

pub const FEW_AT_MAX: &str = "few-at-max";
pub const SMALL_RANDOM: &str = "small-random";
pub const LARGEST_RANDOM: &str = "largest-random";

/// A name, and how the sizes, the other single values and the repeated values are picked.
type Row = (&'static str, Pick, Pick, Pick);

const MAX: Pick = ("max", 0);
const MIN: Pick = ("min", 0);
const RANDOM: Pick = ("random", 0);

const SMALL: [Row; 6] = [
    ("smallest", MIN, MIN, MIN),
    ("smallest-but-one", ("min", 1), ("min", 1), ("min", 1)),
    (SMALL_RANDOM, ("min", 3), RANDOM, RANDOM),
    (FEW_AT_MAX, MIN, MAX, MAX),
    ("few-below-max", ("min", 2), ("max", 1), ("max", 1)),
    ("few-random", ("min", 5), RANDOM, RANDOM),
];

const LARGE: [Row; 7] = [
    ("largest-max", MAX, MAX, MAX),
    (LARGEST_RANDOM, MAX, RANDOM, RANDOM),
    ("largest-min", MAX, MIN, MIN),
    ("largest-sorted", MAX, MAX, ("up", 0)),
    ("largest-reversed", MAX, MAX, ("down", 0)),
    ("largest-sparse", MAX, MAX, ("sparse", 0)),
    ("largest-but-one", ("max", 1), ("max", 1), RANDOM),
];

fn recipe(grammar: &Grammar, (_, sizes, scalars, values): Row) -> Recipe {
    let recipe = grammar
        .scalars()
        .fold(Recipe::default().pick(None, values), |recipe, site| recipe.pick(site.id, scalars));
    grammar.sizes.iter().fold(recipe, |recipe, site| recipe.pick(*site, sizes))
}

pub fn all(grammar: &Grammar, scale: Scale) -> Vec<(&'static str, Recipe)> {
    let rows = if scale == Scale::Small { &SMALL[..] } else { &LARGE };
    let mut shapes: Vec<_> = rows.iter().map(|row| (row.0, recipe(grammar, *row))).collect();
    if scale == Scale::Small {
        shapes[2].1 = shapes[2].1.clone().cap(None, 6);
        return shapes;
    }
    if let Some(&(from, to)) = grammar.pairs.first() {
        let graph = |shape| {
            recipe(grammar, ("", MAX, MIN, RANDOM)).pick(from, (shape, 0)).pick(to, ("partner", 0))
        };
        shapes.extend([
            ("path", graph("path")),
            ("star", graph("star")),
            ("random-graph", graph("tree")),
        ]);
        // As few vertices as can hold the most edges.
        if let [vertices, edges, ..] = grammar.sizes[..]
            && let Some(edges) = grammar.sites.iter().find(|site| site.id == edges)
        {
            shapes.push((
                "dense-graph",
                graph("star").cap(vertices, (2.0 * edges.high as f64).sqrt() as i64 + 2),
            ));
        }
    }
    if grammar.has_nested_sizes() {
        let one_case = |values| recipe(grammar, ("", MAX, MAX, values)).pick(grammar.sizes[0], MIN);
        shapes.extend([("one-large-max", one_case(MAX)), ("one-large-random", one_case(RANDOM))]);
    }
    shapes
}
