//! Java ties file names to class names. These find the names, so that any will do.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The public top-level type, whose name the file must have.
pub fn public_type(source: &str) -> Option<String> {
    let code = without_comments_and_literals(source);
    let mut depth = 0i32;
    let outermost = |character: char| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        if depth == 0 && (character.is_alphanumeric() || "_$".contains(character)) {
            character
        } else {
            ' '
        }
    };
    let top_level: String = code.chars().map(outermost).collect();
    let from_public = top_level.split_whitespace().skip_while(|word| *word != "public");
    let mut from_kind =
        from_public.skip_while(|word| !["class", "interface", "enum", "record"].contains(word));
    from_kind.nth(1).map(String::from)
}

fn without_comments_and_literals(mut rest: &str) -> String {
    const PAIRS: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut code = String::new();
    let mut closer: Option<&str> = None;
    while let Some(character) = rest.chars().next() {
        let mut length = character.len_utf8();
        match closer {
            Some(end) if rest.starts_with(end) => (closer, length) = (None, end.len()),
            Some("\"" | "'" | "\"\"\"") if character == '\\' => {
                length += rest[1..].chars().next().map_or(0, char::len_utf8)
            }
            Some(_) => {}
            None => match PAIRS.iter().find(|(start, _)| rest.starts_with(start)) {
                Some((start, end)) => {
                    (closer, length) = (Some(*end), start.len());
                    code.push(' ');
                }
                None => code.push(character),
            },
        }
        rest = &rest[length..];
    }
    code
}

/// The full name of the compiled class that has `main`. If several do, `preferred` wins.
pub fn main_class(folder: &Path, preferred: &str) -> Option<String> {
    // The method's name as the constant pool holds it (JVM specification, 4.4.7), and its type.
    const SIGNS: [&[u8]; 2] = [b"\x01\x00\x04main", b"([Ljava/lang/String;)V"];
    let class_with_main = |path: &Path| {
        let name =
            path.strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?.replace('/', ".");
        let bytes = fs::read(path).ok()?;
        let [has_name, has_type] =
            SIGNS.map(|sign| bytes.windows(sign.len()).any(|window| window == sign));
        has_name.then(|| (!has_type, name.rsplit('.').next() != Some(preferred), name))
    };
    let entries = WalkDir::new(folder).into_iter().flatten();
    entries.filter_map(|entry| class_with_main(entry.path())).min().map(|(_, _, name)| name)
}

#[cfg(test)]
mod tests {
    use super::public_type;

    #[test]
    fn finds_the_public_type_past_comments_literals_and_nested_types() {
        let source = r#"package a.b; // public class A
            /* public class B */ class C { public class D { char c = '{'; String s = "\" }} public class E"; } }
            @SuppressWarnings({"x"}) public final class 폭탄 {}"#;
        assert_eq!(public_type(source).as_deref(), Some("폭탄"));
        assert_eq!(public_type("class Main { public static void main() {} }"), None);
    }
}
