//! Asking the user's own command, and finding the parts of a reply. Nothing in a reply is trusted.

mod messages;
mod reply;

use std::time::{Duration, Instant};

pub use self::reply::{MAX_REPLY_BYTES, Reply};
use crate::program::{Assistant, End, Limits, RunRequest, Stage, Tools};
use crate::text::display::{clip, visible_lines};
use crate::{Cancel, Error, ErrorKind, Result, Text};

const USUAL_SECONDS: u32 = 300;
const USUAL_ROUNDS: u32 = 3;

pub struct Command<'a> {
    settings: &'a Assistant,
    tools: &'a Tools,
}

impl<'a> Command<'a> {
    /// Only the user's config file can name one.
    pub fn configured(tools: &'a Tools) -> Result<Command<'a>> {
        let settings = tools.builder.config.assistant.as_ref().filter(|it| !it.command.is_empty());
        let not_set_up = || messages::not_set_up().with_hint(messages::paste_instead());
        Ok(Command { settings: settings.ok_or_else(not_set_up)?, tools })
    }

    pub fn rounds(&self) -> u32 {
        self.settings.rounds.map_or(USUAL_ROUNDS, u32::from)
    }

    /// What it prints for the prompt. Whatever it has started ends with it.
    pub fn ask(&self, prompt: &str, round: u32, cancel: &Cancel) -> Result<Vec<u8>> {
        let name = &self.settings.command[0];
        let seconds = self.settings.seconds.map_or(USUAL_SECONDS, u32::from);
        let start = Instant::now();
        // The runner asks this token many times a second.
        let ticking = cancel.when(|| {
            let seconds = start.elapsed().as_secs();
            (self.tools.progress)(Stage::Asking { round, rounds: self.rounds(), seconds });
            false
        });
        let in_time = ticking.after(Duration::from_secs(seconds.into()));
        // A local model takes all the cores and much memory, so only the clock and the output limit it.
        let limits = Limits {
            memory_mb: 1 << 30,
            stack_mb: 8,
            output_bytes: MAX_REPLY_BYTES as u64,
            ..Limits::generous(u64::from(seconds) << 10)
        };
        let here = std::env::current_dir().ok();
        let request =
            RunRequest::new(self.settings.command.iter().map(Into::into).collect(), limits);
        let request =
            RunRequest { input: prompt.as_bytes(), directory: here.as_deref(), ..request };
        let explain = |error: Error| match error.kind {
            ErrorKind::MissingTool => error.with_hint(messages::check_the_command()),
            _ => error,
        };
        let run = in_time.catch(self.tools.runner.run(&request, &in_time)).map_err(explain)?;
        let run = run.ok_or_else(|| messages::out_of_time(name, seconds))?;
        if run.succeeded() || run.end == End::TooMuchOutput {
            return Ok(run.output);
        }
        let said = visible_lines(&run.stderr);
        let last_line = Text::verbatim(clip(said.lines().last().unwrap_or_default(), 300));
        Err(messages::failed(name, run.end.describe(), last_line))
    }
}
