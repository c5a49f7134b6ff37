//! The sentences of this folder, in English and Korean.

use crate::errors;

errors! {
    Unavailable cannot_trace(path) =
        "{path}: only programs in Python, C, C++ and Java can be traced",
        "{path}: Python, C, C++, Java 프로그램만 따라가 볼 수 있습니다";
    Unavailable needs_debugger(name) =
        "tracing C or C++ needs {name}", "C나 C++ 프로그램을 따라가려면 {name}가 필요합니다",
        hint "sudo apt install {name}", "sudo apt install {name}";
    Unavailable no_traced_build() =
        "the program does not compile with the flags that tracing needs",
        "실행을 따라가는 데 필요한 옵션으로는 컴파일되지 않습니다";
    Unavailable no_steps(said) =
        "no line of the program was seen to run. {said}", "실행된 줄을 하나도 찾지 못했습니다. {said}";
}
