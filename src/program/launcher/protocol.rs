//! What the judge and a launcher say to each other: one line of JSON each way for a run.
//!
//! The launcher's standard input is a file that holds the program's input, its standard output a
//! file that receives the program's output, and its standard error the socket for these lines.
//! An empty line from the judge stops the current run, if there is one.

use std::ffi::OsString;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::program::{Confinement, Limits, Run};

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// Whether it is a warm process, whose input and output are a socket.
    pub is_warm: bool,
    pub command: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    pub directory: Option<OsString>,
    pub limits: Limits,
    pub keeps_input_open: bool,
    pub exact_memory: bool,
    pub stderr_to_output: bool,
    pub confinement: Option<Confinement>,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ran {
        run: Run,
        output_bytes: usize,
    },
    /// With the system's error number.
    Failed(i32),
}

pub fn send(mut socket: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    socket.write_all(&line)
}
