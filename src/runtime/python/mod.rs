//! Python. Each helper is a script that runs the user's.

mod function;
mod traceback;

use super::build::Build;
use super::interface::{Batching, Editing, Runtime, Sampler, read_lines};
use super::messages;
use crate::Result;
use crate::program::{Program, Role};
use crate::syntax::harm::{is_listed, is_own};
use crate::syntax::{Outline, TokenRole, tokens};

pub const PYTHON: Runtime = Runtime {
    exception: traceback::exception,
    advice: || traceback::ADVICE.into(),
    traced: Some(|build| run_by(build, "tracer.py", include_str!("tracer.py"))),
    less_flushing: Some(messages::python_flushes),
    faster_toolchain: Some("pypy"),
    with_values: Some(|build| run_by(build, "values.py", include_str!("values.py"))),
    warm,
    function: Some(function::FUNCTIONS),
    sampler: Some(Sampler {
        sampled: |build| run_by(build, "sampler.py", include_str!("sampler.py")),
        read: read_lines,
        faster_reading: messages::faster_python_reading,
        faster_printing: messages::faster_python_printing,
    }),
    editing: Some(Editing {
        syntax: function::SYNTAX,
        is_harmful,
        batching: Batching::Warm(marked),
    }),
    ..Runtime::BARE
};

const HARMFUL_MODULES: [&str; 5] = ["subprocess", "multiprocessing", "concurrent", "shutil", "pty"];

/// Forks share their hash seed, and so the order of a set of strings.
const RUNS_A_HASH_SEED: usize = 6;

fn warm(build: Build) -> Result<Option<Box<Program>>> {
    let text = String::from_utf8_lossy(&build.code.text);
    let has_sets = tokens(&text, function::SYNTAX).windows(2).any(|pair| {
        ["set", "frozenset", "hash"].contains(&pair[0].text)
            || pair[0].text == "{" && pair[1].text != "}"
    });
    let mut server = run_by(build, "server.py", include_str!("server.py"))?;
    if let Some(server) = server.as_mut().filter(|_| has_sets && build.code.role == Role::Solution)
    {
        server.runs_a_process = Some(RUNS_A_HASH_SEED);
    }
    Ok(server)
}

fn marked(outline: &Outline) -> String {
    let text =
        outline.with_statements(|fragment, code| format!("upsolve_reach({fragment}); {code}"));
    include_str!("reach.py").to_owned() + &text
}

/// The script's arguments are the user's source, and then any that the toolchain gives that.
fn run_by(build: Build, name: &str, script: &str) -> Result<Option<Box<Program>>> {
    let (path, held) = build.file(name, script)?;
    let program = build.text(&*build.code.text)?;
    Ok(program.and_then(|program| program.holding([held]).with_before("source", vec![path.into()])))
}

fn is_harmful(outline: &Outline, at: usize) -> bool {
    let (word, all) = (outline.word(at), 0..outline.tokens.len());
    let is_os = |name: &str| {
        let is_alias = |at| {
            outline.before(at) == "os" && outline.word(at) == "as" && outline.word(at + 1) == name
        };
        name == "os" || all.clone().any(is_alias)
    };
    // Lists and sets have a `remove` too, and strings a `replace`.
    let removes_file = || !outline.is_member(at) || is_os(outline.before(at - 1));
    HARMFUL_MODULES.contains(&word)
        && outline.roles[at] == TokenRole::Fixed
        && !is_own(outline, word)
        || (is_listed(word) || ["remove", "replace"].contains(&word) && removes_file())
            && outline.has(&all, &["os", "pathlib"])
}
