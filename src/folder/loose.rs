//! Loose files: tests at any depth, and at the top the programs that testcase.ac's format names.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::helper::{Finder, Helper, Part, may_be_program};
use super::layout::{
    CaseFiles, INTERACTIVE, Layout, Protocol, Rules, Supply, TimeLimit, USUAL_MEMORY_MB,
    USUAL_TIME, checked_size, checked_time, unsupported,
};
use super::listing::{Listing, file_name};
use super::yaml;
use crate::problem::suite::Suite;
use crate::program::is_executable;
use crate::text::error::Result;
use crate::text::lang::Text;
use crate::text::{display, file};
use crate::tr;

/// How many seeds `judge` shares out among the generators, and the fewest that each one gets.
const SEEDS: u64 = 100;
const FEWEST_SEEDS: u64 = 10;
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<f64>,
    is_special_judge: Option<bool>,
    output_only: Option<bool>,
    codes: Option<BTreeMap<String, String>>,
}

type Groups = Vec<(String, Vec<(String, CaseFiles)>)>;

pub fn read(listing: &Listing, finder: &Finder) -> Result<Layout> {
    let settings = listing.root.join("metadata.yaml");
    let metadata: Metadata = yaml::read(&settings)?;
    let programs = |part, is_wanted: &dyn Fn(&str) -> bool| {
        programs(listing, finder, &metadata, part, is_wanted)
    };
    let first = |helpers: Vec<Helper>| helpers.into_iter().min_by_key(|helper| !helper.is_runnable);
    let called = |stem: &'static str| move |name: &str| name.split('.').next() == Some(stem);
    if !programs(Part::Checker, &called("interactor")).is_empty() {
        return Err(unsupported(listing, &INTERACTIVE));
    }
    let generators = programs(Part::Generator, &|name| name.starts_with("generator"));
    let single_generators = programs(Part::Generator, &|name| name.starts_with("singlegen"));
    let reference = first(programs(Part::Reference, &|name| name.starts_with("correct")));
    let checkers = Vec::from_iter(first(programs(Part::Checker, &called("checker"))));

    let mut groups = test_files(listing, finder)?;
    let mut notes = Vec::from_iter(unused_answer(listing, &groups));
    groups.extend(generated(&single_generators, &generators));
    if metadata.output_only == Some(true) && groups.is_empty() {
        groups.push((
            "tests".into(),
            vec![(
                "empty-input".into(),
                CaseFiles { input: Supply::Empty, answer: None, rules: 0 },
            )],
        ));
    }
    require_answers(listing, &groups, reference.is_some())?;
    if metadata.is_special_judge == Some(true) && checkers.is_empty() {
        notes.push(Text::new(
            "The folder says that the problem needs a special judge, but has no checker. A right answer that differs from the reference's counts as wrong.",
            "스페셜 저지 문제인데 폴더에 체커가 없습니다. 맞는 답이라도 정답 코드의 출력과 다르면 틀린 것으로 나옵니다.",
        ));
    }
    // The public collection writes 0 for a limit that it does not know.
    let [time, memory] = [metadata.time_limit_ms, metadata.memory_limit_mb]
        .map(|limit| limit.filter(|limit| *limit != 0.0));
    Ok(Layout {
        protocol: Protocol::Testlib,
        suite: Suite::pass_fail(groups.iter().map(|(group, cases)| {
            (group.clone(), cases.iter().map(|(name, _)| name.clone()).collect())
        })),
        cases: groups.into_iter().flat_map(|(_, cases)| cases).map(|(_, files)| files).collect(),
        rules: vec![Rules::default()],
        validators: Vec::from_iter(first(programs(Part::Validator, &called("validator")))),
        generators,
        single_generators,
        reference,
        checkers,
        time: TimeLimit::Given(
            time.map_or(Ok(USUAL_TIME), |time| {
                checked_time(&settings, "timeLimitMs", time, 1000.0)
            })?,
        ),
        memory_mb: memory
            .map_or(Ok(USUAL_MEMORY_MB), |size| checked_size(&settings, "memoryLimitMb", size))?,
        output_mb: None,
        notes,
    })
}

fn programs(
    listing: &Listing,
    finder: &Finder,
    metadata: &Metadata,
    part: Part,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Vec<Helper> {
    let is_program = |path: &&Path| {
        is_wanted(&file_name(path)) && listing.has_file(path) && may_be_program(path)
    };
    let paths: Vec<_> = listing.within("").into_iter().filter(is_program).collect();
    // An executable beside a source of the same name is an old build of it.
    let is_build = |path: &Path| {
        paths.iter().any(|other| other != &path && other.file_stem() == Some(path.as_os_str()))
    };
    let helper = |path: &&Path| {
        let code = metadata.codes.as_ref().and_then(|codes| codes.get(&file_name(path)));
        finder.helper(part, path, code.map(|code| toolchain_of(code).into()))
    };
    paths.iter().filter(|path| !is_build(path)).map(helper).collect()
}

/// Our name for a language tag of testcase.ac. Those that we have under the same name are left alone.
fn toolchain_of(code: &str) -> &str {
    match code {
        "cpp23" => "cpp",
        "c11" => "c",
        "python3" => "python",
        "pypy3" => "pypy",
        "nodejs" => "javascript",
        "golang" => "go",
        "rust2021" => "rust",
        other => other,
    }
}

/// The name around its first part that is `in`: ("a", ".3") for `a.in.3`.
fn split_at_in(name: &str) -> Option<(&str, &str)> {
    let at = format!("{}.", name.to_ascii_lowercase()).find(".in.")?;
    Some((&name[..at], &name[at + 3..]))
}

fn is_answer(name: &str) -> bool {
    name.split('.')
        .skip(1)
        .any(|part| part.eq_ignore_ascii_case("out") || part.eq_ignore_ascii_case("ans"))
}

/// The fixed tests in natural order, with a group for each folder.
fn test_files(listing: &Listing, finder: &Finder) -> Result<Groups> {
    let by_lower_case: HashMap<_, _> = listing
        .files
        .iter()
        .map(|path| ((path.parent(), file_name(path).to_ascii_lowercase()), path))
        .collect();
    let mut cases = Vec::new();
    for path in listing.files.iter().filter(|path| !finder.is_source(path)) {
        let (name, folder) = (file_name(path), path.parent().unwrap_or(path));
        let (stem, rest) = match split_at_in(&name) {
            _ if [".bak", ".orig", ".swp", "~", ".md", ".zip"]
                .iter()
                .any(|ending| name.ends_with(ending)) =>
            {
                continue;
            }
            Some((_, rest)) if is_answer(rest) => continue,
            Some(parts) => parts,
            None if name.starts_with("testcase") && !is_answer(&name) => (&name[..], ""),
            None => continue,
        };
        // Where there are both, `.out` is often the learner's own last output.
        let answer = ["ans", "out"].iter().find_map(|kind| {
            let wanted = format!("{stem}.{kind}{rest}");
            listing
                .files
                .get(&folder.join(&wanted))
                .or(by_lower_case.get(&(Some(folder), wanted.to_ascii_lowercase())).copied())
                // A compiler calls what it makes `a.out`.
                .filter(|path| wanted != "a.out" || !is_executable(&listing.root.join(path)))
        });
        let [input, answer] =
            [Some(path), answer].map(|path| path.map(|path| listing.root.join(path)));
        input
            .iter()
            .chain(&answer)
            .try_for_each(|path| file::require_within(path, file::MOST_DATA))?;
        let shown =
            folder.join(if rest.is_empty() { stem } else { &name }).to_string_lossy().into_owned();
        cases.push((
            folder.to_string_lossy(),
            shown,
            CaseFiles { input: input.map_or(Supply::Empty, Supply::File), answer, rules: 0 },
        ));
    }
    cases.sort_by(|a, b| {
        natord::compare(&a.0, &b.0).then(a.0.cmp(&b.0)).then(natord::compare(&a.1, &b.1))
    });
    let mut groups = Groups::new();
    for (folder, name, files) in cases {
        let group = if folder.is_empty() { "tests" } else { &folder };
        match groups.last_mut() {
            Some((last, cases)) if last == group => cases.push((name, files)),
            _ => groups.push((group.into(), vec![(name, files)])),
        }
    }
    Ok(groups)
}

fn generated(single_generators: &[Helper], generators: &[Helper]) -> Groups {
    let single = |(index, helper): (usize, &Helper)| {
        let answer = Some(helper.path().with_added_extension("out")).filter(|path| path.exists());
        (helper.name(), CaseFiles { input: Supply::Single(index), answer, rules: 0 })
    };
    let seeds = (SEEDS / generators.len().max(1) as u64).max(FEWEST_SEEDS);
    let seeded = generators.iter().enumerate().map(|(generator, helper)| {
        let case = |seed| {
            (
                format!("{}/{seed}", helper.name()),
                CaseFiles { input: Supply::Seeded { generator, seed }, answer: None, rules: 0 },
            )
        };
        (helper.name(), (1..=seeds).map(case).collect())
    });
    let singles = ("singlegen".into(), single_generators.iter().enumerate().map(single).collect());
    seeded.chain([singles]).filter(|(_, cases): &(String, Vec<_>)| !cases.is_empty()).collect()
}

fn require_answers(listing: &Listing, groups: &Groups, has_reference: bool) -> Result<()> {
    let root = display::path(&listing.root);
    let unanswered = groups
        .iter()
        .flat_map(|(_, cases)| cases)
        .find(|(_, files)| files.answer.is_none() && !has_reference);
    Err(match unanswered.map(|(_, files)| &files.input) {
        _ if groups.is_empty() => tr!(
            "{root} has no tests\nhint: put NAME.in files in it, each with NAME.out or NAME.ans, or a generator and a reference; `upsolve new FOLDER` writes those",
            "{root}: 테스트가 없습니다\n도움말: 이름.in 파일과 이름.out(또는 이름.ans) 파일을 짝지어 넣거나, 생성기와 정답 코드를 넣어 주세요. `upsolve new 폴더`로 만들 수도 있습니다"
        ),
        None => return Ok(()),
        Some(Supply::File(path)) => {
            let path = display::path(path);
            tr!(
                "{path} has no answer, and the folder has no reference solution\nhint: add its .out or .ans file, or a right program called correct.py, correct.cpp or the like",
                "{path}의 정답 파일이 없고, 폴더에 정답 코드도 없습니다\n도움말: 같은 이름의 .out(또는 .ans) 파일을 넣거나, 맞는 풀이를 correct.py나 correct.cpp 같은 이름으로 넣어 주세요"
            )
        }
        Some(_) => tr!(
            "{root} has no reference solution to answer its generated inputs\nhint: add a right program called correct.py, correct.cpp or the like",
            "{root}: 생성한 입력의 정답을 구해 줄 정답 코드가 없습니다\n도움말: 맞는 풀이를 correct.py나 correct.cpp 같은 이름으로 넣어 주세요"
        ),
    }
    .into())
}

/// An answer without an input most likely means a test whose input is misnamed.
fn unused_answer(listing: &Listing, groups: &Groups) -> Option<Text> {
    let used: std::collections::HashSet<PathBuf> = groups
        .iter()
        .flat_map(|(_, cases)| cases)
        .filter_map(|(_, files)| files.answer.clone())
        .collect();
    let is_unused = |path: &&PathBuf| {
        let (name, full) = (file_name(path), listing.root.join(path));
        let is_known = name == "a.out"
            || name.starts_with("singlegen")
            || used.contains(&full.with_extension("ans"));
        is_answer(&name) && !is_known && !used.contains(&full)
    };
    let path = display::path(&listing.root.join(listing.files.iter().find(is_unused)?));
    Some(tr!(
        "{path} looks like an answer, but has no input beside it, so it was not used.",
        "{path}: 정답 파일 같지만 짝이 되는 입력 파일이 없어서 쓰지 않았습니다."
    ))
}
