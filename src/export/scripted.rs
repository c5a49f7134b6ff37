//! A folder's validator or checker as a package's program, with `build` and `run` scripts around it.

use std::path::Path;

use super::messages;
use super::write::Files;
use crate::Result;
use crate::program::{BuildPlan, Source};
use crate::text::display::shell_word;

/// `run` is the script that speaks the package's protocol. The commands are the toolchain's own, and no
/// name of the user's is in them.
pub fn scripted(source: &Source, run: &str) -> Result<Files> {
    let code = source
        .code()
        .filter(|it| it.others.is_empty())
        .ok_or_else(|| messages::cannot_pack(source.path()))?;
    let plan = BuildPlan::new(code, Vec::new())?;
    let command = |template: &[String], folder: &str| {
        let words = template
            .iter()
            .filter(|it| !["{includes}", "{static}"].contains(&it.as_str()))
            .map(|word| match &**word {
                "{source}" => Ok(format!("{folder}/{}", shell_word(&plan.name))),
                "{output}" => Ok(format!("{folder}/program")),
                // DOMjudge builds and runs a checker where there is PyPy and no CPython.
                "python3" | "pypy3" => Ok("\"$(command -v python3 || command -v pypy3)\"".into()),
                other if other.contains('{') => Err(messages::cannot_pack(source.path())),
                other => Ok(shell_word(other)),
            });
        words.collect::<Result<Vec<_>>>().map(|it| it.join(" "))
    };
    let (compile, start) = code.toolchain.commands();
    let includes = if plan.headers().next().is_some() { " -I." } else { "" };
    let mut files = Files::from([
        (
            "build".into(),
            format!(
                "#!/bin/sh\ncd \"$(dirname \"$0\")\" || exit\n{}{includes}\n",
                command(compile, ".")?
            )
            .into(),
        ),
        (
            "start".into(),
            format!("#!/bin/sh\nexec {} \"$@\"\n", command(start, "\"$(dirname \"$0\")\"")?).into(),
        ),
        ("run".into(), run.into()),
        (plan.name.clone(), plan.text.clone()),
    ]);
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    files.extend(plan.headers().map(|(path, text)| (name(path), text.clone())));
    Ok(files)
}
