//! The sentences of this folder, in English and Korean.

use crate::{Text, messages};

messages! {
    grows_as(power, time, name, max) =
        "is too slow. Its time grows as about {power}: {time} at {name} = {max}",
        "너무 느립니다. 걸리는 시간이 대략 {power}에 비례해서, {name} = {max}일 때는 {time} 걸립니다";
    grows_exponentially(name, time, max) =
        "is too slow. Its time grows exponentially with {name}: {time} at {name} = {max}",
        "너무 느립니다. {name} 값이 커질수록 시간이 지수적으로 늘어나서, {name} = {max}일 때는 {time} 걸립니다";
    slows_down(name) =
        "is too slow once {name} is large",
        "{name} 값이 커지면 너무 느려집니다";
    faster_method_hint() =
        "Look for work that is repeated, and for a method that does it once.",
        "같은 계산을 되풀이하는 곳을 찾아, 한 번만 하는 방법을 생각해 보세요.";
    linear_hint() =
        "Make each step cheaper, starting with reading and printing; or find a method that does not visit every value.",
        "입출력부터 시작해서 한 단계에 드는 시간을 줄이거나, 모든 값을 하나씩 보지 않아도 되는 방법을 찾아보세요.";
    size_with(name, others) = "{name} (with {others})", "{name} ({others}도 함께)";
    your_program() = "your program", "내 프로그램";
    the_reference() = "the reference", "정답 코드";
    seconds(count) = "{count} s", "{count}초";
    over_seconds(count) = "over {count} s", "{count}초 넘음";
    some(count, unit) = "some {count} {unit}", "약 {count}{unit}";
    ages() = "more than 100 years", "100년 넘게";
    does_not_finish() = "is still running when its time is up", "제한 시간이 지나도 끝나지 않습니다";
    does_not_finish_hint() =
        "Look at what makes this line run so long. If the input is small, check that it ends; if large, look for work that is repeated.",
        "이 줄이 왜 이렇게 오래 실행되는지 보세요. 입력이 작다면 끝나는 조건을, 크다면 같은 계산을 되풀이하는 곳을 확인하세요.";
    with_line(slow, percent) =
        "{slow}. It is most often found at this line, about {percent}% of the time",
        "{slow}. 실행 중에 가장 자주 머무는 곳은 이 줄입니다 (약 {percent}%)";
    with_reading(slow, percent) =
        "{slow}. About {percent}% of the time goes into reading, on this line",
        "{slow}. 시간의 약 {percent}%를 이 줄에서 입력을 읽는 데 씁니다";
    with_printing(slow, percent) =
        "{slow}. About {percent}% of the time goes into printing, on this line",
        "{slow}. 시간의 약 {percent}%를 이 줄에서 출력하는 데 씁니다";
}

/// To one or two digits, since it is an estimate.
pub fn duration(seconds: f64) -> Text {
    let units = [
        (31_557_600.0, "years", "년"),
        (86_400.0, "days", "일"),
        (3600.0, "hours", "시간"),
        (60.0, "minutes", "분"),
    ];
    let (length, en, ko) = units
        .into_iter()
        .find(|(length, ..)| seconds >= 2.0 * length)
        .unwrap_or((1.0, "seconds", "초"));
    let count = seconds / length;
    let count = if count < 20.0 { count.ceil().max(2.0) } else { (count / 10.0).round() * 10.0 };
    if seconds > 100.0 * units[0].0 { ages() } else { some(count, Text::new(en, ko)) }
}
