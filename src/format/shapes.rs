//! The kinds of input that the `limits` group has, whether a format or a validator makes them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Small,
    Large,
}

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
    /// Or as near to it as the range allows.
    Zero,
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
    pub scale: Scale,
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

pub const fn small(name: &'static str, sizes: Pick, scalars: Pick, repeated: Pick) -> Shape {
    Shape { name, scale: Scale::Small, sizes, scalars, repeated, graph: None, is_one_case: false }
}

const fn large(name: &'static str, sizes: Pick, scalars: Pick, repeated: Pick) -> Shape {
    Shape { scale: Scale::Large, ..small(name, sizes, scalars, repeated) }
}

const fn graph(name: &'static str, graph: Graph) -> Shape {
    Shape { graph: Some(graph), ..large(name, MAX, MIN, Pick::Random) }
}

const fn one_case(name: &'static str, values: Pick) -> Shape {
    Shape { is_one_case: true, ..large(name, MAX, MAX, values) }
}

pub const SMALL_RANDOM: Shape = small("small-random", Pick::Min(3), Pick::Random, Pick::Random);
pub const FEW_AT_MAX: Shape = small("few-at-max", MIN, MAX, MAX);
pub const LARGEST_RANDOM: Shape = large("largest-random", MAX, Pick::Random, Pick::Random);
/// Only a validator makes this one, from one of the problem's own inputs.
pub const GROWN_SAMPLE: Shape = large("grown-sample", MAX, MAX, MAX);

const ALL: [Shape; 20] = [
    small("smallest", MIN, MIN, MIN),
    small("smallest-but-one", Pick::Min(1), Pick::Min(1), Pick::Min(1)),
    SMALL_RANDOM,
    FEW_AT_MAX,
    small("few-below-max", Pick::Min(2), Pick::Max(1), Pick::Max(1)),
    small("few-random", Pick::Min(5), Pick::Random, Pick::Random),
    large("largest-max", MAX, MAX, MAX),
    LARGEST_RANDOM,
    large("largest-min", MAX, MIN, MIN),
    large("largest-sorted", MAX, MAX, Pick::Rising),
    large("largest-reversed", MAX, MAX, Pick::Falling),
    large("largest-sparse", MAX, MAX, Pick::Sparse),
    large("largest-but-one", Pick::Max(1), Pick::Max(1), Pick::Random),
    graph("path", Graph::Path),
    graph("star", Graph::Star),
    graph("random-graph", Graph::Random),
    graph("dense-graph", Graph::Dense),
    one_case("one-large-max", MAX),
    one_case("one-large-random", Pick::Random),
    GROWN_SAMPLE,
];

/// The small ones come first.
pub fn every() -> impl Iterator<Item = Shape> {
    ALL.into_iter()
}

impl Shape {
    /// For inputs that may have a graph's edges, and several test cases.
    pub fn suits(&self, has_edges: bool, has_cases: bool) -> bool {
        (has_edges || self.graph.is_none()) && (has_cases || !self.is_one_case)
    }
}
