//! The page of a run of 100,000 steps: its size, and how long Chromium takes over it.

use crate::browser::drive;
use crate::lab::Lab;

const PROGRAMS: [(&str, &str); 2] = [
    (
        "a table",
        "n = int(input()) * 224\ndp = [[1] * (n + 1) for _ in range(n + 1)]\nfor i in range(1, n + 1):\n    \
         for j in range(1, n + 1):\n        dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007\nprint(dp[n][n])\n",
    ),
    (
        "a recursion",
        "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\nprint(fib(int(input()) * 21))\n",
    ),
];

pub fn size_and_speed(lab: &Lab) {
    lab.write("p/1.in", "1\n");
    lab.write("p/1.out", "0\n");
    for (name, source) in PROGRAMS {
        lab.write("a.py", source);
        lab.run("upsolve trace p a.py --html page.html --force");
        let page = std::fs::read_to_string(lab.path("page.html")).unwrap();
        let times = drive(&page, include_str!("page.js"), 1200);
        let [opening, jump, step] =
            ["opening", "jump", "step"].map(|key| times[key].as_f64().unwrap());
        println!(
            "{name}: {} steps in {:.1} MB; opens in {opening:.0} ms, goes to its end in {jump:.0} ms, and steps in {step:.1} ms",
            times["count"],
            page.len() as f64 / 1e6
        );
    }
}
