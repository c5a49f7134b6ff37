//! `upsolve verify`

use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use super::language::{local, say};
use super::options::Options;
use super::render::{self, BAD, BOLD, GOOD, styled};
use super::shared::{Outcome, decimal, examples};
use super::target::Target;
use super::{interrupt, messages, report, terminal};
use crate::Result;
use crate::judge::Judge;
use crate::program::Stage;
use crate::text::lang::Count;
use crate::verify::{Finding, Verified, verify};

const MAX_SHOWN_BYTES: usize = 300;

#[derive(clap::Args)]
#[command(about = say("Check a problem folder, and whether its tests catch wrong solutions", "문제 폴더에 잘못이 없는지, 테스트가 오답을 걸러 내는지 검사합니다"))]
#[command(after_help = examples(&["upsolve verify ./my-problem"]))]
pub struct Arguments {
    #[arg(help = say("A problem folder, or a number of the collection", "문제 폴더 또는 문제 번호"))]
    problem: PathBuf,
    #[arg(long, value_name = "S", default_value = "20", value_parser = decimal(0.0..=1e7), display_order = 0)]
    #[arg(help = say("How long to try edits of the reference as wrong solutions (default: 20)", "정답 코드를 조금씩 바꾼 오답을 시험할 시간(초) (기본값: 20)"))]
    seconds: f64,
    #[command(flatten)]
    options: Options,
}

pub fn run(Arguments { problem, seconds, options }: &Arguments) -> Result<Outcome> {
    let Target::Folder(target) = Target::named(problem)? else {
        return Err(messages::verify_is_for_folders(problem));
    };
    let (tools, cancel) = (options.open_tools()?, interrupt::token());
    let folder = target.open(&tools, options.settings())?;
    folder.require_tests()?;
    let judge = Judge::new(&tools, &folder, options.for_judge());
    let Verified { findings, tests, edits } =
        verify(&folder, &judge, Duration::from_secs_f64(*seconds), &cancel)?;
    (tools.progress)(Stage::Done);
    let faults = findings.iter().filter(|it| it.is_fatal).count();
    if options.json {
        let findings = findings.iter().map(|Finding { id, message, file, is_fatal, input }| {
            let (file, input) = (file.as_ref().map(|it| it.to_string_lossy()), input.as_deref().map(String::from_utf8_lossy));
            json!({ "id": id, "message": local(message), "file": file, "fatal": is_fatal, "input": input })
        });
        terminal::print_json(
            &json!({ "findings": Vec::from_iter(findings), "tests": tests, "edits_tried": edits }),
        )?;
    } else {
        let verdict = match faults {
            0 => styled(GOOD, &local(messages::verified(Count(tests, "test")))),
            _ => styled(BAD, &local(messages::verify_faults(Count(faults, "fault")))),
        };
        let edits =
            (edits > 0).then(|| local(messages::edits_tried(Count(edits, "small edit"))) + "\n");
        let parts =
            findings.iter().map(describe).chain([verdict + "\n" + &edits.unwrap_or_default()]);
        terminal::print(&Vec::from_iter(parts).join("\n"))?;
    }
    Ok(if faults == 0 { Outcome::Fine } else { Outcome::Wrong })
}

fn describe(finding: &Finding) -> String {
    let lead = if finding.is_fatal {
        styled(BAD, say("Fault:", "잘못:"))
    } else {
        styled(BOLD, say("Advice:", "권고:"))
    };
    let input = finding
        .input
        .iter()
        .filter(|it| it.len() <= MAX_SHOWN_BYTES)
        .map(|it| report::terminal::input(it, super::language::language()).0);
    input.fold(render::wrap(&format!("{lead} "), &local(&finding.message)), |text, input| {
        text + &input
    })
}
