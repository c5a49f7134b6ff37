//! The cases under a package's `data`, gathered as either format's groups are read.

use std::path::{Path, PathBuf};

use super::flags::{Arguments, comparison};
use super::messages;
use crate::folder::checker::CheckerFlags;
use crate::folder::contents::parts::CaseFiles;
use crate::folder::contents::yaml;
use crate::folder::generator::InputSource;
use crate::folder::helper::{Helper, NamedArguments};
use crate::folder::listing::Listing;
use crate::problem::suite::{Case, Group, Member, Passing, Scoring, Suite};
use crate::{Result, file};

pub struct DataFolder<'a> {
    pub listing: &'a Listing,
    pub is_scoring: bool,
    pub cases: Vec<Case>,
    pub files: Vec<CaseFiles>,
    pub flags: Vec<(NamedArguments, CheckerFlags)>,
    pub checkers: &'a [Helper],
    /// Whether DOMjudge, which departs from the format, would give other scores.
    pub domjudge_differs: bool,
}

impl<'a> DataFolder<'a> {
    pub fn new(listing: &'a Listing, is_scoring: bool, checkers: &'a [Helper]) -> Self {
        DataFolder {
            listing,
            is_scoring,
            cases: Vec::new(),
            files: Vec::new(),
            flags: Vec::new(),
            checkers,
            domjudge_differs: false,
        }
    }

    pub fn full(&self, path: &Path) -> PathBuf {
        self.listing.root.join(path)
    }

    /// The inputs and the folders in `folder`, in the lexicographic order of their base names.
    pub fn entries(&self, folder: &Path) -> Vec<&'a Path> {
        let mut entries = self.listing.within(folder);
        match folder == Path::new("data") {
            true => entries.retain(|path| {
                self.listing.has_folder(path)
                    && (path.ends_with("sample") || path.ends_with("secret"))
            }),
            false => entries.retain(|path| {
                self.listing.has_folder(path)
                    || path.extension().is_some_and(|extension| extension == "in")
            }),
        }
        entries.sort_by_key(|path| {
            if self.listing.has_folder(path) { path.file_name() } else { path.file_stem() }
        });
        entries
    }

    /// `settings` is the file to blame for bad arguments.
    pub fn add_case(
        &mut self,
        input: &Path,
        input_arguments: &Arguments,
        output_arguments: NamedArguments,
        settings: &Path,
    ) -> Result<Member> {
        let answer = input.with_extension("ans");
        if !self.listing.has_file(&answer) {
            return Err(messages::missing_answer(self.full(input), self.full(&answer)));
        }
        [input, &answer]
            .iter()
            .try_for_each(|path| file::require_within(&self.full(path), file::MAX_DATA_BYTES))?;
        let words: Vec<_> = output_arguments.values().flatten().cloned().collect();
        let mode = comparison(if self.checkers.is_empty() { &words } else { &[] }, settings)?;
        let is_used =
            self.checkers.iter().any(|checker| checker.arguments(&output_arguments).is_some());
        if !is_used && !self.checkers.is_empty() {
            let names = Vec::from_iter(output_arguments.into_keys()).join(" ");
            return Err(yaml::bad_value(settings, "output_validator_flags", names));
        }
        let flags = (input_arguments.0.clone(), CheckerFlags { arguments: output_arguments, mode });
        if self.flags.last() != Some(&flags) {
            self.flags.push(flags);
        }
        self.files.push(CaseFiles {
            input: InputSource::File(self.full(input)),
            answer: Some(self.full(&answer)),
            flag_set: self.flags.len() - 1,
        });
        self.cases.push(Case::named(name(&input.with_extension(""))));
        Ok(Member::Case(self.cases.len() - 1))
    }

    pub fn finish(&mut self, mut root: Group, max_score: Option<f64>) -> Result<Suite> {
        if self.cases.is_empty() {
            let data = self.full(Path::new("data"));
            return Err(messages::no_tests(data));
        }
        if !self.is_scoring {
            make_pass_fail(&mut root);
            root.scoring = Scoring::AllOrNothing(100.0);
        }
        Ok(Suite {
            cases: std::mem::take(&mut self.cases),
            root,
            has_scoring_checker: self.is_scoring && !self.checkers.is_empty(),
            max_score: max_score.filter(|_| self.is_scoring),
        })
    }
}

fn make_pass_fail(group: &mut Group) {
    (group.scoring, group.passing) = (Scoring::AllOrNothing(0.0), Passing::All);
    group.max_points = None;
    for member in &mut group.members {
        if let Member::Group(inner) = member {
            make_pass_fail(inner);
        }
    }
}

/// A case or a group is named by its path under `data`.
pub fn name(path: &Path) -> String {
    path.strip_prefix("data").unwrap_or(path).to_string_lossy().into()
}
