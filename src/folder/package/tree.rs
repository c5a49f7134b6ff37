//! The cases under a package's `data`, gathered as either format's groups are read.

use std::path::{Path, PathBuf};

use super::flags::{Arguments, comparison};
use crate::folder::layout::{CaseFiles, Rules, Supply};
use crate::folder::listing::Listing;
use crate::problem::suite::{Case, Group, Member, Passing, Scoring, Suite};
use crate::text::error::Result;
use crate::text::{display, file};
use crate::tr;

pub struct Tree<'a> {
    pub listing: &'a Listing,
    pub is_scoring: bool,
    pub cases: Vec<Case>,
    pub files: Vec<CaseFiles>,
    pub rules: Vec<Rules>,
    pub has_checker: bool,
}

impl<'a> Tree<'a> {
    pub fn new(listing: &'a Listing, is_scoring: bool, has_checker: bool) -> Self {
        Tree {
            listing,
            is_scoring,
            cases: Vec::new(),
            files: Vec::new(),
            rules: Vec::new(),
            has_checker,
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
        output_arguments: Vec<String>,
        settings: &Path,
    ) -> Result<Member> {
        let answer = input.with_extension("ans");
        if !self.listing.has_file(&answer) {
            let [input, answer] = [input, &answer].map(|path| display::path(&self.full(path)));
            return Err(tr!(
                "{input} has no answer: {answer} is missing",
                "{input}의 정답 파일 {answer} 파일이 없습니다"
            )
            .into());
        }
        [input, &answer]
            .iter()
            .try_for_each(|path| file::require_within(&self.full(path), file::MOST_DATA))?;
        let rules = Rules {
            validator_arguments: input_arguments.0.clone(),
            comparison: comparison(
                if self.has_checker { &[] } else { &output_arguments },
                settings,
            )?,
            checker_arguments: output_arguments,
        };
        if self.rules.last() != Some(&rules) {
            self.rules.push(rules);
        }
        self.files.push(CaseFiles {
            input: Supply::File(self.full(input)),
            answer: Some(self.full(&answer)),
            rules: self.rules.len() - 1,
        });
        self.cases.push(Case::named(name(&input.with_extension(""))));
        Ok(Member::Case(self.cases.len() - 1))
    }

    pub fn finish(&mut self, mut root: Group, max_score: Option<f64>) -> Result<Suite> {
        if self.cases.is_empty() {
            let data = display::path(&self.full(Path::new("data")));
            return Err(tr!("the package has no tests: there is no .in file in {data}/sample or {data}/secret", "패키지에 테스트가 없습니다. {data}/sample에도 {data}/secret에도 .in 파일이 없습니다").into());
        }
        if !self.is_scoring {
            make_pass_fail(&mut root);
            root.scoring = Scoring::AllOrNothing(100.0);
        }
        Ok(Suite {
            cases: std::mem::take(&mut self.cases),
            root,
            max_score: max_score.filter(|_| self.is_scoring),
        })
    }
}

fn make_pass_fail(group: &mut Group) {
    (group.scoring, group.passing) = (Scoring::AllOrNothing(0.0), Passing::All);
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
