//! Which problem of which site.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProblemId {
    pub site: Site,
    /// What the site calls it, as in `1753` or `abc300_a`.
    pub key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Baekjoon,
    Other(&'static str),
}

/// A site, the marks that may stand anywhere in a name, and those that must be a word of their own.
const MARKS: [(Site, &str, &str); 13] = [
    (
        Site::Other("Programmers"),
        "programmers programers 프로그래머스 kakao 카카오",
        "pgs pg pgm prg prog pro programmer 프그",
    ),
    (Site::Other("SWEA"), "swea swexpert 익스퍼트", "swe sea"),
    (Site::Other("LeetCode"), "leetcode 리트코드 릿코드", "leet lc ltc"),
    (Site::Other("Codeforces"), "codeforce 코드포스", "cf"),
    (Site::Other("AtCoder"), "atcoder 앳코더", "abc arc agc"),
    (Site::Other("JungOl"), "jungol 정올", "jol jo"),
    (Site::Other("CodeUp"), "codeup 코드업", ""),
    (Site::Other("CodeTree"), "codetree 코드트리", ""),
    (Site::Other("Softeer"), "softeer 소프티어", ""),
    (Site::Other("goorm"), "goorm", ""),
    (Site::Other("Algospot"), "algospot 알고스팟", ""),
    (Site::Other("another site"), "hackerrank codility inflearn 인프런", "uva poj cses euler"),
    (Site::Baekjoon, "baekjoon baekjun backjoon beakjoon 백준 acmicpc", "boj bj bkj baek"),
];

impl Site {
    /// The site that the words of a file's or a folder's name speak of.
    pub fn marked_by(words: &[String]) -> Option<Site> {
        let joined = words.concat();
        let has_word = |word: &str| words.iter().any(|own| own == word);
        let is_marked = |(_, parts, whole): &&(Site, &str, &str)| {
            parts.split(' ').any(|part| joined.contains(part)) || whole.split(' ').any(has_word)
        };
        MARKS.iter().find(is_marked).map(|(site, ..)| *site)
    }
}

impl ProblemId {
    pub fn baekjoon(number: u32) -> ProblemId {
        ProblemId { site: Site::Baekjoon, key: number.to_string() }
    }

    /// From a number or an address, such as `boj.kr/1753`.
    pub fn typed(word: &str) -> Option<ProblemId> {
        let word = word.split_once("://").map_or(word, |(_, rest)| rest);
        let word = word.strip_prefix("www.").unwrap_or(word);
        let starts = ["acmicpc.net/problem/", "boj.kr/", "icpc.me/"];
        let digits = match starts.iter().find_map(|start| word.strip_prefix(start)) {
            Some(rest) => rest.split(['/', '?', '#']).next()?,
            None => word,
        };
        let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| is_plain).map(ProblemId::baekjoon)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_from_an_address() {
        for word in ["1753", "https://www.acmicpc.net/problem/1753", "http://boj.kr/1753/?x=2"] {
            assert_eq!(ProblemId::typed(word), Some(ProblemId::baekjoon(1753)), "{word}");
        }
        for word in
            ["", "+1753", "1753.py", "./1753", "example.com/1753", "acmicpc.net/source/1753"]
        {
            assert_eq!(ProblemId::typed(word), None, "{word}");
        }
    }
}
