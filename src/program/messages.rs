//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    no_main_class() =
        "no class has `public static void main(String[] args)`",
        "`public static void main(String[] args)`가 있는 클래스가 없습니다";
    testlib_is_missing(said) =
        "{said}\nhint: get testlib.h from https://github.com/MikeMirzayanov/testlib, and put it in the folder or name its folder with `--include`",
        "{said}\n도움말: https://github.com/MikeMirzayanov/testlib 에서 testlib.h를 받아 문제 폴더에 넣거나, 그 파일이 있는 폴더를 `--include`로 알려 주세요";
    compiler_ended(end) = "the compiler {end}", "컴파일러가 {end}";
    bad_toolchain_field(field, name) =
        "`{field}` of the toolchain `{name}` is missing or out of range",
        "`{name}` 툴체인의 `{field}` 값이 없거나 범위를 벗어납니다";
    unknown_placeholder(name, word) =
        "the toolchain `{name}` has an unknown placeholder in `{word}`",
        "`{name}` 툴체인의 `{word}`에 알 수 없는 자리 표시자가 있습니다";
    exited(status) = "exited with status {status}", "종료 코드 {status}번으로 끝났습니다";
    out_of_time() = "ran out of time", "시간 안에 끝나지 않았습니다";
    out_of_time_waiting() =
        "ran out of time while sleeping or waiting",
        "멈춰서 기다리느라 시간 안에 끝나지 않았습니다";
    too_much_memory() = "used too much memory", "메모리를 너무 많이 썼습니다";
    too_much_output() = "printed too much", "너무 많이 출력했습니다";
    stopped() = "was stopped", "중단되었습니다";
    segmentation_fault() =
        "segmentation fault: an index out of range, a bad pointer, or endless recursion",
        "세그멘테이션 오류: 배열 범위를 벗어났거나, 포인터가 잘못되었거나, 재귀가 끝나지 않습니다";
    arithmetic_error() =
        "arithmetic error: most likely a division by zero",
        "산술 오류: 대개 0으로 나눈 경우입니다";
    aborted() =
        "aborted: a failed assertion, an uncaught exception, or damaged memory",
        "강제 종료: assert가 실패했거나, 예외를 처리하지 않았거나, 메모리가 망가졌습니다";
    illegal_instruction() =
        "illegal instruction: often a function that ends without returning its value",
        "잘못된 명령: 값을 반환해야 하는 함수에 return이 빠졌을 때 흔히 생깁니다";
    ended_by_signal(name) = "was ended by {name}", "{name} 신호를 받고 끝났습니다";
    crashed(name, meaning) =
        "crashed with {name} ({meaning})",
        "{name} 신호로 비정상 종료했습니다 ({meaning})";
    bits_header_is_missing(said) =
        "{said}\nhint: this compiler has no bits/stdc++.h, as Apple's clang has none. Include the standard headers that you use, such as <iostream> and <vector>, or install GCC (`brew install gcc`) and name it in the config file",
        "{said}\n도움말: 이 컴파일러에는 bits/stdc++.h가 없습니다(Apple clang에는 원래 없습니다). <iostream>, <vector>처럼 쓰는 헤더를 직접 적거나, GCC를 설치하고(`brew install gcc`) 설정 파일에 적어 주세요";
    unknown_parent(name, parent) =
        "the toolchain `{name}` inherits from `{parent}`, which is no toolchain, or itself inherits",
        "`{name}` 툴체인이 물려받는 `{parent}` 툴체인이 없거나, 그 툴체인도 다른 것을 물려받습니다";
    too_many_processes(most) = "started more than {most} processes, and was stopped", "프로세스를 {most}개 넘게 만들어서 멈췄습니다";
}

errors! {
    MissingTool library_is_missing(library) =
        "the solution uses `{library}`, which its site provides and this machine does not",
        "풀이가 쓰는 `{library}` 라이브러리는 사이트에는 있지만 이 컴퓨터에는 없습니다";
    BadProblem value_is_unfit(on, kind) =
        "{on} has a value that does not fit the function's parameter ({kind}), so the function was not called",
        "{on}: 함수의 매개변수({kind})에 맞지 않는 값이 있어서 함수를 부르지 못했습니다";
    BadInput cannot_call(path, said) =
        "{path} compiles, but upsolve cannot call its function. That is no fault of the solution. The compiler says: {said}",
        "{path}: 컴파일은 되지만 upsolve가 함수를 부르지 못했습니다. 풀이의 잘못은 아닙니다. 컴파일러 메시지: {said}";
    System cache_was_changed(folder) =
        "{folder} was removed or changed while the program ran. Run the command again",
        "실행하는 동안 캐시({folder})가 지워지거나 바뀌었습니다. 명령을 다시 실행하세요";
    BadInput bad_config(path, fault) =
        "the config file {path} is not usable: {fault}",
        "설정 파일 {path}에 문제가 있습니다: {fault}";
    BadInput unknown_toolchain(name, choices) =
        "there is no toolchain `{name}`",
        "`{name}` 툴체인은 없습니다",
        hint "try {choices}",
        "쓸 수 있는 이름: {choices}";
    System cannot_start_launcher(name, cause) =
        "cannot start {name} again: {cause}",
        "{name}: 다시 실행할 수 없습니다. {cause}";
    #[cfg(not(unix))]
    System needs_unix() =
        "running programs needs Linux or macOS",
        "프로그램을 실행하려면 Linux나 macOS가 필요합니다",
        hint "on Windows, run `wsl --install`, then install and use upsolve inside WSL",
        "Windows에서는 `wsl --install`을 실행한 뒤, WSL 안에 upsolve를 설치해서 써 주세요";
    MissingTool not_installed(name, language, said, how) =
        "`{name}` is needed for {language} programs, and is not installed{said}",
        "{language} 프로그램에 필요한 `{name}` 명령이 설치되어 있지 않습니다{said}",
        hint "install it: {how}",
        "이렇게 설치하세요: {how}";
    BadInput unknown_language(path, known) =
        "cannot tell the language of {path}, and it is not an executable",
        "{path}: 어떤 언어인지 알 수 없고, 실행 파일도 아닙니다",
        hint "the known extensions are {known}; `--toolchain` names a language outright",
        "쓸 수 있는 확장자는 {known}입니다. `--toolchain`으로 언어를 직접 정할 수도 있습니다";
    System cannot_run(name, cause) =
        "cannot run {name}: {cause}",
        "{name}: 실행할 수 없습니다. {cause}";
    System machine_is_busy(name) =
        "this computer is too busy to give {name} its CPU time",
        "컴퓨터가 너무 바빠서 {name} 프로그램을 제대로 실행하지 못했습니다",
        hint "close other programs, and judge again",
        "다른 프로그램을 닫고 다시 채점해 보세요";
    System compiler_is_broken(name, said) =
        "the compiler {name} could not do its work. This is a fault of this computer, not of the program:\n{said}",
        "컴파일러 {name}: 제대로 동작하지 않습니다. 프로그램이 아니라 이 컴퓨터의 문제입니다.\n{said}",
        hint "check that the disk is not full, and that the compiler is fully installed",
        "디스크가 가득 차지 않았는지, 컴파일러가 온전히 설치되어 있는지 확인해 보세요";
}
