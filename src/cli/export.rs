//! `upsolve export`

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::language::{local, say};
use super::shared::{Outcome, examples, problem_help};
use super::{interrupt, messages, target, terminal};
use crate::Result;
use crate::export::{self, Existing, Format};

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
    "upsolve export 27077 --as package -o roundof16.zip",
]))]
pub struct Arguments {
    #[arg(help = problem_help())]
    problem: String,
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
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let (problem, path) = (target::builtin(&arguments.problem)?, &arguments.output);
    if arguments.format.is_some() && arguments.kind != Kind::Package {
        return Err(messages::format_is_for_packages());
    }
    if path == Path::new("-") {
        return match arguments.kind {
            Kind::Rust => {
                terminal::print_raw(export::rust(problem).as_bytes()).map(|()| Outcome::Fine)
            }
            _ => Err(messages::only_rust_can_be_printed()),
        };
    }
    let (existing, cancel) =
        (if arguments.force { Existing::Replace } else { Existing::Refuse }, interrupt::token());
    let format =
        if arguments.format == Some(Version::Modern) { Format::Modern } else { Format::Legacy };
    let files = match arguments.kind {
        Kind::Rust => None,
        Kind::Tests => Some(export::tests(problem)?),
        Kind::Package => Some(export::package(problem, format)?),
    };
    match files {
        None => export::write_file(path, export::rust(problem).as_bytes(), existing)?,
        Some(files)
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) =>
        {
            export::write_zip(path, &files, existing, &cancel)?
        }
        Some(files) => {
            if arguments.kind == Kind::Package && arguments.force {
                export::require_no_other_data(path, &files)?;
            }
            export::write_folder(path, &files, existing, &cancel)?
        }
    }

    terminal::print(&local(messages::wrote(path)))?;
    if arguments.kind == Kind::Package && !export::is_short_name(path) {
        let example = problem.name.replace('-', "");
        terminal::remark(&local(messages::package_name_is_not_short(example)));
    }
    Ok(Outcome::Fine)
}
