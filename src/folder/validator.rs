//! Asking a folder's validators whether an input is valid.

use std::ffi::OsString;
use std::path::PathBuf;

use super::format_file::FormatFile;
use super::helper::{Helper, NamedArguments, Protocol};
use super::messages;
use crate::format::Blanks;
use crate::program::End;
use crate::text::decode::{without_stray_blanks, without_trailing_blanks};
use crate::{Cancel, Result, Text};

pub struct Validator {
    /// An input is valid only if all of them say so.
    pub programs: Vec<Helper>,
    /// It must agree too.
    pub format: Option<FormatFile>,
    /// Those in a language that we cannot run.
    pub left_out: Vec<PathBuf>,
    pub protocol: Protocol,
    /// One for each set of flags; never empty.
    pub arguments: Vec<NamedArguments>,
}

/// A validator's no.
struct Rejection<'a> {
    validator: &'a Helper,
    reason: Text,
}

impl Validator {
    pub fn is_present(&self) -> bool {
        self.format.is_some() || !self.programs.is_empty()
    }

    /// For an input of our making.
    pub fn accepts(
        &self,
        input: &[u8],
        flag_set: usize,
        on: &Text,
        cancel: &Cancel,
    ) -> Result<bool> {
        let fits =
            self.format.as_ref().is_none_or(|file| file.format.check(input, Blanks::Exact).is_ok());
        Ok(fits && self.validate(input, flag_set, on, cancel)?.is_none())
    }

    /// For an input of the folder's own, which it would be a fault to reject.
    pub fn require_valid(
        &self,
        input: &[u8],
        flag_set: usize,
        on: &Text,
        cancel: &Cancel,
    ) -> Result<()> {
        self.format.iter().try_for_each(|file| file.require_fits(input, on))?;
        let Some(Rejection { validator, reason }) = self.validate(input, flag_set, on, cancel)?
        else {
            return Ok(());
        };
        Err(validator.fault(&messages::rejects(on), &reason))
    }

    /// For an input of the user's: the set of flags under which it is valid, or why there is none. Later
    /// groups are tried first, as their limits are widest.
    pub fn flags_that_allow(
        &self,
        input: &[u8],
        on: &Text,
        cancel: &Cancel,
    ) -> Result<Result<usize>> {
        if let Some(FormatFile { path, format, .. }) = &self.format
            && let Err(why) = format.check(input, Blanks::Exact)
        {
            return Ok(Err(messages::invalid_input(on, path, why)));
        }
        let last = self.arguments.len() - 1;
        let Some(Rejection { validator, reason }) = self.validate(input, last, on, cancel)? else {
            return Ok(Ok(last));
        };
        for flag_set in (0..last).rev() {
            if self.validate(input, flag_set, on, cancel)?.is_none() {
                return Ok(Ok(flag_set));
            }
        }
        Ok(Err(messages::invalid_input(on, validator.name(), reason)))
    }

    /// A typed input, tidied as little as it takes to be valid, and its set of flags.
    pub fn tidy(&self, input: Vec<u8>, on: &Text, cancel: &Cancel) -> Result<(Vec<u8>, usize)> {
        let mut forms = vec![
            [without_trailing_blanks(&input), b"\n".into()].concat(),
            without_stray_blanks(&input),
        ];
        forms.insert(0, input);
        forms.dedup();
        let mut verdict = Ok((Vec::new(), 0));
        for form in forms {
            verdict = self.flags_that_allow(&form, on, cancel)?.map(|flag_set| (form, flag_set));
            if verdict.is_ok() {
                break;
            }
        }
        verdict
    }

    /// `on` names the input, should a validator fail to answer.
    fn validate(
        &self,
        input: &[u8],
        flag_set: usize,
        on: &Text,
        cancel: &Cancel,
    ) -> Result<Option<Rejection<'_>>> {
        let valid = End::Exited(if self.protocol == Protocol::Icpc { 42 } else { 0 });
        let by_name = &self.arguments[flag_set];
        for validator in &self.programs {
            let words = validator.arguments(by_name);
            let arguments: Vec<_> = words.into_iter().flatten().map(OsString::from).collect();
            let run = validator.run(&arguments, input, cancel)?;
            match run.end {
                end if end == valid => {}
                // A failed assertion is how many validators say no.
                End::Exited(_) | End::Signalled(_) => {
                    let said = validator.stderr(&run);
                    let reason = match run.end {
                        End::Exited(0) => messages::package_validator_exits_0(),
                        End::Exited(42) => messages::plain_validator_exits_42(),
                        end if said.is_empty() => end.describe(),
                        _ => Text::verbatim(said),
                    };
                    return Ok(Some(Rejection { validator, reason }));
                }
                // One that runs into a limit has not said anything.
                _ => return Err(validator.failure(&run, on)),
            }
        }
        Ok(None)
    }
}
