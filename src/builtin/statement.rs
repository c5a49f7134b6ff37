//! A problem in our own words, and the idea that solves it.

use super::Builtin;
use crate::text::document::Block;
use crate::text::lang::{Text, bound};
use crate::tr;

/// Each part is a list of paragraphs. Backticks mark literal input or output.
pub struct Statement {
    pub story: Vec<Text>,
    pub input: Vec<Text>,
    pub output: Vec<Text>,
    /// The contest that the problem was set for, if there was one.
    pub contest: Option<&'static str>,
    pub editorial: Vec<Block>,
}

impl Builtin {
    pub fn source_url(&self) -> String {
        format!("https://www.acmicpc.net/problem/{}", self.number)
    }

    pub fn source(&self) -> String {
        let contest =
            (self.statement)().contest.map(|contest| format!("{contest}; ")).unwrap_or_default();
        format!("{contest}Baekjoon Online Judge {}", self.number)
    }

    pub fn credit(&self) -> Text {
        let source = self.source();
        tr!(
            "Source: {source}. The problem belongs to its authors; this wording and the test data are upsolve's own.",
            "출처: {source}. 문제의 권리는 출제자에게 있으며, 이 설명과 테스트 데이터는 upsolve가 새로 만든 것입니다."
        )
    }

    /// The story, the input and the output.
    pub fn rules(&self) -> Vec<Block> {
        let Statement { story, input, output, .. } = (self.statement)();
        let mut blocks: Vec<_> = story.into_iter().map(Block::Paragraph).collect();
        for (heading, paragraphs) in
            [(Text::new("Input", "입력"), input), (Text::new("Output", "출력"), output)]
        {
            blocks.push(Block::Heading(heading));
            blocks.extend(paragraphs.into_iter().map(Block::Paragraph));
        }
        blocks
    }

    /// Nothing, if there are no subtasks.
    pub fn subtask_table(&self) -> Vec<Block> {
        if self.subtasks.is_empty() {
            return Vec::new();
        }
        let header = vec![
            Text::new("subtask", "번호"),
            Text::new("points", "배점"),
            Text::new("limit", "제한"),
        ];
        let rows = self.subtasks.iter().zip(1..).map(|((most, points), number)| {
            [number.to_string(), points.to_string(), format!("n ≤ {}", bound(*most))]
                .map(Text::verbatim)
                .to_vec()
        });
        vec![
            Block::Heading(Text::new("Subtasks", "서브태스크")),
            Block::Table([header].into_iter().chain(rows).collect()),
        ]
    }
}

/// The bounds of a field, as in "1 ≤ K ≤ 8".
pub fn within(symbol: &str, field: crate::text::input::Field) -> String {
    format!("{} ≤ {symbol} ≤ {}", bound(field.min), bound(field.max))
}
