//! Bounds as statements put them in words, turned into rules.

use unicode_normalization::UnicodeNormalization;

use super::constraints::PARTS;
use super::layout::Placed;
use super::messages;
use super::paste::without_comment;
use crate::text::statement::with_plain_blanks;

/// The word after a bound, whether that is a lower one, and its sign.
const BOUNDS: [(&str, bool, &str); 4] =
    [("이상", true, "<="), ("초과", true, "<"), ("이하", false, "<="), ("미만", false, "<")];
/// What else such a sentence may have, which adds nothing to the bounds.
const FILLERS: &str = "자연수 정수 입니다 이다 이고 이며 임의의 양의 인 의 , .";

/// The text with no bullets, and with a rule for each sentence. No line moves.
pub fn as_rules(text: &str) -> Placed<String> {
    let mut rules = String::new();
    for (line, number) in text.lines().zip(1..) {
        let plain = with_plain_blanks(&String::from_iter(without_comment(line).nfc()));
        let own = without_bullet(plain.trim());
        if own.trim_end_matches('.').ends_with("니다")
            || BOUNDS.iter().any(|it| own.contains(&format!(" {}", it.0)))
        {
            rules += &korean_bounds(own).ok_or((number, messages::sentence_not_understood()))?;
        } else if own.len() < plain.trim().len() {
            rules += own;
        } else {
            rules += line;
        }
        rules.push('\n');
    }
    Ok(rules)
}

fn without_bullet(line: &str) -> &str {
    line.strip_prefix("- ").filter(|_| !may_be_negative(line)).map_or(line, str::trim_start)
}

/// Whether a dash and a space come before a rule's number that is no usual least value.
fn may_be_negative(line: &str) -> bool {
    let first =
        line.trim().strip_prefix("- ").and_then(|rest| rest.trim().split([' ', '<', '≤']).next());
    first.is_some_and(|it| {
        it.starts_with(|it: char| it.is_ascii_digit()) && !["0", "1", "2"].contains(&it)
    })
}

/// The lines whose dash is read as a minus sign, though it may be a list's bullet.
pub fn doubtful_dashes(text: &str) -> impl Iterator<Item = usize> {
    text.lines().zip(1..).filter(|(line, _)| may_be_negative(line)).map(|(_, number)| number)
}

/// As in "coins의 길이는 2 이상 50,000 이하입니다."
fn korean_bounds(sentence: &str) -> Option<String> {
    let (subject, rest) = ["은 ", "는 "]
        .iter()
        .filter_map(|it| sentence.split_once(it))
        .min_by_key(|it| it.0.len())?;
    let named =
        PARTS.iter().find_map(|(ending, form)| Some((subject.trim().strip_suffix(ending)?, *form)));
    let (name, form) = named.unwrap_or((subject, "X"));
    korean_range(&form.replace('X', name.trim()), rest)
}

/// The chain for what a sentence says after its subject, as in "2 이상 50,000 이하입니다."
pub(super) fn korean_range(subject: &str, mut rest: &str) -> Option<String> {
    let mut rule = subject.to_owned();
    let mut has_lower = false;
    for (word, is_lower, sign) in BOUNDS {
        let Some((bound, after)) = rest.split_once(word) else { continue };
        let bound =
            without_fillers(bound.trim_start_matches(',')).trim_end_matches(['개', '명', '자']);
        rule = if is_lower {
            format!("{bound} {sign} {rule}")
        } else {
            format!("{rule} {sign} {bound}")
        };
        has_lower |= is_lower;
        rest = after;
    }
    if !has_lower && (rest.contains("자연수") || rest.contains("양의")) {
        rule = format!("1 <= {rule}");
    }
    (without_fillers(rest).is_empty() && rule.contains('<')).then_some(rule)
}

fn without_fillers(mut text: &str) -> &str {
    while let Some(rest) = FILLERS.split(' ').find_map(|filler| text.trim().strip_prefix(filler)) {
        text = rest;
    }
    text.trim()
}

/// The numbers that look like a power whose exponent was pasted onto the line, each with its line and that power.
pub fn lost_powers(text: &str) -> Vec<(usize, String, String)> {
    let power = |number: &str| match number.strip_prefix("10").map(str::parse::<u32>) {
        Some(Ok(exponent @ 3..=18)) if !number.starts_with("100") => Some(format!("10^{exponent}")),
        _ => ["231", "263"].contains(&number).then(|| format!("2^{}", &number[1..])),
    };
    let mut found = Vec::new();
    for (line, at) in text.lines().map(without_comment).zip(1..) {
        let numbers = line.split(|it: char| !(it.is_ascii_alphanumeric() || ",.".contains(it)));
        found.extend(
            numbers.filter_map(|it| {
                Some((at, it.to_owned(), power(it.trim_end_matches([',', '.']))?))
            }),
        );
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{Blanks, Format};

    #[test]
    fn a_sentence_is_read_whole_or_refused() {
        for (sentence, rule) in [
            ("coins의 길이는 2 이상 50,000 이하입니다.", Some("2 <= len(coins) <= 50,000")),
            ("- a의 각 원소는 -5 이상 n 미만인 정수입니다.", Some("-5 <= a[i] < n")),
            ("n은 100 이하의 자연수입니다", Some("1 <= n <= 100")),
            ("n은 2 이상 100 이하인 짝수입니다.", None),
            ("답은 항상 있습니다.", None),
        ] {
            assert_eq!(as_rules(sentence).ok(), rule.map(|rule| format!("{rule}\n")), "{sentence}");
        }
    }

    #[test]
    fn a_notation_means_what_its_statement_means() {
        for (text, valid, invalid) in [
            ("N\n- 1 ≤ N ≤ 10", "1", "0"),
            ("N\n- 10 ≤ N ≤ 10", "-10", "-11"),
            ("N\n1 ≤ N ≤ 100,000(10^5)", "100000", "100001"),
            ("N\n1 ≤ N ≤ 2.5×10^5", "250000", "250001"),
            ("N K\n1<=N<=101\nN/2<=K<=N", "3 2", "3 1"),
            ("N K\n2<=N<=101\n0<=K<N/2", "3 1", "4 2"),
            ("N K\n2<=N<=101\n-N/2<=K<=0", "4 -2", "5 -3"),
            ("S\nS in \"a~z\"", "m", "~"),
            ("S\nS in \"a-z, A-Z\"", "Q", ","),
            ("S\nS in \" -~\"", "m", "é"),
        ] {
            let format = Format::parse(text).unwrap();
            let fits =
                |input: &str| format.check(format!("{input}\n").as_bytes(), Blanks::Exact).is_ok();
            assert!(fits(valid) && !fits(invalid), "{text}");
        }
        assert!(Format::parse("N\n1 ≤ N ≤ 100,000(10^4)").is_err());
    }

    #[test]
    fn a_power_that_has_lost_its_raising_is_noticed() {
        let found =
            lost_powers("N\n1≤N≤105\n1 <= A <= 2×109\n1 <= B <= 1000\n1 <= C <= 1,105 # 105");
        assert_eq!(
            Vec::from_iter(found.iter().map(|it| (it.0, &*it.2))),
            [(2, "10^5"), (3, "10^9")]
        );
    }
}
