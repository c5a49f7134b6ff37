//! Reading the signatures of a source's functions, for the languages to share.

use crate::syntax::{Outline, Span};

const MODIFIERS: &str =
    "public private protected static final inline virtual constexpr explicit synchronized";

#[derive(Clone, Debug, Default)]
pub struct Function {
    /// A constructor has the name of its class.
    pub name: String,
    /// With the classes around it, as in `Outer.Solution`.
    pub class: Option<String>,
    /// Each one's name, and its type as it is written, if it is.
    pub parameters: Vec<(String, Option<String>)>,
    /// How many of them have no default value.
    pub required: usize,
    pub result: Option<String>,
    /// The tokens of its body.
    pub words: Vec<String>,
}

impl Function {
    pub fn is_of(&self, class: &str) -> bool {
        self.class.as_ref().is_some_and(|own| own.rsplit('.').next() == Some(class))
    }

    pub fn takes(&self, count: usize) -> bool {
        (self.required..=self.parameters.len()).contains(&count)
    }
}

pub fn words(outline: &Outline, span: Span) -> Vec<String> {
    span.map(|at| outline.word(at).into()).collect()
}

/// Each class that has a body: the token of its name, and what is between its braces.
pub fn classes(outline: &Outline) -> Vec<(usize, Span)> {
    let end = outline.tokens.len();
    let body = |name: usize| {
        let is_record = outline.before(name) == "record" && outline.word(name + 1) == "(";
        let head = if is_record { outline.partner(name + 1) + 1 } else { name };
        let open =
            (head..end).find(|at| ["{", ";", "(", ")", "=", "*"].contains(&outline.word(*at)))?;
        (outline.word(open) == "{").then(|| (name, outline.inside(open)))
    };
    let is_name = |at: &usize| {
        ["class", "struct", "record"].contains(&outline.before(*at))
            && outline.before(*at - 1) != "."
    };
    (1..end).filter(is_name).filter_map(body).collect()
}

/// Whether the source has a class of this name that is inside no other.
pub fn defines(outline: &Outline, class: &str) -> bool {
    let all = classes(outline);
    let is_outermost = |name: &usize| all.iter().all(|(_, inside)| !inside.contains(name));
    all.iter().any(|(name, _)| outline.word(*name) == class && is_outermost(name))
}

/// For C++ and Java: the functions that are defined in a span, each with its tokens up to its name.
pub fn typed_functions(
    outline: &Outline,
    within: Span,
    class: Option<&str>,
) -> Vec<(Span, Function)> {
    let function = |open: usize| {
        let name = outline.before(open);
        let is_constructor = class.is_some_and(|class| class.rsplit('.').next() == Some(name));
        let after = outline.partner(open) + 1;
        let has_body = ["{", "throws", "const", "noexcept", "override"]
            .contains(&outline.word(after))
            || is_constructor && outline.word(after) == ":";
        let ends_the_last = |at: &usize| [";", "}", "{", ":"].contains(&outline.word(*at));
        let start = (within.start..open).rfind(ends_the_last).map_or(within.start, |at| at + 1);
        let is_modifier = |at: &usize| MODIFIERS.split(' ').any(|it| it == outline.word(*at));
        let result = (start..open - 1).rfind(is_modifier).map_or(start, |at| at + 1)..open - 1;
        // What is left is a destructor, or a member that a constructor sets.
        let is_function =
            result.is_empty() == is_constructor && !outline.has(&result, &["(", "~", "="]);
        if !has_body || !is_function || name == "main" {
            return None;
        }
        let body = (after..within.end).find(|at| outline.word(*at) == "{")?;
        let (parameters, required) = typed_parameters(outline, open)?;
        let function = Function {
            name: name.into(),
            class: class.map(String::from),
            parameters,
            required,
            result: Some(words(outline, result).join(" ")).filter(|_| !is_constructor),
            words: words(outline, outline.inside(body)),
        };
        Some((start..open, function))
    };
    let opens = outline.outermost(within.clone()).filter(|at| outline.word(*at) == "(");
    opens.filter(|at| *at > within.start).filter_map(function).collect()
}

type Parameters = (Vec<(String, Option<String>)>, usize);

/// The pieces between the commas that no bracket of any kind holds.
fn listed(outline: &Outline, open: usize) -> Vec<Span> {
    let inside = outline.inside(open);
    let mut pieces = Vec::new();
    let mut start = inside.start;
    let mut angles = 0;
    for at in outline.outermost(inside.clone()) {
        angles += outline.word(at).matches('<').count();
        angles -= outline.word(at).matches('>').count().min(angles);
        if outline.word(at) == "," && angles == 0 {
            pieces.push(std::mem::replace(&mut start, at + 1)..at);
        }
    }
    pieces.push(start..inside.end);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// Where a parameter's default value begins, or else where it ends.
fn before_default(outline: &Outline, piece: &Span) -> usize {
    piece.clone().find(|at| outline.word(*at) == "=").unwrap_or(piece.end)
}

fn typed_parameters(outline: &Outline, open: usize) -> Option<Parameters> {
    let mut parameters = Vec::new();
    let mut required = 0;
    for piece in listed(outline, open) {
        let end = before_default(outline, &piece);
        // As in `int a[]`.
        let name = (piece.start..end).rfind(|at| !["[", "]"].contains(&outline.word(*at)))?;
        let written = [words(outline, piece.start..name), words(outline, name + 1..end)].concat();
        parameters.push((outline.word(name).into(), Some(written.join(" "))));
        required += usize::from(end == piece.end);
    }
    Some((parameters, required))
}

/// For Python and JavaScript. A type is what follows a colon.
pub fn untyped_parameters(outline: &Outline, open: usize) -> Parameters {
    let mut parameters = Vec::new();
    let mut required = 0;
    for piece in listed(outline, open).into_iter().filter(|it| outline.word(it.start) != "self") {
        let end = before_default(outline, &piece);
        let has_type = outline.word(piece.start + 1) == ":" && piece.start + 2 < end;
        let written = has_type.then(|| outline.source(&(piece.start + 2..end)).to_owned());
        parameters.push((outline.word(piece.start).into(), written));
        required += usize::from(end == piece.end);
    }
    (parameters, required)
}
