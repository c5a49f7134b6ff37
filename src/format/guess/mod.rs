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

pub use self::function::guess_for_function;
pub use self::sample::Read;
use self::sample::Sample;
use super::layout::written;
use super::model::Format;
use super::read::Blanks;

/// Larger inputs say no more, and take longer.
const MAX_BYTES: usize = 48 << 10;
const MAX_SAMPLES: usize = 12;
/// What it adds to a layout's cost to take each line of words as one value.
const SENTENCES: u32 = 35;

pub struct Guess {
    /// As a `format.txt`.
    pub text: String,
    pub format: Format,
    /// Also keeps the rules that may hold by chance.
    pub cautious: Format,
}

/// Each input comes with a validator's reads of it, or with none. `doubt` is the comment on the rules
/// that may hold by chance.
pub fn guess(inputs: &[(Vec<u8>, Vec<Read>)], doubt: &str) -> Option<Guess> {
    let mut usable =
        Vec::from_iter(inputs.iter().filter(|(input, _)| !input.trim_ascii().is_empty()));
    usable.sort_by_key(|(input, _)| input.len());
    usable.dedup_by_key(|(input, _)| input);
    let mut total = 0;
    let samples = usable.iter().take(MAX_SAMPLES).take_while(|(input, _)| {
        total += input.len();
        total <= MAX_BYTES
    });
    let used = Vec::from_iter(samples);
    let split = |joins_words| {
        used.iter()
            .map(|(input, reads)| Sample::new(input, reads, joins_words))
            .collect::<Option<Vec<_>>>()
    };
    let [by_words, by_sentences] = [split(false)?, split(true)?];
    let has_sentences =
        by_words.iter().zip(&by_sentences).any(|(a, b)| a.token_count() != b.token_count());
    let mut layouts = Vec::new();
    for (samples, extra) in [(&by_words, 0), (&by_sentences, SENTENCES)]
        .into_iter()
        .take(1 + usize::from(has_sentences))
    {
        layouts.extend(
            layout::candidates(samples)
                .into_iter()
                .map(|(cost, items)| (cost + extra, items, samples)),
        );
    }
    layouts.sort_by_key(|(cost, ..)| *cost);
    layouts.into_iter().take(4).find_map(|(_, items, samples)| {
        let found = rules::of(&items, samples)?;
        let head = written(&found.items, &|id| found.names[id].clone());
        let lines = |rules: &[String], mark: &str| {
            rules.iter().map(|rule| format!("{mark}{rule}\n")).collect::<String>()
        };
        let mut text = format!("{head}\n{}", lines(&found.sure, ""));
        let (format, cautious) = (
            Format::parse(&text).ok()?,
            Format::parse(&(text.clone() + &lines(&found.doubtful, ""))).ok()?,
        );
        if !found.doubtful.is_empty() {
            text += &format!("\n# {doubt}\n{}", lines(&found.doubtful, "# "));
        }
        let fits = used.iter().all(|(input, _)| format.check(input, Blanks::Loose).is_ok());
        (fits && format.small(1).is_ok()).then_some(Guess { text, format, cautious })
    })
}

impl Guess {
    /// One that has been written down, and that nobody has checked yet.
    pub fn saved(text: String, format: Format) -> Guess {
        Guess { text, cautious: format.clone(), format }
    }

    /// Most inputs keep the doubtful rules too, and so are likelier to be valid. The rest have the
    /// ties on which programs fail.
    pub fn input(&self, seed: u64) -> Option<Vec<u8>> {
        let cautious = Some(&self.cautious).filter(|_| seed % 13 != 5);
        let made =
            cautious.and_then(|it| it.small(seed).ok()).or_else(|| self.format.small(seed).ok());
        Some(made?.input)
    }
}
