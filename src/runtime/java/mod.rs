//! Java, and Kotlin on the same virtual machine. Each helper is a class that is built and started as
//! the user's is, and finds the user's classes through its environment.

mod function;
mod traceback;

use super::build::Build;
use super::interface::{Batching, Editing, Runtime, Sampler, read_lines};
use super::messages;
use crate::Result;
use crate::program::{Code, Limits, Program, Source, Variant};
use crate::syntax::harm::{is_listed, is_own};
use crate::syntax::{Outline, Syntax, TokenKind};

pub const KOTLIN: Runtime = Runtime {
    exception: traceback::exception,
    advice: || traceback::ADVICE.into(),
    wraps_unchecked: true,
    less_flushing: Some(messages::faster_java_printing),
    ..Runtime::BARE
};

pub const JAVA: Runtime = Runtime {
    traced: Some(traced),
    warm,
    function: Some(function::FUNCTIONS),
    sampler: Some(Sampler {
        // Without the option, a thread cannot be looked at inside a counting loop.
        sampled: |build| {
            run_by(build, include_str!("Sampler.java"), "-XX:+UseCountedLoopSafepoints")
        },
        read: read_lines,
        faster_reading: messages::faster_java_reading,
        faster_printing: messages::faster_java_printing,
    }),
    editing: Some(Editing {
        syntax: Syntax { hoists_fields: true, ..Syntax::braces("java") },
        is_harmful,
        batching: Batching::Warm(marked),
    }),
    ..KOTLIN
};

fn warm(build: Build) -> Result<Option<Box<Program>>> {
    // Such a program would read and write past the streams that the server gives it.
    let text = String::from_utf8_lossy(&build.code.text);
    if ["FileDescriptor", "/dev/", "inheritedChannel"].iter().any(|it| text.contains(it)) {
        return Ok(None);
    }
    // The optimising compiler takes longer to warm up than the server lives.
    run_by(build, include_str!("Server.java"), "-XX:TieredStopAtLevel=1")
}

fn marked(outline: &Outline) -> String {
    let text = outline
        .with_statements(|fragment, code| format!("{{ UpsolveReach.reach({fragment}); {code} }}"));
    text + "\n" + include_str!("UpsolveReach.java")
}

fn run_by(build: Build, helper: &str, options: &str) -> Result<Option<Box<Program>>> {
    let (Some(own), Some(helper)) = (
        build.text(&*build.code.text)?,
        Build {
            code: &build.code.with_helper_text([helper, include_str!("Entry.java")].concat()),
            ..build
        }
        .compile(&Variant::PLAIN)?
        .ready(),
    ) else {
        return Ok(None);
    };
    let [folder, class] =
        ["folder", "class"].map(|name| own.value(name).to_string_lossy().into_owned());
    let helper =
        helper.with_variable("UPSOLVE_FOLDER", folder).with_variable("UPSOLVE_CLASS", class);
    let options = std::env::var("JAVA_TOOL_OPTIONS").unwrap_or_default() + " " + options;
    Ok(Some(helper.with_variable("JAVA_TOOL_OPTIONS", options).holding(own.entries)))
}

/// The debugger is a virtual machine of its own, which starts the command that follows its mark.
fn traced(build: Build) -> Result<Option<Box<Program>>> {
    // Java 8 keeps the debugger's classes apart.
    let compiler = which::which("javac").ok().and_then(|path| path.canonicalize().ok());
    let tools = compiler
        .and_then(|path| Some(path.parent()?.with_file_name("lib/tools.jar")))
        .filter(|path| path.is_file());
    let flags =
        tools.iter().flat_map(|tools| ["-cp".into(), tools.to_string_lossy().into()]).collect();
    let (shown, _held) = build.file("Shown.java", include_str!("Shown.java"))?;
    let source = Source::Code(Box::new(Code {
        others: vec![shown],
        ..build.code.with_helper_text(include_str!("Tracer.java"))
    }));
    let mut tracer = build.builder.build(&source, &Variant { flags }, build.cancel)?.ready();
    if let Some((tracer, tools)) = tracer.as_mut().zip(tools) {
        let class_path = [tracer.value("folder"), tools.into()].join(":".as_ref());
        tracer.values.insert(0, ("folder", vec![class_path]));
    }
    Ok(build.variant("traced")?.zip(tracer).map(|(mut own, tracer)| {
        own.prefix = tracer.request(&["--follow".into()], &[], Limits::generous(0)).command;
        own.holding(tracer.entries)
    }))
}

fn is_harmful(outline: &Outline, at: usize) -> bool {
    let word = outline.word(at);
    // `StringBuilder.delete` takes a range.
    let deletes = word == "delete" && outline.split(outline.inside(at + 1), ",").len() == 1;
    let is_stream = ["PrintWriter", "PrintStream", "FileOutputStream"].contains(&word);
    let names_file = outline.is(at + 2, TokenKind::Literal) || outline.word(at + 3) == "File";
    let is_of_files =
        word == "Files" && outline.word(at + 1) == "." && !outline.word(at + 2).starts_with("read");
    is_stream && names_file
        || is_of_files
        || (is_listed(word) || deletes) && outline.is_member(at) && !is_own(outline, word)
}
