//! Problems that Competitive Companion sends.

use std::fs::File;
use std::io::{Read, Write};
use std::net::TcpStream;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::support::*;

#[test]
fn a_click_saves_a_folder_that_can_be_judged_and_a_web_page_saves_nothing() {
    let desk = Desk::with(&[("echo", ECHO)]);
    let out = File::create(desk.path("out")).unwrap();
    let mut listen = desk.command("listen saved --port 0");
    let mut listen = listen.stdout(out.try_clone().unwrap()).stderr(out).spawn().unwrap();
    wait_until("it listens", || desk.read("out").contains("Ctrl-C"));
    let said = desk.read("out");
    let address = said.split_whitespace().find(|it| it.starts_with("127.")).unwrap();
    let address = address.trim_end_matches('.');
    let post = |origin: &str| {
        let body = json!({
            "name": "../../A. Echo", "group": "..", "url": "https://example.com/a", "timeLimit": 1500, "memoryLimit": 64,
            "tests": [{"input": "2\n4 5\n", "output": "2\n4 5\n"}, {"input": "3\n7 8 9\n", "output": "3\n7 8 9\n"}],
        })
        .to_string();
        let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
        let head = format!("Host: {address}\r\nOrigin: {origin}\r\nContent-Type: application/json");
        let request =
            format!("POST / HTTP/1.1\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut reply).ok();
        reply
    };
    let refused = post("https://example.com");
    let was_saved = desk.path("saved").exists();
    let taken = post("chrome-extension://abc");
    let busy = desk.run(&format!("listen --port {}", address.split_once(':').unwrap().1));
    kill_process(Pid::from_child(&listen), Signal::INT).unwrap();
    listen.wait().unwrap();

    assert!(refused.starts_with("HTTP/1.1 4") && !was_saved, "{refused}");
    assert!(taken.starts_with("HTTP/1.1 200"), "{taken}");
    busy.fails(2, &["--port"]);
    let said = desk.read("out");
    let next = said.lines().find_map(|it| it.trim().strip_prefix("upsolve ")).unwrap();
    assert!(next.starts_with("judge ./saved/") && !next.contains(".."), "{next}");
    let report = desk.report(&next.replace("my.py", "echo"));
    assert_verdict(&report, "AC");
    assert_eq!([&report["time_limit_ms"], &report["memory_limit_mb"]], [1500, 64]);
}
