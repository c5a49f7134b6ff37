//! The sentences of this folder, in English and Korean.

use crate::{Error, Text, errors, messages};

/// With the last line of what it said, which is a traceback's cause.
pub fn reference_crashes(error: &Error) -> Text {
    let said = Text::each(|lang| {
        let mut details = error.message.get(lang).lines().filter(|line| line.starts_with("  "));
        details.next_back().map_or(String::new(), |line| format!(" ({})", line.trim()))
    });
    crashes(said)
}

messages! {
    one_of_the_tests() = "one of the tests", "어떤 테스트";
    made_up_input() = "a smaller input that shrinking tried", "반례를 줄이며 시도한 입력";
    from_format(seed) = "the input from the format, seed {seed}", "형식으로 만든 입력(시드 {seed})";
    from_guess(seed) = "the input from the guessed format, seed {seed}", "추측한 형식으로 만든 입력(시드 {seed})";
    from_validator() = "a small input that the validator allows", "검증기가 허용하는 작은 입력";
    from_changes() = "one of the problem's tests, changed a little", "문제의 테스트를 조금 바꾼 입력";
    crashes(said) = "the reference crashes on them{said}", "정답 코드가 오류로 멈춥니다{said}";
    reference_is_too_slow() = "the reference is too slow for them", "정답 코드가 제때 답하지 못합니다";
    validator_rejects() = "the validator rejects them", "검증기가 거부합니다";
    none_made() = "none could be made", "입력을 만들지 못했습니다";
    breaks_what_samples_keep(rules) =
        "Every sample keeps {rules}, and this input does not. The statement may rule it out.",
        "예제는 모두 {rules} 조건을 지키는데 이 입력은 그렇지 않습니다. 문제에서 나올 수 없는 입력일 수 있습니다.";
    may_be_another_answer() =
        "The statement allows several answers, so this one may be right too. `--checker FILE` would decide.",
        "답이 여러 개일 수 있는 문제여서 이 답도 맞을 수 있습니다. `--checker 파일`을 넣으면 가릴 수 있습니다.";
    answer_is_infinity() =
        "The reference's answer looks like its own \"infinity\", so the statement may rule this input out.",
        "정답 코드의 답이 '무한대'로 쓰는 값처럼 보입니다. 문제에서 나올 수 없는 입력일 수 있습니다.";
    answer_exceeds_int() =
        "The answer is too large for the function's return type. If the site gave that type, the statement rules this input out; if you chose it, it is too small.",
        "정답이 함수의 반환형에 담기지 않을 만큼 큽니다. 사이트가 정해 준 반환형이라면 나올 수 없는 입력이고, 직접 고른 것이라면 더 큰 자료형이 필요합니다.";
    programs_agree_against_reference() =
        "Several different programs pass everything else and agree on this input, against the only reference. The reference may be wrong.",
        "나머지는 모두 통과한 서로 다른 풀이 여럿이 이 입력에서 같은 답을 내는데, 하나뿐인 정답 코드만 답이 다릅니다. 정답 코드가 틀렸을 수 있습니다.";
}

errors! {
    BadProblem no_usable_input(on) = "the reference fails on {on}", "{on}에서 정답 코드가 실패합니다";
    Unavailable every_input_dropped(why) =
        "no input that upsolve made can be used: {why}",
        "upsolve가 만든 입력을 하나도 쓸 수 없습니다. {why}",
        hint "the format may lack a rule. `upsolve guess` prints one to correct", "형식에 빠진 조건이 있을 수 있습니다. `upsolve guess`가 출력하는 형식을 고쳐 써 보세요";
    Unavailable no_generator(path) =
        "{path} has no generator to draw random inputs from",
        "{path}: 무작위 입력을 만들 생성기가 없습니다",
        hint "`upsolve judge` runs its fixed tests; `upsolve new FOLDER` shows a format.txt, which serves as one",
        "들어 있는 테스트는 `upsolve judge`로 채점할 수 있고, 생성기 구실을 하는 format.txt의 예는 `upsolve new 폴더`로 볼 수 있습니다";
}
