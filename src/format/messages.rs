//! The sentences of this folder, in English and Korean.

use crate::{Text, messages};

messages! {
    may_break_unread_lines(lines) =
        "upsolve did not understand this in the statement, and the input may break it: {lines}",
        "upsolve가 문제의 다음 조건을 이해하지 못해서, 이 입력이 조건에 어긋날 수 있습니다: {lines}";
    may_be_out_of_bounds(name) =
        "upsolve found no line of the statement on what `{name}` may be, so the statement may rule this input out.",
        "문제에서 `{name}` 값의 조건을 찾지 못했습니다. 나올 수 없는 입력일 수 있습니다.";
    lines_not_understood(lines) =
        "Inputs were made from the statement's bounds. Not understood: {lines}",
        "문제의 제한을 읽어 입력을 만들었습니다. 이해하지 못한 조건: {lines}";
    not_understood(line) = "Not understood: {line}", "이해하지 못한 조건: {line}";
    bounded_by_examples(name) = "Guessed from the examples: the bounds of {name}", "예제를 보고 추측한 범위: {name}";
    sentence_not_understood() =
        "this sentence is not understood. Write it as a rule, such as `1 <= len(a) <= 100`, or put a # before it",
        "이 문장은 이해하지 못했습니다. `1 <= len(a) <= 100` 같은 식으로 적거나 앞에 #을 붙여 주세요";
    two_numbers(one, other) =
        "`{one}({other})` is two different numbers. Keep one, or put `*` between them",
        "`{one}({other})`: 서로 다른 두 수입니다. 하나만 남기거나 사이에 `*`를 적어 주세요";
    unclosed(mark) = "`{mark}` is never closed", "`{mark}` 기호가 닫히지 않았습니다";
    missing(mark) = "`{mark}` is missing", "`{mark}` 기호가 빠졌습니다";
    unexpected(token) =
        "`{token}` is not expected here. A line names values, as in `N M` or `A[N]`, or gives a rule, as in `1 <= N <= 100`",
        "`{token}` 부분을 이해할 수 없습니다. 한 줄에는 `N M`이나 `A[N]`처럼 값의 이름을 적거나, `1 <= N <= 100`처럼 조건을 적습니다";
    ends_early() = "the line ends too early", "줄이 중간에 끝났습니다";
    line_too_long() = "the line is too long; split it", "줄이 너무 깁니다. 나눠서 적어 주세요";
    too_many_lines(most) = "a format may have {most} lines", "형식은 {most}줄까지만 쓸 수 있습니다";
    too_deep(most) = "loops may be {most} deep", "반복은 {most}겹까지만 쓸 수 있습니다";
    no_lines() =
        "no line says what the input holds. Begin with its first line, as in `N M`",
        "입력에 무엇이 있는지 적은 줄이 없습니다. `N M`처럼 입력의 첫째 줄부터 적어 주세요";
    number_too_long(number) =
        "`{number}` has too many digits. Describe such a number as a word, with `in \"0-9\"`",
        "`{number}`: 자릿수가 너무 많습니다. 이런 수는 `in \"0-9\"`를 써서 문자열로 적어 주세요";
    unknown_name(name) =
        "`{name}` is not among the values. Name it first, on the line of the input that has it",
        "`{name}` 값이 없습니다. 입력의 어느 줄에 있는지 먼저 적어 주세요";
    misspelt_name(name, near) =
        "`{name}` is not among the values; did you mean `{near}`?",
        "`{name}` 값이 없습니다. 혹시 `{near}` 아닌가요?";
    named_twice(name, line) =
        "`{name}` is already a value on line {line}. Give this one another name",
        "`{name}` 이름은 {line}번째 줄에서 이미 썼습니다. 다른 이름을 붙여 주세요";
    stray_indent() =
        "this line's indent fits no block. Only the lines after one that ends in `:` are indented",
        "들여쓰기가 맞지 않습니다. `:`으로 끝나는 줄 다음에만 들여 씁니다";
    empty_block() =
        "nothing is repeated. Put the line after the `:`, or indent the lines below it",
        "반복할 내용이 없습니다. `:` 뒤에 적거나, 아래 줄을 들여 써 주세요";
    not_a_count() =
        "before `:` comes `N times`, `until 0 0`, `until end` or `one of`",
        "`:` 앞에는 `N times`, `until 0 0`, `until end`, `one of` 중 하나를 적습니다";
    kind_needs_a_mark() =
        "each line of `one of` begins with a mark of its own, as in `1 i x` or `\"push\" x`",
        "`one of`의 각 줄은 `1 i x`나 `\"push\" x`처럼 서로 다른 표시로 시작해야 합니다";
    has_many_values(name) =
        "`{name}` has many values here, and one is needed. Leave this to a validator",
        "여기서 `{name}` 값은 여러 개라서 쓸 수 없습니다. 이런 조건은 검증기에 맡겨 주세요";
    needs_many_values(rule, name) =
        "`{rule}` is for a list or a repeated line, and `{name}` is not one",
        "`{rule}` 조건은 수열이나 반복되는 줄에만 쓸 수 있는데, `{name}` 값은 그렇지 않습니다";
    comes_too_late(name) =
        "`{name}` comes too late in the input to limit this sum. Leave this to a validator",
        "`{name}` 값은 입력에서 더 뒤에 나와서 합의 제한으로 쓸 수 없습니다. 이런 조건은 검증기에 맡겨 주세요";
    not_whole(name) =
        "`{name}` is not a whole number, so it cannot be counted or computed with",
        "`{name}` 값은 정수가 아니어서 개수나 계산에 쓸 수 없습니다";
    needs_decimals(name, places) =
        "`{name}` has fewer decimals than its bound. Add `decimals {name} {places}`",
        "`{name}` 값의 소수 자릿수가 제한보다 적습니다. `decimals {name} {places}` 줄을 넣어 주세요";
    needs_bounds(name) =
        "`{name}` needs a lower and an upper bound. Add `1 <= {name} <= 100`; or for a word, `{name} in \"a-z\"` and `1 <= len({name}) <= 100`",
        "`{name}` 값의 최솟값과 최댓값이 필요합니다. `1 <= {name} <= 100`처럼 적어 주세요. 문자열이라면 `{name} in \"a-z\"`와 `1 <= len({name}) <= 100`을 적습니다";
    compares_no_value() = "this rule compares only numbers, and no value of the input", "이 조건에는 입력의 값이 없고 수끼리만 비교합니다";
    bars_need_an_upper_bound() =
        "a number's `|x|` can only be bounded from above, as in `|x| <= 100`",
        "수의 절댓값은 `|x| <= 100`처럼 최댓값만 적을 수 있습니다";
    bad_words() = "list the words with commas, as in `op in push, pop`", "`op in push, pop`처럼 낱말을 쉼표로 나눠 적어 주세요";
    bad_letters() =
        "give letters of ASCII, as in `\"a-z\"`; or list whole words, as in `S in 예, 아니오`",
        "`\"a-z\"`처럼 ASCII 문자를 적거나, `S in 예, 아니오`처럼 낱말을 나열해 주세요";
    rule_is_written(keyword, example) =
        "`{keyword}` is written as in `{example}`", "`{keyword}` 조건은 `{example}`처럼 적습니다";

    on_input_line(line, fault) = "line {line}: {fault}", "{line}번째 줄: {fault}";
    goes_on() = "the input goes on after the format has ended", "형식은 끝났는데 입력이 더 있습니다";
    line_goes_on(rest) = "the line goes on with `{rest}`", "줄 끝에 값이 더 있습니다: `{rest}`";
    stray_blanks() =
        "values are parted by one space, and each line ends with one LF",
        "값 사이에는 공백 하나만, 줄 끝에는 LF 하나만 있어야 합니다";
    value_is_missing(name) = "`{name}` is missing", "`{name}` 값이 없습니다";
    expected(word, found) = "expected `{word}`, but found `{found}`", "`{word}` 자리에 다른 값이 있습니다: `{found}`";
    no_such_kind(mark) = "no line of `one of` begins with `{mark}`", "`one of`에 `{mark}` 표시로 시작하는 줄이 없습니다";
    not_a_size(size) = "`{size}` is not a possible count", "`{size}` 값은 개수가 될 수 없습니다";
    not_a_number(name, found) = "`{name}` is `{found}`, which is not a whole number", "`{name}` 값이 정수가 아닙니다: `{found}`";
    not_one_letter(name, found) =
        "`{name}` is `{found}`, which is not one letter. For a word, add `1 <= len({name}) <= 100`",
        "`{name}` 값이 한 글자가 아닙니다: `{found}`. 문자열이라면 `1 <= len({name}) <= 100`처럼 길이를 적어 주세요";
    wrong_length(name, found, wanted) =
        "`{name}` has {found} letters, and not {wanted}", "`{name}` 값은 {wanted}글자여야 하는데 {found}글자입니다";
    rule_on_line(rule, line) = "`{rule}` (line {line} of the format)", "`{rule}` (형식의 {line}번째 줄)";
    value_breaks(name, found, rule, line) =
        "{name} = {found} breaks `{rule}` (line {line} of the format)",
        "{name} = {found}: `{rule}` 조건(형식의 {line}번째 줄)에 어긋납니다";
    values_break(rule, line) =
        "the values up to here break `{rule}` (line {line} of the format)",
        "여기까지의 값이 `{rule}` 조건(형식의 {line}번째 줄)에 어긋납니다";

    cannot_be_met() = "its rules cannot all be met", "모든 조건을 함께 만족할 수 없습니다";
    no_value_for(name, rules) =
        "no value of `{name}` keeps {rules}. Widen one of those",
        "다음 조건을 모두 만족하는 `{name}` 값이 없습니다: {rules}. 조건을 넓혀 주세요";
    too_large(mb) =
        "even its smallest input is over the limit of {mb} MB. Lower the least size",
        "가장 작은 입력도 크기 제한({mb} MB)을 넘습니다. 크기의 최솟값을 낮춰 주세요";
    sizes_and_shape(sizes, shape) =
        "{sizes}; {shape}, as far as the rules allow",
        "{sizes}; 조건이 허락하는 한에서 {shape}";
    ends_exchanged(from, to, line) = "{from} and {to} exchanged on line {line}", "{line}번째 줄의 {from}, {to} 값을 맞바꿈";
    all_ends_exchanged(from, to) = "{from} and {to} exchanged on every line", "모든 줄에서 {from}, {to} 값을 맞바꿈";
    mirrored(name) = "{name} mirrored from left to right", "{name} 격자를 좌우로 뒤집음";
    transposed(name) = "the rows and columns of {name} exchanged", "{name} 격자의 행과 열을 맞바꿈";
    reversed(name) = "{name} in reverse order", "{name} 순서를 거꾸로 뒤집음";
    lines_reversed(first, last) = "lines {first} to {last} in reverse order", "{first}~{last}번째 줄의 순서를 뒤집음";
    items_exchanged(one, other, name) = "`{one}` and `{other}` exchanged in {name}", "{name}에서 `{one}`, `{other}`의 자리를 맞바꿈";
    lines_exchanged(one, other) = "input lines {one} and {other} exchanged", "{one}번째 줄과 {other}번째 줄의 항목을 맞바꿈";
    value_changed(name, line, old, new) = "{name} on line {line} changed from {old} to {new}", "{line}번째 줄의 {name} 값을 바꿈: {old} → {new}";
    item_changed(place, line, old, new) = "value {place} on line {line} changed from {old} to {new}", "{line}번째 줄의 {place}번째 값을 바꿈: {old} → {new}";
    values_changed(count, name, old, new) = "{count} values of {name} changed from {old} to {new}", "{name} 값 {count}개를 바꿈: {old} → {new}";
    letters_changed(name, old, new) = "every `{old}` in {name} changed to `{new}`", "{name}의 `{old}` 문자를 모두 `{new}` 문자로 바꿈";
    letter_changed(place, line, old, new) = "letter {place} on line {line} changed from `{old}` to `{new}`", "{line}번째 줄의 {place}번째 글자를 바꿈: `{old}` → `{new}`";
    item_removed(item, size) = "{size} one less, and item {item} left out", "{size} 값을 1 줄이고 {item}번째 항목을 뺌";
    uncounted_item_removed(item) = "item {item} left out", "{item}번째 항목을 뺌";
    function_has_only_rules() = "a function's format has only rules, such as `1 <= len(a) <= 100`. Its parameters are known from the examples", "함수의 형식에는 `1 <= len(a) <= 100` 같은 조건만 적습니다. 매개변수는 예제에서 알아냅니다";
    too_nested() = "a format can describe only numbers, strings and booleans, lists of one kind of those, and lists of such lists", "형식으로는 수, 문자열, 참/거짓과 그중 한 종류로 된 1차원·2차원 리스트만 나타낼 수 있습니다";
    not_like_examples() = "its values are not of the examples' kinds, or a string is empty", "값의 종류가 예제와 다르거나 빈 문자열이 있습니다";
    argument_changed(name, old, new) = "{name} changed from {old} to {new}", "{name} 값을 바꿈: {old} → {new}";
    pair_exchanged(from, to) = "one pair of {from} and {to} exchanged", "{from}, {to} 한 쌍을 맞바꿈";
    rows_exchanged(one, other) = "items {one} and {other} of a list exchanged", "리스트의 {one}번째와 {other}번째 항목을 맞바꿈";
    rows_reversed() = "a list in reverse order", "리스트의 순서를 뒤집음";
}

pub fn usage_of(keyword: &str) -> Text {
    let rest = match keyword {
        "tree" | "simple" | "connected" => "u v",
        "once" => "\"S\" in G",
        "first" | "last" | "diagonal" => "A = 0",
        "sum" => "A <= 1000",
        "decimals" => "x 2",
        _ => "A",
    };
    rule_is_written(keyword, format!("{keyword} {rest}"))
}

/// By its name.
fn shape(name: &str) -> Text {
    let (en, ko) = match name {
        "smallest" => ("the smallest input", "가장 작은 입력"),
        "smallest-but-one" => ("values just above their minimum", "최솟값보다 1 큰 값"),
        "few-at-max" | "largest-max" | "one-large-max" => {
            ("values at their maximum", "값이 최댓값인 입력")
        }
        "few-below-max" => ("values just below their maximum", "최댓값보다 1 작은 값"),
        "largest-min" => ("values at their minimum", "값이 최솟값인 입력"),
        "largest-sorted" => ("rising values", "값이 점점 커지는 입력"),
        "largest-reversed" => ("falling values", "값이 점점 작아지는 입력"),
        "largest-sparse" => ("mostly the lowest value", "대부분이 최솟값인 입력"),
        "path" => ("a long path", "한 줄로 길게 이어진 그래프"),
        "star" => ("a star", "한 정점에 모두 이어진 그래프"),
        "random-graph" => ("a random graph", "무작위 그래프"),
        "dense-graph" => ("a dense graph", "간선이 빽빽한 그래프"),
        "grown-sample" => ("one of the folder's inputs, made larger", "폴더의 입력을 키운 것"),
        _ => ("random values", "값이 무작위인 입력"),
    };
    Text::new(en, ko)
}

/// An input of that shape, with its first few sizes as in `N = 5`.
pub fn describe(name: &str, sizes: impl Iterator<Item = String>) -> Text {
    match Vec::from_iter(sizes.take(4)).join(", ") {
        sizes if sizes.is_empty() => shape(name),
        sizes => sizes_and_shape(sizes, shape(name)),
    }
}
