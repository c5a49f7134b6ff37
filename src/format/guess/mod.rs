//! Guessing a format from inputs. `layout` finds the shortest description of their lines, and `rules`
//! keeps what all their values have in common. A validator's reads, where known, settle much of both.

mod column;
mod found;
mod function;
mod layout;
mod numbers;
mod rules;
mod sample;
mod together;
mod words;

use self::found::Found;
pub use self::function::guess_for_function;
pub use self::sample::Read;
use self::sample::Sample;
use super::constraints::Constraints;
use super::layout::written;
use super::model::Format;
use super::read::Blanks;
use super::shapes::{Pick, Shape, small};

/// The layout is looked for in the shortest samples. Larger ones say no more, and take longer.
const MAX_BYTES: usize = 48 << 10;
const MAX_SAMPLES: usize = 12;
/// What it adds to a layout's cost to take each line of words as one value.
const SENTENCES: u32 = 35;
const LAYOUTS_TRIED: usize = 4;

const RANDOM: Shape = small("", Pick::Random, Pick::Random, Pick::Random);
/// What hidden tests usually have, and samples seldom do. Each comes with how far its sizes may go.
const EDGE_CASES: [(Shape, i128); 6] = [
    // Small sizes at random give grids that are not square.
    (RANDOM, 2),
    (RANDOM, 5),
    (small("size-one", Pick::Min(0), Pick::Random, Pick::Random), 0),
    (small("zeros", Pick::Random, Pick::Random, Pick::Zero), 4),
    (small("all-equal", Pick::Random, Pick::Random, Pick::Max(0)), 4),
    (small("every-letter", Pick::Max(0), Pick::Random, Pick::Rising), 64),
];
/// In so many more turns, the only rules that give way are those that may be chance, so that there are ties.
const TURNS_FOR_TIES: usize = 2;

pub struct Guess {
    /// As a `format.txt`.
    pub text: String,
    pub format: Format,
    /// Keeps all that every sample does, even by chance.
    pub cautious: Format,
    /// Also allows the usual hidden cases.
    wide: Format,
    /// If its bounds are a statement's.
    pub constraints: Option<Constraints>,
}

type Described = (Vec<u8>, Vec<Read>);

/// Each input comes with a validator's reads of it, or with none. `doubt` is the comment on the rules
/// that may hold by chance.
pub fn guess(inputs: &[Described], doubt: &str) -> Option<Guess> {
    let mut all = Vec::from_iter(inputs.iter().filter(|(input, _)| !input.trim_ascii().is_empty()));
    all.sort_by_key(|(input, _)| input.len());
    all.dedup_by_key(|(input, _)| input);
    let mut total = 0;
    let is_short = |(input, _): &&&Described| {
        total += input.len();
        total <= MAX_BYTES
    };
    let short = &all[..all.iter().take(MAX_SAMPLES).take_while(is_short).count()];
    let by_words = split(short, false)?;
    let by_sentences = split(short, true)?;
    let mut layouts =
        Vec::from_iter(layout::candidates(&by_words).into_iter().map(|it| (it, false)));
    if by_words.iter().zip(&by_sentences).any(|(a, b)| a.token_count() != b.token_count()) {
        let joined = layout::candidates(&by_sentences).into_iter();
        layouts.extend(joined.map(|(cost, items)| ((cost + SENTENCES, items), true)));
    }
    layouts.sort_by_key(|((cost, _), _)| *cost);
    layouts.into_iter().take(LAYOUTS_TRIED).find_map(|((_, items), joins_words)| {
        // The rules are found again with each longer sample that breaks them.
        let mut used = short.to_vec();
        loop {
            let guess = Guess::of(&rules::of(&items, &split(&used, joins_words)?)?, doubt)?;
            let fits = |format: &Format, input| format.check(input, Blanks::Loose).is_ok();
            if !used.iter().all(|(input, _)| fits(&guess.format, input)) {
                return None;
            }
            let is_new = |it: &&&Described| !used.iter().any(|known| std::ptr::eq(*known, **it));
            match all.iter().rev().filter(is_new).find(|it| !fits(&guess.cautious, &it.0)) {
                Some(longer) => used.push(longer),
                None => return guess.format.small(1).is_ok().then_some(guess),
            }
        }
    })
}

fn split<'a>(inputs: &[&'a Described], joins_words: bool) -> Option<Vec<Sample<'a>>> {
    inputs.iter().map(|(input, reads)| Sample::new(input, reads, joins_words)).collect()
}

impl Guess {
    fn of(found: &Found, doubt: &str) -> Option<Guess> {
        let head = written(&found.items, &|id| found.names[id].clone());
        let lines = |rules: &[String], mark: &str| {
            String::from_iter(rules.iter().map(|rule| format!("{mark}{rule}\n")))
        };
        let with = |rules: &[String]| format!("{head}\n{}", lines(rules, ""));
        let mut text = with(&found.sure);
        let format = Format::parse(&text).ok()?;
        let cautious = Format::parse(&(text.clone() + &lines(&found.doubtful, ""))).ok()?;
        let wide = Format::parse(&with(&found.widened(&found.sure))).ok()?;
        if !found.doubtful.is_empty() {
            text += &format!("\n# {doubt}\n{}", lines(&found.doubtful, "# "));
        }
        Some(Guess { text, format, cautious, wide, constraints: None })
    }

    /// One that has been written down, and that nobody has checked yet.
    pub fn saved(text: String, format: Format) -> Guess {
        Guess { text, cautious: format.clone(), wide: format.clone(), format, constraints: None }
    }

    pub(super) fn stated(text: String, format: Format, constraints: Constraints) -> Guess {
        Guess { constraints: Some(constraints), ..Guess::saved(text, format) }
    }

    /// It keeps all that the samples do, if that can be done, and so is likely to be valid.
    pub fn input(&self, seed: u64) -> Option<Vec<u8>> {
        Some(self.cautious.small(seed).or_else(|_| self.format.small(seed)).ok()?.input)
    }

    pub fn edge_case(&self, seed: u64) -> Option<Vec<u8>> {
        let made = match EDGE_CASES.get(seed as usize % (EDGE_CASES.len() + TURNS_FOR_TIES)) {
            Some((shape, span)) => self.wide.generate(*shape, *span, seed),
            None => self.format.small(seed),
        };
        Some(made.ok()?.input)
    }

    /// The strictest of its formats that the input keeps.
    pub fn tightest_for(&self, input: &[u8]) -> Option<&Format> {
        let formats = [&self.cautious, &self.format, &self.wide];
        formats.into_iter().find(|format| format.check(input, Blanks::Loose).is_ok())
    }
}
