//! Command templates. A word stays one argument whatever is put into it; no shell is involved.

use std::ffi::OsString;

const PLACEHOLDERS: [&str; 10] = [
    "source",
    "output",
    "folder",
    "class",
    "includes",
    "static",
    "memory_mb",
    "heap_mb",
    "young_mb",
    "stack_kb",
];

/// What placeholders stand for. One that is a whole word may stand for any number of arguments.
pub type Values = Vec<(&'static str, Vec<OsString>)>;

pub fn expand(template: &[String], values: &Values) -> Vec<OsString> {
    let lookup =
        |name: &str| values.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
    let mut command = Vec::new();
    for word in template {
        if let Some(arguments) =
            word.strip_prefix('{').and_then(|word| lookup(word.strip_suffix('}')?))
        {
            command.extend(arguments.iter().cloned());
            continue;
        }
        let mut pieces = word.split('{');
        let mut argument = OsString::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((lookup(name)?, rest))) {
                Some((value, rest)) => argument.extend(
                    value.first().into_iter().chain([&rest.into()]).map(OsString::as_os_str),
                ),
                None => argument.push(format!("{{{piece}")),
            }
        }
        command.push(argument);
    }
    command
}

/// Whether the word has something that looks like a placeholder and is none.
pub fn is_misspelt(word: &str) -> bool {
    let mut names = word.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0));
    let looks_like_one = |name: &str| {
        name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
    };
    names.any(|name| looks_like_one(name) && !PLACEHOLDERS.contains(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_never_split_or_expanded_again() {
        let values = vec![
            ("source", vec!["a b {output}".into(), "c".into()]),
            ("static", vec![]),
            ("output", vec!["x".into()]),
        ];
        let template = ["{source}", "{static}", "-o{output}.jar", "{}"].map(String::from);
        assert_eq!(expand(&template, &values), ["a b {output}", "c", "-ox.jar", "{}"]);
    }
}
