//! The sentences of this folder, in English and Korean.

use crate::errors;

errors! {
    BadProblem score_above_maximum(name, earned, most) =
        "the tests of {name} gave {earned} points, more than its stated full score of {most}\nThis is a fault of the problem, not of the program being judged.",
        "{name}: 테스트 점수의 합({earned}점)이 정해진 만점({most}점)을 넘습니다\n채점할 프로그램이 아니라 문제 쪽의 잘못입니다.";
    BadProblem nothing_to_run(problem) =
        "{problem} has no tests, and none could be made from its validator",
        "{problem}: 테스트가 없고, 검증기로 만들 수도 없었습니다",
        hint "`--generator FILE` supplies a generator",
        "`--generator 파일`로 생성기를 줄 수 있습니다";
}
