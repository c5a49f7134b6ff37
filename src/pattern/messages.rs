//! The sentences of this folder, in English and Korean.

use crate::messages;

messages! {
    on_all_wrong(inputs, how) = "On all {inputs} that it got wrong, {how}.", "틀린 입력 {inputs}개 모두에서 {how}.";
    reordered() = "it prints the right values in another order", "값은 맞지만 순서가 다릅니다";
    constant(output) = "it prints `{output}`", "출력이 `{output}`입니다";
    one_for_another(given, right) = "it prints `{given}` where `{right}` is right", "`{right}` 대신 `{given}` 값을 출력합니다";
    too_many() = "it prints too many values", "출력한 값의 개수가 너무 많습니다";
    too_few() = "it prints too few values", "출력한 값의 개수가 모자랍니다";
    one_too_large() = "the wrong number is 1 too large", "틀린 값이 정답보다 1 큽니다";
    one_too_small() = "the wrong number is 1 too small", "틀린 값이 정답보다 1 작습니다";
    multiple(factor) = "the wrong number is {factor} times the right one", "틀린 값이 정답의 {factor}배입니다";
    too_large() = "the wrong number is too large", "틀린 값이 정답보다 큽니다";
    too_small() = "the wrong number is too small", "틀린 값이 정답보다 작습니다";
    never_changed(value, name) =
        "On this input it prints `{value}`, which is what `{name}` holds at the start. Nothing changed it afterwards.",
        "이 입력에서 출력한 `{value}` 값은 `{name}`의 처음 값 그대로입니다. 그 뒤로 한 번도 바뀌지 않았습니다.";
    never_reached(inputs) =
        "This line never ran, on any of {inputs}. Can the test before it ever come out that way?",
        "이 줄은 입력 {inputs}개에서 한 번도 실행되지 않았습니다. 이 줄로 오는 조건이 참이 될 수 있는지 확인해 보세요.";
    part_never_reached(code, inputs) =
        "`{code}` never ran, on any of {inputs}. Can the test before it ever come out that way?",
        "`{code}` 부분은 입력 {inputs}개에서 한 번도 실행되지 않았습니다. 그 앞의 조건이 참이 될 수 있는지 확인해 보세요.";
    fails_where(failed, total, condition, others) =
        "It fails on {failed} of {total} where {condition}, and on none of the other {others}.",
        "{condition} 입력 {total}개 중 {failed}개에서 틀렸고, 나머지 {others}개는 모두 맞았습니다.";
}
