//! macOS and the BSDs, where `ps` is the portable way to look at a running process.

use std::cell::RefCell;
use std::fs::File;
use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::Usage;

/// `ps` is slow, so one listing serves for this long.
const FRESH_FOR: Duration = Duration::from_millis(50);

struct Process {
    pid: i32,
    parent: i32,
    is_runnable: bool,
    usage: Usage,
}

thread_local! {
    static LISTING: RefCell<Option<(Instant, Vec<Process>)>> = const { RefCell::new(None) };
}

/// These systems have no portable way to do so.
pub fn adopt_orphans() {}

/// Nor to limit another process.
pub fn limit_runaway(_pid: i32, _seconds: u64, _file_bytes: u64) {}

/// Nor to tell which pages are shared.
pub fn proportional_kib(_pid: i32, usage: &Usage) -> u64 {
    usage.memory_kib
}

/// A listing from the last run would charge that run's processes to the next.
pub fn forget_processes() {
    LISTING.set(None);
}

pub fn is_runnable(pid: i32) -> bool {
    with_listing(|all| all.iter().any(|process| process.pid == pid && process.is_runnable))
}

pub fn memory_file() -> io::Result<File> {
    tempfile::tempfile()
}

fn parse(line: &str) -> Option<Process> {
    let mut fields = line.split_whitespace();
    let (pid, parent) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let is_runnable = fields.next()?.starts_with('R');
    let memory_kib = fields.next()?.parse().ok()?;
    let seconds = fields
        .next()?
        .split(':')
        .try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    let cpu = Duration::try_from_secs_f64(seconds).ok()?;
    Some(Process { pid, parent, is_runnable, usage: Usage { cpu, memory_kib, ..Usage::default() } })
}

fn list() -> Option<Vec<Process>> {
    let columns =
        ["pid=", "ppid=", "state=", "rss=", "time="].into_iter().flat_map(|column| ["-o", column]);
    let ps = Command::new("/bin/ps")
        .arg("-A")
        .args(columns)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    let own = ps.id() as i32;
    let text = String::from_utf8(ps.wait_with_output().ok()?.stdout).ok()?;
    Some(text.lines().filter_map(parse).filter(|process| process.pid != own).collect())
}

fn with_listing<T>(look: impl FnOnce(&[Process]) -> T) -> T {
    LISTING.with_borrow_mut(|listing| {
        listing.take_if(|(made, _)| made.elapsed() > FRESH_FOR);
        let (_, processes) = listing.get_or_insert_with(|| {
            let processes = list().unwrap_or_default();
            (Instant::now(), processes)
        });
        look(processes)
    })
}

pub fn children(pid: i32) -> Vec<i32> {
    with_listing(|all| {
        all.iter().filter(|process| process.parent == pid).map(|process| process.pid).collect()
    })
}

pub fn usage(pid: i32) -> Option<Usage> {
    with_listing(|all| all.iter().find(|process| process.pid == pid).map(|process| process.usage))
}

/// These systems have no way for a process to give up writing.
pub fn confine<'a>(
    _: &mut Command,
    _: impl Iterator<Item = &'a Path>,
    _denies_tcp: bool,
) -> io::Result<()> {
    Ok(())
}

pub fn can_confine() -> bool {
    false
}
