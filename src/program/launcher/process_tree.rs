//! A program and everything that it has started. The launcher has no other descendants.

use super::system::{self, Reaped, Usage};
use crate::program::End;

/// Finding each one's share of the pages is slow. Past this many processes they are all charged in
/// full, so that a program that forks without end is stopped at once.
const MAX_SHARERS: usize = 32;
/// One look takes in no more than this, or it would never catch up with such a program.
const MAX_SEEN: usize = 1024;

pub struct ProcessTree {
    root: i32,
    root_end: Option<End>,
    /// Of the processes that have been waited for.
    reaped: Usage,
    /// The most that samples have shown.
    sampled: Usage,
    /// The processes' resident memory, added up, when their shares were last worked out.
    shared_out_at_kib: u64,
    is_cleared: bool,
}

impl ProcessTree {
    pub fn new(root: i32) -> ProcessTree {
        system::forget_processes();
        ProcessTree {
            root,
            root_end: None,
            reaped: Usage::default(),
            sampled: Usage::default(),
            shared_out_at_kib: 0,
            is_cleared: false,
        }
    }

    /// Waits for every child that has ended, and says whether any is left.
    fn reap(&mut self, mut may_block: bool) -> bool {
        loop {
            match system::reap(std::mem::take(&mut may_block)) {
                Reaped::NoChildren => return false,
                Reaped::NoneYet => return true,
                Reaped::Child { pid, end, usage } => {
                    self.reaped.cpu += usage.cpu;
                    self.reaped.system += usage.system;
                    self.reaped.memory_kib = self.reaped.memory_kib.max(usage.memory_kib);
                    if pid == self.root {
                        self.root_end = Some(end);
                    }
                }
            }
        }
    }

    pub fn root_has_ended(&mut self) -> bool {
        self.reap(false);
        self.root_end.is_some()
    }

    /// The time used so far, and the memory in use now, which is exact if it could be over `limit_kib`.
    pub fn sample(&mut self, limit_kib: u64) -> Usage {
        let processes: Vec<_> =
            descendants().into_iter().filter_map(|pid| Some((pid, system::usage(pid)?))).collect();
        let memory_kib = self.memory_kib(&processes, limit_kib);
        let mut now = Usage { cpu: self.reaped.cpu, memory_kib, ..Usage::default() };
        for (_, usage) in &processes {
            now.cpu += usage.cpu;
            now.writes += usage.writes;
            self.sampled.stack_kib = self.sampled.stack_kib.max(usage.stack_kib);
        }
        self.sampled.memory_kib = self.sampled.memory_kib.max(now.memory_kib);
        self.sampled.writes = self.sampled.writes.max(now.writes);
        now
    }

    /// After a fork, parent and child hold the same pages. Working out their shares at every look
    /// would cost a compiler half its speed, so that waits until they have grown by a quarter.
    fn memory_kib(&mut self, processes: &[(i32, Usage)], limit_kib: u64) -> u64 {
        let resident = || processes.iter().map(|(_, usage)| usage.memory_kib);
        let sum = resident().sum();
        if !(2..=MAX_SHARERS).contains(&processes.len()) {
            sum
        } else if sum <= limit_kib.min(self.shared_out_at_kib * 5 / 4) {
            resident().max().unwrap_or(0)
        } else {
            self.shared_out_at_kib = sum;
            processes.iter().map(|(pid, usage)| system::proportional_kib(*pid, usage)).sum()
        }
    }

    pub fn count(&self) -> usize {
        descendants().len()
    }

    pub fn is_asleep(&self) -> bool {
        !descendants().into_iter().any(system::is_runnable)
    }

    /// Ends whatever still runs. Returns how the program itself ended, and what all of it used.
    pub fn end_all(&mut self) -> (End, Usage) {
        if !std::mem::replace(&mut self.is_cleared, true) {
            let mut is_any_left = self.reap(false);
            let strays = if is_any_left { descendants() } else { Vec::new() };
            // Where orphans cannot be adopted, their process group is the only way to reach them.
            system::kill(-self.root);
            strays.into_iter().for_each(system::kill);
            while is_any_left {
                descendants().into_iter().for_each(system::kill);
                is_any_left = self.reap(true);
            }
        }
        let memory_kib = self.reaped.memory_kib.max(self.sampled.memory_kib);
        let Usage { writes, stack_kib, .. } = self.sampled;
        (
            self.root_end.unwrap_or(End::Abandoned),
            Usage { memory_kib, writes, stack_kib, ..self.reaped },
        )
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.end_all();
    }
}

fn descendants() -> Vec<i32> {
    let mut found = system::children(std::process::id() as i32);
    let mut visited = 0;
    while let Some(parent) = found.get(visited).filter(|_| found.len() < MAX_SEEN) {
        found.extend(system::children(*parent));
        visited += 1;
    }
    found
}
