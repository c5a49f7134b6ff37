//! Help and usage errors in the user's language. clap words its own in English only.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, FromArgMatches};

use super::arguments::{Arguments, Command};
use super::language::say;
use super::render::{BOLD, heading, styled, wrap};
use super::{messages, solve, terminal};
use crate::text::display::visible;
use crate::text::messages::{did_you_mean, with_hint};
use crate::{Result, Text};

/// The whole command line interface, with headings in the user's language.
pub fn interface() -> clap::Command {
    let command = localise(Arguments::command()).mut_subcommands(localise);
    let [usage, options] = [say("Usage:", "사용법:"), say("Options:", "옵션:")].map(heading);
    let groups = grouped_commands(&command);
    command.help_template(format!(
        "{{about-with-newline}}\n{usage} {{usage}}\n\n{groups}{options}\n{{options}}{{after-help}}"
    ))
}

/// clap lists them all under one heading.
fn grouped_commands(command: &clap::Command) -> String {
    let groups = [
        (say("For students:", "학생용:"), "judge trace hint prepare stress fetch list listen"),
        (say("For coaches:", "코치용:"), "new guess gen validate verify grade export"),
        (say("For the built-in problems:", "내장된 문제용:"), "show solve explain"),
        (say("For your shell:", "셸 설정용:"), "completions man"),
    ];
    let line = |name: &str| {
        let about = command.find_subcommand(name).and_then(clap::Command::get_about);
        wrap(
            &format!("  {}  ", styled(BOLD, &format!("{name:<11}"))),
            &about.map(ToString::to_string).unwrap_or_default(),
        )
    };
    let group = |(title, names): (&str, &str)| {
        format!("{}\n{}\n", heading(title), String::from_iter(names.split(' ').map(line)))
    };
    groups.map(group).concat()
}

fn localise(command: clap::Command) -> clap::Command {
    let (usage, mut positions) = (heading(say("Usage:", "사용법:")), 0..);
    command
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .max_term_width(100)
        .mut_args(|argument| {
            let (section, order) = match argument.is_positional() {
                // Under a heading of our own, clap would sort these by name.
                true => (say("Arguments", "인자"), positions.next().unwrap_or(0)),
                false => (say("Options", "옵션"), argument.get_display_order()),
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
            Err(messages::no_command(Text::verbatim(help)))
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
            Err(messages::usage(fault, example, name))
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
            messages::unknown_command(name)
        }
        ErrorKind::UnknownArgument => messages::unexpected_argument(argument),
        ErrorKind::MissingRequiredArgument => messages::missing_argument(argument),
        ErrorKind::ArgumentConflict if argument == context(ContextKind::PriorArg) => {
            messages::repeated_option(argument)
        }
        ErrorKind::ArgumentConflict => {
            let other = context(ContextKind::PriorArg);
            messages::conflicting_options(argument, other)
        }
        ErrorKind::InvalidUtf8 => messages::argument_is_not_utf8(),
        _ if value.is_empty() => messages::missing_value(argument),
        _ => messages::bad_value(value, argument),
    };
    let near = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(context).concat();
    let choices = context(ContextKind::ValidValue);
    let hint = match std::error::Error::source(error) {
        _ if !near.is_empty() => did_you_mean(near),
        _ if !choices.is_empty() => messages::choose_from(choices),
        // Our own value parsers have already chosen the language.
        Some(reason) => Text::verbatim(reason),
        None => return fault,
    };
    with_hint(fault, hint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_has_every_command_once() {
        let mut interface = interface();
        let help = anstream::adapter::strip_str(&interface.render_help().to_string()).to_string();
        for command in interface.get_subcommands() {
            let start = format!("  {} ", command.get_name());
            assert_eq!(
                help.lines().filter(|line| line.starts_with(&start)).count(),
                1,
                "{start}: {help}"
            );
        }
    }
}
