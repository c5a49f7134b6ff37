//! ICPC/Kattis problem packages, in the legacy format and in that of 2025-09.

mod data;
mod flags;
mod legacy;
mod limits;
mod messages;
mod modern;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use self::data::DataFolder;
use self::limits::Limits;
use super::messages::{interactive_problems, misnamed, unsupported};
use super::parts::{Contents, TimeLimit};
use super::yaml::{self, Words};
use crate::folder::checker::Checker;
use crate::folder::generator::Generators;
use crate::folder::helper::{Helper, HelperFinder, Part, Protocol, may_be_program};
use crate::folder::listing::Listing;
use crate::folder::reference::References;
use crate::folder::validator::Validator;
use crate::{Result, file};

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

pub fn is_package(listing: &Listing) -> bool {
    listing.has_file("problem.yaml")
        || (listing.has_file("domjudge-problem.ini") && listing.has_folder("data"))
}

pub fn read(listing: &Listing, finder: &HelperFinder) -> Result<Contents> {
    let settings = listing.root.join("problem.yaml");
    let problem: ProblemFile = yaml::read(&settings)?;
    yaml::refuse_misspelt(
        &settings,
        &["validator_flags", "validation", "limits", "problem_format_version"],
    )?;
    let version = problem.problem_format_version.0.first().map(String::as_str);
    let is_legacy = match version {
        None | Some("legacy" | "legacy-icpc") => true,
        Some("2025-09" | "2023-07" | "2023-07-draft") => false,
        Some(other) => return Err(yaml::bad_value(&settings, "problem_format_version", other)),
    };
    refuse_unsupported(listing, &problem, &settings)?;
    let limits = problem.limits.unwrap_or_default();
    let validation_time = limits.validation_time(&settings)?;
    let helper = |part, path: &Path| {
        let mut helper = finder.helper(part, path, None);
        if part != Part::Reference {
            helper.time = validation_time;
        }
        helper
    };
    let programs = |part, folder: &str| -> Vec<_> {
        listing
            .within(folder)
            .into_iter()
            .filter(|path| may_be_program(path))
            .map(|path| helper(part, path))
            .collect()
    };

    let checkers: Vec<_> = match listing.has_folder("output_validator") {
        true => vec![helper(Part::Checker, Path::new("output_validator"))],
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
    let mut data = DataFolder::new(listing, problem.kind.has("scoring"), &checkers);
    let has_any =
        |name| listing.files.iter().find(|path| path.starts_with("data") && path.ends_with(name));
    // The draft changed its files and keys under one version, so they must tell which draft it is.
    let is_early_draft = version.is_some_and(|version| version.starts_with("2023"))
        && has_any(modern::GROUP_FILE).is_none();
    let (group_file, other) = if is_legacy || is_early_draft {
        (legacy::GROUP_FILE, modern::GROUP_FILE)
    } else {
        (modern::GROUP_FILE, legacy::GROUP_FILE)
    };
    let suite = if is_legacy || (is_early_draft && legacy::has_own_keys(listing)?) {
        legacy::suite(&mut data, &problem.validator_flags)?
    } else {
        modern::suite(&mut data, group_file)?
    };
    // One beside the right file is there for DOMjudge.
    let alone = has_any(other).filter(|path| !listing.has_file(path.with_file_name(group_file)));
    let mut notes = Vec::from_iter(alone.map(|path| misnamed(listing.root.join(path), group_file)));
    notes.extend(
        (data.is_scoring && data.domjudge_differs).then(messages::domjudge_scores_otherwise),
    );
    let (cases, (arguments, flags)) = (data.files, data.flags.into_iter().unzip());

    // Checktestdata and VIVA are languages of their own.
    let (validators, left_out): (Vec<_>, Vec<_>) = ["input_validators", "input_format_validators"]
        .iter()
        .flat_map(|folder| programs(Part::Validator, folder))
        .partition(|helper| helper.is_runnable);
    let left_out = left_out.iter().map(|helper| helper.path().into()).collect();
    let mut references = programs(Part::Reference, "submissions/accepted");
    references.retain(|helper| helper.is_runnable);
    references.sort_by_key(is_interpreted);
    let (protocol, time) = (Protocol::Icpc, limits.time(listing, is_legacy, &settings)?);
    let reference_time = if let TimeLimit::Given(time) = time { time } else { UNKNOWN_TIME };
    Ok(Contents {
        suite,
        cases,
        generators: Generators::default(),
        references: References { programs: references, time: reference_time, are_optional: true },
        validator: Validator { format: None, programs: validators, left_out, protocol, arguments },
        checker: Checker {
            programs: checkers,
            protocol,
            flags,
            keeps_pictures: false,
            output_mb: limits.output_mb(&settings)?,
        },
        time,
        memory_mb: limits.memory_mb(&settings)?,
        is_package: true,
        examples: None,
        allows_many_answers: false,
        obstacle: None,
        notes: notes.into(),
    })
}

fn is_interpreted(helper: &Helper) -> bool {
    let extension = helper.path().extension();
    extension.is_none_or(|extension| !["c", "cc", "cpp"].iter().any(|fast| extension == *fast))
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
