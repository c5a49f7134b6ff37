//! A folder, as the judge sees it.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use super::Folder;
use super::helper::Helper;
use super::layout::{Protocol, Supply, TimeLimit};
use super::supply::SHRUNK_INPUT;
use crate::problem::search::Search;
use crate::problem::suite::Suite;
use crate::problem::{Budget, Check, Origin, Problem, Test};
use crate::program::lock;
use crate::text::error::{Error, Result};
use crate::text::lang::Text;
use crate::text::{display, file};
use crate::tr;

impl Folder<'_> {
    /// Compiles side by side.
    fn build_all<'h>(&self, helpers: impl Iterator<Item = &'h Helper>) -> Result<()> {
        let helpers: Vec<_> = helpers.collect();
        self.workshop
            .in_parallel(helpers.len(), |index| helpers[index].build(self.workshop).map(|_| true))
    }

    /// The name and the source of a search's input. The generators take turns.
    fn round(&self, seed: u64, round: usize) -> (String, Supply) {
        let (generator, seed) =
            (round % self.layout.generators.len(), seed.wrapping_add(round as u64));
        (
            format!("{}/{seed}", self.layout.generators[generator].name()),
            Supply::Seeded { generator, seed },
        )
    }

    fn slowest_reference_run(&self) -> Result<Duration> {
        let slowest = Mutex::new(Duration::ZERO);
        self.workshop.in_parallel(self.layout.cases.len(), |case| {
            let run = self.run_reference(
                &self.load(case)?.input,
                &self.label(&self.layout.cases[case].input),
            )?;
            let mut slowest = lock(&slowest);
            *slowest = run.cpu.max(*slowest);
            Ok(true)
        })?;
        Ok(*lock(&slowest))
    }

    /// A helper may fail on an input of our making that its author never foresaw. That input is
    /// then of no use, but the verdict stands, so the fault becomes a note.
    fn forgive<T>(&self, result: Result<T>, instead: T) -> Result<T> {
        let Err(Error::Failed(fault)) = result else { return result };
        lock(&self.shrinking_fault).get_or_insert(fault);
        Ok(instead)
    }
}

impl Problem for Folder<'_> {
    fn name(&self) -> String {
        self.path.to_string_lossy().into()
    }

    fn prepare(&self) -> Result<Budget> {
        let layout = &self.layout;
        // A package needs its validators and its reference only for shrinking.
        let all = layout
            .validators
            .iter()
            .chain(&layout.generators)
            .chain(layout.references.first())
            .chain(&layout.single_generators);
        self.build_all(
            layout.checkers.iter().chain(all.filter(|_| layout.protocol == Protocol::Testlib)),
        )?;
        let time = match layout.time {
            TimeLimit::Given(time) => time,
            TimeLimit::TimesReference { .. } if self.settings.has_time_limit => Duration::ZERO,
            TimeLimit::TimesReference { factor, step } => {
                let needed = self.slowest_reference_run()?.mul_f64(factor);
                step.mul_f64(needed.div_duration_f64(step).ceil().max(1.0))
            }
        };
        Ok(Budget { time, memory_mb: layout.memory_mb })
    }

    fn suite(&self) -> &Suite {
        &self.layout.suite
    }

    fn load(&self, case: usize) -> Result<Test> {
        let files = &self.layout.cases[case];
        self.test(
            self.layout.suite.cases[case].name.clone(),
            &files.input,
            self.input(&files.input)?,
            files.answer.as_deref(),
            files.rules,
        )
    }

    fn require_generator(&self) -> Result<()> {
        let path = display::path(&self.path);
        if self.layout.generators.is_empty() {
            return Err(tr!(
                "{path} has no generator to draw random inputs from\nhint: `upsolve judge` runs its fixed tests; `upsolve new FOLDER` shows what a generator looks like",
                "{path}: 무작위 입력을 만들 생성기가 없습니다\n도움말: 들어 있는 테스트는 `upsolve judge`로 채점할 수 있고, 생성기의 예는 `upsolve new 폴더`로 볼 수 있습니다"
            )
            .into());
        }
        Ok(())
    }

    fn check_itself(&self) -> Result<()> {
        let is_example = |case: &usize| self.layout.cases[*case].answer.is_some();
        let examples: Vec<_> = (0..self.layout.cases.len()).filter(is_example).collect();
        self.workshop.in_parallel(examples.len(), |index| self.load(examples[index]).map(|_| true))
    }

    fn draw(&self, seed: u64, round: usize) -> Result<Test> {
        let (name, supply) = self.round(seed, round);
        self.test(name, &supply, self.input(&supply)?, None, 0)
    }

    fn draw_within(&self, seed: u64, round: usize, most_bytes: usize) -> Result<Option<Test>> {
        let (name, supply) = self.round(seed, round);
        let input = Some(self.input(&supply)?).filter(|input| input.len() <= most_bytes);
        input.map(|input| self.test(name, &supply, input, None, 0)).transpose()
    }

    fn adopt(&self, path: &Path, input: Vec<u8>) -> Result<Test> {
        let (name, origin) = (display::path(path), Origin::File(path.into()));
        for (case, files) in self.layout.cases.iter().enumerate() {
            if matches!(&files.input, Supply::File(known) if file::read_test(known).is_ok_and(|known| known == input))
            {
                return Ok(Test { name, origin, ..self.load(case)? });
            }
        }
        let on = Text::verbatim(&name);
        let rules = self.rules_that_allow(&input, &on)?;
        Ok(Test { name, origin, ..self.answered(input, rules, &on)? })
    }

    fn admit(&self, input: Vec<u8>, rules: usize) -> Result<Option<Test>> {
        let test = || match self.validate(&input, rules, &SHRUNK_INPUT)? {
            Some(_) => Ok(None),
            None => self.answered(input, rules, &SHRUNK_INPUT).map(Some),
        };
        self.forgive(test(), None)
    }

    fn check(&self, test: &Test, output: &[u8]) -> Result<Check> {
        let check = self.check_fairly(test, output, &self.label_of(test)?);
        match test.origin {
            Origin::MadeUp => self.forgive(check, Check { is_right: true, ..Check::default() }),
            _ => check,
        }
    }

    fn vouch_for(&self, failing: &Test) -> Result<Vec<Text>> {
        self.look_again(failing)
    }

    fn shrinking_obstacle(&self, failing: &Test) -> Result<Option<Text>> {
        let Some(reference) = self.layout.references.first() else {
            return Ok(Some(Text::new(
                "The input was not shrunk, because the folder has no reference solution to answer smaller inputs.",
                "더 작은 입력의 정답을 구해 줄 정답 코드가 폴더에 없어서 반례를 줄이지 않았습니다.",
            )));
        };
        if self.layout.validators.is_empty() {
            return Ok(Some(Text::new(
                "The input was not shrunk, because the folder has no validator that upsolve can run. Without one, a smaller input might break the problem's rules.",
                "폴더에 실행할 수 있는 검증기(validator)가 없어서 반례를 줄이지 않았습니다. 검증기 없이 줄이면 문제의 조건에 어긋나는 입력이 나올 수 있습니다.",
            )));
        }
        self.build_all(self.layout.validators.iter().chain([reference]))?;
        // From here on a package's programs are relied on, so they must agree with its data.
        if let (Protocol::Icpc, Origin::File(path)) = (self.layout.protocol, &failing.origin) {
            let on = Text::verbatim(display::path(path));
            self.require_valid(&failing.input, failing.rules, &on)?;
            self.hold_to_answer(reference, failing, &path.with_extension("ans"), &on)?;
        }
        Ok(None)
    }

    fn shrinking_starts(&self) -> usize {
        3
    }

    fn shrink(&self, search: &mut dyn Search) -> Result<()> {
        super::shrink::shrink(search)
    }

    fn output_limit(&self, test: &Test) -> u64 {
        // With a checker or a tolerance, a right output can be far longer than the reference's.
        let least_mb = if !self.layout.checkers.is_empty() || self.comparison(test).has_tolerance()
        {
            64
        } else if self.layout.protocol == Protocol::Icpc {
            8
        } else {
            0
        };
        self.layout.output_mb.map_or(test.roomy_output().max(least_mb << 20), |mb| mb << 20)
    }

    fn notes(&self) -> Vec<Text> {
        let fault = lock(&self.shrinking_fault).clone().map(|fault| {
            let fault = Text::each(|lang| fault.get(lang).lines().next().unwrap_or_default().into());
            tr!("Some smaller inputs could not be used: {fault}", "줄인 입력 가운데 일부는 쓸 수 없었습니다. {fault}"; fault)
        });
        let unused = (self.settings.tolerance.is_some() && !self.layout.checkers.is_empty())
            .then_some(Text::new(
                "`--tolerance` was not used, because the folder's checker decides.",
                "폴더의 체커가 정답 여부를 정하므로 `--tolerance`는 쓰이지 않았습니다.",
            ));
        self.layout
            .notes
            .iter()
            .cloned()
            .chain(self.monotony_notes())
            .chain(fault)
            .chain(unused)
            .collect()
    }
}
