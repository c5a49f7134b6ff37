//! Formats of `printf` and `scanf` that the compiler finds wrong, and its suggestions for them.

use crate::Result;
use crate::program::Built;
use crate::runtime::build::Build;
use crate::runtime::exception::line_in;
use crate::runtime::interface::Mismatch;
use crate::text::display;
use crate::text::lang::Lang;

pub fn mismatches(build: Build) -> Result<Vec<Mismatch>> {
    let text = &build.code.text;
    let has_calls =
        ["printf", "scanf"].iter().any(|call| String::from_utf8_lossy(text).contains(call));
    let variant = build.code.toolchain.variant("formats").filter(|_| has_calls);
    let Some(Built::Rejected(said)) = variant.map(|it| build.compile(&it)).transpose()? else {
        return Ok(Vec::new());
    };
    Ok(read(said.get(Lang::En), &display::path(&build.code.path), text))
}

fn read(said: &str, file: &str, text: &[u8]) -> Vec<Mismatch> {
    let mut found = Vec::new();
    for line in said.lines() {
        if let Some((place, words)) =
            line.split_once(": error: ").filter(|_| line.contains("format"))
        {
            let warning = words.split(" [-W").next().unwrap_or(words).into();
            found.extend(line_in(place, file).map(|line| Mismatch { line, warning, mended: None }));
        } else if let (Some(fix), Some(last)) = (line.strip_prefix("fix-it:"), found.last_mut()) {
            last.mended = mended(fix, text);
        }
    }
    found
}

/// A fix is `"FILE":{LINE:COLUMN-LINE:COLUMN}:"TEXT"`, with columns in bytes and from 1.
fn mended(fix: &str, text: &[u8]) -> Option<Vec<u8>> {
    let (range, new) = fix.rsplit_once("\":{")?.1.split_once("}:\"")?;
    let offset = |place: &str| {
        let (line, column) = place.split_once(':')?;
        let lines = text
            .split_inclusive(|byte| *byte == b'\n')
            .take(line.parse::<usize>().ok()?.checked_sub(1)?);
        Some(lines.map(<[u8]>::len).sum::<usize>() + column.parse::<usize>().ok()?.checked_sub(1)?)
    };
    let (start, end) = range.split_once('-')?;
    Some(
        [text.get(..offset(start)?)?, new.strip_suffix('"')?.as_bytes(), text.get(offset(end)?..)?]
            .concat(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suggestion_belongs_to_the_warning_before_it() {
        let said = "a.c:1:9: error: format '%d' expects 'int *' [-Werror=format=]\n\
                    a.c:2:9: error: format '%d' expects 'int' [-Werror=format=]\n\
                    fix-it:\"a.c\":{2:9-2:11}:\"%f\"";
        let found = read(said, "a.c", b"scanf(\"%d\", n);\nprintf(\"%d\", x);");
        assert_eq!((found[0].line, &found[0].mended), (1, &None));
        assert_eq!(found[1].mended.as_deref(), Some(&b"scanf(\"%d\", n);\nprintf(\"%f\", x);"[..]));
    }
}
