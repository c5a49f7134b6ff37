//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    rejects_own_answer(on) =
        "rejects the expected answer itself on {on}",
        "{on}에서 정답마저 틀렸다고 합니다";
    wrote_bad_number(name, on) =
        "wrote no valid number into {name} on {on}",
        "{on}에서 {name}에 쓸 수 없는 값을 적었습니다";
    generator_ignores_seed(path) =
        "{path} gave the same input for every seed, so it tested next to nothing. Its seed is its first argument.",
        "{path}: 시드가 달라도 같은 입력만 나와서 거의 테스트가 되지 않았습니다. 시드는 첫 번째 인자로 받습니다.";
    generator_is_random(path) =
        "{path} gives other inputs for the same seed, so `upsolve gen` cannot repeat them. `--save` keeps the failing one.",
        "{path}: 같은 시드에서도 다른 입력이 나와서 `upsolve gen`으로 다시 만들 수 없습니다. 반례는 `--save`로 저장하세요.";
    empty_input(on) =
        "Is the folder right? The input is empty: {on}.",
        "폴더가 맞는지 확인해 보세요. 입력이 비어 있습니다: {on}";
    empty_answer(on) =
        "Is the folder right? The expected answer is empty for {on}.",
        "폴더가 맞는지 확인해 보세요. {on}의 정답이 비어 있습니다.";
    answers_differently(on) =
        "answers differently from run to run on {on}",
        "{on}에서 실행할 때마다 답이 다릅니다";
    contradicts_reference(first, on) =
        "contradicts {first} on {on}",
        "{on}에서 {first} 코드와 답이 다릅니다";
    is_the_folders_fault() =
        "This is a fault of the problem folder, not of the program being judged.",
        "채점할 프로그램이 아니라 문제 폴더 쪽의 잘못입니다.";
    does_not_compile() = "does not compile", "컴파일되지 않습니다";
    ended_on(end, on) = "{end} on {on}", "{on}에서 {end}";
    generator() = "generator", "생성기";
    reference() = "reference solution", "정답 코드";
    validator() = "validator", "검증기";
    checker() = "checker", "체커";
    tolerance_unused() =
        "`--tolerance` was not used, because the folder's checker decides.",
        "폴더의 체커가 정답 여부를 정하므로 `--tolerance`는 쓰이지 않았습니다.";
    input_from(path) = "the input from {path}", "{path}의 입력";
    input_from_seed(path, seed) =
        "the input from {path} with seed {seed}",
        "{path}에 시드 {seed}번을 준 입력";
    large_input(seed) = "the generator's large input number {seed}", "생성기가 만든 {seed}번째 큰 입력";
    the_empty_input() = "the empty input", "빈 입력";
    its_one_run() = "its one run", "실행 도중";
    seed(seed) = "seed {seed}", "시드 {seed}";
    try_tolerance(tolerance) =
        "hint: they differ only in late decimals; try `--tolerance {tolerance}`",
        "도움말: 소수점 아래 끝자리만 다릅니다. `--tolerance {tolerance}` 옵션을 붙여 보세요";
    file_and_output(wanted, given, hint) =
        "the file has: {wanted}\nit prints:    {given}\n{hint}",
        "파일의 답: {wanted}\n코드의 답: {given}\n{hint}";
    contradicts_answer(answer) = "contradicts {answer}", "답이 {answer} 파일과 다릅니다";
    rejects(on) = "rejects {on}", "다음 입력을 거부합니다: {on}";
    package_validator_exits_0() =
        "exit status 0; in a package, a validator says yes with 42",
        "종료 코드 0. 패키지의 검증기는 입력이 올바르면 42로 끝나야 합니다";
    plain_validator_exits_42() =
        "exit status 42; outside a package, a validator says yes with 0",
        "종료 코드 42. 패키지가 아닌 폴더의 검증기는 입력이 올바르면 0으로 끝나야 합니다";
    dash_is_minus(path, line) =
        "{path}, line {line}: the `-` is read as a minus sign. If it is a list's bullet, delete it.",
        "{path} {line}번째 줄: `-`를 음수 부호로 읽었습니다. 목록의 기호라면 지워 주세요.";
    lost_power(path, line, number, power) =
        "{path}, line {line}: `{number}` is read as it stands. If it was pasted from {power}, write `{power}`.",
        "{path} {line}번째 줄: `{number}` 그대로 읽었습니다. {power} 꼴을 붙여 넣은 것이라면 `{power}`처럼 적어 주세요.";
    compare_unused() =
        "`--compare` was not used, because the folder's checker decides.",
        "폴더의 체커가 정답 여부를 정하므로 `--compare`는 쓰이지 않았습니다.";
    try_tokens() =
        "They differ only in blanks. If blanks do not matter in this problem, add `--compare tokens`.",
        "공백만 다릅니다. 공백이 상관없는 문제라면 `--compare tokens`를 붙여 보세요.";
    derived_time_limit(seconds) =
        "The package states no time limit, so {seconds} s was worked out from its slowest accepted submission. To get the same on every computer, write that number into a file `.timelimit` in the package.",
        "패키지에 시간 제한이 없어서, 가장 느린 정답 코드를 기준으로 {seconds}초로 정했습니다. 어느 컴퓨터에서나 같게 하려면 패키지의 `.timelimit` 파일에 이 수를 적어 두세요.";
    validator_left_out(path) =
        "upsolve cannot run the validator {path}, so only the others checked the smaller inputs.",
        "{path} 검증기는 실행할 수 없어서, 줄인 입력은 나머지 검증기로만 검사했습니다.";
    generator_repeats(name, distinct, seeds) =
        "{name} repeats itself: {seeds} seeds gave only {distinct} different inputs. Unless the problem has so few, it should take its first argument as its seed, and not the clock.",
        "{name}: 같은 입력을 되풀이합니다. 시드 {seeds}개에서 서로 다른 입력이 {distinct}개뿐입니다. 가능한 입력이 원래 적은 문제가 아니라면, 현재 시각 대신 첫 번째 인자를 시드로 써야 합니다.";
    references_disagree(input, first, other) =
        "The references disagree, so there is no sure answer.\ninput: {input}\nfirst: {first}\nother: {other}",
        "정답 코드끼리 답이 달라서 어느 쪽이 맞는지 알 수 없습니다.\n입력: {input}\n첫 번째 코드: {first}\n다른 코드: {other}";
    may_be_chance() =
        "The inputs keep these rules too, perhaps by chance. Remove the # of any that the statement has.",
        "아래 조건도 모든 입력에 맞지만 우연일 수 있습니다. 문제에 적힌 조건이면 #을 지우세요.";
    nothing_guessed() =
        "upsolve could not guess the input's format, so only the folder's own tests ran. With a format.txt it would make more; `upsolve new FOLDER` shows one.",
        "입력 형식을 추측하지 못해서 폴더에 든 테스트만 실행했습니다. format.txt가 있으면 입력을 더 만듭니다. 예는 `upsolve new 폴더`로 볼 수 있습니다.";
    test_in_file(name, path) = "{name} of {path}", "{path}의 {name}";
    shrunk_within_guess() =
        "The counterexample was shrunk within a guess at the examples' rules. If the statement rules it out, go by the example that failed.",
        "반례는 예제에서 추측한 조건 안에서 줄인 것입니다. 문제의 조건에 어긋난다면 틀린 예제를 보세요.";
    references_part() =
        "The reference solutions disagree on this input, so the statement may rule it out.",
        "이 입력에서는 정답 코드끼리 답이 다릅니다. 문제에서 나올 수 없는 입력일 수 있습니다.";
    reference_has_fault() =
        "The reference itself overflows or reads outside its memory on this input, so its answer may be wrong.",
        "이 입력에서는 정답 코드 자체에 오버플로나 범위를 벗어난 접근이 있어서, 그 답이 틀렸을 수 있습니다.";
}

errors! {
    BadProblem helper_fault(part, path, what, details, blame) =
        "the {part} {path} {what}{details}\n{blame}", "{part} {path}: {what}{details}\n{blame}";
    Unavailable no_reference_to_shrink() =
        "The input was not shrunk, because the folder has no reference solution to answer smaller inputs.",
        "더 작은 입력의 정답을 구해 줄 정답 코드가 폴더에 없어서 반례를 줄이지 않았습니다.";
    Unavailable no_validator_to_shrink() =
        "The input was not shrunk, because the folder has no validator that upsolve can run. Without one, a smaller input might break the problem's rules.",
        "폴더에 실행할 수 있는 검증기(validator)가 없어서 반례를 줄이지 않았습니다. 검증기 없이 줄이면 문제의 조건에 어긋나는 입력이 나올 수 있습니다.";
    BadProblem link_loops(path) =
        "{path} is a link that loops back to a folder above it",
        "{path}: 상위 폴더로 되돌아가는 링크입니다",
        hint "remove the link",
        "이 링크를 지워 주세요";
    BadProblem too_deep(path, depth) =
        "{path} lies deeper than the limit of {depth} folders",
        "{path}: 폴더 깊이 제한({depth}단계)을 넘습니다";
    BadProblem too_many_files(root) =
        "{root} holds more than the limit of 50,000 files",
        "{root}: 파일이 제한(50,000개)보다 많습니다",
        hint "name the folder of one problem",
        "문제 하나가 든 폴더를 적어 주세요";
    BadInput no_such_input(folder, name, near) =
        "{folder} has no input called `{name}`",
        "{folder} 폴더에 `{name}` 입력은 없습니다",
        hint "one of its inputs is `{near}`",
        "`{near}` 같은 이름을 적어 주세요";
    BadInput invalid_input(on, validator, reason) =
        "{on} is not a valid input; {validator} says: {reason}",
        "{on}: 올바른 입력이 아닙니다. {validator}: {reason}";
    Unavailable cannot_build_to_shrink(why) =
        "The input was not shrunk, because {why}.",
        "반례를 줄이지 않았습니다. {why}";
    Unavailable no_validator(problem) =
        "{problem} has no validator to check an input with",
        "{problem}: 입력을 검사할 검증기가 없습니다",
        hint "`--validator FILE` supplies one",
        "`--validator 파일`로 직접 줄 수 있습니다";
    BadInput input_is_empty(on) = "{on}: the input is empty", "{on}: 입력이 비어 있습니다";
    BadProblem bad_format(path, line, fault) = "{path}, line {line}: {fault}", "{path} {line}번째 줄: {fault}";
    BadProblem format_makes_nothing(path, why) = "no input can be made from {path}: {why}", "{path}: 입력을 만들 수 없습니다. {why}";
    BadProblem format_rejects(path, on, why) =
        "{path} rejects {on}, at its {why}",
        "{path} 형식에 맞지 않는 입력입니다: {on} {why}",
        hint "correct that line of the format, or the input", "형식의 그 줄이나 입력을 고쳐 주세요";
    Unavailable no_guess(problem) =
        "no format could be guessed from the inputs of {problem}",
        "{problem}: 입력만 보고는 형식을 추측하지 못했습니다",
        hint "write a format.txt yourself; `upsolve new FOLDER` shows one", "format.txt를 직접 적어 주세요. 예는 `upsolve new 폴더`로 볼 수 있습니다";
    BadInput not_arguments(input, names) =
        "{input}: a function's input is one JSON value a line, for each of {names} in turn",
        "{input}: 함수의 입력은 {names} 순서대로 한 줄에 JSON 값 하나씩 적어야 합니다",
        hint "write a string in double quotes, and a list as [1, 2]", "문자열은 큰따옴표로 감싸고, 리스트는 [1, 2]처럼 적어 주세요";
    BadProblem no_answer_for(on) =
        "there is no answer for {on}, and no reference solution to give one",
        "{on}의 정답이 없고, 정답을 구해 줄 정답 코드도 없습니다",
        hint "`--reference FILE` supplies one; a slow but sure program will do",
        "`--reference 파일`로 직접 줄 수 있습니다. 느려도 확실한 풀이면 됩니다";
}
