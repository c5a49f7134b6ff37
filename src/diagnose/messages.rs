//! The sentences of this folder, in English and Korean.

use crate::messages;

messages! {
    unusable_inputs(fault) =
        "Some smaller inputs could not be used: {fault}",
        "줄인 입력 가운데 일부는 쓸 수 없었습니다. {fault}";
    same_output_on(inputs) = "the same output on all {inputs} inputs", "입력 {inputs}개로 확인";
    same_answer_on(inputs) = "the same answer on all {inputs} inputs", "입력 {inputs}개로 확인";
    behaves_like(behaviour, seen) =
        "behaves like a program that {behaviour} ({seen})",
        "{behaviour} 프로그램처럼 동작합니다 ({seen})";
    checked_on(inputs) = "checked on {inputs} inputs", "입력 {inputs}개로 확인";
    on_one_failure() = "on the one failing input", "틀린 입력 1개에서 확인";
    on_all_failures(failures) = "on all {failures}", "틀린 입력 {failures}개 모두에서 확인";
    no_output(seen) = "prints nothing ({seen})", "아무것도 출력하지 않습니다 ({seen})";
    no_output_hint() =
        "Check that the file is saved, that the code which prints the answer is reached or its function called, and that any output buffer of your own is flushed.",
        "파일을 저장했는지, 답을 출력하는 코드가 실제로 실행되는지(함수라면 부르는지) 확인해 보세요. 출력을 버퍼에 모았다면 끝나기 전에 내보내야 합니다.";
    too_few_lines(seen) =
        "prints too few lines, though those that it prints are right ({seen})",
        "출력한 줄은 맞지만 줄 수가 모자랍니다 ({seen})";
    too_few_lines_hint() =
        "Check the bounds of the loop that prints, and look for an early break or return.",
        "출력하는 반복문의 범위가 맞는지, 중간에 break나 return으로 빠져나가지 않는지 확인해 보세요.";
    decimal_point(seen) =
        "prints whole numbers with a decimal point, as in 1.0 for 1 ({seen})",
        "정수를 1.0처럼 소수점을 붙여 출력합니다 ({seen})";
    decimal_point_hint() =
        "Stay with integers. In Python, use int() for float(), and // for /.",
        "끝까지 정수로 계산하세요. Python에서는 float() 대신 int()를, / 대신 //를 씁니다.";
    on_some_failures(count, total) =
        "on {count} of the {total} failing inputs; the others have another fault too",
        "틀린 입력 {total}개 중 {count}개에서 확인. 나머지에는 다른 실수도 있음";
    wrong_case(seen) =
        "prints its answer in the wrong letter case ({seen})",
        "답의 대소문자가 다릅니다 ({seen})";
    wrong_case_hint() =
        "Judges tell capitals from small letters. Copy the words from the statement.",
        "채점기는 대문자와 소문자를 구별합니다. 문제에 적힌 그대로 출력하세요.";
    extra_output(seen) =
        "prints extra text around its answer, such as debug output or a prompt ({seen})",
        "디버그 출력이나 입력 안내문처럼, 답이 아닌 것을 함께 출력합니다 ({seen})";
    extra_output_hint() =
        "Print only the answer, and only once. Remove debug prints, call input() with no prompt, and check that the print has not slipped into a loop.",
        "답만, 한 번만 출력해야 합니다. 확인용 출력은 지우고, input()의 괄호 안은 비우고, 답을 출력하는 줄이 반복문 안에 들어가 있지 않은지 확인하세요.";
    a_crash() = "a crash", "런타임 에러";
    nothing() = "nothing", "출력 없음";
    nondeterministic(one, other) =
        "answers the same input differently from run to run: {one} one time, {other} another",
        "같은 입력인데 실행할 때마다 결과가 다릅니다: {one}, {other}";
    nondeterministic_hint() =
        "Look for a variable that is never initialised, an index out of range, random numbers, the clock, or the order of a set.",
        "초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수, 현재 시각, set의 순서에 기대는 코드가 없는지 찾아보세요.";
    flushes_every_line(writes) =
        "flushes its output on every line (more than {writes} write calls were counted)",
        "한 줄마다 출력을 flush합니다 (write 호출 {writes}번 이상)";
    flushes_every_line_hint() =
        "Python's input() flushes on every call: use sys.stdin.readline. In C++, write '\\n' for endl, and call cin.tie(nullptr). In Java, collect the output in a StringBuilder.",
        "Python의 input()은 부를 때마다 출력을 내보내서 느리니 sys.stdin.readline을 쓰세요. C++은 endl 대신 '\\n'과 cin.tie(nullptr)을, Java는 StringBuilder를 쓰면 됩니다.";
    shrinking_interrupted() =
        "Shrinking was interrupted; this is the smallest failing input so far.",
        "반례 줄이기를 중단했습니다. 지금까지 찾은 가장 작은 반례입니다.";
    shrinking_out_of_time() =
        "Shrinking ran out of time; this is the smallest failing input so far. `--shrink-seconds` allows more.",
        "반례 줄이기에 쓸 시간이 다 되어, 지금까지 찾은 가장 작은 반례를 보여 드립니다. `--shrink-seconds`로 시간을 늘릴 수 있습니다.";
    other_layout(case) =
        "On {case} the values are right, but the spaces or line breaks between them are not as expected. A stricter judge may object.",
        "{case}에서 값은 맞지만 공백이나 줄바꿈이 정답과 다릅니다. 더 엄격한 채점기에서는 틀릴 수 있습니다.";
    contested(case) =
        "On {case} the program differs from our answer. Right solutions disagree about such inputs, so they are contested and not scored. `upsolve show` has the details.",
        "{case}에서는 upsolve와 답이 다릅니다. 맞은 풀이끼리도 답이 갈리는 입력이라 점수에 넣지 않습니다. 자세한 내용은 `upsolve show`에 있습니다.";
    flushes_but_passes(case) =
        "On {case} the program flushes its output on every line. That was fast enough here, but may be too slow on a real judge.",
        "{case}에서 한 줄마다 출력을 flush합니다. 여기서는 통과했지만 실제 채점기에서는 시간 초과가 날 수 있습니다.";
    late_decimals(tolerance) =
        "The outputs differ only in late decimals. If the problem allows an error, add `--tolerance {tolerance}`.",
        "소수점 아래 끝자리만 다릅니다. 오차를 허용하는 문제라면 `--tolerance {tolerance}` 옵션을 붙여 주세요.";
}
