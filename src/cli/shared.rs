//! What the commands have in common: parts of their help, kinds of option, and how they come out.

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::TypedValueParser;

use super::language::{local, say};
use super::messages;
use crate::Text;
use crate::text::lang::Phrase;

/// How a job that could be done came out.
#[derive(Clone, Copy)]
pub enum Outcome {
    Fine,
    /// The thing examined is wrong.
    Wrong,
}

/// The closing part of a command's help.
pub fn examples(commands: &[&str]) -> String {
    format!("{}\n  {}", super::render::heading(say("Examples:", "예시:")), commands.join("\n  "))
}

pub fn problem_help() -> &'static str {
    say(
        "A built-in problem's name or number, as in `upsolve list`",
        "내장된 문제의 이름이나 번호 (`upsolve list` 참고)",
    )
}

pub fn problem_or_folder_help() -> &'static str {
    say(
        "A problem's number, address or built-in name, or a problem folder",
        "문제의 번호나 주소, 내장된 문제의 이름, 또는 문제 폴더",
    )
}

pub fn file_help() -> &'static str {
    say("The input (default: standard input)", "입력 파일 (생략하면 표준 입력)")
}

pub fn json_help() -> &'static str {
    say("Print one JSON object", "결과를 JSON 객체 하나로 출력합니다")
}

/// A seed for a user who gave none. It fits the `int` that many generators read it into.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    100_000 + RandomState::new().hash_one(0) % 900_000_000
}

pub fn whole_number(range: RangeInclusive<u64>) -> impl TypedValueParser<Value = u64> {
    number_within(range, messages::whole_number())
}

pub fn decimal(range: RangeInclusive<f64>) -> impl TypedValueParser<Value = f64> {
    number_within(range, messages::number())
}

fn number_within<T>(range: RangeInclusive<T>, kind: Text) -> impl TypedValueParser<Value = T>
where
    T: FromStr + Phrase + PartialOrd + Clone + Send + Sync + 'static,
{
    move |text: &str| {
        let hint = || messages::give_number(&kind, range.start(), range.end());
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| local(hint()))
    }
}
