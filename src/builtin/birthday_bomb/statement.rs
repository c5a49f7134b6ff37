//! The bomb in our own words.

use super::stream::{FIRST, QUESTIONS, SECONDS};
use crate::builtin::statement::{Statement, within};
use crate::text::document::Block::{Heading, Paragraph};
use crate::{Text, tr};

pub fn statement() -> Statement {
    let (first, questions, seconds) =
        (within("K", FIRST), within("N", QUESTIONS), within("T", SECONDS));
    Statement {
        story: vec![
            Text::new(
                "Eight players, numbered 1 to 8, sit in a circle. Player K holds a bomb that explodes 210 seconds after the start.",
                "1번부터 8번까지 여덟 명이 둥글게 앉아 있습니다. 처음에는 K번이 폭탄을 들고 있고, 폭탄은 시작한 지 210초가 되면 터집니다.",
            ),
            Text::new(
                "Whoever holds the bomb is asked a question. After a right answer the bomb goes to the next player, and from player 8 to player 1. After a wrong answer or a skip it stays. Only answering takes time. Who holds the bomb when it explodes?",
                "폭탄을 든 사람이 문제를 받습니다. 맞히면 다음 번호의 사람에게 폭탄을 넘기고(8번 다음은 1번), 틀리거나 건너뛰면 그대로 들고 있습니다. 시간은 대답하는 동안에만 흐릅니다. 폭탄이 터질 때 들고 있는 사람은 누구일까요?",
            ),
        ],
        input: vec![
            tr!(
                "The first line holds K ({first}), and the second the number of questions N ({questions}). Each of the next N lines holds the seconds T that an answer takes ({seconds}) and a letter: `T` for right, `N` for wrong, `P` for a skip.",
                "첫째 줄에 K({first}), 둘째 줄에 문제의 수 N({questions})이 주어집니다. 다음 N개의 줄에는 대답에 걸린 시간 T({seconds})와 대답이 주어집니다. `T`는 정답, `N`은 오답, `P`는 건너뛰기입니다."
            ),
            Text::new(
                "The times add up to at least 210. Questions may follow the explosion.",
                "시간의 합은 210 이상입니다. 폭탄이 터진 뒤에도 문제가 더 주어질 수 있습니다.",
            ),
        ],
        output: vec![
            Text::new(
                "The number of the player who holds the bomb when it explodes.",
                "폭탄이 터질 때 들고 있는 사람의 번호를 출력합니다.",
            ),
            Text::new(
                "An answer that ends at exactly 210 seconds comes too late to pass the bomb. Right solutions disagree about this, so no scored input has such an answer.",
                "정확히 210초에 끝난 대답으로는 폭탄을 넘기지 못합니다. 다만 이 경우는 맞은 풀이끼리도 답이 갈리므로, 채점에 쓰는 입력에는 나오지 않습니다.",
            ),
        ],
        contest: Some("COCI 2013/2014, Volim"),
        editorial: vec![
            Heading(Text::new("Idea", "아이디어")),
            Paragraph(Text::new(
                "Keep two things: the time so far, and the holder. For each question, add its time first. If the total is now 210 or more, stop: the holder is the answer. Otherwise, if the reply is `T`, the holder k becomes `k % 8 + 1`.",
                "지금까지 흐른 시간과 폭탄을 든 사람, 이 두 가지만 기억하면 됩니다. 문제마다 시간을 먼저 더하세요. 합이 210 이상이면 거기서 멈추고, 지금 들고 있는 사람이 답입니다. 아직 아니라면 대답이 `T`일 때만 k를 `k % 8 + 1`로 바꿉니다.",
            )),
            Heading(Text::new("Why it is right", "왜 맞을까요")),
            Paragraph(Text::new(
                "The bomb changes hands only when an answer ends. So one player holds it all through the question in which the 210th second falls, and it has moved one seat for each right answer before that question. The order matters: to pass before looking at the clock would hand on a bomb that has already exploded.",
                "폭탄은 대답이 끝나는 순간에만 넘어갑니다. 그래서 210초가 걸쳐 있는 문제를 푸는 동안에는 한 사람이 계속 들고 있고, 그 전까지 나온 정답의 수만큼 자리를 옮긴 상태입니다. 순서가 중요합니다. 시간을 확인하기 전에 넘기면 이미 터진 폭탄을 넘기는 셈이 됩니다.",
            )),
            Paragraph(Text::new(
                "There can be 99 passes, which is twelve laps, so subtracting 8 once is not enough. The whole takes O(N) time.",
                "폭탄은 99번, 그러니까 열두 바퀴까지 돌 수 있어서 8을 한 번 빼는 것으로는 모자랍니다. 시간 복잡도는 O(N)입니다.",
            )),
        ],
    }
}
