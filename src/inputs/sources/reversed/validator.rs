//! A validator, compiled against our own `testlib.h` so that it makes inputs, and one run of it.

use std::ffi::OsString;
use std::time::Duration;

use crate::format::Read;
use crate::program::{Built, Code, Limits, Program, Source, Tools};
use crate::{Cancel, Result};

const HEADER: &str = include_str!("testlib.h");
/// No validator can take more than this for one attempt.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(2), memory_mb: 1024, ..Limits::generous(0) };

/// How a site picks its values: one of `PICKS` in the header, and that one's parameter.
pub type Pick = (&'static str, i64);

/// What the header is told. A site of `None` stands for all that have no setting of their own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipe {
    pub picks: Vec<(Option<usize>, String, i64)>,
    /// The largest value for a site; or for the others, the most above their least.
    pub caps: Vec<(Option<usize>, i64)>,
    pub seed: Option<u64>,
    /// After how many rounds a list that a sentinel ends is ended.
    pub stop: Option<u32>,
    pub ignores_conditions: bool,
    /// Whether `shuffled` follows the seed.
    pub draws: bool,
}

impl Recipe {
    pub fn pick(mut self, site: impl Into<Option<usize>>, (name, parameter): Pick) -> Recipe {
        let site = site.into();
        self.picks.retain(|(own, ..)| *own != site);
        self.picks.push((site, name.into(), parameter));
        self.picks.sort();
        self
    }

    pub fn cap(mut self, site: impl Into<Option<usize>>, most: i64) -> Recipe {
        self.caps.push((site.into(), most));
        self
    }

    pub fn seeded(self, seed: u64) -> Recipe {
        Recipe { seed: Some(seed), ..self }
    }

    fn arguments(&self) -> Vec<OsString> {
        let number = |site: &Option<usize>| site.map(|site| site.to_string()).unwrap_or_default();
        let picks =
            self.picks.iter().map(|(site, name, k)| format!("pick{}={name}:{k}", number(site)));
        let caps = self.caps.iter().map(|(site, most)| format!("cap{}={most}", number(site)));
        let others = [
            self.seed.map(|seed| format!("seed={seed}")),
            self.stop.map(|rounds| format!("stop={rounds}")),
            self.ignores_conditions.then(|| "lenient=1".into()),
            self.draws.then(|| "draw=1".into()),
        ];
        picks.chain(caps).chain(others.into_iter().flatten()).map(OsString::from).collect()
    }
}

/// What one place in the validator has read.
#[derive(Clone, Debug)]
pub struct Site {
    pub id: usize,
    pub reads: i64,
    pub low: i64,
    pub high: i64,
    pub largest: i64,
    /// How many values had been read when it last read one.
    pub when: i64,
    pub name: String,
}

impl Site {
    /// Whether it picks the letters of a token, and not a number or a length.
    pub fn is_letter(&self) -> bool {
        self.id % 2 == 1
    }

    fn parse(line: &str) -> Option<Site> {
        let mut words = line.strip_prefix("site ")?.splitn(7, ' ');
        let numbers: Vec<i64> =
            words.by_ref().take(6).map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let [id, reads, low, high, largest, when] = numbers.try_into().ok()?;
        Some(Site {
            id: id as usize,
            reads,
            low,
            high,
            largest,
            when,
            name: words.next().unwrap_or_default().into(),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outcome {
    Valid,
    /// A condition did not hold, or the validator crashed.
    #[default]
    Failed,
    TooLarge,
}

#[derive(Clone, Default)]
pub struct Attempt {
    pub recipe: Recipe,
    pub outcome: Outcome,
    pub input: Vec<u8>,
    pub sites: Vec<Site>,
    pub reads: i64,
    /// How far it got: how many different sites and conditions it passed, and how many conditions in all.
    pub progress: (i64, i64),
}

impl Attempt {
    pub fn without_input(&self) -> Attempt {
        Attempt {
            recipe: self.recipe.clone(),
            input: Vec::new(),
            sites: self.sites.clone(),
            ..*self
        }
    }
}

pub struct ReversedValidator {
    program: Box<Program>,
    tools: Tools,
    /// What each site read from one of the folder's own inputs.
    samples: Vec<u8>,
}

impl ReversedValidator {
    /// `None` if the validator uses a part of testlib that our header lacks.
    pub fn build(
        validator: &Code,
        tools: &Tools,
        cancel: &Cancel,
    ) -> Result<Option<ReversedValidator>> {
        let header = tools.builder.cache.folder_with("testlib.h", HEADER.as_bytes())?;
        let path = header.folder.join("validator.cpp");
        let source =
            Source::Code(Box::new(Code { path, includes: Vec::new(), ..validator.clone() }));
        let variant = validator.toolchain.variant("testlib").unwrap_or_default();
        Ok(match tools.builder.build(&source, &variant, cancel)? {
            Built::Ready(program) => {
                Some(ReversedValidator { program, tools: tools.clone(), samples: Vec::new() })
            }
            Built::Rejected(_) => None,
        })
    }

    /// Notes down what each site reads from a valid input, for the sites that can only borrow.
    pub fn learn(&mut self, input: &[u8], cancel: &Cancel) -> Result<()> {
        let request = self.program.request(&["learn=1".into()], input, LIMITS);
        self.samples.extend(self.tools.runner.run(&request, cancel)?.output);
        Ok(())
    }

    pub fn reads(&self, input: &[u8], cancel: &Cancel) -> Result<Vec<Read>> {
        let request = self.program.request(&["describe=1".into()], input, LIMITS);
        let read = |line: &str| {
            let [site, name, low, high, pattern, text] =
                Vec::from_iter(line.splitn(6, '\t')).try_into().ok()?;
            let range = low.parse().ok().zip(high.parse().ok());
            Some(Read {
                site: site.parse().ok()?,
                name: name.into(),
                text: text.into(),
                range,
                pattern: pattern.into(),
            })
        };
        Ok(String::from_utf8_lossy(&self.tools.runner.run(&request, cancel)?.output)
            .lines()
            .map_while(read)
            .collect())
    }

    pub fn attempt(&self, recipe: Recipe, cancel: &Cancel) -> Result<Attempt> {
        let words = recipe.arguments();
        let run =
            self.tools.runner.run(&self.program.request(&words, &self.samples, LIMITS), cancel)?;
        let said = String::from_utf8_lossy(&run.stderr);
        let sites: Vec<_> = said.lines().filter_map(Site::parse).collect();
        let mut last =
            said.lines().last().filter(|_| run.succeeded()).unwrap_or_default().split(' ');
        let outcome = match last.next() {
            Some("valid") => Outcome::Valid,
            Some("large") => Outcome::TooLarge,
            _ if run.cpu > LIMITS.time || run.memory_kib > LIMITS.memory_mb << 10 => {
                Outcome::TooLarge
            }
            _ => Outcome::Failed,
        };
        // A run that has crashed or hung tells nothing, and counts as a costly one.
        let [reads, distinct, passes] = [4_000_000, 0, 0]
            .map(|unknown| last.next().and_then(|word| word.parse().ok()).unwrap_or(unknown));
        Ok(Attempt {
            recipe,
            outcome,
            input: run.output,
            reads,
            progress: (distinct + sites.len() as i64, passes),
            sites,
        })
    }
}
