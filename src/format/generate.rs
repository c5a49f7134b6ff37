//! Making inputs. Each value is picked within the bounds that the values before it leave, and the
//! whole is then read back, so that nothing invalid is ever given out.

use serde::{Deserialize, Serialize};

use super::messages;
use super::model::{Claim, Format, Kind, Property};
use super::read::Blanks;
use super::shapes::{self, Pick, Shape};
use super::writer::{Failure, MAX_BYTES, Writer};
use crate::Text;
use crate::random::Random;

const ATTEMPTS: u64 = 150;
/// All the attempts at one input write no more than this.
const BUDGET: usize = 3 * MAX_BYTES;
/// How far above its least a size may go, by turns. Small inputs find most mistakes.
const SPANS: [i128; 10] = [2, 4, 7, 3, 9, 5, 14, 6, 11, 30];

/// How far one number of the input was tested.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Bound {
    /// Tells apart numbers of the same name, and orders them.
    pub site: usize,
    pub name: String,
    pub tested: u64,
    pub max: u64,
}

pub struct Generated {
    pub input: Vec<u8>,
    /// How far this input takes each whole number and length.
    pub bounds: Vec<Bound>,
}

impl Format {
    pub fn has_shape(&self, shape: Shape) -> bool {
        let has_edges = self.rules.iter().any(|rule| {
            matches!(
                rule.claim,
                Claim::Together(_, Property::Tree | Property::Simple | Property::Connected, _)
            )
        });
        let has_cases = self.variables.iter().any(|it| it.is_size && it.is_repeated());
        shape.suits(has_edges, has_cases) && shape.name != shapes::GROWN_SAMPLE.name
    }

    /// How far an input takes each variable. The names and the greatest values are left out.
    pub fn reached_by(&self, input: &[u8]) -> Vec<Bound> {
        let mut bounds = vec![Bound::default(); self.variables.len()];
        let reading = self.lines(input).and_then(|lines| self.read(&lines));
        for cell in reading.iter().flat_map(|reading| &reading.cells) {
            let bound = &mut bounds[cell.variable];
            bound.site = cell.variable;
            bound.tested = bound.tested.max(cell.value.try_into().unwrap_or(0));
        }
        bounds
    }

    /// A small random input. The error says why there is none.
    pub fn small(&self, seed: u64) -> Result<Generated, Text> {
        let shape = shapes::small("", Pick::Random, Pick::Random, Pick::Random);
        self.generate(shape, SPANS[(seed % 10) as usize], seed)
    }

    /// No size goes more than `span` above its least. Sizes give way where the rules or `MAX_BYTES` demand it.
    pub fn generate(&self, mut shape: Shape, mut span: i128, seed: u64) -> Result<Generated, Text> {
        let (mut random, mut spent, mut fault) = (Random::new(seed), 0, messages::cannot_be_met());
        for attempt in 0..ATTEMPTS {
            let mut writer = Writer::new(self, shape, span, &mut random);
            let written = writer.items(&self.items).and_then(|()| {
                self.check_lines(&writer.out, Blanks::Exact).map_err(Failure::Unmet)
            });
            let largest = writer.largest_span;
            spent += writer.out.len();
            match written {
                Ok(()) => {
                    let is_whole = |bound: &Bound| {
                        bound.max > 1
                            && matches!(
                                self.variables[bound.site].kind,
                                Kind::Number(0) | Kind::Letters(_)
                            )
                    };
                    writer.bounds.retain(is_whole);
                    let input = self.input(writer.out).ok_or_else(messages::not_like_examples)?;
                    return Ok(Generated { input, bounds: writer.bounds });
                }
                Err(Failure::TooLarge) if largest == 0 => {
                    return Err(messages::too_large(MAX_BYTES >> 20));
                }
                Err(Failure::TooLarge) => fault = messages::too_large(MAX_BYTES >> 20),
                Err(Failure::Unmet(why)) => fault = why,
            }
            if spent > BUDGET {
                break;
            } else if largest > 32 || spent > MAX_BYTES {
                span = largest / 2;
            } else if attempt >= 3 {
                // A rule may want larger sizes, or others than those of the shape.
                (shape.sizes, span) = (Pick::Random, span.max(attempt as i128 / 4).min(32));
                shape.scalars = if attempt > 10 { Pick::Random } else { shape.scalars };
            }
        }
        Err(fault)
    }
}
