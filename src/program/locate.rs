//! Finding compilers and interpreters, and looking past their shims once rather than on every run.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::executor::lock;
use super::messages;
use super::run::{Limits, RunRequest};
use super::runner::Runner;
use super::toolchain::Toolchain;
use crate::text::display;
use crate::{Cancel, Result, Text};

#[derive(Default)]
pub struct Locator(Mutex<HashMap<String, PathBuf>>);

/// The arguments that make a tool print where it really lives, and what to add to that path.
fn question_for(name: &str) -> Option<(&'static [&'static str], &'static str)> {
    match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
        "python" | "pypy" => Some((&["-S", "-c", "import sys; print(sys.executable)"], "")),
        "node" => Some((&["-p", "process.execPath"], "")),
        "rustc" => Some((&["--print", "sysroot"], "/bin/rustc")),
        _ => None,
    }
}

impl Locator {
    /// The command with its first word made the full path of the real tool.
    pub fn locate(
        &self,
        template: &[String],
        toolchain: &Toolchain,
        runner: &Runner,
        cancel: &Cancel,
    ) -> Result<Vec<String>> {
        let mut template = template.to_vec();
        if let Some(name) = template.first_mut().filter(|name| !name.contains('{')) {
            let mut known = lock(&self.0);
            if !known.contains_key(name) {
                known.insert(name.clone(), find(name, toolchain, runner, cancel)?);
            }
            if let Some(path) = known[name].to_str() {
                *name = path.into();
            }
        }
        Ok(template)
    }
}

fn find(name: &str, toolchain: &Toolchain, runner: &Runner, cancel: &Cancel) -> Result<PathBuf> {
    let missing = |said: &[u8]| {
        let said = format!("\n{}", display::visible_lines(said));
        let how = if toolchain.install.is_empty() { name } else { &toolchain.install };
        messages::not_installed(name, &toolchain.name, Text::verbatim(said.trim_end()), how)
    };
    let found = which::which(name).ok().and_then(|path| std::path::absolute(path).ok());
    let found = found.ok_or_else(|| missing(b""))?;
    let question = Path::new(name).file_name().and_then(|name| question_for(name.to_str()?));
    let Some((arguments, suffix)) = question else { return Ok(found) };
    let command =
        [found.clone().into()].into_iter().chain(arguments.iter().map(OsString::from)).collect();
    // A shim picks its version by the folder that it is run in.
    let request = RunRequest::new(command, Limits::generous(30));
    let run = runner.run(&RunRequest { directory: Some(Path::new(".")), ..request }, cancel)?;
    if !run.succeeded() {
        return Err(missing(&run.stderr));
    }
    let real =
        PathBuf::from(format!("{}{suffix}", String::from_utf8_lossy(&run.output).trim_end()));
    Ok(if real.is_absolute() && real.is_file() { real } else { found })
}
