//! The kinds of input that the `limits` group has, whether a format or a validator makes them.

use crate::problem::Scale;

pub const FEW_AT_MAX: &str = "few-at-max";
pub const SMALL_RANDOM: &str = "small-random";
pub const LARGEST_RANDOM: &str = "largest-random";

/// How values are picked from their range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    /// So far below the greatest.
    Max(i64),
    Min(i64),
    Random,
    Rising,
    Falling,
    /// Mostly the least.
    Sparse,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Graph {
    Path,
    Star,
    Random,
    /// As few vertices as can hold the most edges.
    Dense,
}

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub name: &'static str,
    pub sizes: Pick,
    /// For the other values that an input has once.
    pub scalars: Pick,
    pub repeated: Pick,
    pub graph: Option<Graph>,
    /// Whether a file of many test cases has just one.
    pub is_one_case: bool,
}

const MAX: Pick = Pick::Max(0);
const MIN: Pick = Pick::Min(0);

pub const fn shape(name: &'static str, sizes: Pick, scalars: Pick, repeated: Pick) -> Shape {
    Shape { name, sizes, scalars, repeated, graph: None, is_one_case: false }
}

const SMALL: [Shape; 6] = [
    shape("smallest", MIN, MIN, MIN),
    shape("smallest-but-one", Pick::Min(1), Pick::Min(1), Pick::Min(1)),
    shape(SMALL_RANDOM, Pick::Min(3), Pick::Random, Pick::Random),
    shape(FEW_AT_MAX, MIN, MAX, MAX),
    shape("few-below-max", Pick::Min(2), Pick::Max(1), Pick::Max(1)),
    shape("few-random", Pick::Min(5), Pick::Random, Pick::Random),
];

const LARGE: [Shape; 7] = [
    shape("largest-max", MAX, MAX, MAX),
    shape(LARGEST_RANDOM, MAX, Pick::Random, Pick::Random),
    shape("largest-min", MAX, MIN, MIN),
    shape("largest-sorted", MAX, MAX, Pick::Rising),
    shape("largest-reversed", MAX, MAX, Pick::Falling),
    shape("largest-sparse", MAX, MAX, Pick::Sparse),
    shape("largest-but-one", Pick::Max(1), Pick::Max(1), Pick::Random),
];

pub fn all(scale: Scale, has_edges: bool, has_cases: bool) -> Vec<Shape> {
    if scale == Scale::Small {
        return SMALL.into();
    }
    let graphs = [
        ("path", Graph::Path),
        ("star", Graph::Star),
        ("random-graph", Graph::Random),
        ("dense-graph", Graph::Dense),
    ];
    let graphs = graphs
        .map(|(name, graph)| Shape { graph: Some(graph), ..shape(name, MAX, MIN, Pick::Random) });
    let one_case = [("one-large-max", MAX), ("one-large-random", Pick::Random)];
    let one_case =
        one_case.map(|(name, values)| Shape { is_one_case: true, ..shape(name, MAX, MAX, values) });
    let (graphs, one_case) =
        (graphs.into_iter().filter(|_| has_edges), one_case.into_iter().filter(|_| has_cases));
    LARGE.into_iter().chain(graphs).chain(one_case).collect()
}
