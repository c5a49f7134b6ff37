//! A program as its author saved it: which files, in which language.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::config::Config;
use super::harness::Harness;
use super::messages;
use super::toolchain::{Language, Toolchain};
use crate::text::decode;
use crate::{Error, Result, file};

pub const TESTLIB: &str = "testlib.h";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Is built from a copy, alone, as an online judge would build it.
    Solution,
    /// Belongs to a problem folder. An interpreter runs it where it lies, beside its modules.
    Helper,
    /// A helper that came in a reply. It is built alone, and always runs confined.
    Untrusted,
}

/// Where a program lies, and what has been said about it.
#[derive(Clone, Debug)]
pub struct SourcePath {
    /// A file; or a folder, which in a package may make up one program.
    pub path: PathBuf,
    /// The toolchain's name, if the extension is not to decide.
    pub toolchain: Option<String>,
    /// More folders to look for headers in.
    pub includes: Vec<PathBuf>,
    pub role: Role,
}

/// What a build starts from.
#[derive(Clone)]
pub enum Source {
    Executable(PathBuf),
    /// A folder with a `build` or a `run` script.
    Scripted(PathBuf),
    Code(Box<Code>),
}

/// Source text. It need not be what the file at `path` holds.
#[derive(Clone)]
pub struct Code {
    /// The name that messages use, and the place beside which headers are looked for.
    pub path: PathBuf,
    pub text: Vec<u8>,
    /// The further files of a program that is a folder.
    pub others: Vec<PathBuf>,
    pub toolchain: Toolchain,
    pub includes: Vec<PathBuf>,
    pub role: Role,
    /// If the text is only a function.
    pub harness: Option<Arc<Harness>>,
}

impl Source {
    pub fn path(&self) -> &Path {
        match self {
            Source::Executable(path) | Source::Scripted(path) => path,
            Source::Code(code) => &code.path,
        }
    }

    pub fn code(&self) -> Option<&Code> {
        if let Source::Code(code) = self { Some(code) } else { None }
    }

    pub fn language(&self) -> Option<Language> {
        self.code()?.toolchain.language
    }
}

impl Code {
    /// The same program with other text.
    pub fn edited(&self, text: impl Into<Vec<u8>>) -> Source {
        Source::Code(Box::new(Code { text: text.into(), ..self.clone() }))
    }

    /// A helper of ours, which is built as this source is but has nothing else of it.
    pub fn with_helper_text(&self, text: impl Into<Vec<u8>>) -> Code {
        Code { text: text.into(), others: Vec::new(), harness: None, ..self.clone() }
    }

    /// What is compiled for a text of this program.
    pub fn whole(&self, text: &[u8]) -> Vec<u8> {
        // Baekjoon starts a program where this relative path leads to standard input too.
        let text = match str::from_utf8(text) {
            Ok(text) if text.contains("dev/stdin") => with_whole_stdin_path(text),
            _ => text.to_vec(),
        };
        self.harness.as_ref().map(|harness| harness.around(&text)).unwrap_or(text)
    }

    /// Whether its text is the file's, and not an edited one.
    pub fn is_as_saved(&self) -> bool {
        read_text(&self.path).is_ok_and(|saved| saved == self.text)
    }

    pub fn uses_testlib(&self) -> bool {
        let includes = |line: &str| line.contains("#include") && line.contains(TESTLIB);
        self.toolchain.language == Some(Language::Cpp)
            && String::from_utf8_lossy(&self.text).lines().any(includes)
    }

    /// A line by its number, from 1.
    pub fn line(&self, number: usize) -> Option<&[u8]> {
        self.text.split(|byte| *byte == b'\n').nth(number.checked_sub(1)?)
    }
}

impl SourcePath {
    /// Whether it is in a language that we know.
    pub fn is_runnable(&self, config: &Config) -> bool {
        config.toolchain_for(&self.path).is_some() && self.toolchain.is_none()
            || self.read(config).is_ok()
    }

    pub fn read(&self, config: &Config) -> Result<Source> {
        let metadata = self.path.metadata().map_err(|error| Error::reading(&self.path, &error))?;
        if metadata.is_dir() && self.role == Role::Helper {
            return self.read_folder(config);
        }
        file::require_regular(&self.path)?;
        let named = self.toolchain.as_deref().map(|name| config.toolchain(name)).transpose()?;
        match named.or_else(|| config.toolchain_for(&self.path)) {
            Some(toolchain) => self.read_code(config, toolchain, self.path.clone(), Vec::new()),
            None if is_executable(&self.path) => Ok(Source::Executable(self.path.clone())),
            None => Err(messages::unknown_language(&self.path, config.extensions())),
        }
    }

    fn read_folder(&self, config: &Config) -> Result<Source> {
        if ["build", "run"].iter().any(|script| self.path.join(script).is_file()) {
            return Ok(Source::Scripted(self.path.clone()));
        }
        let entries = self.path.read_dir().map_err(|error| Error::reading(&self.path, &error))?;
        let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        let is_main = |path: &Path| {
            path.file_stem()
                .is_some_and(|stem| stem.eq_ignore_ascii_case("main") || stem == "__main__")
        };
        files.sort_by_key(|path| (!is_main(path), path.clone()));
        let toolchain = files
            .iter()
            .find_map(|path| config.toolchain_for(path))
            .ok_or_else(|| messages::unknown_language(&self.path, config.extensions()))?;
        files.retain(|path| {
            config.toolchain_for(path).is_some_and(|other| other.name == toolchain.name)
        });
        self.read_code(config, toolchain, files.remove(0), files)
    }

    fn read_code(
        &self,
        config: &Config,
        toolchain: &Toolchain,
        path: PathBuf,
        others: Vec<PathBuf>,
    ) -> Result<Source> {
        let text = read_text(&path)?;
        let asked = config.toolchain_by_shebang(&text).filter(|_| self.toolchain.is_none());
        let (toolchain, includes) = (asked.unwrap_or(toolchain).clone(), self.includes.clone());
        let code = Code { path, text, others, toolchain, includes, role: self.role, harness: None };
        Ok(Source::Code(Box::new(code)))
    }
}

fn with_whole_stdin_path(text: &str) -> Vec<u8> {
    let spellings = ['"', '\'', '`'].into_iter().flat_map(|quote| [(quote, "./"), (quote, "")]);
    let mend = |text: String, (quote, start)| {
        text.replace(&format!("{quote}{start}dev/stdin"), &format!("{quote}/dev/stdin"))
    };
    spellings.fold(text.to_owned(), mend).into()
}

/// Some file systems mark every file executable, so a file must also begin as a program does.
pub fn is_executable(path: &Path) -> bool {
    use std::io::Read;
    let mut head = [0; 4];
    let is_read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok();
    let is_binary = matches!(head, [0x7F, b'E', b'L', b'F'] | [0xCF | 0xCA, 0xFA | 0xFE, ..]);
    is_read && (is_binary || head.starts_with(b"#!"))
}

/// A source file in UTF-8 without a BOM, unless it declares another encoding than a Korean one, as Python may.
pub fn read_text(path: &Path) -> Result<Vec<u8>> {
    let saved = file::read(path, file::MAX_SOURCE_BYTES)?;
    let (bytes, decoded) = (decode::whole(&saved), decode::test_file(&saved));
    let text = String::from_utf8_lossy(&decoded);
    let comments = text.lines().take(2).filter(|line| line.trim_start().starts_with('#'));
    let declared = comments
        .filter_map(|line| line.split_once("coding:").or(line.split_once("coding=")))
        .next();
    let Some(name) = declared.and_then(|(_, rest)| rest.split_whitespace().next()) else {
        return Ok(decoded);
    };
    let has = |part| name.to_lowercase().contains(part);
    Ok(match str::from_utf8(&bytes) {
        _ if has("utf") => decoded,
        // Once it is UTF-8, it must say so.
        Err(_) if ["949", "kr", "uhc", "korean"].into_iter().any(has) => {
            text.replacen(name, "utf-8", 1).into()
        }
        _ => bytes.into_owned(),
    })
}
