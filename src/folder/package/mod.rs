//! ICPC/Kattis problem packages, in the legacy format and in that of 2025-09.

mod flags;
mod legacy;
mod modern;
mod tree;

use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use self::tree::Tree;
use super::helper::{Finder, Helper, Part};
use super::layout::{Layout, Protocol, TimeLimit, USUAL_TIME, checked_size, checked_time};
use super::listing::Listing;
use super::yaml::{self, Words};
use crate::text::error::{Error, Result};
use crate::text::lang::Text;
use crate::text::{decode, display, file};
use crate::tr;

pub const INTERACTIVE: Text = Text::new("interactive problems", "인터랙티브 문제");
/// What the specification calls typical.
const TYPICAL_MEMORY_MB: u64 = 2048;

#[derive(Default, Deserialize)]
#[serde(default)]
struct ProblemFile {
    problem_format_version: Words,
    #[serde(rename = "type")]
    kind: Words,
    validation: Words,
    validator_flags: Words,
    limits: Option<Limits>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Limits {
    time_limit: Option<f64>,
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

pub fn unsupported(listing: &Listing, what: &Text) -> Error {
    let root = display::path(&listing.root);
    tr!("{root} cannot be judged: {what} are not supported", "{root}: 채점할 수 없습니다. 지원하지 않는 것: {what}"; what).into()
}

pub fn read(listing: &Listing, finder: &Finder) -> Result<Layout> {
    let settings = listing.root.join("problem.yaml");
    let problem: ProblemFile = yaml::read(&settings)?;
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
            .map(|path| finder.helper(part, path, None))
            .collect::<Vec<_>>()
    };
    let runnable =
        |part, folder: &str| programs(part, folder).into_iter().filter(|helper| helper.is_runnable);
    let checkers: Vec<_> = match listing.has_folder("output_validator") {
        true => vec![finder.helper(Part::Checker, Path::new("output_validator"), None)],
        false => runnable(Part::Checker, "output_validators")
            .filter(|_| !is_legacy || problem.validation.has("custom"))
            .collect(),
    };
    if checkers.is_empty()
        && (problem.validation.has("custom")
            || (!is_legacy && listing.has_folder("output_validators")))
    {
        let cause = Text::new(
            "a custom output validator is needed, but there is none that upsolve can run",
            "출력 검증기가 필요한데, 실행할 수 있는 것이 없습니다",
        );
        return Err(yaml::fault(&settings, &cause));
    }
    let mut tree = Tree::new(listing, problem.kind.has("scoring"), !checkers.is_empty());
    let suite = if is_legacy {
        legacy::suite(&mut tree, &problem.validator_flags)?
    } else {
        modern::suite(&mut tree)?
    };
    // An input is valid only if every validator says so, and some are in languages of their own.
    let mut validators: Vec<_> = ["input_validators", "input_format_validators"]
        .iter()
        .flat_map(|folder| programs(Part::Validator, folder))
        .collect();
    let is_foreign = |helper: &Helper| {
        helper.path().extension().is_some_and(|extension| extension == "ctd" || extension == "viva")
    };
    let has_foreign = validators.iter().any(is_foreign);
    validators.retain(|helper| helper.is_runnable && !has_foreign);
    let is_interpreted = |helper: &Helper| {
        helper
            .path()
            .extension()
            .is_none_or(|extension| !["c", "cc", "cpp"].iter().any(|fast| extension == *fast))
    };
    let reference = runnable(Part::Reference, "submissions/accepted").min_by_key(is_interpreted);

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
        (None, factor) if (1.0..=1000.0).contains(&factor) => TimeLimit::TimesReference(factor),
        (None, factor) => return Err(yaml::bad_value(&settings, "time_multiplier", factor)),
    };
    Ok(Layout {
        protocol: Protocol::Icpc,
        suite,
        cases: tree.files,
        rules: tree.rules,
        generators: Vec::new(),
        single_generators: Vec::new(),
        reference,
        validators,
        checkers,
        time,
        memory_mb: limits
            .memory
            .map_or(Ok(TYPICAL_MEMORY_MB), |size| checked_size(&settings, "memory", size))?,
        output_mb: limits.output.map(|size| checked_size(&settings, "output", size)).transpose()?,
        notes: Vec::new(),
    })
}

fn refuse_unsupported(listing: &Listing, problem: &ProblemFile, settings: &Path) -> Result<()> {
    let says = |word| problem.kind.has(word) || problem.validation.has(word);
    let refusals = [
        (says("interactive"), INTERACTIVE),
        (says("multi-pass"), Text::new("multi-pass problems", "여러 번 실행하는(multi-pass) 문제")),
        (
            says("submit-answer"),
            Text::new("submit-answer problems", "답안 파일을 제출하는(submit-answer) 문제"),
        ),
        (
            !listing.within("include").is_empty(),
            Text::new("files to include with submissions", "제출 코드에 덧붙이는 파일(include)"),
        ),
        (
            listing.has_folder("static_validator"),
            Text::new("static validators", "정적 검증기(static_validator)"),
        ),
    ];
    if let Some((_, what)) = refusals.iter().find(|(applies, _)| *applies) {
        return Err(unsupported(listing, what));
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
        let text =
            String::from_utf8_lossy(&decode::test_file(&file::read(&path, file::MOST_SETTINGS)?))
                .into_owned();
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
