//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    by_confinement() =
        "it may have failed only because `grade` lets a program write in its own folder alone. `upsolve judge` runs it without that rule",
        "`grade`에서는 자기 폴더에만 파일을 쓸 수 있어서 실패했을 수 있습니다. `upsolve judge`는 그 제한 없이 실행합니다";
    by_process_limit(reason) = "{reason} (a limit that only `grade` sets)", "{reason} (`grade`에만 있는 제한)";
    fails_on(test) = "fails on {test}", "{test}에서 틀림";
    ends_on(test, end) = "{end}, on {test}", "{test}에서 {end}";
    on_line(line, cause) = "line {line}: {cause}", "{line}번째 줄: {cause}";
    on_our_input(reason) = "{reason} (on an input that upsolve made)", "{reason} (upsolve가 만든 입력)";
}

errors! {
    BadInput not_a_source(path) = "{path} is not a source file in a language that is known", "{path}: 채점할 수 있는 언어의 소스 파일이 아닙니다";
    BadInput nothing_handed_in(path) = "{path} has no source file", "{path}: 소스 파일이 없습니다";
}
