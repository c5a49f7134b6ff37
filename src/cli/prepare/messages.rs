//! The sentences about `prepare`, in English and Korean.

use crate::{errors, messages};

messages! {
    then_reply() = "Paste that into a chat, save the answer as reply.md, and run:", "위 질문을 채팅에 붙여 넣고, 받은 답을 reply.md로 저장한 뒤 실행하세요:";
    rejected() =
        "The reply fails its checks, so nothing was written. You can paste this back to whoever made it:",
        "받은 답이 검사를 통과하지 못해서 아무것도 저장하지 않았습니다. 아래 내용을 그대로 붙여 넣어 다시 물어보세요.";
    your_last_reply() = "Your last reply", "지난번 답";
    try_again() = "Please correct that, and give all the files again, whole.", "이 부분을 고쳐서 모든 파일을 처음부터 끝까지 다시 주세요.";
    wrote(folder, examples, small, large) =
        "Wrote {folder}. Its two solutions pass {examples} and agree on {small}, and {large} test the time limit. Two solutions can still share a misreading; the files are yours to read and edit.",
        "{folder} 폴더를 만들었습니다. 두 풀이가 예제 {examples}개를 통과하고 작은 입력 {small}개에서 같은 답을 냅니다. 시간 제한은 큰 입력 {large}개로 시험합니다. 두 풀이가 똑같이 문제를 잘못 읽었을 수는 있으니, 파일은 직접 읽고 고쳐도 됩니다.";
    then_judge() = "To judge your program on it:", "이 테스트로 채점하려면:";
}

errors! {
    BadInput choose_a_way(source) =
        "`prepare` needs one of `--prompt`, `--reply FILE` and `--ask`", "`prepare`에는 `--prompt`, `--reply 파일`, `--ask` 가운데 하나가 필요합니다",
        hint "begin with `upsolve prepare {source} --prompt`, which prints a question for any chat", "채팅에 붙여 넣을 질문을 출력하는 `upsolve prepare {source} --prompt`부터 실행해 보세요";
    BadInput no_statement(source) =
        "no statement lies beside {source}", "{source} 옆에 문제 설명이 없습니다",
        hint "save it there as statement.md, with its examples, or name it with `--statement FILE`", "예제를 포함한 문제 설명을 그 옆에 statement.md로 저장하거나, `--statement 파일`로 알려 주세요";
    BadInput statement_is_empty(path) = "{path}: the statement is empty", "{path}: 문제 설명이 비어 있습니다";
    BadInput is_built_in(name) = "{name} is built in, and has its tests already", "{name}: 내장된 문제여서 테스트가 이미 있습니다";
    BadInput is_there(folder) =
        "{folder} is there already, and nothing is overwritten", "{folder}: 이미 있어서 덮어쓰지 않았습니다",
        hint "to start again, delete it or give it another name", "새로 만들려면 그 폴더를 지우거나 이름을 바꿔 주세요";
}
