//! One run, from start to end: drains its output, holds it to its limits, and ends all it started.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::process::Command;
use std::time::{Duration, Instant};

use super::process_tree::ProcessTree;
use super::protocol::Reply;
use super::system;
use crate::program::{End, Limits, Run};

/// How often time and memory are looked at. A runaway gains some tens of megabytes in this time.
const TICK: Duration = Duration::from_millis(10);
/// How much of the start of standard error is kept, and how much of its end.
const KEPT_STDERR: usize = 8 << 10;

pub struct Channels<'a> {
    /// Readable when the judge wants the run stopped, or has gone.
    pub judge: &'a UnixStream,
    pub child_ended: &'a UnixStream,
    pub output: &'a File,
}

/// The program's standard output and standard error, each `None` once it is closed.
struct Streams<'a> {
    pipes: [Option<File>; 2],
    output: &'a File,
    output_bytes: usize,
    stderr: Vec<u8>,
}

impl Streams<'_> {
    fn read(&mut self, stream: usize, buffer: &mut [u8]) -> io::Result<()> {
        let Some(pipe) = &mut self.pipes[stream] else { return Ok(()) };
        let length = pipe.read(buffer)?;
        if length == 0 {
            self.pipes[stream] = None;
        } else if stream == 0 {
            self.output.write_all_at(&buffer[..length], self.output_bytes as u64)?;
            self.output_bytes += length;
        } else {
            self.stderr.extend(&buffer[..length]);
            if let Some(excess) = self.stderr.len().checked_sub(2 * KEPT_STDERR) {
                self.stderr.drain(KEPT_STDERR..KEPT_STDERR + excess);
            }
        }
        Ok(())
    }

    /// Waits for something to happen, and takes in any output. Says whether there was some, and
    /// whether the judge and a child's end call for attention.
    fn wait(
        &mut self,
        channels: &Channels,
        timeout: Duration,
        buffer: &mut [u8],
    ) -> io::Result<[bool; 3]> {
        let [out, stderr] = self.pipes.each_ref().map(|pipe| pipe.as_ref().map(File::as_fd));
        let watched =
            [out, stderr, Some(channels.judge.as_fd()), Some(channels.child_ended.as_fd())];
        let [out, stderr, judge, child_ended] = system::poll(watched, timeout);
        for (stream, is_ready) in [out, stderr].into_iter().enumerate() {
            if is_ready {
                self.read(stream, buffer)?;
            }
        }
        if child_ended {
            let _notices = { channels.child_ended }.read(buffer)?;
        }
        Ok([out || stderr, judge, child_ended])
    }
}

pub fn supervise(command: &mut Command, limits: &Limits, channels: &Channels) -> io::Result<Reply> {
    let mut buffer = [0; 32 << 10];
    let start = Instant::now();
    let mut child = command.spawn()?;
    let mut tree = ProcessTree::new(child.id() as i32);
    system::limit_cpu(child.id() as i32, 2 * limits.cpu_cutoff().as_secs() + 10);
    let pipes = [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
    let pipes = pipes.map(|pipe| pipe.map(File::from));
    let mut streams =
        Streams { pipes, output: channels.output, output_bytes: 0, stderr: Vec::new() };
    let has_flooded = |streams: &Streams| streams.output_bytes as u64 > limits.output_bytes;
    let mut next_tick = TICK;
    let cutoff = loop {
        let timeout = next_tick.saturating_sub(start.elapsed());
        let [_, judge, child_ended] = streams.wait(channels, timeout, &mut buffer)?;
        if child_ended && tree.root_has_ended() {
            break None;
        } else if judge {
            break Some(End::Abandoned);
        } else if has_flooded(&streams) {
            break Some(End::TooMuchOutput);
        } else if start.elapsed() >= next_tick {
            next_tick = start.elapsed() + TICK;
            let now = tree.sample();
            if now.memory_kib > limits.memory_mb << 10 {
                break Some(End::TooMuchMemory);
            } else if now.cpu > limits.cpu_cutoff() {
                break Some(End::CpuCutoff);
            } else if start.elapsed() > limits.wall_cutoff() {
                break Some(End::WallCutoff);
            }
        }
    };
    let wall = start.elapsed();
    let (end, usage) = tree.end_all();
    let is_open = |streams: &Streams| streams.pipes.iter().any(Option::is_some);
    while cutoff.is_none()
        && is_open(&streams)
        && !has_flooded(&streams)
        && start.elapsed() < wall + limits.wall_cutoff()
        && streams.wait(channels, Duration::ZERO, &mut buffer)?[0]
    {}
    let run = Run {
        end: cutoff.unwrap_or(if has_flooded(&streams) { End::TooMuchOutput } else { end }),
        cpu: usage.cpu,
        system: usage.system,
        wall,
        memory_kib: usage.memory_kib,
        writes: usage.writes,
        stderr: streams.stderr,
        output: Vec::new(),
    };
    Ok(Reply::Ran { run, output_bytes: streams.output_bytes })
}
