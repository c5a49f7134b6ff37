//! Linux: `/proc` (see proc(5)), child subreapers and memory files.

use std::fs::{self, File};
use std::io;
use std::os::fd::FromRawFd;
use std::path::Path;
use std::time::Duration;

use super::Usage;

/// Makes us the parent of every descendant whose own parent ends, even one in a new session.
pub fn adopt_orphans() {
    // SAFETY: no memory is involved.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

/// Ends a spinning program even if its launcher has been killed.
pub fn limit_cpu(pid: i32, seconds: u64) {
    let limit =
        libc::rlimit { rlim_cur: seconds as libc::rlim_t, rlim_max: seconds as libc::rlim_t };
    // SAFETY: the first pointer outlives the call, and the second may be null.
    unsafe { libc::prlimit(pid, libc::RLIMIT_CPU, &limit, std::ptr::null_mut()) };
}

pub fn memory_file() -> io::Result<File> {
    // SAFETY: the name is a C string, and a descriptor that is returned is new and ours alone.
    unsafe {
        match libc::memfd_create(c"upsolve".as_ptr(), libc::MFD_CLOEXEC) {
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
    let io = fs::read_to_string(format!("/proc/{pid}/io")).unwrap_or_default();
    Some(Usage {
        cpu: Duration::from_millis((14..=17).map(&field).sum::<u64>() * 1000 / ticks_a_second),
        memory_kib: field(24) * page_bytes / 1024,
        writes: io.lines().find_map(|line| line.strip_prefix("syscw: ")?.parse().ok()).unwrap_or(0),
        ..Usage::default()
    })
}
