//! The judge's side of a launcher.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use super::protocol::{Reply, Request, send};
use super::system;
use crate::program::{LAUNCHER_ARGUMENT, Run, RunRequest, messages};
use crate::{Error, Result};

/// How often a waiting judge asks itself whether to stop.
pub const PATIENCE: Duration = Duration::from_millis(25);

pub struct Launcher {
    process: Child,
    socket: BufReader<UnixStream>,
    input: File,
    output: File,
}

impl Launcher {
    pub fn check_system() -> Result<()> {
        Ok(())
    }

    pub fn start(executable: &Path) -> Result<Launcher> {
        Launcher::start_with(executable, || Ok([system::memory_file()?, system::memory_file()?]))
    }

    /// `files` makes the standard input and output of its programs.
    pub fn start_with(
        executable: &Path,
        files: impl FnOnce() -> io::Result<[File; 2]>,
    ) -> Result<Launcher> {
        let scratch = tempfile::Builder::new().prefix("upsolve-").tempdir();
        let scratch = scratch.map_err(|error| Error::writing(&std::env::temp_dir(), &error))?;
        let launcher = files()
            .and_then(|files| Launcher::start_in(executable, scratch.path(), files))
            .map_err(|error| messages::cannot_start_launcher(executable, error))?;
        // The launcher removes it, so that it goes even if the judge is killed.
        let _ = scratch.keep();
        Ok(launcher)
    }

    fn start_in(
        executable: &Path,
        scratch: &Path,
        [input, output]: [File; 2],
    ) -> io::Result<Launcher> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(PATIENCE))?;
        let scratch = std::path::absolute(scratch)?;
        let process = Command::new(executable)
            .arg(LAUNCHER_ARGUMENT)
            .arg(&scratch)
            // A compiler that is killed cannot remove its temporary files, but this folder is emptied.
            // It is set here so that no run need copy the environment.
            .env("TMPDIR", &scratch)
            // Ctrl-C reaches the judge alone, which then decides what to stop.
            .process_group(0)
            .stdin(input.try_clone()?)
            .stdout(output.try_clone()?)
            .stderr(OwnedFd::from(theirs))
            .spawn()?;
        Ok(Launcher { process, socket: BufReader::new(ours), input, output })
    }

    pub fn run(&mut self, request: &RunRequest, should_stop: &dyn Fn() -> bool) -> io::Result<Run> {
        self.input.write_all_at(request.input, 0)?;
        self.input.set_len(request.input.len() as u64)?;
        self.begin(request, false)?;
        let (mut run, output_bytes) = self.finish(should_stop)?;
        run.output = vec![0; output_bytes];
        self.output.read_exact_at(&mut run.output, 0)?;
        Ok(run)
    }

    pub fn begin(&self, request: &RunRequest, is_warm: bool) -> io::Result<()> {
        let request = Request {
            is_warm,
            command: request.command.clone(),
            environment: request.environment.clone(),
            directory: request.directory.map(|path| path.into()),
            limits: request.limits,
            keeps_input_open: request.keeps_input_open,
            exact_memory: request.exact_memory || request.limits.memory_mb < 16,
            stderr_to_output: request.stderr_to_output,
            confinement: request.confinement.clone(),
        };
        send(self.socket.get_ref(), &request)
    }

    /// Waits for the run, and says how much it has printed.
    pub fn finish(&mut self, should_stop: &dyn Fn() -> bool) -> io::Result<(Run, usize)> {
        let mut line = Vec::new();
        while let Err(error) = self.socket.read_until(b'\n', &mut line) {
            if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) {
                return Err(error);
            }
            if should_stop() {
                self.socket.get_ref().write_all(b"\n")?;
            }
        }
        match serde_json::from_slice(&line)
            .map_err(|_| io::Error::other("its launcher was killed"))?
        {
            Reply::Failed(number) => Err(io::Error::from_raw_os_error(number)),
            Reply::Ran { run, output_bytes } => Ok((run, output_bytes)),
        }
    }
}

/// Readable once its run has ended.
impl AsFd for Launcher {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.get_ref().as_fd()
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        let _ = self.socket.get_ref().shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}
