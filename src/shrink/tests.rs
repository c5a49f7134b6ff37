use proptest::prelude::*;

use super::*;
use crate::testing::seeded;
use crate::text::compare::tokens;

/// Inputs are written with `/` for a line break.
fn written(input: &str) -> Vec<u8> {
    (input.replace('/', "\n") + "\n").into()
}

fn guesses(each: Move, text: &[u8]) -> Vec<Vec<u8>> {
    let model = Model::parse(text);
    (0..8).flat_map(|level| each(&model, level)).flatten().map(|guess| guess.text()).collect()
}

#[track_caller]
fn assert_offers(each: Move, input: &str, wanted: &str) {
    let offered = guesses(each, &written(input));
    let shown: Vec<_> = offered.iter().map(|text| String::from_utf8_lossy(text)).collect();
    assert!(offered.contains(&written(wanted)), "{wanted} is not among {shown:?}");
}

#[test]
fn lines_go_with_their_count_or_without() {
    assert_offers(lines::delete, "4 9/1 2 3/4 5 6/7 8 9/1 1 1", "2 9/7 8 9/1 1 1");
    assert_offers(lines::delete, "5/6/7/0", "5/6/0");
    assert_offers(lines::delete, "2/8 9/3/1 5/2/1 7", "2/8 9/2/1 5/1 7");
}

#[test]
fn rows_go_from_two_blocks_at_once() {
    assert_offers(lines::delete_from_blocks, "2 2/1 2/3 4/5 6/7 8", "1 2/3 4/7 8");
}

#[test]
fn columns_go_from_parallel_arrays() {
    assert_offers(columns::delete_tokens, "4/1 2 3 4/5 6 7 8", "2/3 4/7 8");
    assert_offers(columns::delete_tokens, "4/2 3 1/5 2 4 1", "3/2 3/5 2 4");
}

#[test]
fn characters_go_from_grids_and_strings() {
    assert_offers(columns::delete_characters, "2 4/S..#/.#.D", "2 3/S.#/.#D");
    assert_offers(columns::delete_characters, "가나다라", "다라");
    assert_offers(columns::delete_characters, "8/(()(()))", "6/((()))");
}

#[test]
fn neighbours_merge_into_their_sums() {
    assert_offers(sums::merge, "5/1 2 3 4 5", "3/3 7 5");
    assert_offers(sums::merge, "4 9/10/20/30/40", "3 9/10/20/70");
}

#[test]
fn letters_become_the_smallest_of_their_sort() {
    assert_offers(letters::replace, "bXz/zYb", "bXb/bYb");
}

#[test]
fn every_copy_of_a_word_is_shortened() {
    assert_offers(letters::shorten_words, "alice bob/bob 3", "alice b/b 3");
}

#[test]
fn values_are_lowered_together_in_order() {
    assert_offers(numbers::lower_together, "3/900 -40 75", "3/2 -1 1");
    assert_offers(numbers::lower_together, "3/1005 1001 1009", "3/5 1 9");
    assert_offers(numbers::lower_together, "2/80 60", "2/40 30");
}

#[test]
fn a_value_is_lowered_alone_or_with_its_copies() {
    assert_offers(numbers::lower_each, "2/700 700", "2/700 70");
    assert_offers(numbers::lower_each, "2/700 700", "2/1 1");
    assert_offers(numbers::lower_each, "928740016", "920000000");
}

/// A search whose validator and failing program are closures over the input's integers.
struct Mock {
    current: Vec<u8>,
    is_valid: fn(&[i64]) -> bool,
    fails: fn(&[i64]) -> bool,
    offers: usize,
}

impl Search for Mock {
    fn current(&self) -> &[u8] {
        &self.current
    }
    fn right_tokens(&self) -> usize {
        0
    }
    fn probe(&mut self, _: Vec<u8>) -> Result<Option<usize>> {
        Ok(None)
    }
    fn offer(&mut self, candidate: Vec<u8>) -> Result<Offer> {
        if (candidate.len(), &candidate) >= (self.current.len(), &self.current) {
            return Ok(Offer::Ignored);
        }
        self.offers += 1;
        let values: Option<Vec<i64>> =
            tokens(&candidate).map(|token| str::from_utf8(token).ok()?.parse().ok()).collect();
        Ok(match values.filter(|values| !values.is_empty() && (self.is_valid)(values)) {
            None => Offer::Invalid,
            Some(values) if !(self.fails)(&values) => Offer::Useless,
            Some(_) => {
                self.current = candidate;
                Offer::Taken
            }
        })
    }
}

fn shrunk(input: String, is_valid: fn(&[i64]) -> bool, fails: fn(&[i64]) -> bool) -> Mock {
    let mut search = Mock { current: input.into(), is_valid, fails, offers: 0 };
    shrink(&mut search).unwrap();
    search
}

#[test]
fn a_megabyte_array_comes_down_to_its_two_guilty_items_in_few_tries() {
    let mut items: Vec<_> = (0..100_000).map(|at| (100_000_000 + at * 7919).to_string()).collect();
    (items[12_345], items[77_777]) = ("-500".into(), "-31".into());
    let search = shrunk(
        format!("100000\n{}\n", items.join(" ")),
        |values| values[0] + 1 == values.len() as i64,
        |values| values.iter().filter(|value| **value < 0).count() >= 2,
    );
    assert_eq!(search.current, written("2/-1 -1"));
    assert!(search.offers < 400, "{} offers", search.offers);
}

/// Small numbers in short lines are taken for counts, which is where a move can slip.
fn likely_input() -> impl Strategy<Value = Vec<u8>> {
    let token = prop_oneof![
        20 => "[0-5]",
        2 => "-?[0-9]{1,32}",
        2 => "[A-Ca-c.#가]{0,4}",
        1 => Just(u64::MAX.to_string()),
    ];
    let line = prop::collection::vec(token, 0..5).prop_map(|tokens| tokens.join(" "));
    (prop::collection::vec(line, 0..9), "\n?")
        .prop_map(|(lines, end)| (lines.join("\n") + &end).into())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_model_gives_back_any_bytes(text in prop_oneof![likely_input(), any::<Vec<u8>>()]) {
        prop_assert_eq!(Model::parse(&text).text(), text);
    }

    #[test]
    fn no_move_adds_a_line_or_a_token(text in likely_input()) {
        let size = |text: &[u8]| (Model::parse(text).lines.len(), tokens(text).count());
        for each in DELETIONS.into_iter().chain(SIMPLIFICATIONS) {
            for guess in guesses(each, &text) {
                prop_assert!(size(&guess).0 <= size(&text).0 && size(&guess).1 <= size(&text).1);
            }
        }
    }
}
