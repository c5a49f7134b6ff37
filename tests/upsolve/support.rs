//! A scratch folder to run the command in, and what to make of its results.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};
pub use upsolve::unstable::ALL;

pub use crate::checks::*;

pub const UPSOLVE: &str = env!("CARGO_BIN_EXE_upsolve");
pub const ECHO: &str = "#!/bin/sh\ncat\n";
pub const BOMB: &str = include_str!("../fixtures/bomb.c");
pub const GROUP: &str = include_str!("../fixtures/group.c");
pub const STONES: &str = include_str!("../fixtures/stones.c");

/// With an empty virtual environment first. No installed package can then change a test, or slow each start of Python.
pub static PATH: LazyLock<String> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("python");
    let _ = Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&folder).output();
    format!("{}:{}", folder.join("bin").display(), std::env::var("PATH").unwrap())
});

/// Ends the test early, saying so, unless the machine has all these tools.
macro_rules! needs {
    ($($tool:expr),+) => {
        if ![$($tool),+].into_iter().all($crate::support::has) {
            return;
        }
    };
}

pub fn has(tool: &str) -> bool {
    if which::which(tool).is_ok() {
        return true;
    }
    assert!(std::env::var("CI").as_deref() != Ok("true"), "`{tool}` is not installed");
    // Written past the test harness, which would swallow it.
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let _ = writeln!(std::io::stderr(), "SKIPPED {test}: `{tool}` is not installed");
    false
}

/// Whether the kernel has this version of Landlock, or a later one. It needs Python.
pub fn has_landlock(version: i32) -> bool {
    let question = "import ctypes; print(ctypes.CDLL(None).syscall(444, 0, 0, 1))";
    let own = || {
        Ran::of(Command::new("python3").args(["-c", question])).ok().trim().parse::<i32>().unwrap()
    };
    let has_it = cfg!(target_os = "linux") && own() >= version;
    if !has_it {
        let _ =
            writeln!(std::io::stderr(), "SKIPPED a check: this kernel lacks Landlock {version}");
    }
    has_it
}

pub fn problem_names() -> Vec<&'static str> {
    ALL.iter().map(|problem| problem.name).collect()
}

/// A folder `p` of these inputs and answers, and a program.
pub fn with_tests(tests: &[(&str, &str)], name: &str, source: &str) -> Desk {
    let desk = Desk::with(&[(name, source)]);
    for ((input, answer), number) in tests.iter().zip(1..) {
        desk.write(&format!("p/{number}.in"), input);
        desk.write(&format!("p/{number}.out"), answer);
    }
    desk
}

/// A fixture with some of its mistakes switched on, as in `"FUSE 220"`.
pub fn with(fixture: &str, macros: &[&str]) -> String {
    macros.iter().map(|name| format!("#define {name}\n")).collect::<String>() + fixture
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Desk {
        Desk(TempDir::with_prefix("upsolve test ").unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk::new();
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A file that begins as a script does is made executable.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        if !bytes.as_ref().starts_with(b"#!") {
            return fs::write(path, bytes).unwrap();
        }
        // Written by another process. A child of ours could inherit it open, and then it cannot be run.
        let draft = NamedTempFile::new().unwrap();
        fs::write(&draft, bytes).unwrap();
        Ran::of(Command::new("cp").args([draft.path(), &path])).ok();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file under a folder, with its bytes.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let root = self.path(folder);
        let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
        let name = |path: &Path| path.strip_prefix(&root).unwrap().to_str().unwrap().to_owned();
        let files = entries.filter(|entry| entry.file_type().is_file());
        files.map(|file| (name(file.path()), fs::read(file.path()).unwrap())).collect()
    }

    /// A program to run here, in English, with none of the user's settings.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env("XDG_DATA_HOME", self.path("data"))
            .env("PATH", &*PATH)
            // Read by `kotlinc`, which ends before an optimising compiler could pay.
            .env("JAVA_OPTS", "-Xmx512M -XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
            .stdin(Stdio::null());
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "NO_COLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command
    }

    /// `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(UPSOLVE);
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        self.write(".stdin", input);
        Ran::of(self.command(line).stdin(fs::File::open(self.path(".stdin")).unwrap()))
    }

    /// The JSON of `judge` or `stress`, whose exit status must go with the verdict.
    #[track_caller]
    pub fn report(&self, line: &str) -> Value {
        self.run(&format!("{line} --json")).report()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Ran { status: output.status.code(), out, err }
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Ran {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }
}

pub fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}
