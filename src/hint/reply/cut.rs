//! Leaving out changes while everything still passes: by hunks, then statements, then tokens.

use super::sieve::Sieve;
use crate::hint::diff::{Choice, Diff, Grain};
use crate::{Cancel, Result};

/// With more groups than this, many are first left out at once.
const FEW_GROUPS: usize = 8;
/// A program is rewritten if more than so many statements, and this share of its tokens, must change. The
/// rest of it is then mostly the reading of its input.
const REWRITE_STATEMENTS: usize = 6;
const REWRITE_SHARE: f64 = 0.4;

pub fn is_rewrite(diff: &Diff, chosen: &Choice) -> bool {
    let share = diff.share(chosen);
    let statements = diff.groups(chosen, Grain::Statement).len();
    share > REWRITE_SHARE && statements > REWRITE_STATEMENTS
        || share > 2.0 * REWRITE_SHARE && statements > 3
}

/// `chosen` passes the sieve at every step, so it is of use even if this is cancelled.
pub fn cut(diff: &Diff, chosen: &mut Choice, sieve: &mut Sieve, cancel: &Cancel) -> Result<()> {
    let mut cutter = Cutter { diff, chosen, sieve, cancel };
    cutter.pass(Grain::Hunk)?;
    // Leaving out a use may free its declaration.
    while cutter.pass(Grain::Statement)? && !is_rewrite(diff, cutter.chosen) {}
    if !is_rewrite(diff, cutter.chosen) && cutter.pass(Grain::Token)? {
        cutter.pass(Grain::Statement)?;
    }
    Ok(())
}

struct Cutter<'a, 'b> {
    diff: &'a Diff,
    chosen: &'a mut Choice,
    sieve: &'a mut Sieve<'b>,
    cancel: &'a Cancel<'a>,
}

impl Cutter<'_, '_> {
    /// Whether anything was left out. Later changes come first, as they tend to use the earlier ones.
    fn pass(&mut self, grain: Grain) -> Result<bool> {
        let before = self.chosen.len();
        let groups = self.diff.groups(self.chosen, grain);
        let halvings = std::iter::successors(Some(groups.len() / 2), |length| Some(length / 2));
        for length in halvings.take_while(|length| *length > FEW_GROUPS / 2) {
            for chunk in groups.rchunks(length) {
                self.leave_out(
                    &self.diff.with_partners(&chunk.iter().flatten().copied().collect()),
                )?;
            }
        }
        for group in groups.iter().rev() {
            for wider in
                [group.clone(), self.diff.with_partners(group), self.diff.with_blocks(group)]
            {
                if !group.is_disjoint(self.chosen) {
                    self.leave_out(&wider)?;
                }
            }
        }
        Ok(self.chosen.len() < before)
    }

    fn leave_out(&mut self, group: &Choice) -> Result<()> {
        self.sieve.show_progress(self.diff.groups(self.chosen, Grain::Statement).len());
        let rest = &*self.chosen - group;
        if rest.len() < self.chosen.len()
            && let Some(text) = self.diff.render(&rest)
            && self.sieve.passes(&text, self.cancel)?
        {
            *self.chosen = rest;
        }
        Ok(())
    }
}
