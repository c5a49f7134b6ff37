//! For each query: its band, a winning first move, and a game of best play.

use serde_json::json;

use super::bands::losing;
use super::input::read_each;
use super::play::{Move, best_game};
use super::solver::{Player, answer};
use super::stream::STONES;
use crate::builtin::Detail;
use crate::problem::Explanation;
use crate::text::document::{Block, abridge};
use crate::text::input::{Fault, StreamError, Tokens};
use crate::text::lang::{grouped, plural};
use crate::{Text, tr};

const QUERIES_SHOWN: usize = 3;
/// The longest row that is drawn.
const DRAWN_STONES: u64 = 40;
/// A brief explanation cuts a long game to this many turns at each end.
const TURNS_AT_EACH_END: usize = 4;

/// An explanation is held in memory, at some 3 KB a turn.
const MAX_TURNS: usize = 150_000;

pub fn explain(tokens: &mut dyn Tokens, detail: Detail) -> Result<Explanation, StreamError> {
    let (mut rows, mut turns) = (Vec::new(), 0);
    read_each(tokens, STONES, |n| {
        rows.push(n);
        turns += if detail == Detail::Everything { best_game(n).len() } else { 0 };
        if turns <= MAX_TURNS {
            return Ok(());
        }
        let most = grouped(MAX_TURNS as u64);
        Err(Fault::Rule {
            en: format!(
                "with this query the games pass {most} turns, more than `--all` can show; explain fewer queries at a time"
            ),
            ko: format!(
                "이 쿼리에서 `--all`로 보여 줄 수 있는 {most}차례를 넘습니다. 쿼리를 나누어 넣어 주세요"
            ),
        })
    })?;
    Ok(explanation(&rows, detail))
}

fn explanation(rows: &[u64], detail: Detail) -> Explanation {
    let shown =
        if detail == Detail::Everything { rows } else { &rows[..rows.len().min(QUERIES_SHOWN)] };
    let mut blocks: Vec<_> = shown.iter().flat_map(|n| query(*n, detail)).collect();
    let omitted = rows.len() - shown.len();
    if omitted > 0 {
        let jaewoo = rows[shown.len()..].iter().filter(|n| answer(**n) == Player::Jaewoo).count();
        let [omitted, dongwoo, jaewoo] =
            [omitted, omitted - jaewoo, jaewoo].map(|count| grouped(count as u64));
        blocks.push(Block::Paragraph(tr!(
            "Of the other queries ({omitted}), Dongwoo wins {dongwoo} and Jaewoo {jaewoo}.",
            "나머지 쿼리 {omitted}개에서는 동우가 {dongwoo}번, 재우가 {jaewoo}번 이깁니다."
        )));
    }
    Explanation {
        blocks,
        json: json!({ "queries": shown.iter().map(|n| as_json(*n)).collect::<Vec<_>>(), "omitted": omitted }),
    }
}

/// The longest run of counts around `n` that have its winner.
fn band(n: u64) -> (u64, u64) {
    let starts: Vec<_> = losing(1).flat_map(|band| [*band.start(), band.end() + 1]).collect();
    let next = starts.partition_point(|start| *start <= n);
    (starts[next - 1], starts[next] - 1)
}

fn name(player: Player) -> Text {
    match player {
        Player::Dongwoo => Text::new("Dongwoo", "동우"),
        Player::Jaewoo => Text::new("Jaewoo", "재우"),
    }
}

fn query(n: u64, detail: Detail) -> Vec<Block> {
    let (winner, game, (from, to)) = (answer(n), best_game(n), band(n));
    let (who, handle, [shown, from, to]) =
        (name(winner), winner.handle(), [n, from, to].map(grouped));
    let opening = match (winner, game.first()) {
        (Player::Dongwoo, Some(first)) => {
            let (stone, left) = (grouped(first.taken().0), grouped(first.left));
            tr!(
                "A winning first move: take stone {stone}, which leaves {left}.",
                "첫 수로 {stone}번째 돌을 가져가 {left}개를 남기면 이깁니다."
            )
        }
        _ => Text::new("No first move saves Dongwoo.", "동우는 첫 수를 어떻게 두어도 집니다."),
    };
    let is_drawn = n <= DRAWN_STONES;
    let mut header = vec![Text::new("turn", "차례"), Text::new("player", "사람")];
    header.extend(match is_drawn {
        true => vec![Text::new("o kept, X taken, . thrown away", "o 남김, X 가져감, . 버림")],
        false => vec![Text::new("stones", "있던 돌"), Text::new("thrown away", "버린 돌")],
    });
    header.push(Text::new("left", "남은 돌"));
    let is_whole = detail != Detail::Brief || game.len() <= 2 * TURNS_AT_EACH_END + 2;
    let turns = abridge(&game, |index| {
        is_whole || index < TURNS_AT_EACH_END || index + TURNS_AT_EACH_END >= game.len()
    });
    let rows = turns.into_iter().map(|turn| turn.map_or(Vec::new(), |turn| row(turn, is_drawn)));
    let (last_turn, left) = (game.len() as u64 + 1, game.last().map_or(n, |last| last.left));
    let (loser, needed) = (
        name(if winner == Player::Dongwoo { Player::Jaewoo } else { Player::Dongwoo }),
        plural(last_turn, "stone"),
    );
    vec![
        Block::Heading(tr!(
            "n = {shown}: {who} wins ({handle})",
            "n = {shown}: {who} 승리 ({handle})",
            who
        )),
        Block::Paragraph(tr!(
            "{who} wins on the whole band from {from} to {to}. {opening}",
            "{from}부터 {to}까지는 모두 {who}가 이기는 구간입니다. {opening}",
            who,
            opening
        )),
        Block::Table([header].into_iter().chain(rows).collect()),
        Block::Paragraph(tr!(
            "On turn {last_turn} {loser} must take {needed} from a row of {left}, and loses.",
            "{last_turn}번째 차례에 {loser}는 돌 {last_turn}개를 가져가야 하지만, {left}개만 남아 있어서 집니다.",
            loser
        )),
    ]
}

fn row(turn: &Move, is_drawn: bool) -> Vec<Text> {
    let mut cells = vec![Text::verbatim(turn.turn), name(turn.player())];
    if is_drawn {
        let parts = [("o", turn.left), ("X", turn.turn.into()), (".", turn.thrown_away())];
        cells.push(Text::verbatim(
            parts.map(|(stone, count)| stone.repeat(count as usize)).concat(),
        ));
    } else {
        cells.extend([turn.stones, turn.thrown_away()].map(Text::verbatim));
    }
    cells.push(Text::verbatim(turn.left));
    cells
}

fn as_json(n: u64) -> serde_json::Value {
    let as_json = |turn: &Move| {
        json!({
            "turn": turn.turn,
            "player": turn.player().handle(),
            "stones": turn.stones.to_string(),
            "first_taken": turn.taken().0.to_string(),
            "last_taken": turn.taken().1.to_string(),
            "left": turn.left.to_string(),
        })
    };
    let (game, (from, to)) = (best_game(n), band(n));
    json!({
        "n": n.to_string(),
        "answer": answer(n).handle(),
        "band": { "from": from.to_string(), "to": to.to_string() },
        "winning_move": game.first().filter(|_| answer(n) == Player::Dongwoo).map(as_json),
        "game": game.iter().map(as_json).collect::<Vec<_>>(),
    })
}
