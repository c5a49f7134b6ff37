//! A package's limits.

use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use crate::folder::contents::parts::TimeLimit;
use crate::folder::contents::yaml::{self, checked_size, checked_time};
use crate::folder::listing::Listing;
use crate::text::decode;
use crate::{Result, file};

/// What the specification calls typical.
const TYPICAL_MEMORY_MB: f64 = 2048.0;
const TYPICAL_VALIDATION_SECONDS: f64 = 60.0;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Limits {
    time_limit: Option<f64>,
    time_resolution: Option<f64>,
    time_multiplier: Option<f64>,
    time_multipliers: Option<Multipliers>,
    validation_time: Option<f64>,
    memory: Option<f64>,
    output: Option<f64>,
}

#[derive(Deserialize)]
struct Multipliers {
    ac_to_time_limit: Option<f64>,
}

/// `settings` is the file that they were read from.
impl Limits {
    pub fn time(&self, listing: &Listing, is_legacy: bool, settings: &Path) -> Result<TimeLimit> {
        if let Some(time) = stated_time(listing, self.time_limit, settings)? {
            return Ok(TimeLimit::Given(time));
        } else if listing.within("submissions/accepted").is_empty() {
            return Ok(TimeLimit::Unknown);
        }
        let factor = self.time_multipliers.as_ref().and_then(|factors| factors.ac_to_time_limit);
        let factor = factor.or(self.time_multiplier).unwrap_or(if is_legacy { 5.0 } else { 2.0 });
        if !(1.0..=1000.0).contains(&factor) {
            return Err(yaml::bad_value(settings, "time_multiplier", factor));
        }
        let step =
            checked_time(settings, "time_resolution", self.time_resolution.unwrap_or(1.0), 1.0)?;
        Ok(TimeLimit::TimesReference { factor, step })
    }

    pub fn validation_time(&self, settings: &Path) -> Result<Duration> {
        checked_time(
            settings,
            "validation_time",
            self.validation_time.unwrap_or(TYPICAL_VALIDATION_SECONDS),
            1.0,
        )
    }

    pub fn memory_mb(&self, settings: &Path) -> Result<u64> {
        checked_size(settings, "memory", self.memory.unwrap_or(TYPICAL_MEMORY_MB))
    }

    pub fn output_mb(&self, settings: &Path) -> Result<Option<u64>> {
        self.output.map(|size| checked_size(settings, "output", size)).transpose()
    }
}

/// The legacy format has no key for the time limit, so DOMjudge's two files are read as well.
fn stated_time(
    listing: &Listing,
    in_yaml: Option<f64>,
    settings: &Path,
) -> Result<Option<Duration>> {
    if let Some(seconds) = in_yaml {
        return checked_time(settings, "time_limit", seconds, 1.0).map(Some);
    }
    for (name, key) in [(".timelimit", None), ("domjudge-problem.ini", Some("timelimit"))] {
        let path = listing.root.join(name);
        if !path.exists() {
            continue;
        }
        let text = String::from_utf8_lossy(&decode::test_file(&file::read(
            &path,
            file::MAX_SETTINGS_BYTES,
        )?))
        .to_lowercase();
        let written = key.map_or(Some(&text[..]), |key| {
            text.lines().find_map(|line| line.trim().strip_prefix(key)?.trim().strip_prefix('='))
        });
        if let Some(written) = written.map(|written| written.trim().trim_matches(['\'', '"'])) {
            let seconds =
                written.parse().map_err(|_| yaml::bad_value(&path, "timelimit", written))?;
            return checked_time(&path, "timelimit", seconds, 1.0).map(Some);
        }
    }
    Ok(None)
}
