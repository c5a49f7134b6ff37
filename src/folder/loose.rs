//! Loose files: tests at any depth, and at the top the programs that testcase.ac's format names.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::helper::{Finder, Helper, Part, may_be_program};
use super::layout::{
    CaseFiles, INTERACTIVE, Layout, Protocol, Rules, Supply, TimeLimit, USUAL_MEMORY_MB,
    USUAL_TIME, checked_size, checked_time, unsupported,
};
use super::listing::{Listing, file_name};
use super::test_files::{self, Groups};
use super::yaml;
use crate::problem::suite::Suite;
use crate::text::display;
use crate::text::error::Result;
use crate::text::lang::Text;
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

pub fn read(listing: &Listing, finder: &Finder) -> Result<Layout> {
    let settings = listing.root.join("metadata.yaml");
    let metadata: Metadata = yaml::read(&settings)?;
    yaml::refuse_misspelt(&settings, &["timeLimitMs", "memoryLimitMb"])?;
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
    let mut references = programs(Part::Reference, &|name| name.starts_with("correct"));
    references.sort_by_key(|helper| !helper.is_runnable);
    let checkers = Vec::from_iter(first(programs(Part::Checker, &called("checker"))));

    let mut groups = test_files::find(listing, finder)?;
    let mut notes = Vec::new();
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
    require_answers(listing, &groups, !references.is_empty())?;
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
        references,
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
