//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    written_by_assistant(examples, inputs) =
        "An assistant wrote these tests from the statement. Its two solutions passed {examples} and agreed on {inputs}, but they can share a misreading.",
        "이 테스트는 도우미가 문제 설명을 읽고 만든 것입니다. 두 풀이가 예제 {examples}개를 통과하고 작은 입력 {inputs}개에서 같은 답을 냈지만, 둘 다 문제를 잘못 읽었을 수는 있습니다.";
    in_any_order() =
        "The statement allows any order, so a result's items were compared in any order.",
        "문제에서 순서는 상관없다고 했으므로, 결과의 원소를 순서와 상관없이 비교했습니다.";
    interactive_problems() = "interactive problems", "인터랙티브 문제";
    no_checker_for_special_judge() =
        "The folder says that the problem needs a special judge, but has no checker. A right answer that differs from the reference's counts as wrong.",
        "스페셜 저지 문제인데 폴더에 체커가 없습니다. 맞는 답이라도 정답 코드의 출력과 다르면 틀린 것으로 나옵니다.";
    output_validators_unused() =
        "`output_validators` was not used, because problem.yaml does not say `validation: custom`.",
        "problem.yaml에 `validation: custom`이 없어서 `output_validators`는 쓰지 않았습니다.";
    misnamed(path, right_name) =
        "{path} was not used. To count, it must be called `{right_name}`.",
        "{path} 파일은 쓰지 않았습니다. 쓰려면 이름을 `{right_name}` 꼴로 바꿔 주세요.";
    answer_without_input(path) =
        "{path} looks like an answer, but has no input beside it, so it was not used.",
        "{path}: 정답 파일 같지만 짝이 되는 입력 파일이 없어서 쓰지 않았습니다.";
    not_utf8() = "it is not UTF-8 text", "UTF-8 텍스트가 아닙니다";
    misspelt_key(written, key) =
        "there is no key `{written}`; did you mean `{key}`?",
        "`{written}` 항목은 없습니다. 혹시 `{key}` 아닌가요?";
    bad_value(value, key) =
        "`{value}` is not a valid value for `{key}`",
        "`{key}`에 쓸 수 없는 값입니다: `{value}`";
    files_not_run(names) =
        "These files look like tests, but were not run: {names}. An input needs its answer beside it, as `1.in` has `1.out`.",
        "테스트 같지만 실행하지 않은 파일이 있습니다: {names}. `1.in`과 `1.out`처럼 입력과 정답의 짝이 맞아야 합니다.";
    file_input_and_output() =
        "problems that read or write named files",
        "정해진 파일로 입출력하는 문제";
    repeated_runs() = "problems that run a program twice", "프로그램을 두 번 실행하는 문제";
    missing_element(name) = "`{name}` is missing", "`{name}` 항목이 없습니다";
    only_answer_files(answered, all) =
        "There is no reference solution, so only the {answered} of {all} tests that have an answer file were run. That proves little. `--reference FILE` supplies one; a slow but sure program will do.",
        "정답 코드가 없어서, 테스트 {all}개 중 정답 파일이 있는 {answered}개만 실행했습니다. 이것만으로는 맞다고 하기 어렵습니다. 느려도 확실한 풀이를 `--reference 파일`로 주면 나머지도 채점합니다.";
}

errors! {
    BadProblem unsupported(root, what) =
        "{root} cannot be judged: {what} are not supported",
        "{root}: 채점할 수 없습니다. 지원하지 않는 것: {what}";
    BadProblem no_tests(root) =
        "{root} has no tests",
        "{root}: 테스트가 없습니다",
        hint "put NAME.in files in it, each with NAME.out or NAME.ans, or a format.txt and a reference; `upsolve new FOLDER` writes those",
        "이름.in 파일과 이름.out(또는 이름.ans) 파일을 짝지어 넣거나, format.txt와 정답 코드를 넣어 주세요. `upsolve new 폴더`로 만들 수도 있습니다";
    BadProblem input_without_answer(path) =
        "{path} has no answer, and the folder has no reference solution",
        "{path}의 정답 파일이 없고, 폴더에 정답 코드도 없습니다",
        hint "add its .out or .ans file, or a right program called correct.py, correct.cpp or the like, or name one with `--reference FILE`",
        "같은 이름의 .out(또는 .ans) 파일을 넣거나, 맞는 풀이를 correct.py 같은 이름으로 넣거나 `--reference 파일`로 알려 주세요";
    BadProblem generator_without_reference(root) =
        "{root} has no reference solution to answer its generated inputs",
        "{root}: 생성한 입력의 정답을 구해 줄 정답 코드가 없습니다",
        hint "give it one with `--reference FILE`: a slow but sure program will do. In a folder of your own, call it correct.py, correct.cpp or the like",
        "느려도 확실한 풀이를 `--reference 파일`로 알려 주세요. 내 폴더라면 correct.py나 correct.cpp 같은 이름으로 넣어도 됩니다";
    BadProblem bad_settings(path, cause) =
        "cannot use the settings in {path}: {cause}",
        "{path}의 설정을 읽을 수 없습니다: {cause}";
    BadProblem tests_not_in_package(root, missing, total, first) =
        "{root} cannot be judged: {missing} of its {total} tests are not in the package, such as {first}",
        "{root}: 채점할 수 없습니다. 테스트 {total}개 중 {missing}개({first} 등)가 패키지에 없습니다",
        hint "download the full package from Polygon, or run its `doall.sh`, which generates them",
        "Polygon에서 full 패키지를 내려받거나, 패키지의 `doall.sh`를 실행해 테스트를 만들어 주세요";
    BadProblem bad_examples(path, why) = "{path}: {why}", "{path}: {why}";
}
