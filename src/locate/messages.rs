//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    guess_mark() =
        "guessed from the samples. Correct it, put in the statement's bounds, and then delete this line.",
        "예제를 보고 추측한 형식입니다. 틀린 곳을 고치고 문제의 제한을 적은 다음 이 줄을 지우세요.";
    saved_interactive() =
        "This problem is interactive, and upsolve cannot judge it. Its samples only show a dialogue.",
        "인터랙티브 문제여서 upsolve로는 채점할 수 없습니다. 예제는 대화의 예시일 뿐입니다.";
    saved_with_files() =
        "This problem reads or writes named files, which upsolve cannot give it. Judge a version that uses standard input and output.",
        "정해진 이름의 파일로 입출력하는 문제인데, upsolve는 그 파일을 줄 수 없습니다. 표준 입출력을 쓰도록 바꿔서 채점하세요.";
    saved_without_samples() =
        "The page had no samples. Add them as sample_1.in and sample_1.out.",
        "페이지에 예제가 없습니다. sample_1.in과 sample_1.out으로 넣어 주세요.";
    from_web_page(origin) = "it came from the web page {origin}", "웹 페이지({origin})에서 온 요청입니다";
    request_too_large(megabytes) = "it is over {megabytes} MB", "{megabytes} MB가 넘습니다";
    request_incomplete() = "it did not arrive whole in time", "제시간에 끝까지 오지 않았습니다";
    request_is_no_problem(why) = "it is not a problem from Competitive Companion ({why})", "Competitive Companion이 보낸 문제가 아닙니다 ({why})";
}

errors! {
    BadProblem bad_cph_file(path, why) = "{path} cannot be read as CPH's tests: {why}", "{path}: CPH의 테스트로 읽을 수 없습니다 ({why})";
    BadProblem checker_is_elsewhere(path, checker) =
        "{path} names the checker {checker}, which is not in the source's folder or below it",
        "{path}에 적힌 체커({checker})가 소스가 있는 폴더 안에 없습니다",
        hint "copy it beside the source", "체커를 소스 옆으로 복사해 주세요";
    BadProblem cph_is_interactive(path) = "{path} is an interactive problem, which cannot be judged", "{path}: 인터랙티브 문제는 채점할 수 없습니다";
    BadInput port_in_use(port, other) =
        "port {port} is in use, perhaps by an editor's plug-in or another `upsolve listen`",
        "{port}번 포트를 다른 프로그램(편집기 플러그인이나 다른 `upsolve listen`)이 쓰고 있습니다",
        hint "Competitive Companion also sends to others: `upsolve listen --port {other}`",
        "Competitive Companion은 다른 포트로도 보냅니다: `upsolve listen --port {other}`";
    BadInput cannot_listen(port, why) = "cannot listen on port {port}: {why}", "{port}번 포트를 열 수 없습니다: {why}";
}
