//! C and C++, with GCC's sanitizers and gdb.

mod format;
mod function;
mod sampler;
mod sanitizer;
mod switch;
mod traceback;
mod unset;

use super::build::Build;
use super::interface::{Batching, Editing, Runtime, Sampler};
use super::messages;
use crate::Result;
use crate::program::Program;
use crate::syntax::harm::{is_listed, is_own};
use crate::syntax::{Outline, Syntax};

const EDITING: Editing = Editing {
    syntax: Syntax::braces("c"),
    is_harmful,
    batching: Batching::Switch(switch::compile),
};

pub const C: Runtime = Runtime {
    advice: || traceback::ADVICE.into(),
    fault: sanitizer::first_fault,
    has_undefined_behaviour: true,
    unset_variables: unset::filled,
    format_mismatches: format::mismatches,
    void_main,
    traced: Some(traced),
    debugger: Some("gdb"),
    sampler: Some(Sampler {
        sampled: sampler::sampled,
        read: sampler::read,
        faster_reading: messages::faster_streams,
        faster_printing: messages::faster_streams,
    }),
    editing: Some(EDITING),
    ..Runtime::BARE
};

pub const CPP: Runtime = Runtime {
    exception: traceback::exception,
    void_main: |_| None,
    less_flushing: Some(messages::faster_streams),
    function: Some(function::FUNCTIONS),
    editing: Some(Editing {
        syntax: Syntax { has_raw_strings: true, ..Syntax::braces("cpp") },
        ..EDITING
    }),
    ..C
};

fn traced(build: Build) -> Result<Option<Box<Program>>> {
    let (script, held) = build.file("tracer.py", include_str!("gdb_tracer.py"))?;
    let (header, _held) = build.file("unbuffered.h", include_str!("unbuffered.h"))?;
    let mut variant = build.code.toolchain.variant("traced").unwrap_or_default();
    variant.flags.extend(["-include".into(), header.to_string_lossy().into()]);
    let mut gdb = Vec::from(["gdb", "-nx", "-batch", "-x"].map(Into::into));
    gdb.extend([script.into(), "--args".into()]);
    let lines = build.code.text.split(|byte| *byte == b'\n').zip(1..);
    let braces: String = lines
        .filter(|(line, _)| line.trim_ascii() == b"}")
        .map(|(_, at)| format!("{at} "))
        .collect();
    let program =
        build.compile(&variant)?.ready().map(|it| it.with_variable("UPSOLVE_BRACES", braces));
    Ok(program.and_then(|it| it.holding([held]).with_before("output", gdb)))
}

fn void_main(text: &str) -> Option<usize> {
    let declares =
        |line: &str| line.split_whitespace().collect::<String>().starts_with("voidmain(");
    Some(text.lines().position(declares)? + 1)
}

fn is_harmful(outline: &Outline, at: usize) -> bool {
    let word = outline.word(at);
    // `std::remove` of a range takes three arguments.
    let removes = word == "remove" && outline.split(outline.inside(at + 1), ",").len() < 3;
    let is_call = outline.word(at + 1) == "(" && ![".", "->"].contains(&outline.before(at));
    (is_listed(word) || removes) && is_call && !is_own(outline, word)
}
