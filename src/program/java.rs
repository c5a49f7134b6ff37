//! Java ties file names to class names. These find the names, so that any will do.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::syntax::{Syntax, tokens};

/// The public top-level type, whose name the file must have.
pub fn public_type(source: &str) -> Option<String> {
    let mut depth = 0i32;
    let words = tokens(source, Syntax::braces("java")).into_iter().map(|token| token.text);
    let top_level = words.filter(|word| {
        depth += i32::from(*word == "{") - i32::from(*word == "}");
        depth == 0
    });
    let from_public = top_level.skip_while(|word| *word != "public");
    let mut from_kind =
        from_public.skip_while(|word| !["class", "interface", "enum", "record"].contains(word));
    from_kind.nth(1).map(String::from)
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
