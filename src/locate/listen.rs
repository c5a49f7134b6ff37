//! Taking the problems that Competitive Companion sends over HTTP.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use super::messages;
use super::task::Task;
use crate::{Cancel, Result, Text};

/// Those that the extension sends to with no setting. The first is the least likely to be an editor's.
pub const PORTS: [u16; 2] = [10043, 6174];
const MAX_BYTES: usize = 16 << 20;
const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_TIME: Duration = Duration::from_secs(5);
const MAX_AT_ONCE: usize = 32;
const PAUSE: Duration = Duration::from_millis(20);
/// A browser puts its own word here, whatever a page asks for.
const EXTENSION_ORIGINS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// A problem, or why the request was refused.
pub type Received = std::result::Result<Task, Text>;

pub struct Listener {
    socket: TcpListener,
    pub port: u16,
}

impl Listener {
    pub fn bind(port: u16) -> Result<Listener> {
        let bind = || {
            let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            socket.set_nonblocking(true)?;
            Ok(Listener { port: socket.local_addr()?.port(), socket })
        };
        bind().map_err(|error: io::Error| match error.kind() {
            ErrorKind::AddrInUse => messages::port_in_use(
                u32::from(port),
                u32::from(PORTS[usize::from(port == PORTS[0])]),
            ),
            _ => messages::cannot_listen(u32::from(port), &error),
        })
    }

    /// Until it is cancelled. `take` says whether it has saved the problem.
    pub fn serve(&self, take: impl Fn(Received) -> bool + Sync, cancel: &Cancel) -> Result<()> {
        std::thread::scope(|scope| {
            let mut open = Vec::<std::thread::ScopedJoinHandle<_>>::new();
            loop {
                cancel.check()?;
                open.retain(|thread| !thread.is_finished());
                match (open.len() < MAX_AT_ONCE).then(|| self.socket.accept()) {
                    Some(Ok((stream, _))) => open.push(scope.spawn(|| answer(stream, &take))),
                    _ => std::thread::sleep(PAUSE),
                }
            }
        })
    }
}

fn answer(mut stream: TcpStream, take: &impl Fn(Received) -> bool) -> io::Result<()> {
    stream.set_nonblocking(false)?;
    let start = Instant::now();
    let received = receive(|buffer| {
        stream.set_read_timeout(Some(MAX_TIME.saturating_sub(start.elapsed())))?;
        stream.read(buffer)
    });
    let (status, received) = match received {
        Ok(task) => (500, Ok(task)),
        Err((status, why)) => (status, Err(why)),
    };
    let status = if take(received) { 200 } else { status };
    write!(stream, "HTTP/1.1 {status} \r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
}

/// The error has the status to reply with.
fn receive(
    mut read: impl FnMut(&mut [u8]) -> io::Result<usize>,
) -> std::result::Result<Task, (u16, Text)> {
    let (mut bytes, mut buffer) = (Vec::new(), [0; 16 << 10]);
    let mut more = |bytes: &mut Vec<u8>| match read(&mut buffer) {
        Ok(length @ 1..) => {
            bytes.extend(&buffer[..length]);
            Ok(())
        }
        _ => Err((408, messages::request_incomplete())),
    };
    let bad = |why: String| (400, messages::request_is_no_problem(why));
    let body = loop {
        more(&mut bytes)?;
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        let httparse::Status::Complete(start) =
            request.parse(&bytes).map_err(|it| bad(it.to_string()))?
        else {
            (bytes.len() <= MAX_HEAD_BYTES).then_some(()).ok_or_else(|| bad("HTTP".into()))?;
            continue;
        };
        let header = |name: &str| {
            request
                .headers
                .iter()
                .find(|it| it.name.eq_ignore_ascii_case(name))
                .map(|it| String::from_utf8_lossy(it.value))
        };
        if let Some(origin) =
            header("Origin").filter(|it| !EXTENSION_ORIGINS.iter().any(|own| it.starts_with(own)))
        {
            return Err((403, messages::from_web_page(crate::text::display::clip(&origin, 80))));
        }
        let length = header("Content-Length")
            .and_then(|it| it.parse::<usize>().ok())
            .filter(|_| request.method == Some("POST"));
        match length.ok_or_else(|| bad("POST".into()))? {
            length @ ..=MAX_BYTES => break start..start + length,
            _ => return Err((413, messages::request_too_large(MAX_BYTES >> 20))),
        }
    };
    while bytes.len() < body.end {
        more(&mut bytes)?;
    }
    Task::parse(&bytes[body]).map_err(bad)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_problem_from_no_web_page_is_taken() {
        let body = r#"{"name":"a","tests":[]}"#;
        let post = |headers: &str, length: usize| {
            format!("POST / HTTP/1.1\r\n{headers}content-length: {length}\r\n\r\n{body}")
        };
        for (request, status) in [
            (post("", body.len()), 200),
            (post("Origin: moz-extension://1\r\n", body.len()), 200),
            (post("origin: http://localhost\r\n", body.len()), 403),
            (post("Origin: null\r\n", body.len()), 403),
            (post("", 1 << 30), 413),
            (post("", body.len() + 1), 408),
            (post("", body.len() - 1), 400),
            ("GET / HTTP/1.1\r\n\r\n".into(), 400),
        ] {
            let mut rest = request.as_bytes();
            let received = receive(|buffer| rest.read(&mut buffer[..7]));
            assert_eq!(received.map_or_else(|it| it.0, |_| 200), status, "{request}");
        }
    }
}
