//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    crashed_here() = "crashed here", "여기서 멈춤";
    first_wrong_here() = "first wrong output", "처음 틀린 출력";
    trace_stopped(count) = "The trace stops after {count} steps. The program had not ended.", "{count}단계까지만 따라갔습니다. 프로그램은 아직 끝나지 않았습니다.";
    trace_diverged() =
        "The trace could go no further, though the judged run did. Tracing changes a run's stack and memory.",
        "채점할 때는 끝까지 실행되었지만 여기까지만 따라갈 수 있었습니다. 따라가는 동안에는 스택과 메모리가 달라집니다.";
    origin_of_wrong_output() = "Where the first wrong output came from", "처음 틀린 출력이 만들어진 과정";
    origin_of_crash() = "Where the values at the crash came from", "오류가 난 줄의 값이 만들어진 과정";
    last_output_here() = "last output", "마지막 출력";
    ends_here() = "ends too soon", "출력이 모자란 채 끝남";
    origin_of_last_output() = "Where the last output came from", "마지막 출력이 만들어진 과정";
    origin_of_end() = "How it came to end with output missing", "출력이 모자란 채로 끝나게 된 과정";
    returns_nothing() = "No step is marked, since the function returned no value.", "함수가 값을 반환하지 않아서 표시한 단계가 없습니다.";
    prints_otherwise() =
        "No step is marked, since the traced run printed something else than the judged one. The order of a set, or a variable with no value, can do that.",
        "따라가 본 실행의 출력이 채점할 때와 달라서 표시한 단계가 없습니다. set의 순서나 값을 넣지 않은 변수 때문일 수 있습니다.";
}

errors! {
    Unavailable cannot_trace(path) =
        "{path}: only programs in Python, C, C++ and Java can be traced",
        "{path}: Python, C, C++, Java 프로그램만 따라가 볼 수 있습니다";
    Unavailable needs_debugger(name) =
        "tracing C or C++ needs {name}", "C나 C++ 프로그램을 따라가려면 {name}가 필요합니다",
        hint "install it with `sudo apt install {name}`", "`sudo apt install {name}` 명령으로 설치하세요";
    Unavailable no_traced_build() =
        "upsolve's tracer could not be built with this compiler. That is no fault of your program",
        "이 컴파일러로는 upsolve의 추적 도구를 만들지 못했습니다. 내 프로그램의 잘못은 아닙니다";
    Unavailable no_steps(said) =
        "upsolve's tracer saw no line of the program run. {said}",
        "upsolve의 추적 도구가 실행된 줄을 하나도 찾지 못했습니다. {said}";
}
