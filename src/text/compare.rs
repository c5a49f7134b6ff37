//! Comparing an output with the expected one, token by token.

use super::decode::unix_lines;
use super::result::{is_quoted, is_same};

/// How closely an output must match.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CompareMode {
    /// Whether each output is one JSON value, a function's result.
    pub is_json: bool,
    /// Whether such a result is a decimal, even where it happens to be whole.
    pub has_decimals: bool,
    pub ignore_case: bool,
    /// Of the lines, of the tokens of a single line, or of a result's items.
    pub any_order: bool,
    /// Of the lists within such a result.
    pub keeps_inner_order: bool,
    /// Whether a result's digits may be a string, where the answer has a number.
    pub may_lack_quotes: bool,
    pub spacing: Spacing,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

/// Which of the blanks between the tokens must match. CRLF and a missing last line end never count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    #[default]
    Free,
    /// As testcase.ac compares: blanks at the ends of lines and of the output are dropped, a space and a
    /// line break are the same, and any other blank counts.
    Layout,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Same,
    /// The right tokens, with other blanks between them; or a function's right number, as a string.
    OtherLayout,
    Different(Difference),
}

/// Where two outputs first part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// How many tokens matched.
    pub token: usize,
    pub expected_offset: usize,
    pub actual_offset: usize,
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' ')
}

pub fn tokens(bytes: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    bytes.split(is_blank).filter(|token| !token.is_empty())
}

impl CompareMode {
    pub fn with_tolerance(self, tolerance: f64) -> CompareMode {
        CompareMode {
            absolute_tolerance: Some(tolerance),
            relative_tolerance: Some(tolerance),
            ..self
        }
    }

    pub fn has_tolerance(&self) -> bool {
        self.absolute_tolerance.or(self.relative_tolerance).is_some()
    }

    pub fn compare(&self, expected: &[u8], actual: &[u8]) -> Comparison {
        if expected == actual {
            Comparison::Same
        } else if self.is_json {
            self.compare_results(expected, actual)
        } else if self.any_order && self.matches_in_any_order(expected, actual) {
            Comparison::Same
        } else {
            self.compare_tokens(expected, actual)
        }
    }

    fn compare_results(&self, expected: &[u8], actual: &[u8]) -> Comparison {
        match [expected, actual].map(|it| serde_json::from_slice(it).ok()) {
            [Some(right), Some(given)] if is_same(&right, &given, self) => Comparison::Same,
            [Some(right), Some(given)] if self.may_lack_quotes && is_quoted(&right, &given) => {
                Comparison::OtherLayout
            }
            _ => {
                let at = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
                Comparison::Different(Difference {
                    token: 0,
                    expected_offset: at,
                    actual_offset: at,
                })
            }
        }
    }

    fn matches_in_any_order(&self, expected: &[u8], actual: &[u8]) -> bool {
        let is_one_line = !expected.trim_ascii().contains(&b'\n');
        let [wanted, given] = [expected, actual].map(|output| {
            let pieces = output.split(|byte| *byte == b'\n' || is_one_line && is_blank(byte));
            let mut pieces = Vec::from_iter(pieces.map(|it| Vec::from_iter(tokens(it))));
            pieces.retain(|piece| !piece.is_empty());
            pieces.sort_by_cached_key(|piece| {
                (piece.join(&b' ').to_ascii_lowercase(), piece.clone())
            });
            pieces
        });
        let is_alike = |(wanted, given): (&Vec<&[u8]>, &Vec<&[u8]>)| {
            wanted.len() == given.len() && wanted.iter().zip(given).all(|(a, b)| self.accepts(a, b))
        };
        wanted.len() == given.len() && wanted.iter().zip(&given).all(is_alike)
    }

    fn compare_tokens(&self, expected: &[u8], actual: &[u8]) -> Comparison {
        let offset = |whole: &[u8], token: Option<&[u8]>| {
            token.map_or(whole.len(), |token| token.as_ptr().addr() - whole.as_ptr().addr())
        };
        let (mut wanted, mut given) = (tokens(expected), tokens(actual));
        for token in 0.. {
            match (wanted.next(), given.next()) {
                (None, None) => break,
                (Some(wanted), Some(given)) if self.accepts(wanted, given) => {}
                (wanted, given) => {
                    let (expected_offset, actual_offset) =
                        (offset(expected, wanted), offset(actual, given));
                    return Comparison::Different(Difference {
                        token,
                        expected_offset,
                        actual_offset,
                    });
                }
            }
        }
        let difference = match self.spacing {
            Spacing::Free => None,
            Spacing::Layout => first_other_width(expected, actual),
            Spacing::Exact => first_other_gap(expected, actual),
        };
        match difference {
            Some(difference) => Comparison::Different(difference),
            None if same_layout(expected, actual) => Comparison::Same,
            None => Comparison::OtherLayout,
        }
    }

    pub fn matches(&self, expected: &[u8], actual: &[u8]) -> bool {
        !matches!(self.compare(expected, actual), Comparison::Different(_))
    }

    /// Whether the tokens are right, and only the blanks between them are not.
    pub fn differs_only_in_blanks(&self, expected: &[u8], actual: &[u8]) -> bool {
        !self.matches(expected, actual)
            && CompareMode { spacing: Spacing::Free, ..*self }.matches(expected, actual)
    }

    fn accepts(&self, wanted: &[u8], given: &[u8]) -> bool {
        if wanted == given || (self.ignore_case && wanted.eq_ignore_ascii_case(given)) {
            return true;
        }
        let (Some(wanted), Some(given)) = (decimal(wanted), decimal(given)) else { return false };
        let error = (wanted - given).abs();
        self.absolute_tolerance.is_some_and(|tolerance| error <= tolerance)
            || self.relative_tolerance.is_some_and(|tolerance| error <= tolerance * wanted.abs())
    }
}

fn decimal(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok().filter(|value: &f64| value.is_finite())
}

/// The blanks before each token, each with the offset of that token.
fn gaps(bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut end = 0;
    tokens(bytes).map(move |token| {
        let start = token.as_ptr().addr() - bytes.as_ptr().addr();
        (start, &bytes[std::mem::replace(&mut end, start + token.len())..start])
    })
}

/// Whether the same blanks come before each token, apart from those that end a line.
fn same_layout(expected: &[u8], actual: &[u8]) -> bool {
    fn shape((_, gap): (usize, &[u8])) -> (usize, &[u8]) {
        let indent = gap.rsplit(|byte| *byte == b'\n').next().unwrap_or(gap);
        (gap.iter().filter(|byte| **byte == b'\n').count(), indent)
    }
    let (expected, actual) = (unix_lines(expected), unix_lines(actual));
    gaps(&expected).map(shape).eq(gaps(&actual).map(shape))
}

/// The first token with other blanks before it, by [`Spacing::Layout`].
fn first_other_width(expected: &[u8], actual: &[u8]) -> Option<Difference> {
    fn counted(gap: &[u8]) -> impl Iterator<Item = u8> {
        let indent = gap.rsplit(|byte| *byte == b'\n').next().unwrap_or(gap);
        gap.iter().filter(|byte| **byte == b'\n').map(|_| b' ').chain(indent.iter().copied())
    }
    let mut pairs = gaps(expected).zip(gaps(actual)).enumerate();
    let (token, (wanted, given)) =
        pairs.find(|(_, (wanted, given))| !counted(wanted.1).eq(counted(given.1)))?;
    Some(Difference { token, expected_offset: wanted.0, actual_offset: given.0 })
}

/// Whether an answer has an indent or a run of spaces, and so may be a picture.
pub fn has_layout(answer: &[u8]) -> bool {
    let mut lines = answer.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii_end);
    lines
        .any(|line| line.first().is_some_and(is_blank) || line.windows(2).any(|pair| pair == b"  "))
}

/// Where the blanks first differ between outputs that have the same tokens.
fn first_other_gap(expected: &[u8], actual: &[u8]) -> Option<Difference> {
    fn all_gaps(bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
        let bytes = bytes.strip_suffix(b"\r\n").or(bytes.strip_suffix(b"\n")).unwrap_or(bytes);
        let end = bytes.iter().rposition(|byte| !is_blank(byte)).map_or(0, |last| last + 1);
        gaps(bytes).chain([(bytes.len(), &bytes[end..])])
    }
    let mut pairs = all_gaps(expected).zip(all_gaps(actual)).enumerate();
    let (token, (wanted, given)) =
        pairs.find(|(_, (wanted, given))| unix_lines(wanted.1) != unix_lines(given.1))?;
    let [expected_offset, actual_offset] = [wanted, given].map(|(end, gap)| end - gap.len());
    Some(Difference { token, expected_offset, actual_offset })
}

/// The least usual tolerance under which the outputs match, if they differ only in decimals.
pub fn sufficient_tolerance(expected: &[u8], actual: &[u8]) -> Option<f64> {
    let pairs = || tokens(expected).zip(tokens(actual)).filter(|(wanted, given)| wanted != given);
    let has_point = |token: &[u8]| token.contains(&b'.');
    if pairs().next().is_none()
        || !pairs().all(|(wanted, given)| has_point(wanted) || has_point(given))
    {
        return None;
    }
    [1e-9, 1e-6, 1e-4, 1e-3].into_iter().find(|tolerance| {
        CompareMode::default().with_tolerance(*tolerance).matches(expected, actual)
    })
}
