//! Causes and advice, found with no process.

mod advice;
mod known_mistakes;
mod outputs;
