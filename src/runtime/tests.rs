use super::of;
use crate::syntax::Outline;
use crate::syntax::harm::harmful_token;

use crate::program::Language::{C, Cpp, Java, Python};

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
        let editing = of(Some(language)).editing.as_ref().unwrap();
        let outline = Outline::of(source, editing.syntax);
        assert_eq!(
            harmful_token(&outline, editing.is_harmful).map(|at| outline.word(at)),
            word,
            "{source}"
        );
    }
}
