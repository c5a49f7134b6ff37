//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

errors! {
    Unavailable failure_does_not_recur() =
        "No edit was tried: a copy of the program did not fail in the same way. That points to chance, to a limit that is only just missed, or to a file that it writes, which copies may not.",
        "복사본에서는 같은 실패가 다시 일어나지 않아서 고쳐 보지 않았습니다. 실행할 때마다 결과가 달라지거나, 제한을 아슬아슬하게 넘는 경우일 수 있습니다. 파일을 쓰는 프로그램일 수도 있습니다(복사본은 파일을 쓸 수 없습니다).";
    BadInput has_no_source(path) =
        "{path}: a correction can be checked only against a source, saved as UTF-8", "{path}: 고친 코드는 UTF-8로 저장한 소스 파일하고만 비교할 수 있습니다";
    BadInput cannot_edit(path) =
        "{path}: hints are for Python, C, C++ and Java sources, saved as UTF-8",
        "{path}: 힌트는 UTF-8로 저장한 Python, C, C++, Java 소스에만 쓸 수 있습니다",
        hint "`--prompt`, `--reply` and `--ask` work in every language", "`--prompt`, `--reply`, `--ask`는 모든 언어에 쓸 수 있습니다";
}

messages! {
    left_alone(line, word) =
        "No edit was tried: `{word}` on line {line} can change a file or start a process, which is not safe in an edited program. Remove it, and run this again.",
        "{line}번 줄의 `{word}` 때문에 고쳐 보지 않았습니다. 파일을 쓰거나 지우는 코드와 다른 프로그램을 실행하는 코드는 자동으로 고쳐서 실행하기에 위험합니다. 그 부분을 지우고 다시 실행하세요.";
    reply_is_harmful(word) =
        "The proposal was not run: its `{word}` can change a file or start a process.",
        "제안된 코드의 `{word}` 부분이 파일을 바꾸거나 다른 프로그램을 실행할 수 있어서 실행하지 않았습니다.";
    reply_is_unsteady() =
        "The proposal could not be confirmed: it passes a test on one run, and fails it on another.",
        "제안된 코드가 같은 테스트에서 맞았다 틀렸다 해서 확인하지 못했습니다.";
    needs_answers() =
        "No edit was tried: with no reference, nothing could tell a right one. `--reference FILE` supplies one.",
        "정답 코드가 없으면 맞게 고쳤는지 알 수 없어서 고쳐 보지 않았습니다. `--reference 파일`로 넣을 수 있습니다.";
}
