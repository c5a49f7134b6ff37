//! Inputs from a `format.txt`: small random ones, and those at its limits.

use super::{
    EXPLORING_SEEDS, SEEDS, blank_at_limits, medium_size, seed_of_attempt, small_requests,
};
use crate::format::shapes::{self, Scale, Shape};
use crate::format::{self, Bound, Format, Generated};
use crate::inputs::{
    Dimension, Draft, Inputs, LIMITS_GROUP, Maker, Request, Source, Test, messages,
};
use crate::text::lang::grouped;
use crate::{Cancel, Result};

pub const FORMAT_GROUP: &str = "format.txt";
/// A validator beside the format may have further rules. It is asked about so many inputs for one
/// seed, and for one shape.
const SEED_ATTEMPTS: u64 = 20;
const SHAPE_ATTEMPTS: u64 = 2;
/// How far above its least a size may go in a small shape.
const SMALL_SPAN: i128 = 6;
const WHOLE_SPAN: i128 = i64::MAX as i128;

pub struct Formatted {
    pub format: Format,
    /// Whether the problem has no generator.
    pub stands_in: bool,
    pub has_small_tests: bool,
    pub has_limit_tests: bool,
}

impl Formatted {
    /// Beside a source that makes the small inputs.
    pub fn at_limits(format: Format) -> Formatted {
        Formatted { format, stands_in: false, has_small_tests: false, has_limit_tests: true }
    }

    fn sizes<'a>(&self, made: &'a Generated) -> impl Iterator<Item = &'a Bound> + Clone {
        made.bounds.iter().filter(|bound| self.format.is_size(bound.site))
    }

    fn shaped(&self, shape: Shape, span: i128, seed: u64) -> Option<Draft> {
        let made = self.format.generate(shape, span, seed).ok()?;
        let sizes = self.sizes(&made).map(|it| format!("{} = {}", it.name, grouped(it.tested)));
        let label = Some(format::describe(shape.name, sizes));
        Some(Draft { input: made.input, bounds: made.bounds, label })
    }
}

impl Source for Formatted {
    fn maker(&self) -> Maker {
        if self.stands_in { Maker::Format } else { Maker::Exploration }
    }

    fn blank(&self, request: Request, inputs: &Inputs) -> Option<Test> {
        let Request::Small { seed, .. } = request else {
            return blank_at_limits(request, inputs).filter(|_| self.has_limit_tests);
        };
        let name = format!("{FORMAT_GROUP}/{seed}");
        self.has_small_tests.then(|| inputs.blank(name, self.maker(), messages::from_format(seed)))
    }

    fn draft(
        &self,
        request: Request,
        attempt: u64,
        _: &Inputs,
        _: &Cancel,
    ) -> Result<Option<Draft>> {
        Ok(match request {
            Request::Small { seed, .. } => {
                let made = self.format.small(seed_of_attempt(seed, attempt)).ok();
                made.map(|it| Draft { input: it.input, bounds: it.bounds, label: None })
            }
            Request::Medium(seed) => {
                let span = medium_size(seed).into();
                self.shaped(shapes::LARGEST_RANDOM, span, seed_of_attempt(seed, attempt))
            }
            Request::AtLimits(shape) if self.format.has_shape(shape) => {
                let span = if shape.scale == Scale::Small { SMALL_SPAN } else { WHOLE_SPAN };
                self.shaped(shape, span, seed_of_attempt(1, attempt))
            }
            _ => None,
        })
    }

    fn attempts(&self, request: Request) -> u64 {
        if matches!(request, Request::Small { .. }) { SEED_ATTEMPTS } else { SHAPE_ATTEMPTS }
    }

    fn groups(&self, _: &Inputs, _: &Cancel) -> Result<Vec<(&'static str, Vec<Request>)>> {
        let seeds = if self.stands_in { SEEDS } else { EXPLORING_SEEDS };
        let shapes = shapes::every().filter(|shape| self.format.has_shape(*shape));
        let small = (FORMAT_GROUP, small_requests(seeds));
        let limits = (LIMITS_GROUP, shapes.map(Request::AtLimits).collect());
        let groups =
            [self.has_small_tests.then_some(small), self.has_limit_tests.then_some(limits)];
        Ok(groups.into_iter().flatten().collect())
    }

    fn measure(&self, input: &[u8], _: &Inputs, _: &Cancel) -> Result<Vec<Bound>> {
        Ok(self.format.reached_by(input))
    }

    fn dimensions(&self, shape: Shape, _: &Inputs, _: &Cancel) -> Result<Vec<Dimension<'_>>> {
        let Ok(largest) = self.format.generate(shape, WHOLE_SPAN, 1) else { return Ok(Vec::new()) };
        let sizes = self.sizes(&largest);
        let Some(max) = sizes.clone().map(|it| it.tested).max() else { return Ok(Vec::new()) };
        let names = sizes.filter(|it| it.tested == max).map(|it| it.name.clone()).collect();
        let make = move |size: u64, _: &Cancel| {
            let is_sized =
                |made: &Generated| self.sizes(made).any(|it| it.tested.abs_diff(size) <= 2);
            let made = self.format.generate(shape, i128::from(size) - 1, 1);
            Ok(made.ok().filter(is_sized).map(|it| it.input))
        };
        Ok(vec![Dimension { names, max, make: Box::new(make) }])
    }
}
