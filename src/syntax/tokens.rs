//! Source text as tokens. Comments make none, and so can never be edited.

/// How a language is written. Each runtime that can be edited gives its own.
#[derive(Clone, Copy, Debug)]
pub struct Syntax {
    /// As tables of edits name the language.
    pub name: &'static str,
    /// Blocks by indentation, `#` comments and no types, and not braces and declarations.
    pub is_indented: bool,
    /// As in `R"(…)"`. Digits can then be parted by `'` too.
    pub has_raw_strings: bool,
    /// Whether a field can be used before the line that declares it.
    pub hoists_fields: bool,
}

impl Syntax {
    pub const fn braces(name: &'static str) -> Syntax {
        Syntax { name, is_indented: false, has_raw_strings: false, hoists_fields: false }
    }
}

/// Those of more than one character.
const SYMBOLS: [&str; 31] = [
    ">>>=", "<<=", ">>=", ">>>", "...", "//=", "**=", "//", "**", "<<", ">>", "<=", ">=", "==",
    "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "->", "::", ":=",
    "<=>",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    /// A string or a character, with its quotes.
    Literal,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: TokenKind,
    pub start: usize,
    /// From 1.
    pub line: usize,
    /// Whether it is on a line for the C preprocessor.
    pub is_in_directive: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub fn tokens(text: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let (mut tokens, mut start, mut line, mut is_in_directive) = (Vec::new(), 0, 1, false);
    while start < text.len() {
        let rest = &text[start..];
        let (length, kind) = next(rest, syntax);
        let piece = &rest[..length];
        is_in_directive = piece == "#" && kind.is_some() || is_in_directive && piece != "\n";
        tokens.extend(kind.map(|kind| Token { text: piece, kind, start, line, is_in_directive }));
        (start, line) = (start + length, line + piece.matches('\n').count());
    }
    tokens
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || "_$".contains(character)
}

/// The length of what `rest` begins with. Blanks and comments have no kind.
fn next(rest: &str, syntax: Syntax) -> (usize, Option<TokenKind>) {
    let is_indented = syntax.is_indented;
    let first = rest.chars().next().unwrap_or_default();
    let word = &rest[..rest.find(|character| !is_in_word(character)).unwrap_or(rest.len())];
    let is_prefix = word.len() <= 3 && word.chars().all(|letter| "rRbBfFuUL8".contains(letter));
    let through = |end: &str, from: usize| {
        rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
    };
    if first.is_whitespace() {
        (first.len_utf8(), None)
    } else if first == '\\' && rest[1..].starts_with(['\r', '\n']) {
        (through("\n", 0), None)
    } else if rest.starts_with(if is_indented { "#" } else { "//" }) {
        (rest.find('\n').unwrap_or(rest.len()), None)
    } else if !is_indented && rest.starts_with("/*") {
        (through("*/", 2), None)
    } else if rest.strip_prefix('.').unwrap_or(rest).starts_with(|it: char| it.is_ascii_digit()) {
        (number_length(rest, syntax), Some(TokenKind::Number))
    } else if syntax.has_raw_strings && rest.starts_with("R\"") {
        let delimiter = rest[2..].split('(').next().unwrap_or_default();
        (through(&format!("){delimiter}\""), 2), Some(TokenKind::Literal))
    } else if is_prefix && rest[word.len()..].starts_with(['"', '\'']) {
        (word.len() + quoted_length(&rest[word.len()..]), Some(TokenKind::Literal))
    } else if !word.is_empty() {
        (word.len(), Some(TokenKind::Word))
    } else {
        let is_here = |symbol: &&&str| {
            rest.starts_with(**symbol) && (is_indented || !symbol.starts_with("**"))
        };
        let longest = SYMBOLS.iter().filter(is_here).map(|symbol| symbol.len()).max();
        (longest.unwrap_or(first.len_utf8()), Some(TokenKind::Symbol))
    }
}

fn number_length(rest: &str, syntax: Syntax) -> usize {
    let mut before = ' ';
    let is_past = |character: char| {
        let is_sign = "+-".contains(character) && "eE".contains(before) && !rest.starts_with("0x");
        let is_separator = character == '\'' && syntax.has_raw_strings;
        before = character;
        !(is_in_word(character) || character == '.' || is_sign || is_separator)
    };
    rest.find(is_past).unwrap_or(rest.len())
}

/// A literal that is never closed ends with its line, as in a part that `#if 0` leaves out.
fn quoted_length(rest: &str) -> usize {
    let is_long = rest.starts_with("\"\"\"") || rest.starts_with("\'\'\'");
    let quote = &rest[..if is_long { 3 } else { 1 }];
    let mut is_escaped = false;
    for (at, character) in rest.char_indices().skip(quote.len()) {
        if !is_escaped && rest[at..].starts_with(quote) {
            return at + quote.len();
        } else if !is_escaped && !is_long && character == '\n' {
            return at;
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    rest.len()
}
