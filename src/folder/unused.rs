//! Files that look as if they were meant to count, and do not. Each gets a note.

use std::collections::HashSet;
use std::path::Path;

use super::helper::Finder;
use super::layout::{Layout, Protocol};
use super::listing::{Listing, file_name};
use super::test_files::is_answer;
use crate::text::display;
use crate::text::lang::Text;
use crate::tr;

pub fn notes(listing: &Listing, finder: &Finder, layout: &Layout) -> Vec<Text> {
    let mut notes = Vec::new();
    let is_loose = layout.protocol == Protocol::Testlib;
    for path in listing.within("") {
        let name = file_name(path).to_lowercase();
        let is_like = |starts: &[&str], is_missing: bool| {
            is_loose
                && is_missing
                && finder.is_source(path)
                && starts.iter().any(|start| name.starts_with(start))
        };
        let meant = [
            (is_like(&["gen"], layout.generators.is_empty()), "generator.*"),
            (is_like(&["valid", "val."], layout.validators.is_empty()), "validator.*"),
            (is_like(&["check", "chk"], layout.checkers.is_empty()), "checker.*"),
            (name == "metadata.yml", "metadata.yaml"),
            (name == "problem.yml", "problem.yaml"),
        ];
        notes.extend(
            meant
                .iter()
                .find(|(applies, _)| *applies)
                .map(|(_, name)| misnamed(listing, path, name)),
        );
    }
    if is_loose {
        notes.extend(lone_answer(listing, layout));
    } else if layout.checkers.is_empty() && !listing.within("output_validators").is_empty() {
        notes.push(Text::new(
            "`output_validators` was not used, because problem.yaml does not say `validation: custom`.",
            "problem.yaml에 `validation: custom`이 없어서 `output_validators`는 쓰지 않았습니다.",
        ));
    }
    notes
}

pub fn misnamed(listing: &Listing, path: &Path, right_name: &str) -> Text {
    let path = display::path(&listing.root.join(path));
    tr!(
        "{path} was not used. To count, it must be called `{right_name}`.",
        "{path} 파일은 쓰지 않았습니다. 쓰려면 이름을 `{right_name}` 꼴로 바꿔 주세요."
    )
}

/// An answer without an input most likely means a test whose input is misnamed.
fn lone_answer(listing: &Listing, layout: &Layout) -> Option<Text> {
    let used: HashSet<_> = layout.cases.iter().filter_map(|files| files.answer.as_ref()).collect();
    let is_lone = |path: &Path| {
        let name = file_name(path);
        let is_known = name == "a.out" || used.contains(&path.with_extension("ans"));
        is_answer(&name) && !is_known && !used.contains(&path.to_owned())
    };
    let mut paths = listing.files.iter().map(|path| listing.root.join(path));
    let path = display::path(&paths.find(|path| is_lone(path))?);
    Some(tr!(
        "{path} looks like an answer, but has no input beside it, so it was not used.",
        "{path}: 정답 파일 같지만 짝이 되는 입력 파일이 없어서 쓰지 않았습니다."
    ))
}
