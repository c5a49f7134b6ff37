//! Precompiling the large headers ahead of time, so that the first judge need not.

use std::path::Path;

use super::helper::testlib_folder;
use crate::inputs::sources::reversed;
use crate::program::{Code, Role, Source, Tools};
use crate::{Cancel, Result};

/// A header, and the variant of the builds that begin by including it.
const HEADERS: [(&str, &str); 2] = [("bits/stdc++.h", "plain"), ("testlib.h", "testlib")];

/// For the folders under `root`. Without a C++ compiler there is nothing to do.
pub fn warm_up(root: &Path, tools: &Tools, cancel: &Cancel) -> Result<()> {
    let toolchain = tools.builder.config.toolchain("cpp")?;
    let warmed = tools.runner.map(HEADERS.len() + 1, |index| {
        let (header, variant) = HEADERS[index.min(HEADERS.len() - 1)];
        let code = Code {
            path: root.join(header.replace('/', "-")),
            text: format!("#include <{header}>\nint main() {{}}\n").into(),
            others: Vec::new(),
            toolchain: toolchain.clone(),
            includes: Vec::from_iter(testlib_folder(root)),
            role: Role::Solution,
            harness: None,
        };
        if index == HEADERS.len() {
            return reversed::warm_up(&code, tools, cancel);
        }
        let variant = toolchain.variant(variant).unwrap_or_default();
        tools.builder.build(&Source::Code(Box::new(code)), &variant, cancel).map(drop)
    });
    warmed.map(drop).or_else(|error| if error.is_about_a_program() { Ok(()) } else { Err(error) })
}
