//! Each shape of input as the recipe that a search starts from.

use super::grammar::Grammar;
use super::validator::{self, Recipe};
use crate::format::shapes::{Graph, Pick, SMALL_RANDOM, Shape};

fn in_header(pick: Pick) -> validator::Pick {
    match pick {
        Pick::Max(below) => ("max", below),
        Pick::Min(above) => ("min", above),
        Pick::Zero => ("min", 0),
        Pick::Random => ("random", 0),
        Pick::Rising => ("up", 0),
        Pick::Falling => ("down", 0),
        Pick::Sparse => ("sparse", 0),
    }
}

/// `None` if the validator's inputs have no such shape.
pub fn recipe(grammar: &Grammar, shape: Shape) -> Option<Recipe> {
    if !shape.suits(!grammar.pairs.is_empty(), grammar.has_nested_sizes()) {
        return None;
    }
    let mut recipe = Recipe::default().pick(None, in_header(shape.repeated));
    recipe = grammar
        .scalars()
        .fold(recipe, |recipe, site| recipe.pick(site.id, in_header(shape.scalars)));
    recipe = grammar
        .sizes
        .iter()
        .fold(recipe, |recipe, site| recipe.pick(*site, in_header(shape.sizes)));
    if shape.name == SMALL_RANDOM.name {
        return Some(recipe.cap(None, 6));
    } else if shape.is_one_case {
        return Some(recipe.pick(grammar.sizes[0], ("min", 0)));
    }
    let Some((graph, &(from, to))) = shape.graph.zip(grammar.pairs.first()) else {
        return Some(recipe);
    };
    let joined = |pick| recipe.pick(from, (pick, 0)).pick(to, ("partner", 0));
    Some(match graph {
        Graph::Path => joined("path"),
        Graph::Star => joined("star"),
        Graph::Random => joined("tree"),
        Graph::Dense => {
            let [vertices, edges, ..] = grammar.sizes[..] else { return None };
            let edges = grammar.sites.iter().find(|site| site.id == edges)?;
            joined("star").cap(vertices, (2.0 * edges.high as f64).sqrt() as i64 + 2)
        }
    })
}
