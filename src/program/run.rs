//! One run of a program: what is asked, and what comes of it.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::messages;
use crate::Text;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, summed over threads and child processes.
    pub time: Duration,
    /// Resident memory.
    pub memory_mb: u64,
    pub stack_mb: u64,
    pub output_bytes: u64,
}

impl Limits {
    /// For compilers and for a folder's own programs, which need only be kept from running away.
    pub const fn generous(seconds: u64) -> Limits {
        Limits {
            time: Duration::from_secs(seconds),
            memory_mb: 4096,
            stack_mb: 512,
            output_bytes: 256 << 20,
        }
    }

    /// A run goes on a little past its limit, so that a near miss can be told from a runaway.
    pub fn cpu_cutoff(&self) -> Duration {
        self.time + (self.time / 2).min(Duration::from_secs(1))
    }

    /// The backstop for a program that sleeps: its CPU time and its sleep together.
    pub fn wall_cutoff(&self) -> Duration {
        self.time + self.time.min(Duration::from_secs(3)) + Duration::from_secs(1)
    }
}

pub struct RunRequest<'a> {
    pub command: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    /// Where it runs. `None` is an empty folder of its own.
    pub directory: Option<&'a Path>,
    pub input: &'a [u8],
    /// A program that reads past it then waits, and finds no end. It must fit into a pipe.
    pub keeps_input_open: bool,
    pub limits: Limits,
    /// Without this a run starts sooner, but its memory is never measured as less than about 4 MB.
    pub exact_memory: bool,
    /// Standard error then joins the output, and none of it is cut.
    pub stderr_to_output: bool,
    pub confinement: Option<Confinement>,
}

/// The system is asked to deny a run all writing, but in its own folder. It may then have no more than
/// `MAX_PROCESSES` at a time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Confinement {
    /// Further folders that it may write in.
    pub writable: Vec<OsString>,
    pub denies_tcp: bool,
}

impl Confinement {
    /// For a program that may come from anyone.
    pub const STRICT: Confinement = Confinement { writable: Vec::new(), denies_tcp: true };
}

impl RunRequest<'_> {
    pub fn new(command: Vec<OsString>, limits: Limits) -> Self {
        RunRequest {
            command,
            environment: Vec::new(),
            directory: None,
            input: &[],
            keeps_input_open: false,
            limits,
            exact_memory: false,
            stderr_to_output: false,
            confinement: None,
        }
    }
}

/// One run in a warm process.
#[derive(Clone, Copy)]
pub struct WarmRequest<'a> {
    /// In place of the process's own program.
    pub source: Option<&'a Path>,
    pub arguments: &'a [OsString],
    pub input: &'a [u8],
    /// Only the time and the output are limited for each run.
    pub limits: Limits,
}

/// What a pipe holds on every system.
pub const MAX_OPEN_INPUT_BYTES: usize = 4 << 10;

pub const MAX_PROCESSES: usize = 32;

/// Why a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Exited(i32),
    Signalled(i32),
    CpuCutoff,
    WallCutoff,
    /// The machine was too busy to give it its time.
    Starved,
    TooMuchMemory,
    TooMuchOutput,
    /// Only a confined run is held to a number.
    TooManyProcesses,
    Abandoned,
    /// A warm process was given a source that does not compile.
    NotBuilt,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub end: End,
    pub cpu: Duration,
    /// The part of `cpu` that was spent in the kernel.
    pub system: Duration,
    pub wall: Duration,
    pub memory_kib: u64,
    /// How far the main stack had grown when last looked at, where the system tells.
    pub stack_kib: u64,
    /// How many write calls it had made when last looked at, where the system tells.
    pub writes: u64,
    /// Standard error; of a long one, the start and the end.
    pub stderr: Vec<u8>,
    #[serde(skip)]
    pub output: Vec<u8>,
    /// Whether it was made in a warm process, so that its time and memory are not those of a whole one.
    pub is_warm: bool,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.end == End::Exited(0)
    }
}

impl End {
    /// What happened, as the end of a sentence about the program.
    pub fn describe(self) -> Text {
        match self {
            End::Exited(status) => messages::exited(status),
            End::Signalled(signal) => describe_signal(signal),
            End::CpuCutoff => messages::out_of_time(),
            End::WallCutoff => messages::out_of_time_waiting(),
            End::TooMuchMemory => messages::too_much_memory(),
            End::TooMuchOutput => messages::too_much_output(),
            End::TooManyProcesses => messages::too_many_processes(MAX_PROCESSES),
            End::Abandoned | End::Starved | End::NotBuilt => messages::stopped(),
        }
    }
}

fn describe_signal(signal: i32) -> Text {
    let name = signal_hook::low_level::signal_name(signal)
        .map_or(format!("signal {signal}"), String::from);
    let meaning = match name.as_str() {
        "SIGSEGV" | "SIGBUS" => messages::segmentation_fault(),
        "SIGFPE" => messages::arithmetic_error(),
        "SIGABRT" => messages::aborted(),
        "SIGILL" | "SIGTRAP" => messages::illegal_instruction(),
        _ => return messages::ended_by_signal(name),
    };
    messages::crashed(name, meaning)
}

/// The first argument that makes the `upsolve` executable act as a launcher.
pub const LAUNCHER_ARGUMENT: &str = "--internal-launcher";
