//! The `upsolve` command, run as a user runs it.

#![cfg(unix)]

#[macro_use]
mod support;

#[path = "../../src/testing/browser.rs"]
mod browser;
mod cache;
mod causes;
mod checked;
#[path = "../../src/testing/checks.rs"]
mod checks;
mod coach;
mod collection;
mod commands;
mod diagnose;
mod docs;
mod export;
mod folder_faults;
mod folders;
mod formats;
mod functions;
mod harnesses;
mod hint;
mod languages;
mod limit_tests;
mod limits;
mod listen;
mod machine;
mod observations;
mod packages;
mod page;
mod polygon;
mod prepare;
mod reasons;
mod reply;
mod report;
mod rerun;
mod solve;
mod stopping;
mod stress;
mod terminal;
mod too_slow;
mod trace;
mod validate;
mod warm;
