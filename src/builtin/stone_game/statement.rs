//! The stone game in our own words.

use super::stream::{QUERIES, STONES};
use crate::builtin::statement::{Statement, within};
use crate::text::document::Block::{Heading, Paragraph, Verbatim};
use crate::{Text, tr};

pub fn statement() -> Statement {
    let (queries, stones) = (within("T", QUERIES), within("n", STONES));
    Statement {
        story: vec![
            Text::new(
                "There are n stones in a row. Dongwoo moves first, and then he and Jaewoo take turns. On turn k, for k = 1, 2, 3 and so on, the player removes exactly k adjacent stones. If that leaves two parts, the smaller is thrown away (either one, if they are equal).",
                "돌 n개가 한 줄로 놓여 있습니다. 동우부터 시작해 동우와 재우가 번갈아 둡니다. k번째 차례(k = 1, 2, 3, ...)에는 이웃한 돌을 정확히 k개 가져갑니다. 그래서 줄이 둘로 나뉘면 돌이 적은 쪽을 버립니다. 양쪽이 같으면 아무 쪽이나 버립니다.",
            ),
            Text::new(
                "Whoever cannot move loses. Who wins if both play perfectly?",
                "자기 차례에 돌을 가져갈 수 없는 사람이 집니다. 둘 다 최선을 다하면 누가 이길까요?",
            ),
        ],
        input: vec![tr!(
            "The first line holds the number of queries T ({queries}). Each of the next T lines holds one n ({stones}). No n comes twice.",
            "첫째 줄에 쿼리의 수 T({queries})가 주어집니다. 다음 T개의 줄에 n({stones})이 하나씩 주어집니다. n은 모두 다릅니다."
        )],
        output: vec![Text::new(
            "A line for each n: `kidw0124` if Dongwoo wins, `eoaud0108` if Jaewoo wins.",
            "n마다 한 줄씩, 동우가 이기면 `kidw0124`, 재우가 이기면 `eoaud0108`을 출력합니다.",
        )],
        contest: Some("4th Korea University MatKor Cup, problem I"),
        editorial: vec![
            Heading(Text::new("Idea", "아이디어")),
            Paragraph(Text::new(
                "Only the number of stones and the turn matter. From m stones on turn k, a move at the end leaves m-k, a move in the middle leaves ceil((m-k)/2), and every count between can be reached too. So wins and losses come in long bands, and it is enough to follow their edges. Jaewoo's are 4-7, 24-33, 88-109, 264-309 and so on: only 51 below 10^18.",
                "중요한 것은 돌의 개수와 몇 번째 차례인지뿐입니다. 돌이 m개인 k번째 차례에 끝에서 가져가면 m-k개, 한가운데에서 가져가면 ceil((m-k)/2)개가 남고, 그 사이의 개수도 모두 만들 수 있습니다. 그래서 이기는 n과 지는 n은 긴 구간으로 뭉쳐 나오고, 구간의 경계만 따라가면 됩니다. 재우가 이기는 구간은 4~7, 24~33, 88~109, 264~309, ...으로, 10^18까지 51개뿐입니다.",
            )),
            Heading(Text::new("Proof", "증명")),
            Paragraph(Text::new(
                "On turn k the counts 0 to k-1 lose, as there is no move: call that band 0. A count m wins exactly if it can reach a band [lo, hi] that loses on turn k+1, that is, if lo+k ≤ m ≤ 2hi+k. The gaps between those stretches are the losing bands of turn k:",
                "k번째 차례에 돌이 0개에서 k-1개이면 둘 수가 없으니 집니다. 이것을 0번 구간이라고 합시다. m개로 이기려면 k+1번째 차례의 지는 구간 [lo, hi]를 상대에게 넘길 수 있어야 하고, 그 조건은 lo+k ≤ m ≤ 2hi+k입니다. 이런 범위들 사이의 빈틈이 k번째 차례의 지는 구간입니다.",
            )),
            Verbatim("lo[j](k) = 2 hi[j-1](k+1) + k + 1\nhi[j](k) = lo[j](k+1) + k - 1".into()),
            Paragraph(Text::new(
                "If lo[j](k) = ak + b, then hi[j](k) = (a+1)k + a + b - 1, and the next band starts at (2a+3)k + 4a + 2b + 1. A losing band holds k+a counts and the next starts beyond twice its end, so no band vanishes. With k = 1, and starting from a = 3, b = 1, Jaewoo's bands are:",
                "lo[j](k) = ak + b라고 두면 hi[j](k) = (a+1)k + a + b - 1이고, 다음 구간은 (2a+3)k + 4a + 2b + 1에서 시작합니다. 지는 구간에는 수가 k+a개 있고 다음 구간은 그 끝의 두 배보다 뒤에서 시작하므로, 사라지는 구간은 없습니다. k = 1을 넣고 a = 3, b = 1에서 출발하면, 재우가 이기는 구간은 다음과 같습니다.",
            )),
            Verbatim("a + b ≤ n ≤ 2a + b\n(a, b) -> (2a + 3, 4a + 2b + 1)".into()),
            Paragraph(Text::new(
                "Build the 51 bands once, and answer each query by binary search. Keep n in 64-bit integers, and with a million lines to print, do not flush each one.",
                "구간 51개를 한 번 만들어 두고 쿼리마다 이분 탐색을 하면 됩니다. n은 64비트 정수로 다루고, 출력이 100만 줄이니 줄마다 flush하지 않도록 주의하세요.",
            )),
        ],
    }
}
