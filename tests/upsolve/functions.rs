//! Solutions that are a function, with a table of examples beside them.

use crate::support::*;

#[test]
fn a_programmers_function_is_judged_on_the_table_beside_it() {
    needs!("g++");
    let readme = "### 입출력 예\n\n| grid | strict | result |\n|---|---|---|\n| [[5000000000], []] | true | [5000000000] |\n";
    let source = "#include <vector>\nusing namespace std;\nint link[9], dup;\n\
                  vector<long long> solution(vector<vector<long long>> grid, bool strict) { return grid[!strict]; }\n";
    let desk =
        Desk::with(&[("1.\u{2005}첫 줄/README.md", readme), ("1.\u{2005}첫 줄/a.cpp", source)]);
    let text = desk.run("judge '1.\u{2005}첫 줄/a.cpp'").ok();
    assert_has(&text, &["passes the examples", "upsolve prepare"]);
    assert!(text.contains("1.\u{2005}첫 줄/a.cpp"), "{text}");
}

#[test]
fn a_leetcode_class_is_searched_shrunk_and_mended_on_its_own_lines() {
    needs!("python3");
    let desk = Desk::with(&[
        ("examples.txt", "nums\tresult\n[1, 5, 2]\t5\n[3, 4]\t4\n"),
        ("format.txt", "1 <= len(nums) <= 50\n-9 <= nums <= 9\n"),
        ("right.py", "def solution(nums):\n    return max(nums)\n"),
        (
            "a.py",
            "class Solution:\n    def largest(self, nums: List[int]) -> int:\n        best = nums[0]\n        \
             for i in range(2, len(nums)):\n            best = max(best, nums[i])\n        return best\n",
        ),
    ]);
    let ran = desk.run("judge a.py --reference right.py");
    assert_has(&ran.out, &["Wrong answer", "nums = ["]);
    let shrunk = desk.report("judge a.py --reference right.py");
    assert_eq!(serde_json::from_str::<Vec<i64>>(failing_input(&shrunk)).unwrap().len(), 2);
    assert_eq!(desk.report("hint a.py --reference right.py")["edits"][0]["line"], 4);
}

#[test]
fn a_cpp_function_gets_a_hint() {
    needs!("g++");
    let source = "int solution(int n) {\n    return n - n;\n}\n";
    let desk = Desk::with(&[("examples.txt", "n\tresult\n3\t6\n5\t10\n"), ("a.cpp", source)]);
    assert_eq!(desk.report("hint a.cpp")["edits"][0]["line"], 2);
}
