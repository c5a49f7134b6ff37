//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    one_line(line) = "line {line}", "{line}번 줄";
    several_lines(lines) = "lines {lines}", "{lines}번 줄";
    edit_passes(place, tests) =
        "A small change to {place} makes all {tests} pass.",
        "{place}을 조금 고치면 테스트 {tests}개를 모두 통과합니다.";
    edit_mends_answers(place, tests) =
        "A small change to {place} mends every wrong answer that was found, and passes {tests}. But the program is still too slow on others.",
        "{place}을 조금 고치면 찾아낸 오답이 모두 사라지고 테스트 {tests}개를 통과합니다. 하지만 다른 테스트에서는 여전히 시간 초과입니다.";
    think_first() = "Think about it first. To see the change:", "먼저 직접 생각해 보세요. 어떻게 고치는지 보려면:";
    tests_are_no_proof(fresh) =
        "The tests include {fresh} that the search never saw. Passing them is no proof, and the slip itself may be on another line.",
        "통과한 테스트 중 {fresh}개는 수정을 찾을 때 쓰지 않은 새 입력입니다. 테스트를 통과해도 정답이라는 보장은 없고, 실수한 곳은 다른 줄일 수도 있습니다.";
    few_fresh_inputs(fresh) =
        "The evidence is thin: only {fresh} could be made and tried, so the change may pass by luck.",
        "근거가 약합니다. 새 입력을 {fresh}개밖에 시험하지 못해서, 우연히 통과했을 수 있습니다.";
    only_fixed_tests() =
        "The evidence is thin: this problem has only fixed tests, and the search has seen them, so the change may pass by luck. `--generator` and `--reference` give it fresh ones.",
        "근거가 약합니다. 이 문제에는 정해진 테스트만 있고 수정도 그 테스트로 찾은 것이어서, 우연히 통과했을 수 있습니다. `--generator`와 `--reference`를 주면 새 입력으로도 확인합니다.";
    no_edit_passes(tried) =
        "Tried {tried}, and none makes every test pass. The fix may be larger than a word, or in several places, or the method may be wrong.",
        "{tried}가지로 고쳐 보았지만 모든 테스트를 통과하는 것은 없었습니다. 낱말 하나보다 크게 고쳐야 하거나, 틀린 곳이 여러 군데이거나, 풀이 방법이 틀렸을 수 있습니다.";
    no_edit_in_time(tried) =
        "The time was up after {tried}, before the search had finished, so it shows nothing.",
        "{tried}가지를 고쳐 본 뒤 시간이 다 되었습니다. 끝까지 찾아보지 못했으니 고칠 방법이 없다는 뜻은 아닙니다.";
    edit_unconfirmed(tried) =
        "Tried {tried}. The time was up while one that passes the first tests was getting the rest, so it is not reported.",
        "{tried}가지로 고쳐 보았습니다. 처음 몇 개의 테스트를 통과한 수정을 끝까지 확인하기 전에 시간이 다 되었습니다.";
    try_longer() = "To give it more time:", "시간을 더 주려면:";
    no_edit_yet(tried) =
        "Stopped after {tried}, before the search had finished.", "{tried}가지를 고쳐 본 뒤, 끝까지 찾아보지 못하고 멈췄습니다.";
    asking(round, rounds, seconds) = "Asking the assistant, round {round} of {rounds}: {seconds} s", "도우미에게 묻는 중 ({round}/{rounds}): {seconds}초";
    sent_back(round, rounds, why) = "Reply {round} of {rounds} is sent back: {why}", "{round}/{rounds}번째 답을 돌려보냅니다: {why}";
    cutting(changes) = "Leaving out what is not needed: {changes} changes left", "필요 없는 수정을 빼 보는 중: {changes}개 남음";
    nothing_to_mend() = "No test fails, so there is no edit to look for.", "틀린 테스트가 없어서 고쳐 볼 것이 없습니다.";
    hint_needs_a_build() = "Mend the compile error first: a hint needs a program that runs.", "컴파일 에러를 먼저 고치세요. 힌트는 실행되는 프로그램에만 줄 수 있습니다.";
    editing(tried) = "Trying small edits: {tried} so far", "조금씩 고쳐 보는 중: 지금까지 {tried}가지";
    confirming(passed) = "Testing an edit that may do: {passed} tests passed", "찾은 수정 후보를 확인하는 중: 테스트 {passed}개 통과";
    all_shows_everything() = "`--all` shows everything.", "`--all`을 붙이면 전부 보여 줍니다.";
    wrote(path) = "Wrote {path}\n", "{path}에 저장했습니다\n";
    package_name_is_not_short(example) =
        "Contest systems take a package's name from its path, and allow only a-z and 0-9 in it, as in `{example}`.",
        "대회 시스템은 폴더나 파일의 이름을 문제 이름으로 쓰는데, `{example}`처럼 영어 소문자와 숫자만 허용합니다.";
    type_the_input() =
        "Type or paste the whole input, from its first line (Ctrl-C quits):",
        "입력을 첫째 줄부터 직접 쓰거나 붙여 넣으세요 (그만두려면 Ctrl-C):";
    man_exit_statuses() =
        "0: done, accepted or valid. 1: the program or the input is wrong. 2: the request could not be done. 130: interrupted.",
        "0: 완료, 정답, 올바른 입력. 1: 프로그램이나 입력이 틀림. 2: 작업을 할 수 없음. 130: 중단됨.";
    man_files() =
        "Toolchains are set in ~/.config/upsolve/config.toml, builds are kept in ~/.cache/upsolve, and fetched problems in ~/.local/share/upsolve. Programs run with your rights: upsolve is not a sandbox.",
        "툴체인 설정은 ~/.config/upsolve/config.toml에, 컴파일 결과는 ~/.cache/upsolve에, 내려받은 문제는 ~/.local/share/upsolve에 있습니다. 프로그램은 내 권한으로 실행됩니다. upsolve는 샌드박스가 아닙니다.";
    wrote_starter(folder, argument) =
        "Wrote a small working problem into {folder}. Edit it into yours:\n\n  \
         format.txt     the input's lines and bounds, as the statement gives them\n  \
         correct.py     a right solution\n  \
         sample_1.in    an example, with its answer in sample_1.out\n  \
         metadata.yaml  the time and memory limits\n\n\
         Then judge a program on it:\n  upsolve judge {argument} my.py\n",
        "{folder}에 바로 돌아가는 작은 문제를 만들었습니다. 내 문제에 맞게 고쳐 쓰세요.\n\n  \
         format.txt     문제에 적힌 대로 옮긴 입력 형식과 제한입니다\n  \
         correct.py     맞는 풀이입니다\n  \
         sample_1.in    예제 입력이고, 그 답은 sample_1.out입니다\n  \
         metadata.yaml  시간 제한과 메모리 제한입니다\n\n\
         채점은 이렇게 합니다:\n  upsolve judge {argument} my.py\n";
    compiling(name) = "Compiling {name}", "컴파일 중: {name}";
    searching(runs) = "Searching: {runs} runs", "반례 찾는 중: {runs}번 실행";
    shrinking(bytes, runs) =
        "Shrinking: {bytes} bytes after {runs} runs (Ctrl-C shows it now)",
        "반례 줄이는 중: {runs}번 실행, {bytes}바이트 (Ctrl-C: 바로 보기)";
    diagnosing() = "Looking for the cause", "원인 찾는 중";
    stated_limits(seconds, memory_mb) =
        "Time limit {seconds} s, memory limit {memory_mb} MB.",
        "시간 제한 {seconds}초, 메모리 제한 {memory_mb} MB";
    example_input(number) = "Example input {number}", "예제 입력 {number}";
    example_output(number) = "Example output {number}", "예제 출력 {number}";
    builtin_hides_folder(name) =
        "`{name}` was taken as the built-in problem. For the folder of that name, write `./{name}`.",
        "`{name}`: 내장된 문제로 채점했습니다. 같은 이름의 폴더를 쓰려면 `./{name}`처럼 적어 주세요.";
    unknown_command(name) = "there is no command `{name}`", "`{name}` 명령은 없습니다";
    unexpected_argument(argument) =
        "unexpected argument `{argument}`",
        "알 수 없는 인자입니다: `{argument}`";
    missing_argument(argument) = "missing {argument}", "빠진 인자가 있습니다: {argument}";
    repeated_option(argument) =
        "`{argument}` is given more than once",
        "`{argument}` 옵션이 두 번 이상 나옵니다";
    conflicting_options(argument, other) =
        "`{argument}` cannot be used with `{other}`",
        "함께 쓸 수 없는 옵션입니다: `{argument}`, `{other}`";
    argument_is_not_utf8() = "an argument is not UTF-8 text", "UTF-8이 아닌 인자가 있습니다";
    missing_value(argument) = "`{argument}` needs a value", "`{argument}`에 값이 필요합니다";
    bad_value(value, argument) =
        "`{value}` is not a valid value for `{argument}`",
        "`{argument}`에 쓸 수 없는 값입니다: `{value}`";
    choose_from(choices) = "choose from {choices}", "{choices} 중에서 골라 주세요";
    whole_number() = "a whole number", "정수";
    number() = "a number", "수";
    give_number(kind, min, max) =
        "give {kind} from {min} to {max}",
        "{min} 이상 {max} 이하의 {kind}를 적어 주세요";
    type_then_ctrl_d() =
        "Type or paste the input, then press Ctrl-D:",
        "입력을 치거나 붙여 넣은 뒤 Ctrl-D를 누르세요:";
    name_a_folder() =
        "for any other problem, give its number, or name a folder with its tests; `upsolve new FOLDER` starts one",
        "다른 문제는 번호나, 테스트가 든 폴더를 적어 주세요. `upsolve new 폴더`로 새로 만들 수도 있습니다";
    fetching(said) = "Fetching: {said}", "내려받는 중: {said}";
    collection_credit(address) =
        "The problems' generators, validators and reference solutions are the work of testcase.ac and its contributors ({address}, MIT licence). When you judge on a problem, its programs run on this computer with your rights.",
        "문제마다 들어 있는 생성기, 검증기, 정답 코드는 testcase.ac와 기여자들이 만든 것입니다 ({address}, MIT 라이선스). 채점할 때 그 프로그램들이 이 컴퓨터에서 내 권한으로 실행됩니다.";
    fetched(problems) =
        "Fetched {problems}. Now judge a file that is named by its problem's number, as in `upsolve judge 1753.py`.",
        "문제 {problems}개를 받았습니다. 이제 `upsolve judge 1753.py`처럼 문제 번호가 이름에 든 파일을 채점해 보세요.";
    offer_to_fetch(credit) =
        "This needs the public collection of problems, a download of about 20 MB. {credit}\nFetch it now? [y/N]",
        "공개 문제 모음(약 20 MB)을 내려받아야 합니다. {credit}\n지금 받을까요? [y/N]";
    which_problem(unclear) =
        "{unclear}.\nWhich problem is it for? Type its number:",
        "{unclear}.\n몇 번 문제인가요? 번호를 적어 주세요:";
    name_the_problem(number, source) =
        "put the problem first, as in `upsolve judge {number} {source}`",
        "`upsolve judge {number} {source}`처럼 문제 번호를 먼저 적어 주세요";
    folder_hides_number(number) =
        "`{number}` was taken as the folder of that name. For the problem, write `boj.kr/{number}`",
        "`{number}` 폴더를 문제로 보았습니다. 그 번호의 문제를 쓰려면 `boj.kr/{number}`처럼 적어 주세요";
    watching(path) =
        "Waiting for {path} to be saved again. Ctrl-C quits.",
        "{path} 파일을 저장하면 다시 채점합니다. 그만두려면 Ctrl-C를 누르세요.";
    statement_at(link) = "The statement: {link}", "문제 본문: {link}";
    no_title_has(word) =
        "No problem of the collection has `{word}` in its number or title.",
        "번호나 제목에 `{word}` 부분이 든 문제가 문제 모음에 없습니다.";
    small_tests_pass(tests) = "Right on {tests} so far.", "지금까지 테스트 {tests}개 모두 통과.";
    making_boundary_tests() = "Making inputs at the problem's limits", "문제의 제한에 꽉 찬 입력을 만드는 중";
    traced_input(lines) = "Input: {lines}", "입력: {lines}";
    steps_folded(count) = "{count} steps of long loops are left out; `--all` shows them.", "긴 반복문의 {count}단계를 생략했습니다. `--all`을 붙이면 모두 보여 줍니다.";
    carried_over(files, first) =
        "Kept {files} that you had added, such as {first}",
        "직접 넣은 파일 {files}개는 그대로 두었습니다. 예: {first}";
    moved_aside(files, first) =
        "Moved aside {files} that you may have changed or added, such as {first}",
        "직접 고치거나 넣었을 수 있는 파일 {files}개를 따로 옮겨 두었습니다. 예: {first}";
    guess_heading() =
        "A guess. Compare it with the statement, and paste in the real bounds.",
        "추측한 형식입니다. 문제 본문과 견주어 보고, 실제 제한으로 고쳐 주세요.";
    samples_so_far(passed, total) =
        "{passed} of {total} samples pass. Building the problem's own programs",
        "예제 {total}개 중 {passed}개 통과. 문제의 프로그램을 컴파일하는 중";
    traced_expected(output) = "Expected: {output}", "정답: {output}";
    traced_actual(output) = "Your output: {output}", "내 출력: {output}";
    whole_run() = "The whole run", "전체 실행";
    wrote_page(path) = "Wrote {path}. Open it in a browser; it works offline.", "{path} 파일을 만들었습니다. 브라우저로 여세요. 인터넷 없이도 됩니다.";
    has_no_origin() = "The marked step uses nothing that an earlier one has worked out.", "표시한 단계는 앞에서 계산한 값을 쓰지 않습니다.";
    listening(port) =
        "Listening on 127.0.0.1:{port}. Open a problem or a contest in your browser, and click Competitive Companion's button. Ctrl-C stops.",
        "127.0.0.1:{port}에서 기다리는 중입니다. 브라우저에서 문제나 대회를 열고 Competitive Companion 버튼을 누르세요. Ctrl-C로 끝냅니다.";
    request_refused(why) = "a request was refused: {why}", "요청을 받지 않았습니다: {why}";
    saved_problem(name, folder) = "Saved {name} in {folder}", "{name}: {folder}에 저장했습니다";
    saved_before(name, folder) = "{name} is already in {folder}", "{name}: 이미 {folder}에 있습니다";
    not_confined() =
        "Note: this system has no Landlock, so the programs that were run could write anywhere that you can.",
        "참고: 이 시스템에는 Landlock이 없어서, 실행한 프로그램이 내 권한으로 어디에나 파일을 쓸 수 있었습니다.";
    paste_examples(folder) =
        "copy the problem's examples into {folder}/examples.txt: a table with its header, or `Input:` and `Output:` lines",
        "문제의 입출력 예 표를 제목 줄까지, 또는 `Input:`과 `Output:` 줄을 복사해서 {folder}/examples.txt에 붙여 넣으세요";
    save_samples(folder) =
        "or save its samples as {folder}/test/1.in and 1.out, or let `upsolve listen` do so",
        "또는 예제를 {folder}/test/1.in과 1.out으로 저장하거나, `upsolve listen`으로 받아 오세요";
    not_reached() = "grading was stopped before it", "채점하기 전에 중단했습니다";
    failures_heading() = "What the failures share", "함께 틀린 곳";
    not_judged_heading() = "Not judged", "채점하지 못한 파일";
    shared_input(input, answer) = "on the input `{input}`, whose answer is `{answer}`", "반례 `{input}`, 정답 `{answer}`";
    for_example(student, reason) = "{student}: {reason}", "{student}: {reason}";
    more_in_csv(count) = "… and {count} more. `--csv FILE` has them all.", "… 외 {count}개. `--csv 파일`에는 모두 들어갑니다.";
    verified(tests) = "No fault found, on {tests}.", "테스트 {tests}개에서 잘못을 찾지 못했습니다.";
    verify_faults(faults) = "{faults} to mend.", "고쳐야 할 잘못이 {faults}개 있습니다.";
    edits_tried(edits) = "{edits} of the reference were tried as wrong solutions.", "정답 코드를 조금씩 바꾼 오답 {edits}개를 시험했습니다.";
    doubtful_heading() = "Doubtful inputs, on which nobody was failed", "의심스러워서 채점에 넣지 않은 입력";
}

errors! {
    BadInput pypy_is_for_python() =
        "`--pypy` is for Python programs",
        "`--pypy`는 Python 프로그램에만 쓸 수 있습니다";
    BadInput save_target_exists(path) =
        "{path} already exists",
        "{path} 파일이 이미 있습니다",
        hint "give `--save` another name, or delete that file",
        "`--save`에 다른 이름을 적거나 그 파일을 지워 주세요";
    BadInput format_is_for_packages() =
        "`--format` is only for `--as package`",
        "`--format`은 `--as package`에만 쓸 수 있습니다";
    BadInput only_rust_can_be_printed() =
        "only `--as rust` can be printed; name a folder or a .zip",
        "화면에는 `--as rust`만 출력할 수 있습니다. 폴더나 .zip 파일을 적어 주세요";
    BadInput problem_is_archive(path) =
        "{path} is an archive",
        "{path}: 압축 파일입니다",
        hint "unpack it, and name the folder",
        "압축을 풀고 그 폴더를 적어 주세요";
    BadInput problem_is_file(path) =
        "{path} is a file, not a problem",
        "{path}: 문제가 아니라 파일입니다",
        hint "the problem comes first, as in `upsolve judge 9517 my.py`",
        "`upsolve judge 9517 my.py`처럼 문제를 먼저 적어 주세요";
    BadInput builtins_only(name) =
        "this command is for the built-in problems only, and {name} is not one",
        "{name}: 이 명령은 내장된 문제에만 쓸 수 있습니다";
    System cannot_print(cause) =
        "cannot write the output: {cause}",
        "결과를 출력할 수 없습니다. {cause}";
    BadInput no_command(help) =
        "say which command to run\n\n{help}",
        "실행할 명령을 적어 주세요\n\n{help}";
    BadInput no_subtasks(name) =
        "{name} has no subtasks",
        "{name} 문제에는 서브태스크가 없습니다";
    BadInput no_such_subtask(name, count, number) =
        "{name} has subtasks 1 to {count}, and no subtask {number}",
        "{name} 문제의 서브태스크는 1번부터 {count}번까지입니다. {number}번은 없습니다";
    BadInput usage(fault, example, name) =
        "{fault}\nFor example: {example}\n`{name} --help` shows more.",
        "{fault}\n예: {example}\n자세한 사용법은 `{name} --help`로 볼 수 있습니다.";
    BadInput option_is_for_folders(option, problem) =
        "`--{option}` is for problem folders, and `{problem}` is a built-in problem with exact answers",
        "`--{option}` 옵션은 문제 폴더에만 쓸 수 있습니다. `{problem}` 문제는 내장되어 있고 답이 정확히 정해져 있습니다";
    BadInput missing_source() =
        "missing <SOURCE>: which file is your program?",
        "소스 파일(<SOURCE>)을 적어 주세요",
        hint "for example, `upsolve judge 1753.py` or `upsolve judge 9517 my.py`",
        "예: `upsolve judge 1753.py` 또는 `upsolve judge 9517 my.py`";
    BadInput no_number_in_name(source) =
        "the name {source} does not say which Baekjoon problem it is for",
        "{source}: 이름만으로는 백준 몇 번 문제인지 알 수 없습니다";
    BadInput unclear_name(source, numbers) =
        "the name {source} leaves its problem in doubt. It could be: {numbers}",
        "{source}: 이름만으로는 몇 번 문제인지 확실하지 않습니다 (후보: {numbers})";
    BadInput for_another_site(source, site) =
        "{source} seems to be for {site}, and the collection has only Baekjoon's problems",
        "{source}: {site} 문제의 풀이로 보입니다. 문제 모음에는 백준 문제만 있습니다";
    BadInput several_with_title(title, numbers) =
        "several problems are called {title}: {numbers}",
        "제목이 {title}인 문제가 여럿입니다: {numbers}",
        hint "give its number", "문제 번호를 적어 주세요";
    BadInput not_fetched(number) =
        "problem {number} is not built in, and the public collection has not been fetched",
        "{number}번은 내장된 문제가 아니고, 공개 문제 모음은 아직 받지 않았습니다",
        hint "run `upsolve fetch` once",
        "`upsolve fetch`를 한 번 실행해 주세요";
    BadInput nothing_to_search() =
        "the public collection has not been fetched",
        "공개 문제 모음을 아직 받지 않았습니다",
        hint "run `upsolve fetch` once",
        "`upsolve fetch`를 한 번 실행해 주세요";
    BadInput not_in_collection(number) =
        "the collection has no problem {number}",
        "문제 모음에 {number}번 문제는 없습니다",
        hint "`upsolve fetch` updates it. Or bring your own programs: `upsolve stress --generator gen.py --reference brute.py my.py`",
        "`upsolve fetch`로 최신 모음을 받아 보세요. `upsolve stress --generator gen.py --reference brute.py my.py`처럼 생성기와 정답 코드를 직접 줄 수도 있습니다";
    BadInput no_editorial(problem) =
        "{problem} has no editorial; only the built-in problems have one",
        "{problem}: 풀이 설명은 내장된 문제에만 있습니다";
    BadInput cannot_trace_uncompiled(subject) =
        "the program does not compile, so it has no run to show", "컴파일되지 않아서 보여 줄 실행이 없습니다",
        hint "`upsolve judge {subject}` shows why", "`upsolve judge {subject}` 명령으로 이유를 확인하세요";
    BadInput page_exists(path) = "{path} is there already", "{path}: 이미 있는 파일입니다", hint "add `--force` to replace it", "덮어쓰려면 `--force`를 붙이세요";
    BadInput page_is_an_input(path) = "{path}: the page would replace a file that is being judged", "{path}: 채점에 쓰는 파일을 덮어쓸 수는 없습니다";
    BadInput nothing_to_trace() =
        "the program passes every test, so there is no counterexample to follow", "모든 테스트를 통과해서 따라가 볼 반례가 없습니다",
        hint "give an input with `--input FILE`", "`--input 파일`로 입력을 주세요";
    BadInput no_examples_beside(path) =
        "{path} is a function, and no examples lie beside it", "{path}: 함수만 있는 풀이인데, 같은 폴더에 입출력 예 표가 없습니다";
    BadInput csv_exists(path) = "{path} is already there", "{path} 파일이 이미 있습니다", hint "`--force` replaces it", "`--force`를 붙이면 덮어씁니다";
    BadInput no_solutions(folder) = "{folder} has no source file in a language that is known", "{folder}에 채점할 수 있는 언어의 소스 파일이 없습니다";
    BadInput verify_is_for_folders(name) = "{name} is built in, and `verify` checks a problem folder", "{name}: 내장된 문제입니다. `verify`는 문제 폴더를 검사합니다";
    BadInput rust_is_for_builtins() = "`--as rust` is for the built-in problems. A folder can be exported as `tests` or as a `package`", "`--as rust`는 내장된 문제에만 쓸 수 있습니다. 폴더는 `tests`나 `package`로 내보낼 수 있습니다";
}
