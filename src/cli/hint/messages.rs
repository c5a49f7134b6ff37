//! The sentences about a proposal, in English and Korean.

use crate::messages;

messages! {
    request() =
        "Please make the smallest correction that lets my program solve the problem for every valid input. Keep my method, names and layout where you can, and change the method only if it cannot work. Do not special-case the input above. Answer in English: first two sentences with no code, on what is wrong and why; then the whole corrected program, in one fenced block.",
        "제 코드가 조건에 맞는 모든 입력에서 맞도록 가장 작게 고쳐 주세요. 풀이 방법과 변수 이름, 코드 모양은 되도록 그대로 두고, 이 방법으로는 풀 수 없을 때만 방법을 바꿔 주세요. 위의 반례만 따로 처리하면 안 됩니다. 답은 한국어로 해 주세요. 먼저 무엇이 왜 틀렸는지 코드 없이 두 문장으로 적고, 이어서 고친 코드 전체를 코드 블록 하나에 넣어 주세요.";
    has_spoiler() =
        "Note: no statement lies beside the source, so the question ends with a right solution. That is a spoiler: pass it on without reading it, or save the statement as statement.md there.",
        "참고: 소스 옆에 문제 설명이 없어서 질문 끝에 정답 코드를 넣었습니다. 스포일러이니 읽지 말고 넘기거나, 문제를 소스 옆에 statement.md로 저장하세요.";
    rejected() =
        "The proposal is rejected. You can paste this back to whoever made it:",
        "제안된 코드는 맞지 않습니다. 아래 내용을 그대로 붙여 넣어 다시 물어보세요.";
    it_still_fails(verdict) = "I ran that program, and it fails too: {verdict}", "그 코드를 실행해 보니 역시 통과하지 못합니다: {verdict}";
    is_undefined() =
        "It passes this input only by luck: a checked build finds a bad index, an overflow or an unset variable.",
        "이 입력은 운으로 통과할 뿐입니다. 검사용 빌드에서 잘못된 인덱스나 오버플로, 초기화하지 않은 변수가 나옵니다.";
    try_again() =
        "Please correct it again, and give the whole program in one fenced block.",
        "다시 고쳐서, 코드 전체를 코드 블록 하나에 넣어 주세요.";
    confirmed(places, tests) =
        "The proposal works. Cut down to what is needed, it changes {places} of your program, which then passes {tests}.",
        "제안된 코드가 맞습니다. 꼭 필요한 것만 남기면 내 코드에서 {places}군데가 바뀌고, 그러면 테스트 {tests}개를 통과합니다.";
    method_must_change(tests) =
        "The proposal passes {tests}, but only by replacing most of your program. No one line is at fault: the method must change.",
        "제안된 코드는 테스트 {tests}개를 통과하지만 내 코드의 대부분을 바꿉니다. 어느 한 줄이 아니라 풀이 방법을 바꿔야 합니다.";
    fails_on() = "Your method fails on", "지금 방법이 틀리는 입력";
    needed_for() = "With only this left as it is, the program fails on", "여기만 그대로 두면 틀리는 입력";
    gives_other_answer(actual, expected) = "It gives `{actual}`, and the answer is `{expected}`.", "내 출력은 `{actual}`, 정답은 `{expected}`";
    missing_here() = "(something is missing here)", "(여기에 빠진 것이 있습니다)";
    more_lines(lines) = "These lines must change too: {lines}", "더 고칠 줄: {lines}";
    proposer_says() = "The proposer's words, which upsolve has not checked:", "제안한 쪽의 설명 (upsolve가 확인한 내용은 아닙니다):";
    still_too_slow() =
        "That mends the wrong answers, but it is still too slow on large inputs, as your program is.",
        "오답은 고쳐지지만, 큰 입력에서는 원래 코드처럼 여전히 시간 초과입니다.";
    cut_short() =
        "The time ran out while changes were being left out, so some of these may not be needed. `--seconds` gives more.",
        "필요 없는 수정을 다 걸러 내기 전에 시간이 다 되어서, 고치지 않아도 되는 줄이 섞여 있을 수 있습니다. `--seconds`로 시간을 늘릴 수 있습니다.";
    then_reply() =
        "Paste that into a chat, save the answer as reply.md, and run:", "위 질문을 채팅에 붙여 넣고, 받은 답을 reply.md로 저장한 뒤 실행하세요:";
}
