//! Every way to get an input. A [`Source`] drafts one; `admit` has the problem's [`Jury`] validate and
//! answer it, and caches that; and `evidence` decides from its [`Provenance`] what a failure on it shows.

mod admit;
mod cache;
mod evidence;
mod infinity;
mod jury;
mod layout;
mod messages;
mod provenance;
mod source;
pub mod sources;
mod stream;
mod test;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, OnceLock};

use self::cache::TestCache;
pub use self::evidence::{Evidence, Failure};
pub use self::jury::{Answer, Jury, Patience};
pub use self::layout::Layout;
pub use self::messages::no_generator;
pub use self::provenance::{Maker, Origin, Provenance, Voucher};
pub use self::source::{Dimension, Draft, Group, LIMITS_GROUP, Request, Source};
pub use self::stream::Mix;
pub use self::test::{ExtraTest, Test, is_internal_name, test_in_words, usual_output_limit};
use crate::Text;
use crate::format::shapes::SMALL_RANDOM;
use crate::program::lock;

/// All of one problem's inputs.
pub struct Inputs {
    jury: Arc<dyn Jury>,
    /// In the order in which `judge` runs them.
    sources: Vec<Box<dyn Source>>,
    pub layout: Layout,
    cache: OnceLock<Option<TestCache>>,
    /// The length of the shortest small input that the reference was too slow for.
    too_slow_from: AtomicUsize,
    /// Why the last input that was dropped could not be a test.
    last_drop: Mutex<Option<Text>>,
}

impl Inputs {
    pub fn new(jury: Arc<dyn Jury>, sources: Vec<Box<dyn Source>>, layout: Layout) -> Inputs {
        Inputs {
            jury,
            sources,
            layout,
            cache: OnceLock::new(),
            too_slow_from: usize::MAX.into(),
            last_drop: Mutex::default(),
        }
    }

    /// Whether `judge` runs any input of this maker's.
    pub fn makes(&self, maker: Maker) -> bool {
        let requests = [Request::small(1), Request::AtLimits(SMALL_RANDOM)];
        let has = |source: &dyn Source| {
            let mut blanks = requests.iter().filter_map(|request| source.blank(*request, self));
            blanks.any(|test| test.provenance.maker == maker)
        };
        maker == Maker::Author || self.sources.iter().map(Box::as_ref).any(has)
    }

    pub fn last_drop(&self) -> Option<Text> {
        lock(&self.last_drop).clone()
    }
}
