//! Asking a folder's validators whether an input is valid.

use std::ffi::OsString;
use std::time::Duration;

use super::Folder;
use super::helper::Helper;
use super::layout::Protocol;
use crate::program::End;
use crate::text::display;
use crate::text::error::Result;
use crate::text::lang::Text;
use crate::tr;

/// A validator's no.
pub struct Rejection<'a> {
    pub validator: &'a Helper,
    pub reason: Text,
}

impl Folder<'_> {
    /// For an input of the folder's own, which it would be a fault to reject.
    pub(super) fn require_valid(&self, input: &[u8], rules: usize, on: &Text) -> Result<()> {
        let Some(Rejection { validator, reason }) = self.validate(input, rules, on)? else {
            return Ok(());
        };
        Err(validator.fault(&tr!("rejects {on}", "다음 입력을 거부합니다: {on}"; on), &reason))
    }

    /// For an input of the user's. Later groups are tried first, as their limits are widest.
    pub(super) fn rules_that_allow(&self, input: &[u8], on: &Text) -> Result<usize> {
        let last = self.layout.rules.len() - 1;
        let Some(Rejection { validator, reason }) = self.validate(input, last, on)? else {
            return Ok(last);
        };
        for rules in (0..last).rev() {
            if self.validate(input, rules, on)?.is_none() {
                return Ok(rules);
            }
        }
        let validator = display::path(validator.path());
        Err(tr!("{on} is not a valid input; {validator} says: {reason}", "{on}: 올바른 입력이 아닙니다. {validator}: {reason}"; on, reason).into())
    }

    /// `on` names the input, should a validator fail to answer.
    pub(super) fn validate(
        &self,
        input: &[u8],
        rules: usize,
        on: &Text,
    ) -> Result<Option<Rejection<'_>>> {
        let valid = End::Exited(if self.layout.protocol == Protocol::Icpc { 42 } else { 0 });
        let by_name = &self.layout.rules[rules].validator_arguments;
        for validator in &self.layout.validators {
            let stem = validator.path().file_stem().unwrap_or_default().to_string_lossy();
            let words =
                [&validator.name(), &*stem, ""].into_iter().find_map(|name| by_name.get(name));
            let arguments: Vec<_> = words.into_iter().flatten().map(OsString::from).collect();
            let run = validator.run(self.workshop, &arguments, input, Duration::ZERO)?;
            match run.end {
                end if end == valid => {}
                // A failed assertion is how many validators say no.
                End::Exited(_) | End::Signalled(_) => {
                    let said = validator.errors(&run);
                    let reason = match run.end {
                        End::Exited(0) => Text::new(
                            "exit status 0; in a package, a validator says yes with 42",
                            "종료 코드 0. 패키지의 검증기는 입력이 올바르면 42로 끝나야 합니다",
                        ),
                        End::Exited(42) => Text::new(
                            "exit status 42; outside a package, a validator says yes with 0",
                            "종료 코드 42. 패키지가 아닌 폴더의 검증기는 입력이 올바르면 0으로 끝나야 합니다",
                        ),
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
