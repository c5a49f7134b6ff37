//! All that goes into one build: the text, the command, the headers and the compiler itself.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::cache::{Entry, Key};
use super::headers::Headers;
use super::java;
use super::run::{Limits, RunRequest};
use super::source::{Code, TESTLIB, read_text};
use super::template::expand;
use super::toolchain::Toolchain;
use crate::{Error, Result};

pub const COMPILER_LIMITS: Limits = Limits::generous(120);
/// The name of what a compiler makes.
pub const OUTPUT: &str = "program";

/// A header's name and text.
type Header = (String, Vec<u8>);

/// Variables that change what a compiler makes.
const COMPILER_VARIABLES: [&str; 12] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "GCC_EXEC_PREFIX",
    "SDKROOT",
    "CLASSPATH",
    "JAVA_HOME",
    "GOFLAGS",
    "GOROOT",
    "GOOS",
    "GOARCH",
];

#[derive(Clone)]
pub struct BuildPlan {
    /// The main file is compiled from a copy with this name and text.
    pub name: String,
    pub text: Vec<u8>,
    /// Further files of ours, to lie beside it.
    pub files: Vec<(&'static str, &'static str)>,
    pub original: PathBuf,
    pub compile: Vec<String>,
    pub environment: Vec<(String, String)>,
    others: Vec<(PathBuf, Vec<u8>)>,
    include_flags: Vec<OsString>,
    headers: Headers,
    /// The name of a large header that the source begins by including, and the text to precompile for it.
    pub precompiled_header: Option<Header>,
}

impl BuildPlan {
    /// `compile` is the command, with the compiler located.
    pub fn new(code: &Code, compile: Vec<String>) -> Result<BuildPlan> {
        let toolchain = &code.toolchain;
        let absolute = |path: &PathBuf| {
            std::path::absolute(path).map_err(|error| Error::reading(path, &error))
        };
        let (original, text) = (absolute(&code.path)?, code.whole(&code.text));
        let read = |path| Ok((absolute(path)?, read_text(path)?));
        let others: Vec<_> = code.others.iter().map(read).collect::<Result<_>>()?;
        let (mut headers, mut include_flags) = (Headers::default(), Vec::new());
        if toolchain.mentions("{includes}") {
            let beside = original.parent().unwrap_or(&original);
            let folders: Vec<_> = code.includes.iter().map(absolute).collect::<Result<_>>()?;
            for text in [&text].into_iter().chain(others.iter().map(|(_, text)| text)) {
                headers.scan(text, beside, &folders);
            }
            // Last in the search, so that a learner's file called `vector` hides nothing.
            include_flags.extend(["-iquote".into(), beside.into()]);
            let late = [beside].into_iter().chain(folders.iter().map(PathBuf::as_path));
            include_flags.extend(late.flat_map(|folder| ["-idirafter".into(), folder.into()]));
        }
        let locale = if cfg!(target_os = "linux") { "C.UTF-8" } else { "en_US.UTF-8" };
        let locale = [("LC_ALL".into(), locale.into())];
        Ok(BuildPlan {
            name: copy_name(&original, &text, toolchain),
            compile,
            environment: locale.into_iter().chain(toolchain.environment.clone()).collect(),
            precompiled_header: precompiled_header(&text, toolchain, &headers),
            text,
            files: code.harness.iter().flat_map(|it| it.files.clone()).collect(),
            original,
            others,
            include_flags,
            headers,
        })
    }

    /// Without the flags that only ask for warnings, so that such a build shares the usual header.
    pub fn for_header(&self) -> BuildPlan {
        let is_for_warnings = |flag: &str| {
            ["-Wformat", "-Werror", "-fdiagnostics", "-fsyntax-only"]
                .iter()
                .any(|start| flag.starts_with(start))
        };
        BuildPlan {
            compile: self.compile.iter().filter(|flag| !is_for_warnings(flag)).cloned().collect(),
            ..self.clone()
        }
    }

    pub fn headers(&self) -> impl Iterator<Item = (&PathBuf, &Vec<u8>)> {
        self.headers.found.iter()
    }

    pub fn lacks(&self, header: &str) -> bool {
        self.headers.elsewhere.contains(header)
    }

    /// The part of the key that does not depend on the source.
    pub fn compiler_key(&self) -> Key {
        let compiler = self.compile.first().and_then(stamp);
        let variables = COMPILER_VARIABLES.map(std::env::var_os);
        let all =
            (env!("CARGO_PKG_VERSION"), &self.compile, compiler, &self.environment, variables);
        Key::of(&[format!("{all:?}").as_bytes()])
    }

    pub fn key(&self) -> Key {
        let mut key = self.compiler_key();
        key.add(&self.name);
        key.add(&self.text);
        self.files.iter().for_each(|(_, text)| key.add(text));
        for (path, text) in
            self.others.iter().map(|(path, text)| (path, text)).chain(&self.headers.found)
        {
            // Not by its whole path, which changes with every fetch of the collection.
            key.add(path.file_name().unwrap_or_default().as_encoded_bytes());
            key.add(text);
        }
        key
    }

    pub fn command<'a>(
        &self,
        folder: &'a Path,
        sources: Vec<OsString>,
        output: &str,
        flags: [Vec<OsString>; 2],
    ) -> RunRequest<'a> {
        let [includes, link] = flags;
        let values = vec![
            ("source", sources),
            ("output", vec![output.into()]),
            ("folder", vec![".".into()]),
            ("includes", includes),
            ("static", link),
        ];
        let request = RunRequest::new(expand(&self.compile, &values), COMPILER_LIMITS);
        RunRequest { environment: self.environment.clone(), directory: Some(folder), ..request }
    }

    pub fn request<'a>(
        &self,
        folder: &'a Path,
        header: Option<&Entry>,
        is_static: bool,
    ) -> RunRequest<'a> {
        let others = self.others.iter().map(|(path, _)| path.into());
        let sources = [(&self.name).into()].into_iter().chain(others).collect();
        let header = header.into_iter().flat_map(|entry| {
            ["-iquote", "-I"].map(|flag| [flag.into(), entry.folder.clone().into()])
        });
        let includes = header.flatten().chain(self.include_flags.clone()).collect();
        let link = Vec::from_iter(is_static.then(|| "-static".into()));
        self.command(folder, sources, OUTPUT, [includes, link])
    }
}

/// What changes when a tool is replaced by another version.
pub fn stamp(tool: impl AsRef<Path>) -> Option<(PathBuf, u64, SystemTime)> {
    let real = fs::canonicalize(tool).ok()?;
    let file = real.metadata().ok()?;
    Some((real, file.len(), file.modified().ok()?))
}

fn copy_name(original: &Path, text: &[u8], toolchain: &Toolchain) -> String {
    let own = original.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let known = toolchain.extensions.iter().map(|known| known.trim_start_matches('.'));
    let extension =
        known.clone().find(|known| *known == own).or(known.clone().next()).unwrap_or(&own);
    let public_type =
        (extension == "java").then(|| java::public_type(&String::from_utf8_lossy(text))).flatten();
    format!("{}.{extension}", public_type.as_deref().unwrap_or("Main"))
}

fn precompiled_header(text: &[u8], toolchain: &Toolchain, headers: &Headers) -> Option<Header> {
    let usual = toolchain.precompiled_header.clone()?;
    if begins_by_including(text, &usual) {
        let text = format!("#include <{usual}>\n").into();
        return Some((usual, text));
    }
    let mut testlibs = headers.found.iter().filter(|(path, _)| path.ends_with(TESTLIB));
    match (testlibs.next(), testlibs.next()) {
        (Some((_, testlib)), None) if begins_by_including(text, TESTLIB) => {
            Some((TESTLIB.into(), testlib.clone()))
        }
        _ => None,
    }
}

/// GCC can use a precompiled header only if no other comes before it.
fn begins_by_including(text: &[u8], header: &str) -> bool {
    let text = String::from_utf8_lossy(text);
    text.lines().find(|line| line.contains("#include")).is_some_and(|line| line.contains(header))
}
