use super::*;

/// The rules, and the lines that were not understood.
fn read(table: &str, constraints: &str) -> (Vec<String>, Vec<String>) {
    let guess = from_constraints(constraints, &Examples::pasted(table).unwrap(), true).unwrap();
    (guess.text.lines().map(String::from).collect(), guess.constraints.unwrap().unread)
}

#[track_caller]
fn assert_reads(table: &str, constraints: &str, wanted: &[&str]) {
    let (rules, unread) = read(table, constraints);
    assert!(
        unread.is_empty() && wanted.iter().all(|it| rules.iter().any(|rule| rule == it)),
        "{rules:#?} {unread:?}"
    );
}

const LIST: &str = "Input: nums = [3,1,2], k = 2\nOutput: 1\nInput: nums = [5,9], k = 1\nOutput: 2";
const WORDS: &str = "s\twords\tresult\n\"abc\"\t[\"x\",\"yz\"]\t1\n\"hello\"\t[\"qrs\"]\t2";

#[test]
fn leetcodes_aliases_chains_and_properties_are_read() {
    assert_reads(LIST, "**1** <= nums.length <= 10**5", &["1 <= len(nums) <= 100000"]);
    assert_reads(
        LIST,
        "n == nums.length\n1 <= k <= n <= 2 * 10^5\n-10^9 <= nums[i] < 2^31\nAll the values of nums are unique.",
        &[
            "1 <= len(nums) <= 200000",
            "-1000000000 <= nums <= 2147483647",
            "k <= len(nums)",
            "distinct nums",
        ],
    );
    assert_reads(
        "Input: n = 3, edges = [[0,1],[1,2],[0,2]]\nOutput: 1",
        "2 <= n <= 50\n1 <= edges.length <= n * (n - 1) / 2\nedges[i].length == 2\nedges[i] = [u_i, v_i]\n0 <= u_i < v_i < n",
        &["1 <= len(edges) <= 1225", "0 <= edges[i][0] <= 48", "edges[i][0] < edges[i][1]"],
    );
}

#[test]
fn programmers_phrasings_are_read() {
    assert_reads(
        LIST,
        "- 배열 nums의 길이는 1 이상 50,000 이하이며, 원소는 100 이하의 자연수입니다.\n- k : 1 이상 nums의 길이 미만인 자연수\n- 답이 없으면 -1을 return 합니다.",
        &["2 <= len(nums) <= 50000", "1 <= nums <= 100", "k < len(nums)"],
    );
    assert_reads(
        WORDS,
        "1 ≤ s, words의 길이 ≤ 1,000\n1 ≤ words의 원소의 길이 ≤ 10\ns와 words의 원소는 알파벳 소문자로만 이루어져 있습니다.",
        &[
            "1 <= len(s) <= 1000",
            "1 <= len(words) <= 1000",
            "1 <= len(words[i]) <= 10",
            "s in \"a-z\"",
            "words in \"a-z\"",
        ],
    );
}

#[test]
fn lengths_columns_and_comparisons_in_korean_words_are_read() {
    assert_reads(
        "n\tlinks\tcosts\tresult\n3\t[[1,90],[2,70]]\t[4,0]\t1\n4\t[[1,55],[3,80],[2,61]]\t[7,2]\t2",
        "모임에 참여하는 사람의 수 n은 2 이상 10 이하의 자연수입니다.\nlinks는 길이가 n-1인 정수형 2차원 배열입니다.\n\
         links[i]는 [출발 시각, 거리] 형태입니다.\n1 ≤ 출발 시각 ≤ 24\n1 ≤ 거리 ≤ 500\ncosts의 길이는 2 입니다.\n\
         costs의 각 비용은 0보다 크거나 같고 9보다 작거나 같은 정수입니다.",
        &[
            "2 <= n <= 10",
            "1 <= len(links) <= 9",
            "1 <= links[i][0] <= 24",
            "2 <= len(costs) <= 2",
            "0 <= costs <= 9",
        ],
    );
}

#[test]
fn what_is_unclear_or_contradicts_an_example_gives_no_bound() {
    for line in [
        "1 <= nums[i] <= 5",
        "1 ≤ nums ≤ 100",
        "k is in nums.",
        "1 ≤ k의 자릿수 ≤ 5",
        "The values of nums are not unique.",
        "nums의 합은 1 이상 100 이하입니다.",
        "정답은 항상 1 이상이 되도록 return 합니다.",
    ] {
        let (rules, unread) = read(LIST, &format!("1 <= nums.length <= 7\n{line}"));
        assert_eq!((rules, unread), (read(LIST, "1 <= nums.length <= 7").0, vec![line.to_owned()]));
    }
}

#[test]
fn only_the_section_is_read_and_a_promise_before_it_raises_a_doubt() {
    let statement = "Let k <= 3. It is guaranteed to end.\n### Constraints:\n1 <= k <= 10<sup>3</sup>\nFollow up: k <= 5\n";
    let guess = from_constraints(statement, &Examples::pasted(LIST).unwrap(), false).unwrap();
    assert!(guess.text.contains("1 <= k <= 1000"), "{}", guess.text);
    assert!(
        guess.constraints.unwrap().doubt(true).unwrap().get(Lang::En).contains("guaranteed to end")
    );
}
