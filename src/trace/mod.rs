//! A program's own run, line by line. A tracer in the runtime's own terms prints events, and `steps` reads them.

mod fold;
mod messages;
mod steps;

pub use fold::fold;
pub use steps::{Ending, Step};

use crate::cancel::Cancel;
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::program::{Code, Language, Limits, Source, Tools, Variant};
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
    /// The Java Debug Interface.
    Jdi,
}

impl Tracer {
    pub fn of(source: &Source) -> Result<(Tracer, &Code)> {
        match source.code().zip(source.language()) {
            Some((code, Language::Python)) => Ok((Tracer::Python, code)),
            Some((code, Language::Java)) => Ok((Tracer::Jdi, code)),
            Some((code, Language::C | Language::Cpp)) => {
                which::which("gdb").map(|_| (Tracer::Gdb, code)).map_err(|_| messages::needs_gdb())
            }
            _ => Err(messages::cannot_trace(source.path())),
        }
    }

    pub fn run(self, tools: &Tools, code: &Code, input: &[u8], cancel: &Cancel) -> Result<Trace> {
        let keep = |name, text: &str| tools.builder.cache.folder_with(name, text.as_bytes());
        let build = |text: &[u8], variant: &Variant| {
            let built = tools.builder.build(&code.edited(text), variant, cancel)?;
            built.ready().ok_or_else(messages::no_traced_build)
        };
        let mut variant = code.toolchain.variant("traced").unwrap_or_default();
        let steps = MAX_STEPS.to_string();
        let run = match self {
            Tracer::Python => {
                let script = keep("tracer.py", include_str!("tracer.py"))?;
                let program = build(&code.text, &variant)?;
                let mut job = program.job(&[steps.into()], input, LIMITS);
                job.command.insert(job.command.len() - 2, script.folder.join("tracer.py").into());
                tools.runner.run(&job, cancel)?
            }
            Tracer::Gdb => {
                let script = keep("tracer.py", include_str!("gdb_tracer.py"))?;
                let header = keep("unbuffered.h", include_str!("unbuffered.h"))?;
                variant.flags.extend([
                    "-include".into(),
                    header.folder.join("unbuffered.h").to_string_lossy().into(),
                ]);
                let program = build(&code.text, &variant)?;
                let mut job = program.job(&[], input, LIMITS);
                let gdb = ["gdb", "-nx", "-batch", "-x"].map(Into::into);
                job.command
                    .splice(..0, gdb.into_iter().chain([script.folder.join("tracer.py").into()]));
                job.environment.push(("UPSOLVE_MAX_STEPS".into(), steps));
                tools.runner.run(&job, cancel)?
            }
            Tracer::Jdi => {
                let program = build(&code.text, &variant)?;
                let tracer = build(include_bytes!("Tracer.java"), &Variant::PLAIN)?;
                let arguments = [vec![steps.into()], program.job(&[], &[], LIMITS).command];
                tools.runner.run(&tracer.job(&arguments.concat(), input, LIMITS), cancel)?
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
