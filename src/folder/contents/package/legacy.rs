//! The legacy format's groups: every folder is one, and `testdata.yaml` is inherited key by key.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::data::{DataFolder, name};
use super::flags::Arguments;
use super::messages;
use crate::Result;
use crate::folder::contents::messages::unsupported;
use crate::folder::contents::yaml::{self, Words};
use crate::folder::helper::NamedArguments;
use crate::folder::listing::Listing;
use crate::problem::suite::{Group, Member, Passing, Scoring, Suite};

pub const GROUP_FILE: &str = "testdata.yaml";

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct TestData {
    on_reject: Option<String>,
    grading: Option<String>,
    grader_flags: Option<Words>,
    #[serde(alias = "input_validator_args")]
    input_validator_flags: Option<Arguments>,
    #[serde(alias = "output_validator_args")]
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

/// Whether any group of a draft package is scored with this format's keys.
pub fn has_own_keys(listing: &Listing) -> Result<bool> {
    const KEYS: [&str; 6] =
        ["on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range"];
    for path in listing.files.iter().filter(|path| path.ends_with(GROUP_FILE)) {
        let keys: BTreeMap<String, IgnoredAny> = yaml::read(&listing.root.join(path))?;
        if KEYS.iter().any(|key| keys.contains_key(*key)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// `flags` are the `validator_flags` of `problem.yaml`.
pub fn suite(data: &mut DataFolder, flags: &Words) -> Result<Suite> {
    if data.checkers.is_empty() {
        super::flags::comparison(&flags.0, &data.full(Path::new("problem.yaml")))?;
    }
    let root = group(data, Path::new("data"), &TestData::default(), flags)?;
    let max_score = root.max_points;
    data.finish(root, max_score)
}

fn group(data: &mut DataFolder, folder: &Path, above: &TestData, flags: &Words) -> Result<Group> {
    let path = data.full(&folder.join(GROUP_FILE));
    let own = yaml::read::<TestData>(&path)?;
    let settings = own.clone().or(above.clone());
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
    let top = settings.range.as_ref().and_then(|range| range.0.get(1)?.parse().ok());
    group.max_points = top.filter(|top: &f64| top.is_finite());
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

        group.members.push(data.add_case(
            entry,
            &settings.input_validator_flags.clone().unwrap_or_default(),
            output_arguments(data, &settings, flags),
            &path,
        )?);
        if let Some(case) = data.cases.last_mut() {
            (case.points, case.points_if_failed) = scores;
        }
    }
    let cases = group.own_cases().count();
    let is_ignored = group.name == "sample"
        && above.grader_flags.as_ref().is_some_and(|flags| flags.has("ignore_sample"));
    let is_alike = match own.accept_score {
        Some(_) => cases == 1 || scores.0 == 0.0 || group.scoring != Scoring::Sum,
        None => path.exists() && (scores.0 == 0.0 || !data.checkers.is_empty()),
    };
    data.domjudge_differs |= cases > 0 && !is_ignored && !is_alike;
    Ok(group)
}

/// A group may name the one output validator that it uses. A string that names none is arguments.
fn output_arguments(data: &DataFolder, settings: &TestData, flags: &Words) -> NamedArguments {
    let mut named = settings.output_validator_flags.clone().unwrap_or_default().0;
    if let Some([word]) = named.get("").map(Vec::as_slice) {
        let only = NamedArguments::from([(word.clone(), Vec::new())]);
        if data.checkers.iter().any(|checker| checker.arguments(&only).is_some()) {
            named = only;
        }
    }
    if named.is_empty() {
        named.insert(String::new(), Vec::new());
    }
    named.into_iter().map(|(name, own)| (name, [flags.0.clone(), own].concat())).collect()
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
