//! The options that a verdict depends on.

use std::time::Duration;

use super::language::say;
use super::shared::{decimal, json_help, whole_number};
use super::{messages, tools};
use crate::folder::{Part, Settings};
use crate::problem::Problem;
use crate::program::{Config, Role, Source, SourcePath, Tools};
use crate::text::compare::Spacing;
use crate::text::display::shell_word;
use crate::{Result, judge, pattern, runtime};

#[derive(clap::Args)]
#[group(id = "options")]
pub struct Options {
    #[arg(long, help = json_help())]
    pub json: bool,
    #[arg(short, long, value_name = "J", value_parser = whole_number(1..=128))]
    #[arg(help = say("How many inputs to run at once (default: the number of cores)", "동시에 실행할 입력의 수 (기본값: 코어 수)"))]
    pub jobs: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = decimal(0.001..=3600.0))]
    #[arg(help = say("The CPU time limit, with no allowance added for the language", "시간 제한(초). 언어별 추가 시간은 붙지 않습니다"))]
    time_limit: Option<f64>,
    #[arg(long, value_name = "MB", value_parser = whole_number(1..=1 << 20))]
    #[arg(help = say("The memory limit, with no allowance added for the language", "메모리 제한(MB). 언어별 추가 메모리는 붙지 않습니다"))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "MB", value_parser = whole_number(1..=4096))]
    #[arg(help = say("The output limit (default: twice the answer, and 1 MB more)", "출력 제한(MB) (기본값: 정답의 두 배 + 1 MB)"))]
    output_limit: Option<u64>,
    #[arg(long, value_name = "S", value_parser = decimal(0.0..=1e7))]
    #[arg(help = say("How long shrinking may take; 0 turns it off (default: 10)", "반례를 줄이는 데 쓸 시간(초). 0이면 줄이지 않습니다 (기본값: 10)"))]
    shrink_seconds: Option<f64>,
    #[arg(long, value_name = "S", value_parser = decimal(0.0..=1e7))]
    #[arg(help = say("How long to look for what the failures share (default: 1.4)", "틀리는 입력의 공통점을 찾는 데 쓸 시간(초) (기본값: 1.4)"))]
    pattern_seconds: Option<f64>,
    #[arg(long, value_name = "ERROR", value_parser = decimal(0.0..=1.0))]
    #[arg(help = say("For a folder: accept this absolute or relative error, as in 1e-6", "문제 폴더에서 허용할 절대 또는 상대 오차 (예: 1e-6)"))]
    tolerance: Option<f64>,
    #[arg(long, value_name = "HOW", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = ["tokens", "layout", "any-order", "any-case"])]
    #[arg(help = say("tokens: blanks never matter. layout: indents and runs of spaces do. any-order: the lines, or a result's items, in any order. any-case: letters in any case", "tokens: 공백을 따지지 않습니다. layout: 들여쓰기와 공백의 개수도 비교합니다. any-order: 줄이나 결과의 원소 순서를 따지지 않습니다. any-case: 대소문자를 따지지 않습니다"))]
    compare: Vec<String>,
    #[arg(long, help = say("Start a process for every input, as an online judge does. Slower for Python and Java", "온라인 저지처럼 입력마다 프로세스를 새로 띄웁니다. Python과 Java는 느려집니다"))]
    cold: bool,
    #[arg(long, help = say("Leave out the inputs that upsolve makes at the problem's bounds", "upsolve가 문제의 제한을 보고 만드는 입력(limits)은 뺍니다"))]
    no_limit_tests: bool,
    #[arg(long, help = say("Make no inputs from a format that is guessed from the samples", "예제를 보고 추측한 형식으로는 입력을 만들지 않습니다"))]
    no_guess: bool,
    #[arg(long, conflicts_with = "toolchain", help = say("Run a Python program with PyPy", "Python 프로그램을 PyPy로 실행합니다"))]
    pypy: bool,
    #[arg(long, value_name = "NAME", help = say("The language, if the extension is not to decide", "확장자와 상관없이 쓸 언어"))]
    toolchain: Option<String>,
    #[command(flatten)]
    pub tools: tools::Arguments,
}

impl Options {
    pub fn has_reference(&self) -> bool {
        self.tools.has(Part::Reference)
    }

    /// The options that a verdict depends on, as they would be typed again, each after a space.
    pub fn typed(&self) -> String {
        let values = [
            ("time-limit", self.time_limit.map(|limit| limit.to_string())),
            ("memory-limit", self.memory_limit.map(|limit| limit.to_string())),
            ("output-limit", self.output_limit.map(|limit| limit.to_string())),
            ("tolerance", self.tolerance.map(|error| format!("{error:e}"))),
            ("compare", (!self.compare.is_empty()).then(|| self.compare.join(","))),
            (
                "toolchain",
                self.toolchain.as_ref().map(shell_word).or(self.pypy.then(|| "pypy".into())),
            ),
        ];
        let option = |(name, value): (_, Option<String>)| Some(format!(" --{name} {}", value?));
        let flags = [
            (self.no_limit_tests, " --no-limit-tests"),
            (self.no_guess, " --no-guess"),
            (self.cold, " --cold"),
        ];
        let flags: String =
            flags.into_iter().filter_map(|(is_given, flag)| is_given.then_some(flag)).collect();
        values.into_iter().filter_map(option).collect::<String>() + &flags + &self.tools.typed()
    }

    pub fn open_tools(&self) -> Result<Tools> {
        tools::open(&self.tools, self.jobs.map(|jobs| jobs as usize))
    }

    pub fn settings(&self) -> Settings {
        let compares = |how: &str| self.compare.iter().any(|it| it == how);
        Settings {
            tolerance: self.tolerance,
            spacing: compares("layout")
                .then_some(Spacing::Layout)
                .or(compares("tokens").then_some(Spacing::Free)),
            any_order: compares("any-order"),
            any_case: compares("any-case"),
            time: self.time_limit.map(Duration::from_secs_f64),
            no_limit_tests: self.no_limit_tests,
            no_guess: self.no_guess,
            ..self.tools.settings()
        }
    }

    pub fn for_judge(&self) -> judge::Options {
        judge::Options {
            time: self.time_limit.map(Duration::from_secs_f64),
            memory_mb: self.memory_limit,
            output_mb: self.output_limit,
            shrink_time: self.shrink_seconds.map(Duration::from_secs_f64),
            exact_memory: true,
            pattern_time: self.pattern_seconds.map_or(pattern::USUAL_TIME, Duration::from_secs_f64),
            fails_fast: false,
            is_batch: false,
            is_cold: self.cold,
            is_tracing: false,
        }
    }

    /// As a solution to the problem.
    pub fn read(
        &self,
        path: &std::path::Path,
        problem: &dyn Problem,
        config: &Config,
    ) -> Result<Source> {
        let toolchain = self.toolchain.clone().or(self.pypy.then(|| "pypy".into()));
        let pypy = config.toolchain("pypy")?.language;
        if self.pypy && config.toolchain_for(path).is_some_and(|own| own.language != pypy) {
            return Err(messages::pypy_is_for_python());
        }
        let includes = self.tools.settings().includes;
        let source = SourcePath { path: path.into(), toolchain, includes, role: Role::Solution }
            .read(config)?;
        match problem.inputs().layout.examples.as_deref().filter(|_| source.code().is_some()) {
            Some(examples) => runtime::as_function(source, examples),
            None => Ok(source),
        }
    }
}
