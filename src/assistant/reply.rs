//! A reply's blocks of code, and its prose.

use std::collections::BTreeMap;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::messages;
use crate::Text;
use crate::text::decode;
use crate::text::display::clip;
use crate::text::statement::with_plain_blanks;

pub const MAX_REPLY_BYTES: usize = 256 << 10;
const SENTENCES: usize = 2;
const MAX_EXPLANATION_COLUMNS: usize = 480;

pub struct Reply {
    pub text: String,
    /// The fenced ones; or all of it, if it has none.
    blocks: Vec<String>,
    prose: String,
}

impl Reply {
    /// The error says why it is of no use.
    pub fn parse(bytes: &[u8]) -> Result<Reply, Text> {
        if bytes.len() > MAX_REPLY_BYTES {
            return Err(messages::is_huge(MAX_REPLY_BYTES >> 10));
        }
        let text = with_plain_blanks(&String::from_utf8_lossy(&decode::test_file(bytes)));
        // Some models think aloud first.
        let text = text.rsplit("</think>").next().unwrap_or_default();
        if text.trim().is_empty() {
            return Err(messages::is_empty());
        }
        let mut reply = Reply { text: text.into(), blocks: Vec::new(), prose: String::new() };
        let mut is_in = None;
        for (event, place) in Parser::new(text).into_offset_iter() {
            match (event, &is_in) {
                (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))), _) => {
                    let last_line =
                        text[place].lines().skip(1).last().unwrap_or_default().trim_end();
                    if !last_line.ends_with("```") && !last_line.ends_with("~~~") {
                        return Err(messages::is_cut_off());
                    }
                    reply.blocks.push(String::new());
                    is_in = Some(TagEnd::CodeBlock);
                }
                (Event::Start(Tag::Paragraph), _) => is_in = Some(TagEnd::Paragraph),
                (Event::End(TagEnd::CodeBlock | TagEnd::Paragraph), _) => {
                    reply.prose.push(' ');
                    is_in = None;
                }
                (Event::Text(code), Some(TagEnd::CodeBlock)) => {
                    reply.blocks.last_mut().into_iter().for_each(|it| *it += &code)
                }
                (Event::Text(words), Some(_)) => reply.prose += &words,
                (Event::SoftBreak | Event::HardBreak, Some(_)) => reply.prose.push(' '),
                (Event::Code(code), Some(_)) => reply.prose += &without_code(&code),
                _ => {}
            }
        }
        if reply.blocks.is_empty() {
            reply = Reply { blocks: vec![text.into()], prose: String::new(), ..reply };
        }
        Ok(reply)
    }

    /// The longest block that is not just the student's own program again. Short ones quote a line or an input.
    pub fn program(&self, own: &str) -> &str {
        let rank = |block: &&String| (block.trim() != own.trim(), block.len());
        self.blocks.iter().max_by_key(rank).map_or("", String::as_str)
    }

    /// What follows each line `# file: NAME`, up to the end of its block. A copy may have lost the fences.
    pub fn files(&self) -> BTreeMap<String, String> {
        let mut files = BTreeMap::<String, String>::new();
        let mut open = None;
        let mut is_fenced = false;
        // A block inside a list is indented as its fence is.
        let mut indent = "";
        for line in self.text.lines() {
            if let Some(name) = file_name(line) {
                files.insert(name.into(), String::new());
                open = Some(name);
            } else if line.trim_start().starts_with("```") {
                is_fenced = !is_fenced;
                indent = if is_fenced { &line[..line.len() - line.trim_start().len()] } else { "" };
                // What stands between a heading and its block is prose.
                open.filter(|_| is_fenced).map(|name| files.insert(name.into(), String::new()));
                open = open.filter(|_| is_fenced);
            } else if let Some(text) = open.and_then(|name| files.get_mut(name)) {
                text.extend([line.strip_prefix(indent).unwrap_or(line), "\n"]);
            }
        }
        files
    }

    /// Its first sentences, which nobody has checked.
    pub fn explanation(&self) -> Option<String> {
        let prose = Vec::from_iter(self.prose.split_whitespace()).join(" ");
        let sentences = prose.split_inclusive(". ").filter(|it| !it.trim_end().ends_with(':'));
        let first = String::from_iter(sentences.take(SENTENCES));
        Some(clip(first.trim(), MAX_EXPLANATION_COLUMNS)).filter(|it| !it.is_empty())
    }
}

/// The line may have become a heading, or bold.
fn file_name(line: &str) -> Option<&str> {
    let marked = line.trim_start_matches([' ', '*']).strip_prefix('#')?;
    let name = marked.trim_start_matches(['#', ' ', '*']).strip_prefix("file:")?;
    Some(name.trim_matches([' ', '*', '`']))
}

/// A name or a number helps to follow the words. Anything longer may give the change away.
fn without_code(code: &str) -> String {
    let is_name = code.chars().all(|it| it.is_alphanumeric() || it == '_');
    if is_name { format!("`{code}`") } else { "…".into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::lang::Lang;

    #[test]
    fn the_program_is_found_among_prose_and_quotations() {
        let text = "<think>```\nno\n```</think>**It** stops at `n`. Use `range(n + 1)` there. Third.\n\n\
                    ```py\nold = 1 # the student's own\n```\n```\n3\n```\n````python\nnew = '```'\n````\n";
        let reply = Reply::parse(text.as_bytes()).unwrap();
        assert_eq!(reply.program("old = 1 # the student's own"), "new = '```'\n");
        assert_eq!(reply.explanation().unwrap(), "It stops at `n`. Use … there.");
        let bare = Reply::parse(b"if a:\r\n    b\r\n").unwrap();
        assert_eq!((bare.program(""), bare.explanation()), ("if a:\n    b\n", None));
    }

    #[test]
    fn files_are_found_within_fences_above_them_and_with_none() {
        for text in [
            "Here.\n```py\n# file: a.py\nx\n```\nAnd:\n```\n# file: b.py\n y\n```\nBye",
            "### file: `a.py`\nIt is:\n```py\nx\n```\n**# file: b.py**\n```\n y\n```\n```\nz\n```",
            "1. A:\n   ```\n   # file: a.py\n   x\n   ```\n2. B:\n   ```\n   # file: b.py\n    y\n   ```",
            "Here.\r\n# file: a.py\r\nx\r\n#file: b.py\r\n\u{A0}y",
        ] {
            let files = Reply::parse(text.as_bytes()).unwrap().files();
            assert_eq!(
                Vec::from_iter(files),
                [("a.py".into(), "x\n".into()), ("b.py".into(), " y\n".into())]
            );
        }
    }

    #[test]
    fn a_reply_of_no_use_says_why() {
        let huge = "a".repeat(MAX_REPLY_BYTES + 1);
        for (text, phrase) in [
            (" \n", "empty"),
            ("Here:\n```py\nprint(", "cut off"),
            ("```", "cut off"),
            (&huge, "longer"),
        ] {
            assert!(
                Reply::parse(text.as_bytes()).err().unwrap().get(Lang::En).contains(phrase),
                "{phrase}"
            );
        }
    }
}
