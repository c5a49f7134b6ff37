//! Where a folder's inputs come from: files, and programs that print them.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::helper::Helper;
use super::messages;
use crate::program::lock;
use crate::text::fingerprint;
use crate::text::lang::grouped;
use crate::{Cancel, Result, Text, file};

/// A generator that gives one input for this many seeds is taken to ignore them.
const TELLING_SEEDS: usize = 10;
/// One whose inputs come this often each, on average, repeats itself.
const REPEATS: usize = 5;

#[derive(Clone)]
pub enum InputSource {
    File(PathBuf),
    /// An index into the single generators.
    Single(usize),
    /// An index into the seeded generators, and the seed.
    Seeded(usize, u64),
    /// One of several in this file, with its answer.
    Held(PathBuf, Arc<GivenTest>),
    Empty,
}

/// A test that another tool keeps, or a row of a table.
#[derive(Clone, Debug)]
pub struct GivenTest {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl InputSource {
    pub fn is_stored(&self) -> bool {
        matches!(self, InputSource::File(_) | InputSource::Held(..))
    }

    /// `None` for one that a program makes.
    pub fn stored(&self) -> Option<Result<Vec<u8>>> {
        match self {
            InputSource::File(path) => Some(file::read_test(path)),
            InputSource::Held(_, test) => Some(Ok(test.input.clone())),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Generators {
    pub seeded: Vec<Helper>,
    /// Each of these prints one fixed input.
    pub single: Vec<Helper>,
    /// Whether a seeded one is also told `small` or `large`, as in a prepared folder.
    pub takes_size: bool,
    /// For each seeded one, the hash of what each seed has printed.
    printed: Mutex<Vec<HashMap<u64, u64>>>,
}

impl Generators {
    pub fn new(seeded: Vec<Helper>, single: Vec<Helper>) -> Generators {
        let printed = Mutex::new(vec![HashMap::new(); seeded.len()]);
        Generators { printed, seeded, single, takes_size: false }
    }

    /// The name and the source of a seeded input.
    pub fn case(&self, generator: usize, seed: u64) -> (String, InputSource) {
        (format!("{}/{seed}", self.seeded[generator].name()), InputSource::Seeded(generator, seed))
    }

    /// The other way round.
    pub fn seeded_named(&self, name: &str) -> Option<(&Helper, InputSource)> {
        let (file, seed) = name.rsplit_once('/')?;
        let index = self.seeded.iter().position(|generator| generator.name() == file)?;
        Some((&self.seeded[index], InputSource::Seeded(index, seed.parse().ok()?)))
    }

    /// How messages name the input.
    pub fn label(&self, source: &InputSource) -> Text {
        match source {
            InputSource::File(path) => Text::of(path),
            InputSource::Single(index) => messages::input_from(self.single[*index].path()),
            InputSource::Seeded(index, seed) => {
                messages::input_from_seed(self.seeded[*index].path(), seed)
            }
            InputSource::Held(path, test) => messages::test_in_file(&test.name, path),
            InputSource::Empty => messages::the_empty_input(),
        }
    }

    pub fn input(&self, source: &InputSource, cancel: &Cancel) -> Result<Vec<u8>> {
        let (generator, arguments, on) = match source {
            InputSource::File(path) => return file::read_test(path),
            InputSource::Held(_, test) => return Ok(test.input.clone()),
            InputSource::Empty => return Ok(Vec::new()),
            InputSource::Single(index) => (&self.single[*index], vec![], messages::its_one_run()),
            InputSource::Seeded(index, seed) => {
                let size = self.takes_size.then(|| "small".into());
                let arguments = [seed.to_string().into()].into_iter().chain(size).collect();
                (&self.seeded[*index], arguments, messages::seed(seed))
            }
        };
        let run = generator.run(&arguments, &[], cancel)?;
        self.record(source, &run.output);
        if run.succeeded() { Ok(run.output) } else { Err(generator.failure(&run, &on)) }
    }

    /// Keeps track of whether a generator's inputs vary.
    pub fn record(&self, source: &InputSource, input: &[u8]) {
        if let InputSource::Seeded(index, seed) = source {
            lock(&self.printed)[*index].insert(*seed, fingerprint(input));
        }
    }

    pub fn notes(&self) -> Vec<Text> {
        let note = |(generator, printed): (&Helper, &HashMap<u64, u64>)| {
            let distinct = HashSet::<_>::from_iter(printed.values()).len();
            match printed.len() {
                ..TELLING_SEEDS => None,
                _ if distinct == 1 => Some(messages::generator_ignores_seed(generator.name())),
                seeds if seeds < REPEATS * distinct => None,
                seeds => Some(messages::generator_repeats(
                    generator.name(),
                    grouped(distinct as u64),
                    grouped(seeds as u64),
                )),
            }
        };
        self.seeded.iter().zip(&*lock(&self.printed)).filter_map(note).collect()
    }
}
