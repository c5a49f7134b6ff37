//! Many edits in one build, in which the environment chooses the edit.

use std::collections::BTreeSet;
use std::time::Duration;

use super::interface::{Batch, Coverage, EditRunner};
use super::plain::{Members, Plain};
use crate::hint::edits::Edit;
use crate::inputs::Test;
use crate::judge::Submission;
use crate::program::End;
use crate::runtime::{CompileSwitch, Versions};
use crate::{Cancel, Result};

const EDITS_PER_BUILD: usize = 200;

pub struct Switch<'a> {
    /// For the edits that a run cannot choose, as of a type.
    plain: Plain<'a>,
    /// The build that says which fragments it reaches.
    coverage: Option<Submission<'a>>,
    compile: CompileSwitch,
    /// The fragments that can be a choice.
    usable: BTreeSet<usize>,
}

impl<'a> Switch<'a> {
    pub fn open(plain: Plain<'a>, compile: CompileSwitch, cancel: &Cancel) -> Result<Switch<'a>> {
        let fragments = plain.outline.fragments.iter().enumerate();
        let own = fragments
            .map(|(at, fragment)| (at, vec![(at, plain.outline.source(&fragment.span).into())]));
        let mut versions = own.collect();
        let Plain { original, outline, variant } = &plain;
        let coverage = compile(original.build(cancel), outline, &mut versions, variant, true)?;
        let coverage = coverage.map(|program| original.edited(program.observed()));
        let usable = versions.into_keys().filter(|_| coverage.is_some()).collect();
        Ok(Switch { plain, coverage, compile, usable })
    }

    fn fragment_of(&self, edit: &Edit) -> Option<usize> {
        edit.fragment(self.plain.outline).filter(|fragment| self.usable.contains(fragment))
    }
}

impl EditRunner for Switch<'_> {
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
        let Plain { original, variant, .. } = &self.plain;
        let program =
            (self.compile)(original.build(cancel), outline, &mut versions, variant, false)?;
        let mut programs = vec![None; edits.len()];
        for (fragment, versions) in versions {
            for (member, _) in versions {
                let choice = format!("{fragment} {member}");
                programs[member] =
                    program.clone().map(|it| it.with_variable("UPSOLVE_EDIT", choice));
            }
        }
        Ok(Box::new(Members { original: *original, programs }))
    }

    fn coverage(&self, test: &Test, time: Duration, cancel: &Cancel) -> Result<Coverage> {
        let Some(coverage) = &self.coverage else { return Ok(Coverage::default()) };
        let run =
            coverage.execute(&test.input, self.plain.original.limits((test, time)), cancel)?;
        let said = String::from_utf8_lossy(&run.output);
        let reached = said.lines().filter_map(|line| line.strip_prefix("upsolve reached "));
        let reached: BTreeSet<_> = reached.flat_map(str::parse).collect();
        // This build is slower than the real one, which may get further in the same time.
        let has_ended = matches!(run.end, End::Exited(_) | End::Signalled(_));
        let is_known = has_ended && !reached.is_empty();
        let unreached = if is_known { &self.usable - &reached } else { BTreeSet::new() };
        Ok(Coverage { unreached, ..Coverage::default() })
    }
}
