//! A line of a format as tokens, however a statement or its LaTeX has spelt them.

use unicode_normalization::UnicodeNormalization;

use super::expression::{Expr, Id};
use super::messages;
use crate::Text;

pub type Parsed<T> = Result<T, Text>;

/// Nothing that a statement prints comes near this, and it keeps expressions shallow.
const MAX_TOKENS: usize = 300;

/// Longer spellings come before those that they begin with.
const SPELLINGS: [(&str, &str); 12] = [
    ("", r"\left \right \mathrm \text $ \( \) \!"),
    (",", r"{,} \,"),
    ("<=", r"\leqslant \leqq \leq \le ≤ ≦ ⩽ =<"),
    (">=", r"\geqslant \geqq \geq \ge ≥ ≧ ⩾"),
    ("!=", r"\neq \ne ≠"),
    ("<", r"\lt"),
    (">", r"\gt"),
    ("^", "**"),
    ("*", r"\times \cdot × · ⋅"),
    ("-", "− –"),
    ("=", "=="),
    ("min", r"\min"),
];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Name(String),
    Number(Expr),
    Quoted(String),
    Symbol(&'static str),
}

pub fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let starts_comment = |character| {
        is_quoted ^= matches!(character, '"' | '“' | '”');
        character == '#' && !is_quoted
    };
    &line[..line.find(starts_comment).unwrap_or(line.len())]
}

pub fn tokens(line: &str) -> Parsed<Vec<Token>> {
    let mut tokens = Vec::new();
    let pieces = Vec::from_iter(line.trim_start_matches(['•', '*']).split(['"', '“', '”']));
    for (index, piece) in pieces.iter().enumerate() {
        match index % 2 {
            0 => split(&respelt(piece), &mut tokens)?,
            _ if index + 1 == pieces.len() => return Err(messages::unclosed("\"")),
            _ => tokens.push(Token::Quoted(piece.to_string())),
        }
    }
    if tokens.len() > MAX_TOKENS { Err(messages::line_too_long()) } else { Ok(tokens) }
}

fn respelt(text: &str) -> String {
    let (mut plain, mut was_raised) = (String::new(), false);
    for character in text.chars() {
        // Normalising alone would make 10⁹ into 109.
        let is_raised = SUPERSCRIPTS.contains(character);
        plain.extend((is_raised && !was_raised).then_some('^'));
        plain.push(character);
        was_raised = is_raised;
    }
    let spellings =
        SPELLINGS.iter().flat_map(|(usual, others)| others.split(' ').map(move |it| (it, usual)));
    spellings
        .fold(plain.nfkc().collect::<String>(), |text, (other, usual)| text.replace(other, usual))
}

fn split(mut rest: &str, tokens: &mut Vec<Token>) -> Parsed<()> {
    const SYMBOLS: &str = "<= >= != < > = + - * / % ^ ( ) [ ] , : |";
    loop {
        rest = rest.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{200B}');
        let Some(first) = rest.chars().next().filter(|_| rest.trim_end() != ".") else {
            return Ok(());
        };
        let (token, length) = match first {
            '0'..='9' => number(rest)?,
            '{' | '}' | ';' => (
                Token::Symbol(if first == '{' {
                    "("
                } else if first == '}' {
                    ")"
                } else {
                    ","
                }),
                1,
            ),
            _ if first.is_alphabetic() => {
                let length = rest
                    .find(|it: char| !(it.is_alphanumeric() || "_'".contains(it)))
                    .unwrap_or(rest.len());
                // As in `A_{i,j}`.
                let subscript =
                    rest[length..].strip_prefix('{').filter(|_| rest[..length].ends_with('_'));
                let inside = subscript.and_then(|it| Some(it.split_once('}')?.0));
                let name = [&rest[..length], inside.unwrap_or_default()].concat();
                (
                    Token::Name(
                        name.replace(|it: char| !(it.is_alphanumeric() || "_'".contains(it)), ""),
                    ),
                    length + inside.map_or(0, |it| it.len() + 2),
                )
            }
            _ => {
                let symbol = SYMBOLS.split(' ').find(|symbol| rest.starts_with(symbol));
                symbol
                    .map(|it| (Token::Symbol(it), it.len()))
                    .ok_or_else(|| messages::unexpected(first.to_string()))?
            }
        };
        tokens.push(token);
        rest = &rest[length..];
    }
}

/// As in `200,000`, `0.5` or `1e9`, and its length.
fn number(text: &str) -> Parsed<(Token, usize)> {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let after =
        |at: usize, mark: char| if text[at..].starts_with(mark) { digits(at + 1) } else { 0 };
    let mut end = digits(0);
    while digits(0) <= 3 && after(end, ',') == 3 {
        end += 4;
    }
    let places = after(end, '.');
    end += places + usize::from(places > 0);
    let (written, exponent) = (text[..end].replace([',', '.'], ""), after(end, 'e'));
    let power = if exponent > 0 { text[end + 1..][..exponent].parse().ok() } else { Some(0) };
    end += exponent + usize::from(exponent > 0);
    let value = written
        .parse::<i128>()
        .ok()
        .zip(power)
        .and_then(|(it, power)| it.checked_mul(10i128.checked_pow(power)?));
    let value = value
        .filter(|it| *it < 10i128.pow(24) && places <= 9)
        .ok_or_else(|| messages::number_too_long(&text[..end]))?;
    let unit = 10i128.pow(places as u32);
    let number = if value % unit == 0 {
        Expr::Number(value / unit)
    } else {
        Expr::Decimal(value, places as u32)
    };
    Ok((Token::Number(number), end))
}

impl Token {
    pub fn written(&self) -> String {
        match self {
            Token::Name(text) | Token::Quoted(text) => text.clone(),
            Token::Number(number) => number.written(&|_| String::new()),
            Token::Symbol(symbol) => symbol.to_string(),
        }
    }
}

/// Reads one line's tokens from the left.
pub struct Cursor<'a> {
    pub rest: &'a [Token],
    /// Finds the variable that a name means.
    pub resolve: &'a dyn Fn(&str) -> Parsed<Id>,
}

impl Cursor<'_> {
    /// Takes the next token if it is this symbol or word.
    pub fn take(&mut self, wanted: &str) -> bool {
        let is_next = matches!(self.rest, [next @ (Token::Symbol(_) | Token::Name(_)), ..] if next.written() == wanted);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    pub fn expect(&mut self, wanted: &str) -> Parsed<()> {
        if self.take(wanted) { Ok(()) } else { Err(messages::missing(wanted)) }
    }

    pub fn fault(&self) -> Text {
        self.rest
            .first()
            .map_or(messages::ends_early(), |next| messages::unexpected(next.written()))
    }

    pub fn finish(&self) -> Parsed<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.fault()) }
    }

    pub fn expression(&mut self) -> Parsed<Expr> {
        let mut sum = self.product()?;
        while let Some(operator) = ['+', '-'].into_iter().find(|it| self.take(&it.to_string())) {
            sum = Expr::binary(operator, sum, self.product()?);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed<Expr> {
        let mut product = self.power()?;
        loop {
            let written = ['*', '/', '%'].into_iter().find(|it| self.take(&it.to_string()));
            // As in `2N` and `N(N-1)`.
            let is_implied = matches!(
                (&product, self.rest),
                (Expr::Number(_), [Token::Name(_), ..]) | (_, [Token::Symbol("("), ..])
            );
            let Some(operator) = written.or(is_implied.then_some('*')) else { return Ok(product) };
            product = match (written, product, self.power()?) {
                // As in `100,000(10^5)`.
                (None, Expr::Number(one), Expr::Number(other)) if one == other => Expr::Number(one),
                (None, Expr::Number(one), Expr::Number(other)) => {
                    return Err(messages::two_numbers(one.to_string(), other.to_string()));
                }
                (_, left, right) => Expr::binary(operator, left, right),
            };
        }
    }

    fn power(&mut self) -> Parsed<Expr> {
        if self.take("-") {
            return Ok(match self.power()? {
                Expr::Decimal(digits, places) => Expr::Decimal(-digits, places),
                other => Expr::binary('-', Expr::Number(0), other),
            });
        }
        let base = self.operand()?;
        Ok(if self.take("^") { Expr::binary('^', base, self.power()?) } else { base })
    }

    fn operand(&mut self) -> Parsed<Expr> {
        let (fault, rest) = (self.fault(), self.rest);
        self.rest = rest.get(1..).unwrap_or_default();
        match rest {
            [Token::Number(number), ..] => Ok(number.clone()),
            [Token::Symbol("("), ..] => {
                self.expression().and_then(|inner| self.expect(")").map(|()| inner))
            }
            [Token::Name(function), Token::Symbol("("), ..] if function == "len" => self.operand(),
            [Token::Name(function), Token::Symbol("("), ..]
                if function == "min" || function == "max" =>
            {
                self.expect("(")?;
                let left = self.expression()?;
                self.expect(",")?;
                let both = Expr::binary(
                    if function == "min" { '<' } else { '>' },
                    left,
                    self.expression()?,
                );
                self.expect(")").map(|()| both)
            }
            [Token::Name(name), ..] => {
                // As in `A[i][j]`.
                while let [Token::Symbol("["), Token::Name(_), Token::Symbol("]"), after @ ..] =
                    self.rest
                {
                    self.rest = after;
                }
                (self.resolve)(name).map(Expr::Value)
            }
            _ => Err(fault),
        }
    }
}
