//! What turns a source that is only a function into a program. It reads one JSON value a line, calls the
//! function, and prints a line break, the result as JSON and then [`RESULT_MARK`].

/// It ends the output. All before the result's line is the function's own debug output.
pub const RESULT_MARK: &str = "\n\x1Eresult\n";

/// No line of the source moves.
#[derive(Debug, Default)]
pub struct Harness {
    pub before: String,
    pub after: String,
    /// They lie beside the source's copy.
    pub files: Vec<(&'static str, &'static str)>,
    /// A variable that is to name their folder.
    pub folder_variable: Option<&'static str>,
    /// The class to start.
    pub class: Option<&'static str>,
    /// Whether the whole numbers of the function's result have 32 bits.
    pub returns_int: bool,
}

impl Harness {
    pub fn around(&self, text: &[u8]) -> Vec<u8> {
        [self.before.as_bytes(), text, b"\n", self.after.as_bytes()].concat()
    }
}

/// Leaves only the result of an output that ends with one.
pub fn keep_result(output: &mut Vec<u8>) {
    if let Some(rest) = output.strip_suffix(RESULT_MARK.as_bytes()) {
        let start = rest.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1);
        *output = [&rest[start..], b"\n"].concat();
    }
}
