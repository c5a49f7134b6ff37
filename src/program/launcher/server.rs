//! The launcher process: starts each program that the judge asks for, and reports on it.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGTERM};

use super::protocol::{Reply, Request, send};
use super::supervise::{Channels, supervise};
use super::system;
use crate::program::{Confinement, MAX_OPEN_INPUT_BYTES};

/// Serves runs until the judge goes away. The second argument is a folder for them to run in.
pub fn serve() -> io::Result<()> {
    let scratch = PathBuf::from(std::env::args_os().nth(2).ok_or(ErrorKind::InvalidInput)?);
    let socket = UnixStream::from(io::stderr().as_fd().try_clone_to_owned()?);
    // Started by hand, we have no socket, and the folder is not ours to remove.
    socket.local_addr()?;
    if fs::read_dir(&scratch)?.next().is_some() {
        return Err(ErrorKind::DirectoryNotEmpty.into());
    }
    let served = serve_in(&scratch, &socket);
    fs::remove_dir_all(&scratch).and(served)
}

fn serve_in(scratch: &Path, socket: &UnixStream) -> io::Result<()> {
    let (child_ended, notifier) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(SIGCHLD, notifier)?;
    // `pkill upsolve` reaches us too. We stay to clean up, and end when the judge has ended.
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::default())?;
    }
    system::unblock_signals();
    system::adopt_orphans();
    system::forbid_core_files();
    let mut input = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let channels = Channels { judge: socket, child_ended: &child_ended, output: &output };
    let mut requests = BufReader::new(socket);
    let mut line = Vec::new();
    while requests.read_until(b'\n', &mut line)? > 0 {
        if line != b"\n" {
            let request: Request = serde_json::from_slice(&line)?;
            if !request.is_warm {
                input.rewind()?;
                output.set_len(0)?;
                (&output).rewind()?;
            }
            let reply = run(&request, &input, scratch, &channels);
            send(
                socket,
                &reply.unwrap_or_else(|error| {
                    Reply::Failed(error.raw_os_error().unwrap_or(libc::EINVAL))
                }),
            )?;
            empty(scratch)?;
        }
        line.clear();
    }
    Ok(())
}

fn run(request: &Request, input: &File, scratch: &Path, channels: &Channels) -> io::Result<Reply> {
    let (program, arguments) = request.command.split_first().ok_or(ErrorKind::InvalidInput)?;
    let mut command = Command::new(program);
    command
        .args(arguments)
        .envs(request.environment.iter().cloned())
        .current_dir(request.directory.as_deref().map_or(scratch, Path::new))
        .process_group(0)
        .stderr(Stdio::piped());
    if request.stderr_to_output {
        command.stderr(channels.output.try_clone()?);
    }
    let _held_open = request.keeps_input_open.then(|| pipe_in(input, &mut command)).transpose()?;
    // The child inherits this. To set it in the child would always cost a fork.
    system::limit_stack(request.limits.stack_mb << 20);
    if request.exact_memory {
        system::start_by_fork(&mut command);
    }
    if let Some(Confinement { writable, denies_tcp }) = &request.confinement {
        system::confine(
            &mut command,
            writable.iter().map(Path::new).chain([scratch]),
            *denies_tcp,
        )?;
    }
    supervise(&mut command, request, channels)
}

fn pipe_in(input: &File, command: &mut Command) -> io::Result<io::PipeWriter> {
    let (reader, mut writer) = io::pipe()?;
    io::copy(&mut input.take(MAX_OPEN_INPUT_BYTES as u64), &mut writer)?;
    command.stdin(reader);
    Ok(writer)
}

/// No run may see the files of the one before.
fn empty(scratch: &Path) -> io::Result<()> {
    if !fs::read_dir(scratch).is_ok_and(|mut entries| entries.next().is_none()) {
        let _ = fs::remove_dir_all(scratch);
        fs::create_dir_all(scratch)?;
    }
    Ok(())
}
