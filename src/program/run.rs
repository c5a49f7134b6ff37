//! One run of a program: what is asked, and what comes of it.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::text::lang::Text;
use crate::tr;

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
    pub const fn roomy(seconds: u64) -> Limits {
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

    /// The backstop for a program that sleeps or waits.
    pub fn wall_cutoff(&self) -> Duration {
        self.time + self.time.min(Duration::from_secs(3)) + Duration::from_secs(1)
    }
}

pub struct Job<'a> {
    pub command: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    /// Where it runs. `None` is an empty folder of its own.
    pub directory: Option<&'a Path>,
    pub input: &'a [u8],
    pub limits: Limits,
    /// Without this a run starts sooner, but a peak below about 4 MB is reported as that.
    pub measures_finely: bool,
    /// Asked now and then during a long run.
    pub is_abandoned: &'a dyn Fn() -> bool,
}

impl Job<'_> {
    pub fn new(command: Vec<OsString>, limits: Limits) -> Self {
        Job {
            command,
            environment: Vec::new(),
            directory: None,
            input: &[],
            limits,
            measures_finely: false,
            is_abandoned: &|| false,
        }
    }
}

/// Why a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Exited(i32),
    Signalled(i32),
    CpuCutoff,
    WallCutoff,
    TooMuchMemory,
    TooMuchOutput,
    Abandoned,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub end: End,
    pub cpu: Duration,
    /// The part of `cpu` that was spent in the kernel.
    pub system: Duration,
    pub wall: Duration,
    pub memory_kib: u64,
    /// How many write calls it had made when last looked at, where the system tells.
    pub writes: u64,
    /// Standard error; of a long one, the start and the end.
    pub errors: Vec<u8>,
    #[serde(skip)]
    pub output: Vec<u8>,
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
            End::Exited(status) => {
                tr!("exited with status {status}", "종료 코드 {status}번으로 끝났습니다")
            }
            End::Signalled(signal) => describe_signal(signal),
            End::CpuCutoff => Text::new("ran out of time", "시간 안에 끝나지 않았습니다"),
            End::WallCutoff => Text::new(
                "ran out of time while sleeping or waiting",
                "멈춰서 기다리느라 시간 안에 끝나지 않았습니다",
            ),
            End::TooMuchMemory => Text::new("used too much memory", "메모리를 너무 많이 썼습니다"),
            End::TooMuchOutput => Text::new("printed too much", "너무 많이 출력했습니다"),
            End::Abandoned => Text::new("was stopped", "중단되었습니다"),
        }
    }
}

fn describe_signal(signal: i32) -> Text {
    let name = signal_hook::low_level::signal_name(signal)
        .map_or(format!("signal {signal}"), String::from);
    let meaning = match name.as_str() {
        "SIGSEGV" | "SIGBUS" => Text::new(
            "segmentation fault: an index out of range, a bad pointer, or endless recursion",
            "세그멘테이션 오류: 배열 범위를 벗어났거나, 포인터가 잘못되었거나, 재귀가 끝나지 않습니다",
        ),
        "SIGFPE" => Text::new(
            "arithmetic error: most likely a division by zero",
            "산술 오류: 대개 0으로 나눈 경우입니다",
        ),
        "SIGABRT" => Text::new(
            "aborted: a failed assertion, an uncaught exception, or damaged memory",
            "강제 종료: assert가 실패했거나, 예외를 처리하지 않았거나, 메모리가 망가졌습니다",
        ),
        "SIGILL" | "SIGTRAP" => Text::new(
            "illegal instruction: often a function that ends without returning its value",
            "잘못된 명령: 값을 반환해야 하는 함수에 return이 빠졌을 때 흔히 생깁니다",
        ),
        _ => return tr!("was ended by {name}", "{name} 신호를 받고 끝났습니다"),
    };
    tr!("crashed with {name} ({meaning})", "{name} 신호로 비정상 종료했습니다 ({meaning})"; meaning)
}
