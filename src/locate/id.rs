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

const OTHER_SITES: &str =
    "swea programmers 프로그래머스 leetcode codeforces atcoder jungol 정올 codeup";

impl Site {
    /// The site other than Baekjoon that a name in lower case speaks of.
    pub fn named_in(name: &str) -> Option<Site> {
        OTHER_SITES.split(' ').find(|site| name.contains(site)).map(Site::Other)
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
