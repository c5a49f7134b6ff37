//! A program and everything that it has started. The launcher has no other descendants.

use super::system::{self, Reaped, Usage};
use crate::program::End;

pub struct ProcessTree {
    root: i32,
    root_end: Option<End>,
    /// Of the processes that have been waited for.
    reaped: Usage,
    /// The most that samples have shown.
    sampled: Usage,
    is_cleared: bool,
}

impl ProcessTree {
    pub fn new(root: i32) -> ProcessTree {
        ProcessTree {
            root,
            root_end: None,
            reaped: Usage::default(),
            sampled: Usage::default(),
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

    /// The time used so far, and the memory in use now.
    pub fn sample(&mut self) -> Usage {
        let mut now = Usage { cpu: self.reaped.cpu, ..Usage::default() };
        for usage in descendants().into_iter().filter_map(system::usage) {
            now.cpu += usage.cpu;
            now.memory_kib += usage.memory_kib;
            now.writes += usage.writes;
        }
        self.sampled.memory_kib = self.sampled.memory_kib.max(now.memory_kib);
        self.sampled.writes = self.sampled.writes.max(now.writes);
        now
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
        (
            self.root_end.unwrap_or(End::Abandoned),
            Usage { memory_kib, writes: self.sampled.writes, ..self.reaped },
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
    while let Some(parent) = found.get(visited) {
        found.extend(system::children(*parent));
        visited += 1;
    }
    found
}
