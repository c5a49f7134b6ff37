//! Help and usage errors in the user's language. clap words its own in English only.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::TypedValueParser;
use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, FromArgMatches};
use upsolve::internal::text::display::visible;
use upsolve::internal::text::error::Result;
use upsolve::internal::text::lang::Text;
use upsolve::tr;

use super::arguments::{Arguments, Command};
use super::render::heading;
use super::solve;
use super::terminal::{self, say};

/// The whole command line interface, with headings in the user's language.
pub fn interface() -> clap::Command {
    localise(Arguments::command()).mut_subcommands(localise)
}

fn localise(command: clap::Command) -> clap::Command {
    let (usage, mut positions) = (heading(say("Usage:", "사용법:")), 0..);
    command
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(say("Commands", "명령"))
        .max_term_width(100)
        .mut_args(|argument| {
            let section = if argument.is_positional() {
                say("Arguments", "인자")
            } else {
                say("Options", "옵션")
            };
            // Under a heading of our own, clap would sort these by name.
            let order = if argument.is_positional() {
                positions.next().unwrap_or(0)
            } else {
                argument.get_display_order()
            };
            let takes_value = argument.get_action().takes_values();
            argument
                .help_heading(section)
                .display_order(order)
                .hide_possible_values(takes_value)
                .hide_default_value(takes_value)
        })
}

/// The command to run, or `None` if help or the version was asked for and has been printed.
pub fn parse(mut words: Vec<OsString>) -> Result<Option<Command>> {
    if let Some(arguments) = solve::Arguments::plain(&words) {
        return Ok(Some(Command::Solve(arguments)));
    } else if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    let mut interface = interface();
    let parsed = interface.try_get_matches_from_mut(&words);
    match parsed.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(Arguments { command: None, .. }) => {
            let help = interface.render_help().ansi().to_string();
            let help = help.trim_end();
            Err(tr!("say which command to run\n\n{help}", "실행할 명령을 적어 주세요\n\n{help}")
                .into())
        }
        Ok(arguments) => Ok(arguments.command),
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            terminal::print(&error.render().ansi().to_string()).map(|()| None)
        }
        Err(error) => {
            let command = words.iter().skip(1).find_map(|word| interface.find_subcommand(word));
            let name = command
                .map_or("upsolve".into(), |command| format!("upsolve {}", command.get_name()));
            let (fault, example) = (describe(&error), first_example(command.unwrap_or(&interface)));
            Err(tr!(
                "{fault}\nFor example: {example}\n`{name} --help` shows more.",
            "{fault}\n예: {example}\n자세한 사용법은 `{name} --help`로 볼 수 있습니다.";
                fault
            )
            .into())
        }
    }
}

fn first_example(command: &clap::Command) -> String {
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    examples.lines().nth(1).unwrap_or_default().trim().into()
}

fn describe(error: &clap::Error) -> Text {
    let context =
        |kind| error.get(kind).map_or(String::new(), |value| visible(value.to_string().as_bytes()));
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let fault = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = context(ContextKind::InvalidSubcommand);
            tr!("there is no command `{name}`", "`{name}` 명령은 없습니다")
        }
        ErrorKind::UnknownArgument => {
            tr!("unexpected argument `{argument}`", "알 수 없는 인자입니다: `{argument}`")
        }
        ErrorKind::MissingRequiredArgument => {
            tr!("missing {argument}", "빠진 인자가 있습니다: {argument}")
        }
        ErrorKind::ArgumentConflict if argument == context(ContextKind::PriorArg) => {
            tr!("`{argument}` is given more than once", "`{argument}` 옵션이 두 번 이상 나옵니다")
        }
        ErrorKind::ArgumentConflict => {
            let other = context(ContextKind::PriorArg);
            tr!(
                "`{argument}` cannot be used with `{other}`",
                "함께 쓸 수 없는 옵션입니다: `{argument}`, `{other}`"
            )
        }
        ErrorKind::InvalidUtf8 => {
            Text::new("an argument is not UTF-8 text", "UTF-8이 아닌 인자가 있습니다")
        }
        _ if value.is_empty() => {
            tr!("`{argument}` needs a value", "`{argument}`에 값이 필요합니다")
        }
        _ => tr!(
            "`{value}` is not a valid value for `{argument}`",
            "`{argument}`에 쓸 수 없는 값입니다: `{value}`"
        ),
    };
    let near = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(context).concat();
    let choices = context(ContextKind::ValidValue);
    let hint = match std::error::Error::source(error) {
        _ if !near.is_empty() => tr!("did you mean `{near}`?", "혹시 `{near}` 아닌가요?"),
        _ if !choices.is_empty() => tr!("choose from {choices}", "{choices} 중에서 골라 주세요"),
        // Our own value parsers have already chosen the language.
        Some(reason) => Text::verbatim(reason),
        None => return fault,
    };
    tr!("{fault}\nhint: {hint}", "{fault}\n도움말: {hint}"; fault, hint)
}

pub fn whole_number(range: RangeInclusive<u64>) -> impl TypedValueParser<Value = u64> {
    number_within(range, Text::new("a whole number", "정수"))
}

pub fn decimal(range: RangeInclusive<f64>) -> impl TypedValueParser<Value = f64> {
    number_within(range, Text::new("a number", "수"))
}

fn number_within<T>(range: RangeInclusive<T>, kind: Text) -> impl TypedValueParser<Value = T>
where
    T: FromStr + Display + PartialOrd + Clone + Send + Sync + 'static,
{
    move |text: &str| {
        let (min, max, kind) = (range.start(), range.end(), terminal::local(&kind));
        let hint = || {
            tr!("give {kind} from {min} to {max}", "{min} 이상 {max} 이하의 {kind}를 적어 주세요")
        };
        text.parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| terminal::local(&hint()).to_owned())
    }
}
