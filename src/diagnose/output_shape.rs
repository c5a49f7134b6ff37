//! Ways in which a right answer can be spoilt on its way out, whatever the problem.

use std::collections::HashSet;

use crate::text::compare::tokens;

/// How a program's output relates to the answer that it has worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputShape {
    Exact,
    OtherCase,
    /// The answer comes last, but for this many lines.
    Tail(usize),
    /// The answer comes first, but for this many lines.
    Head(usize),
    /// Each line of the answer ends a line, as after a prompt or a label.
    Labelled,
    /// The answer is on those lines that hold nothing but numbers and words of the answer.
    AmongLines,
    /// The answer is words, and they stand among other text.
    AmongWords,
}

pub const SHAPES: [OutputShape; 11] = [
    OutputShape::Exact,
    OutputShape::OtherCase,
    OutputShape::Tail(0),
    OutputShape::Head(0),
    OutputShape::Labelled,
    OutputShape::AmongLines,
    OutputShape::AmongWords,
    OutputShape::Tail(1),
    OutputShape::Head(1),
    OutputShape::Tail(2),
    OutputShape::Head(2),
];

/// The tokens that answers are made of.
pub struct Vocabulary {
    words: HashSet<Vec<u8>>,
    has_numbers: bool,
}

impl Vocabulary {
    pub fn of<'a>(answers: impl Iterator<Item = &'a [u8]>) -> Vocabulary {
        let (numbers, words): (Vec<_>, Vec<_>) = answers
            .flat_map(|answer| tokens(answer).take(1000))
            .partition(|token| is_number(token));
        Vocabulary {
            words: words.into_iter().map(<[u8]>::to_vec).collect(),
            has_numbers: !numbers.is_empty(),
        }
    }

    pub fn is_only_numbers(&self) -> bool {
        self.words.is_empty()
    }

    pub fn has(&self, token: &[u8]) -> bool {
        self.words.contains(token) || (self.has_numbers && is_number(token))
    }
}

fn is_number(token: &[u8]) -> bool {
    token.iter().any(u8::is_ascii_digit)
        && token.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'.'))
}

fn lines(bytes: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    bytes.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

/// Whether `text` is `answer`, perhaps with a prompt glued to its front. "15" does not end in "5".
fn ends_in(text: &[u8], answer: &[u8]) -> bool {
    text.strip_suffix(answer).is_some_and(|prompt| match (prompt.last(), answer.first()) {
        (Some(b'0'..=b'9' | b'-' | b'.'), Some(b'0'..=b'9')) | (Some(b'0'..=b'9'), Some(b'-')) => {
            false
        }
        (Some(0x80..), Some(0x80..)) => false,
        (Some(before), Some(first)) => {
            !(before.is_ascii_alphabetic() && first.is_ascii_alphabetic())
        }
        _ => true,
    })
}

/// Whether the two have the same length, and every pair is alike.
fn pairwise<'a>(
    mut given: impl Iterator<Item = &'a [u8]>,
    mut wanted: impl Iterator<Item = &'a [u8]>,
    alike: impl Fn(&[u8], &[u8]) -> bool,
) -> bool {
    wanted.all(|wanted| given.next().is_some_and(|given| alike(given, wanted)))
        && given.next().is_none()
}

impl OutputShape {
    pub fn fits(self, answer: &[u8], output: &[u8], vocabulary: &Vocabulary) -> bool {
        // An answer without a trace in the output says nothing about how it was printed.
        if tokens(answer).next().is_none() {
            return tokens(output).next().is_none();
        }
        match self {
            OutputShape::Exact => tokens(output).eq(tokens(answer)),
            OutputShape::OtherCase => {
                pairwise(tokens(output), tokens(answer), <[u8]>::eq_ignore_ascii_case)
            }
            OutputShape::Tail(skipped) => {
                let mut given =
                    lines(output).rev().skip(skipped).flat_map(|line| tokens(line).rev());
                let mut wanted = tokens(answer);
                let first = wanted.next().unwrap_or_default();
                wanted.rev().all(|token| given.next() == Some(token))
                    && given.next().is_some_and(|token| ends_in(token, first))
            }
            OutputShape::Head(skipped) => {
                let mut given = lines(output).skip(skipped).flat_map(tokens);
                tokens(answer).all(|token| given.next() == Some(token))
            }
            OutputShape::Labelled => pairwise(lines(output), lines(answer), ends_in),
            OutputShape::AmongLines => {
                let plain =
                    lines(output).filter(|line| tokens(line).all(|token| vocabulary.has(token)));
                plain.flat_map(tokens).eq(tokens(answer))
            }
            OutputShape::AmongWords => {
                let holds_word =
                    |token: &&[u8]| vocabulary.words.iter().any(|word| ends_in(token, word));
                !vocabulary.has_numbers
                    && vocabulary.words.len() <= 8
                    && pairwise(tokens(output).filter(holds_word), tokens(answer), ends_in)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_fit(answer: &str, output: &str) -> Option<OutputShape> {
        let vocabulary = Vocabulary::of([answer.as_bytes()].into_iter());
        SHAPES
            .into_iter()
            .find(|shape| shape.fits(answer.as_bytes(), output.as_bytes(), &vocabulary))
    }

    #[test]
    fn each_way_of_spoiling_an_answer_has_its_shape() {
        assert_eq!(first_fit("cry\n", "Cry"), Some(OutputShape::OtherCase));
        assert_eq!(first_fit("5\n", "K? N? 입력:5\n"), Some(OutputShape::Tail(0)));
        assert_eq!(first_fit("5\n", "5\ndone\n"), Some(OutputShape::Head(0)));
        assert_eq!(first_fit("1\n2\n", "#1 1\n#2 2\n"), Some(OutputShape::Labelled));
        assert_eq!(first_fit("1\n2\n", "i=0\n1\ni=1\n2\nend\n"), Some(OutputShape::AmongLines));
        assert_eq!(first_fit("cry\ncry\n", "0 cry 3\n1 cry 4\n"), Some(OutputShape::AmongWords));
        assert_eq!(first_fit("5\n", "3\n5\n220\n"), Some(OutputShape::Tail(1)));
    }

    #[test]
    fn another_value_is_not_the_answer_with_extra_text() {
        for (answer, output) in [
            ("5", "15"),
            ("5", "-5"),
            ("5", "0.5"),
            ("happy", "unhappy"),
            ("가능", "불가능"),
            ("5", ""),
            ("", "5"),
        ] {
            assert_eq!(first_fit(answer, output), None, "{output}");
        }
    }
}
