//! A timeline of who holds the bomb, up to the moment it explodes.

use serde_json::json;

use super::input::Input;
use super::solver::{FUSE_SECONDS, Game, Reply};
use super::stream::REPLY;
use crate::builtin::Detail;
use crate::problem::Explanation;
use crate::text::document::{Block, abridge};
use crate::text::lang::plural;
use crate::{Text, tr};

/// A longer timeline is cut to this many questions at each end.
const SHOWN_AT_EACH_END: usize = 7;

struct Turn {
    number: usize,
    before: Game,
    after: Game,
    reply: Reply,
}

pub fn explain(input: &Input, detail: Detail) -> Explanation {
    let mut game = Game::new(input.first);
    let mut turns = Vec::new();
    for (question, number) in input.questions.iter().zip(1..) {
        let before = game;
        game.ask(*question);
        turns.push(Turn { number, before, after: game, reply: question.reply });
        if game.has_exploded() {
            break;
        }
    }
    let is_short = detail == Detail::Everything || turns.len() <= 2 * SHOWN_AT_EACH_END + 1;
    let shown = abridge(&turns, |index| {
        is_short || index < SHOWN_AT_EACH_END || index + SHOWN_AT_EACH_END >= turns.len()
    });
    let header = vec![
        Text::new("question", "문제"),
        Text::new("seconds", "시각(초)"),
        Text::new("holder", "폭탄 든 사람"),
        Text::new("reply", "대답"),
        Text::new("the bomb", "폭탄"),
    ];
    let rows = [header].into_iter().chain(shown.iter().map(|turn| turn.map_or(Vec::new(), row)));
    let (holder, last, unasked) =
        (game.holder.number(), turns.len(), input.questions.len() - turns.len());
    let mut blocks =
        vec![Block::Table(rows.collect()), Block::Paragraph(conclusion(holder, last, unasked))];
    if input.is_contested() {
        blocks.push(Block::Paragraph(Text::new(
            "That answer ends at exactly 210 seconds. We count it as too late; some right solutions pass the bomb first, so such inputs are never scored.",
            "이 대답은 정확히 210초에 끝납니다. upsolve는 늦은 것으로 보지만 폭탄을 먼저 넘기는 풀이도 있어서, 이런 입력은 채점에 쓰지 않습니다.",
        )));
    }
    let timeline: Vec<_> = shown.iter().flatten().map(|turn| as_json(turn)).collect();
    let json = json!({
        "answer": holder,
        "explodes_during": last,
        "contested": input.is_contested(),
        "unasked": unasked,
        "omitted": turns.len() - timeline.len(),
        "timeline": timeline,
    });
    Explanation { blocks, json }
}

fn row(Turn { number, before, after, reply }: &Turn) -> Vec<Text> {
    let next = after.holder.number();
    let fate = match reply {
        _ if after.has_exploded() => tr!("explodes at {FUSE_SECONDS}", "{FUSE_SECONDS}초에 폭발"),
        Reply::Right => tr!("goes to {next}", "{next}번에게 넘어감"),
        _ => Text::new("stays", "그대로"),
    };
    let reply = match reply {
        Reply::Right => Text::new("T (right)", "T (정답)"),
        Reply::Wrong => Text::new("N (wrong)", "N (오답)"),
        Reply::Skip => Text::new("P (skip)", "P (건너뜀)"),
    };
    let span = format!("{}-{}", before.elapsed, after.elapsed);
    vec![
        Text::verbatim(number),
        Text::verbatim(span),
        Text::verbatim(before.holder.number()),
        reply,
        fate,
    ]
}

fn conclusion(holder: u8, last: usize, unasked: usize) -> Text {
    let rest = match (unasked, plural(unasked as u64, "question")) {
        (0, _) => Text::verbatim(""),
        (_, questions) => tr!(
            " The {questions} after it cannot change that.",
            " 그 뒤의 문제 {unasked}개는 결과와 상관없습니다."
        ),
    };
    tr!(
        "Player {holder} holds the bomb when it explodes, during question {last}.{rest}",
        "{last}번째 문제를 푸는 도중에 {holder}번의 손에서 폭탄이 터집니다.{rest}",
        rest
    )
}

fn as_json(turn: &Turn) -> serde_json::Value {
    json!({
        "question": turn.number,
        "from": turn.before.elapsed,
        "to": turn.after.elapsed,
        "holder": turn.before.holder.number(),
        "reply": REPLY.words[turn.reply as usize],
        "next_holder": turn.after.holder.number(),
        "explodes": turn.after.has_exploded(),
    })
}
