//! The bomb from input to output, in constant memory.

use std::io::{Read, Write};

use super::solver::{FUSE_SECONDS, Game, PLAYERS, Player, Question, Reply};
use crate::text::input::{Choice, Fault, Field, StreamError, Tokens};
use crate::text::scan::Scanner;

pub const FIRST: Field = Field {
    en: "the first holder K",
    ko: "처음 폭탄을 든 사람의 번호 K",
    min: 1,
    max: PLAYERS as u64,
};
pub const QUESTIONS: Field =
    Field { en: "the number of questions N", ko: "문제의 수 N", min: 1, max: 100 };
pub const SECONDS: Field =
    Field { en: "the seconds taken T", ko: "답하는 데 걸린 시간 T", min: 1, max: 100 };
pub const REPLY: Choice = Choice { en: "the reply Z", ko: "대답 Z", words: &["T", "N", "P"] };
pub const REPLIES: [Reply; 3] = [Reply::Right, Reply::Wrong, Reply::Skip];

/// Reads a whole input. Returns who holds the bomb first, and who holds it last.
pub fn read(
    tokens: &mut dyn Tokens,
    mut take: impl FnMut(Question),
) -> Result<(Player, Player), StreamError> {
    let first = Player::after(tokens.number(FIRST)? - 1);
    tokens.line_end()?;
    let count = tokens.count(QUESTIONS)?;
    tokens.line_end()?;
    let mut game = Game::new(first);
    for done in 0..count {
        let question = read_question(tokens).map_err(|error| error.after_items(done, count))?;
        game.ask(question);
        take(question);
    }
    let used = game.elapsed;
    let never_explodes = (!game.has_exploded()).then(|| {
        let en = format!(
            "the bomb never explodes: the questions use only {used} of its {FUSE_SECONDS} seconds"
        );
        let ko = format!(
            "폭탄이 터지지 않습니다. {FUSE_SECONDS}초 중 {used}초만 흐르고 문제가 끝납니다"
        );
        tokens.reject(Fault::Rule { en, ko })
    });
    // Questions beyond the count are the likelier cause, so they are reported first.
    tokens.finish()?;
    never_explodes.map_or(Ok((first, game.holder)), Err)
}

fn read_question(tokens: &mut dyn Tokens) -> Result<Question, StreamError> {
    let seconds = tokens.number(SECONDS)? as u32;
    tokens.space()?;
    let reply = REPLIES[tokens.word(REPLY)?];
    tokens.line_end()?;
    Ok(Question { seconds, reply })
}

pub fn solve(input: &mut Scanner<impl Read>, mut sink: impl Write) -> Result<(), StreamError> {
    let (_, last) = read(input, |_| {})?;
    writeln!(sink, "{}", last.number()).and_then(|()| sink.flush()).map_err(StreamError::Write)
}
