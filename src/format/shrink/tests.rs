use super::*;
use crate::text::compare::tokens;

/// Takes any smaller input that still `fails`, so only the format keeps it valid.
struct Mock {
    current: Vec<u8>,
    fails: fn(&[&str]) -> bool,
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
        let words = Vec::from_iter(tokens(&candidate).map(|it| str::from_utf8(it).unwrap()));
        if candidate.len() >= self.current.len() || !(self.fails)(&words) {
            return Ok(Offer::Useless);
        }
        self.current = candidate;
        Ok(Offer::Taken)
    }
}

/// Formats and inputs are written with `/` for a line break.
fn shrunk(format: &str, input: &str, fails: fn(&[&str]) -> bool) -> String {
    let lines = |text: &str| text.replace('/', "\n") + "\n";
    let format = Format::parse(&lines(format)).unwrap();
    let mut search = Mock { current: lines(input).into(), fails };
    shrink(&format, &mut search).unwrap();
    String::from_utf8(search.current).unwrap().trim_end().replace('\n', "/")
}

fn has_77(words: &[&str]) -> bool {
    words.contains(&"77")
}

#[test]
fn whole_test_cases_go_and_then_lines_of_the_one_that_stays() {
    let format = "T/T times:/  N/  N times: a b/1 <= T, N <= 9/1 <= a, b <= 99";
    assert_eq!(shrunk(format, "3/1/1 1/3/2 2/3 77/4 4/1/5 5", has_77), "1/1/3 77");
    let format = "until 0:/  N/  A[N]/1 <= N <= 9/1 <= A <= 99";
    assert_eq!(shrunk(format, "2/7 8/2/77 9/1/5/0", has_77), "1/77/0");
}

#[test]
fn rows_go_from_two_blocks_at_once() {
    let format = "N/N times: a b/N times: c d/1 <= N <= 9/1 <= a, b, c, d <= 99";
    assert_eq!(shrunk(format, "2/1 2/3 77/5 6/7 8", has_77), "1/3 77/7 8");
}

#[test]
fn items_go_from_a_line_that_begins_with_their_count() {
    assert_eq!(shrunk("N A[N]/1 <= N <= 9/1 <= A <= 99", "3 7 77 9", has_77), "1 77");
}

#[test]
fn a_square_stays_square() {
    let format = "N/N times: A[N]/1 <= N <= 9/0 <= A <= 99";
    assert_eq!(shrunk(format, "3/0 1 77/3 0 4/5 6 0", has_77), "2/0 77/5 0");
}

#[test]
fn a_tree_comes_down_to_the_smallest_one_with_a_branch() {
    // The edges' order says nothing about their vertices.
    let label = |vertex: usize| vertex * 7 % 61;
    let edges: String = (2..=60).map(|at| format!("/{} {}", label(at / 2), label(at))).collect();
    let has_branch = |words: &[&str]| {
        let ends = &words[1..];
        ends.iter().any(|end| ends.iter().filter(|other| *other == end).count() >= 3)
    };
    let format = "N/N-1 times: u v/1 <= N <= 60/1 <= u, v <= N/tree u v";
    let tree = shrunk(format, &format!("60{edges}"), has_branch);
    assert!(tree.starts_with("4/"), "{tree}");
}

#[test]
fn a_graph_stays_connected_and_keeps_the_order_of_its_ends() {
    let format = "N M/M times: u v w/2 <= N, M <= 9/1 <= u < v <= N/1 <= w <= 99/connected u v";
    let has_both = |words: &[&str]| has_77(words) && words.contains(&"88");
    let graph = shrunk(format, "5 4/2 5 77/1 5 9/1 4 9/3 4 88", has_both);
    assert!(graph.starts_with("3 2/"), "{graph}");
}

#[test]
fn a_permutation_loses_values() {
    let format = "N/P[N]/1 <= N <= 9/1 <= P <= N/distinct P";
    let falls_twice = |words: &[&str]| words[1..].array_windows().any(|[a, b, c]| a > b && b > c);
    assert_eq!(shrunk(format, "7/4 1 7 5 2 6 3", falls_twice), "3/3 2 1");
}
