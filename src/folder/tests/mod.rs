//! Folders of every kind, judged with no process.

mod doubts;
mod faults;
mod formats;
mod layout;
mod packages;
mod plain;
mod polygon;
