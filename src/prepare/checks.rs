//! Holding a reply's programs to the examples, and to each other.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::{damage, messages};
use crate::folder::prepared::{self, Prepared};
use crate::folder::{Folder, Helper, Part};
use crate::inputs::Test;
use crate::problem::Problem;
use crate::program::{Stage, Tools, lock};
use crate::text::display::{clip, visible_lines};
use crate::{Cancel, Error, Result, Text};

/// The two solutions must agree on so many different inputs, from at most so many seeds.
const SMALL_INPUTS: usize = 500;
const MAX_SEEDS: usize = 2500;
/// After so many seeds with no new input, the generator has no more.
const MAX_REPEATS: usize = 200;
/// Where an input is only so many values, there may not be that many. This many must then do.
const FEW_VALUES: usize = 3;
const FEWEST_INPUTS: usize = 5;
const TIME_FOR_SMALL_INPUTS: Duration = Duration::from_secs(120);
/// At least one input in so many must have another answer than the commonest.
const RAREST_OTHER_ANSWER: usize = 50;
/// How many tests the validator and the checker get in damaged forms.
const DAMAGED: usize = 8;
const SHOWN_LINES: usize = 12;

struct Checks<'a> {
    folder: &'a Folder,
    fast: &'a Helper,
    brute: &'a Helper,
    generator: &'a Helper,
    validator: &'a Helper,
    tools: &'a Tools,
    cancel: &'a Cancel<'a>,
}

pub fn run(folder: &Folder, tools: &Tools, cancel: &Cancel) -> Result<Prepared> {
    let parts =
        [Part::Reference, Part::Generator, Part::Validator].map(|part| folder.helpers(part));
    let [[fast, brute], [generator], [validator]] = parts else {
        return Err(messages::parts_are_missing(super::REQUIRED.join(", ")));
    };
    let all = Vec::from_iter(parts.into_iter().flatten().chain(folder.helpers(Part::Checker)));
    tools.runner.map(all.len(), |at| all[at].build(cancel).map(drop))?;

    let checks = Checks { folder, fast, brute, generator, validator, tools, cancel };
    let examples = checks.examples()?;
    let in_time = cancel.after(TIME_FOR_SMALL_INPUTS);
    let small = in_time.catch(Checks { cancel: &in_time, ..checks }.small_tests())?;
    let small = small
        .ok_or_else(|| messages::is_too_slow_on_small_inputs(TIME_FOR_SMALL_INPUTS.as_secs()))?;
    require_varied_answers(&small)?;
    let longer = small.iter().rev().step_by(small.len().div_ceil(DAMAGED));
    let spread = Vec::from_iter(examples.iter().chain(longer));
    checks.validator_rejects_damage(&spread)?;
    checks.checker_rejects_damage(&spread)?;
    let large = tools.runner.map(prepared::LARGE_SEEDS as usize, |at| checks.large_test(at + 1))?;
    let version = prepared::VERSION;
    Ok(Prepared {
        version,
        examples: examples.len(),
        small_inputs: small.len(),
        large_inputs: large.len(),
    })
}

impl Checks<'_> {
    fn examples(&self) -> Result<Vec<Test>> {
        let examples: Vec<_> = self.folder.answered_files().collect::<Result<_>>()?;
        for example in &examples {
            self.validate(&example.input, &messages::an_example())?;
            for solution in [self.fast, self.brute] {
                let output = self.output(solution, &[], &example.input)?;
                if !self.is_right(example, &output)? {
                    let texts = [
                        (messages::input(), &example.input[..]),
                        (messages::expected(), &example.expected),
                        (messages::its_output(), &output),
                    ];
                    return Err(with_texts(messages::fails_an_example(solution.name()), &texts));
                }
            }
        }
        Ok(examples)
    }

    /// The smallest first, so that what is shown of a failure is short.
    fn small_tests(&self) -> Result<Vec<Test>> {
        let inputs = self.small_inputs()?;
        self.tools.runner.map(inputs.len(), |at| {
            (self.tools.progress)(Stage::Judging { done: at, total: inputs.len() });
            let input = &inputs[at];
            self.validate(input, &messages::a_generated_input())?;
            let expected = self.output(self.fast, &[], input)?;
            let test = Test { input: input.clone(), expected, ..Test::default() };
            let other = self.output(self.brute, &[], input)?;
            if self.is_right(&test, &other)? {
                return Ok(test);
            }
            let [fast, brute] = [self.fast, self.brute].map(|it| Text::of(it.name()));
            let texts = [(messages::input(), &input[..]), (fast, &test.expected), (brute, &other)];
            Err(with_texts(messages::solutions_disagree(), &texts))
        })
    }

    fn small_inputs(&self) -> Result<Vec<Vec<u8>>> {
        for seed in 1..=3 {
            if self.generate(seed, "small")? != self.generate(seed, "small")? {
                return Err(messages::generator_is_random(seed));
            }
        }
        let inputs = Mutex::new(HashSet::new());
        let last_new = AtomicUsize::new(0);
        self.tools.runner.each_while(MAX_SEEDS, |at| {
            (self.tools.progress)(Stage::Searching { runs: at });
            let input = self.generate(at + 1, "small")?;
            let mut inputs = lock(&inputs);
            if inputs.insert(input) {
                last_new.fetch_max(at, Relaxed);
            }
            Ok(inputs.len() < SMALL_INPUTS && at < last_new.load(Relaxed) + MAX_REPEATS)
        })?;
        let mut inputs = Vec::from_iter(lock(&inputs).drain());
        inputs.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        let values = |input: &Vec<u8>| {
            input.split(|it| b" \n,".contains(it)).filter(|it| !it.is_empty()).count()
        };
        let wanted = if inputs.iter().all(|it| values(it) <= FEW_VALUES) {
            FEWEST_INPUTS
        } else {
            SMALL_INPUTS
        };
        if inputs.len() < wanted {
            return Err(messages::too_few_inputs(inputs.len(), SMALL_INPUTS));
        }
        Ok(inputs)
    }

    /// A damaged input may happen to be valid, so half of each kind will do.
    fn validator_rejects_damage(&self, tests: &[&Test]) -> Result<()> {
        for damage in [damage::misshapen, damage::out_of_range] {
            let inputs = Vec::from_iter(tests.iter().flat_map(|test| damage(&test.input)));
            let accepts = |at: usize| {
                Ok(self
                    .validator
                    .run(&[], &inputs[at], self.cancel)?
                    .succeeded()
                    .then_some(&inputs[at]))
            };
            let accepted = self.tools.runner.map_until(inputs.len(), &accepts, &|_| false)?;
            if 2 * accepted.len() > inputs.len() {
                return Err(with_texts(
                    messages::validator_is_lax(),
                    &[(messages::input(), accepted[0])],
                ));
            }
        }
        Ok(())
    }

    fn checker_rejects_damage(&self, tests: &[&Test]) -> Result<()> {
        if self.folder.helpers(Part::Checker).is_empty() {
            return Ok(());
        }
        let lax = |test: &Test, output: &[u8]| {
            with_texts(
                messages::checker_is_lax(),
                &[(messages::input(), &test.input), (messages::the_output(), output)],
            )
        };
        for test in tests.iter().filter(|test| !test.expected.trim_ascii().is_empty()) {
            self.is_right(test, &test.expected)?;
            for output in [&b""[..], "\"§\"\n".as_bytes()] {
                if self.is_right(test, output)? {
                    return Err(lax(test, output));
                }
            }
        }
        // Another input's answer has the right shape. It may also be right, but not every time.
        let pairs = Vec::from_iter(tests.array_windows().filter(|[a, b]| a.expected != b.expected));
        for [test, other] in &pairs {
            if !self.is_right(test, &other.expected)? {
                return Ok(());
            }
        }
        pairs.first().map_or(Ok(()), |[test, other]| Err(lax(test, &other.expected)))
    }

    fn large_test(&self, seed: usize) -> Result<()> {
        (self.tools.progress)(Stage::MakingBoundaryTests);
        let input = self.generate(seed, "large")?;
        if self.folder.inputs().timed(input.clone(), self.cancel)?.is_some() {
            return Ok(());
        }
        self.validate(&input, &messages::a_large_input(seed))?;
        let run = self.fast.run(&[], &input, self.cancel)?;
        let fault = match run.succeeded() {
            true => messages::is_too_slow_on_large_input(
                seed,
                format!("{:.1}", run.cpu.as_secs_f64()),
                run.memory_kib >> 10,
            ),
            false => messages::ends_badly(self.fast.name(), run.end.describe()),
        };
        let said = self.fast.stderr(&run);
        Err(with_texts(
            fault,
            &[(messages::a_large_input(seed), &input), (messages::it_said(), last_lines(&said))],
        ))
    }

    fn generate(&self, seed: usize, size: &str) -> Result<Vec<u8>> {
        self.output(self.generator, &[seed.to_string().into(), size.into()], &[])
    }

    fn validate(&self, input: &[u8], what: &Text) -> Result<()> {
        let run = self.validator.run(&[], input, self.cancel)?;
        if run.succeeded() {
            return Ok(());
        }
        // A warm run gives no line.
        let said = self.validator.stderr(&self.validator.run_for(
            Duration::ZERO,
            &[],
            input,
            self.cancel,
        )?);
        let texts = [(messages::input(), input), (messages::it_said(), last_lines(&said))];
        Err(with_texts(messages::validator_rejects(what), &texts))
    }

    fn output(&self, helper: &Helper, arguments: &[OsString], input: &[u8]) -> Result<Vec<u8>> {
        let run = helper.run(arguments, input, self.cancel)?;
        if run.succeeded() {
            return Ok(run.output);
        }
        let words = [helper.name().into()]
            .into_iter()
            .chain(arguments.iter().map(|it| it.to_string_lossy()));
        let said = helper.stderr(&run);
        let fault = messages::ends_badly(Vec::from_iter(words).join(" "), run.end.describe());
        Err(with_texts(
            fault,
            &[(messages::input(), input), (messages::it_said(), last_lines(&said))],
        ))
    }

    fn is_right(&self, test: &Test, output: &[u8]) -> Result<bool> {
        let texts = [(messages::input(), &test.input[..]), (messages::the_output(), output)];
        let check = self.folder.check(test, output, self.cancel);
        Ok(check.map_err(|error| with_texts(error, &texts))?.is_right)
    }
}

fn require_varied_answers(tests: &[Test]) -> Result<()> {
    let mut counts = HashMap::<&[u8], usize>::new();
    tests.iter().for_each(|test| *counts.entry(&test.expected).or_default() += 1);
    match counts.into_iter().max_by_key(|(_, count)| *count) {
        Some((answer, count)) if (tests.len() - count) * RAREST_OTHER_ANSWER < tests.len() => {
            Err(with_texts(
                messages::answers_are_alike(count, tests.len()),
                &[(messages::expected(), answer)],
            ))
        }
        _ => Ok(()),
    }
}

/// A traceback ends with its cause.
fn last_lines(said: &str) -> &[u8] {
    let start =
        said.trim_end().rmatch_indices('\n').nth(SHOWN_LINES / 2).map_or(0, |(at, _)| at + 1);
    &said.as_bytes()[start..]
}

/// Each text that is not empty comes under its title, indented, which Markdown too shows as it is.
fn with_texts(fault: Error, texts: &[(Text, &[u8])]) -> Error {
    let message = Text::each(|lang| {
        let mut message = fault.message.get(lang).to_owned();
        for (title, bytes) in texts.iter().filter(|(_, bytes)| !bytes.is_empty()) {
            let text = visible_lines(&bytes[..bytes.len().min(4 << 10)]);
            let lines = text.lines().take(SHOWN_LINES).map(|line| clip(line, 200));
            let more = text.lines().nth(SHOWN_LINES).map(|_| "…".into());
            message += &format!("\n\n{}:\n", title.get(lang));
            message.extend(lines.chain(more).map(|line| format!("\n    {line}")));
        }
        message
    });
    Error { message, ..fault }
}
