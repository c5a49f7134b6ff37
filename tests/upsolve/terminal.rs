//! What differs when a person is at the other end.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::support::*;

/// Runs the command on a terminal, types `keys` with no Ctrl-D, and returns all that it showed.
fn on_terminal(mut command: Command, keys: &str) -> String {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let name = ptsname(&screen, Vec::new()).unwrap().into_string().unwrap();
    let open = || File::options().read(true).write(true).open(&name).unwrap();
    command.env("TERM", "xterm").stdin(open()).stdout(open()).stderr(open());
    tcsetwinsize(&screen, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut screen = File::from(screen);
    screen.write_all(keys.as_bytes()).unwrap();
    let reader = std::thread::spawn(move || {
        let mut shown = Vec::new();
        // Linux ends a terminal's output with an error.
        let _ = screen.read_to_end(&mut shown);
        String::from_utf8(shown).unwrap()
    });
    wait_until("the command ends", || child.try_wait().unwrap().is_some());
    reader.join().unwrap()
}

#[test]
fn typed_input_is_answered_without_ctrl_d() {
    let desk = Desk::new();
    for (line, keys, answer) in [
        ("solve 31541", "2\n1\n4\n", "kidw0124 eoaud0108"),
        ("solve 27077", "9 0 9\n0 0 0\n0 0 0\n0 0 0\n0\n", "cry"),
        ("solve 9517", "7 3 99 T 99 N 99 T\n", "8"),
        ("explain 31541", "1 8\n", "Dongwoo wins"),
    ] {
        assert_has(&on_terminal(desk.command(line), keys), &[answer]);
    }
}

#[test]
fn colour_and_progress_show_on_a_terminal_and_no_color_is_honoured() {
    let desk =
        Desk::with(&[("a", "#!/bin/sh\nsleep 0.2; echo 4"), ("p/1.in", ""), ("p/1.out", "4")]);
    let green = "\x1B[32m";
    assert_has(&on_terminal(desk.command("judge p a"), ""), &[green, "Judging"]);
    let mut plain = desk.command("judge p a");
    plain.env("NO_COLOR", "1");
    assert!(!on_terminal(plain, "").contains(green));
    let piped = desk.run("judge p a");
    assert!(piped.err.is_empty() && !piped.out.contains('\x1B'));
}

#[test]
fn a_person_is_asked_which_problem_and_whether_to_fetch() {
    let desk = Desk::with(&[("no/number/here/a", "#!/bin/sh\necho 4"), ("in", BOMB_INPUT)]);
    assert_has(
        &on_terminal(desk.command("judge no/number/here/a --input in"), "9517\n"),
        &["Which problem", "Accepted"],
    );
    assert_has(
        &on_terminal(desk.command("show 1753"), "n\n"),
        &["Fetch it now?", "with your rights", "`upsolve fetch`"],
    );
}
