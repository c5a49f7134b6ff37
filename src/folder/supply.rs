//! Getting a test out of a folder, and making sure that the folder agrees with itself on it.

use std::path::Path;
use std::time::Duration;

use super::Folder;
use super::helper::Helper;
use super::layout::{Protocol, Supply, TimeLimit};
use crate::problem::{Origin, Test};
use crate::program::{Run, lock};
use crate::text::compare::{sufficient_tolerance, tokens};
use crate::text::display::{self, clip, shell_word, visible};
use crate::text::error::Result;
use crate::text::file;
use crate::text::lang::{Text, closest};
use crate::tr;

pub const SHRUNK_INPUT: Text =
    Text::new("a smaller input that shrinking tried", "반례를 줄이며 시도한 입력");

impl Folder<'_> {
    /// The input of a case by its name in a report, or of any seed as `GENERATOR/SEED`.
    pub fn input_named(&self, name: &str) -> Result<Vec<u8>> {
        self.input(&self.supply_named(name)?)
    }

    pub(super) fn supply_named(&self, name: &str) -> Result<Supply> {
        let names = self.layout.suite.cases.iter().map(|case| case.name.as_str());
        if let Some(case) = names.clone().position(|known| known == name) {
            return Ok(self.layout.cases[case].input.clone());
        }
        let seeded = name.rsplit_once('/').and_then(|(file, seed)| {
            Some(Supply::Seeded {
                generator: self.layout.generators.iter().position(|known| known.name() == file)?,
                seed: seed.parse().ok()?,
            })
        });
        let unknown = || {
            let near =
                closest(name, names.clone()).or(names.clone().next_back()).unwrap_or_default();
            let [folder, name, near] =
                [&self.path.to_string_lossy(), name, near].map(|text| visible(text.as_bytes()));
            tr!(
                "{folder} has no input called `{name}`\nhint: one of its inputs is `{near}`",
                "{folder} 폴더에 `{name}` 입력은 없습니다\n도움말: `{near}` 같은 이름을 적어 주세요"
            )
        };
        Ok(seeded.ok_or_else(unknown)?)
    }

    pub fn generator_names(&self) -> Vec<String> {
        self.layout.generators.iter().map(Helper::name).collect()
    }

    /// How messages name the input.
    pub(super) fn label(&self, supply: &Supply) -> Text {
        match supply {
            Supply::File(path) => Text::verbatim(display::path(path)),
            Supply::Single(index) => {
                let path = display::path(self.layout.single_generators[*index].path());
                tr!("the input from {path}", "{path}의 입력")
            }
            Supply::Seeded { generator, seed } => {
                let path = display::path(self.layout.generators[*generator].path());
                tr!("the input from {path} with seed {seed}", "{path}에 시드 {seed}번을 준 입력")
            }
            Supply::Empty => Text::new("the empty input", "빈 입력"),
        }
    }

    pub(super) fn label_of(&self, test: &Test) -> Result<Text> {
        Ok(match &test.origin {
            Origin::MadeUp => SHRUNK_INPUT,
            Origin::File(path) => Text::verbatim(display::path(path)),
            Origin::Command(_) => self.label(&self.supply_named(&test.name)?),
        })
    }

    pub(super) fn input(&self, supply: &Supply) -> Result<Vec<u8>> {
        let (generator, arguments, on) = match supply {
            Supply::File(path) => return file::read_test(path),
            Supply::Empty => return Ok(Vec::new()),
            Supply::Single(index) => (
                &self.layout.single_generators[*index],
                vec![],
                Text::new("its one run", "실행 도중"),
            ),
            Supply::Seeded { generator, seed } => (
                &self.layout.generators[*generator],
                vec![seed.to_string().into()],
                tr!("seed {seed}", "시드 {seed}"),
            ),
        };
        let run = generator.run(self.workshop, &arguments, &[], Duration::ZERO)?;
        if let Supply::Seeded { generator, .. } = supply {
            lock(&self.variety)[*generator].add(&run.output);
        }
        if run.succeeded() { Ok(run.output) } else { Err(generator.failure(&run, &on)) }
    }

    pub(super) fn run_reference(&self, input: &[u8], on: &Text) -> Result<Run> {
        let Some(reference) = self.layout.references.first() else {
            return Err(tr!(
                "there is no answer for {on}, and no reference solution to give one",
                "{on}의 정답이 없고, 정답을 구해 줄 정답 코드도 없습니다";
                on
            )
            .into());
        };
        self.run_as_reference(reference, input, on)
    }

    pub(super) fn run_as_reference(
        &self,
        reference: &Helper,
        input: &[u8],
        on: &Text,
    ) -> Result<Run> {
        let time = if let TimeLimit::Given(time) = self.layout.time {
            time
        } else {
            Duration::from_secs(10)
        };
        let run = reference.run(self.workshop, &[], input, time)?;
        if run.succeeded() { Ok(run) } else { Err(reference.failure(&run, on)) }
    }

    /// The test for an input that the folder has no answer file for.
    pub(super) fn answered(&self, input: Vec<u8>, rules: usize, on: &Text) -> Result<Test> {
        let expected = self.run_reference(&input, on)?.output;
        let test = Test { input, expected, rules, ..Test::default() };
        // A package's answer files need not be outputs at all. Then no output can stand for one.
        if self.layout.protocol == Protocol::Icpc {
            self.require_own_answer_passes(&test, on)?;
        }
        Ok(test)
    }

    pub(super) fn test(
        &self,
        name: String,
        supply: &Supply,
        input: Vec<u8>,
        answer: Option<&Path>,
        rules: usize,
    ) -> Result<Test> {
        let on = self.label(supply);
        // A package's data was checked when it was made, and its programs can take long to build.
        let is_trusted = self.layout.protocol == Protocol::Icpc;
        if !is_trusted {
            self.require_valid(&input, rules, &on)?;
        }
        let origin = match supply {
            Supply::File(path) => Origin::File(path.clone()),
            _ => Origin::Command(format!(
                "upsolve gen {} --case {}",
                shell_word(&self.path.to_string_lossy()),
                shell_word(&name)
            )),
        };
        let expected = match answer {
            Some(path) => file::read_test(path)?,
            None => self.run_reference(&input, &on)?.output,
        };
        let test = Test { name, input, expected, origin, rules, is_contested: false };
        if let (Some(path), Some(reference), false) =
            (answer, self.layout.references.first(), is_trusted)
        {
            self.hold_to_answer(reference, &test, path, &on)?;
        }
        Ok(test)
    }

    pub(super) fn hold_to_answer(
        &self,
        reference: &Helper,
        test: &Test,
        answer: &Path,
        on: &Text,
    ) -> Result<()> {
        let output = self.run_reference(&test.input, on)?.output;
        let check = self.check_fairly(test, &output, on)?;
        if check.is_right {
            return Ok(());
        }
        if tokens(&output).eq(tokens(&test.expected)) {
            self.require_own_answer_passes(test, on)?;
        }
        let start = |bytes: &[u8]| {
            clip(
                &tokens(bytes)
                    .take(40)
                    .map(|token| visible(&token[..token.len().min(80)]))
                    .collect::<Vec<_>>()
                    .join(" "),
                60,
            )
        };
        let (answer, wanted, given) =
            (display::path(answer), start(&test.expected), start(&output));
        let hint = match sufficient_tolerance(&test.expected, &output)
            .filter(|_| check.could_tolerate)
        {
            Some(tolerance) => tr!(
                "hint: they differ only in late decimals; try `--tolerance {tolerance:e}`",
                "도움말: 소수점 아래 끝자리만 다릅니다. `--tolerance {tolerance:e}` 옵션을 붙여 보세요"
            ),
            None => Text::verbatim(check.remark),
        };
        let details = tr!("the file has: {wanted}\nit prints:    {given}\n{hint}", "파일의 답: {wanted}\n코드의 답: {given}\n{hint}"; hint);
        Err(reference
            .fault(&tr!("contradicts {answer}", "답이 {answer} 파일과 다릅니다"), &details))
    }
}
