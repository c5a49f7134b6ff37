//! What is asked of whoever is to correct a program.

use super::messages;
use crate::Text;
use crate::builtin::Builtin;
use crate::cli::language::{language, local, say};
use crate::cli::{render, terminal};
use crate::hint::reply::Rejection;
use crate::judge::Report;
use crate::locate::statement;
use crate::program::read_text;
use crate::report::markdown::{self, cut, section};
use crate::report::{self, Context, Kind};
use crate::text::statement::Statement;

pub fn question(report: &Report, context: &Context) -> String {
    let about = match (statement_of(context), reference_of(context)) {
        (Some(text), _) => section(say("The statement", "문제"), "", text.trim().as_bytes()),
        (None, Some(source)) => {
            let title =
                say("A right solution, in place of the statement", "문제 대신 보는 정답 코드");
            section(title, "", &source)
        }
        (None, None) => String::new(),
    };
    format!(
        "{}\n{about}\n\n{}\n",
        markdown::question(report, context, language()),
        local(messages::request())
    )
}

/// If the question has a reference.
pub fn warn_of_spoiler(context: &Context) {
    if statement_of(context).is_none() && reference_of(context).is_some() {
        terminal::remark(&format!(
            "\n{}",
            render::wrap("", &local(messages::has_spoiler())).trim_end()
        ));
    }
}

fn statement_of(context: &Context) -> Option<String> {
    match context.kind {
        Kind::Builtin(problem) => Some(rules(problem)),
        Kind::OfCollection | Kind::OwnFolder => {
            statement::beside(context.source.path()).map(|it| Statement::of(&it).text)
        }
    }
}

fn reference_of(context: &Context) -> Option<Vec<u8>> {
    context.problem.expertise().reference.and_then(|path| read_text(path).ok())
}

fn rules(problem: &Builtin) -> String {
    anstream::adapter::strip_str(&render::document(&problem.rules(), "", language())).to_string()
}

/// Fit to be pasted back into the chat.
pub fn rejection(rejection: &Rejection, context: &Context) -> String {
    let shared = |text: &Text| local(report::without_paths(text, context));
    let mut parts = vec![local(messages::it_still_fails(rejection.verdict().title()))];
    parts.extend(rejection.input().map(|input| cut(say("Input", "입력"), &context.named(input))));
    match rejection {
        Rejection::NotBuilt(said) => {
            parts.push(cut(say("The compiler says", "컴파일 에러"), shared(said).as_bytes()))
        }
        Rejection::Lucky(_) => parts.push(local(messages::is_undefined())),
        Rejection::Fails(trial) if trial.verdict.is_over_a_limit() => {}
        Rejection::Fails(trial) => {
            parts.extend(
                trial.test.has_answer().then(|| cut(say("Expected", "정답"), &trial.test.expected)),
            );
            parts.push(cut(say("Its output", "그 코드의 출력"), &trial.run.output));
            if !trial.stderr.is_empty() {
                let said = shared(&Text::verbatim(&trial.stderr));
                parts.push(cut(say("Standard error", "표준 오류"), said.as_bytes()));
            }
        }
    }
    parts.push(local(messages::try_again()));
    parts.join("\n\n") + "\n"
}
