//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    task() =
        "Please write test programs for the programming problem below. Use Python 3.8 and its standard library only, with no files, processes or imports of each other. Give each program whole, in a fenced block of its own whose first line is `# file: NAME`.",
        "아래 프로그래밍 문제의 테스트용 프로그램을 작성해 주세요. Python 3.8과 표준 라이브러리만 쓰고, 파일이나 프로세스를 만들거나 서로를 import하지 마세요. 프로그램마다 전체 코드를 코드 블록 하나에 넣고, 그 첫 줄에 `# file: 이름`을 적어 주세요.";
    is_a_function(names) =
        "Both solutions only define `def solution({names})`, which returns the answer. Its arguments and its result are plain JSON values: a linked list is a list, a tree is its level-order list with None, and where the statement changes an argument in place, return it. As text, an input is one JSON value a line, one for each parameter in that order, and an answer is one JSON value.",
        "두 풀이는 답을 반환하는 `def solution({names})`만 정의합니다. 인자와 반환값은 JSON 값 그대로입니다. 연결 리스트는 리스트로, 트리는 None이 든 레벨 순서 리스트로 받고, 인자를 직접 바꾸는 문제라면 바꾼 값을 반환하세요. 글로 적은 입력은 매개변수 순서대로 한 줄에 JSON 값 하나씩이고, 답은 JSON 값 하나입니다.";
    is_a_class(class) =
        "Both solutions only define `class {class}`, with the statement's methods. As text, an input is two lines of JSON: the names of the calls, beginning with the constructor, and their arguments. An answer is the JSON list of what each call returns.",
        "두 풀이는 문제의 메서드를 가진 `class {class}`만 정의합니다. 글로 적은 입력은 JSON 두 줄로, 생성자부터 시작하는 호출 이름의 리스트와 그 인자의 리스트입니다. 답은 각 호출의 반환값을 모은 JSON 리스트입니다.";
    is_a_program() =
        "Both solutions read standard input, and print the answer exactly as the statement wants it.",
        "두 풀이는 표준 입력을 읽고, 문제가 요구하는 형식 그대로 답을 출력합니다.";
    the_parts() =
        "- `brute.py`: the plainest solution, which follows the statement word for word. It must pass the examples within 2 s, and a small input within 50 ms.\n\
         - `fast.py`: a solution by another method, which takes under 2 s on the largest inputs.\n\
         - `generator.py`: prints one valid input. Its arguments are a seed, and `small` or `large`; the same arguments must give the same input. `small` must give at least 500 different inputs with varied answers, and often the edge cases: the least sizes, ties, repeats, zeros, extreme values, every letter, each special answer. `large` gets the seeds 1 to 6: give each another worst case at the largest bounds, against slow methods, deep recursion and overflow. Every input must keep every promise of the statement, also those about the answer.\n\
         - `validator.py`: reads an input on standard input, and exits with 0 only if it keeps the format, every bound and every promise, with nothing left over. Where the statement gives no bound, choose a modest one. It must be quick on the largest inputs.\n\
         - `checker.py`, only if several answers are right or an error is allowed: its arguments are the files of the input, of an output and of a right answer. It exits with 0 if the output is right, and else with 1, however malformed the output is.",
        "- `brute.py`: 문제를 글자 그대로 따르는 가장 단순한 풀이. 예제는 2초, 작은 입력은 50 ms 안에 끝나야 합니다.\n\
         - `fast.py`: 다른 방법으로 푼 풀이. 가장 큰 입력도 2초 안에 끝나야 합니다.\n\
         - `generator.py`: 올바른 입력 하나를 출력합니다. 인자는 시드와 `small` 또는 `large`이고, 인자가 같으면 입력도 같아야 합니다. `small`은 답이 다양한 서로 다른 입력을 500가지 이상 만들고, 가장 작은 크기, 동점, 중복, 0, 양 끝 값, 모든 글자, 특별한 답 같은 경계 사례를 자주 내야 합니다. `large`에는 시드 1부터 6까지를 줍니다. 느린 풀이와 깊은 재귀, 오버플로를 노린 최대 크기의 최악 사례를 시드마다 다르게 만드세요. 모든 입력은 답에 관한 것까지 포함해 문제의 조건을 전부 지켜야 합니다.\n\
         - `validator.py`: 표준 입력을 읽어, 형식과 모든 범위와 조건을 지키고 남는 내용이 없을 때만 0으로 끝납니다. 문제에 범위가 없으면 적당히 정하세요. 가장 큰 입력에서도 빨라야 합니다.\n\
         - `checker.py` (답이 여러 개이거나 오차를 허용할 때만): 인자는 입력, 검사할 출력, 정답이 든 파일입니다. 출력이 맞으면 0으로, 형식이 엉망인 경우를 포함해 틀리면 1로 끝납니다.";
    copy_the_samples() =
        "Also copy each example of the statement exactly, as the files `sample_1.in`, `sample_1.out` and so on. Invent none.",
        "문제에 적힌 예제도 그대로 옮겨 `sample_1.in`, `sample_1.out` 같은 파일로 주세요. 예제를 지어내면 안 됩니다.";
    copy_the_table() =
        "Also copy the statement's examples exactly, as the file `examples.txt`: for each, a line such as `Input: a = [1, 2], k = 3` and a line such as `Output: 4`. Invent none.",
        "문제에 적힌 예제도 그대로 옮겨 `examples.txt` 파일로 주세요. 예제마다 `Input: a = [1, 2], k = 3` 같은 줄과 `Output: 4` 같은 줄을 적습니다. 예제를 지어내면 안 됩니다.";
    the_statement() = "The statement", "문제";
    input() = "Input", "입력";
    expected() = "Answer", "정답";
    its_output() = "Its output", "그 프로그램의 출력";
    the_output() = "Output", "출력";
    it_said() = "Standard error", "표준 오류";
    an_example() = "an example of the statement", "문제의 예제";
    a_generated_input() = "an input from generator.py", "generator.py가 만든 입력";
    a_large_input(seed) = "the input from `generator.py {seed} large`", "`generator.py {seed} large`가 만든 입력";
}

errors! {
    BadProblem parts_are_missing(names) =
        "The reply lacks {names}. Each part must begin with a line `# file: NAME`.",
        "답에 빠진 파일이 있습니다: {names}. 파일마다 첫 줄에 `# file: 이름`을 적어야 합니다.";
    BadProblem is_harmful(name, word) =
        "{name} was not run: its `{word}` can change a file or start a process.",
        "{name}의 `{word}` 부분이 파일을 바꾸거나 다른 프로그램을 실행할 수 있어서 실행하지 않았습니다.";
    BadProblem has_no_example() =
        "There is no example to check the programs against. None lies beside the source, and none of the reply's stands in the statement.",
        "프로그램을 확인할 예제가 없습니다. 소스 옆에도 없고, 답에 든 예제 중 문제에 실제로 적힌 것도 없습니다.";
    BadInput needs_a_sample() =
        "there is no example to check the reply against: none lies beside the source, and the reply has found none in the statement",
        "받은 답을 확인할 예제가 없습니다. 소스 옆에도 없고, 답에도 문제 설명에서 옮긴 예제가 없습니다",
        hint "copy one from the problem's page into `test/1.in` and `test/1.out` beside the source, or for a function into `examples.txt`. The same reply will then do",
        "문제 페이지의 예제를 소스 옆의 `test/1.in`과 `test/1.out`에(함수라면 `examples.txt`에) 저장해 주세요. 답은 다시 받지 않아도 됩니다";
    BadProblem ends_badly(command, end) = "`{command}` {end}.", "`{command}` 프로그램이 {end}.";
    BadProblem fails_an_example(name) = "{name} gets an example wrong.", "{name}: 예제의 답이 틀립니다.";
    BadProblem validator_rejects(what) = "validator.py rejects {what}.", "validator.py가 다음 입력을 거부합니다: {what}";
    BadProblem validator_is_lax() =
        "validator.py accepts damaged inputs, such as this one.", "validator.py가 다음과 같은 망가진 입력을 받아들입니다.";
    BadProblem checker_is_lax() =
        "checker.py accepts wrong outputs, such as an empty one or another input's answer.",
        "checker.py가 빈 출력이나 다른 입력의 답 같은 틀린 출력을 받아들입니다.";
    BadProblem solutions_disagree() = "fast.py and brute.py disagree.", "fast.py와 brute.py의 답이 다릅니다.";
    BadProblem generator_is_random(seed) =
        "`generator.py {seed} small` gives another input each time. Its first argument must be its seed.",
        "`generator.py {seed} small`이 실행할 때마다 다른 입력을 만듭니다. 첫 번째 인자를 시드로 써야 합니다.";
    BadProblem too_few_inputs(count, wanted) =
        "generator.py repeats itself. Different small inputs: {count}, where {wanted} are wanted.",
        "generator.py가 같은 입력을 되풀이합니다. 서로 다른 작은 입력이 {count}개뿐인데 {wanted}개가 필요합니다.";
    BadProblem answers_are_alike(count, total) =
        "{count} of generator.py's {total} small inputs have the same answer, so they test next to nothing.",
        "generator.py의 작은 입력 {total}개 중 {count}개의 답이 같아서 거의 테스트가 되지 않습니다.";
    BadProblem is_too_slow_on_small_inputs(seconds) =
        "The small inputs had not been made and answered after {seconds} s. Make them smaller.",
        "{seconds}초가 지나도 작은 입력을 다 만들고 풀지 못했습니다. 입력을 더 작게 만들어 주세요.";
    BadProblem is_too_slow_on_large_input(seed, seconds, megabytes) =
        "fast.py takes {seconds} s and {megabytes} MB on large input {seed}. It may take half the time limit, and no more memory than the problem allows.",
        "fast.py가 {seed}번째 큰 입력에서 {seconds}초와 {megabytes} MB를 씁니다. 시간은 제한의 절반, 메모리는 제한 안이어야 합니다.";
}
