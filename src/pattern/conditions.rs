//! What an input can be like. To add a condition, add a row to [`CONDITIONS`].

use std::collections::HashSet;

use self::Test::*;
use crate::format::{Named, Value};

type Grid<'a> = [Vec<&'a [u8]>];

/// What a condition looks at. It holds for an input if it does for any one of those.
pub enum Test {
    /// A number that the input has once, with its bounds.
    Single(fn(i128, &Named) -> bool),
    Repeated(fn(i128, &Named) -> bool),
    /// Two numbers that the input has once.
    TwoSingles(fn(i128, i128) -> bool),
    /// The values of one list, or of one run of a loop: numbers, words, or either.
    Numbers(fn(&[Value]) -> bool),
    Words(fn(&[Value]) -> bool),
    List(fn(&[Value]) -> bool),
    /// Two columns that stand side by side in a loop.
    Rows(fn(&[[Value; 2]]) -> bool),
    /// The same, if one size bounds both; with that size.
    Graph(fn(&[[Value; 2]], usize) -> bool),
    Shape(fn(&Grid) -> bool),
    /// These give each `{c}` for which they hold.
    Letter(for<'a> fn(&'a [u8]) -> Vec<&'a [u8]>),
    Cell(for<'a> fn(&Grid<'a>) -> Vec<&'a [u8]>),
    Cases(fn(i128) -> bool),
    /// The right answer, as `{c}`, where that is one value.
    Answer(fn(&[u8]) -> bool),
}

/// `{a}` and `{b}` are names. Korean goes before "입력". Of two that fit as well, the earlier is shown.
pub const CONDITIONS: &[(Test, &str, &str)] = &[
    (Cases(|count| count > 1), "there is a second test case", "테스트 케이스가 둘 이상인"),
    (Single(|it, _| it == 0), "{a} is 0", "{a} 값이 0인"),
    (Single(|it, _| it == 1), "{a} is 1", "{a} 값이 1인"),
    (Single(|it, _| it == 2), "{a} is 2", "{a} 값이 2인"),
    (Single(|it, _| it < 0), "{a} is negative", "{a} 값이 음수인"),
    (Single(is_at_top), "{a} is {top}", "{a} 값이 {top}인"),
    (Single(|it, _| it % 2 != 0), "{a} is odd", "{a} 값이 홀수인"),
    (Single(|it, _| it % 2 == 0), "{a} is even", "{a} 값이 짝수인"),
    (Answer(is_special), "the right answer is `{c}`", "정답이 `{c}`인"),
    (
        Shape(|rows| rows.len() == 1 || rows[0].len() == 1),
        "{a} has only one row or column",
        "{a} 격자가 한 행이나 한 열뿐인",
    ),
    (
        Shape(|rows| rows.len() != rows[0].len()),
        "the grid {a} is not square",
        "{a} 격자가 정사각형이 아닌",
    ),
    (TwoSingles(|a, b| a == b), "{a} equals {b}", "{a}, {b} 값이 같은"),
    (TwoSingles(|a, b| a > b), "{a} is greater than {b}", "{a} > {b}인"),
    (TwoSingles(|a, b| a < b), "{a} is less than {b}", "{a} < {b}인"),
    (Repeated(|it, _| it == 0), "one of {a} is 0", "{a} 중에 0이 있는"),
    (Repeated(|it, _| it == 1), "one of {a} is 1", "{a} 중에 1이 있는"),
    (Repeated(|it, _| it < 0), "one of {a} is negative", "{a} 중에 음수가 있는"),
    (Repeated(is_at_top), "one of {a} is {top}", "{a} 중에 {top}인 값이 있는"),
    (
        Numbers(|all| all.iter().all(|it| it.number < 0)),
        "all of {a} are negative",
        "{a} 값이 모두 음수인",
    ),
    (Numbers(|all| all.iter().all(|it| it.number == 0)), "all of {a} are 0", "{a} 값이 모두 0인"),
    (List(|all| has_repeat(all)), "two of {a} are equal", "{a} 중에 같은 값이 있는"),
    (
        List(|all| all.windows(2).any(|it| it[0] == it[1])),
        "two neighbours in {a} are equal",
        "{a}에 같은 값이 잇달아 나오는",
    ),
    (
        List(|all| all.len() > 1 && all.iter().all(|it| *it == all[0])),
        "all of {a} are equal",
        "{a} 값이 모두 같은",
    ),
    (
        Numbers(|all| all.iter().any(|it| digits(it.text) != digits(all[0].text))),
        "the numbers of {a} differ in how many digits they have",
        "{a} 중에 자릿수가 서로 다른 수가 있는",
    ),
    (
        Repeated(|it, named| it.abs() > 9 && !named.is_size),
        "one of {a} has several digits",
        "{a} 중에 두 자리 이상인 수가 있는",
    ),
    (
        Words(|all| all.iter().any(|a| all.iter().any(|b| a != b && a.text.len() == b.text.len()))),
        "two different words of {a} have the same length",
        "{a} 중에 길이가 같은 서로 다른 단어가 있는",
    ),
    (
        Words(|all| all.iter().any(|it| it.text.len() == 1)),
        "{a} is a single letter",
        "{a} 길이가 1인",
    ),
    (
        Words(|all| all.iter().any(|it| it.text.windows(2).any(|pair| pair[0] == pair[1]))),
        "{a} has the same letter twice in a row",
        "{a}에 같은 글자가 잇달아 나오는",
    ),
    (
        Words(|all| all.iter().any(|it| depths(it.text).any(|depth| depth < 0))),
        "{a} closes a bracket that is not open",
        "{a}에 짝 없는 닫는 괄호가 있는",
    ),
    (
        Words(|all| all.iter().any(|it| depths(it.text).last() > Some(0))),
        "{a} leaves a bracket open",
        "{a}에 닫히지 않은 괄호가 있는",
    ),
    (
        Words(|all| all.iter().any(|it| depths(it.text).any(|depth| depth > 1))),
        "{a} has brackets within brackets",
        "{a}에 괄호가 겹쳐 있는",
    ),
    (List(|all| !all.is_sorted()), "{a} is not in rising order", "{a} 순서가 오름차순이 아닌"),
    (
        List(|all| all.len() > 1 && all.is_sorted()),
        "{a} is in rising order",
        "{a} 순서가 오름차순인",
    ),
    (
        List(|all| all.len() > 1 && all.iter().rev().is_sorted()),
        "{a} is in falling order",
        "{a} 순서가 내림차순인",
    ),
    (
        Numbers(|all| all.iter().min() != all.first()),
        "the first of {a} is not the smallest",
        "{a}의 첫 값이 최솟값이 아닌",
    ),
    (
        Numbers(|all| all.iter().max() == all.first()),
        "the first of {a} is the largest",
        "{a}의 첫 값이 최댓값인",
    ),
    (
        Numbers(|all| all.iter().min() == all.first()),
        "the first of {a} is the smallest",
        "{a}의 첫 값이 최솟값인",
    ),
    (
        Numbers(|all| all.iter().max() == all.last()),
        "the last of {a} is the largest",
        "{a}의 마지막 값이 최댓값인",
    ),
    (
        Numbers(|all| all.iter().min() == all.last()),
        "the last of {a} is the smallest",
        "{a}의 마지막 값이 최솟값인",
    ),
    (
        List(|all| matches!(all, [.., a, b] if a == b)),
        "the last two of {a} are equal",
        "{a}의 마지막 두 값이 같은",
    ),
    (Repeated(|it, _| it % 2 != 0), "one of {a} is odd", "{a} 중에 홀수가 있는"),
    (Repeated(|it, _| it % 2 == 0), "one of {a} is even", "{a} 중에 짝수가 있는"),
    (
        Rows(|rows| rows.iter().any(|[a, b]| a == b)),
        "{a} equals {b} on some line",
        "{a}, {b} 값이 같은 줄이 있는",
    ),
    (
        Rows(|rows| rows.iter().any(|[a, b]| a > b)),
        "{a} is greater than {b} on some line",
        "{a} > {b}인 줄이 있는",
    ),
    (
        Rows(|rows| rows.iter().any(|[a, b]| a < b)),
        "{a} is less than {b} on some line",
        "{a} < {b}인 줄이 있는",
    ),
    (
        Rows(|rows| has_repeat(rows)),
        "two lines have the same {a} and {b}",
        "{a}, {b} 값이 같은 줄이 두 번 나오는",
    ),
    (
        Rows(|rows| has_repeat(&Vec::from_iter(rows.iter().map(|[a, b]| (a.min(b), a.max(b)))))),
        "a pair {a} {b} comes twice, in either order",
        "같은 {a} {b} 쌍이 (순서가 바뀐 것을 포함해) 두 번 나오는",
    ),
    (
        Rows(|rows| rows.iter().any(|[a, b]| a != b && rows.contains(&[*b, *a]))),
        "a pair {a} {b} also comes reversed",
        "{a} {b} 쌍이 반대 방향으로도 나오는",
    ),
    (
        Rows(|rows| {
            rows.iter().any(|one| rows.iter().any(|other| one != other && one[1] == other[0]))
        }),
        "one line's {b} is another's {a}",
        "한 줄의 {b} 값이 다른 줄의 {a} 값과 같은",
    ),
    (
        Graph(|edges, _| joins(edges) < edges.len()),
        "the edges {a} {b} make a cycle",
        "간선 {a} {b}에 사이클이 있는",
    ),
    (
        Graph(|edges, vertices| joins(edges) + 1 < vertices),
        "the graph of {a} {b} is not connected",
        "간선 {a} {b}의 그래프가 연결되어 있지 않은",
    ),
    (Cell(|rows| vec![rows[0][0]]), "the first cell of {a} is `{c}`", "{a}의 첫 칸이 `{c}`인"),
    (
        Cell(|rows| Vec::from_iter(rows.concat().pop())),
        "the last cell of {a} is `{c}`",
        "{a}의 마지막 칸이 `{c}`인",
    ),
    (Cell(|rows| rows.concat()), "{a} has a cell `{c}`", "{a}에 `{c}` 칸이 있는"),
    (Cell(border), "{a} has `{c}` on its border", "{a}의 가장자리에 `{c}` 칸이 있는"),
    (Cell(off_the_diagonal), "{a} has `{c}` off its diagonal", "{a}의 대각선 밖에 `{c}` 칸이 있는"),
    (Letter(|word| word.chunks(1).collect()), "{a} contains `{c}`", "{a}에 `{c}` 문자가 들어 있는"),
    (
        Letter(|word| word.chunks(1).take(1).collect()),
        "{a} begins with `{c}`",
        "{a}의 첫 글자가 `{c}`인",
    ),
    (
        Letter(|word| word.chunks(1).rev().take(1).collect()),
        "{a} ends with `{c}`",
        "{a}의 마지막 글자가 `{c}`인",
    ),
];

/// Such as stands for "there is none".
fn is_special(answer: &[u8]) -> bool {
    matches!(answer, b"-1" | b"0")
        || (answer.len() <= 20 && answer.iter().all(u8::is_ascii_alphabetic))
}

/// How many brackets are open after each letter.
fn depths(text: &[u8]) -> impl Iterator<Item = i64> {
    text.iter().scan(0, |depth, letter| {
        *depth += i64::from(b"([{".contains(letter)) - i64::from(b")]}".contains(letter));
        Some(*depth)
    })
}

fn digits(number: &[u8]) -> usize {
    number.iter().filter(|it| it.is_ascii_digit()).count()
}

fn is_at_top(value: i128, named: &Named) -> bool {
    named.bounds.is_some_and(|(_, top)| top == value && top > 2)
}

fn has_repeat<T: Eq + std::hash::Hash>(all: &[T]) -> bool {
    HashSet::<_>::from_iter(all).len() < all.len()
}

/// How many edges a spanning forest has.
fn joins(edges: &[[Value; 2]]) -> usize {
    let mut parents = std::collections::HashMap::new();
    let join = |edge: &&[Value; 2]| {
        let [a, b] = edge.map(|end| {
            std::iter::successors(Some(end.number), |it| parents.get(it).copied()).last()
        });
        parents.extend(a.zip(b).filter(|_| a != b));
        a != b
    };
    edges.iter().filter(join).count()
}

fn border<'a>(rows: &Grid<'a>) -> Vec<&'a [u8]> {
    let ends = rows.iter().flat_map(|row| [row[0], row[row.len() - 1]]);
    ends.chain([&rows[0][..], &rows[rows.len() - 1]].concat()).collect()
}

fn off_the_diagonal<'a>(rows: &Grid<'a>) -> Vec<&'a [u8]> {
    let is_matrix =
        (0..rows.len()).all(|at| rows[at].len() == rows.len() && rows[at][at] == rows[0][0]);
    let others =
        rows.iter().enumerate().flat_map(|(at, row)| [&row[..at], &row[at + 1..]].concat());
    if is_matrix { others.collect() } else { Vec::new() }
}
