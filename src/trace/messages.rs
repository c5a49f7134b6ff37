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
        "upsolve's tracer could not be built with this compiler. That is no fault of your program",
        "이 컴파일러로는 upsolve의 추적 도구를 만들지 못했습니다. 내 프로그램의 잘못은 아닙니다";
    Unavailable no_steps(said) =
        "upsolve's tracer saw no line of the program run. {said}",
        "upsolve의 추적 도구가 실행된 줄을 하나도 찾지 못했습니다. {said}";
}
