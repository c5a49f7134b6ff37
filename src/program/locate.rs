//! Finding compilers and interpreters, and looking past their shims once rather than on every run.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::run::{Job, Limits};
use super::toolchain::Toolchain;
use super::workshop::{Workshop, lock};
use crate::text::display;
use crate::text::error::Result;
use crate::tr;

#[derive(Default)]
pub struct Located(Mutex<HashMap<String, PathBuf>>);

/// The arguments that make a tool print where it really lives, and what to add to that path.
fn question_for(name: &str) -> Option<(&'static [&'static str], &'static str)> {
    match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
        "python" | "pypy" => Some((&["-c", "import sys; print(sys.executable)"], "")),
        "node" => Some((&["-p", "process.execPath"], "")),
        "rustc" => Some((&["--print", "sysroot"], "/bin/rustc")),
        _ => None,
    }
}

impl Workshop {
    /// The command with its first word made the full path of the real tool.
    pub(super) fn locate(&self, template: &[String], toolchain: &Toolchain) -> Result<Vec<String>> {
        let mut template = template.to_vec();
        if let Some(name) = template.first_mut().filter(|name| !name.contains('{')) {
            let mut known = lock(&self.located.0);
            if !known.contains_key(name) {
                known.insert(name.clone(), self.find(name, toolchain)?);
            }
            if let Some(path) = known[name].to_str() {
                *name = path.into();
            }
        }
        Ok(template)
    }

    fn find(&self, name: &str, toolchain: &Toolchain) -> Result<PathBuf> {
        let missing = |said: &[u8]| {
            let [name, language, install] = [name, &toolchain.name, &toolchain.install]
                .map(|text| display::visible(text.as_bytes()));
            let said = if said.is_empty() {
                String::new()
            } else {
                format!("\n{}", display::visible_lines(said))
            };
            let how = if install.is_empty() { name.clone() } else { install };
            tr!(
                "`{name}` is needed for {language} programs, and is not installed{said}\nhint: install it: {how}",
                "{language} 프로그램에 필요한 `{name}` 명령이 설치되어 있지 않습니다{said}\n도움말: 이렇게 설치하세요: {how}"
            )
        };
        let found = which::which(name)
            .ok()
            .and_then(|path| std::path::absolute(path).ok())
            .ok_or_else(|| missing(b""))?;
        let Some((arguments, suffix)) =
            Path::new(name).file_name().and_then(|name| question_for(name.to_str()?))
        else {
            return Ok(found);
        };
        let command = [found.clone().into()]
            .into_iter()
            .chain(arguments.iter().map(OsString::from))
            .collect();
        // A shim picks its version by the folder that it is run in.
        let run = self.run(&Job {
            directory: Some(Path::new(".")),
            ..Job::new(command, Limits::roomy(30))
        })?;
        if !run.succeeded() {
            return Err(missing(&run.errors).into());
        }
        let real =
            PathBuf::from(format!("{}{suffix}", String::from_utf8_lossy(&run.output).trim_end()));
        Ok(if real.is_absolute() && real.is_file() { real } else { found })
    }
}
