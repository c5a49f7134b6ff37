//! A package from Polygon, the problem-setting site of Codeforces. `problem.xml` describes it.

use std::path::{Path, PathBuf};

use roxmltree::{Document, Node};

use super::messages;
use super::parts::{CaseFiles, Contents, TimeLimit};
use super::yaml::{bad_value, checked_size, checked_time, fault};
use crate::folder::checker::{Checker, CheckerFlags};
use crate::folder::generator::{Generators, InputSource};
use crate::folder::helper::{Helper, HelperFinder, Part, Protocol};
use crate::folder::listing::Listing;
use crate::folder::reference::References;
use crate::folder::validator::Validator;
use crate::problem::suite::{Member, Scoring, Suite};
use crate::text::compare::Spacing;
use crate::text::decode;
use crate::{Result, Text, file};

const DESCRIPTION: &str = "problem.xml";

pub fn is_package(listing: &Listing) -> bool {
    listing.has_file(DESCRIPTION)
}

/// The elements at the end of a path of names, such as `assets/checker`.
fn elements<'a>(from: Node<'a, 'a>, path: &str) -> Vec<Node<'a, 'a>> {
    path.split('/').fold(vec![from], |parents, name| {
        parents.iter().flat_map(Node::children).filter(|child| child.has_tag_name(name)).collect()
    })
}

struct PolygonTest<'a> {
    files: CaseFiles,
    name: String,
    group: &'a str,
    points: f64,
}

pub fn read(listing: &Listing, finder: &HelperFinder) -> Result<Contents> {
    let path = listing.root.join(DESCRIPTION);
    let bytes = decode::test_file(&file::read(&path, file::MAX_SOURCE_BYTES)?);
    let text = String::from_utf8_lossy(&bytes);
    let document =
        Document::parse(&text).map_err(|error| fault(&path, &Text::of(error.to_string())))?;
    let problem = document.root_element();
    refuse_unsupported(problem, listing)?;
    let testsets = elements(problem, "judging/testset");
    let testset = testsets.iter().min_by_key(|testset| testset.attribute("name") != Some("tests"));
    let testset = *testset.ok_or_else(|| fault(&path, &messages::missing_element("testset")))?;
    let time = checked_time(&path, "time-limit", number(testset, "time-limit", &path)?, 1000.0)?;
    let memory_mb = number(testset, "memory-limit", &path)? / f64::from(1 << 20);
    let programs = |part, nodes: Vec<Node>| -> Vec<_> {
        nodes.into_iter().filter_map(|node| program(node, part, finder)).collect()
    };
    let mut solutions = elements(problem, "assets/solutions/solution");
    solutions.retain(|solution| matches!(solution.attribute("tag"), Some("main" | "accepted")));
    solutions.sort_by_key(|solution| solution.attribute("tag") != Some("main"));
    let validators = programs(Part::Validator, elements(problem, "assets/validators/validator"));

    let groups = by_group(tests(testset, listing, &path)?);
    let suite = suite(testset, &groups, &path)?;
    let (mut cases, mut arguments) = (Vec::new(), Vec::new());
    for (flag_set, tests) in groups.into_iter().enumerate() {
        let words =
            ["--testset", testset.attribute("name").unwrap_or("tests"), "--group", tests[0].group];
        let words = &words[..if tests[0].group.is_empty() { 2 } else { 4 }];
        arguments
            .push([(String::new(), words.iter().map(|word| word.to_string()).collect())].into());
        cases.extend(tests.into_iter().map(|test| CaseFiles { flag_set, ..test.files }));
    }
    let protocol = Protocol::Testlib;
    Ok(Contents {
        suite,
        cases,
        generators: Generators::default(),
        references: References {
            programs: programs(Part::Reference, solutions),
            time,
            are_optional: true,
        },
        checker: Checker {
            programs: programs(Part::Checker, elements(problem, "assets/checker")),
            protocol,
            flags: vec![CheckerFlags::plain(Spacing::Free); arguments.len()],
            keeps_pictures: false,
            output_mb: None,
        },
        validator: Validator {
            format: None,
            programs: validators,
            left_out: Vec::new(),
            protocol,
            arguments,
        },
        time: TimeLimit::Given(time),
        memory_mb: checked_size(&path, "memory-limit", memory_mb)?,
        is_package: true,
        examples: None,
        allows_many_answers: false,
        obstacle: None,
        notes: Default::default(),
    })
}

fn refuse_unsupported(problem: Node, listing: &Listing) -> Result<()> {
    let judging = elements(problem, "judging");
    let differs = |attribute, usual: &str| {
        let value = judging.first().and_then(|judging| judging.attribute(attribute));
        value.is_some_and(|value| !value.is_empty() && value != usual)
    };
    let refusals = [
        (!elements(problem, "assets/interactor").is_empty(), messages::interactive_problems()),
        (
            differs("input-file", "stdin") || differs("output-file", "stdout"),
            messages::file_input_and_output(),
        ),
        (differs("run-count", "1"), messages::repeated_runs()),
    ];
    let refusal = refusals.into_iter().find(|(applies, _)| *applies);
    refusal.map_or(Ok(()), |(_, what)| Err(messages::unsupported(&listing.root, what)))
}

fn text<'a>(parent: Node<'a, 'a>, name: &str, path: &Path) -> Result<&'a str> {
    let text = elements(parent, name).first().and_then(Node::text);
    text.map(str::trim).ok_or_else(|| fault(path, &messages::missing_element(name)))
}

fn number(parent: Node, name: &str, path: &Path) -> Result<f64> {
    let written = text(parent, name, path)?;
    written.parse().map_err(|_| bad_value(path, name, written))
}

fn program(node: Node, part: Part, finder: &HelperFinder) -> Option<Helper> {
    let source = *elements(node, "source").first()?;
    let toolchain = match source.attribute("type").unwrap_or_default() {
        "cpp.g++" | "cpp.g++11" | "cpp.g++14" => Some("cpp14"),
        "cpp.g++17" => Some("cpp17"),
        "python.2" | "python.pypy2" => Some("python2"),
        _ => None,
    };
    Some(finder.helper(part, Path::new(source.attribute("path")?), toolchain.map(String::from)))
}

/// Fills in a pattern such as `tests/%02d.a`.
fn numbered(pattern: &str, number: usize) -> Option<PathBuf> {
    let (before, rest) = pattern.split_once('%')?;
    let (width, after) = rest.split_once('d')?;
    let width = if width.is_empty() { 0 } else { width.parse::<u8>().ok()?.into() };
    Some(format!("{before}{number:0width$}{after}").into())
}

/// A standard package has only the tests that were typed in, and then no verdict would be true.
fn tests<'a>(
    testset: Node<'a, 'a>,
    listing: &Listing,
    path: &Path,
) -> Result<Vec<PolygonTest<'a>>> {
    let (listed, count) = (elements(testset, "tests/test"), number(testset, "test-count", path)?);
    if !(1.0..=50_000.0).contains(&count) {
        return Err(bad_value(path, "test-count", count));
    }
    let (mut tests, mut missing) = (Vec::new(), Vec::new());
    for number in 1..=listed.len().max(count as usize) {
        let [input, answer] = ["input-path-pattern", "answer-path-pattern"].map(|name| {
            let pattern = text(testset, name, path)?;
            numbered(pattern, number).ok_or_else(|| bad_value(path, name, pattern))
        });
        let (input, answer) = (input?, Some(answer?).filter(|answer| listing.has_file(answer)));
        let attribute = |name| listed.get(number - 1).and_then(|test| test.attribute(name));
        let written = attribute("points").unwrap_or("0");
        let points = written.parse().ok().filter(|points: &f64| points.is_finite());
        missing.extend((!listing.has_file(&input)).then(|| input.clone()));
        tests.push(PolygonTest {
            name: input.to_string_lossy().into(),
            files: CaseFiles::new(
                InputSource::File(listing.root.join(input)),
                answer.map(|answer| listing.root.join(answer)),
            ),
            group: attribute("group").unwrap_or_default(),
            points: points.ok_or_else(|| bad_value(path, "points", written))?,
        });
    }
    match missing.first() {
        Some(first) => {
            Err(messages::tests_not_in_package(&listing.root, missing.len(), tests.len(), first))
        }
        None => Ok(tests),
    }
}

/// In the order in which the groups first appear.
fn by_group(tests: Vec<PolygonTest>) -> Vec<Vec<PolygonTest>> {
    let mut groups: Vec<Vec<PolygonTest>> = Vec::new();
    for test in tests {
        match groups.iter_mut().find(|group| group[0].group == test.group) {
            Some(group) => group.push(test),
            None => groups.push(vec![test]),
        }
    }
    groups
}

fn suite(testset: Node, groups: &[Vec<PolygonTest>], path: &Path) -> Result<Suite> {
    let name = |tests: &[PolygonTest]| {
        Some(tests[0].group).filter(|name| !name.is_empty()).unwrap_or("tests").to_owned()
    };
    let mut suite = Suite::pass_fail(
        groups
            .iter()
            .map(|tests| (name(tests), tests.iter().map(|test| test.name.clone()).collect())),
    );
    if groups.iter().flatten().all(|test| test.points == 0.0) {
        return Ok(suite);
    }
    suite.root.scoring = Scoring::Sum;
    for (case, test) in suite.cases.iter_mut().zip(groups.iter().flatten()) {
        case.points = test.points;
    }
    let described = elements(testset, "groups/group");
    for (index, (member, tests)) in suite.root.members.iter_mut().zip(groups).enumerate() {
        let Member::Group(group) = member else { continue };
        let own = described.iter().find(|node| node.attribute("name") == Some(tests[0].group));
        group.scoring = match own.and_then(|own| own.attribute("points-policy")) {
            Some("complete-group") => {
                Scoring::AllOrNothing(tests.iter().map(|test| test.points).sum())
            }
            _ => Scoring::Sum,
        };
        for dependency in own.iter().flat_map(|own| elements(**own, "dependencies/dependency")) {
            let required = dependency.attribute("group").unwrap_or_default();
            if !groups[..index].iter().any(|earlier| earlier[0].group == required) {
                return Err(bad_value(path, "dependency", required));
            }
            group.requires.push(required.into());
        }
    }
    Ok(suite)
}
