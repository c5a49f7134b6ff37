//! A small working problem, for a coach or a learner to edit into their own.

use crate::text::lang::Lang;

const FILES: [(&str, &str); 5] = [
    ("format.txt", include_str!("format.txt")),
    ("correct.py", include_str!("correct.py")),
    ("metadata.yaml", include_str!("metadata.yaml")),
    ("sample_1.in", "5\n2 -3 4 -1 2\n"),
    ("sample_1.out", "5\n"),
];

/// The files by name. Comments marked `# en: ` or `# ko: ` are kept only in that language.
pub fn files(lang: Lang) -> Vec<(&'static str, String)> {
    let (kept, dropped) = lang.pick(("# en: ", "# ko: "), ("# ko: ", "# en: "));
    let localise = |text: &str| {
        text.split_inclusive('\n')
            .filter(|line| !line.contains(dropped))
            .collect::<String>()
            .replace(kept, "# ")
    };
    FILES.map(|(name, text)| (name, localise(text))).to_vec()
}
