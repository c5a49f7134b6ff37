use std::io::Read;

use proptest::prelude::*;

use super::compare::{CompareMode, Comparison, sufficient_tolerance};
use super::digits::{Batch, LOOK_BACK};
use super::display::{clip, visible};
use super::input::{Field, StreamError, Tokens};
use super::scan::Scanner;
use super::{decode, lang};
use crate::testing::seeded;

const FIELD: Field = Field { en: "n", ko: "n", min: 1, max: 1_000_000_000_000_000_000 };

/// Hands out its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// All the numbers, and the fault that ends them. `kernel` says whether to use vectors, if at all.
fn read_all(source: impl Read, kernel: Option<bool>) -> (Vec<u64>, String) {
    let (mut scanner, mut values) = (Scanner::new(source), Vec::new());
    let mut batch = kernel.map(Batch::new);
    loop {
        let read = match &mut batch {
            Some(batch) => scanner.numbers(FIELD, 1000, batch).map(|read| values.extend(read)),
            None => scanner.number(FIELD).map(|value| values.push(value)),
        };
        if let Err(StreamError::Input(error)) = read {
            let super::input::Place { line, column, excerpt, mark } = error.place;
            return (
                values,
                format!("{:?} {line}:{column} {:?}", error.fault, &excerpt[..mark.end]),
            );
        }
    }
}

fn numbers_and_blanks() -> impl Strategy<Value = Vec<(u64, &'static str)>> {
    let number = (1..=FIELD.max, 0..60u32).prop_map(|(value, shift)| (value >> shift).max(1));
    let rare = prop::sample::select(&["\u{A0}", "\u{200B}\n", "\u{3000}", "\x0C", " 000"][..]);
    let usual = prop::sample::select(&["\n", "\r\n", "\r", " ", "\t\n\n"][..]);
    prop::collection::vec((number, prop_oneof![1 => rare, 60 => usual]), 0..1200)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_kernels_agree_with_the_plain_reader(
        items in numbers_and_blanks(),
        junk in prop::sample::select(&[
            "", "x", " 0 ", "/", ":", "\0", "é", ",", "\x1A", " 1000000000000000001 ",
            " 18446744073709551617 ", " 100000000000000000000000000000000000001 ",
        ][..]),
        at: prop::sample::Index,
        piece in prop_oneof![1..200usize, 5000..20_000usize],
    ) {
        let text: String = items.iter().map(|(value, blank)| format!("{value}{blank}")).collect();
        let mut bytes = text.into_bytes();
        let at = at.index(bytes.len() + 1);
        bytes.splice(at..at, junk.bytes());
        let plain = read_all(&bytes[..], None);
        if junk.is_empty() {
            prop_assert!(plain.0.iter().eq(items.iter().map(|item| &item.0)));
        }
        for kernel in [None, Some(false), Some(true)] {
            prop_assert_eq!(&read_all(Trickle(&bytes, piece), kernel), &plain);
        }
    }

    #[test]
    fn utf16_reads_as_its_utf8(text in "[0-9] [0-9 \r\n가😀]{0,300}", piece in 1..9usize, big: bool, bom: bool) {
        let units = bom.then_some(0xFEFF).into_iter().chain(text.encode_utf16());
        let bytes: Vec<u8> = units.flat_map(if big { u16::to_be_bytes } else { u16::to_le_bytes }).collect();
        let mut decoded = String::new();
        decode::stream(Trickle(&bytes, piece)).unwrap().read_to_string(&mut decoded).unwrap();
        prop_assert_eq!(&decoded, &text);
        prop_assert_eq!(decode::whole(&bytes), text.as_bytes());
    }

    #[test]
    fn nothing_visible_can_command_a_terminal(bytes: Vec<u8>, text: String) {
        prop_assert!(!visible(&bytes).contains(char::is_control));
        prop_assert!(!visible(text.as_bytes()).contains(char::is_control));
    }
}

#[test]
fn the_kernels_really_take_plain_numbers_of_every_length() {
    let numbers: Vec<u64> = (0..19).map(|power| 10u64.pow(power)).chain([7; 200]).collect();
    let text: String = numbers.iter().map(|number| format!("{number}\n")).collect();
    let bytes = [" ".repeat(LOOK_BACK), text, " ".repeat(64)].concat();
    for vectors in [false, true] {
        let mut batch = Batch::new(vectors);
        assert!(batch.read(bytes.as_bytes(), LOOK_BACK, FIELD, u64::MAX).is_some());
        assert_eq!(batch.values(), numbers);
    }
}

#[test]
fn places_stay_right_after_many_refills() {
    for (blank, place) in [
        ("\n", " 90001:3 "),
        ("\r\n", " 90001:3 "),
        ("\r", " 90001:3 "),
        ("\u{3000}", " 1:720003 "),
    ] {
        let text = format!("{}5 x", format!("1234567{blank}").repeat(90_000));
        let (values, fault) = read_all(text.as_bytes(), Some(true));
        assert_eq!(values.len(), 90_001);
        assert!(fault.contains(place), "{fault}");
    }
}

#[test]
fn a_missing_value_is_reported_at_the_last_token_however_far_back() {
    let (_, fault) = read_all(format!("1\n22{}", "\n".repeat(500_000)).as_bytes(), Some(true));
    assert!(fault.starts_with("Missing") && fault.contains(" 2:1 "), "{fault}");
}

#[test]
fn an_endless_token_is_refused_at_once() {
    assert!(read_all(std::io::repeat(b'0'), Some(true)).1.starts_with("Unexpected"));
}

#[test]
fn layout_matters_only_inside_lines() {
    let compare = |actual: &str| CompareMode::default().compare(b"1 2\n3\n", actual.as_bytes());
    for same in ["1 2\n3", "1 2 \r\n3\t\r\n\n"] {
        assert_eq!(compare(same), Comparison::Same, "{same:?}");
    }
    for other in ["1 2 3\n", "1  2\n3\n", "\n1 2\n3\n", "1 2\n 3\n"] {
        assert_eq!(compare(other), Comparison::OtherLayout, "{other:?}");
    }
    for (different, matched) in [("", 0), ("1 2\n", 2), ("1 2\n3\n4", 3), ("1 02\n3", 1)] {
        assert!(matches!(compare(different), Comparison::Different(at) if at.token == matched));
    }
}

#[test]
fn a_tolerance_is_suggested_only_for_late_decimals() {
    assert_eq!(sufficient_tolerance(b"0.3333333", b"0.33333333333"), Some(1e-6));
    assert_eq!(sufficient_tolerance(b"2.0", b"2"), Some(1e-9));
    assert_eq!(sufficient_tolerance(b"0.5", b"0.6"), None);
    assert_eq!(sufficient_tolerance(b"1000000000", b"1000000001"), None);
    assert_eq!(sufficient_tolerance(b"1.5", b"nan"), None);
}

#[test]
fn text_is_clipped_by_its_width_on_screen() {
    assert_eq!(clip("가나다라", 8), "가나다라");
    assert_eq!(clip("가나다라", 6), "가나…");
}

#[test]
fn only_near_misses_are_suggested() {
    let teams = ["korea", "ghana"];
    assert_eq!(lang::closest("korae", teams), Some("korea"));
    assert_eq!(lang::closest("brazil", teams), None);
    assert_eq!(lang::closest("X", ["T", "N"]), None);
}
