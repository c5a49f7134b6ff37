//! A problem's number, from where a source lies.

use std::path::Path;

use super::id::Site;

/// How many of the folders above a source may name its problem.
const FOLDERS: usize = 3;

/// The numbers in a source's name, or else in the nearest folder above it that has any.
pub fn in_path(source: &Path) -> Vec<u32> {
    let path = std::path::absolute(source).unwrap_or(source.into());
    let names: Vec<_> = path
        .iter()
        .rev()
        .take(1 + FOLDERS)
        .map(|name| name.to_string_lossy().to_lowercase())
        .collect();
    if names.iter().any(|name| Site::named_in(name).is_some()) {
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
