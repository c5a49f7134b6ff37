//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

errors! {
    BadInput cannot_edit(path) =
        "{path}: hints are for Python, C, C++ and Java sources, saved as UTF-8",
        "{path}: 힌트는 UTF-8로 저장한 Python, C, C++, Java 소스에만 쓸 수 있습니다";
}

messages! {
    left_alone(line, word) =
        "No edit was tried: `{word}` on line {line} can delete a file or start a process, which is not safe in an edited program. Remove it, and run this again.",
        "{line}번 줄의 `{word}` 때문에 고쳐 보지 않았습니다. 파일을 지우거나 다른 프로그램을 실행하는 코드는 자동으로 고쳐서 실행하기에 위험합니다. 그 부분을 지우고 다시 실행하세요.";
}
