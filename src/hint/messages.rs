//! The sentences of this folder, in English and Korean.

use crate::errors;

errors! {
    BadInput cannot_edit(path) =
        "{path}: hints are for Python, C, C++ and Java sources, saved as UTF-8",
        "{path}: 힌트는 UTF-8로 저장한 Python, C, C++, Java 소스에만 쓸 수 있습니다";
}
