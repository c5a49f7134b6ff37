//! Linux: `/proc` (see proc(5)), child subreapers and memory files.

use std::fs::{self, File};
use std::io;
use std::os::fd::FromRawFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, path_beneath_rules,
};

use super::Usage;

/// Makes us the parent of every descendant whose own parent ends, even one in a new session.
pub fn adopt_orphans() {
    // SAFETY: no memory is involved.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

/// Ends a program that spins or prints for ever, even if its launcher has been killed.
pub fn limit_runaway(pid: i32, seconds: u64, file_bytes: u64) {
    for (resource, most) in [(libc::RLIMIT_CPU, seconds), (libc::RLIMIT_FSIZE, file_bytes)] {
        let limit = libc::rlimit { rlim_cur: most as libc::rlim_t, rlim_max: most as libc::rlim_t };
        // SAFETY: the first pointer outlives the call, and the second may be null.
        unsafe { libc::prlimit(pid, resource, &limit, std::ptr::null_mut()) };
    }
}

/// Python's `multiprocessing` keeps its locks in the second.
const HARMLESS: [&str; 2] = ["/dev/null", "/dev/shm"];

/// Whether this kernel has Landlock, and has it turned on.
pub fn can_confine() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::from_write(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Lets the command, and all that it starts, write only below these folders. A kernel without
/// Landlock lets it write anywhere, and one before 6.7 cannot deny TCP.
pub fn confine<'a>(
    command: &mut Command,
    folders: impl Iterator<Item = &'a Path>,
    denies_tcp: bool,
) -> io::Result<()> {
    // The third version is the first that can deny truncating a file.
    let writing = AccessFs::from_write(ABI::V3);
    let rules = path_beneath_rules(folders.chain(HARMLESS.map(Path::new)), writing);
    let mut ruleset = Ruleset::default().handle_access(writing);
    if denies_tcp {
        ruleset = ruleset.and_then(|it| it.handle_access(AccessNet::from_all(ABI::V4)));
    }
    let ruleset = ruleset.and_then(|it| it.create()?.add_rules(rules));
    let mut ruleset = Some(ruleset.map_err(io::Error::other)?);
    let restrict = move || {
        ruleset.take().map_or(Ok(()), |it| {
            it.restrict_self().map(drop).map_err(|_| io::Error::last_os_error())
        })
    };
    // SAFETY: the launcher has one thread, so the child may do anything before it executes.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

/// Nothing is remembered between looks.
pub fn forget_processes() {}

/// By its number, since glibc before 2.27 has no name for the call.
pub fn memory_file() -> io::Result<File> {
    // SAFETY: the name is a C string, and a descriptor that is returned is new and ours alone.
    unsafe {
        match libc::syscall(libc::SYS_memfd_create, c"upsolve".as_ptr(), libc::MFD_CLOEXEC) as i32 {
            -1 => tempfile::tempfile(),
            descriptor => Ok(File::from_raw_fd(descriptor)),
        }
    }
}

fn numbered_entries(folder: &str) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// The numbers in `/proc/PID/stat` after the name, indexed as in proc(5).
fn stat(pid: i32) -> Option<impl Fn(usize) -> u64> {
    let text = fs::read(format!("/proc/{pid}/stat")).ok()?;
    let rest = str::from_utf8(text.rsplit(|byte| *byte == b')').next()?).ok()?;
    let fields: Vec<u64> =
        rest.split_whitespace().map(|field| field.parse().unwrap_or(0)).collect();
    Some(move |number: usize| fields.get(number - 3).copied().unwrap_or(0))
}

pub fn children(pid: i32) -> Vec<i32> {
    // A kernel can be built without this list.
    if !Path::new("/proc/thread-self/children").exists() {
        let is_child = |other: &i32| stat(*other).is_some_and(|field| field(4) == pid as u64);
        return numbered_entries("/proc").filter(is_child).collect();
    }
    let of_thread = |thread| fs::read_to_string(format!("/proc/{pid}/task/{thread}/children")).ok();
    let lists: String =
        numbered_entries(&format!("/proc/{pid}/task")).filter_map(of_thread).collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// What a running process uses, with the time of the children that it has waited for.
pub fn usage(pid: i32) -> Option<Usage> {
    let field = stat(pid)?;
    // SAFETY: no memory is involved.
    let [ticks_a_second, page_bytes] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);

    Some(Usage {
        cpu: Duration::from_millis((14..=17).map(&field).sum::<u64>() * 1000 / ticks_a_second),
        memory_kib: field(24) * page_bytes / 1024,
        stack_kib: labelled(pid, "status", "VmStk:").unwrap_or(0),
        writes: labelled(pid, "io", "syscw:").unwrap_or(0),
        ..Usage::default()
    })
}

/// The number after a label in one of a process's files.
fn labelled(pid: i32, file: &str, label: &str) -> Option<u64> {
    let text = fs::read(format!("/proc/{pid}/{file}")).ok()?;
    String::from_utf8_lossy(&text).split_once(label)?.1.split_whitespace().next()?.parse().ok()
}

/// Resident memory, with each shared page divided among the processes that share it.
pub fn proportional_kib(pid: i32, usage: &Usage) -> u64 {
    // A process that is ending has none to show; a kernel can also be built without the file.
    let is_known = Path::new("/proc/self/smaps_rollup").exists();
    labelled(pid, "smaps_rollup", "\nPss:").unwrap_or(if is_known { 0 } else { usage.memory_kib })
}

/// Whether any of its threads is on a core, or is waiting for one.
pub fn is_runnable(pid: i32) -> bool {
    numbered_entries(&format!("/proc/{pid}/task")).any(|thread| {
        let text = fs::read(format!("/proc/{pid}/task/{thread}/stat")).unwrap_or_default();
        text.rsplit(|byte| *byte == b')').next().is_some_and(|rest| rest.starts_with(b" R"))
    })
}
