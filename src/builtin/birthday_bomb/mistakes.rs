//! The ways in which programs get the bomb wrong.

use std::ops::RangeInclusive;

use super::cases::{PROFILES, answer_ending_at, game};
use super::input::Input;
use super::solver::Reply::{Right, Wrong};
use super::solver::{FUSE_SECONDS, PLAYERS};
use super::stream::REPLIES;
use crate::problem::mistakes::{Cause, Mistakes, Prediction, family};
use crate::{Text, tr};

pub const MISTAKES: Mistakes = Mistakes {
    families,
    simulator: |bytes| {
        Input::parse(bytes)
            .map(|input| Box::new(move |model: &[usize]| simulate(&input, model)) as _)
    },
    probes,
};

/// The times at which a program may believe that the bomb has exploded.
const FUSES: RangeInclusive<u32> = 30..=420;

/// The right fuse, then the same tested with `>`, then the wrong ones.
fn fuse(variant: usize) -> u32 {
    let wrong = FUSES.start() + (variant as u32).saturating_sub(2);
    match variant {
        0 | 1 => FUSE_SECONDS + variant as u32,
        _ if wrong < FUSE_SECONDS => wrong,
        _ => wrong + 2,
    }
}

fn simulate(input: &Input, model: &[usize]) -> Prediction {
    let &[replay, explosion, wrap, fuse_variant, replies, direction, unexploded] = model else {
        unreachable!("one variant a family")
    };
    let holder = |passes| format!("{}\n", holder_after(input, passes, wrap, direction == 1));
    let (mut passes, mut elapsed, mut has_exploded, mut output) = (0, 0, false, String::new());
    for index in 0.. {
        let Some(question) = input.questions.get(if replay == 1 { 0 } else { index }) else {
            break;
        };
        // This one passes over a question that would outlast the fuse, and goes on with the next.
        if explosion == 6 && replay == 0 && elapsed + question.seconds >= fuse(fuse_variant) {
            continue;
        }
        elapsed += question.seconds;
        let explodes_now = !has_exploded && elapsed >= fuse(fuse_variant);
        has_exploded |= explodes_now;
        // These two lack the `break` after their print. The second also goes on passing.
        if has_exploded && matches!(explosion, 4 | 5) {
            output += &holder(passes);
        }
        let may_pass = match explosion {
            0 | 4 | 6 => !has_exploded,
            3 => !explodes_now,
            _ => true,
        };
        let passes_on = match replies {
            0 => question.reply == Right,
            1 => question.reply != Wrong,
            2 => true,
            _ => false,
        };
        passes += i64::from(may_pass && passes_on);
        if has_exploded && (explosion < 2 || replay == 1) {
            break;
        }
    }
    if output.is_empty() && (has_exploded || unexploded == 0 || explosion == 6) {
        output = holder(passes);
    }
    Prediction { output, may_crash: !has_exploded && explosion != 6 }
}

fn holder_after(input: &Input, passes: i64, wrap: usize, is_reversed: bool) -> i64 {
    let (first, seats) = (i64::from(input.first.number()), i64::from(PLAYERS));
    let count = first + if is_reversed { -passes } else { passes };
    match wrap {
        0 => (count - 1).rem_euclid(seats) + 1,
        1 => count,
        2 => count - seats * i64::from(count > seats) + seats * i64::from(count < 1),
        // A remainder taken always; only past 8; at each pass.
        3 => count % seats,
        4 if count <= seats => count,
        5 | 6 if passes == 0 => count,
        // Seat 8 becomes 1 as soon as it is reached or left.
        6 => (count - i64::from(first == seats) - 1).rem_euclid(seats - 1) + 1,
        _ => count % seats,
    }
}

fn families() -> Vec<Vec<Option<Cause>>> {
    let wrong_fuses = (2..FUSES.count()).map(|variant| wrong_fuse(fuse(variant)).variants(1));
    vec![
        family([REPLAY.variants(1)]),
        family([PASSES_ON_EXPLOSION.variants(1), KEEPS_PLAYING.variants(5)]),
        family([
            NEVER_WRAPS.variants(1),
            WRAPS_ONCE.variants(1),
            WRAPS_TO_ZERO.variants(3),
            WRAPS_EARLY.variants(1),
        ]),
        family([vec![None]].into_iter().chain(wrong_fuses)),
        family([SKIP_PASSES.variants(1), ALWAYS_PASSES.variants(1), NEVER_PASSES.variants(1)]),
        family([REVERSED.variants(1)]),
        // With too long a fuse the questions can run out. Then it prints the holder, or nothing.
        vec![None, None],
    ]
}

fn probes() -> Vec<String> {
    let drawn = |seeds: RangeInclusive<u64>| {
        seeds.flat_map(|seed| PROFILES.iter().map(move |profile| profile.input(seed)))
    };
    let laps = (0..18)
        .flat_map(|passes| [1, 8].map(|first| game(first, &[(passes, 1, Right), (5, 97, Wrong)])));
    let fuses = FUSES.flat_map(|end| {
        [answer_ending_at(1, end, Right, 5), game(1, &[(1, end.min(100), Right), (5, 97, Wrong)])]
    });
    // A program that replays one answer shows its fuse only through that answer's length.
    let replays = (1..=100)
        .flat_map(|seconds| REPLIES.map(|reply| game(8, &[(1, seconds, reply), (5, 97, Wrong)])));
    let all = drawn(100..=107).chain(laps).chain(fuses).chain(replays).chain(drawn(108..=130));
    all.filter(|text| Input::parse(text.as_bytes()).is_some_and(|input| !input.is_contested()))
        .collect()
}

fn wrong_fuse(explodes_at: u32) -> Cause {
    // To explode at 221 is to test a fuse of 220 with `>`.
    let seconds = if explodes_at % 10 == 1 { explodes_at - 1 } else { explodes_at };
    Cause {
        id: "wrong-fuse",
        behaviour: tr!(
            "lets the bomb explode after {seconds} seconds",
            "폭탄이 {seconds}초 뒤에 터진다고 보는"
        ),
        hint: Text::new(
            "The fuse burns for 3 minutes 30 seconds: 210 seconds.",
            "폭탄은 3분 30초, 곧 210초 뒤에 터집니다.",
        ),
    }
}

const REPLAY: Cause = Cause {
    id: "replays-first-answer",
    behaviour: Text::new(
        "replays the first answer until the time is up",
        "시간이 다 될 때까지 첫 번째 대답만 되풀이하는",
    ),
    hint: Text::new(
        "Use each question once. An inner `while` over the time never reaches the next one; make it an `if`.",
        "문제 하나는 한 번만 처리해야 합니다. 안쪽의 `while`이 다음 문제로 넘어가지 못하게 하고 있다면 `if`로 바꿔 보세요.",
    ),
};
const PASSES_ON_EXPLOSION: Cause = Cause {
    id: "passes-on-explosion",
    behaviour: Text::new(
        "passes the bomb on the question during which it explodes",
        "폭탄이 터지는 문제에서도 폭탄을 넘기는",
    ),
    hint: Text::new(
        "Add the time first, and pass the bomb only if it has not exploded yet.",
        "시간을 먼저 더하고, 아직 터지지 않았을 때만 폭탄을 넘기세요.",
    ),
};
const KEEPS_PLAYING: Cause = Cause {
    id: "plays-after-explosion",
    behaviour: Text::new("keeps playing after the explosion", "폭탄이 터진 뒤에도 게임을 계속하는"),
    hint: Text::new(
        "Questions may follow the explosion. Add up the times, and stop as soon as the total is 210 or more.",
        "폭탄이 터진 뒤에도 입력에 문제가 남아 있을 수 있습니다. 시간을 계속 더해 가다가, 합이 210 이상(>=)이 되면 바로 멈추세요.",
    ),
};
const WRAP_HINT: Text = Text::new(
    "After each pass the holder is `k % 8 + 1`. That stays within 1 to 8 however often the bomb goes round.",
    "폭탄을 넘길 때마다 `k = k % 8 + 1`로 바꾸면, 몇 바퀴를 돌아도 1번에서 8번 사이에 머뭅니다.",
);
const NEVER_WRAPS: Cause = Cause {
    id: "never-wraps",
    behaviour: Text::new(
        "never wraps from player 8 to player 1",
        "8번 다음에 1번으로 돌아가지 않는",
    ),
    hint: WRAP_HINT,
};
const WRAPS_ONCE: Cause = Cause {
    id: "wraps-once",
    behaviour: Text::new("wraps past player 8 only once", "8번을 넘어갈 때 한 바퀴까지만 처리하는"),
    hint: WRAP_HINT,
};
const WRAPS_TO_ZERO: Cause = Cause {
    id: "wraps-to-zero",
    behaviour: Text::new(
        "wraps with a remainder, which makes player 8 a player 0",
        "8로 나눈 나머지를 그대로 써서 8번을 0번으로 만드는",
    ),
    hint: WRAP_HINT,
};
const WRAPS_EARLY: Cause = Cause {
    id: "wraps-early",
    behaviour: Text::new(
        "goes from player 7 to player 1, leaving out player 8",
        "8번을 건너뛰고 7번에서 1번으로 넘기는",
    ),
    hint: WRAP_HINT,
};
const ALWAYS_PASSES: Cause = Cause {
    id: "always-passes",
    behaviour: Text::new("passes the bomb whatever the reply", "대답과 상관없이 폭탄을 넘기는"),
    hint: Text::new(
        "Only `T` passes the bomb. A condition such as `z == \"T\" or \"P\"` is always true.",
        "폭탄은 `T`일 때만 넘어갑니다. `z == \"T\" or \"P\"` 같은 조건은 항상 참입니다.",
    ),
};
const NEVER_PASSES: Cause = Cause {
    id: "never-passes",
    behaviour: Text::new("never passes the bomb", "폭탄을 한 번도 넘기지 않는"),
    hint: Text::new(
        "`T` passes the bomb. Check that you compare with a capital T, and that no blank was read along with it.",
        "`T`일 때는 폭탄이 넘어갑니다. 대문자 T와 비교하는지, 공백이나 줄바꿈까지 함께 읽지는 않았는지 확인하세요.",
    ),
};
const SKIP_PASSES: Cause = Cause {
    id: "skip-passes",
    behaviour: Text::new("passes the bomb on a skip", "문제를 건너뛸 때(P)도 폭탄을 넘기는"),
    hint: Text::new(
        "Only `T` passes the bomb. After `P` it stays, as after `N`.",
        "폭탄은 `T`일 때만 넘어갑니다. `P`일 때는 `N`과 마찬가지로 그대로입니다.",
    ),
};
const REVERSED: Cause = Cause {
    id: "wrong-direction",
    behaviour: Text::new("passes the bomb the other way round", "폭탄을 반대 방향으로 넘기는"),
    hint: Text::new(
        "The bomb goes to the next higher number, and from 8 to 1.",
        "폭탄은 번호가 하나 큰 사람에게 가고, 8번 다음은 1번입니다.",
    ),
};
