//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    only_in_checked_build() =
        "Only a build with run-time checks showed this fault. A judge's build may go on, with a wrong value or by luck a right one.",
        "검사를 켜고 컴파일했을 때만 드러난 오류입니다. 채점기에서는 멈추지 않고 틀린 값으로, 운이 좋으면 맞는 값으로 계속 실행될 수 있습니다.";
    extra_test_left_out(why) = "A test beside the source was left out: {why}", "소스 옆의 테스트 하나는 뺐습니다: {why}";
    extra_answer_is_wrong(path) = "The answer saved for {path} is not the problem's, so the problem's was used.", "{path}에 저장된 답이 문제의 정답과 달라서, 문제의 정답으로 채점했습니다.";
    nothing_survived(why, problem) =
        "None of the inputs that upsolve made could be used: {why}. They may break a rule of the statement. `upsolve guess {problem}` prints the format to correct, and `--generator FILE` supplies inputs of your own.",
        "upsolve가 만든 입력은 하나도 쓸 수 없었습니다. {why}. 문제의 조건에 어긋나는 입력인 것 같습니다. `upsolve guess {problem}` 명령으로 형식을 보고 고치거나, `--generator 파일`로 입력을 직접 만들어 주세요.";
    last_not_checked() =
        "The last counterexample was not checked, because no reference gives its answer now.",
        "지난번 반례는 정답을 구해 줄 정답 코드가 없어서 확인하지 못했습니다.";
    or_prepare(job) =
        "or have a chat write tests from the statement: `upsolve prepare {job} --prompt`",
        "문제 설명을 채팅에 주고 테스트를 받아 올 수도 있습니다: `upsolve prepare {job} --prompt`";
}

errors! {
    BadProblem score_above_maximum(name, earned, most) =
        "the tests of {name} gave {earned} points, more than its stated full score of {most}\nThis is a fault of the problem, not of the program being judged.",
        "{name}: 테스트 점수의 합({earned}점)이 정해진 만점({most}점)을 넘습니다\n채점할 프로그램이 아니라 문제 쪽의 잘못입니다.";
    BadProblem nothing_to_run(problem) =
        "{problem} has no tests, and none could be made from its validator",
        "{problem}: 테스트가 없고, 검증기로 만들 수도 없었습니다",
        hint "`--generator FILE` supplies a generator",
        "`--generator 파일`로 생성기를 줄 수 있습니다";
    BadProblem all_in_doubt(reason) =
        "the program's answers could not be checked: none is the expected one, but none can be held against it. {reason}",
        "답이 맞는지 확인하지 못했습니다. 정답과 같은 답은 없지만 틀렸다고 할 수도 없습니다. {reason}";
    BadProblem answers_not_checked(inputs) =
        "the program's answers were not checked, because there is no reference solution. On {inputs}, it did not crash or run out of time",
        "정답 코드가 없어서 답이 맞는지는 확인하지 못했습니다. 입력 {inputs}개에서 런타임 에러나 시간 초과는 없었습니다",
        hint "give one with `--reference FILE`: a slow but sure program, or a friend's accepted one, will do",
        "`--reference 파일`로 정답 코드를 넣어 주세요. 느려도 확실한 풀이나, 맞은 적이 있는 친구의 풀이면 됩니다";
}
