//! Known mistakes, as small programs that can be combined and run.

use crate::Text;

/// A *model* picks one variant from each family. Variant 0 is always the right behaviour.
pub struct Mistakes {
    /// A variant that is `None` is no fault, only something in which right programs differ.
    pub families: fn() -> Vec<Vec<Option<Cause>>>,
    /// Reads a valid input once, to run many models on it.
    pub simulator: fn(&[u8]) -> Option<Simulator>,
    /// Inputs that tell models apart. The most telling come first.
    pub probes: fn() -> Vec<String>,
}

pub type Simulator = Box<dyn Fn(&[usize]) -> Prediction>;

#[derive(Clone, Debug)]
pub struct Cause {
    pub id: &'static str,
    /// Completes "a program that ...", or in Korean "... 프로그램".
    pub behaviour: Text,
    pub hint: Text,
}

impl Cause {
    /// One fault that has `count` variants.
    pub fn variants(self, count: usize) -> Vec<Option<Cause>> {
        vec![Some(self); count]
    }
}

/// A family: the right behaviour, then the variants of each fault.
pub fn family(faults: impl IntoIterator<Item = Vec<Option<Cause>>>) -> Vec<Option<Cause>> {
    [None].into_iter().chain(faults.into_iter().flatten()).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prediction {
    pub output: String,
    /// Whether, in some languages, the mistake is a crash on this input instead.
    pub may_crash: bool,
}
