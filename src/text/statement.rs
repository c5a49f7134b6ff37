//! A problem's statement as plain text, and what it says of the answers.

/// Each begins a line.
const BLOCKS: [&str; 14] =
    ["p", "br", "div", "pre", "li", "tr", "ul", "hr", "h1", "h2", "h3", "h4", "h5", "h6"];
/// One of these shows that a text is HTML, where `<` is no comparison.
const CLOSING_TAGS: [&str; 6] = ["</p>", "</pre>", "</li>", "</div>", "</td>", "</strong>"];

const ANY_ORDER: [&str; 5] = [
    "in any order",
    "order does not matter",
    "order doesn't matter",
    "order of the output",
    "순서는 상관",
];
/// A sentence with one of these is about the answer, and not about the moves that lead to it.
const ABOUT_THE_ANSWER: [&str; 4] = ["return", "answer", "output", "result"];
const MANY_ANSWERS: [&str; 14] = [
    "return any ",
    "print any ",
    "index to any of the",
    "any valid answer",
    "any of them will",
    "also accepted",
    "also be accepted",
    "also a valid answer",
    "also valid answer",
    "also a correct answer",
    "also be a valid answer",
    "another accepted",
    "other accepted",
    "아무거나 return",
];

/// What is made of items in no order of their own.
const SETS: [&str; 8] =
    ["subset", "combination", "triplet", "quadruplet", "group", "anagram", "pair", "connection"];
/// A statement with one of these may want digits as a string.
const DIGITS_AS_TEXT: [&str; 4] = ["문자열", "바꾼 값", "진법", "진수"];

pub struct Statement {
    /// With no HTML. A raised number follows a `^`.
    pub text: String,
}

impl Statement {
    /// From HTML, Markdown or plain text.
    pub fn of(saved: &str) -> Statement {
        let is_html = CLOSING_TAGS.iter().any(|tag| saved.contains(tag));
        let text = if is_html { without_tags(saved) } else { saved.into() };
        Statement { text: with_plain_blanks(&text) }
    }

    /// From the longest run of comments, where an editor's plug-in has put it. The others are the student's.
    pub fn in_comments(source: &str) -> String {
        let mut runs = vec![String::new()];
        for line in source.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let is_directive = ["#include", "#define"].iter().any(|it| line.starts_with(it));
            let comment = ["//", "#", "/*", "*"].iter().find_map(|mark| line.strip_prefix(mark));
            match comment.filter(|_| !is_directive).zip(runs.last_mut()) {
                Some((text, run)) => run.extend([text.trim(), "\n"]),
                None => runs.push(String::new()),
            }
        }
        runs.into_iter().max_by_key(String::len).unwrap_or_default()
    }

    /// In lower case, on one line, and with no marks of emphasis.
    fn prose(&self) -> String {
        let plain = self.text.to_lowercase().replace(['*', '`'], "");
        Vec::from_iter(plain.split_whitespace()).join(" ")
    }

    pub fn allows_any_order(&self) -> bool {
        let has = |sentence: &str, phrases: &[&str]| phrases.iter().any(|it| sentence.contains(it));
        self.prose().split(". ").any(|it| has(it, &ANY_ORDER) && has(it, &ABOUT_THE_ANSWER))
    }

    pub fn allows_many_answers(&self) -> bool {
        let prose = self.prose().replace("return any order", "");
        MANY_ANSWERS.iter().any(|phrase| prose.contains(phrase))
    }

    pub fn speaks_of_sets(&self) -> bool {
        let prose = self.prose();
        SETS.iter().any(|word| prose.contains(word))
    }

    /// True too of a bare table, which says nothing of what is returned.
    pub fn may_want_digits_as_text(&self) -> bool {
        let prose = self.prose();
        !prose.contains("함수") || DIGITS_AS_TEXT.iter().any(|word| prose.contains(word))
    }

    pub fn is_random(&self) -> bool {
        self.prose().contains("random")
    }

    /// Whether it calls this parameter a string.
    pub fn calls_text(&self, name: &str) -> bool {
        let phrase = format!("문자열 {}", name.to_lowercase());
        let prose = self.prose();
        let mut after = prose.match_indices(&phrase).map(|(at, _)| &prose[at + phrase.len()..]);
        after.any(|rest| {
            rest.starts_with(|it: char| "가이와과는은를을의에, ".contains(it))
                && !rest.starts_with(" 개")
        })
    }
}

/// Web pages have blanks of their own, and marks of no width.
pub fn with_plain_blanks(text: &str) -> String {
    text.replace(['\u{200B}', '\u{FEFF}', '\r'], "")
        .replace(['\u{A0}', '\u{2005}', '\u{3000}'], " ")
}

fn without_tags(html: &str) -> String {
    let Ok(page) = tl::parse(html, Default::default()) else { return html.into() };
    let mut text = String::new();
    // The nodes are in the order in which they begin.
    for node in page.nodes() {
        match node {
            tl::Node::Raw(raw) => text += &html_escape::decode_html_entities(&raw.as_utf8_str()),
            tl::Node::Tag(tag) => match &*tag.name().as_utf8_str() {
                "sup" => text.push('^'),
                "sub" => text.push('_'),
                "td" | "th" => text.push('\t'),
                name if BLOCKS.contains(&name) => text.push('\n'),
                _ => {}
            },
            tl::Node::Comment(_) => {}
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::Statement;

    #[test]
    fn the_students_own_comments_are_no_part_of_a_statement() {
        let source =
            "package a;\n// Add the numbers.\n\n// Input: 1 2\n#define M 7\nf();\n// dp[i]++\n";
        assert_eq!(Statement::in_comments(source), "Add the numbers.\nInput: 1 2\n");
    }
}
