//! Telling a source whose edited copies could do harm. It guards against accidents, not malice.

use super::outline::{OPENERS, Outline, TokenRole};

/// Of Python's `os` and `pathlib`, C's library and Java's.
const CALLS: &str = "system popen fork forkpty vfork startfile posix_spawn posix_spawnp exec \
    execl execle execlp execv execve execvp execvpe spawnl spawnlp spawnv spawnvp \
    unlink unlinkat rmdir removedirs remove_all deleteIfExists deleteOnExit \
    rename renameTo truncate write_text write_bytes touch mkdir makedirs";
/// To name one of these is to write a file or start a process.
const CLASSES: [&str; 6] =
    ["ofstream", "fstream", "ProcessBuilder", "FileWriter", "RandomAccessFile", "FileChannel"];
/// The same for JavaScript, Rust, Go and Kotlin, which have no outline.
const OTHER_WORDS: &str = "child_process writeFile writeFileSync appendFile appendFileSync \
    createWriteStream unlinkSync rm rmSync rmdirSync renameSync remove_file remove_dir \
    remove_dir_all Command OpenOptions RemoveAll WriteFile OpenFile Create writeText deleteRecursively";

/// As [`harmful_token`], by the words alone.
pub fn harmful_word(text: &str) -> Option<&str> {
    let mut words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
    let is_other = |word: &str| OTHER_WORDS.split(' ').any(|it| it == word);
    words.find(|word| is_listed(word) || CLASSES.contains(word) || is_other(word))
}

/// The first token that writes or deletes a file, or starts a process. `is_harmful` knows the
/// language's own ways.
pub fn harmful_token(outline: &Outline, is_harmful: fn(&Outline, usize) -> bool) -> Option<usize> {
    // `#include <fstream>` does nothing yet.
    let mut code =
        (0..outline.tokens.len()).filter(|at| outline.before(at.wrapping_sub(1)) != "include");
    code.find(|at| {
        CLASSES.contains(&outline.word(*at))
            || opens_to_write(outline, *at)
            || is_harmful(outline, *at)
    })
}

/// A mode that is not plainly one for reading counts as writing.
fn opens_to_write(outline: &Outline, at: usize) -> bool {
    if !OPENERS.contains(&outline.word(at)) || outline.word(at + 1) != "(" {
        return false;
    }
    let arguments = outline.split(outline.inside(at + 1), ",");
    let is_reading = |mode: &str| {
        mode.starts_with("encoding") || ["r", "rb", "rt"].contains(&mode.trim_matches(['"', '\'']))
    };
    // As in `path.open("w")`, where the mode comes first.
    if outline.before(at) == "."
        && arguments[0].len() == 1
        && ["w", "a", "x", "wb", "ab", "w+", "r+"]
            .contains(&outline.word(at + 2).trim_matches(['"', '\'']))
    {
        return true;
    }
    let is_file = !["0", "1"].contains(&outline.word(at + 2));
    let may_write = arguments.get(1).is_some_and(|mode| !is_reading(outline.word(mode.start)));
    is_file && may_write && !is_own(outline, outline.word(at))
}

pub fn is_listed(word: &str) -> bool {
    CALLS.split(' ').any(|call| call == word)
}

/// Whether the source defines something of this name, as many a linked list does `remove`.
pub fn is_own(outline: &Outline, name: &str) -> bool {
    outline.variables.iter().any(|variable| variable.name == name && variable.kind.is_none())
        || (0..outline.tokens.len()).any(|at| {
            let has_body = outline.word(outline.partner(at + 1) + 1) == "{";
            outline.word(at) == name && outline.roles[at] == TokenRole::Fixed && has_body
        })
}

#[cfg(test)]
mod tests {
    use super::harmful_word;

    #[test]
    fn a_language_with_no_outline_is_checked_by_its_words() {
        assert_eq!(harmful_word("require('fs').unlinkSync('x')"), Some("unlinkSync"));
        assert_eq!(harmful_word("std::fs::remove_dir_all(p)"), Some("remove_dir_all"));
        assert_eq!(harmful_word("const form = require('fs').readFileSync(0)"), None);
    }
}
