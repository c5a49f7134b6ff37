//! The strength of the suites: how many mechanical changes to a right program they catch.

use std::ops::Range;

use upsolve::unstable::ALL;

use crate::lab::Lab;

const SWAPS: [(&str, &[&str]); 13] = [
    (" < ", &[" <= ", " > "]),
    (" <= ", &[" < ", " == "]),
    (" > ", &[" >= ", " < "]),
    (" >= ", &[" > ", " == "]),
    (" == ", &[" != ", " >= ", " <= "]),
    (" != ", &[" == ", " > "]),
    (" + ", &[" - "]),
    (" - ", &[" + "]),
    (" * ", &[" + "]),
    (" % ", &[" / "]),
    (" += ", &[" = ", " -= "]),
    ("++;", &["--;"]),
    ("long long", &["int"]),
];

/// Each way to change one constant or operator of a line, or to drop its statement.
fn edits(line: &str) -> Vec<(Range<usize>, String)> {
    let mut edits = Vec::new();
    for (old, news) in SWAPS {
        for (at, _) in line.match_indices(old) {
            edits.extend(news.iter().map(|new| (at..at + old.len(), new.to_string())));
        }
    }
    let mut at = 0;
    for word in line.split(|c: char| !c.is_ascii_alphanumeric()) {
        if let Ok(value) = word.parse::<i64>() {
            edits.extend([value - 1, value + 1].map(|new| (at..at + word.len(), new.to_string())));
        }
        at += word.len() + 1;
    }
    edits.extend(line.ends_with(';').then(|| (0..line.len(), ";".into())));
    edits
}

pub fn kill_rate(lab: &Lab) {
    for problem in ALL {
        let lines: Vec<_> = problem.sources.reference.lines().collect();
        // A check on `scanf` never fires on a valid input, so changing one shows nothing.
        let is_logic = |line: &str| !line.starts_with(['#', '/']) && !line.contains("scanf");
        let (mut killed, mut survivors) = (0, Vec::new());
        for (number, line) in lines.iter().enumerate().filter(|(_, line)| is_logic(line)) {
            for (span, new) in edits(line) {
                let changed = [&line[..span.start], &new, &line[span.end..]].concat();
                let mutant = [&lines[..number], &[&changed], &lines[number + 1..]].concat();
                lab.write("mutant.c", mutant.join("\n"));
                let verdict = |command: &str| {
                    lab.report(&format!("{command} {} mutant.c --shrink-seconds 0", problem.name))["verdict"].clone()
                };
                match verdict("judge").as_str() {
                    Some("CE") => {}
                    Some("AC") => {
                        let search = verdict("stress --runs 5000 --seed 1000");
                        survivors.push(format!(
                            "line {}: {} (search: {search})",
                            number + 1,
                            changed.trim()
                        ));
                    }
                    _ => killed += 1,
                }
            }
        }
        println!("{}: {killed} of {} mutants killed", problem.name, killed + survivors.len());
        survivors.iter().for_each(|survivor| println!("  survives, {survivor}"));
    }
}
