//! Which sources of inputs a folder has.

use std::sync::Arc;

use super::contents::{CaseFiles, Contents};
use super::generator::InputSource;
use super::helper::Helper;
use super::jury::Helpers;
use super::{messages, prepared};
use crate::format::shapes::{self, Scale};
use crate::format::{Guess, guess, guess_for_function};
use crate::inputs::sources::{Changes, Formatted, Guessed, Reversed};
use crate::inputs::{Draft, Inputs, LIMITS_GROUP, Layout, Maker, Request, Source, Test};
use crate::{Cancel, Result};

/// `saved` is a `format.txt` that is only a guess, or the bounds that a statement gives.
pub fn inputs(helpers: &Arc<Helpers>, saved: Option<Guess>) -> Inputs {
    let Helpers { contents, settings, tools, .. } = &**helpers;
    let Contents { generators, references, validator, .. } = contents;
    let reader = validator.programs.first().and_then(Helper::testlib_code);
    let knows_more =
        !generators.seeded.is_empty() || reader.is_some() || validator.format.is_some();
    let can_answer = !references.programs.is_empty() && !contents.allows_many_answers;
    let may_add = !contents.is_package && !settings.no_limit_tests;
    let has_files = contents.cases.iter().any(|files| files.input.is_stored());
    // A statement's bounds are worth running for crashes and time-outs alone.
    let has_bounds = saved.as_ref().is_some_and(|guess| guess.constraints.is_some());
    let wants_guess = has_files
        && (can_answer || has_bounds)
        && !knows_more
        && !contents.is_package
        && !settings.no_guess;
    let guess = wants_guess.then(|| saved.or_else(|| guess_from_files(contents))).flatten();
    let guess = guess.map(Arc::new);
    contents.note((wants_guess && guess.is_none()).then(messages::nothing_guessed));

    let constraints = guess.iter().flat_map(|guess| &guess.constraints);
    contents.note(constraints.filter_map(|constraints| constraints.note()));

    let mut sources = Vec::<Box<dyn Source>>::new();
    for index in 0..generators.seeded.len() {
        sources.push(Box::new(Seeded(helpers.clone(), index)));
    }
    if generators.takes_size && may_add && !generators.seeded.is_empty() {
        sources.push(Box::new(Large(helpers.clone())));
    }
    if let Some(file) = &validator.format {
        let format = file.format.clone();
        let stands_in = generators.seeded.is_empty();
        let has_limit_tests = !settings.no_limit_tests;
        if stands_in || has_limit_tests {
            sources.push(Box::new(Formatted {
                format,
                stands_in,
                has_small_tests: true,
                has_limit_tests,
            }));
        }
    } else if let Some(guess) = &guess {
        sources.push(Box::new(Guessed(guess.clone())));
        if has_bounds && may_add {
            sources.push(Box::new(Formatted::at_limits(guess.format.clone())));
        }
    } else if let Some(code) = reader.clone().filter(|_| may_add) {
        sources.push(Box::new(Reversed::new(code, tools, can_answer)));
    }
    let has_own_inputs = !generators.seeded.is_empty() || has_files && reader.is_some();
    // An assistant's validator was checked only on its own generator's inputs.
    if may_add && can_answer && validator.is_present() && has_own_inputs && !generators.takes_size {
        sources.push(Box::new(Changes::default()));
    }
    let layout = Layout {
        stated: validator.format.as_ref().map(|file| file.text.clone()),
        guess,
        examples: contents.examples.clone(),
        has_validator: validator.is_present(),
        has_many_answers: contents.checker.programs.is_empty()
            && contents.examples.as_ref().is_some_and(|it| it.has_many_answers),
        reader: reader.map(|code| (code, tools.clone())),
    };
    Inputs::new(helpers.clone(), sources, layout)
}

fn guess_from_files(contents: &Contents) -> Option<Guess> {
    if let Some(examples) = &contents.examples {
        return guess_for_function(examples, "");
    }
    // A file that cannot be read is reported when its case is loaded.
    let read = |files: &CaseFiles| Some((files.input.stored()?.ok()?, Vec::new()));
    guess(&Vec::from_iter(contents.cases.iter().filter_map(read)), "")
}

/// One of the generators that take a seed.
struct Seeded(Arc<Helpers>, usize);

impl Source for Seeded {
    fn maker(&self) -> Maker {
        Maker::Author
    }

    fn blank(&self, request: Request, inputs: &Inputs) -> Option<Test> {
        let Request::Small { seed, .. } = request else { return None };
        let generators = &self.0.contents.generators;
        let (name, source) = generators.case(self.1, seed);
        Some(inputs.blank(name, Maker::Author, generators.label(&source)))
    }

    fn draft(
        &self,
        request: Request,
        _: u64,
        _: &Inputs,
        cancel: &Cancel,
    ) -> Result<Option<Draft>> {
        let Request::Small { seed, .. } = request else { return Ok(None) };
        let input = self.0.contents.generators.input(&InputSource::Seeded(self.1, seed), cancel)?;
        Ok(Some(input.into()))
    }
}

/// A prepared folder's generator, asked for inputs at the limits. Each large shape stands for a seed.
struct Large(Arc<Helpers>);

impl Large {
    fn requests() -> impl Iterator<Item = Request> {
        let large = shapes::every().filter(|shape| shape.scale == Scale::Large);
        large.map(Request::AtLimits).take(prepared::LARGE_SEEDS as usize)
    }

    fn seed(request: Request) -> Option<usize> {
        let Request::AtLimits(shape) = request else { return None };
        let is_it = |own| matches!(own, Request::AtLimits(own) if own.name == shape.name);
        Large::requests().position(is_it).map(|place| place + 1)
    }
}

impl Source for Large {
    fn maker(&self) -> Maker {
        Maker::Limits
    }

    fn blank(&self, request: Request, inputs: &Inputs) -> Option<Test> {
        let seed = Large::seed(request)?;
        let name = format!("{LIMITS_GROUP}/large-{seed}");
        Some(inputs.blank(name, Maker::Limits, messages::large_input(seed)))
    }

    fn draft(
        &self,
        request: Request,
        _: u64,
        _: &Inputs,
        cancel: &Cancel,
    ) -> Result<Option<Draft>> {
        let Some(seed) = Large::seed(request) else { return Ok(None) };
        let generator = &self.0.contents.generators.seeded[0];
        let run = generator.run_for(
            Default::default(),
            &[seed.to_string().into(), "large".into()],
            &[],
            cancel,
        )?;
        match run.succeeded() {
            true => Ok(Some(run.output.into())),
            false => Err(generator.failure(&run, &messages::large_input(seed))),
        }
    }

    fn groups(&self, _: &Inputs, _: &Cancel) -> Result<Vec<(&'static str, Vec<Request>)>> {
        Ok(vec![(LIMITS_GROUP, Large::requests().collect())])
    }
}
