//! The student's own text, comments and all, with some of the changes made.

use super::words::{Grammar, Word};
use super::{Choice, Diff};

const INDENT: &str = "    ";

/// What becomes of one word, by its index in its own text.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Keep(usize),
    Delete(usize),
    Insert(usize),
}

#[derive(Default)]
struct Writer {
    out: String,
    /// Comments that wait for the end of the line, and whole lines that come after that.
    trail: String,
    above: String,
    /// Of the line that is being written.
    indent: String,
    /// Of a statement that has been deleted, for the one that takes its place.
    free_indent: Option<String>,
    /// In Python, that of each open block.
    blocks: Vec<String>,
    has_begun: bool,
}

impl Diff {
    /// `None` if its brackets do not match, so that it need not be built.
    pub fn render(&self, chosen: &Choice) -> Option<String> {
        let [own, proposed] = self.sides.each_ref().map(|side| &side.all);
        let word = |step: Step| match step {
            Step::Keep(at) | Step::Delete(at) => &own[at],
            Step::Insert(at) => &proposed[at],
        };
        let steps = self.steps(chosen);
        let written =
            || steps.iter().filter(|it| !matches!(it, Step::Delete(_))).map(|it| word(*it));
        if are_balanced(own.iter()) && are_balanced(proposed.iter()) && !are_balanced(written()) {
            return None;
        }
        let mut writer = Writer::default();
        for (place, step) in steps.iter().copied().enumerate() {
            let follows_its_own = match (place.checked_sub(1).map(|it| steps[it]), step) {
                (Some(Step::Keep(before)), Step::Keep(at))
                | (Some(Step::Insert(before)), Step::Insert(at)) => before + 1 == at,
                _ => false,
            };
            let (word, is_own) = (word(step), !matches!(step, Step::Insert(_)));
            match (step, word.depth) {
                (Step::Delete(_), _) => writer.delete(word),
                (_, Some(depth)) if self.sides[0].grammar == Grammar::Indented => {
                    let later = steps[place + 1..].iter().filter_map(|step| match *step {
                        Step::Keep(at) => own[at].depth,
                        Step::Insert(at) => proposed[at].depth,
                        Step::Delete(_) => None,
                    });
                    let is_alone = later.take(1).all(|next| next < depth);
                    writer.begin_in_block(word, depth, is_own, follows_its_own && is_alone);
                }
                (_, Some(_)) => {
                    let closes =
                        !is_own && matches!(step, Step::Insert(at) if proposed[at + 1].text == "}");
                    writer.begin(word, is_own, closes);
                }
                (_, None) => writer.write(word, is_own, follows_its_own),
            }
        }
        Some(writer.out + &writer.trail + &self.sides[0].rest)
    }

    fn steps(&self, chosen: &Choice) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut done = 0;
        for [deleted, inserted] in chosen.iter().map(|at| self.changes[*at].tokens.clone()) {
            steps.extend((done..deleted.start).map(Step::Keep));
            done = deleted.end;
            steps.extend(deleted.map(Step::Delete).chain(inserted.map(Step::Insert)));
        }
        steps.extend((done..self.sides[0].all.len()).map(Step::Keep));
        steps
    }
}

fn are_balanced<'a>(mut words: impl Iterator<Item = &'a Word>) -> bool {
    let mut open = Vec::new();
    let matches = words.all(|word| match &*word.text {
        "(" | "[" | "{" => {
            open.push(&*word.text);
            true
        }
        ")" => open.pop() == Some("("),
        "]" => open.pop() == Some("["),
        "}" => open.pop() == Some("{"),
        _ => true,
    });
    matches && open.is_empty()
}

impl Writer {
    fn new_line(&mut self, indent: &str) {
        self.out += &std::mem::take(&mut self.trail);
        if std::mem::replace(&mut self.has_begun, true) {
            self.out.push('\n');
        }
        self.out += &std::mem::take(&mut self.above);
        self.out += indent;
        self.free_indent = None;
    }

    fn delete(&mut self, word: &Word) {
        if word.depth.is_some() && word.gap.begins_line {
            self.above += &word.gap.above;
            self.free_indent = Some(word.gap.space.clone());
        }
    }

    /// A statement of a language with braces.
    fn begin(&mut self, mark: &Word, is_own: bool, closes: bool) {
        let indent = match self.free_indent.take() {
            _ if is_own && mark.gap.begins_line => {
                self.above += &mark.gap.above;
                mark.gap.space.clone()
            }
            Some(indent) => indent,
            None if !mark.gap.begins_line => {
                return self.out += if is_own { &mark.gap.space } else { " " };
            }
            None if self.out.ends_with('{') && !closes => self.indent.clone() + INDENT,
            None if closes => self.indent.strip_suffix(INDENT).unwrap_or(&self.indent).into(),
            None => self.indent.clone(),
        };
        self.new_line(&indent);
        self.indent = indent;
    }

    /// A statement of Python. It can stay after its colon only if it is all of the block.
    fn begin_in_block(&mut self, mark: &Word, depth: usize, is_own: bool, may_stay: bool) {
        if !mark.gap.begins_line && may_stay {
            return self.out += &mark.gap.space;
        } else if is_own {
            self.above += &mark.gap.above;
        }
        self.blocks.truncate(depth + 1);
        if self.blocks.len() <= depth {
            let outer = self.blocks.last().cloned();
            let is_deeper = |own: &&String| {
                outer.as_ref().is_none_or(|outer| own.len() > outer.len() && own.starts_with(outer))
            };
            let own = if is_own && mark.gap.begins_line {
                Some(&mark.gap.space)
            } else {
                self.free_indent.as_ref()
            };
            let unit = self.blocks.get(1).map_or(INDENT, String::as_str);
            let new = own
                .filter(is_deeper)
                .cloned()
                .or(outer.as_ref().map(|outer| format!("{outer}{unit}")));
            self.blocks.push(new.filter(|_| depth > 0).unwrap_or_default());
        }
        self.new_line(&self.blocks.last().cloned().unwrap_or_default());
    }

    fn write(&mut self, word: &Word, is_own: bool, follows_its_own: bool) {
        let class = |it: char| (it.is_alphanumeric() || it == '_', "+-*/<>=&|!".contains(it));
        let [last, first] =
            [self.out.chars().next_back(), word.text.chars().next()].map(|it| it.map(class));
        let would_join = last == first && last != Some((false, false));
        if is_own && word.gap.begins_line {
            self.above += &word.gap.above;
            self.new_line(&word.gap.space);
        } else if is_own
            && (follows_its_own
                || !word.gap.space.is_empty() && !self.out.ends_with([' ', '\t', '\n']))
        {
            self.out += &word.gap.space;
        } else if !self.out.is_empty() && !self.out.ends_with([' ', '\t', '\n']) {
            let has_space = !is_own && (word.gap.begins_line || !word.gap.space.is_empty());
            self.out += if has_space || would_join && !follows_its_own { " " } else { "" };
        }
        self.out += &word.text;
        if is_own {
            self.trail += &word.trail;
        }
    }
}
