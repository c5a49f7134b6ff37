//! A page in Chromium, for the command's tests and the benchmark.

use std::process::Command;

use serde_json::Value;

/// Runs a script after the page's own, and gives what it has left as JSON in `document.body.dataset.result`.
pub fn drive(page: &str, script: &str, width: usize) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    let (before, after) = page.rsplit_once("</body>").unwrap();
    std::fs::write(
        &path,
        format!("{before}<script type=\"module\">{script}</script></body>{after}"),
    )
    .unwrap();
    let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                 --disable-component-update --disable-sync --dump-dom";
    let mut chromium = Command::new("chromium");
    chromium.args(quiet.split_whitespace()).arg(format!("--window-size={width},900"));
    chromium.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    // It does not start as root otherwise.
    chromium.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let output = chromium.arg(path).output().unwrap();
    let dom = String::from_utf8_lossy(&output.stdout);
    let result =
        dom.split_once("<body data-result=\"").and_then(|(_, rest)| rest.split('"').next());
    let result =
        result.unwrap_or_else(|| panic!("no result: {}", String::from_utf8_lossy(&output.stderr)));
    serde_json::from_str(&html_escape::decode_html_entities(result)).unwrap()
}
