//! A build for each edit.

use std::time::Duration;

use super::interface::{Batch, Coverage, EditRunner, Original, Outcome, Sink, Timed};
use crate::hint::edits::Edit;
use crate::inputs::Test;
use crate::program::{Program, Variant};
use crate::syntax::Outline;
use crate::{Cancel, Result};

pub struct Plain<'a> {
    pub original: Original<'a>,
    pub outline: &'a Outline<'a>,
    pub variant: Variant,
}

/// A program for each member, unless it does not compile.
pub struct Members<'a> {
    pub original: Original<'a>,
    pub programs: Vec<Option<Box<Program>>>,
}

impl EditRunner for Plain<'_> {
    fn group(&self, edits: Vec<Edit>) -> Vec<Vec<Edit>> {
        edits.into_iter().map(|edit| vec![edit]).collect()
    }

    fn build(&self, edits: &[Edit], cancel: &Cancel) -> Result<Box<dyn Batch + '_>> {
        let source = self.original.code.edited(edits[0].apply(self.outline.text));
        let program = self.original.builder.build(&source, &self.variant, cancel)?.ready();
        Ok(Box::new(Members { original: self.original, programs: vec![program] }))
    }

    fn coverage(&self, test: &Test, _: Duration, cancel: &Cancel) -> Result<Coverage> {
        self.original.traced(self.outline, test, cancel)
    }
}

impl Batch for Members<'_> {
    fn run(&self, members: &[usize], on: Timed, sink: Sink, cancel: &Cancel) -> Result<()> {
        for &member in members {
            let Some(program) = self.programs[member].clone() else {
                sink(member, Outcome::NotBuilt)?;
                continue;
            };
            let limits = self.original.limits(on);
            let run = self.original.edited(program).execute(&on.0.input, limits, cancel)?;
            sink(member, Outcome::of(run))?;
        }
        Ok(())
    }
}
