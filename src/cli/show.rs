//! `upsolve show`

use std::path::PathBuf;

use super::language::{local, say};
use super::shared::{Outcome, examples, problem_or_folder_help};
use super::target::Target;
use super::{interrupt, messages, render, terminal, tools};
use crate::builtin::Builtin;
use crate::folder::Folder;
use crate::problem::Problem;
use crate::text::display::{clip, visible, visible_lines};
use crate::text::document::Block;
use crate::{Error, Result, Text, tr};

#[derive(clap::Args)]
#[command(about = say("Show a problem's rules, limits and examples", "문제의 규칙과 제한, 예제를 보여 줍니다"))]
#[command(after_help = examples(&["upsolve show 9517", "upsolve show stone-game --editorial"]))]
pub struct Arguments {
    #[arg(help = problem_or_folder_help())]
    problem: PathBuf,
    #[arg(long, help = say("Show the idea and its proof instead", "문제 대신 풀이와 증명을 보여 줍니다"))]
    editorial: bool,
    #[command(flatten)]
    tools: tools::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let (title, blocks) = match Target::named(&arguments.problem)? {
        Target::Builtin(problem) => builtin(problem, arguments.editorial)?,
        Target::Folder(_) if arguments.editorial => {
            return Err(messages::no_editorial(&arguments.problem));
        }
        Target::Folder(target) => folder(
            &target.open(&tools::open(&arguments.tools, None)?, arguments.tools.settings())?,
        )?,
    };
    terminal::print(&format!(
        "{}\n\n{}",
        render::heading(&title),
        render::document(&blocks, "", super::language::language())
    ))?;
    Ok(Outcome::Fine)
}

fn folder(folder: &Folder) -> Result<(String, Vec<Block>)> {
    let (about, (time, memory_mb)) = (folder.about(), folder.stated_limits());
    let title = about.title.map_or(folder.name(), |title| format!("{title} ({})", folder.name()));
    let mut blocks = Vec::from_iter(
        time.map(|time| Block::Paragraph(messages::stated_limits(time.as_secs_f64(), memory_mb))),
    );
    blocks.extend(about.external_link.map(|link| Block::Paragraph(messages::statement_at(link))));
    if let Some(test) = folder.small_example(&interrupt::token())? {
        let [input, output] = [test.input, test.expected].map(|bytes| {
            let lines: Vec<_> =
                visible_lines(&bytes).lines().take(31).map(|line| clip(line, 200)).collect();
            if lines.len() > 30 { lines[..30].join("\n") + "\n…" } else { lines.join("\n") }
        });
        blocks.extend(example(1, input, output));
    }
    Ok((visible(title.as_bytes()), blocks))
}

fn example(number: usize, input: String, output: String) -> [Block; 4] {
    [
        Block::Heading(messages::example_input(number)),
        Block::Verbatim(input),
        Block::Heading(messages::example_output(number)),
        Block::Verbatim(output),
    ]
}

fn builtin(problem: &Builtin, is_editorial: bool) -> Result<(String, Vec<Block>)> {
    let Builtin { name, number, seconds, memory_mb, .. } = problem;
    let title = format!("{} ({name}, {number})", local(&problem.title));
    let mut blocks = match is_editorial {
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
    Ok((title, blocks))
}

fn worked_examples(problem: &Builtin) -> Result<Vec<Block>> {
    let mut blocks = Vec::new();
    for (input, number) in problem.examples.iter().zip(1..) {
        let output = problem
            .answer(input.as_bytes())
            .map_err(|error| Error::in_input(&Text::verbatim(number), &error))?;
        blocks.extend(example(number, input.to_string(), String::from_utf8_lossy(&output).into()));
    }
    Ok(blocks)
}
