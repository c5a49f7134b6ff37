//! Solutions that are a function, with a table of examples beside them.

use crate::support::*;

const README: &str = "### 입출력 예\n\n| words | grid | strict | result |\n|---|---|---|---|\n\
    | [\"가\", \"b\\\"c\"] | [[1, 2], [3]] | true | [2, 6] |\n| [] | [[5000000000]] | false | [-1, 5000000000] |\n";

/// `SIGN` is `+` in the right program.
fn judges(name: &str, source: &str) {
    let desk = Desk::with(&[("README.md", README), (name, &source.replace("SIGN", "+"))]);
    assert_has(&desk.run(&format!("judge {name}")).ok(), &["passes the examples", "--reference"]);
    desk.write(name, source.replace("SIGN", "-"));
    let report = desk.report(&format!("judge {name}"));
    assert_verdict(&report, "WA");
    assert_eq!(report["counterexample"]["actual"], "[-1,-5000000000]\n");
}

#[test]
fn python() {
    needs!("python3");
    judges(
        "solution.py",
        "def solution(words, grid, strict):\n    print('debug')\n    \
         return [len(words) if strict else -1, SIGN sum(map(sum, grid))]\n",
    );
}

#[test]
fn cpp() {
    needs!("g++");
    judges(
        "solution.cpp",
        "#include <cstdio>\n#include <string>\n#include <vector>\nusing namespace std;\n\
         vector<long long> solution(vector<string> words, vector<vector<long long>> grid, bool strict) {\n\
         puts(\"debug\"); long long sum = 0;\n for (auto& row : grid) for (auto x : row) sum += x;\n\
         return {strict ? (long long)words.size() : -1, SIGN sum};\n}\n",
    );
}

#[test]
fn java() {
    needs!("javac");
    judges(
        "Solution.java",
        "class Solution {\n public long[] solution(String[] words, long[][] grid, boolean strict) {\n\
         System.out.println(\"debug\"); long sum = 0;\n for (long[] row : grid) for (long x : row) sum += x;\n\
         return new long[] {strict ? words.length : -1, SIGN sum};\n}}\n",
    );
}

#[test]
fn javascript() {
    needs!("node");
    judges(
        "solution.js",
        "function solution(words, grid, strict) {\n console.log('debug');\n\
         return [strict ? words.length : -1, SIGN grid.flat().reduce((a, b) => a + b)];\n}\n",
    );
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
