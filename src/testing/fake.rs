//! An executor whose programs are closures. Their time is stated, and never spent.

use std::fmt::Display;
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::cancel::Cancel;
use crate::error::Result;
use crate::program::{End, Executor, Limits, Run, RunRequest, lock};

type Closure = dyn Fn(&Call) -> Reply + Send + Sync;

/// A program's file ends with a line that gives its place here, so that copies of it run too.
static CLOSURES: Mutex<Vec<Arc<Closure>>> = Mutex::new(Vec::new());
const MARK: &str = "#!closure ";

/// A program that prints its input.
pub const ECHO: &str = "#!echo";

/// The text of an executable file that behaves as the closure does.
pub fn program(closure: impl Fn(&Call) -> Reply + Send + Sync + 'static) -> String {
    let mut closures = lock(&CLOSURES);
    closures.push(Arc::new(closure));
    format!("{MARK}{}", closures.len() - 1)
}

/// A program that prints this, whatever its input.
pub fn printing(text: &str) -> String {
    let text = text.to_owned();
    program(move |_| prints(&text))
}

/// A program that prints its input, with each of these letters replaced.
pub fn replacing(letters: &str, with: &'static str) -> String {
    let letters = Vec::from_iter(letters.chars());
    program(move |call| prints(call.input.replace(&letters[..], with)))
}

/// A generator whose input is its seed.
pub fn seed_printer() -> String {
    program(|call| prints(format!("{}\n", call.seed())))
}

/// A program that prints a new number on each run, after these words.
pub fn counting_runs(before: &'static str) -> String {
    let runs = AtomicU64::new(1000);
    program(move |_| prints(format!("{before}{}\n", runs.fetch_add(1, Relaxed))))
}

/// What a program is given.
pub struct Call<'a> {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    pub input: &'a str,
}

impl Call<'_> {
    /// The text of the file that an argument names.
    pub fn file(&self, argument: usize) -> String {
        fs::read_to_string(&self.arguments[argument]).unwrap()
    }

    pub fn seed(&self) -> u64 {
        self.arguments[0].parse().unwrap()
    }

    pub fn numbers(&self) -> Vec<i64> {
        self.input.split_whitespace().map(|word| word.parse().unwrap()).collect()
    }
}

/// What a program does, if no limit stops it.
pub struct Reply {
    output: String,
    stderr: String,
    end: End,
    cpu: Duration,
    sleep: Duration,
}

pub fn prints(output: impl Display) -> Reply {
    let (cpu, sleep) = (Duration::from_millis(1), Duration::ZERO);
    Reply { output: output.to_string(), stderr: String::new(), end: End::Exited(0), cpu, sleep }
}

pub fn exits(status: i32) -> Reply {
    Reply { end: End::Exited(status), ..prints("") }
}

impl Reply {
    pub fn segfault() -> Reply {
        Reply { end: End::Signalled(signal_hook::consts::SIGSEGV), ..prints("") }
    }

    pub fn saying(self, stderr: impl Display) -> Reply {
        Reply { stderr: format!("{stderr}\n"), ..self }
    }

    pub fn after_working(self, seconds: f64) -> Reply {
        Reply { cpu: Duration::from_secs_f64(seconds), ..self }
    }

    pub fn after_sleeping(self, seconds: f64) -> Reply {
        Reply { sleep: Duration::from_secs_f64(seconds), ..self }
    }

    /// Stopped where a launcher would stop it.
    fn under(self, limits: Limits) -> Run {
        let (cpu, wall) = (self.cpu.min(limits.cpu_cutoff()), self.cpu + self.sleep);
        let mut output = self.output.into_bytes();
        let end = if self.cpu > cpu {
            End::CpuCutoff
        } else if wall > limits.wall_cutoff() {
            End::WallCutoff
        } else if output.len() as u64 > limits.output_bytes {
            End::TooMuchOutput
        } else {
            self.end
        };
        output.truncate(limits.output_bytes as usize);
        Run {
            end,
            cpu,
            system: Duration::ZERO,
            wall: (cpu + self.sleep).min(limits.wall_cutoff()),
            memory_kib: 1024,
            stack_kib: 0,
            writes: 1,
            stderr: self.stderr.into(),
            output,
            is_warm: false,
        }
    }
}

pub struct Fake;

impl Executor for Fake {
    fn execute(&self, request: &RunRequest, _: &Cancel) -> Result<Run> {
        let arguments = request.command[1..].iter().map(|word| word.to_string_lossy().into());
        let call = Call {
            path: request.directory.unwrap_or(Path::new("")).join(&request.command[0]),
            arguments: arguments.collect(),
            input: &String::from_utf8_lossy(request.input),
        };
        let text = fs::read_to_string(&call.path).unwrap_or_default();
        let reply = match text.rsplit_once(MARK) {
            Some((_, place)) => {
                let closure = lock(&CLOSURES)[place.trim().parse::<usize>().unwrap()].clone();
                // On an input that it cannot read, a closure crashes as a real program would.
                catch_unwind(AssertUnwindSafe(|| closure(&call))).unwrap_or_else(|_| exits(101))
            }
            None if text == ECHO => prints(call.input),
            None => exits(127).saying("only closures run here"),
        };
        Ok(reply.under(request.limits))
    }
}
