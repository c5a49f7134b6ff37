//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    no_ready_statement() =
        "DOMjudge shows a statement only from problem.pdf, problem.html or problem.txt. Put one in the folder, and it is exported too.",
        "DOMjudge는 problem.pdf, problem.html, problem.txt만 문제로 보여 줍니다. 폴더에 하나를 넣어 두면 함께 내보냅니다.";
    wrong_left_out(path) =
        "{path} is left out, because it gives no wrong answer, time-out or crash.",
        "{path}: 오답도 시간 초과도 런타임 에러도 나지 않아서 뺐습니다.";
    unanswered_left_out(count) =
        "{count} of the inputs are left out, since no reference answers them surely and within half the time limit.",
        "정답 코드가 제한 시간의 절반 안에 믿을 만한 답을 내지 못한 입력 {count}개는 뺐습니다.";
    tests_need_checker(path) = "An answer file has only one of the right answers. Judge with {path}.", "정답 파일에는 맞는 답 중 하나만 들어 있습니다. {path} 체커로 채점하세요.";
    no_statement(name) =
        "The statement is a placeholder. Write it in the package, or put a {name} in the folder and export again.",
        "문제 본문은 자리만 잡아 두었습니다. 패키지에서 직접 쓰거나, 폴더에 {name} 파일을 넣고 다시 내보내세요.";
    no_validator() = "The folder has no format.txt and no validator, so the package's takes any text.", "폴더에 format.txt도 검증기도 없어서, 패키지의 검증기는 어떤 텍스트든 받아들입니다.";
    limits_for_all(seconds, memory) =
        "A package's limits hold for every language. They are the reference's: {seconds} s and {memory} MB.",
        "패키지의 제한은 모든 언어에 똑같이 적용됩니다. 정답 코드의 언어에 맞춰 {seconds}초, {memory} MB로 했습니다.";
}

errors! {
    BadInput foreign_test(other) =
        "{other} is not part of this package, and would change its tests",
        "{other}: 이 패키지에 없는 파일이라, 그대로 두면 테스트가 달라집니다",
        hint "export to a new folder, or move the old `data` away",
        "새 폴더로 내보내거나 예전 `data` 폴더를 옮겨 주세요";
    BadInput exists_without_force(path) =
        "{path} already exists",
        "{path}: 이미 있습니다",
        hint "`--force` writes over it",
        "덮어쓰려면 `--force`를 붙여 주세요";
    BadInput exists(path) =
        "{path} already exists, so nothing was written",
        "{path}: 이미 있어서 아무것도 쓰지 않았습니다";
    BadInput functions_stay(problem) = "{problem}: a function's examples cannot be exported, since contest systems judge whole programs", "{problem}: 대회 시스템은 완전한 프로그램만 채점하므로 함수 문제는 내보낼 수 없습니다";
    BadInput is_a_package(problem) = "{problem} is a package already", "{problem}: 이미 패키지입니다";
    BadProblem nothing_to_export(problem) = "{problem} has no test with an answer", "{problem}: 정답이 있는 테스트가 없습니다", hint "give a right program with `--reference FILE`", "`--reference 파일`로 정답 코드를 넣어 주세요";
    BadProblem package_needs_reference(problem) = "{problem}: a package needs the source of a right solution", "{problem}: 패키지에는 정답 코드의 소스가 있어야 합니다", hint "put it in the folder as correct.cpp or correct.py, or give it with `--reference FILE`", "폴더에 correct.cpp나 correct.py로 넣거나 `--reference 파일`로 주세요";
    BadProblem cannot_pack(path) = "{path} cannot be put into a package. A validator or a checker must be one file of C, C++, Python, Rust or Go", "{path}: 패키지에 넣을 수 없습니다. 검증기와 체커는 C, C++, Python, Rust, Go로 쓴 파일 하나여야 합니다";
}
