//! Many edits of a C or C++ source in one build. Each edited fragment becomes a choice between its own
//! text and its versions, which the environment makes when the program starts:
//!
//! ```text
//! while (upsolve_fragment != 7 ? !!(i < n) : upsolve_edit == 1 ? !!(i <= n) : … )
//! ```
//!
//! Every version has lines of its own, so the compiler's errors tell which ones to leave out.

use std::collections::BTreeSet;

use crate::Result;
use crate::program::{Built, Code, Program, Variant};
use crate::runtime::build::Build;
use crate::runtime::interface::Versions;
use crate::syntax::{Outline, Usage};
use crate::text::lang::Lang;

const MAX_COMPILES: usize = 4;
/// Only `long` is used, since many a program has `#define int long long`.
const DECLARATIONS: &str = "extern long upsolve_fragment, upsolve_edit; long upsolve_reach(long);";

pub fn compile(
    build: Build,
    outline: &Outline,
    versions: &mut Versions,
    variant: &Variant,
    is_coverage: bool,
) -> Result<Option<Box<Program>>> {
    for _ in 0..MAX_COMPILES {
        let (text, owners) = write(outline, versions, is_coverage);
        let build = Build { code: &Code { text: text.into(), ..build.code.clone() }, ..build };
        let said = match build.linked("switch.c", include_str!("switch.c"), variant)? {
            Built::Ready(program) => return Ok(Some(program)),
            Built::Rejected(said) => said,
        };
        let owner = |line: usize| owners.get(line.checked_sub(1)?).copied().flatten();
        let blamed: BTreeSet<_> = error_lines(said.get(Lang::En)).filter_map(owner).collect();
        if blamed.is_empty() {
            break;
        }
        versions.values_mut().for_each(|own| own.retain(|(member, _)| !blamed.contains(member)));
        versions.retain(|_, own| !own.is_empty());
    }
    Ok(None)
}

/// The lines of the source at which GCC or Clang reports an error, or the use of a template with one.
fn error_lines(said: &str) -> impl Iterator<Item = usize> {
    let marks = ["error: ", "required from", "requested here", "in expansion of macro"];
    let errors = said.lines().filter(move |line| marks.iter().any(|mark| line.contains(mark)));
    errors.filter_map(|line| line.strip_prefix("Main.")?.split(':').nth(1)?.parse().ok())
}

/// The source with its choices, and for each of its lines the member whose version is on it.
fn write(
    outline: &Outline,
    versions: &Versions,
    is_coverage: bool,
) -> (String, Vec<Option<usize>>) {
    let (mut text, mut owners) = (String::new(), Vec::new());
    let mut add = |piece: &str, owner: Option<usize>| {
        text += piece;
        owners.extend(piece.matches('\n').map(|_| owner));
    };
    // A precompiled header is used only if nothing comes before it.
    let mut done = outline.tokens.first().map_or(0, |token| token.start);
    add(&format!("{}{DECLARATIONS}", &outline.text[..done]), None);
    for (fragment, versions) in versions {
        let (bytes, usage) =
            (outline.bytes(&outline.fragments[*fragment].span), outline.fragments[*fragment].usage);
        let choice = |condition: &str, code: &str| match usage {
            Usage::Statement => format!("if ({condition}) {{ {code} }} else\n"),
            Usage::Condition => format!("{condition} ? !!({code}) :\n"),
            Usage::Step => format!("{condition} ? (void)({code}) :\n"),
            Usage::Value => format!("{condition} ? ({code}) :\n"),
        };
        let own = &outline.text[bytes.clone()];
        let (open, close) = match usage {
            Usage::Statement => ("{", "{} }".into()),
            Usage::Condition => ("(", "!!0)".into()),
            Usage::Step => ("(", "(void)0)".into()),
            Usage::Value => ("(", format!("({own}))")),
        };
        add(&format!("{}{open}\n", &outline.text[done..bytes.start]), None);
        let keeps = match is_coverage {
            true => format!("upsolve_reach({fragment})"),
            false => format!("upsolve_fragment != {fragment}"),
        };
        add(&choice(&keeps, own), versions.first().map(|(member, _)| *member));
        for (member, code) in versions {
            add(&choice(&format!("upsolve_edit == {member}"), code), Some(*member));
        }
        add(&format!("{close}\n"), versions.last().map(|(member, _)| *member));
        done = bytes.end;
    }
    add(&outline.text[done..], None);
    (text, owners)
}
