//! A plain folder: tests at any depth, and at the top the programs that testcase.ac's format names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::parts::{CaseFiles, Contents, Obstacle, TimeLimit, USUAL_MEMORY_MB, USUAL_TIME};
use super::test_files::{self, Groups};
use super::yaml::{self, checked_size, checked_time};
use super::{messages, table};
use crate::folder::checker::{Checker, CheckerFlags};
use crate::folder::generator::{Generators, GivenTest, InputSource};
use crate::folder::helper::{Helper, HelperFinder, NamedArguments, Part, Protocol, may_be_program};
use crate::folder::listing::{Listing, file_name};
use crate::folder::open::Settings;
use crate::folder::prepared::{self, Prepared};
use crate::folder::reference::References;
use crate::folder::validator::Validator;
use crate::problem::suite::Suite;
use crate::program::Role;
use crate::text::compare::Spacing;
use crate::text::lang::Count;
use crate::text::result::has_decimals;
use crate::{Result, Text};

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
    interactive: Option<bool>,
    codes: Option<BTreeMap<String, String>>,
    prepared: Option<Prepared>,
}

/// Tests that another tool keeps, with its limits.
#[derive(Clone, Debug, Default)]
pub struct Given {
    pub path: PathBuf,
    pub title: Option<String>,
    /// Of the problem's page.
    pub address: Option<String>,
    /// One that is called as CPH calls it.
    pub checker: Option<PathBuf>,
    pub tests: Vec<GivenTest>,
    pub time_ms: Option<f64>,
    pub memory_mb: Option<f64>,
}

pub fn read(listing: &Listing, finder: &HelperFinder, stated: &Settings) -> Result<Contents> {
    let given = stated.given.as_ref();
    let settings = listing.root.join("metadata.yaml");
    let mut metadata = Metadata::default();
    if listing.has_file("metadata.yaml") {
        metadata = yaml::read(&settings)?;
        yaml::refuse_misspelt(&settings, &["timeLimitMs", "memoryLimitMb"])?;
    }
    if let Some(given) = given {
        (metadata.time_limit_ms, metadata.memory_limit_mb) = (given.time_ms, given.memory_mb);
    }
    let mut finder = finder.clone();
    let mut notes = Vec::new();
    if let Some(Prepared { version, examples, small_inputs, .. }) = metadata.prepared {
        if version != prepared::VERSION {
            return Err(yaml::bad_value(&settings, "version", version));
        }
        finder.role = Role::Untrusted;
        let inputs = Count(small_inputs, "small input");
        notes.push(messages::written_by_assistant(Count(examples, "example"), inputs));
    }
    let finder = &finder;
    let is_prepared = metadata.prepared.is_some();
    let own = |part, is_wanted: &dyn Fn(&str) -> bool| {
        programs(listing, finder, &metadata, part, is_wanted)
    };
    let programs = |part, is_wanted: &dyn Fn(&str) -> bool| {
        finder.supplied(part).unwrap_or_else(|| own(part, is_wanted))
    };
    let first = |helpers: Vec<Helper>| helpers.into_iter().min_by_key(|helper| !helper.is_runnable);
    let called = |stem: &'static str| move |name: &str| name.split('.').next() == Some(stem);
    if metadata.interactive == Some(true) || !own(Part::Checker, &called("interactor")).is_empty() {
        return Err(messages::unsupported(&listing.root, messages::interactive_problems()));
    }
    let mut generators = Generators::new(
        programs(Part::Generator, &|name| name.starts_with("generator")),
        own(Part::Generator, &|name| name.starts_with("singlegen")),
    );
    let mut references = programs(Part::Reference, &|name| name.starts_with("correct"));
    generators.takes_size = is_prepared && finder.supplied(Part::Generator).is_none();
    for name in prepared::SOLUTIONS.into_iter().filter(|name| is_prepared && listing.has_file(name))
    {
        let mut solution = finder.helper(Part::Reference, Path::new(name), None);
        if name != prepared::SOLUTIONS[0] {
            solution.is_brute_force = true;
            solution.time = prepared::BRUTE_FORCE_TIME;
        }
        references.push(solution);
    }
    references.sort_by_key(|helper| !helper.is_runnable);
    let mut checkers = Vec::from_iter(first(programs(Part::Checker, &called("checker"))));
    let of_cph = given.and_then(|given| given.checker.as_ref()).filter(|_| checkers.is_empty());
    checkers.extend(of_cph.map(|path| finder.helper(Part::Checker, path, None)));

    let mut groups = test_files::find(listing, finder)?;
    // A folder that has test files is no function's, whatever tables its README has.
    let may_be_function = groups.is_empty() && given.is_none() && !listing.files.is_empty();
    let table = match &stated.examples {
        Some(path) => table::read(path, true)?.map(|examples| (path.clone(), examples)),
        None if may_be_function => table::find(&listing.root, is_prepared)?,
        None => None,
    };
    groups.extend(table.iter().map(|(path, examples)| held(path, table::tests(examples))));
    groups.extend(given.map(|given| held(&given.path, given.tests.clone())));
    let examples = table.map(|(_, examples)| Arc::new(examples));
    references.iter_mut().for_each(|helper| helper.examples = examples.clone());
    let mut flags = CheckerFlags::plain(Spacing::Free);
    if let Some(examples) = &examples {
        flags.mode.is_json = true;
        flags.mode.has_decimals = examples.results().any(has_decimals);
        flags.mode.any_order = examples.is_in_any_order;
        flags.mode.keeps_inner_order = examples.keeps_inner_order && !stated.any_order;
        flags.mode.may_lack_quotes = examples.may_lack_quotes;
        notes
            .extend((examples.is_in_any_order && checkers.is_empty()).then(messages::in_any_order));
    }
    groups.extend(generated(&generators));
    if metadata.output_only == Some(true) && groups.is_empty() {
        let case = ("empty-input".into(), CaseFiles::new(InputSource::Empty, None));
        groups.push(("tests".into(), vec![case]));
    }
    if references.is_empty() && (listing.has_file("metadata.yaml") || !generators.seeded.is_empty())
    {
        notes.extend(keep_answered(&mut groups));
    }
    // Programs can still be tried for crashes and time-outs on inputs that a program makes.
    let makes_inputs = !(generators.seeded.is_empty() && generators.single.is_empty());
    let obstacle = obstacle(&groups, makes_inputs || !references.is_empty());
    let allows_many_answers = metadata.is_special_judge == Some(true) && checkers.is_empty();
    if allows_many_answers {
        notes.push(messages::no_checker_for_special_judge());
    }
    // The public collection writes 0 for a limit that it does not know.
    let [time, memory] = [metadata.time_limit_ms, metadata.memory_limit_mb]
        .map(|limit| limit.filter(|limit| *limit != 0.0));
    let time =
        time.map_or(Ok(USUAL_TIME), |time| checked_time(&settings, "timeLimitMs", time, 1000.0))?;
    let validators = Vec::from_iter(first(programs(Part::Validator, &called("validator"))));
    let is_of_programs =
        !(references.is_empty() && generators.seeded.is_empty() && validators.is_empty());
    flags.mode.spacing = if is_of_programs { Spacing::Layout } else { Spacing::Free };
    let protocol = Protocol::Testlib;
    Ok(Contents {
        suite: Suite::pass_fail(groups.iter().map(|(group, cases)| {
            (group.clone(), cases.iter().map(|(name, _)| name.clone()).collect())
        })),
        cases: groups.into_iter().flat_map(|(_, cases)| cases).map(|(_, files)| files).collect(),
        generators,
        references: References { programs: references, time, are_optional: false },
        validator: Validator {
            format: None,
            programs: validators,
            left_out: Vec::new(),
            protocol,
            arguments: vec![NamedArguments::new()],
        },
        checker: Checker {
            programs: checkers,
            protocol: if of_cph.is_some() { Protocol::Cph } else { protocol },
            flags: vec![flags],
            keeps_pictures: true,
            // A function's debug output changes no verdict.
            output_mb: examples.is_some().then_some(256),
        },
        time: TimeLimit::Given(time),
        memory_mb: memory
            .map_or(Ok(USUAL_MEMORY_MB), |size| checked_size(&settings, "memoryLimitMb", size))?,
        is_package: false,
        allows_many_answers,
        examples,
        obstacle,
        notes: notes.into(),
    })
}

fn held(path: &Path, tests: Vec<GivenTest>) -> (String, Vec<(String, CaseFiles)>) {
    let case = |test: GivenTest| {
        (
            test.name.clone(),
            CaseFiles::new(InputSource::Held(path.into(), Arc::new(test)), Some(path.into())),
        )
    };
    ("examples".into(), tests.into_iter().map(case).collect())
}

fn programs(
    listing: &Listing,
    finder: &HelperFinder,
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

fn generated(generators: &Generators) -> Groups {
    let single = |(index, helper): (usize, &Helper)| {
        let answer = Some(helper.path().with_added_extension("out")).filter(|path| path.exists());
        (helper.name(), CaseFiles::new(InputSource::Single(index), answer))
    };
    let seeds = if generators.takes_size { prepared::SMALL_SEEDS } else { SEEDS };
    let seeds = (seeds / generators.seeded.len().max(1) as u64).max(FEWEST_SEEDS);
    let seeded = generators.seeded.iter().enumerate().map(|(generator, helper)| {
        let cases = (1..=seeds).map(|seed| generators.case(generator, seed));
        (helper.name(), cases.map(|(name, input)| (name, CaseFiles::new(input, None))).collect())
    });
    let singles = ("singlegen".into(), generators.single.iter().enumerate().map(single).collect());
    seeded.chain([singles]).filter(|(_, cases): &(String, Vec<_>)| !cases.is_empty()).collect()
}

/// Leaves out the cases that have no answer file, if any has one, and says so.
fn keep_answered(groups: &mut Groups) -> Option<Text> {
    let cases = groups.iter().flat_map(|(_, cases)| cases);
    let (all, answered) =
        (cases.clone().count(), cases.filter(|(_, files)| files.answer.is_some()).count());
    (1..all).contains(&answered).then(|| {
        groups.iter_mut().for_each(|(_, cases)| cases.retain(|(_, files)| files.answer.is_some()));
        groups.retain(|(_, cases)| !cases.is_empty());
        messages::only_answer_files(answered, all)
    })
}

fn obstacle(groups: &Groups, needs_no_answers: bool) -> Option<Obstacle> {
    let mut cases = groups.iter().flat_map(|(_, cases)| cases);
    let unanswered = cases.find(|(_, files)| files.answer.is_none() && !needs_no_answers);
    Some(match unanswered.map(|(_, files)| files.input.clone()) {
        _ if groups.is_empty() => Box::new(|name| messages::no_tests(name)),
        None => return None,
        Some(InputSource::File(path)) => Box::new(move |_| messages::input_without_answer(&path)),
        Some(_) => Box::new(|name| messages::generator_without_reference(name)),
    })
}
