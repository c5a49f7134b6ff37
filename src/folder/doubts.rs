//! Making sure that a failure is the program's, and that a pass means something.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Folder;
use super::helper::Helper;
use super::layout::{Protocol, Supply};
use crate::problem::{Origin, Test};
use crate::program::lock;
use crate::text::compare::tokens;
use crate::text::display;
use crate::text::error::{Error, Result};
use crate::text::lang::Text;
use crate::tr;

/// A generator that gives one input for this many seeds is taken to ignore them.
const TELLING_SEEDS: usize = 10;

/// What one generator has printed.
#[derive(Clone, Default)]
pub struct Variety {
    first: Option<u64>,
    runs: usize,
    has_varied: bool,
}

impl Variety {
    pub fn add(&mut self, input: &[u8]) {
        if self.has_varied {
            return;
        }
        let mut hasher = DefaultHasher::new();
        input.hash(&mut hasher);
        self.has_varied = *self.first.get_or_insert(hasher.finish()) != hasher.finish();
        self.runs += 1;
    }
}

impl Folder<'_> {
    pub(super) fn monotony_notes(&self) -> Vec<Text> {
        let variety = lock(&self.variety);
        let stuck = self
            .layout
            .generators
            .iter()
            .zip(&*variety)
            .filter(|(_, seen)| seen.runs >= TELLING_SEEDS && !seen.has_varied);
        let note = |(generator, _): (&Helper, _)| {
            let path = display::path(generator.path());
            tr!(
                "{path} gave the same input for every seed, so it tested next to nothing. Its seed is its first argument.",
                "{path}: 시드가 달라도 같은 입력만 나와서 거의 테스트가 되지 않았습니다. 시드는 첫 번째 인자로 받습니다."
            )
        };
        stuck.map(note).collect()
    }

    /// Fails if the references do not stand by the test's answer. Else returns what is odd about it.
    pub(super) fn look_again(&self, test: &Test) -> Result<Vec<Text>> {
        let (on, mut notes) = (self.label_of(test)?, Vec::new());
        if self.layout.protocol == Protocol::Testlib {
            self.require_agreement(test, &on)?;
        }
        if let Origin::Command(_) = test.origin
            && let supply @ Supply::Seeded { generator, .. } = self.supply_named(&test.name)?
            && self.input(&supply)? != test.input
        {
            let path = display::path(self.layout.generators[generator].path());
            notes.push(tr!(
                "{path} gives other inputs for the same seed, so `upsolve gen` cannot repeat them. `--save` keeps the failing one.",
                "{path}: 같은 시드에서도 다른 입력이 나와서 `upsolve gen`으로 다시 만들 수 없습니다. 반례는 `--save`로 저장하세요."
            ));
        }
        for (bytes, note) in [
            (
                &test.input,
                tr!("Is the folder right? The input is empty: {on}.", "폴더가 맞는지 확인해 보세요. 입력이 비어 있습니다: {on}"; on),
            ),
            (
                &test.expected,
                tr!("Is the folder right? The expected answer is empty for {on}.", "폴더가 맞는지 확인해 보세요. {on}의 정답이 비어 있습니다."; on),
            ),
        ] {
            notes.extend(tokens(bytes).next().is_none().then_some(note));
        }
        Ok(notes)
    }

    fn require_agreement(&self, test: &Test, on: &Text) -> Result<()> {
        for (index, reference) in self.layout.references.iter().enumerate() {
            let output = match self.run_as_reference(reference, &test.input, on) {
                Ok(run) => run.output,
                // A further reference may be a slow one, or in a language that is not installed.
                Err(Error::Failed(_)) if index > 0 => continue,
                Err(error) => return Err(error),
            };
            if !self.check_fairly(test, &output, on)?.is_right {
                let first = display::path(self.layout.references[0].path());
                let what = match index {
                    0 => {
                        tr!("answers differently from run to run on {on}", "{on}에서 실행할 때마다 답이 다릅니다"; on)
                    }
                    _ => {
                        tr!("contradicts {first} on {on}", "{on}에서 {first} 코드와 답이 다릅니다"; on)
                    }
                };
                return Err(reference.fault(&what, &Text::verbatim("")));
            }
        }
        Ok(())
    }
}
