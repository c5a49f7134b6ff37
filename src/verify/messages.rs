//! The sentences of this folder, in English and Korean.

use crate::messages;

messages! {
    least_not_reached(name, bound, seen, test, value) =
        "{name} may be as small as {bound}, but the tests' least is {seen}. upsolve's {test} has {value}.",
        "{name}의 하한은 {bound}인데 테스트의 최솟값은 {seen}입니다. upsolve의 {test}에서는 {value}입니다.";
    most_not_reached(name, bound, seen, test, value) =
        "{name} may be as large as {bound}, but the tests' greatest is {seen}. upsolve's {test} has {value}.",
        "{name}의 상한은 {bound}인데 테스트의 최댓값은 {seen}입니다. upsolve의 {test}에서는 {value}입니다.";
    no_reference() =
        "There is no `correct*` program, so neither the answers nor the strength of the tests were checked.",
        "`correct*` 프로그램이 없어서 정답 파일과 테스트의 강도는 확인하지 못했습니다.";
    answer_in_doubt(test) =
        "On upsolve's {test}, the references disagree, or overflow or break another rule. Mend them, or rule that input out.",
        "upsolve의 {test}에서 정답 코드들의 답이 서로 다르거나, 오버플로 같은 잘못이 생깁니다. 정답 코드를 고치거나 그 입력을 조건에서 빼세요.";
    does_not_compile() = "it does not compile", "컴파일되지 않습니다";
    not_checked(path, why) = "{path} was not checked: {why}", "{path}: 확인하지 못했습니다. {why}";
    near_limit(path, test, time, limit) =
        "{path} takes {time} s on {test}, over half of its limit of {limit} s. Another right program may not make it.",
        "{path}: {test}에서 {time}초가 걸려 제한({limit}초)의 절반을 넘습니다. 다른 맞는 풀이는 시간 초과일 수 있습니다.";
    disagrees(path, test) = "{path} gives another answer on {test} than the folder's.", "{path}: {test}에서 폴더의 정답과 다른 답을 냅니다.";
    reference_gets(path, verdict, test) = "The reference {path} fails on {test}: {verdict}.", "정답 코드 {path}: {test}에서 {verdict}";
    wrong_passes(path) = "The wrong solution {path} passes all the folder's own tests.", "오답 코드 {path}: 폴더의 테스트를 모두 통과합니다.";
    edit_passes(path, line, code) =
        "{path} still passes all the folder's own tests with line {line} changed to `{code}`.",
        "{path}의 {line}번째 줄을 `{code}`처럼 바꿔도 폴더의 테스트를 모두 통과합니다.";
    add_this(lead) = "{lead} Add this input, on which it fails:", "{lead} 이 입력에서는 틀리니 테스트에 넣으세요:";
    add_by_command(lead, command) = "{lead} Add the input that `{command}` prints, on which it fails.", "{lead} `{command}` 명령이 출력하는 입력에서는 틀리니 테스트에 넣으세요.";
}
