//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    custom_graders() = "custom graders", "직접 만든 채점기(grading: custom)";
    no_output_validator() =
        "a custom output validator is needed, but there is none",
        "출력 검증기가 필요한데 패키지에 없습니다";
    multi_pass_problems() = "multi-pass problems", "여러 번 실행하는(multi-pass) 문제";
    submit_answer_problems() =
        "submit-answer problems",
        "답안 파일을 제출하는(submit-answer) 문제";
    included_files() = "files to include with submissions", "제출 코드에 덧붙이는 파일(include)";
    constants() =
        "constants in programs or test settings",
        "프로그램이나 테스트 설정에 쓰인 상수(constants)";
    static_validators() = "static validators", "정적 검증기(static_validator)";
    submission_arguments() =
        "command-line arguments for submissions",
        "제출 코드에 주는 명령줄 인자(args)";
    extra_input_files() = "input files beside standard input", "표준 입력 외의 입력 파일(.files)";
    domjudge_scores_otherwise() =
        "This score follows the package format. DOMjudge would score this package otherwise: it reads only the older keys, gives `accept_score` once for a group and not for each test, and counts only folders that have a settings file of their own.",
        "점수는 패키지 형식의 규칙대로 매겼습니다. DOMjudge에서는 다르게 나옵니다. DOMjudge는 예전 설정 항목만 읽고, `accept_score`를 테스트마다가 아니라 그룹마다 한 번 주며, 설정 파일이 따로 있는 폴더만 점수에 넣습니다.";
}

errors! {
    BadProblem missing_answer(input, answer) =
        "{input} has no answer: {answer} is missing",
        "{input}의 정답 파일 {answer} 파일이 없습니다";
    BadProblem no_tests(data) =
        "the package has no tests: there is no .in file in {data}/sample or {data}/secret",
        "패키지에 테스트가 없습니다. {data}/sample에도 {data}/secret에도 .in 파일이 없습니다";
}
