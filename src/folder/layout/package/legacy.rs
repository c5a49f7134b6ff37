//! The legacy format's groups: every folder is one, and `testdata.yaml` is inherited key by key.

use std::path::Path;

use serde::Deserialize;

use super::data::{DataFolder, name};
use super::flags::Arguments;
use super::messages;
use crate::error::Result;
use crate::folder::layout::messages::unsupported;
use crate::folder::layout::yaml::{self, Words};
use crate::problem::suite::{Group, Member, Passing, Scoring, Suite};

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct TestData {
    on_reject: Option<String>,
    grading: Option<String>,
    grader_flags: Option<Words>,
    input_validator_flags: Option<Arguments>,
    output_validator_flags: Option<Arguments>,
    accept_score: Option<Words>,
    reject_score: Option<Words>,
    range: Option<Words>,
}

impl TestData {
    fn or(self, above: TestData) -> TestData {
        TestData {
            on_reject: self.on_reject.or(above.on_reject),
            grading: self.grading.or(above.grading),
            grader_flags: self.grader_flags.or(above.grader_flags),
            input_validator_flags: self.input_validator_flags.or(above.input_validator_flags),
            output_validator_flags: self.output_validator_flags.or(above.output_validator_flags),
            accept_score: self.accept_score.or(above.accept_score),
            reject_score: self.reject_score.or(above.reject_score),
            range: self.range.or(above.range),
        }
    }
}

/// `flags` are the `validator_flags` of `problem.yaml`.
pub fn suite(data: &mut DataFolder, flags: &Words) -> Result<Suite> {
    if !data.has_checker {
        super::flags::comparison(&flags.0, &data.full(Path::new("problem.yaml")))?;
    }
    let root = group(data, Path::new("data"), &TestData::default(), flags)?;
    let top: TestData = yaml::read(&data.full(Path::new("data/testdata.yaml")))?;
    let most = top
        .range
        .and_then(|range| range.0.get(1)?.parse().ok())
        .filter(|most: &f64| most.is_finite());
    data.finish(root, most)
}

fn group(data: &mut DataFolder, folder: &Path, above: &TestData, flags: &Words) -> Result<Group> {
    let path = data.full(&folder.join("testdata.yaml"));
    let settings = yaml::read::<TestData>(&path)?.or(above.clone());
    if settings.grading.as_deref().is_some_and(|grading| grading != "default") {
        return Err(unsupported(&data.listing.root, messages::custom_graders()));
    }
    let score = |key, written: &Option<Words>, usual: f64| {
        let Some(text) = written.as_ref().map(|words| words.0.join(" ")) else { return Ok(usual) };
        text.parse()
            .ok()
            .filter(|score: &f64| score.is_finite())
            .ok_or_else(|| yaml::bad_value(&path, key, text))
    };
    let scores = (
        score("accept_score", &settings.accept_score, 1.0)?,
        score("reject_score", &settings.reject_score, 0.0)?,
    );
    let mut group = Group::new(name(folder), Scoring::Sum, Vec::new());
    group.stops_at_failure = match settings.on_reject.as_deref() {
        None | Some("break") => true,
        Some("continue") => false,
        Some(other) => return Err(yaml::bad_value(&path, "on_reject", other)),
    };
    apply_grader_flags(&mut group, &settings.grader_flags.clone().unwrap_or_default(), &path)?;
    for entry in data.entries(folder) {
        if data.listing.has_folder(entry) {
            let inner = self::group(data, entry, &settings, flags)?;
            group.members.extend((!inner.members.is_empty()).then_some(Member::Group(inner)));
            continue;
        }
        let output_arguments = flags
            .0
            .iter()
            .cloned()
            .chain(settings.output_validator_flags.iter().flat_map(Arguments::all_words));
        group.members.push(data.add_case(
            entry,
            &settings.input_validator_flags.clone().unwrap_or_default(),
            output_arguments.collect(),
            &path,
        )?);
        if let Some(case) = data.cases.last_mut() {
            (case.points, case.points_if_failed) = scores;
        }
    }
    Ok(group)
}

fn apply_grader_flags(group: &mut Group, flags: &Words, path: &Path) -> Result<()> {
    for flag in &flags.0 {
        match flag.as_str() {
            "sum" => group.scoring = Scoring::Sum,
            "avg" => group.scoring = Scoring::Average,
            "min" => group.scoring = Scoring::Least,
            "max" => group.scoring = Scoring::Most,
            "worst_error" | "first_error" | "no_errors" => group.passing = Passing::All,
            "always_accept" => group.passing = Passing::None,
            "accept_if_any_accepted" | "ignore_sample" => {}
            other => return Err(yaml::bad_value(path, "grader_flags", other)),
        }
    }
    if flags.has("accept_if_any_accepted") && group.passing == Passing::All {
        group.passing = Passing::Any;
    }
    // The root has the empty name, and the flag means nothing further down.
    if flags.has("ignore_sample") && group.name.is_empty() {
        group.scoring = Scoring::Last;
    }
    Ok(())
}
