//! The group in our own words.

use super::stream::{GOALS, GOALS_FOR};
use crate::builtin::statement::{Statement, within};
use crate::text::document::Block::{Heading, Paragraph};
use crate::text::lang::bound;
use crate::{Text, tr};

pub fn statement() -> Statement {
    let (most, goals) = (bound(GOALS_FOR.max), within("N", GOALS));
    Statement {
        story: vec![
            Text::new(
                "The last two matches of a group of four, Korea v Portugal and Ghana v Uruguay, start at the same time from 0:0. A win earns 3 points, a draw 1 and a loss 0. A goal counts in its match, in the scorer's goals for and in the opponent's goals against.",
                "네 팀이 겨루는 조의 마지막 두 경기, 한국 대 포르투갈과 가나 대 우루과이가 0:0에서 동시에 시작합니다. 이기면 승점 3점, 비기면 1점, 지면 0점입니다. 골이 나면 그 경기의 점수와 함께 넣은 팀의 득점, 상대 팀의 실점이 1씩 늘어납니다.",
            ),
            Text::new(
                "Teams rank by points, then by goal difference, then by goals for. Teams that are level on all three would replay. Korea is through only if it is in the top two whatever the replays give. A fan asks, at kick-off and after each goal: would Korea be through if both matches ended now?",
                "순위는 승점, 골 득실, 다득점 순으로 정합니다. 셋이 모두 같은 팀끼리는 재경기를 합니다. 한국은 재경기 결과가 어떻든 2위 안에 들 때만 16강 진출입니다. 경기가 시작할 때와 골이 날 때마다, 두 경기가 지금 그대로 끝나면 한국이 16강에 오르는지 구해 보세요.",
            ),
        ],
        input: vec![
            tr!(
                "Four lines, for Korea, Uruguay, Ghana and Portugal in that order, each with the team's goals for, goals against and points so far. Each value is from 0 to {most}. The table need not be one that real football could give.",
                "처음 네 줄에 한국, 우루과이, 가나, 포르투갈 순서로 지금까지의 득점, 실점, 승점이 주어집니다. 모든 값은 0 이상 {most} 이하이고, 실제 축구에서는 나올 수 없는 성적일 수도 있습니다."
            ),
            tr!(
                "The next line holds the number of goals N ({goals}). Each of the next N lines names a scorer, in time order: `korea`, `uruguay`, `ghana` or `portugal`.",
                "다음 줄에 골의 수 N({goals})이 주어집니다. 이어지는 N개의 줄에 골을 넣은 팀이 시간 순서대로 `korea`, `uruguay`, `ghana`, `portugal` 중 하나로 주어집니다."
            ),
        ],
        output: vec![Text::new(
            "N + 1 lines, for the kick-off and for each goal: `cry` if Korea would be through (the fan cries with joy), and `unhappy` if not.",
            "경기 시작 때와 각 골이 난 직후에 대해 모두 N + 1줄을 출력합니다. 한국이 진출하면 기쁨의 눈물을 뜻하는 `cry`, 아니면 `unhappy`입니다.",
        )],
        contest: None,
        editorial: vec![
            Heading(Text::new("Idea", "아이디어")),
            Paragraph(Text::new(
                "Keep the starting table as it is, and count the goals of the two matches apart from it. For each line of output, work out every team's triple (points, goal difference, goals for) afresh, with 3, 1 or 0 points for its match as it stands. Then count the other teams whose triple is at least Korea's. Print `cry` if there is at most one.",
                "처음 성적은 건드리지 말고, 두 경기의 점수만 따로 세어 둡니다. 한 줄을 출력할 때마다 현재 점수에 따른 승점(3, 1, 0)을 더해 팀마다 (승점, 골 득실, 득점)을 새로 구하세요. 그런 다음 이 값이 한국보다 크거나 같은 팀을 세어, 하나 이하이면 `cry`를 출력합니다.",
            )),
            Heading(Text::new("Why it is right", "왜 맞을까요")),
            Paragraph(Text::new(
                "Replays can put level teams in any order, and can change nothing else. The worst for Korea is to lose to every team that it is level with. Its place is then one more than the number of teams ahead of it or level with it, and that is in the top two exactly if the number is at most one. So two teams level for first place are both through, but a tie for second is not enough.",
                "재경기는 동률인 팀끼리의 순서만 바꿀 수 있습니다. 한국에 가장 나쁜 경우는 동률인 팀에 모두 지는 것이고, 그때의 순위는 (앞서거나 동률인 팀의 수) + 1입니다. 이것이 2위 안이려면 그런 팀이 하나 이하여야 합니다. 그래서 두 팀이 공동 1위이면 진출이지만, 공동 2위로는 부족합니다.",
            )),
            Paragraph(Text::new(
                "Each line takes constant time, so the whole takes O(N).",
                "한 줄에 상수 시간이 걸리므로 시간 복잡도는 O(N)입니다.",
            )),
        ],
    }
}
