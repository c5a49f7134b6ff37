//! The system calls that the standard library lacks.

#![allow(unsafe_code)]

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod specific;

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

pub use specific::{
    adopt_orphans, can_confine, children, confine, forget_processes, is_runnable, limit_runaway,
    memory_file, proportional_kib, usage,
};

use crate::program::End;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub system: Duration,
    pub memory_kib: u64,
    pub stack_kib: u64,
    pub writes: u64,
}

pub enum Reaped {
    Child { pid: i32, end: End, usage: Usage },
    NoneYet,
    NoChildren,
}

/// Waits for any one child that has ended.
pub fn reap(may_block: bool) -> Reaped {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers outlive the call.
    let (pid, used) = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        (libc::wait4(-1, &mut status, if may_block { 0 } else { libc::WNOHANG }, &mut used), used)
    };
    if pid < 0 && io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
        return Reaped::NoChildren;
    } else if pid <= 0 {
        return Reaped::NoneYet;
    }
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let system = duration(used.ru_stime);
    // macOS counts this one in bytes.
    let memory_kib = used.ru_maxrss as u64 / if cfg!(target_vendor = "apple") { 1024 } else { 1 };
    let end = match libc::WIFSIGNALED(status) {
        true => End::Signalled(libc::WTERMSIG(status)),
        false => End::Exited(libc::WEXITSTATUS(status)),
    };
    Reaped::Child {
        pid,
        end,
        usage: Usage {
            cpu: duration(used.ru_utime) + system,
            system,
            memory_kib,
            ..Usage::default()
        },
    }
}

/// Kills a process, or with a negative number its whole group.
pub fn kill(pid: i32) {
    // SAFETY: no memory is involved.
    unsafe { libc::kill(pid, libc::SIGKILL) };
}

/// Which of the descriptors can be read without waiting, once one can or the time is up.
pub fn poll<const N: usize>(descriptors: [Option<BorrowedFd>; N], timeout: Duration) -> [bool; N] {
    let mut entries = descriptors.map(|descriptor| libc::pollfd {
        fd: descriptor.map_or(-1, |descriptor| descriptor.as_raw_fd()),
        events: libc::POLLIN,
        revents: 0,
    });
    let milliseconds = timeout.as_micros().div_ceil(1000) as i32;
    // SAFETY: the pointer is to `N` entries. A signal makes the call fail, and it is made again.
    while unsafe { libc::poll(entries.as_mut_ptr(), N as libc::nfds_t, milliseconds) } < 0
        && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
    {}
    entries.map(|entry| entry.revents != 0)
}

/// Sets how far the stack may grow, or as near to that as the system allows.
pub fn limit_stack(bytes: u64) {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointers outlive the calls.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_STACK, &mut limit) == 0 {
            limit.rlim_cur = limit.rlim_max.min(bytes as libc::rlim_t);
            libc::setrlimit(libc::RLIMIT_STACK, &limit);
        }
    }
}

/// A mask is inherited. With SIGCHLD blocked, we would not hear that a program has ended.
pub fn unblock_signals() {
    // SAFETY: `sigemptyset` makes the set valid, and the pointers outlive the calls.
    unsafe {
        let mut none: libc::sigset_t = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
    }
}

pub fn forbid_core_files() {
    // SAFETY: the pointer outlives the call.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
}

/// Makes the command start by a real fork. That is slower by a fifth, but through `posix_spawn`
/// the child shares our memory for a moment, and its peak is never reported as less than ours.
pub fn start_by_fork(command: &mut Command) {
    // SAFETY: the closure does nothing. The standard library must fork in order to call it.
    unsafe { command.pre_exec(|| Ok(())) };
}
