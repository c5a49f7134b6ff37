//! A validator, compiled against our own `testlib.h` so that it makes inputs, and one run of it.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::cancel::Cancel;
use crate::error::Result;
use crate::program::{Built, Code, Key, Limits, Program, Source, Tools};

const HEADER: &str = include_str!("testlib.h");
/// No validator can take more than this for one attempt.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(2), memory_mb: 1024, ..Limits::generous(0) };

/// How a site picks its values: one of `PICKS` in the header, and that one's parameter.
pub type Pick = (&'static str, i64);

/// The header's settings, by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan(BTreeMap<String, String>);

impl Plan {
    pub fn set(mut self, name: &str, value: impl ToString) -> Plan {
        self.0.insert(name.into(), value.to_string());
        self
    }

    pub fn pick(self, site: usize, (name, parameter): Pick) -> Plan {
        self.set(&format!("pick{site}"), format!("{name}:{parameter}"))
    }

    pub fn usual_pick(self, (name, parameter): Pick) -> Plan {
        self.set("pick", format!("{name}:{parameter}"))
    }

    pub fn cap(self, site: usize, most: i64) -> Plan {
        self.set(&format!("cap{site}"), most)
    }
}

/// What one place in the validator has read.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
    pub plan: Plan,
    pub outcome: Outcome,
    pub input: Vec<u8>,
    pub sites: Vec<Site>,
    pub reads: i64,
    /// How far it got: how many different sites and conditions it passed, and how many conditions in all.
    pub progress: (i64, i64),
}

pub struct Maker {
    program: Box<Program>,
    tools: Tools,
    /// What each site read from one of the folder's own inputs.
    samples: Vec<u8>,
}

/// What the inputs depend on, besides the folder.
pub fn add_to(key: &mut Key) {
    key.add(HEADER);
}

impl Maker {
    /// `None` if the validator uses a part of testlib that our header lacks.
    pub fn build(validator: &Code, tools: &Tools, cancel: &Cancel) -> Result<Option<Maker>> {
        let header = tools.builder.cache.folder_with("testlib.h", HEADER.as_bytes())?;
        let path = header.folder.join("validator.cpp");
        let source =
            Source::Code(Box::new(Code { path, includes: Vec::new(), ..validator.clone() }));
        let variant = validator.toolchain.variant("testlib").unwrap_or_default();
        Ok(match tools.builder.build(&source, &variant, cancel)? {
            Built::Ready(program) => {
                Some(Maker { program, tools: tools.clone(), samples: Vec::new() })
            }
            Built::Rejected(_) => None,
        })
    }

    /// Notes down what each site reads from a valid input, for the sites that can only borrow.
    pub fn learn(&mut self, input: &[u8], cancel: &Cancel) -> Result<()> {
        let job = self.program.job(&["learn=1".into()], input, LIMITS);
        self.samples.extend(self.tools.runner.run(&job, cancel)?.output);
        Ok(())
    }

    pub fn attempt(&self, plan: Plan, cancel: &Cancel) -> Result<Attempt> {
        let words: Vec<OsString> =
            plan.0.iter().map(|(name, value)| format!("{name}={value}").into()).collect();
        let run =
            self.tools.runner.run(&self.program.job(&words, &self.samples, LIMITS), cancel)?;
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
            plan,
            outcome,
            input: run.output,
            reads,
            progress: (distinct + sites.len() as i64, passes),
            sites,
        })
    }
}
