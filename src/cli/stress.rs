//! `upsolve stress`

use std::time::Duration;

use super::language::say;
use super::shared::{Outcome, decimal, examples, fresh_seed, whole_number};
use super::{interrupt, judging};
use crate::Result;
use crate::judge::{StressBudget, Task};

const DEFAULT_SECONDS: f64 = 10.0;

#[derive(clap::Args)]
#[command(about = say("Search random inputs for a counterexample", "무작위 입력으로 반례를 찾습니다"))]
#[command(after_help = examples(&["upsolve stress 1753.py", "upsolve stress --generator gen.py --reference brute.py my.cpp",  "upsolve stress ./my-problem my.cpp --runs 1000 --seed 7"]))]
#[command(override_usage = "upsolve stress [OPTIONS] [PROBLEM] <SOURCE>")]
pub struct Arguments {
    #[command(flatten)]
    common: judging::Arguments,
    #[arg(long, value_name = "R", value_parser = whole_number(1..=u32::MAX.into()), display_order = 0)]
    #[arg(help = say("Stop after this many inputs", "입력을 이만큼 시도하고 멈춥니다"))]
    runs: Option<u64>,
    #[arg(long, value_name = "S", value_parser = decimal(0.001..=1e7), display_order = 0)]
    #[arg(help = say("Stop after this many seconds (default: 10, unless --runs is given)", "이 시간(초)이 지나면 멈춥니다 (--runs가 없을 때 기본값: 10)"))]
    seconds: Option<f64>,
    #[arg(long, value_name = "S", value_parser = whole_number(0..=u64::MAX), display_order = 0)]
    #[arg(help = say("The same seed repeats a search (default: a new one)", "시드가 같으면 같은 탐색을 되풀이합니다 (기본값: 매번 새 시드)"))]
    seed: Option<u64>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let seconds = arguments.seconds.or(arguments.runs.is_none().then_some(DEFAULT_SECONDS));
    let budget = StressBudget {
        seed: arguments.seed.unwrap_or_else(fresh_seed),
        runs: arguments.runs.map(|runs| runs as usize),
        time: seconds.map(Duration::from_secs_f64),
    };
    let job = arguments.common.job.job()?;
    judging::run(
        &arguments.common,
        &job,
        Task::Stress(budget),
        Default::default(),
        &interrupt::token(),
    )
}
