//! The sentences of this folder, in English and Korean.

use crate::messages;

messages! {
    fails_on(test) = "fails on {test}", "{test}에서 틀림";
    ends_on(test, end) = "{end}, on {test}", "{test}에서 {end}";
    on_line(line, cause) = "line {line}: {cause}", "{line}번째 줄: {cause}";
    on_our_input(reason) = "{reason} (on an input that upsolve made)", "{reason} (upsolve가 만든 입력)";
}
