//! A source as statements of tokens, with the layout that it takes to write it again.

use std::ops::Range;

use crate::program::Language;
use crate::syntax::{Syntax, TokenKind, tokens};

const OPENS_A_BLOCK: [&str; 11] =
    ["if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with"];

#[derive(Clone, Copy, PartialEq)]
pub enum Grammar {
    Indented,
    Semicolons,
    /// As with semicolons, but the end of a line may stand for one.
    LineEnds,
    /// Nothing is known, so each line is one token.
    Lines,
}

impl Grammar {
    pub fn of(language: Option<Language>) -> Grammar {
        match language {
            Some(Language::Python) => Grammar::Indented,
            Some(Language::JavaScript | Language::Kotlin | Language::Go) => Grammar::LineEnds,
            Some(_) => Grammar::Semicolons,
            None => Grammar::Lines,
        }
    }
}

/// A token; or the mark with no text that begins each statement.
#[derive(Clone, Default)]
pub struct Word {
    pub text: String,
    pub is_name: bool,
    /// For a mark: how many blocks of Python it is in.
    pub depth: Option<usize>,
    pub gap: Gap,
    /// The comment after it, if it ends its line.
    pub trail: String,
}

/// What comes before a word.
#[derive(Clone, Default)]
pub struct Gap {
    pub begins_line: bool,
    /// Whole lines of comments and blanks.
    pub above: String,
    /// Its indent, or what parts it from the word before.
    pub space: String,
}

pub struct Words {
    pub grammar: Grammar,
    pub all: Vec<Word>,
    /// After the last word's trail.
    pub rest: String,
    /// The mark of each statement.
    marks: Vec<usize>,
    partners: Vec<usize>,
}

impl Words {
    pub fn of(text: &str, grammar: Grammar) -> Words {
        let mut words = Words {
            grammar,
            all: Vec::new(),
            rest: String::new(),
            marks: Vec::new(),
            partners: Vec::new(),
        };
        if grammar != Grammar::Lines {
            words.read(text);
            return words;
        }
        for line in text.lines() {
            words.push_mark(0, Gap { begins_line: true, ..Gap::default() });
            words.push(Word { text: line.into(), ..Word::default() });
        }
        Words { rest: "\n".into(), ..words }
    }

    fn read(&mut self, text: &str) {
        let is_indented = self.grammar == Grammar::Indented;
        let syntax = Syntax {
            is_indented,
            has_raw_strings: self.grammar == Grammar::Semicolons,
            ..Syntax::braces("")
        };
        let mut open = Vec::<usize>::new();
        let mut indents = Vec::<usize>::new();
        let mut end = 0;
        let mut was_directive = false;
        for token in tokens(text, syntax) {
            let mut gap = self.gap(&text[end..token.start]);
            let innermost = open.last().map_or("", |at| &self.all[*at].text);
            let last = self.all.last().map_or(";", |word| &word.text);
            let is_outside = innermost.is_empty() || innermost == "{" && !is_indented;
            let goes_on = last.ends_with(|it| ",=+-*/&|?:.".contains(it))
                && !["++", "--"].contains(&last)
                || ["{", "."].contains(&token.text);
            let begins = match self.grammar {
                _ if self.all.is_empty() => true,
                Grammar::Indented => is_outside && (gap.begins_line || self.ends_a_head()),
                _ if token.is_in_directive || was_directive => gap.begins_line,
                Grammar::LineEnds if gap.begins_line && !goes_on => is_outside,
                _ => {
                    is_outside
                        && [";", "{", "}"].contains(&last)
                        && ![";", ","].contains(&token.text)
                        || token.text == "}"
                }
            };
            if begins {
                if is_indented && gap.begins_line {
                    indents.retain(|indent| *indent < gap.space.len());
                    indents.push(gap.space.len());
                }
                let depth =
                    if is_indented { indents.len() - usize::from(gap.begins_line) } else { 0 };
                self.push_mark(depth, std::mem::take(&mut gap));
            }
            let at = self.push(Word {
                text: token.text.into(),
                is_name: token.kind == TokenKind::Word,
                gap,
                ..Word::default()
            });
            match token.text {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => self.partners.swap(at, open.pop().unwrap_or(at)),
                _ => {}
            }
            (end, was_directive) = (token.end(), token.is_in_directive);
        }
        self.rest = text[end..].into();
    }

    /// Gives the last word its trail.
    fn gap(&mut self, text: &str) -> Gap {
        let is_continued = text.trim_start_matches([' ', '\t']).starts_with('\\');
        // A block comment is never parted.
        let comment_end =
            text.rfind("*/").filter(|_| self.grammar != Grammar::Indented).unwrap_or(0);
        let line_end =
            text[comment_end..].find('\n').map(|at| comment_end + at).filter(|_| !is_continued);
        let below = match (self.all.last_mut(), line_end) {
            (None, _) => text,
            (Some(_), None) => return Gap { space: text.into(), ..Gap::default() },
            (Some(last), Some(at)) => {
                last.trail = text[..at].into();
                &text[at + 1..]
            }
        };
        let (above, space) = below.split_at(below.rfind('\n').map_or(0, |at| at + 1));
        Gap { begins_line: true, above: above.into(), space: space.into() }
    }

    /// Whether the last word is the colon of `if a: b`.
    fn ends_a_head(&self) -> bool {
        let head = &self.all[self.marks.last().map_or(0, |mark| mark + 1)..];
        head.last().is_some_and(|it| it.text == ":")
            && OPENS_A_BLOCK.contains(&&*head[0].text)
            && head.iter().all(|it| it.text != "lambda")
    }

    fn push(&mut self, word: Word) -> usize {
        self.partners.push(self.all.len());
        self.all.push(word);
        self.all.len() - 1
    }

    fn push_mark(&mut self, depth: usize, gap: Gap) {
        let at = self.push(Word { depth: Some(depth), gap, ..Word::default() });
        self.marks.push(at);
    }

    /// The words of these statements.
    pub fn span(&self, statements: &Range<usize>) -> Range<usize> {
        let mark = |at: usize| self.marks.get(at).copied().unwrap_or(self.all.len());
        mark(statements.start)..mark(statements.end)
    }

    /// The same for words that mean the same.
    pub fn keys(&self, span: &Range<usize>) -> Vec<String> {
        let key = |word: &Word| match word.depth {
            Some(depth) => format!("\n{depth}"),
            None if self.grammar == Grammar::Indented => word.text.replace('\'', "\""),
            None => word.text.clone(),
        };
        self.all[span.clone()].iter().map(key).collect()
    }

    pub fn statement_keys(&self) -> Vec<Vec<String>> {
        (0..self.marks.len()).map(|at| self.keys(&self.span(&(at..at + 1)))).collect()
    }

    pub fn sorted_keys(&self, statement: usize) -> Vec<&str> {
        let words = &self.all[self.span(&(statement..statement + 1))];
        let mut keys = Vec::from_iter(words.iter().map(|word| word.text.as_str()));
        keys.sort_unstable();
        keys
    }

    /// For a bracket, the one that matches it. Any other word is its own.
    pub fn partner(&self, word: usize) -> usize {
        self.partners[word]
    }

    /// For a mark, its statement and the block that it opens.
    pub fn block_of(&self, word: usize) -> Range<usize> {
        let Some(depth) = self.all[word].depth else { return word..word + 1 };
        let statement = self.marks.partition_point(|mark| *mark < word);
        let own = self.span(&(statement..statement + 1));
        let mut later = self.marks[statement + 1..].iter().copied();
        let end = later.find(|mark| self.all[*mark].depth <= Some(depth)).unwrap_or(self.all.len());
        word..end.max(self.partner(own.end - 1) + 1)
    }
}
