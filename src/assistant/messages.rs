//! The sentences of this folder, in English and Korean.

use crate::{errors, messages};

messages! {
    paste_instead() =
        "or use any chat: `--prompt` prints the question to paste, and `--reply FILE` checks the answer",
        "채팅을 써도 됩니다. `--prompt`가 붙여 넣을 질문을 출력하고, `--reply 파일`이 받은 답을 검사합니다";
    check_the_command() =
        "check `command` under `[assistant]` in the config file", "설정 파일에서 `[assistant]`의 `command`를 확인하세요";
    is_empty() = "The reply is empty.", "답이 비어 있습니다.";
    is_huge(kilobytes) =
        "The reply is longer than {kilobytes} KB, and was not read.", "답이 {kilobytes} KB보다 길어서 읽지 않았습니다.";
    is_cut_off() =
        "The reply is cut off: its last block of code is never closed.", "답이 중간에 끊겼습니다. 마지막 코드 블록이 닫히지 않았습니다.";
}

errors! {
    BadInput not_set_up() =
        "no assistant is set up", "설정된 도우미(assistant)가 없습니다",
        hint "name a command that reads a prompt and prints a reply, in ~/.config/upsolve/config.toml:\n  [assistant]\n  command = [\"ollama\", \"run\", \"qwen3-coder\"]",
        "질문을 읽고 답을 출력하는 명령을 ~/.config/upsolve/config.toml에 적어 주세요:\n  [assistant]\n  command = [\"ollama\", \"run\", \"qwen3-coder\"]";
    BadInput out_of_time(name, seconds) =
        "the assistant `{name}` had not finished after {seconds} s, and was stopped", "도우미(`{name}`)가 {seconds}초 안에 답을 마치지 못해서 멈췄습니다",
        hint "`seconds` under `[assistant]` gives it more", "`[assistant]`의 `seconds`로 시간을 늘릴 수 있습니다";
    BadInput failed(name, end, said) = "the assistant `{name}` {end}. {said}", "도우미(`{name}`)가 {end}. {said}";
}
