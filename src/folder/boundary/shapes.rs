//! Each shape of input as the recipe that a search starts from.

use super::grammar::Grammar;
use super::reversed::{self, Recipe};
use crate::format::shapes::{self, Graph, Pick, SMALL_RANDOM, Shape};
use crate::problem::Scale;

pub fn all(grammar: &Grammar, scale: Scale) -> Vec<(&'static str, Recipe)> {
    let shapes = shapes::all(scale, !grammar.pairs.is_empty(), grammar.has_nested_sizes());
    shapes.into_iter().filter_map(|shape| Some((shape.name, recipe(grammar, shape)?))).collect()
}

fn in_header(pick: Pick) -> reversed::Pick {
    match pick {
        Pick::Max(below) => ("max", below),
        Pick::Min(above) => ("min", above),
        Pick::Random => ("random", 0),
        Pick::Rising => ("up", 0),
        Pick::Falling => ("down", 0),
        Pick::Sparse => ("sparse", 0),
    }
}

fn recipe(grammar: &Grammar, shape: Shape) -> Option<Recipe> {
    let mut recipe = Recipe::default().pick(None, in_header(shape.repeated));
    recipe = grammar
        .scalars()
        .fold(recipe, |recipe, site| recipe.pick(site.id, in_header(shape.scalars)));
    recipe = grammar
        .sizes
        .iter()
        .fold(recipe, |recipe, site| recipe.pick(*site, in_header(shape.sizes)));
    if shape.name == SMALL_RANDOM {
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
