//! Which function is called, and what is refused, with no process.

use serde_json::json;

use super::*;
use crate::program::{Config, Role, SourcePath};
use crate::testing::{Desk, assert_has};

/// The name that is called, or why none is.
fn chosen(name: &str, source: &str, examples: &str) -> String {
    let desk = Desk::with(&[(name, source)]);
    let path = SourcePath {
        path: desk.path(name),
        toolchain: None,
        includes: Vec::new(),
        role: Role::Solution,
    };
    let source = path.read(&Config::parse("").unwrap()).unwrap();
    let language = crate::runtime::of(source.language()).function.as_ref().unwrap();
    let code = source.code().unwrap();
    let call = Call::choose(language, code, &Examples::pasted(examples).unwrap());
    let name = call.and_then(|call| {
        (language.harness)(&call, code).map(|_| call.methods[0].function.name.clone())
    });
    name.unwrap_or_else(|error| error.to_string())
}

#[test]
fn types_are_read_as_each_language_writes_them() {
    for written in
        ["const std :: vector < vector < long long >> &", "int [ ] [ ]", "List < List < Integer >>"]
    {
        assert!(Type::declared(written).unwrap().fits(&json!([[1], [2, 3]])), "{written}");
    }
    assert!(!Type::Whole(32).fits(&json!(1u64 << 31)) && !Type::Text.fits(&json!(1)));
    assert_eq!(["Node *", "map < int , int >"].map(Type::declared), [None, None]);
    for (written, name) in [
        ("Optional[TreeNode]", "TreeNode"),
        ("List['ListNode']", "ListNode[]"),
        ("ListNode[]", "ListNode[]"),
        ("list[int]", "Plain"),
    ] {
        assert_eq!(Type::annotated(written).unwrap().name(), name);
    }
}

#[test]
fn a_helper_is_not_taken_for_the_solution() {
    let examples = "Input: root = [1]\nOutput: true";
    for (name, source) in [
        (
            "a.js",
            "var even = function(root) { const solution = (t) => 1; return solution(root); };",
        ),
        (
            "a.py",
            "class Solution:\n def even(self, t: TreeNode) -> bool:\n  return self.depth(t) > 0\n def depth(self, root):\n  return 1\n",
        ),
        (
            "a.js",
            "/** @param {TreeNode} t */\nvar even = function(t) { return depth(t) > 0; };\nconst depth = (root) => 1;",
        ),
        (
            "a.cpp",
            "class Solution { int even(int a) { return 1; } public: Solution() : n(1), m(2) {} int n, m;\n\
                   int depth(TreeNode* root) { return 1; } bool even(TreeNode* t) { return depth(t); } };",
        ),
        (
            "a.java",
            "class Solution { public int depth(TreeNode root) { return 1; } public boolean even(TreeNode t) { return true; } }",
        ),
    ] {
        assert_eq!(chosen(name, source, examples), "even", "{source}");
    }
}

#[test]
fn what_cannot_be_judged_is_refused_by_name() {
    let list = "Input: head = [1]\nOutput: [1]";
    for (name, source, examples, phrase) in [
        ("a.py", "class Solution:\n def f(self, head: 'Optional[Node]'): pass", list, "Node"),
        ("a.js", "/** @param {_Node} head */\nvar f = function(head) {};", list, "_Node"),
        (
            "a.py",
            "class Solution:\n def f(self, head: ListNode): pass",
            "Input: head = [1], pos = 0\nOutput: true",
            "head, pos",
        ),
        (
            "a.java",
            "class Solution { public TreeNode f(TreeNode root, TreeNode p) { return p; } }",
            "Input: root = [1], p = 1\nOutput: 1",
            "`p`",
        ),
        ("a.cpp", "class Solution { public: void f(int n) {} };", "Input: n = 1\nOutput: 2", "`f`"),
        (
            "a.py",
            "class Solution(object):\n def f(self, n):\n  \"\"\":type n: int\"\"\"\n  return n / 2",
            "Input: n = 1\nOutput: 0",
            "Python 2",
        ),
        (
            "a.py",
            "class Bag:\n def put(self): pass",
            "Input\n[\"Bag\",\"get\"]\n[[],[]]\nOutput\n[null,1]",
            "`get`",
        ),
    ] {
        assert_has(&chosen(name, source, examples), &[phrase]);
    }
}
