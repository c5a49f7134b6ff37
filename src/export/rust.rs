//! A solution in one file, made by wrapping the solver's own files in `mod` blocks.

use crate::builtin::Builtin;

const TEXT_MODULES: [(&str, &str); 5] = [
    ("input", include_str!("../text/input.rs")),
    ("scan", include_str!("../text/scan.rs")),
    ("digits", include_str!("../text/digits.rs")),
    ("place", include_str!("../text/place.rs")),
    ("output", include_str!("../text/output.rs")),
];

const MAIN: &str = r#"fn main() {
    let mut input = text::scan::Scanner::new(std::io::stdin().lock());
    if let Err(error) = stream::solve(&mut input, text::output::unbuffered_stdout()) {
        eprintln!("{error:?}");
        std::process::exit(2);
    }
}
"#;

pub fn rust(problem: &Builtin) -> String {
    let text =
        TEXT_MODULES.map(|(name, source)| module(&format!("pub mod {name}"), source)).join("\n");
    let head = format!(
        "// A solution of {} ({}), exported by upsolve.\n\
         // It needs only the standard library and Rust 1.63, in any edition: rustc -O main.rs\n\n\
         // The reader is shared by several problems, and no one of them uses all of it.\n\
         #![allow(dead_code)]\n\
         #![warn(unsafe_op_in_unsafe_fn)]\n",
        problem.name,
        problem.source(),
    );
    let modules = [
        ("mod solver", problem.sources.solver),
        ("mod stream", problem.sources.stream),
        ("mod text", &text),
    ];
    [head, MAIN.into()]
        .into_iter()
        .chain(modules.map(|(opening, source)| module(opening, source)))
        .collect::<Vec<_>>()
        .join("\n")
}

fn module(opening: &str, source: &str) -> String {
    let mut text = format!("{opening} {{\n");
    let mut is_in_example = false;
    for line in source.lines() {
        // The examples call the library by name, and it is not there.
        is_in_example = line.starts_with("///") && (is_in_example || line == "/// # Examples");
        if !is_in_example {
            text += format!("    {line}").trim_end();
            text.push('\n');
        }
    }
    text + "}\n"
}
