//! The one path from an input to a test: it is validated, answered and cached.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::cache::TestCache;
use super::jury::{Answer, Patience};
use super::provenance::{Maker, Origin, Provenance, Voucher};
use super::source::{Draft, Planned, Request};
use super::test::Test;
use super::{Inputs, messages};
use crate::format::Bound;
use crate::program::{Key, lock};
use crate::{Cancel, Result, Text};

/// A reference that takes longer on a small input is a brute force.
const SMALL_INPUT_TIME: Duration = Duration::from_secs(1);
/// What it then gets for inputs that are at least as long.
const BRUTE_FORCE_TIME: Duration = Duration::from_millis(100);
/// Shrinking tries hundreds of inputs, and longer ones would crowd out the problem's own.
const MAX_CACHED_CHANGE_BYTES: usize = 4 << 10;

/// A test, or why the input could not be one.
type Admitted = std::result::Result<Test, Option<Text>>;

/// What is cached about a test, beside its input and its answer.
#[derive(Serialize, Deserialize)]
enum Stored {
    Kept(Voucher, Vec<Bound>, Option<Text>),
    Dropped(Option<Text>),
}

impl Inputs {
    /// The name and the provenance of a source's input.
    pub fn blank(&self, name: String, maker: Maker, label: Text) -> Test {
        let origin = Origin::Generated { command: self.jury.command_for(&name), label };
        let mut test = Test::named(name, origin);
        test.provenance.maker = maker;
        test
    }

    /// `None` if its source has no such input, or none that can be a test.
    pub fn make(&self, planned: Planned, cancel: &Cancel) -> Result<Option<Test>> {
        self.make_within(planned, usize::MAX, true, cancel)
    }

    /// A longer input is left out before it is answered.
    pub(super) fn make_within(
        &self,
        planned: Planned,
        max_bytes: usize,
        is_cached: bool,
        cancel: &Cancel,
    ) -> Result<Option<Test>> {
        let Some(blank) = planned.source.blank(planned.request, self) else { return Ok(None) };
        let id = is_cached.then(|| format!("made {} {max_bytes}", blank.name));
        let admit = |blank| match self.valid_draft(planned, blank, cancel)? {
            Ok(test) if test.input.len() > max_bytes => Ok(Err(None)),
            Ok(test) => self.answer(test, Some(planned.request), cancel),
            dropped => Ok(dropped),
        };
        let admitted = self.cached(id, blank, admit, cancel)?;
        Ok(admitted.map_err(|why| why.map(|why| lock(&self.last_drop).replace(why))).ok())
    }

    /// The first attempt that is valid, with no answer yet.
    pub(super) fn valid_draft(
        &self,
        Planned { source, request }: Planned,
        mut test: Test,
        cancel: &Cancel,
    ) -> Result<Admitted> {
        let mut why = None;
        for attempt in 0..source.attempts(request) {
            cancel.check()?;
            let Some(draft) = source.draft(request, attempt, self, cancel)? else { continue };
            let Draft { input, bounds, label } = draft;
            test = Test { input, bounds, ..test };
            relabel(&mut test, label);
            match self.jury.accepts(&test, cancel) {
                Ok(true) => return Ok(Ok(test)),
                Err(error) if !is_forgiven(&test) || !error.is_about_a_program() => {
                    return Err(error);
                }
                _ => why = Some(messages::validator_rejects()),
            }
        }
        Ok(Err(why))
    }

    /// One of the problem's own cases. `read` gives its input, and its answer file if it has one.
    pub fn own(
        &self,
        id: String,
        blank: Test,
        read: impl FnOnce() -> Result<(Vec<u8>, Option<(PathBuf, Vec<u8>)>)>,
        cancel: &Cancel,
    ) -> Result<Test> {
        let admit = |blank| {
            let (input, answer_file) = read()?;
            let test = Test { input, ..blank };
            self.jury.accepts(&test, cancel)?;
            let Some((path, expected)) = answer_file else {
                return self.answer(test, None, cancel);
            };
            let test = Test { expected, ..test };
            self.jury.hold_to_file(&test, &path, cancel)?;
            Ok(Ok(test))
        };
        let label = blank.label();
        let admitted = self.cached(Some(format!("own {id}")), blank, admit, cancel)?;
        admitted.map_err(|_| messages::no_usable_input(label))
    }

    /// Fills in the answer of an input of the user's that is known to be valid.
    pub fn answered(&self, test: Test, cancel: &Cancel) -> Result<Test> {
        let label = test.label();
        let id = id_by_input("typed", &test);
        let admitted = self.cached(id, test, |test| self.answer(test, None, cancel), cancel)?;
        admitted.map_err(|_| messages::no_usable_input(label))
    }

    /// An `Unavailable` error says why [`Self::changed`] could give nothing.
    pub fn prepare_for_changes(&self, like: &Test, cancel: &Cancel) -> Result<()> {
        self.jury.prepare_for_changes(like, self.layout.is_changed_by_guess(like), cancel)
    }

    /// The test for an input of our making, if it could stand as a counterexample in place of `like`.
    pub fn changed(&self, input: Vec<u8>, like: &Test, cancel: &Cancel) -> Result<Option<Test>> {
        let is_by_guess = self.layout.is_changed_by_guess(like);
        if is_by_guess && !self.layout.keeps_guess_as_well(&input, like) {
            return Ok(None);
        }
        let maker = if is_by_guess { Maker::Guess } else { like.provenance.maker };
        let provenance = Provenance { maker, origin: Origin::MadeUp, ..like.provenance };
        let test = Test { input, provenance, flag_set: like.flag_set, ..Test::default() };
        let admit = |test: Test| match self.jury.accepts(&test, cancel)? {
            false => Ok(Err(None)),
            true if like.has_answer() => self.answer(test, None, cancel),
            // A crash needs no answer.
            true => Ok(Ok(test)),
        };
        let id = id_by_input(&format!("changed {maker:?} {}", like.has_answer()), &test);
        Ok(self.cached(id, test, admit, cancel)?.ok().filter(|test| !test.is_contested))
    }

    /// The test for an input of some size, with the time that the reference took.
    pub fn timed(&self, input: Vec<u8>, cancel: &Cancel) -> Result<Option<(Test, Duration)>> {
        let mut test = Test { input, ..Test::default() };
        let answer = self.jury.accepts(&test, cancel).and_then(|is_valid| match is_valid {
            true => self.jury.answer(&test, Patience::AtMost(Duration::MAX), cancel).map(Some),
            false => Ok(None),
        });
        let time;
        (test.expected, test.provenance.voucher, time) = match answer {
            Ok(Some(Answer::Given(output, voucher, time))) => (output, voucher, time),
            Ok(Some(Answer::NoReference)) => (Vec::new(), Voucher::Nobody, Duration::ZERO),
            Err(error) if !error.is_about_a_program() => return Err(error),
            _ => return Ok(None),
        };
        self.jury.complete(&mut test);
        Ok(Some((test, time)))
    }

    /// `request` is `None` for an input that no source has made.
    fn answer(&self, test: Test, request: Option<Request>, cancel: &Cancel) -> Result<Admitted> {
        let is_small = matches!(request, Some(Request::Small { .. } | Request::EdgeCase(_)));
        // A large input that gets no answer in time is dropped, unless a stated format vouches for it.
        let may_cut = is_small || self.layout.has_bounds();
        let patience = match request {
            _ if request.is_none() || test.provenance.maker == Maker::Author => Patience::Full,
            _ if may_cut && test.input.len() >= self.too_slow_from.load(Relaxed) => {
                Patience::AtMost(BRUTE_FORCE_TIME)
            }
            _ => Patience::AtMost(if is_small { SMALL_INPUT_TIME } else { Duration::MAX }),
        };
        let (expected, voucher) = match self.jury.answer(&test, patience, cancel)? {
            Answer::Given(output, voucher, _) => (output, voucher),
            Answer::NoReference => (Vec::new(), Voucher::Nobody),
            Answer::Crashed(error) if !is_forgiven(&test) => return Err(error),
            Answer::Crashed(error) => return Ok(Err(Some(messages::reference_crashes(&error)))),
            Answer::TooSlow => {
                if is_small {
                    self.too_slow_from.fetch_min(test.input.len(), Relaxed);
                }
                // It can still show a crash or a time-out, but only a stated format vouches for it.
                if !self.layout.has_bounds() {
                    return Ok(Err(Some(messages::reference_is_too_slow())));
                }
                (Vec::new(), Voucher::TooSlow)
            }
        };
        Ok(Ok(Test { expected, provenance: Provenance { voucher, ..test.provenance }, ..test }))
    }

    fn cached(
        &self,
        id: Option<String>,
        mut blank: Test,
        admit: impl FnOnce(Test) -> Result<Admitted>,
        cancel: &Cancel,
    ) -> Result<Admitted> {
        let cache = if id.is_some() { self.cache(cancel)?.zip(id) } else { None };
        let known = cache.as_ref().and_then(|(cache, id)| cache.get(id));
        let mut admitted = match known {
            Some((Stored::Dropped(why), ..)) => Err(why),
            Some((Stored::Kept(voucher, bounds, label), input, expected)) => {
                blank.provenance.voucher = voucher;
                relabel(&mut blank, label);
                Ok(Test { input, expected, bounds, ..blank })
            }
            None => {
                let first_label = blank.label();
                let admitted = admit(blank)?;
                if let Some((cache, id)) = cache {
                    store(cache, &id, &admitted, first_label);
                }
                admitted
            }
        };
        admitted.iter_mut().for_each(|test| self.jury.complete(test));
        Ok(admitted)
    }

    /// What `work` says about an input, unless the cache knows. An error is not remembered.
    pub fn once<T: Serialize + DeserializeOwned>(
        &self,
        question: &str,
        input: &[u8],
        work: impl FnOnce() -> Result<T>,
        cancel: &Cancel,
    ) -> Result<T> {
        let Some(cache) = self.cache(cancel)? else { return work() };
        let id = Key::of(&[question.as_bytes(), input]).name();
        match cache.get(&id) {
            Some((known, ..)) => Ok(known),
            None => work().inspect(|said| cache.put(&id, said, &[], &[])),
        }
    }

    fn cache(&self, cancel: &Cancel) -> Result<Option<&TestCache>> {
        if self.cache.get().is_none() {
            let key = self.jury.cache_key(cancel)?;
            self.cache.get_or_init(|| key.map(|(key, tools)| TestCache::open(&tools.builder, key)));
        }
        Ok(self.cache.get().and_then(Option::as_ref))
    }
}

/// Whether a program of the problem may fail on it, as on an input that its author never foresaw.
fn is_forgiven(test: &Test) -> bool {
    let provenance = &test.provenance;
    provenance.maker == Maker::Guess || provenance.may_be_unfair() && !provenance.is_made_up()
}

fn relabel(test: &mut Test, new: Option<Text>) {
    if let (Origin::Generated { label, .. }, Some(new)) = (&mut test.provenance.origin, new) {
        *label = new;
    }
}

fn id_by_input(kind: &str, test: &Test) -> Option<String> {
    let key = || Key::of(&[kind.as_bytes(), &test.flag_set.to_le_bytes(), &test.input]).name();
    (test.input.len() <= MAX_CACHED_CHANGE_BYTES).then(key)
}

fn store(cache: &TestCache, id: &str, admitted: &Admitted, first_label: Text) {
    match admitted {
        Ok(test) => {
            // The first label may have a path in it, which is typed otherwise next time.
            let label = Some(test.label()).filter(|label| *label != first_label);
            let stored = Stored::Kept(test.provenance.voucher, test.bounds.clone(), label);
            cache.put(id, &stored, &test.input, &test.expected);
        }
        Err(why) => cache.put(id, &Stored::Dropped(why.clone()), &[], &[]),
    }
}
