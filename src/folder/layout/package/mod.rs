//! ICPC/Kattis problem packages, in the legacy format and in that of 2025-09.

mod data;
mod flags;
mod legacy;
mod messages;
mod modern;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use self::data::DataFolder;
use super::messages::{interactive_problems, misnamed, unsupported};
use super::yaml::{self, Words, checked_size, checked_time};
use super::{Layout, TimeLimit, USUAL_TIME};
use crate::error::Result;
use crate::file;
use crate::folder::checker::Checker;
use crate::folder::generator::Generators;
use crate::folder::helper::{Helper, HelperFinder, Part, Protocol, may_be_program};
use crate::folder::listing::Listing;
use crate::folder::reference::References;
use crate::folder::validator::Validator;
use crate::text::decode;

/// What the specification calls typical.
const TYPICAL_MEMORY_MB: u64 = 2048;
/// Stands for the time limit while the reference is run to find it.
const UNKNOWN_TIME: Duration = Duration::from_secs(10);

#[derive(Default, Deserialize)]
#[serde(default)]
struct ProblemFile {
    problem_format_version: Words,
    #[serde(rename = "type")]
    kind: Words,
    validation: Words,
    validator_flags: Words,
    limits: Option<Limits>,
    constants: Option<BTreeMap<String, serde_json::Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Limits {
    time_limit: Option<f64>,
    time_resolution: Option<f64>,
    time_multiplier: Option<f64>,
    time_multipliers: Option<Multipliers>,
    memory: Option<f64>,
    output: Option<f64>,
}

#[derive(Deserialize)]
struct Multipliers {
    ac_to_time_limit: Option<f64>,
}

pub fn is_package(listing: &Listing) -> bool {
    listing.has_file("problem.yaml")
        || (listing.has_file("domjudge-problem.ini") && listing.has_folder("data"))
}

pub fn read(listing: &Listing, finder: &HelperFinder) -> Result<Layout> {
    let settings = listing.root.join("problem.yaml");
    let problem: ProblemFile = yaml::read(&settings)?;
    yaml::refuse_misspelt(
        &settings,
        &["validator_flags", "validation", "limits", "problem_format_version"],
    )?;
    let is_legacy = match problem.problem_format_version.0.first().map(String::as_str) {
        None | Some("legacy" | "legacy-icpc") => true,
        Some("2025-09" | "2023-07" | "2023-07-draft") => false,
        Some(other) => return Err(yaml::bad_value(&settings, "problem_format_version", other)),
    };
    refuse_unsupported(listing, &problem, &settings)?;
    let programs = |part, folder: &str| {
        listing
            .within(folder)
            .into_iter()
            .filter(|path| may_be_program(path))
            .map(|path| finder.helper(part, path, None))
            .collect::<Vec<_>>()
    };

    let checkers: Vec<_> = match listing.has_folder("output_validator") {
        true => vec![finder.helper(Part::Checker, Path::new("output_validator"), None)],
        false => programs(Part::Checker, "output_validators")
            .into_iter()
            .filter(|_| !is_legacy || problem.validation.has("custom"))
            .collect(),
    };
    if checkers.is_empty()
        && (problem.validation.has("custom")
            || (!is_legacy && listing.has_folder("output_validators")))
    {
        let cause = messages::no_output_validator();
        return Err(yaml::fault(&settings, &cause));
    }
    let mut data = DataFolder::new(listing, problem.kind.has("scoring"), !checkers.is_empty());
    let suite = if is_legacy {
        legacy::suite(&mut data, &problem.validator_flags)?
    } else {
        modern::suite(&mut data)?
    };
    // An input is valid only if every validator says so, and some are in languages of their own.
    let mut validators: Vec<_> = ["input_validators", "input_format_validators"]
        .iter()
        .flat_map(|folder| programs(Part::Validator, folder))
        .collect();
    if !validators.iter().all(|helper| helper.is_runnable) {
        validators.clear();
    }
    let is_interpreted = |helper: &Helper| {
        helper
            .path()
            .extension()
            .is_none_or(|extension| !["c", "cc", "cpp"].iter().any(|fast| extension == *fast))
    };
    let reference = programs(Part::Reference, "submissions/accepted")
        .into_iter()
        .filter(|helper| helper.is_runnable)
        .min_by_key(is_interpreted);

    let (group_file, other) = if is_legacy {
        ("testdata.yaml", "test_group.yaml")
    } else {
        ("test_group.yaml", "testdata.yaml")
    };
    let misplaced =
        listing.files.iter().find(|path| path.starts_with("data") && path.ends_with(other));
    let limits = problem.limits.unwrap_or_default();
    let factor = limits
        .time_multipliers
        .and_then(|factors| factors.ac_to_time_limit)
        .or(limits.time_multiplier);
    let time = match (
        stated_time(listing, limits.time_limit, &settings)?,
        factor.unwrap_or(if is_legacy { 5.0 } else { 2.0 }),
    ) {
        (Some(time), _) => TimeLimit::Given(time),
        (None, _) if reference.is_none() => TimeLimit::Given(USUAL_TIME),
        (None, factor) if (1.0..=1000.0).contains(&factor) => TimeLimit::TimesReference {
            factor,
            step: checked_time(
                &settings,
                "time_resolution",
                limits.time_resolution.unwrap_or(1.0),
                1.0,
            )?,
        },
        (None, factor) => return Err(yaml::bad_value(&settings, "time_multiplier", factor)),
    };
    let output_mb =
        limits.output.map(|size| checked_size(&settings, "output", size)).transpose()?;
    let (protocol, (arguments, flags)) = (Protocol::Icpc, data.flags.into_iter().unzip());
    let reference_time = if let TimeLimit::Given(time) = time { time } else { UNKNOWN_TIME };
    Ok(Layout {
        suite,
        cases: data.files,
        generators: Generators::default(),
        references: References { programs: Vec::from_iter(reference), time: reference_time },
        validator: Validator { programs: validators, protocol, arguments },
        checker: Checker { programs: checkers, protocol, flags, output_mb },
        time,
        memory_mb: limits
            .memory
            .map_or(Ok(TYPICAL_MEMORY_MB), |size| checked_size(&settings, "memory", size))?,

        is_package: true,
        notes: Vec::from_iter(misplaced.map(|path| misnamed(listing.root.join(path), group_file))),
    })
}

fn refuse_unsupported(listing: &Listing, problem: &ProblemFile, settings: &Path) -> Result<()> {
    let says = |word| problem.kind.has(word) || problem.validation.has(word);
    let refusals = [
        (says("interactive"), interactive_problems()),
        (says("multi-pass"), messages::multi_pass_problems()),
        (says("submit-answer"), messages::submit_answer_problems()),
        (!listing.within("include").is_empty(), messages::included_files()),
        (needs_constants(listing, problem), messages::constants()),
        (listing.has_folder("static_validator"), messages::static_validators()),
    ];
    if let Some((_, what)) = refusals.iter().find(|(applies, _)| *applies) {
        return Err(unsupported(&listing.root, what));
    }
    for (key, words, known) in [
        ("type", &problem.kind, &["pass-fail", "scoring"][..]),
        ("validation", &problem.validation, &["default", "custom", "score"]),
    ] {
        if let Some(word) = words.0.iter().find(|word| !known.contains(&word.as_str())) {
            return Err(yaml::bad_value(settings, key, word));
        }
    }
    Ok(())
}

/// Whether a `{{constant}}` stands in a file that judging uses, and not just in the statement.
fn needs_constants(listing: &Listing, problem: &ProblemFile) -> bool {
    let uses: Vec<_> = problem
        .constants
        .iter()
        .flat_map(BTreeMap::keys)
        .map(|name| format!("{{{{{name}"))
        .collect();
    let is_used = |path: &&PathBuf| {
        ["input_validators", "output_validator", "submissions/accepted"]
            .iter()
            .any(|folder| path.starts_with(folder))
            || (path.starts_with("data") && path.extension().is_some_and(|it| it == "yaml"))
    };
    let has_use = |path: &PathBuf| {
        let text = file::read(&listing.root.join(path), file::MAX_SOURCE_BYTES).unwrap_or_default();
        uses.iter().any(|used| String::from_utf8_lossy(&text).contains(used))
    };
    !uses.is_empty() && listing.files.iter().filter(is_used).any(has_use)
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
