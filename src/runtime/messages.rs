//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    line_end_is_kept() =
        "readline() keeps the line end. Add .strip().",
        "readline()은 줄 끝의 줄바꿈까지 읽습니다. 뒤에 .strip()을 붙이세요.";
    not_a_number() =
        "Something that is not one whole number was read as one. Split the line first, and convert only the numbers.",
        "정수 하나가 아닌 것을 정수로 바꾸려고 했습니다. 줄을 먼저 split()으로 나눈 뒤 숫자만 바꾸세요.";
    wrong_count_of_values() =
        "The number of names left of `=` is not the number of values. input() reads one line at a time.",
        "`=` 왼쪽의 변수 개수와 값의 개수가 다릅니다. input()은 한 번에 한 줄만 읽습니다.";
    read_past_the_end() =
        "The program read on after the input had ended. Count the reads, and remove any that only wait for a key.",
        "입력이 끝났는데 또 읽으려고 했습니다. 읽는 횟수를 확인하고, 창을 멈추려고 넣은 input()이 있다면 지우세요.";
    text_and_number() =
        "Text and a number were mixed. input() gives text; convert it with int() before computing.",
        "문자열과 수를 섞어 썼습니다. input()으로 읽은 값은 문자열이니 계산하기 전에 int()로 바꾸세요.";
    undefined_name() =
        "A name was used before it had a value. Check its spelling, and put quotes around text.",
        "값을 넣은 적 없는 이름을 썼습니다. 철자를 확인하고, 글자를 뜻했다면 따옴표로 감싸세요.";
    index_out_of_range() =
        "An index was out of range. In a list of length n they run from 0 to n - 1.",
        "인덱스가 범위를 벗어났습니다. 길이가 n이면 인덱스는 0부터 n - 1까지입니다.";
    missing_key() =
        "A dictionary was asked for a key that it does not have. The last line shows the key.",
        "딕셔너리에 없는 키를 찾았습니다. 어떤 키인지는 오류 메시지의 마지막 줄에 있습니다.";
    division_by_zero() =
        "The program divided by zero, or took a remainder by it.",
        "0으로 나누었거나, 0으로 나눈 나머지를 구했습니다.";
    recursion_limit() =
        "The recursion went too deep. Check that it ends; if it does, raise the limit with sys.setrecursionlimit.",
        "재귀가 너무 깊습니다. 끝나는 조건이 맞는지 먼저 확인하고, 맞다면 sys.setrecursionlimit으로 한도를 늘리세요.";
    stack_overflow() =
        "The recursion went too deep. Check that it ends.",
        "재귀가 너무 깊습니다. 끝나는 조건이 맞는지 확인하세요.";
    opens_a_file() =
        "The input comes on standard input, not in a file. Remove the line that opens one.",
        "입력은 파일이 아니라 표준 입력으로 들어옵니다. 파일을 여는 줄을 지우세요.";
    missing_module() =
        "A module was not found. As on an online judge, the program runs alone, without the files beside it.",
        "모듈을 찾지 못했습니다. 온라인 저지에서처럼 파일 하나만 실행하니, 표준 라이브러리만 쓰세요.";
    indentation() =
        "Check the indentation on that line. After a line that ends in `:` it goes one step deeper, and tabs do not mix with spaces.",
        "그 줄의 들여쓰기를 확인하세요. `:`으로 끝나는 줄 다음은 한 단계 더 들여 쓰고, 탭과 공백은 섞지 않아야 합니다.";
    missing_colon() = "A `:` is missing at the end of that line.", "그 줄 끝에 `:`이 빠졌습니다.";
    stray_character() =
        "That line has a character from a web page or a word processor, such as a curly quote. Type the line again.",
        "그 줄에 둥근 따옴표처럼 웹 페이지나 문서에서 딸려 온 문자가 있습니다. 그 줄을 직접 다시 입력해 보세요.";
    takes_from_empty() =
        "An item was taken from an empty list, stack or queue. Check that it is not empty first.",
        "비어 있는 리스트나 스택, 큐에서 값을 꺼냈습니다. 꺼내기 전에 비어 있는지 확인하세요.";
    line_has_no_more_values() =
        "The line had no more values. Make a new StringTokenizer for each line of the input.",
        "그 줄에는 더 읽을 값이 없습니다. 입력 한 줄마다 StringTokenizer를 새로 만드세요.";
    main_must_return_int() =
        "Write `int main()`, not `void main()`.",
        "`void main()`이 아니라 `int main()`으로 적어야 합니다.";
    faster_python_reading() =
        "Read with `sys.stdin.readline()` in place of `input()`.",
        "`input()` 대신 `sys.stdin.readline()`으로 읽으세요.";
    faster_python_printing() =
        "Collect the lines in a list, and print them once: `print('\\n'.join(lines))`.",
        "출력할 줄을 리스트에 모았다가 `print('\\n'.join(lines))`로 한 번에 출력하세요.";
    faster_java_reading() =
        "Read with `BufferedReader` and `StringTokenizer` in place of `Scanner`.",
        "`Scanner` 대신 `BufferedReader`와 `StringTokenizer`로 읽으세요.";
    faster_java_printing() =
        "Collect the output in a `StringBuilder`, and print it once.",
        "출력을 `StringBuilder`에 모았다가 한 번에 출력하세요.";
    python_flushes() =
        "input() flushes on every call, and so does `flush=True`. Read with sys.stdin.readline, or collect the lines and print them once.",
        "input()과 `flush=True`는 부를 때마다 출력을 내보내서 느립니다. sys.stdin.readline으로 읽거나, 출력을 모았다가 한 번에 하세요.";
    faster_streams() =
        "Begin `main` with `ios::sync_with_stdio(false); cin.tie(nullptr);`, and write '\\n' for `endl`.",
        "`main` 첫머리에 `ios::sync_with_stdio(false); cin.tie(nullptr);`을 적고, `endl` 대신 '\\n'을 쓰세요.";
}

errors! {
    Unavailable needs_addr2line() =
        "To find the line where the time goes, install addr2line (`sudo apt install binutils`).",
        "시간이 많이 드는 줄을 찾으려면 addr2line을 설치하세요 (`sudo apt install binutils`).";
    BadInput language_has_no_functions(path) =
        "{path}: a solution that is only a function can be judged in Python, C++, Java and JavaScript",
        "{path}: 함수만 있는 풀이는 Python, C++, Java, JavaScript로 쓴 것만 채점할 수 있습니다";
    BadInput no_function(path) =
        "{path}: the examples are a function's, but this has no function `solution` and no `class Solution`",
        "{path}: 함수의 예제인데, 이 파일에는 `solution` 함수도 `class Solution`도 없습니다";
    BadInput several_functions(path, one, other) =
        "{path}: both `{one}` and `{other}` could be the solution", "{path}: `{one}`, `{other}` 중 어느 함수가 풀이인지 알 수 없습니다",
        hint "name it `solution`, or make the other one private", "풀이 함수의 이름을 `solution`으로 하거나, 다른 함수를 private으로 바꿔 주세요";
    BadInput other_parameters(path, name, has, given, columns) =
        "{path}: the number of parameters of `{name}` is {has}, but the examples give {given} ({columns})",
        "{path}: `{name}` 함수의 매개변수는 {has}개인데 예제에는 {given}개({columns})가 있습니다",
        hint "the examples need one value for each parameter. A value that only the site's judge uses, such as `pos` for a cycle, cannot be given",
        "예제에는 매개변수마다 값이 하나씩 있어야 합니다. 사이클의 `pos`처럼 사이트의 채점기만 쓰는 값은 넣을 수 없습니다";
    BadInput unsupported_type(path, written) =
        "{path}: the type `{written}` is not supported. A function may take and return numbers, strings, booleans, `ListNode`, `TreeNode` and lists of them",
        "{path}: `{written}` 타입은 지원하지 않습니다. 매개변수와 반환값은 수, 문자열, 참/거짓, `ListNode`, `TreeNode`와 그 리스트여야 합니다";
    BadInput gives_no_result(path, name) =
        "{path}: the examples' results are neither what `{name}` returns nor its first argument, so only the site's own judge can check them",
        "{path}: 예제의 결과가 `{name}` 함수의 반환값도 첫 인자도 아니어서, 그 사이트의 채점기로만 확인할 수 있습니다";
    BadInput no_class(path, class) =
        "{path}: the examples call a class `{class}`, which this does not have", "{path}: 예제는 `{class}` 클래스를 쓰는데 이 파일에는 없습니다";
    BadInput no_method(path, class, name, count) =
        "{path}: the examples call `{name}` with {count} values, but `{class}` has no such public method",
        "{path}: 예제는 인자 {count}개로 `{name}` 메서드를 부르는데, `{class}` 클래스에 그런 public 메서드가 없습니다";
    BadInput is_for_python2(path, word) =
        "{path} is written for LeetCode's Python 2, where `{word}` has another meaning, and functions are judged in Python 3",
        "{path}: LeetCode의 Python 2용 풀이입니다. 함수는 Python 3으로 채점하는데, 거기서는 `{word}`의 뜻이 다릅니다";
    BadInput answers_by_file(path) =
        "{path} writes its answers to `user.out`, which only LeetCode's own judge reads",
        "{path}: 답을 `user.out` 파일에 쓰는 풀이여서 LeetCode의 채점기로만 확인할 수 있습니다";
    BadInput does_not_fit_type(path, name, written, row, value) =
        "{path}: the parameter `{name}` has the type `{written}`, but example {row} gives it `{value}`",
        "{path}: 매개변수 `{name}`의 타입은 `{written}`인데 {row}번째 예제의 값은 `{value}`입니다";
}
