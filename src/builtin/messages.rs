//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    see_gen_list(problem) =
        "`upsolve gen {problem} --list` shows the names",
        "`upsolve gen {problem} --list`로 이름을 볼 수 있습니다";
    builtins_are(known) = "the built-in problems are {known}", "내장된 문제는 {known}입니다";
}

errors! {
    BadInput no_such_problem(name) = "there is no problem `{name}`", "`{name}` 문제는 없습니다";
    BadInput no_such_input(problem, name) =
        "{problem} has no input called `{name}`",
        "{problem} 문제에 `{name}` 입력은 없습니다";
    BadInput no_explanation(problem) =
        "{problem} has no explanations",
        "{problem} 문제에는 풀이 과정 설명이 없습니다";
}
