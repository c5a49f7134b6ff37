//! All that a built-in problem declares about itself.

use std::io::{Read, Write};

use super::cases::{CaseGroup, EXAMPLES, LazyCase, Profile};
use super::messages;
use super::statement::Statement;
use crate::problem::Explanation;
use crate::problem::mistakes::Mistakes;
use crate::shrink::search::Moves;
use crate::text::document::Block;
use crate::text::input::{Field, StreamError, Tokens};
use crate::text::lang::{bound, closest};
use crate::text::messages::did_you_mean;
use crate::text::scan::Scanner;
use crate::{Error, Result, Text, tr};

pub type Reader<'a> = Scanner<Box<dyn Read + 'a>>;
type SizedInput = fn(u64) -> String;
type Explain = fn(&mut dyn Tokens, Detail) -> Streamed<Explanation>;
type Streamed<T> = std::result::Result<T, StreamError>;

pub struct Builtin {
    pub name: &'static str,
    /// Its number on Baekjoon Online Judge.
    pub number: &'static str,
    pub aliases: &'static [&'static str],
    /// In Korean, the original title.
    pub title: Text,
    pub seconds: u32,
    pub memory_mb: u32,
    /// The largest `n` that each subtask allows, and its points. Each includes those before it.
    pub subtasks: &'static [(u64, u32)],
    /// The input's numbers, each with the name that the C++ validator knows its bounds by.
    pub fields: &'static [(&'static str, Field)],
    pub statement: fn() -> Statement,
    pub examples: &'static [&'static str],

    pub solve: fn(&mut Reader, &mut dyn Write) -> Streamed<()>,
    /// Reads a whole input, held to a subtask (counted from 0) if one is given.
    pub validate: fn(&mut dyn Tokens, Option<usize>) -> Streamed<()>,
    pub explain: Option<Explain>,
    /// Whether right solutions disagree about this valid input.
    pub is_contested: fn(&[u8]) -> bool,

    /// From the smallest inputs to the largest.
    pub profiles: &'static [Profile],
    /// The groups of the suite after the examples; one for each subtask, if there are any.
    pub groups: fn() -> Vec<CaseGroup>,
    /// Without moves of its own, it gets those that need no grammar.
    pub shrink: Option<Moves>,
    pub mistakes: Option<Mistakes>,
    /// Ways in which its input grows: a name, the largest size, and the input of a size.
    pub dimensions: &'static [(&'static str, u64, SizedInput)],
    pub sources: Sources,
}

/// Files that are exported as they stand.
pub struct Sources {
    pub solver: &'static str,
    pub stream: &'static str,
    /// A right solution in C, which every contest system can build.
    pub reference: &'static str,
    /// The body of an input validator in C++.
    pub validator: &'static str,
}

/// How much of a long explanation to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Enough to stand under a counterexample.
    Brief,
    Usual,
    Everything,
}

impl Builtin {
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name, self.number].into_iter().chain(self.aliases.iter().copied())
    }

    pub fn max_score(&self) -> u32 {
        self.subtasks.iter().map(|(_, points)| *points).reduce(|a, b| a + b).unwrap_or(100)
    }

    pub fn answer(&self, input: &[u8]) -> Streamed<Vec<u8>> {
        let mut output = Vec::new();
        (self.solve)(&mut Scanner::new(Box::new(input)), &mut output)?;
        Ok(output)
    }

    /// The fixed suite: the examples, then the problem's own groups.
    pub fn case_groups(&self) -> Vec<CaseGroup> {
        let mut examples = CaseGroup::new(EXAMPLES);
        for (index, example) in self.examples.iter().enumerate() {
            examples.add((index + 1).to_string(), || example.to_string());
        }
        [examples].into_iter().chain((self.groups)()).collect()
    }

    pub fn profile(&self, name: &str) -> Result<&'static Profile> {
        let names = self.profiles.iter().map(|profile| profile.name);
        self.profiles
            .iter()
            .find(|profile| profile.name == name)
            .ok_or_else(|| self.unknown(name, names.collect()))
    }

    pub fn case(&self, name: &str) -> Result<LazyCase> {
        let mut cases: Vec<_> =
            self.case_groups().into_iter().flat_map(|group| group.cases).collect();
        match cases.iter().position(|case| case.name == name) {
            Some(index) => Ok(cases.swap_remove(index)),
            None => Err(self.unknown(name, cases.iter().map(|case| case.name.as_str()).collect())),
        }
    }

    fn unknown(&self, name: &str, known: Vec<&str>) -> Error {
        let hint = closest(name, known).map_or(messages::see_gen_list(self.name), did_you_mean);
        messages::no_such_input(self.name, name).with_hint(hint)
    }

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
