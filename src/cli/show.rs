//! `upsolve show`

use super::messages;
use crate::builtin::Builtin;
use crate::text::document::Block;
use crate::text::lang::Text;

use super::arguments::{examples, problem_help};
use super::terminal::{self, local, say};
use super::{Outcome, Result, render, target};
use crate::error::Error;
use crate::tr;

#[derive(clap::Args)]
#[command(about = say("Show a problem's rules, limits and examples", "문제의 규칙과 제한, 예제를 보여 줍니다"))]
#[command(after_help = examples(&["upsolve show 9517", "upsolve show stone-game --editorial"]))]
pub struct Arguments {
    #[arg(help = problem_help())]
    problem: String,
    #[arg(long, help = say("Show the idea and its proof instead", "문제 대신 풀이와 증명을 보여 줍니다"))]
    editorial: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let problem = target::builtin(&arguments.problem)?;
    let Builtin { name, number, seconds, memory_mb, .. } = problem;
    let title = render::heading(&format!("{} ({name}, {number})", local(&problem.title)));
    let mut blocks = match arguments.editorial {
        true => (problem.statement)().editorial,
        false => {
            let limits = messages::stated_limits(seconds, memory_mb);
            [
                vec![Block::Paragraph(limits)],
                problem.rules(),
                problem.subtask_table(),
                worked_examples(problem)?,
            ]
            .concat()
        }
    };
    let (credit, url) = (problem.credit(), problem.source_url());
    blocks.push(Block::Paragraph(tr!("{credit}\n{url}", "{credit}\n{url}", credit)));
    terminal::print(&format!("{title}\n\n{}", render::document(&blocks, "")))?;
    Ok(Outcome::Fine)
}

fn worked_examples(problem: &Builtin) -> Result<Vec<Block>> {
    let mut blocks = Vec::new();
    for (input, number) in problem.examples.iter().zip(1..) {
        let output = problem
            .answer(input.as_bytes())
            .map_err(|error| Error::in_input(&Text::verbatim(number), &error))?;
        blocks.extend([
            Block::Heading(messages::example_input(number)),
            Block::Verbatim(input.to_string()),
            Block::Heading(messages::example_output(number)),
            Block::Verbatim(String::from_utf8_lossy(&output).into()),
        ]);
    }
    Ok(blocks)
}
