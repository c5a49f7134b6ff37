//! The types that a harness can make from JSON.

use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// With its bits.
    Whole(u32),
    Fraction,
    Boolean,
    Text,
    List(Box<Type>),
    /// Written as the list of its values.
    ListNode,
    /// Written level by level, with `null` for a missing child.
    TreeNode,
    /// The result of a method that works in place.
    Nothing,
    /// Whatever JSON gives.
    Plain,
    /// The source does not say.
    Unknown,
}

/// What Python's annotations and JSDoc may name, besides what begins in lower case.
const PLAIN_NAMES: &str = "List Optional Union Dict Set Tuple Any None Sequence Iterable Iterator Deque \
    DefaultDict Array Number String Boolean BigInt ListNode TreeNode";

impl Type {
    /// As C++ or Java writes it, with one space between its tokens.
    pub fn declared(written: &str) -> Option<Type> {
        let is_noise = |word: &&str| {
            ["const", "final", "struct", "&", "std", "::", "java", "util", "lang", "math", "."]
                .contains(word)
        };
        let apart = written.replace(">>", "> >").replace(">>", "> >");
        Type::of_words(&Vec::from_iter(apart.split(' ').filter(|it| !is_noise(it))))
    }

    fn of_words(words: &[&str]) -> Option<Type> {
        let is_whole = |word: &&str| {
            let names = "long int unsigned signed Long ll int64_t uint32_t uint64_t size_t";
            names.split(' ').any(|name| name == *word)
        };
        Some(match words {
            [item @ .., "[", "]"]
            | [
                "vector" | "List" | "ArrayList" | "LinkedList" | "Deque" | "Queue" | "Stack"
                | "Collection",
                "<",
                item @ ..,
                ">",
            ] => Type::List(Box::new(Type::of_words(item)?)),
            ["int" | "Integer" | "short" | "int32_t"] => Type::Whole(32),
            [_, ..] if words.iter().all(is_whole) => Type::Whole(64),
            ["double" | "float" | "Double" | "Float"] | ["long", "double"] => Type::Fraction,
            ["bool" | "boolean" | "Boolean"] => Type::Boolean,
            ["string" | "String" | "char" | "Character"] => Type::Text,
            ["ListNode"] | ["ListNode", "*"] => Type::ListNode,
            ["TreeNode"] | ["TreeNode", "*"] => Type::TreeNode,
            ["void"] => Type::Nothing,
            ["BigInteger" | "auto"] => Type::Plain,
            _ => return None,
        })
    }

    /// From an annotation in Python, or a JSDoc comment. Nothing holds a program to those, so only what
    /// JSON cannot give by itself is taken from them.
    pub fn annotated(written: &str) -> Option<Type> {
        let words = written.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let words = Vec::from_iter(words);
        let is_class = |word: &&str| {
            word.trim_start_matches('_').starts_with(char::is_uppercase)
                && !PLAIN_NAMES.split(' ').any(|it| it == *word)
        };
        let node = match words[..] {
            ["None" | "void"] => return Some(Type::Nothing),
            _ if words.iter().any(is_class) => return None,
            _ if words.contains(&"ListNode") => Type::ListNode,
            _ if words.contains(&"TreeNode") => Type::TreeNode,
            _ => return Some(Type::Plain),
        };
        let is_list =
            written.contains("[]") || words.iter().any(|it| ["List", "list", "Array"].contains(it));
        Some(if is_list { Type::List(Box::new(node)) } else { node })
    }

    pub fn is_of_ints(&self) -> bool {
        if let Type::List(item) = self { item.is_of_ints() } else { *self == Type::Whole(32) }
    }

    pub fn is_node(&self) -> bool {
        matches!(self, Type::ListNode | Type::TreeNode)
    }

    pub fn fits(&self, value: &Value) -> bool {
        match (self, value) {
            (Type::Whole(32), _) => value.as_i64().is_some_and(|it| i32::try_from(it).is_ok()),
            (Type::Whole(_), _) => value.is_i64() || value.is_u64(),
            (Type::Fraction, Value::Number(_))
            | (Type::Boolean, Value::Bool(_))
            | (Type::Text, Value::String(_))
            | (Type::Plain | Type::Unknown | Type::Nothing, _) => true,
            (Type::List(item), Value::Array(items)) => items.iter().all(|it| item.fits(it)),
            (Type::ListNode, Value::Array(items)) => items.iter().all(Value::is_number),
            (Type::TreeNode, Value::Array(items)) => {
                items.iter().all(|it| it.is_number() || it.is_null())
            }
            _ => false,
        }
    }

    /// For the harnesses of Python and JavaScript.
    pub fn name(&self) -> String {
        match self {
            Type::List(item) => format!("{}[]", item.name()),
            Type::ListNode | Type::TreeNode | Type::Nothing | Type::Unknown => format!("{self:?}"),
            _ => "Plain".into(),
        }
    }
}
