//! Many edits of a C or C++ source in one build. Each edited fragment becomes a choice between its own
//! text and its versions, which the environment makes when the program starts:
//!
//! ```text
//! while (upsolve_fragment != 7 ? !!(i < n) : upsolve_edit == 1 ? !!(i <= n) : … )
//! ```
//!
//! Every version has lines of its own, so the compiler's errors tell which ones to leave out.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::plain::{Executable, Plain};
use super::{Batch, Screen};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::hint::edits::Edit;
use crate::hint::syntax::{Outline, Usage};
use crate::problem::Test;
use crate::program::{Built, Code, End, Job, Program, Source};
use crate::text::lang::Lang;

const EDITS_PER_BUILD: usize = 200;
const MAX_COMPILES: usize = 4;
/// Only `long` is used, since many a program has `#define int long long`.
const DECLARATIONS: &str = "extern long upsolve_fragment, upsolve_edit; long upsolve_reach(long);";

pub struct Switch<'a> {
    /// For the edits that a run cannot choose, as of a type.
    plain: Plain<'a>,
    /// The build that says which fragments it reaches.
    telling: Option<Box<Program>>,
    /// The fragments that can be a choice.
    usable: BTreeSet<usize>,
}

/// By fragment: each version's member, and its text.
type Versions = BTreeMap<usize, Vec<(usize, String)>>;

impl<'a> Switch<'a> {
    pub fn open(plain: Plain<'a>, cancel: &Cancel) -> Result<Switch<'a>> {
        let fragments = plain.outline.fragments.iter().enumerate();
        let own = fragments
            .map(|(at, fragment)| (at, vec![(at, plain.outline.source(&fragment.span).into())]));
        let mut versions = own.collect();
        let telling = compile(
            &plain,
            &mut versions,
            |fragment| format!("upsolve_reach({fragment})"),
            cancel,
        )?;
        let usable = versions.into_keys().filter(|_| telling.is_some()).collect();
        Ok(Switch { plain, telling, usable })
    }

    fn fragment_of(&self, edit: &Edit) -> Option<usize> {
        edit.fragment(self.plain.outline).filter(|fragment| self.usable.contains(fragment))
    }
}

impl Screen for Switch<'_> {
    fn group(&self, edits: Vec<Edit>) -> Vec<Vec<Edit>> {
        let (shared, alone): (Vec<_>, Vec<_>) =
            edits.into_iter().partition(|edit| self.fragment_of(edit).is_some());
        shared.chunks(EDITS_PER_BUILD).map(Vec::from).chain(self.plain.group(alone)).collect()
    }

    fn build(&self, edits: &[Edit], cancel: &Cancel) -> Result<Box<dyn Batch + '_>> {
        let (outline, mut versions) = (self.plain.outline, Versions::new());
        for (member, edit) in edits.iter().enumerate() {
            let Some(fragment) = self.fragment_of(edit) else {
                return self.plain.build(edits, cancel);
            };
            let text =
                edit.apply_within(outline.text, outline.bytes(&outline.fragments[fragment].span));
            versions.entry(fragment).or_default().push((member, text));
        }
        let is_other = |fragment| format!("upsolve_fragment != {fragment}");
        let program = compile(&self.plain, &mut versions, is_other, cancel)?;
        let mut environments = vec![None; edits.len()];
        for (fragment, versions) in versions {
            for (member, _) in versions {
                environments[member] =
                    Some(vec![("UPSOLVE_EDIT".into(), format!("{fragment} {member}"))]);
            }
        }
        Ok(Box::new(Executable { bench: self.plain.bench, program, environments }))
    }

    fn unreached(&self, test: &Test, time: Duration, cancel: &Cancel) -> Result<BTreeSet<usize>> {
        let (Some(program), bench) = (&self.telling, self.plain.bench) else {
            return Ok(BTreeSet::new());
        };
        let job = program.job(&[], &test.input, bench.limits(test, time));
        let runner = &bench.submission.judge.tools.runner;
        let run = runner.run(&Job { stderr_to_output: true, ..job }, cancel)?;
        let said = String::from_utf8_lossy(&run.output);
        let reached = said.lines().filter_map(|line| line.strip_prefix("upsolve reached "));
        let reached: BTreeSet<_> = reached.flat_map(str::parse).collect();
        // This build is slower than the real one, which may get further in the same time.
        let has_ended = matches!(run.end, End::Exited(_) | End::Signalled(_));
        Ok(if has_ended { &self.usable - &reached } else { BTreeSet::new() })
    }
}

/// Takes out of `versions` those that do not compile. `keeps` gives the condition on which a fragment
/// runs its own text.
fn compile(
    Plain { bench, outline, variant }: &Plain,
    versions: &mut Versions,
    keeps: fn(usize) -> String,
    cancel: &Cancel,
) -> Result<Option<Box<Program>>> {
    let runtime = bench.builder.cache.folder_with("switch.c", include_bytes!("switch.c"))?;
    for _ in 0..MAX_COMPILES {
        let (text, owners) = write(outline, versions, keeps);
        let others = vec![runtime.folder.join("switch.c")];
        let code = Code { text: text.into(), others, ..bench.code.clone() };
        let said = match bench.builder.build(&Source::Code(Box::new(code)), variant, cancel)? {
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
    keeps: fn(usize) -> String,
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
        add(&choice(&keeps(*fragment), own), versions.first().map(|(member, _)| *member));
        for (member, code) in versions {
            add(&choice(&format!("upsolve_edit == {member}"), code), Some(*member));
        }
        add(&format!("{close}\n"), versions.last().map(|(member, _)| *member));
        done = bytes.end;
    }
    add(&outline.text[done..], None);
    (text, owners)
}
