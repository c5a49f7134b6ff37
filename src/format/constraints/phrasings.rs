//! How statements word their constraints. A line with a word that no table has is not understood.

/// Each is a line of its own.
pub const HEADINGS: &str = "constraints|제한사항|제한 사항|제한조건|제한 조건|입력 형식";
/// A line that begins so ends the constraints. Those of a group of tests are narrower than the problem's.
pub const LATER_HEADINGS: &str = "follow|note|example|입출력|출력 형식|예제|출처|테스트 케이스|정확성|효율성|제한시간|제한 시간|문제가 잘|※";

/// Other ways to say what the tables below know.
pub const REWORDINGS: [(&str, &str); 16] = [
    ("보다 크거나 같고", " 이상"),
    ("보다 같거나 크고", " 이상"),
    ("보다 크거나 같은", " 이상인"),
    ("보다 작거나 같은", " 이하인"),
    ("보다 같거나 작은", " 이하인"),
    ("보다 작거나 같습니다", " 이하입니다"),
    ("이상이고", "이상"),
    ("이상이며", "이상"),
    ("세로(행)", "세로"),
    ("가로(열)", "가로"),
    ("길이(자릿수)", "길이"),
    ("정수형", "정수"),
    (" is the range ", " is in the range "),
    (" in the list is n", " in the list == n"),
    (" in the tree is n", " in the tree == n"),
    ("＜", "<"),
];

/// What follows a parameter `X` to name a part of it. Longer phrasings come first.
pub const PARTS: [(&str, &str); 30] = [
    (".length", "len(X)"),
    (".size()", "len(X)"),
    ("의 각 원소의 길이", "len(X[i])"),
    ("의 모든 원소의 길이", "len(X[i])"),
    ("의 원소의 길이", "len(X[i])"),
    (" 원소의 길이", "len(X[i])"),
    ("의 열의 길이", "len(X[i])"),
    ("의 열의 개수", "len(X[i])"),
    ("의 가로 길이", "len(X[i])"),
    ("의 세로 길이", "len(X)"),
    ("의 행의 길이", "len(X)"),
    ("의 행의 개수", "len(X)"),
    ("의 원소의 개수", "len(X)"),
    ("의 원소의 원소", "X[i][j]"),
    ("의 원소의 크기", "X[i]"),
    ("의 원소의 값", "X[i]"),
    ("의 각 원소의 값", "X[i]"),
    ("의 모든 원소", "X[i]"),
    ("의 모든 수", "X[i]"),
    ("의 각 원소", "X[i]"),
    (" 각 원소의 값", "X[i]"),
    ("의 각 행", "X[i]"),
    ("에 담긴 수", "X[i]"),
    ("에 있는 모든 수", "X[i]"),
    ("의 원소", "X[i]"),
    (" 원소", "X[i]"),
    ("의 길이", "len(X)"),
    (" 길이", "len(X)"),
    ("의 자릿수", "len(X)"),
    ("의 크기", "len(X)"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Only {
    List,
    Text,
}

/// Words for the function's only list or only string, `X`, in a line that names no parameter.
pub const UNNAMED: [(&str, Only, &str); 14] = [
    ("The number of nodes in the tree", Only::List, "X.length"),
    ("The number of nodes in the list", Only::List, "X.length"),
    ("The number of nodes in the linked list", Only::List, "X.length"),
    ("The number of the nodes in the list", Only::List, "X.length"),
    ("Node.val", Only::List, "X[i]"),
    ("배열의 길이", Only::List, "X의 길이"),
    ("배열의 크기", Only::List, "X의 길이"),
    ("배열의 각 원소", Only::List, "X의 원소"),
    ("배열의 원소", Only::List, "X의 원소"),
    ("배열 원소", Only::List, "X의 원소"),
    ("각 원소", Only::List, "X의 원소"),
    ("문자열의 길이", Only::Text, "X의 길이"),
    ("문자열 길이", Only::Text, "X의 길이"),
    ("문자열은", Only::Text, "X은"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Distinct,
    Sorted,
    Increasing,
    SameLength,
    Positive,
    Even,
    Odd,
    /// Of either case, unless one is named.
    Letters,
    Lower,
    Upper,
    Digits,
    Spaces,
}

/// In lower case. Longer phrasings come first.
pub const MEANINGS: [(Meaning, &str); 12] = [
    (Meaning::Increasing, "strictly increasing"),
    (
        Meaning::Sorted,
        "sorted in ascending|sorted in non-decreasing|sorted in a non-decreasing|sorted in increasing|오름차순으로 정렬",
    ),
    (
        Meaning::Distinct,
        "unique|distinct|different|서로 다릅니다|서로 다른|중복되지 않습니다|중복되는 원소가 존재하지 않습니다|\
         중복된 원소를 갖지 않습니다|중복된 원소를 가지지 않습니다|중복된 원소가 없습니다|중복되는 원소는 없습니다|\
         중복된 값은 없습니다|중복된 값이 없습니다|중복되는 수는 없습니다|같지 않습니다",
    ),
    (Meaning::SameLength, "same length|길이는 같|길이가 같|길이와 같"),
    (Meaning::Positive, "positive|자연수|양의 정수"),
    (Meaning::Even, " even|짝수"),
    (Meaning::Odd, " odd|홀수"),
    (Meaning::Lower, "lowercase|lower-case|lower case|small|영소문자|소문자"),
    (Meaning::Upper, "uppercase|upper-case|upper case|capital|영대문자|대문자"),
    (Meaning::Letters, "english|알파벳|영문자|영문|영어|대소문자"),
    (Meaning::Digits, "digits|숫자"),
    (Meaning::Spaces, "spaces|space|공백"),
];

/// What else such a line may have, which adds nothing. None of them denies.
pub const ENGLISH_FILLERS: &str = "a all an and are character characters consist consisting consists contain contains \
    each either element elements has have in integer integers is letter letters number numbers of only or order pairs \
    s sorted string strings the value values will be";
pub const KOREAN_FILLERS: &str = "이루어져|이루어진|구성되어|구성된|되어|있습니다|있다|입니다|습니다|이다|문자열|1차원|배열|정수|모든|모두|\
    각각|그리고|또는|혹은|하나|문자|들|각|중|있|으로|로|만|은|는|이|가|의|에|와|과|를|을";

/// A line that has one of these only explains, or speaks of the answer, unless it also has a promise.
pub const EXPLANATIONS: &str = "의미합니다|의미입니다|나타냅니다|뜻합니다|뜻입니다|return 해|return해|return 합|return합|return 하세|\
    반환합니다|리턴|수 있습니다|수도 있습니다|32-bit|32 bit|may contain duplicates|is the same as";
/// What promises something of the input, wherever in the statement it stands.
pub const PROMISES: &str = "guarantee|you may assume|you can assume|exactly one|always exist|generated such|generated so|\
    binary search tree|permutation of| valid |주어지지 않|만 주어|만 입력|보장|항상|반드시|가정합니다";
/// In the rest of a statement, these say that what the examples keep may be no chance.
pub const STRUCTURE: &str = "sorted|increasing|decreasing|distinct|unique|tree|connected|정렬된|정렬되어|중복|서로 다른|트리";

pub fn has_any(text: &str, phrasings: &str) -> bool {
    let text = text.to_lowercase();
    phrasings.split('|').any(|phrasing| text.contains(phrasing))
}
