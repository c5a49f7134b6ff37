//! A program as its author saved it: which files, in which language.

use std::path::{Path, PathBuf};

use super::config::Config;
use super::toolchain::Toolchain;
use crate::text::error::{Error, Result};
use crate::text::{decode, display, file};
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Is built from a copy, alone, as an online judge would build it.
    Solution,
    /// Belongs to a problem folder. An interpreter runs it where it lies, beside its modules.
    Helper,
}

#[derive(Clone, Debug)]
pub struct Source {
    /// A file; or a folder, which in a package may make up one program.
    pub path: PathBuf,
    /// The toolchain's name, if the extension is not to decide.
    pub toolchain: Option<String>,
    /// More folders to look for headers in.
    pub includes: Vec<PathBuf>,
    pub role: Role,
}

pub enum Form {
    Executable,
    /// A folder with a `build` or a `run` script.
    Scripted,
    /// Source files, the main one first.
    Code(Box<Toolchain>, Vec<PathBuf>),
}

impl Source {
    pub fn solution(path: impl Into<PathBuf>) -> Source {
        Source { path: path.into(), toolchain: None, includes: Vec::new(), role: Role::Solution }
    }

    /// Whether we know how to run it.
    pub fn is_runnable(&self, config: &Config) -> bool {
        self.form(config).is_ok()
    }

    pub(super) fn form(&self, config: &Config) -> Result<Form> {
        let metadata = self.path.metadata().map_err(|error| Error::reading(&self.path, &error))?;
        if metadata.is_dir() && self.role == Role::Helper {
            return self.form_of_folder(config);
        }
        file::require_regular(&self.path)?;
        let named = self.toolchain.as_deref().map(|name| config.toolchain(name)).transpose()?;
        match named.or_else(|| config.toolchain_for(&self.path)) {
            Some(toolchain) => Ok(Form::Code(Box::new(toolchain.clone()), vec![self.path.clone()])),
            None if is_executable(&self.path) => Ok(Form::Executable),
            None => Err(self.unknown_language(config)),
        }
    }

    fn form_of_folder(&self, config: &Config) -> Result<Form> {
        if ["build", "run"].iter().any(|script| self.path.join(script).is_file()) {
            return Ok(Form::Scripted);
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
            .ok_or_else(|| self.unknown_language(config))?;
        files.retain(|path| {
            config.toolchain_for(path).is_some_and(|other| other.name == toolchain.name)
        });
        Ok(Form::Code(Box::new(toolchain.clone()), files))
    }

    fn unknown_language(&self, config: &Config) -> Error {
        let (path, known) = (display::path(&self.path), config.extensions());
        tr!(
            "cannot tell the language of {path}, and it is not an executable\n\
             hint: the known extensions are {known}; `--toolchain` names a language outright",
            "{path}: 어떤 언어인지 알 수 없고, 실행 파일도 아닙니다\n\
             도움말: 쓸 수 있는 확장자는 {known}입니다. `--toolchain`으로 언어를 직접 정할 수도 있습니다"
        )
        .into()
    }
}

/// Some file systems mark every file executable, so a file must also begin as a program does.
pub fn is_executable(path: &Path) -> bool {
    use std::io::Read;
    let mut head = [0; 4];
    let is_read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok();
    is_read
        && matches!(
            head,
            [b'#', b'!', ..] | [0x7F, b'E', b'L', b'F'] | [0xCF | 0xCA, 0xFA | 0xFE, ..]
        )
}

/// A source file in UTF-8 without a BOM, unless it declares its own encoding as Python may.
pub fn read_text(path: &Path) -> Result<Vec<u8>> {
    let saved = file::read(path, file::MOST_SOURCE)?;
    let bytes = decode::whole(&saved);
    let declares_encoding = String::from_utf8_lossy(&bytes).lines().take(2).any(|line| {
        let is_declaration = line.contains("coding:") || line.contains("coding=");
        line.starts_with('#') && is_declaration && !line.to_lowercase().contains("utf")
    });
    Ok(if declares_encoding { bytes.into_owned() } else { decode::test_file(&bytes) })
}
