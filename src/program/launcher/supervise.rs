//! One run, from start to end: holds it to its limits, and ends all that it started.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::process::{ChildStderr, Command};
use std::time::{Duration, Instant};

use super::process_tree::ProcessTree;
use super::protocol::{Reply, Request};
use super::system;
use crate::program::{End, Limits, MAX_PROCESSES, Run};

/// How often a run is looked at. A runaway gains some tens of megabytes in this time.
const TICK: Duration = Duration::from_millis(10);
/// How much of the start of standard error is kept, and how much of its end.
const KEPT_STDERR: usize = 8 << 10;
/// A program that has not had its CPU time in this many times its wall-clock limit is given up on.
const PATIENCE: u32 = 30;

pub struct Channels<'a> {
    /// Readable when the judge wants the run stopped, or has gone.
    pub judge: &'a UnixStream,
    pub child_ended: &'a UnixStream,
    /// The program's standard output. As on an online judge it is a file, which takes all at once.
    pub output: &'a File,
}

struct Stderr {
    /// `None` once it is closed.
    pipe: Option<ChildStderr>,
    kept: Vec<u8>,
}

impl Stderr {
    /// Waits for something to happen, and takes in what the program has said. Tells whether it said
    /// anything, and whether the judge and a child's end call for attention.
    fn wait(&mut self, channels: &Channels, timeout: Duration) -> io::Result<[bool; 3]> {
        let (pipe, mut buffer) = (self.pipe.as_ref().map(AsFd::as_fd), [0; 16 << 10]);
        let watched = [pipe, Some(channels.judge.as_fd()), Some(channels.child_ended.as_fd())];
        let ready @ [has_said, _, child_ended] = system::poll(watched, timeout);
        if let (true, Some(pipe)) = (has_said, &mut self.pipe) {
            let length = pipe.read(&mut buffer)?;
            self.pipe.take_if(|_| length == 0);
            self.kept.extend(&buffer[..length]);
            if let Some(excess) = self.kept.len().checked_sub(2 * KEPT_STDERR) {
                self.kept.drain(KEPT_STDERR..KEPT_STDERR + excess);
            }
        }
        if child_ended {
            let _notices = { channels.child_ended }.read(&mut buffer)?;
        }
        Ok(ready)
    }
}

/// The time that a run has been seen to spend, as of the last look.
#[derive(Default)]
struct Clock {
    wall: Duration,
    cpu: Duration,
    /// Waiting for a core is not sleeping.
    asleep: Duration,
}

impl Clock {
    /// Looks at the run, and says which limit it has passed.
    fn tick(&mut self, wall: Duration, tree: &mut ProcessTree, limits: &Limits) -> Option<End> {
        let now = tree.sample(limits.memory_mb << 10);
        if now.cpu <= self.cpu && tree.is_asleep() {
            self.asleep += wall - self.wall;
        }
        (self.wall, self.cpu) = (wall, now.cpu);
        let cutoffs = [
            (now.memory_kib > limits.memory_mb << 10, End::TooMuchMemory),
            (now.cpu > limits.cpu_cutoff(), End::CpuCutoff),
            (now.cpu + self.asleep > limits.wall_cutoff(), End::WallCutoff),
            (wall > PATIENCE * limits.wall_cutoff(), End::Starved),
        ];
        cutoffs.into_iter().find(|(is_passed, _)| *is_passed).map(|(_, end)| end)
    }
}

pub fn supervise(
    command: &mut Command,
    request: &Request,
    channels: &Channels,
) -> io::Result<Reply> {
    // A warm process keeps its own time, and mostly sleeps.
    let (limits, is_confined) = (&request.limits, request.confinement.is_some());
    let tick = if request.is_warm && !is_confined { 10 * TICK } else { TICK };
    let (start, mut clock) = (Instant::now(), Clock::default());
    let mut child = command.spawn()?;
    let mut tree = ProcessTree::new(child.id() as i32);
    let seconds = 2 * limits.cpu_cutoff().as_secs() + 10;
    system::limit_runaway(child.id() as i32, seconds, limits.output_bytes + (512 << 20));
    let mut stderr = Stderr { pipe: child.stderr.take(), kept: Vec::new() };
    let printed = || channels.output.metadata().map(|file| file.len());
    let cutoff = loop {
        let timeout = (clock.wall + tick).saturating_sub(start.elapsed());
        let [_, judge, child_ended] = stderr.wait(channels, timeout)?;
        if child_ended && tree.root_has_ended() {
            break None;
        } else if judge {
            break Some(End::Abandoned);
        } else if start.elapsed() < clock.wall + tick {
            continue;
        } else if printed()? > limits.output_bytes {
            break Some(End::TooMuchOutput);
        } else if is_confined && tree.count() > MAX_PROCESSES {
            break Some(End::TooManyProcesses);
        } else if let Some(end) = clock.tick(start.elapsed(), &mut tree, limits) {
            break Some(end);
        }
    };
    let wall = start.elapsed();
    let (end, usage) = tree.end_all();
    while cutoff.is_none()
        && stderr.pipe.is_some()
        && start.elapsed() < wall + limits.wall_cutoff()
        && stderr.wait(channels, Duration::ZERO)?[0]
    {}
    let printed = printed()?;
    let run = Run {
        end: cutoff.unwrap_or(if printed > limits.output_bytes { End::TooMuchOutput } else { end }),
        cpu: usage.cpu,
        system: usage.system,
        wall,
        memory_kib: usage.memory_kib,
        stack_kib: usage.stack_kib,
        writes: usage.writes,
        stderr: stderr.kept,
        output: Vec::new(),
        is_warm: false,
    };
    Ok(Reply::Ran { run, output_bytes: printed.min(limits.output_bytes + 1) as usize })
}
