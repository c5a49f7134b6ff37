//! The commands, and the options that all of them take.

use clap::{ArgAction, Parser, Subcommand};

use super::language::say;
use super::shared::examples;
use super::{
    completions, explain, export, fetch, generate, grade, guess, hint, judge, list, listen, man,
    new, prepare, show, solve, stress, trace, validate, verify,
};

#[derive(Parser)]
#[command(name = "upsolve", bin_name = "upsolve", version)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
#[command(about = say(
    "Your program passes the samples, so why is it wrong? upsolve judges it offline, and shows \
     the smallest input that breaks it and the cause.",
    "예제는 맞는데 왜 틀릴까요? upsolve가 오프라인으로 채점하고, 가장 작은 반례와 틀린 이유를 알려 줍니다.",
))]
#[command(after_help = examples(&["upsolve judge 9517 my.py", "upsolve fetch", "upsolve judge 1753.py --watch"]))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    // The language is needed before parsing, so `language::choose_language` reads this one.
    #[arg(long, global = true, value_name = "en|ko", value_parser = ["en", "ko"], display_order = 900)]
    #[arg(help = say("The language to print in (default: your locale's)", "출력할 언어 (기본값: 시스템 언어)"))]
    lang: Option<String>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 901)]
    #[arg(help = say("Print help", "도움말을 보여 줍니다"))]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 902)]
    #[arg(help = say("Print the version", "버전을 보여 줍니다"))]
    version: Option<bool>,
}

#[derive(Subcommand)]
pub enum Command {
    Judge(judge::Arguments),
    Stress(stress::Arguments),
    Trace(trace::Arguments),
    Hint(hint::Arguments),
    Prepare(prepare::Arguments),
    Fetch(fetch::Arguments),
    Listen(listen::Arguments),
    List(list::Arguments),
    Show(show::Arguments),
    Solve(solve::Arguments),
    Explain(explain::Arguments),
    Validate(validate::Arguments),
    Gen(generate::Arguments),
    Guess(guess::Arguments),
    New(new::Arguments),
    Verify(verify::Arguments),
    Grade(grade::Arguments),
    Export(export::Arguments),
    Completions(completions::Arguments),
    Man(man::Arguments),
}
