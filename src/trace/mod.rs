//! A program's own run, line by line. A tracer in the runtime's own terms prints events, and `steps` reads them.

mod fold;
mod messages;
mod steps;

pub use fold::fold;
pub use steps::{Ending, Step};

use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::{Submission, Trial, Verdict};
use crate::program::{Language, Limits, Source};
use crate::text::compare::tokens;
use crate::text::display::{clip, visible_lines};
use crate::text::lang::Text;

const MAX_STEPS: usize = 2000;
/// A tracer is many times slower than the program.
const LIMITS: Limits = Limits::generous(20);

pub struct Trace {
    pub steps: Vec<Step>,
    pub ending: Ending,
}

#[derive(Clone, Copy)]
pub enum Tracer {
    Python,
    Gdb,
}

impl Tracer {
    pub fn of(source: &Source) -> Result<Tracer> {
        let has_gdb = || std::process::Command::new("gdb").arg("--version").output().is_ok();
        match source.language() {
            Some(Language::Python) => Ok(Tracer::Python),
            Some(Language::C | Language::Cpp) if has_gdb() => Ok(Tracer::Gdb),
            Some(Language::C | Language::Cpp) => Err(messages::needs_gdb()),
            _ => Err(messages::cannot_trace(source.path())),
        }
    }

    pub fn run(
        self,
        submission: &Submission,
        source: &Source,
        input: &[u8],
        cancel: &Cancel,
    ) -> Result<Trace> {
        let tools = submission.judge.tools;
        let keep = |name, text: &str| tools.builder.cache.folder_with(name, text.as_bytes());
        let run = match self {
            Tracer::Python => {
                let script = keep("tracer.py", include_str!("tracer.py"))?;
                let mut job =
                    submission.program.job(&[MAX_STEPS.to_string().into()], input, LIMITS);
                job.command.insert(job.command.len() - 2, script.folder.join("tracer.py").into());
                tools.runner.run(&job, cancel)?
            }
            Tracer::Gdb => {
                let script = keep("tracer.py", include_str!("gdb_tracer.py"))?;
                let header = keep("unbuffered.h", include_str!("unbuffered.h"))?;
                let mut variant = source
                    .code()
                    .and_then(|code| code.toolchain.variant("traced"))
                    .unwrap_or_default();
                variant.flags.extend([
                    "-include".into(),
                    header.folder.join("unbuffered.h").to_string_lossy().into(),
                ]);
                let traced = submission
                    .rebuild(source, &variant, cancel)?
                    .ok_or_else(messages::no_traced_build)?;
                let mut job = traced.program.job(&[], input, LIMITS);
                let gdb = ["gdb", "-nx", "-batch", "-x"].map(Into::into);
                job.command
                    .splice(..0, gdb.into_iter().chain([script.folder.join("tracer.py").into()]));
                job.environment.push(("UPSOLVE_MAX_STEPS".into(), MAX_STEPS.to_string()));
                tools.runner.run(&job, cancel)?
            }
        };
        let (steps, ending) = steps::read(&String::from_utf8_lossy(&run.output));
        if steps.is_empty() {
            return Err(messages::no_steps(Text::verbatim(clip(&visible_lines(&run.stderr), 600))));
        }
        Ok(Trace { steps, ending: ending.unwrap_or(Ending::Stopped) })
    }
}

impl Trace {
    /// The step that printed the first wrong token, if the traced run printed what the judged one did.
    pub fn first_wrong_step(
        &self,
        Trial { test, run, verdict, check, .. }: &Trial,
    ) -> Option<usize> {
        // A checker or a tolerance may allow tokens that differ from the answer's.
        let is_plain = check.message.is_empty() && !test.expected.contains(&b'.');
        let printed: String = self.steps.iter().map(|step| &*step.printed).collect();
        if *verdict != Verdict::WrongAnswer || !is_plain || printed.as_bytes() != run.output {
            return None;
        }
        let mut expected = tokens(&test.expected);
        let wrong = tokens(printed.as_bytes()).find(|token| expected.next() != Some(token))?;
        let (offset, mut end) = (wrong.as_ptr().addr() - printed.as_ptr().addr(), 0);
        self.steps.iter().position(|step| {
            end += step.printed.len();
            end > offset
        })
    }
}
