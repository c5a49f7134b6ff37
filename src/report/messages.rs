//! The sentences of this folder, in English and Korean.

use crate::messages;

messages! {
    group() = "group", "그룹";
    verdict() = "verdict", "결과";
    passed() = "passed", "통과";
    time() = "time", "시간";
    memory() = "memory", "메모리";
    points() = "points", "점수";
    generated() = "generated", "생성한 입력";
    not_run() = "not run", "건너뜀";
    not_scored() = "not scored", "채점 제외";
    not_checked() = "not checked", "확인 못 함";
    score(fraction) = "{fraction} points", "{fraction}점";
    in_brackets(text) = "({text})", "({text})";
    input() = "Input", "입력";
    output() = "Output", "출력";
    its_input(place) = "Its input: {place}", "입력 전체: {place}";
    rejected_output() = "Your output, which the checker rejects", "체커가 틀렸다고 한 내 출력";
    expected_title() = "Expected", "정답";
    my_output() = "My output", "내 출력";
    my_program() = "My program", "내 코드";
    that_input() = "That input", "맞는 입력";
    compiler_says() = "The compiler says", "컴파일 에러";
    standard_error() = "Standard error", "표준 오류";
    note() = "Note:", "참고:";
    returns(value) = "returns {value}", "반환값 {value}";
    your_program(predicate) = "Your program {predicate}", "{predicate}";
    more_lines(lines) = "… {lines}", "… {lines}줄 더 있음";
    first_failure(name) = "First failure: {name}", "처음 틀린 테스트: {name}";
    explanation_heading() = "How the right answer comes about", "정답이 나오는 과정";
    shrunk_input() = "Smallest failing input found", "가장 작게 줄인 반례";
    failing_input() = "An input that it fails on", "반례";
    smallest_test(name) = "Smallest failing test: {name}", "틀린 테스트 중 가장 작은 것: {name}";
    nothing() = "nothing", "(없음)";
    first_difference(line, expected, actual) =
        "Output line {line}: expected {expected}, got {actual}",
        "출력 {line}번째 줄: 정답 {expected}, 내 출력 {actual}";
    stopped_while_waiting(wall, cpu) =
        "The program was stopped after {wall} s, of which it computed for only {cpu} s. Is it sleeping, or waiting for something?",
        "{wall}초가 지나도 끝나지 않아 멈췄습니다. 그중 CPU 시간은 {cpu}초뿐입니다. sleep을 하거나 무언가를 기다리고 있지 않나요?";
    stopped_while_computing(cpu, limit) =
        "The program was still running after {cpu} s of CPU time, and was stopped. The limit is {limit} s.",
        "CPU 시간 {cpu}초를 쓰고도 끝나지 않아 멈췄습니다. 제한은 {limit}초입니다.";
    took_too_long(cpu, limit) =
        "The program took {cpu} s of CPU time. The limit is {limit} s.",
        "CPU 시간 {cpu}초가 걸렸습니다. 제한은 {limit}초입니다.";
    used_too_much_memory(used, memory) =
        "The program reached {used} of memory. The limit is {memory} MB.",
        "메모리를 {used}까지 썼습니다. 제한은 {memory} MB입니다.";
    asked_for_too_much_memory(memory) =
        "The program asked for more memory than it could get. The limit is {memory} MB.",
        "쓸 수 있는 것보다 많은 메모리를 요청했습니다. 제한은 {memory} MB입니다.";
    printed_too_much(printed, expected) =
        "The program had printed over {printed} bytes, for an answer of {expected}, and was stopped. Is a loop printing without end?",
        "정답은 {expected}바이트인데 {printed}바이트 넘게 출력해서 멈췄습니다. 출력하는 반복문이 끝나지 않는 것은 아닌가요?";
    stopped_with_error(status) =
        "The program stopped with an error (exit status {status}):",
        "실행 중에 오류가 나서 멈췄습니다 (종료 코드 {status}):";
    program_ended(end) = "The program {end}.", "프로그램이 {end}.";
    checker_says(remark) = "The checker says: {remark}", "체커의 설명: {remark}";
    causes_heading() = "Why it fails: your program", "틀린 이유";
    saved_as(file) =
        "Saved as {file}. To run just this input again:",
        "{file}에 저장했습니다. 이 입력만 다시 실행하려면:";
    only_this_input() =
        "Only this input was run. Leave out `--input` to judge on all the tests.",
        "이 입력 하나만 확인했습니다. 전체를 채점하려면 `--input`을 빼고 실행하세요.";
    save_tip() = "Add `--save wrong.txt` to get all of it.", "`--save wrong.txt`를 붙이면 입력 전체를 저장합니다.";
    limits_for(toolchain, seconds, memory) =
        "limits for {toolchain}: {seconds} s and {memory} MB",
        "{toolchain} 기준 제한 {seconds}초, {memory} MB";
    search_interrupted() =
        "Interrupted; no counterexample yet",
        "중단했습니다. 아직 반례가 없습니다";
    no_counterexample() = "No counterexample found", "반례를 찾지 못했습니다";
    searched(inputs, time, seed) =
        "{inputs} in {time} s, seed {seed}",
        "{time}초 동안 입력 {inputs}개, 시드 {seed}";
    found_on_input(round, seed) =
        "on input {round} of the search, seed {seed}",
        "{round}번째 입력에서 발견, 시드 {seed}";
    on_line(line) = "line {line}:", "{line}번째 줄:";
    stderr_heading() = "It also wrote to standard error:", "표준 오류(stderr)에는 이렇게 나왔습니다:";
    taken_from_name(problem) = "{problem} (by the file's name)", "{problem} (파일 이름에서 찾음)";
    last_is_mended() = "The last counterexample is mended.", "지난번 반례는 이제 맞습니다.";
    last_still_fails() = "The last counterexample still fails.", "지난번 반례에서 아직 틀립니다.";
    from_limits() =
        "The folder's own tests pass. upsolve made this input from the problem's bounds, so it does not count if it breaks a promise of the statement. `--no-limit-tests` leaves such inputs out.",
        "폴더에 든 테스트는 통과했습니다. 이 입력은 upsolve가 문제의 제한을 보고 만든 것이어서, 문제 본문의 조건에 어긋난다면 틀린 것이 아닙니다. `--no-limit-tests`를 붙이면 이런 입력은 뺍니다.";
    up_to(name, tested, max) = "{name} up to {tested} of {max}", "{name} {tested}까지 (제한 {max})";
    tested(bounds) = "Tested with {bounds}.", "시험한 크기: {bounds}";
    try_hint() = "To look for the line, by trying small edits on a copy:", "복사본을 조금씩 고쳐 보며 틀린 줄을 찾으려면:";
    try_trace() = "To watch your program run on the failing input, line by line:", "반례에서 내 프로그램이 실행되는 과정을 한 줄씩 보려면:";
    right_problem(problem, source) =
        "The program fails every sample of {problem}. That problem was taken from the file's name; if the program is for another, put its number first: `upsolve judge NUMBER {source}`.",
        "{problem} 문제의 예제를 모두 틀렸습니다. 이 문제는 파일 이름을 보고 고른 것입니다. 다른 문제의 풀이라면 `upsolve judge 번호 {source}`처럼 번호를 먼저 적어 주세요.";
    searched_with_repeats(inputs, distinct, time, seed) =
        "{inputs}, {distinct} of them different, in {time} s, seed {seed}",
        "{time}초 동안 입력 {inputs}개, 그중 서로 다른 것 {distinct}개, 시드 {seed}";
    from_guess(problem) =
        "The samples pass. This input comes from a guess at their format, so it does not count if the statement rules it out. `upsolve guess {problem}` prints the guess; correct it, and save it as format.txt beside the samples.",
        "예제는 통과했습니다. 이 입력은 예제를 보고 추측한 형식으로 만든 것이어서, 문제의 조건에 어긋난다면 틀린 것이 아닙니다. `upsolve guess {problem}` 명령으로 그 형식을 보고, 고쳐서 예제 옆에 format.txt로 저장하세요.";
    rests_on(inputs, bytes) =
        "This rests on {inputs}, the largest of {bytes} bytes. If the problem allows far larger ones, the program may still fail there.",
        "서로 다른 입력 {inputs}개(가장 큰 것은 {bytes}바이트)로 확인한 결과입니다. 훨씬 큰 입력이 가능한 문제라면 거기서는 틀릴 수 있습니다.";
    rests_on_answers(tests) = "This rests on the answers of only {tests}.", "정답을 아는 테스트 {tests}개로만 확인한 결과입니다.";
    try_a_reply() =
        "To have a chat, a friend or a coach propose a correction, which upsolve then checks:",
        "채팅이나 친구, 코치에게 고친 코드를 받아 upsolve로 검사하려면:";
    pattern_heading() = "What was seen", "관찰한 것";
    passes_with_same_answer(change) = "It passes with {change}, though the right answer stays the same.", "정답은 그대로인데 입력을 이렇게만 바꾸면 맞습니다: {change}";
    passes_with_other_answer(change, answer) = "It passes with {change}, where the answer is `{answer}`.", "이렇게 바꾼 입력(정답 `{answer}`)에서는 맞습니다: {change}";
    question_title(problem, verdict) = "{problem}: {verdict}", "{problem}: {verdict}";
    question() = "My program fails on this problem. What am I missing?", "이 문제에서 제 코드가 틀립니다. 무엇을 놓쳤을까요?";
    with_its_line(message, line) = "{message} (line {line})", "{message} ({line}번째 줄)";
    what_was_tested(inputs, bytes, limits) =
        "Judged offline with upsolve, on {inputs}, the largest of {bytes} bytes ({limits}).",
        "upsolve로 서로 다른 입력 {inputs}개(가장 큰 것은 {bytes}바이트)를 채점했습니다 ({limits}).";
    input_is_ours() =
        "upsolve made the failing input itself, so it may break a condition of the statement.",
        "반례는 upsolve가 만든 입력이어서 문제의 조건에 어긋날 수도 있습니다.";
    found_beside(place) = "tests from {place}", "{place}의 테스트";
    right_tests(place) =
        "The program fails every test of {place}. Those were taken because they lie beside it; are they this program's?",
        "{place}의 테스트를 모두 틀렸습니다. 소스 옆에 있어서 고른 테스트인데, 이 풀이의 테스트가 맞나요?";
    only_examples(examples) =
        "That is on the {examples} alone.",
        "예제 {examples}개만 확인한 결과입니다.";
    try_prepare() =
        "To search for a counterexample, have a chat write tests from the statement, which upsolve then checks:",
        "반례를 찾으려면 채팅에 문제를 주고 테스트를 받아 오세요. 받은 답은 upsolve가 검사합니다:";
    try_reference() =
        "To search for a counterexample, add `--reference FILE`: a slow but sure solution, or a friend's accepted one.",
        "반례를 찾으려면 느려도 확실한 풀이나 맞은 적이 있는 친구의 풀이를 `--reference 파일`로 넣어 주세요.";
    from_constraints(problem) =
        "The examples pass. upsolve made this input from the statement's bounds, so it does not count if it breaks another promise there. `upsolve guess {problem}` prints what was read.",
        "예제는 통과했습니다. 이 입력은 문제의 제한을 읽고 만든 것이어서, 본문의 다른 조건에 어긋난다면 틀린 것이 아닙니다. 읽은 제한은 `upsolve guess {problem}` 명령으로 볼 수 있습니다.";
    passes_examples() = "Your program passes the examples", "예제는 통과했습니다";
    try_any_order() =
        "The output has the right items in another order. If the problem allows any order, add `--compare any-order`.",
        "나와야 할 것은 다 나왔고 순서만 다릅니다. 순서가 상관없는 문제라면 `--compare any-order`를 붙이세요.";
    try_any_case() =
        "The output differs only in letter case. If the problem allows any case, add `--compare any-case`.",
        "대소문자만 다릅니다. 대소문자가 상관없는 문제라면 `--compare any-case`를 붙이세요.";
    lone_reference() =
        "One reference solution alone vouches for the expected answer, so check it by hand if it looks wrong.",
        "이 정답은 정답 코드 하나만 믿고 구한 것입니다. 이상해 보이면 직접 계산해 보세요.";
    lone_reference_or_checker(lone) =
        "{lone} If the problem allows several answers, add `--checker FILE`.",
        "{lone} 답이 여러 개일 수 있는 문제라면 `--checker 파일`을 넣어 주세요.";
    doubtful_heading(verdict) = "Doubtful: this input gives \"{verdict}\", but does not count", "의심스러운 입력: '{verdict}' 결과가 나왔지만 채점에는 넣지 않았습니다";
}
