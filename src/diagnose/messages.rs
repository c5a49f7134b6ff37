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
    also_behaves_like(behaviour) = "also behaves like one that {behaviour}", "또한 {behaviour} 프로그램처럼 동작합니다";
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
        "Check that every answer gets printed, and that nothing ends the program too soon.",
        "답을 빠짐없이 출력하는지, 프로그램이 너무 일찍 끝나지 않는지 확인해 보세요.";
    decimal_point(seen) =
        "prints whole numbers with a decimal point, as in 1.0 for 1 ({seen})",
        "정수를 1.0처럼 소수점을 붙여 출력합니다 ({seen})";
    decimal_point_hint() = "Stay with integers.", "끝까지 정수로 계산하세요.";
    python_decimal_point_hint() = "Stay with integers: use int() for float(), and // for /.", "끝까지 정수로 계산하세요. float() 대신 int()를, / 대신 //를 씁니다.";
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
    extra_output_hint() = "Print only the answer, and only once.", "답만, 한 번만 출력해야 합니다.";
    debug_line_hint() = "What this line prints is no part of the answer. Remove it.", "이 줄이 출력하는 것은 답이 아닙니다. 이 출력을 지우세요.";
    prompt_hint() = "A judge takes a prompt for output. Call input() with nothing in its brackets.", "입력 안내문도 출력으로 채점됩니다. input()의 괄호 안을 비우세요.";
    prints_in_a_loop_hint(times) =
        "This line prints {times} times, and only the last is the answer. Print once, when the work is done.",
        "이 줄은 {times}번 출력하는데 마지막 것만 답입니다. 계산이 끝난 뒤에 한 번만 출력하세요.";
    leaves_input_unread(line, text) =
        "ends without reading line {line} of the input (`{text}`) or any after it, though the answer depends on that part",
        "입력의 {line}번째 줄(`{text}`)부터는 읽지 않고 끝납니다. 정답은 그 부분에 따라 달라집니다";
    unread_input_hint() =
        "Count how many lines it reads, and look for a `return`, `break` or exit that comes too soon.",
        "입력을 몇 줄 읽는지 세어 보고, 너무 일찍 끝내는 `return`, `break`, exit이 없는지 확인하세요.";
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
    flushes_every_line_hint() = "Collect the output, and print it once.", "출력을 모았다가 한 번에 내보내세요.";
    shrinking_interrupted() =
        "Shrinking was interrupted; this is the smallest failing input so far.",
        "반례 줄이기를 중단했습니다. 지금까지 찾은 가장 작은 반례입니다.";
    shrinking_out_of_time() =
        "Shrinking ran out of time; this is the smallest failing input so far. `--shrink-seconds` allows more.",
        "반례 줄이기에 쓸 시간이 다 되어, 지금까지 찾은 가장 작은 반례를 보여 드립니다. `--shrink-seconds`로 시간을 늘릴 수 있습니다.";
    quoted_result(case) =
        "On {case} the result is a string, and the example has the same digits with no quotes. If the problem wants a number, the site will object.",
        "{case}에서 결과는 문자열인데 예제에는 같은 숫자가 따옴표 없이 적혀 있습니다. 수를 돌려줘야 하는 문제라면 사이트에서는 틀립니다.";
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
    sometimes_no_output_hint() =
        "It does print on other inputs, so look for the case in which no print is reached.",
        "다른 입력에서는 출력을 합니다. 어떤 경우에 출력하는 줄까지 가지 못하는지 찾아보세요.";
    another_fault_remains(total) =
        "on all {total} failing inputs. Without that text the answer is still wrong, so another fault remains",
        "틀린 입력 {total}개 모두에서 확인. 그 부분을 빼도 답이 틀리니 다른 실수도 남아 있음";
    layout() =
        "prints the right values on this input, but with other spaces or blank lines between them",
        "이 입력에서 값은 맞지만, 그 사이의 공백이나 빈 줄이 정답과 다릅니다";
    layout_hint() =
        "Here the blanks are part of the answer. Each space is shown as `·` above: compare the marked lines.",
        "이 문제에서는 공백도 답의 일부입니다. 위의 표에 공백을 `·`로 나타냈으니, 표시된 줄을 비교해 보세요.";
    exit_status(status) =
        "prints the right answer, but then ends with exit status {status}, which judges count as a crash",
        "답은 맞게 출력하지만 종료 코드 {status}번으로 끝납니다. 채점기는 이것을 런타임 에러로 봅니다";
    exit_status_hint() =
        "End with status 0: `return 0` from main, or `exit(0)`.",
        "종료 코드 0으로 끝나야 합니다. main에서 `return 0`을 하거나 `exit(0)`을 쓰세요.";
    void_main_hint() =
        "`void main` leaves the exit status to chance. Write `int main(void)`, and end it with `return 0;`.",
        "`void main`은 종료 코드가 아무 값이나 됩니다. `int main(void)`로 바꾸고 끝에 `return 0;`을 적으세요.";
    file_io(name) =
        "uses the file `{name}`. With standard input and output in its place, it does better on this input",
        "`{name}` 파일로 입출력합니다. 파일 대신 표준 입출력을 쓰게 해 보니 이 입력의 결과가 나아졌습니다";
    file_io_hint() =
        "A judge has no such file. Remove the line that opens it before you submit.",
        "채점기에는 그런 파일이 없습니다. 제출하기 전에 그 파일을 여는 줄을 지우세요.";
    throws(exception) = "stops with {exception}", "오류가 나서 멈춥니다: {exception}";
    with_values(fault, values) = "{fault}. At that moment {values}", "{fault}. 그때의 값: {values}";
    throws_in_thread(exception) =
        "has a thread that dies with {exception}. A judge sees only that output is missing",
        "스레드가 오류로 멈춥니다: {exception}. 채점기에는 출력이 빠진 것으로만 보입니다";
    throws_elsewhere(case, exception) =
        "On another input ({case}) the program stops with {exception}.",
        "다른 입력({case})에서는 오류가 나서 멈춥니다: {exception}";
    exception_hint() =
        "Work out by hand which values that line has on this input.",
        "이 입력에서 그 줄의 값들이 어떻게 되는지 손으로 따라가 보세요.";
    recurses_too_deep(exception) = "recurses too deep: {exception}", "재귀가 너무 깊습니다: {exception}";
    fills_the_stack(mb) =
        "recurses too deep: its calls had filled {mb} MB of stack",
        "재귀가 너무 깊습니다. 함수 호출이 스택을 {mb} MB까지 채웠습니다";
    recursion_hint() =
        "Check that the recursion has a case in which it ends, and that every call comes closer to it.",
        "재귀가 끝나는 조건이 있는지, 호출할 때마다 그 조건에 가까워지는지 확인하세요.";
    large_stack(mb) =
        "The stack had grown to {mb} MB. Either the recursion is too deep, or a local array is very large.",
        "스택이 {mb} MB까지 커졌습니다. 재귀가 너무 깊거나, 함수 안에 선언한 배열이 너무 큽니다.";
    judging_interrupted() =
        "Judging was interrupted. The cases that did not run earn no points here.",
        "채점을 중단했습니다. 실행하지 못한 테스트는 점수에 넣지 않았습니다.";
    slow_failures() =
        "The failing runs took long, so the cases that could not change the score were skipped.",
        "틀리는 실행이 오래 걸려서, 점수를 바꿀 수 없는 나머지 테스트는 건너뛰었습니다.";
    nothing_passed() =
        "Every case had failed slowly, so the rest were skipped. They might have earned points.",
        "모든 테스트가 오래 걸린 끝에 틀려서 나머지는 건너뛰었습니다. 건너뛴 테스트에서는 점수가 나올 수도 있습니다.";
    too_large_to_shrink() =
        "The input was not shrunk, because it is larger than 16 MB.",
        "입력이 16 MB보다 커서 반례를 줄이지 않았습니다.";
    runtime_is_not_charged() =
        "The memory shown includes the runtime's own, and garbage that was not yet collected. Those do not count against the limit.",
        "표시된 메모리에는 실행 환경이 쓰는 것과 아직 치우지 않은 가비지가 들어 있습니다. 이 부분은 메모리 제한에 넣지 않습니다.";
    only_small_inputs(bytes) =
        "Only small inputs may have been tried: the largest had {bytes} bytes. A program that is too slow, recurses too deep or overflows at the problem's limits can still pass here.",
        "작은 입력만 시험했을 수 있습니다 (가장 큰 입력이 {bytes}바이트). 제한에 가까운 입력에서 너무 느리거나, 재귀가 깊거나, 오버플로가 나는 프로그램도 여기서는 통과할 수 있습니다.";
    overflows(sum) = "computes a value too large for its type: {sum}", "자료형에 담을 수 없는 값을 계산합니다(오버플로): {sum}";
    does_not_fit(sum, kind) = "{sum} does not fit in `{kind}`", "{sum} (자료형은 `{kind}`)";
    index_of(index, array) = "index {index} of `{array}`", "`{array}` 배열에 인덱스 {index}";
    overflow_hint() =
        "Use a wider type, such as `long long`, for the operands as well as the result. If the answer is a remainder, take it after every step.",
        "결과뿐 아니라 계산에 쓰이는 값도 `long long`처럼 더 큰 자료형으로 바꾸세요. 나머지를 구하는 문제라면 계산할 때마다 나머지를 취하세요.";
    wraps(given, right) =
        "prints {given}, which is the right answer {right} cut to 32 bits",
        "정답({right})이 32비트로 잘린 값({given})을 출력합니다";
    wrap_hint(kind) =
        "Use `{kind}` for the operands as well as the result.",
        "결과뿐 아니라 계산에 쓰이는 값도 `{kind}` 자료형으로 바꾸세요.";
    bad_index(values) = "uses an index outside its array: {values}", "배열의 범위를 벗어난 인덱스를 씁니다: {values}";
    outside_array() = "reads or writes outside an array", "배열의 범위 밖을 읽거나 씁니다";
    outside_container() =
        "asks a container for an item that it does not have: the index is too large, or it is empty",
        "컨테이너에 없는 원소에 접근합니다 (인덱스가 범위 밖이거나 비어 있습니다)";
    bounds_hint() =
        "An array of size N has the indices 0 to N − 1, and a C string needs one more for its end. Check the size, and test the index before using it.",
        "크기가 N인 배열의 인덱스는 0부터 N − 1까지이고, C 문자열은 끝 표시로 한 칸이 더 필요합니다. 크기를 확인하고, 인덱스는 쓰기 전에 검사하세요.";
    divides_by_zero() = "divides by zero", "0으로 나눕니다";
    division_hint() =
        "Handle the case in which the value after `/` or `%` is 0 before this line.",
        "`/`나 `%` 뒤의 값이 0인 경우를 이 줄보다 먼저 처리하세요.";
    bad_address() =
        "A build with run-time checks crashes here, on an address that is not the program's. Look for a wild index, a null pointer, or a missing `&` in scanf.",
        "검사를 켜고 실행하면 이 줄에서 잘못된 주소에 접근해 멈춥니다. 엉뚱한 인덱스, 널 포인터, scanf에서 빠진 `&`를 찾아보세요.";
    passes_by_luck(case, fault) =
        "Warning: the program passes, but on {case} it {fault}. That is undefined behaviour, so another judge may fail it.",
        "경고: 통과는 했지만 {case}에서 {fault}. 정의되지 않은 동작이어서 다른 채점기에서는 틀릴 수 있습니다.";
    unless_ruled_out(warning) =
        "{warning} upsolve made that input from the validator's bounds, so it does not count if it breaks a promise of the statement.",
        "{warning} 이 입력은 upsolve가 검증기의 제한을 보고 만든 것이어서, 문제 본문의 조건에 어긋난다면 무시해도 됩니다.";
    no_checked_build() =
        "A build with run-time checks could not be made, so overflow and bad indices were not looked for. It needs the compiler's sanitizer libraries (libasan and libubsan).",
        "검사를 켠 빌드를 만들지 못해 오버플로와 잘못된 인덱스는 찾아보지 못했습니다. 컴파일러의 새니타이저 라이브러리(libasan, libubsan)가 필요합니다.";
    reads_unset(name) =
        "uses `{name}` before giving it a value (the result changes with what that memory held)",
        "값을 넣지 않은 변수를 씁니다: `{name}` (그 자리에 남아 있던 값에 따라 결과가 달라집니다)";
    reads_something_unset() =
        "uses a local variable before giving it a value (the result changes with what that memory held)",
        "값을 넣지 않은 지역 변수를 씁니다 (그 자리에 남아 있던 값에 따라 결과가 달라집니다)";
    unset_hint() =
        "A local variable does not start at 0. Give it a value where it is declared.",
        "지역 변수는 0으로 시작하지 않습니다. 선언할 때 값을 넣으세요.";
    prints_invisible(code) =
        "prints an invisible character, {code}. Apart from such characters, this output is right",
        "눈에 보이지 않는 문자({code})를 출력합니다. 이런 문자만 아니면 이 출력은 맞습니다";
    nul_hint() =
        "A `char` that was never set is NUL, not a space. Fill the array with ' ' first, and print no further than the text goes.",
        "값을 넣지 않은 `char`는 공백이 아니라 NUL입니다. 배열을 먼저 ' '로 채우고, 글자가 있는 곳까지만 출력하세요.";
    invisible_hint() =
        "Text copied from a web page can hold such characters. Type what you print again by hand.",
        "웹 페이지에서 복사한 글에는 이런 문자가 섞일 수 있습니다. 출력할 글을 직접 다시 입력해 보세요.";
    missing_separator(seen) =
        "prints the right answers with nothing between them ({seen})",
        "맞는 답들을 띄우지 않고 붙여서 출력합니다 ({seen})";
    separator_hint() =
        "Print a line break or a space after each answer, as the expected output has.",
        "정답처럼 답마다 뒤에 줄바꿈이나 공백을 출력하세요.";
    carries_state() =
        "gets each test case right when it is alone, and wrong when they come together",
        "테스트 케이스를 하나씩 주면 모두 맞지만, 함께 주면 틀립니다";
    carried_state_hint() =
        "Something is left over from the case before. Reset every counter, list and visited array at the start of each case, and read each case to its end.",
        "앞 케이스의 값이 남아 있습니다. 케이스를 시작할 때마다 변수, 리스트, 방문 배열을 초기화하고, 케이스의 입력은 끝까지 읽으세요.";
    slow_on_tiny_input() =
        "The input is tiny, so look for a loop that never ends, a search that tries too many cases, or a long precomputation.",
        "이렇게 작은 입력에서도 끝나지 않습니다. 끝나지 않는 반복문, 경우의 수가 너무 많은 탐색, 너무 오래 걸리는 전처리가 없는지 확인하세요.";
    large_on_tiny_input() =
        "The input is tiny, so look for a table that is made too large, or a list that grows without end.",
        "이렇게 작은 입력에서도 메모리가 넘칩니다. 미리 만드는 표가 너무 크거나, 리스트가 끝없이 길어지지 않는지 확인하세요.";
    no_terminator(name) =
        "uses `{name}` as a string, but it has no `\\0` at its end (the result changes with what that memory held)",
        "`{name}` 배열을 문자열로 쓰지만 끝에 `\\0`이 없습니다 (그 자리에 남아 있던 값에 따라 결과가 달라집니다)";
    terminator_hint(name) =
        "A C string ends at its first `\\0`. Write one after the last letter, as in `{name}[n] = '\\0';`.",
        "C 문자열은 `\\0`이 나와야 끝납니다. `{name}[n] = '\\0';`처럼 마지막 글자 뒤에 넣어 주세요.";
    format_mismatch(warning) =
        "has a format that does not fit its value: {warning}",
        "서식 문자열이 값의 자료형과 맞지 않습니다: {warning}";
    format_hint() =
        "Use %d for int, %lld for long long and %lf for double. `scanf` also needs `&` before a number's variable.",
        "int는 %d, long long은 %lld, double은 %lf를 쓰세요. `scanf`로 수를 읽을 때는 변수 앞에 `&`도 붙여야 합니다.";
    compiler_warns(warning) = "The compiler warns: {warning}", "컴파일러의 경고: {warning}";
    shadows_builtin(line, name, call) =
        "calls `{name}()` on line {call}, but line {line} took the name `{name}` for a variable",
        "{call}번째 줄에서 `{name}()` 함수를 부르지만, {line}번째 줄에서 그 이름을 변수로 써 버렸습니다";
    shadow_hint(name) =
        "Give the variable another name, such as `my_{name}`, so that `{name}` stays Python's function.",
        "`{name}` 함수를 계속 쓸 수 있게, 변수 이름을 `my_{name}`처럼 바꾸세요.";
    prints_a_list(seen) =
        "prints a whole list, with its brackets and commas ({seen})",
        "리스트를 통째로 출력해서 괄호와 쉼표까지 나옵니다 ({seen})";
    prints_an_object(address) =
        "prints `{address}`, which stands for an array or an iterator itself, and not for its items",
        "원소가 아니라 배열이나 반복자 자체를 출력합니다: `{address}`";
    list_hint() = "Print the items one by one.", "원소를 하나씩 출력하세요.";
    python_list_hint() = "Print the items one by one. `print(*a)` puts spaces between them.", "원소를 하나씩 출력하세요. `print(*a)`는 원소 사이에 공백을 넣어 줍니다.";
    takes(seconds, ratio) =
        "Given more time, the program ends this test in {seconds} s, {ratio} times the limit.",
        "시간을 더 주면 이 테스트는 {seconds}초에 끝납니다. 제한의 {ratio}배입니다.";
    takes_over(times) =
        "The program needs more than {times} times the limit on this test.",
        "이 테스트는 제한의 {times}배를 주어도 끝나지 않습니다.";
    beside_reference(own, seconds) = "{own} The reference takes {seconds} s.", "{own} 정답 코드는 {seconds}초 걸립니다.";
    near_the_limit(times) =
        "{times} That is near the limit, and its answer is right, so a faster judge may accept it.",
        "{times} 제한에 가깝고 답도 맞으니, 더 빠른 채점기에서는 통과할 수도 있습니다.";
    try_pypy() =
        "PyPy often runs Python several times as fast, and most judges offer it. Install it (`sudo apt install pypy3`), and add `--pypy`.",
        "PyPy는 Python보다 몇 배 빠를 때가 많고 대부분의 채점기에서 고를 수 있습니다. 설치한 뒤(`sudo apt install pypy3`) `--pypy`를 붙여 보세요.";
    passes_with_pypy(seconds) =
        "With PyPy it passes this test, in {seconds} s. Add `--pypy` to judge it so, and submit it as PyPy3.",
        "PyPy로는 이 테스트를 {seconds}초에 통과합니다. `--pypy`를 붙여 채점해 보고, 제출할 때 PyPy3를 고르세요.";
    too_slow_with_pypy() = "It is too slow with PyPy as well.", "PyPy로 실행해도 시간 초과입니다.";
    slow_case_left_out() =
        "A slow test was left for later. Once this failure is mended, the program may still run out of time.",
        "오래 걸리는 테스트는 건너뛰었습니다. 이 반례를 고친 뒤에도 시간 초과가 날 수 있습니다.";
    some_unanswered(inputs) =
        "Not checked: {inputs} had no answer, so only crashes and time-outs were looked for there.",
        "확인 못 함: 입력 {inputs}개는 정답을 몰라서 런타임 에러와 시간 초과만 살폈습니다.";
    some_too_large(inputs) =
        "Not checked: the reference is too slow for {inputs}, so only crashes and time-outs were looked for there.",
        "확인 못 함: 입력 {inputs}개는 정답 코드가 제때 답하지 못해서 런타임 에러와 시간 초과만 살폈습니다.";
}
