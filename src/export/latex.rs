//! A statement in the LaTeX that contest systems typeset.

use crate::Text;
use crate::builtin::Builtin;
use crate::text::document::Block;
use crate::text::lang::Lang;

/// In English, because the systems' own LaTeX set-ups have no Korean fonts.
pub fn statement(problem: &Builtin, has_subtasks: bool) -> String {
    let mut blocks = problem.rules();
    blocks.extend(problem.subtask_table().into_iter().filter(|_| has_subtasks));
    let body: Vec<_> = blocks.iter().map(block).collect();
    format!(
        "\\problemname{{{}}}\n\n{}\n\n{{\\small {}}}\n",
        prose(&problem.title),
        body.join("\n\n"),
        prose(&problem.credit())
    )
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(title) => format!("\\section*{{{}}}", prose(title)),
        Block::Paragraph(text) => prose(text),
        Block::Verbatim(lines) => format!("\\begin{{verbatim}}\n{lines}\n\\end{{verbatim}}"),
        Block::Table(rows) => {
            let columns = "l|".repeat(rows.first().map_or(0, Vec::len));
            let lines: String = rows
                .iter()
                .map(|row| {
                    row.iter().map(prose).collect::<Vec<_>>().join(" & ") + " \\\\ \\hline\n"
                })
                .collect();
            format!("\\begin{{tabular}}{{|{columns}}}\n\\hline\n{lines}\\end{{tabular}}\n\\medskip")
        }
    }
}

pub fn prose(text: &Text) -> String {
    let mut latex = String::new();
    let mut characters = text.get(Lang::En).chars().peekable();
    let mut is_literal = false;
    while let Some(character) = characters.next() {
        match character {
            '`' => {
                is_literal = !is_literal;
                latex += if is_literal { "\\texttt{" } else { "}" };
            }
            '^' => {
                let power: String =
                    std::iter::from_fn(|| characters.next_if(char::is_ascii_digit)).collect();
                latex += &format!("$^{{{power}}}$");
            }
            '≤' => latex += "$\\le$",
            '%' | '&' | '#' | '_' | '$' | '{' | '}' => latex.extend(['\\', character]),
            _ => latex.push(character),
        }
    }
    latex
}
