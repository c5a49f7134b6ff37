//! The judge's side of a warm process. A launcher watches it as it does any run, and so ends it
//! when the judge has gone. `program/warm.rs` describes what is said.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};

use super::client::{Launcher, PATIENCE};
use super::system;
use crate::Result;
use crate::program::{End, Run, RunRequest, WarmProcess, WarmRequest, messages};

/// How long a process may take to start, or to compile, on top of what it allows a run.
const OWN_TIME: Duration = Duration::from_secs(60);

struct Warm {
    launcher: Launcher,
    socket: UnixStream,
    is_ready: bool,
}

pub fn start_warm(executable: &Path, request: &RunRequest) -> Result<Box<dyn WarmProcess>> {
    let failed = |error| messages::cannot_start_launcher(executable, error);
    let (socket, theirs) = UnixStream::pair().map_err(failed)?;
    let files = || Ok([theirs.try_clone()?, theirs].map(|end| OwnedFd::from(end).into()));
    let launcher = Launcher::start_with(executable, files)?;
    launcher.begin(request, true).map_err(failed)?;
    socket.set_write_timeout(Some(PATIENCE * 200)).map_err(failed)?;
    Ok(Box::new(Warm { launcher, socket, is_ready: true }))
}

/// Reads from the process until it has ended, or we have had enough of waiting.
struct Replies<'a>(&'a Warm, &'a dyn Fn() -> bool);

impl Read for Replies<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Replies(Warm { launcher, socket, .. }, should_stop) = *self;
        loop {
            match system::poll([Some(socket.as_fd()), Some(launcher.as_fd())], PATIENCE) {
                [true, _] => return { socket }.read(buffer),
                [_, has_ended] if has_ended || should_stop() => return Ok(0),
                _ => {}
            }
        }
    }
}

impl WarmProcess for Warm {
    fn run(&mut self, request: &WarmRequest, should_stop: &dyn Fn() -> bool) -> io::Result<Run> {
        let start = Instant::now();
        self.is_ready = false;
        (&self.socket).write_all(&message(request)?)?;
        let is_over = || should_stop() || start.elapsed() > OWN_TIME + 10 * request.limits.time;
        let (mut replies, mut line) = (BufReader::new(Replies(self, &is_over)), String::new());
        replies.read_line(&mut line)?;
        let (ending, numbers) = line.trim_end().split_once(' ').ok_or(ErrorKind::InvalidData)?;
        let numbers = Vec::from_iter(numbers.split(' ').map_while(|it| it.parse::<u64>().ok()));
        let [micros, memory_kib, output_bytes, error_bytes] = numbers[..] else {
            return Err(ErrorKind::InvalidData.into());
        };
        let mut text = |length: u64| {
            let mut bytes = Vec::new();
            let is_whole = replies.by_ref().take(length).read_to_end(&mut bytes)? as u64 == length;
            is_whole.then_some(bytes).ok_or(io::Error::from(ErrorKind::UnexpectedEof))
        };
        let (output, stderr) = (text(output_bytes)?, text(error_bytes)?);
        let end = match (ending, ending.parse::<i32>()) {
            (_, Ok(signal @ ..0)) => End::Signalled(-signal),
            (_, Ok(status)) => End::Exited(status),
            ("exiting", _) => self.launcher.finish(should_stop)?.0.end,
            ("unbuilt", _) => End::NotBuilt,
            _ => End::CpuCutoff,
        };
        self.is_ready = !["exiting", "stuck"].contains(&ending);
        let (cpu, system, wall) = (Duration::from_micros(micros), Duration::ZERO, start.elapsed());
        let (stack_kib, writes, is_warm) = (0, 0, true);
        Ok(Run { end, cpu, system, wall, memory_kib, stack_kib, writes, stderr, output, is_warm })
    }

    fn is_ready(&self) -> bool {
        self.is_ready
    }
}

fn message(&WarmRequest { source, arguments, input, limits }: &WarmRequest) -> io::Result<Vec<u8>> {
    let (seconds, words) = (limits.time.as_secs_f64(), 1 + arguments.len());
    let head = format!("{seconds} {} {} {words}\n", limits.output_bytes, input.len());
    let (mut message, source) = (head.into_bytes(), source.unwrap_or(Path::new("")));
    for word in [source.as_os_str()].into_iter().chain(arguments.iter().map(|it| &**it)) {
        let line = word.to_str().filter(|it| !it.contains('\n')).ok_or(ErrorKind::InvalidInput)?;
        writeln!(message, "{line}")?;
    }
    message.extend(input);
    Ok(message)
}
