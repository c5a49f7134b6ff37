//! `upsolve export`

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::language::{local, say};
use super::shared::{Outcome, decimal, examples, problem_or_folder_help};
use super::target::Target;
use super::{interrupt, messages, render, terminal, tools};
use crate::Result;
use crate::export::{self, Existing, Format};
use crate::folder::Settings;
use crate::program::Stage;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Rust,
    Tests,
    Package,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Version {
    Legacy,
    #[value(name = "2025-09")]
    Modern,
}

#[derive(clap::Args)]
#[command(about = say("Write a one-file solution, test files, or a contest package", "제출용 풀이 파일, 테스트 파일, 대회용 패키지를 만듭니다"))]
#[command(after_help = examples(&[
    "upsolve export stone-game --as rust -o main.rs",
    "upsolve export 9517 --as tests -o test",
    "upsolve export ./my-problem --as package -o myproblem.zip",
    "upsolve export 27077 --as package -o roundof16.zip",
]))]
pub struct Arguments {
    #[arg(help = problem_or_folder_help())]
    problem: PathBuf,
    #[arg(long = "as", value_name = "rust|tests|package")]
    #[arg(help = say(
        "rust: a solution to submit. tests: .in and .out files. package: an ICPC/Kattis package",
        "rust: 제출할 수 있는 풀이, tests: .in과 .out 파일, package: ICPC/Kattis 패키지",
    ))]
    kind: Kind,
    #[arg(short, long, value_name = "PATH")]
    #[arg(help = say("Where to write. A path that ends in .zip gives a zip; - prints a solution", "저장할 곳. .zip으로 끝나면 압축 파일로 만들고, -이면 풀이를 화면에 출력합니다"))]
    output: PathBuf,
    #[arg(long, value_name = "legacy|2025-09")]
    #[arg(help = say("The package format (default: legacy). 2025-09 is pass/fail", "패키지 형식 (기본값: legacy). 2025-09에는 부분 점수가 없습니다"))]
    format: Option<Version>,
    #[arg(long, help = say("Replace files that are already there", "이미 있는 파일을 덮어씁니다"))]
    force: bool,
    #[arg(long, value_name = "ERROR", value_parser = decimal(0.0..=1.0))]
    #[arg(help = say("For a folder's package: accept this absolute or relative error", "폴더의 패키지에서 허용할 절대 또는 상대 오차"))]
    tolerance: Option<f64>,
    #[command(flatten)]
    tools: tools::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let (target, path) = (Target::named(&arguments.problem)?, &arguments.output);
    if arguments.format.is_some() && arguments.kind != Kind::Package {
        return Err(messages::format_is_for_packages());
    }
    let (existing, cancel) =
        (if arguments.force { Existing::Replace } else { Existing::Refuse }, interrupt::token());
    let format =
        if arguments.format == Some(Version::Modern) { Format::Modern } else { Format::Legacy };
    let (files, notes) = match (&target, arguments.kind) {
        (Target::Builtin(problem), Kind::Rust) => {
            return write_solution(&export::rust(problem), path, existing);
        }
        (_, Kind::Rust) => return Err(messages::rust_is_for_builtins()),
        _ if path == Path::new("-") => return Err(messages::only_rust_can_be_printed()),
        (Target::Builtin(problem), Kind::Tests) => (export::tests(problem)?, Vec::new()),
        (Target::Builtin(problem), _) => (export::package(problem, format)?, Vec::new()),
        (Target::Folder(target), kind) => {
            let tools = tools::open(&arguments.tools, None)?;
            let settings = Settings {
                tolerance: arguments.tolerance,
                no_guess: true,
                ..arguments.tools.settings()
            };
            let folder = target.open(&tools, settings)?;
            folder.require_tests()?;
            let exported = match kind {
                Kind::Tests => export::folder::tests(&folder, &tools, &cancel),
                _ => export::folder::package(&folder, format, &tools, &cancel),
            };
            (tools.progress)(Stage::Done);
            exported?
        }
    };
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        export::write_zip(path, &files, existing, &cancel)?;
    } else {
        if arguments.kind == Kind::Package && arguments.force {
            export::require_no_other_data(path, &files)?;
        }
        export::write_folder(path, &files, existing, &cancel)?;
    }
    terminal::print(&local(messages::wrote(path)))?;
    notes.iter().for_each(|note| {
        terminal::remark(render::wrap(say("Note: ", "참고: "), &local(note)).trim_end())
    });
    if arguments.kind == Kind::Package && !export::is_short_name(path) {
        let name =
            target.identity().file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let example = name.replace(|it: char| !it.is_ascii_alphanumeric(), "");
        terminal::remark(&local(messages::package_name_is_not_short(if example.is_empty() {
            "problem"
        } else {
            &example
        })));
    }
    Ok(Outcome::Fine)
}

fn write_solution(source: &str, path: &Path, existing: Existing) -> Result<Outcome> {
    if path == Path::new("-") {
        return terminal::print_raw(source.as_bytes()).map(|()| Outcome::Fine);
    }
    export::write_file(path, source.as_bytes(), existing)?;
    terminal::print(&local(messages::wrote(path))).map(|()| Outcome::Fine)
}
