//! The groups of the 2025-09 format: `sample`, `secret`, and those of its folders that have a
//! `test_group.yaml`.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::data::{DataFolder, name};
use super::flags::Arguments;
use super::messages;
use crate::Result;
use crate::folder::contents::messages::unsupported;
use crate::folder::contents::yaml::{self, Words};
use crate::problem::suite::{Group, Member, Scoring, Suite};

pub const GROUP_FILE: &str = "test_group.yaml";

/// The settings of a group, or of one case.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Settings {
    max_score: Words,
    score_aggregation: Option<String>,
    require_pass: Words,
    /// Where the 2023-07 draft kept the three keys above.
    scoring: Option<DraftScoring>,
    args: Words,
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Option<Arguments>,
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Words>,
    /// Where the output validator's arguments were found.
    #[serde(skip)]
    source: PathBuf,
    /// What a group's settings file is called.
    #[serde(skip)]
    group_file: &'static str,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct DraftScoring {
    score: Words,
    aggregation: Option<String>,
    #[serde(alias = "require-pass")]
    require_pass: Words,
}

impl Settings {
    fn read(data: &DataFolder, path: &Path, above: &Settings) -> Result<Settings> {
        let mut own: Settings = if data.listing.has_file(path) {
            yaml::read(&data.full(path))?
        } else {
            Settings::default()
        };
        if let Some(DraftScoring { score, aggregation, require_pass }) = own.scoring.take() {
            (own.max_score, own.score_aggregation, own.require_pass) =
                (score, aggregation, require_pass);
        }
        if !own.args.0.is_empty() {
            return Err(unsupported(&data.listing.root, messages::submission_arguments()));
        }
        Ok(Settings {
            source: if own.output_validator_args.is_some() {
                data.full(path)
            } else {
                above.source.clone()
            },
            input_validator_args: own.input_validator_args.or(above.input_validator_args.clone()),
            output_validator_args: own
                .output_validator_args
                .or(above.output_validator_args.clone()),
            group_file: above.group_file,
            ..own
        })
    }
}

pub fn suite(data: &mut DataFolder, group_file: &'static str) -> Result<Suite> {
    data.domjudge_differs = true;
    let defaults = Settings { group_file, ..Settings::default() };
    let top = Settings::read(data, &Path::new("data").join(group_file), &defaults)?;
    let (mut members, mut max_score) = (Vec::new(), None);
    for folder in data.entries(Path::new("data")) {
        let (group, most) = group(data, folder, &top)?;
        members.push(Member::Group(group));
        max_score = most;
    }
    data.finish(Group::new("", Scoring::Sum, members), max_score)
}

/// Also returns the group's maximum score, if that is bounded.
fn group(data: &mut DataFolder, folder: &Path, above: &Settings) -> Result<(Group, Option<f64>)> {
    let (name, path) = (name(folder), folder.join(above.group_file));
    let settings = Settings::read(data, &path, above)?;
    let most = match (name.as_str(), settings.max_score.0.join(" ").as_str()) {
        ("sample", _) => Some(0.0),
        ("secret", "") => Some(100.0),
        (_, "" | "unbounded") => None,
        (_, written) => Some(
            written
                .parse::<u32>()
                .map_err(|_| yaml::bad_value(&data.full(&path), "max_score", written))?
                .into(),
        ),
    };
    let scoring = match (
        settings.score_aggregation.as_deref().unwrap_or(if name == "secret" {
            "sum"
        } else {
            "pass-fail"
        }),
        most,
    ) {
        ("sum", _) => Scoring::Sum,
        ("min", _) => Scoring::Least,
        ("pass-fail", None) if data.is_scoring => {
            return Err(yaml::bad_value(&data.full(&path), "max_score", "unbounded"));
        }
        ("pass-fail", most) => Scoring::AllOrNothing(most.unwrap_or(0.0)),
        (other, _) => return Err(yaml::bad_value(&data.full(&path), "score_aggregation", other)),
    };
    let is_earlier = |required: &&String| {
        **required < name && data.listing.has_folder(Path::new("data").join(required))
    };
    if let Some(unknown) = settings.require_pass.0.iter().find(|required| !is_earlier(required)) {
        return Err(yaml::bad_value(&data.full(&path), "require_pass", unknown));
    }
    let mut group = Group {
        max_points: most,
        requires: settings.require_pass.0.clone(),
        ..Group::new(name, scoring, Vec::new())
    };
    add_members(data, folder, &settings, &mut group.members)?;
    let sharers = if scoring == Scoring::Sum { group.own_cases().count() } else { 1 };
    group
        .own_cases()
        .for_each(|case| data.cases[case].points = most.unwrap_or(0.0) / sharers as f64);
    Ok((group, most))
}

fn add_members(
    data: &mut DataFolder,
    folder: &Path,
    settings: &Settings,
    members: &mut Vec<Member>,
) -> Result<()> {
    for entry in data.entries(folder) {
        if !data.listing.has_folder(entry) {
            let own = Settings::read(data, &entry.with_extension("yaml"), settings)?;
            let (input, output) = (
                own.input_validator_args.unwrap_or_default(),
                own.output_validator_args.unwrap_or_default(),
            );
            members.push(data.add_case(
                entry,
                &input,
                [(String::new(), output.0)].into(),
                &own.source,
            )?);
        } else if entry.extension().is_some_and(|extension| extension == "files") {
            return Err(unsupported(&data.listing.root, messages::extra_input_files()));
        } else if data.listing.has_file(entry.join(settings.group_file)) {
            members.push(Member::Group(group(data, entry, settings)?.0));
        } else {
            add_members(data, entry, settings, members)?;
        }
    }
    Ok(())
}
