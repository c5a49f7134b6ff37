//! Telling a source whose edited copies could do harm. It guards against accidents, not malice.

use super::syntax::{OPENERS, Outline, Purpose, Sort};
use crate::program::Language;

const PYTHON_MODULES: [&str; 5] = ["subprocess", "multiprocessing", "concurrent", "shutil", "pty"];
/// Of Python's `os` and `pathlib`, C's library and Java's.
const CALLS: &str = "system popen fork forkpty vfork startfile posix_spawn posix_spawnp exec \
    execl execle execlp execv execve execvp execvpe spawnl spawnlp spawnv spawnvp \
    unlink unlinkat rmdir removedirs remove_all deleteIfExists deleteOnExit \
    rename renameTo truncate write_text write_bytes";
/// To name one of these is to write a file or start a process.
const CLASSES: [&str; 6] =
    ["ofstream", "fstream", "ProcessBuilder", "FileWriter", "RandomAccessFile", "FileChannel"];

/// The first token that writes or deletes a file, or starts a process.
pub fn harmful_token(outline: &Outline) -> Option<usize> {
    let is_harmful = match outline.language {
        Language::Python => is_harmful_in_python,
        Language::Java => is_harmful_in_java,
        _ => is_harmful_in_c,
    };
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
    let is_file = !["0", "1"].contains(&outline.word(at + 2));
    let may_write = arguments.get(1).is_some_and(|mode| !is_reading(outline.word(mode.start)));
    is_file && may_write && !is_own(outline, outline.word(at))
}

fn is_listed(word: &str) -> bool {
    CALLS.split(' ').any(|call| call == word)
}

fn is_harmful_in_python(outline: &Outline, at: usize) -> bool {
    let (word, all) = (outline.word(at), 0..outline.tokens.len());
    let is_os = |name: &str| {
        let is_alias = |at| {
            outline.before(at) == "os" && outline.word(at) == "as" && outline.word(at + 1) == name
        };
        name == "os" || all.clone().any(is_alias)
    };
    // Lists and sets have a `remove` too, and strings a `replace`.
    let removes_file = || !outline.is_member(at) || is_os(outline.before(at - 1));
    PYTHON_MODULES.contains(&word)
        && outline.purposes[at] == Purpose::Fixed
        && !is_own(outline, word)
        || (is_listed(word) || ["remove", "replace"].contains(&word) && removes_file())
            && outline.has(&all, &["os", "pathlib"])
}

fn is_harmful_in_java(outline: &Outline, at: usize) -> bool {
    let word = outline.word(at);
    // `StringBuilder.delete` takes a range.
    let deletes = word == "delete" && outline.split(outline.inside(at + 1), ",").len() == 1;
    let is_stream = ["PrintWriter", "PrintStream", "FileOutputStream"].contains(&word);
    let names_file = outline.is(at + 2, Sort::Literal) || outline.word(at + 3) == "File";
    let is_of_files =
        word == "Files" && outline.word(at + 1) == "." && !outline.word(at + 2).starts_with("read");
    is_stream && names_file
        || is_of_files
        || (is_listed(word) || deletes) && outline.is_member(at) && !is_own(outline, word)
}

fn is_harmful_in_c(outline: &Outline, at: usize) -> bool {
    let word = outline.word(at);
    // `std::remove` of a range takes three arguments.
    let removes = word == "remove" && outline.split(outline.inside(at + 1), ",").len() < 3;
    let is_call = outline.word(at + 1) == "(" && ![".", "->"].contains(&outline.before(at));
    (is_listed(word) || removes) && is_call && !is_own(outline, word)
}

/// Whether the source defines something of this name, as many a linked list does `remove`.
fn is_own(outline: &Outline, name: &str) -> bool {
    outline.variables.iter().any(|variable| variable.name == name && variable.kind.is_none())
        || (0..outline.tokens.len()).any(|at| {
            let has_body = outline.word(outline.partner(at + 1) + 1) == "{";
            outline.word(at) == name && outline.purposes[at] == Purpose::Fixed && has_body
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{C, Cpp, Java, Python};

    #[test]
    fn tells_files_and_processes_from_lists_and_strings() {
        for (language, source, word) in [
            (Python, "import os\nos.remove('a')", Some("remove")),
            (Python, "import os as o\no.remove('a')", Some("remove")),
            (Python, "from os import system", Some("system")),
            (Python, "import subprocess", Some("subprocess")),
            (Python, "import os\na = [os.read(0, 9)]\na.remove(1) # system", None),
            (Python, "concurrent = open(0).read() + open('a', 'r').read()", None),
            (Python, "open(path, mode)", Some("open")),
            (C, "#define IO freopen(\"a\", \"w\", stdout)", Some("freopen")),
            (Cpp, "#include <fstream>\nint main() { auto remove = [](int) {}; remove(1); }", None),
            (Cpp, "ofstream out(path);", Some("ofstream")),
            (Java, "class A { Object a = new PrintWriter(\"a\"); }", Some("PrintWriter")),
            (Java, "class A { Object a = new PrintWriter(System.out); }", None),
            (C, "int main() { system(\"pause\"); }", Some("system")),
            (C, "#define X unlink(\"a\")\nint main() { X; }", Some("unlink")),
            (Cpp, "int main() { std::filesystem::remove(p); }", Some("remove")),
            (Cpp, "int main() { l.remove(1); remove(a, b, 0); puts(\"fork()\"); }", None),
            (Cpp, "void remove(int x) {} int main() { remove(1); }", None),
            (Java, "class A { void f() { new File(\"a\").delete(); } }", Some("delete")),
            (Java, "class A { void f() { Runtime.getRuntime().exec(\"a\"); } }", Some("exec")),
            (Java, "class A { void f() { text.delete(0, 1); } }", None),
        ] {
            let outline = Outline::of(source, language);
            assert_eq!(harmful_token(&outline).map(|at| outline.word(at)), word, "{source}");
        }
    }
}
