//! The edits turned round: wrong solutions made from a right one, to see whether the tests catch them.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::edits::{self, Edit};
use super::runners::{Batch, Method, Original, Outcome};
use super::{ChangedLine, Editable};
use crate::inputs::Test;
use crate::judge::{Submission, Verdict};
use crate::program::{Stage, lock};
use crate::syntax::Outline;
use crate::syntax::harm::harmful_token;
use crate::{Cancel, Result};

/// The quick runners get only these. The larger ones wait for the ordinary judge.
const MAX_SIFTED_BYTES: usize = 16 << 10;
const SIFTING_TIME: Duration = Duration::from_millis(200);
const MAX_SURVIVORS: usize = 3;

/// An edited reference that passes all the tests, and an input that it fails on.
pub struct Survivor {
    pub changes: Vec<ChangedLine>,
    pub test: Test,
}

struct Hunt<'a> {
    original: Original<'a>,
    tests: &'a [Test],
    others: &'a [Test],
    found: Mutex<Vec<Survivor>>,
}

impl Editable<'_> {
    /// With how many edits were tried. Each survivor needs an input of its own: one that an earlier input
    /// would catch is left out. Both lists are in order of size.
    pub fn survivors(
        &self,
        reference: &Submission,
        [tests, others]: [&[Test]; 2],
        time: Duration,
        cancel: &Cancel,
    ) -> Result<(Vec<Survivor>, usize)> {
        let (outline, tools) = (Outline::of(self.text, self.editing.syntax), reference.judge.tools);
        if harmful_token(&outline, self.editing.is_harmful).is_some() || others.is_empty() {
            return Ok((Vec::new(), 0));
        }
        let builder = &tools.builder.scratch()?;
        let original = Original {
            submission: reference,
            code: self.code,
            editing: self.editing,
            builder,
            failure: None,
        };
        let (hunt, tried) =
            (Hunt { original, tests, others, found: Mutex::default() }, AtomicUsize::new(0));
        let cancel = &cancel.after(time);
        let search = || {
            let method = Method::all_for(&self.editing.batching, Duration::ZERO)[0];
            let Some(runner) = method.open(original, &outline, cancel)? else { return Ok(()) };
            let mut all = edits::all(&outline, "", cancel)?;
            all.sort_by(|a, b| b.chance.total_cmp(&a.chance));
            let groups = runner.group(all);
            tools.runner.each_while(groups.len(), |at| {
                let batch = runner.build(&groups[at], cancel)?;
                for (member, test) in hunt.sift(&*batch, groups[at].len(), &tried, cancel)? {
                    hunt.confirm(self, &groups[at][member], test, cancel)?;
                }
                (tools.progress)(Stage::Editing { tried: tried.load(Relaxed) });
                Ok(lock(&hunt.found).len() < MAX_SURVIVORS)
            })
        };
        cancel.catch(search())?;
        Ok((std::mem::take(&mut *lock(&hunt.found)), tried.into_inner()))
    }
}

impl<'a> Hunt<'a> {
    /// The members that pass the small tests and fail another input, each with the first such.
    fn sift(
        &self,
        batch: &dyn Batch,
        members: usize,
        tried: &AtomicUsize,
        cancel: &Cancel,
    ) -> Result<Vec<(usize, &'a Test)>> {
        let (mut alive, mut failing) = (Vec::from_iter(0..members), Vec::new());
        let own = self.tests.iter().map(|it| (it, true));
        let all = own
            .chain(self.others.iter().map(|it| (it, false)))
            .filter(|it| it.0.input.len() <= MAX_SIFTED_BYTES);
        for (round, (test, is_own)) in all.enumerate() {
            let mut passing = Vec::new();
            let mut record = |member, outcome| {
                tried.fetch_add(
                    (round == 0 && !matches!(outcome, Outcome::NotBuilt)).into(),
                    Relaxed,
                );
                match outcome {
                    Outcome::Printed(output, _)
                        if self.original.is_right(test, &output, cancel)? =>
                    {
                        passing.push(member)
                    }
                    Outcome::Printed(..) | Outcome::Crashed if !is_own => {
                        failing.push((member, test))
                    }
                    _ => {}
                }
                Ok(())
            };
            batch.run(&alive, (test, SIFTING_TIME), &mut record, cancel)?;
            alive = passing;
        }
        Ok(failing)
    }

    /// By ordinary runs of an ordinary build.
    fn confirm(
        &self,
        editable: &Editable,
        edit: &Edit,
        test: &Test,
        cancel: &Cancel,
    ) -> Result<()> {
        let is_wanted = || {
            let found = lock(&self.found);
            found.len() < MAX_SURVIVORS && found.iter().all(|it| it.test.input != test.input)
        };
        let (text, reference) = (edit.apply(editable.text), self.original.submission);
        let built =
            is_wanted().then(|| self.original.build(cancel).text(text.as_bytes())).transpose()?;
        let Some(edited) = built.flatten().map(|it| self.original.edited(it)) else {
            return Ok(());
        };
        let verdict = |test: &Test| {
            edited.run(test.clone(), reference.limits.time, cancel).map(|it| it.verdict)
        };
        if !matches!(verdict(test)?, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return Ok(());
        }
        let added = Vec::from_iter(lock(&self.found).iter().map(|it| it.test.clone()));
        for other in added.iter().chain(self.tests) {
            if verdict(other)? != Verdict::Accepted {
                return Ok(());
            }
        }
        if reference.is_sound(test, cancel)? && is_wanted() {
            lock(&self.found)
                .push(Survivor { changes: editable.changes(&text), test: test.clone() });
        }
        Ok(())
    }
}
