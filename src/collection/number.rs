//! A problem's number, from what the user has typed or from where a source lies.

use std::path::Path;

/// Words in a path which show that its numbers are another site's.
const OTHER_JUDGES: [&str; 9] = [
    "swea",
    "programmers",
    "프로그래머스",
    "leetcode",
    "codeforces",
    "atcoder",
    "jungol",
    "정올",
    "codeup",
];
/// How many of the folders above a source may name its problem.
const FOLDERS: usize = 3;

/// From a number or an address, such as `boj.kr/1753`.
pub fn typed(word: &str) -> Option<u32> {
    let word = word.split_once("://").map_or(word, |(_, rest)| rest);
    let word = word.strip_prefix("www.").unwrap_or(word);
    let starts = ["acmicpc.net/problem/", "boj.kr/", "icpc.me/"];
    let digits = match starts.iter().find_map(|start| word.strip_prefix(start)) {
        Some(rest) => rest.split(['/', '?', '#']).next()?,
        None => word,
    };
    digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The numbers in a source's name, or else in the nearest folder above it that has any.
pub fn in_path(source: &Path) -> Vec<u32> {
    let path = std::path::absolute(source).unwrap_or(source.into());
    let names: Vec<_> = path
        .iter()
        .rev()
        .take(1 + FOLDERS)
        .map(|name| name.to_string_lossy().to_lowercase())
        .collect();
    if names.iter().any(|name| OTHER_JUDGES.iter().any(|judge| name.contains(judge))) {
        return Vec::new();
    }
    names.iter().map(|name| in_name(name)).find(|numbers| !numbers.is_empty()).unwrap_or_default()
}

fn in_name(name: &str) -> Vec<u32> {
    let runs = name.split(|c: char| !c.is_ascii_digit());
    let mut numbers: Vec<_> = runs
        .filter(|run| (4..=5).contains(&run.len()))
        .filter_map(|run| run.parse().ok())
        .collect();
    // Numbers begin at 1000. Less than that is a date, as in `0315`.
    numbers.retain(|number| *number >= 1000);
    numbers.dedup();
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_from_an_address() {
        for word in ["1753", "https://www.acmicpc.net/problem/1753", "http://boj.kr/1753/?x=2"] {
            assert_eq!(typed(word), Some(1753), "{word}");
        }
        for word in
            ["", "+1753", "1753.py", "./1753", "example.com/1753", "acmicpc.net/source/1753"]
        {
            assert_eq!(typed(word), None, "{word}");
        }
    }

    #[test]
    fn a_name_wins_over_its_folders_and_dates_are_passed_over() {
        for (path, numbers) in [
            ("/2024/1753.py", &[1753][..]),
            ("/a/BOJ_1753_최단경로.java", &[1753]),
            ("/백준/Gold/1753.\u{2005}최단경로/최단경로.py", &[1753]),
            ("/20220106/0315_01021.c", &[1021]),
            ("/2024_1753.py", &[2024, 1753]),
            ("/프로그래머스/1/12906. 같은 숫자/a.py", &[]),
            ("/a/main.py", &[]),
        ] {
            assert_eq!(in_path(Path::new(path)), numbers, "{path}");
        }
    }
}
