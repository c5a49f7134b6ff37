use proptest::prelude::*;

use super::layout::written;
use super::*;
use crate::shrink::search::{Offer, Search};
use crate::text::lang::Lang;

const FORMATS: [&str; 9] = [
    "N M\nA[N]\nN-1 times: u v w\nM times:\n  K\n  S[K]\n1 ≤ N, M ≤ 2,000\n1 <= K <= 50\n-10^9 <= A <= 10^9\n\
     1 <= u < v <= N\n0 <= w <= 2×10^5\nS in \".#\"\ndistinct A\ntree u v\nsum K <= 1000",
    "N M\nM times: u v\n2 <= N <= 50\nN-1 <= M <= N*(N-1)/2\n1 <= u, v <= N\nsimple u v\nconnected u v",
    "H W\nH times: G[W]\n2 <= H, W <= 30\nG in \".#SE\"\nonce \"SE\" in G",
    "until 0 0: a b\n1 <= a <= b <= 9",
    "until end: 단어\n단어 in \"a-c\"\n1 <= len(단어) <= 5",
    "N Q\nQ times:\n  one of:\n    1 i x\n    2 l r\n1 <= N, Q <= 99\n1 <= i <= N\n|x| <= 5\n1 <= l <= r <= N",
    "x op\ndecimals x 2\n0.5 <= x <= 9\nop in push, pop",
    "N\nN times: D[N]\n1 <= N <= 9\n0 <= D <= 7\nsymmetric D\ndiagonal D = 0",
    "N M (1 \\le N, M \\le 10^{3})\nA[N]\nN * M <= 2000\n1 ≤ A_i ≤ 100\nsorted A",
];

fn parse(text: &str) -> Format {
    Format::parse(text)
        .unwrap_or_else(|(line, fault)| panic!("{text}\n{line}: {}", fault.get(Lang::En)))
}

fn numbers(input: &[u8]) -> Vec<Vec<i64>> {
    let line = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    str::from_utf8(input).unwrap().lines().map(line).collect()
}

/// The second format's rules, with none of our own checks.
fn is_a_simple_connected_graph(input: &[u8]) -> bool {
    let lines = numbers(input);
    let (n, mut edges) = (lines[0][0], lines[1..].to_vec());
    let mut reached = vec![1];
    while let Some(edge) =
        edges.iter().find(|it| reached.contains(&it[0]) != reached.contains(&it[1]))
    {
        reached.push(if reached.contains(&edge[0]) { edge[1] } else { edge[0] });
    }
    edges.iter_mut().for_each(|edge| edge.sort());
    edges.sort();
    edges.dedup();
    let are_in_range = edges.iter().all(|it| 1 <= it[0] && it[0] < it[1] && it[1] <= n);
    are_in_range && edges.len() as i64 == lines[0][1] && reached.len() as i64 == n
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn what_is_generated_is_valid(seed: u64) {
        for format in FORMATS.map(parse) {
            prop_assert_eq!(format.check(&format.small(seed).unwrap().input, Blanks::Exact), Ok(()));
        }
        prop_assert!(is_a_simple_connected_graph(&parse(FORMATS[1]).small(seed).unwrap().input));
    }

    #[test]
    fn a_guess_is_printed_so_that_it_reads_back_and_takes_its_samples(seed in 0..1u64 << 60, which in 0..FORMATS.len()) {
        let samples = [0, 1, 2].map(|step| (parse(FORMATS[which]).small(seed + step).unwrap().input, Vec::new()));
        if let Some(guess) = guess(&samples, "perhaps") {
            let format = parse(&guess.text);
            prop_assert!(samples.iter().all(|(input, _)| format.check(input, Blanks::Exact).is_ok()));
        }
    }

    #[test]
    fn a_damaged_format_is_refused_or_still_makes_valid_inputs(which in 0..FORMATS.len(), at: usize, letter in "[ -~\n]?") {
        let mut letters = Vec::from_iter(FORMATS[which].chars().map(String::from));
        let at = at % letters.len();
        letters[at] = letter;
        if let Ok(format) = Format::parse(&letters.concat()) && let Ok(made) = format.small(1) {
            prop_assert_eq!(format.check(&made.input, Blanks::Exact), Ok(()));
        }
    }
}

#[test]
fn a_layout_is_printed_so_that_it_reads_back() {
    for format in FORMATS.map(parse) {
        let layout = written(&format.items, &|id| format.variables[id].name.clone());
        let rules = format.rules.iter().map(|rule| format!("{}\n", rule.text));
        assert_eq!(parse(&(layout + &rules.collect::<String>())).items, format.items);
    }
}

#[test]
fn bounds_can_be_pasted() {
    for rule in [
        "1 ≤ N ≤ 200,000",
        "(1 \\le N \\le 2 \\times 10^5)",
        "$1 \\leq N \\leq 200\\,000$",
        "1<=N<=2×10^5",
        "0 < N < 200001",
        "2*10^5 ≥ N ≥ 1",
    ] {
        let format = parse(&format!("N\n{rule}"));
        let allowed = [0, 1, 200_000, 200_001]
            .map(|n| format.check(format!("{n}\n").as_bytes(), Blanks::Exact).is_ok());
        assert_eq!(allowed, [false, true, true, false], "{rule}");
    }
}

#[test]
fn an_error_names_the_line_the_name_and_the_remedy() {
    for (text, line, phrase) in [
        ("N\nA[N]\n1 <= N <= 5", 2, "`1 <= A <= 100`"),
        ("size\n1 <= sise <= 5", 2, "did you mean `size`"),
        ("N N\n1 <= N <= 5", 1, "another name"),
        ("N\nN times:\n1 <= N <= 5", 2, "nothing is repeated"),
    ] {
        let (found, fault) = Format::parse(text).unwrap_err();
        assert!(found == line && fault.get(Lang::En).contains(phrase), "{found}: {fault:?}");
    }
}

#[test]
fn an_input_is_told_the_rule_that_it_breaks() {
    for (which, input, rule) in [
        (1, "3 2\n1 2\n2 1\n", "u v"),
        (1, "3 2\n1 2\n2 4\n", "1 <= u, v <= N"),
        (2, "2 2\nSS\nE.\n", "once"),
        (7, "2\n0 1\n2 0\n", "symmetric"),
        (8, "2 1\n2 1\n", "sorted A"),
    ] {
        let fault = parse(FORMATS[which]).check(input.as_bytes(), Blanks::Exact).unwrap_err();
        assert!(fault.get(Lang::En).contains(rule), "{fault:?}");
    }
}

#[test]
fn bounds_that_cannot_be_met_are_refused() {
    for (text, phrase) in [
        ("N\nA[N]\n5 <= N <= 9\n1 <= A <= 3\ndistinct A", "distinct A"),
        ("N\nA[N]\n10^9 <= N <= 10^10\n1 <= A <= 3", "16 MB"),
    ] {
        let fault = parse(text).small(1).err().unwrap();
        assert!(fault.get(Lang::En).contains(phrase), "{fault:?}");
    }
}

#[test]
fn the_large_shapes_reach_the_limits() {
    let format = parse(FORMATS[1]);
    for shape in
        shapes::every().filter(|it| it.scale == shapes::Scale::Large && format.has_shape(*it))
    {
        let input = format.generate(shape, 1 << 60, 1).unwrap().input;
        assert!(
            is_a_simple_connected_graph(&input) && numbers(&input)[0][0] >= 49,
            "{}",
            shape.name
        );
    }
}

/// Fails on any input that has a 77.
struct Sevens(Vec<u8>);

impl Search for Sevens {
    fn current(&self) -> &[u8] {
        &self.0
    }

    fn right_tokens(&self) -> usize {
        0
    }

    fn offer(&mut self, candidate: Vec<u8>) -> crate::Result<Offer> {
        if candidate.len() >= self.0.len() || !numbers(&candidate).concat().contains(&77) {
            return Ok(Offer::Useless);
        }
        self.0 = candidate;
        Ok(Offer::Taken)
    }

    fn probe(&mut self, _: Vec<u8>) -> crate::Result<Option<usize>> {
        Ok(None)
    }
}

#[test]
fn shrinking_takes_items_out_of_all_that_a_size_counts() {
    let format = parse("N\nA[N]\nN times: b\n1 <= N <= 9\n1 <= A, b <= 99");
    let mut search = Sevens("4\n11 12 77 14\n21\n22\n23\n24\n".into());
    shrink(&format, &mut search).unwrap();
    assert_eq!(search.0, b"1\n77\n23\n");
}

#[test]
fn a_guess_keeps_what_is_no_chance() {
    let of =
        |inputs: [&str; 3]| guess(&inputs.map(|it| (it.into(), Vec::new())), "perhaps").unwrap();
    let short = of(["3\n50 12 31\n", "2\n70 8\n", "4\n5 93 20 1\n"]);
    let has_tie = |input: Vec<u8>| numbers(&input)[1].array_windows().any(|[a, b]| a == b);
    assert!((0..100).filter_map(|seed| short.edge_case(seed)).any(has_tie), "{}", short.text);
    let permutations = of(["5\n3 1 5 2 4\n", "6\n6 2 1 5 3 4\n", "4\n2 4 1 3\n"]);
    assert!(
        permutations.format.check(b"4\n1 1 2 3\n", Blanks::Exact).is_err(),
        "{}",
        permutations.text
    );
    let level = of(["4\n0 0 0 0\n", "6\n1 1 1 1 1 1\n", "5\n0 0 0 0 0\n"]);
    assert!(level.cautious.check(b"4\n1 0 1 0\n", Blanks::Exact).is_ok(), "{}", level.text);
    // A flag is no position, though it reaches the last one of a short list.
    let flags = of(["2\n0 1\n", "7\n1 0 0 1 1 0 1\n", "6\n0 0 1 0 1 1\n"]);
    assert!(flags.format.check(b"4\n0 2 1 1\n", Blanks::Exact).is_err(), "{}", flags.text);
}

#[test]
fn one_sample_of_a_graph_gives_graphs_of_other_sizes() {
    let sample = b"7\n6\n1 2\n2 3\n1 5\n5 2\n5 6\n4 7\n".to_vec();
    let guess = guess(&[(sample, Vec::new())], "perhaps").unwrap();
    let fits = |input: &[u8]| guess.cautious.check(input, Blanks::Exact).is_ok();
    assert!(fits(b"4\n3\n2 1\n4 1\n2 3\n"), "{}", guess.text);
    assert!(!fits(b"4\n3\n2 2\n4 1\n2 3\n") && !fits(b"4\n3\n2 1\n5 1\n2 3\n"), "{}", guess.text);
}
