//! A scratch folder, and timing whole processes in turns.

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;
use std::{fmt, fs};

use serde_json::Value;
use tempfile::TempDir;

pub const UPSOLVE: &str = env!("CARGO_BIN_EXE_upsolve");

pub struct Lab(TempDir);

impl Lab {
    pub fn new() -> Lab {
        Lab(TempDir::with_prefix("upsolve-bench-").unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// The first word is `upsolve`, a program made here as `./name`, or one on the path.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(match words.next().unwrap() {
            "upsolve" => UPSOLVE.into(),
            made if made.starts_with("./") => self.path(made),
            other => other.into(),
        });
        command.args(words).current_dir(self.0.path());
        command.env("XDG_CACHE_HOME", self.path("cache")).env("XDG_CONFIG_HOME", self.path("none"));
        command.env("XDG_DATA_HOME", self.path("data"));
        command
    }

    /// The output of a command that must succeed.
    pub fn run(&self, line: &str) -> Vec<u8> {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    pub fn report(&self, line: &str) -> Value {
        let output = self.command(&format!("upsolve {line} --json")).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{line}: {output:?}"))
    }
}

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// One contender's figure from each round.
#[derive(Default)]
pub struct Figures(pub Vec<f64>);

impl Figures {
    pub fn median(&self) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[sorted.len() / 2]
    }

    /// The median of the rounds' own ratios. A shared machine's speed drifts from round to round.
    pub fn over(&self, other: &Figures) -> f64 {
        Figures(self.0.iter().zip(&other.0).map(|(own, other)| own / other).collect()).median()
    }
}

/// Shows the median.
impl fmt::Display for Figures {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.median().fmt(out)
    }
}

/// The contenders take turns, so that all meet the same noise. A first round is thrown away, so
/// that caches are warm.
pub fn in_turns<T: Copy, const N: usize>(
    rounds: usize,
    contenders: [T; N],
    mut measure: impl FnMut(T) -> f64,
) -> [Figures; N] {
    let mut figures = contenders.map(|_| Figures(Vec::new()));
    for round in 0..=rounds {
        for turn in (0..N).map(|turn| (turn + round) % N) {
            let figure = measure(contenders[turn]);
            figures[turn].0.extend((round > 0).then_some(figure));
        }
    }
    figures
}
