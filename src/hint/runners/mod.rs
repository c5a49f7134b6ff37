//! Fast ways to run many edited programs. They only sift: the ordinary judge has the last word.

mod interface;
mod plain;
mod switch;
mod warm;

use std::time::Duration;

pub use self::interface::{Batch, Coverage, EditRunner, Original, Outcome};
use crate::program::Variant;
use crate::runtime::{Batching, CompileSwitch};
use crate::syntax::Outline;
use crate::{Cancel, Result};

#[derive(Clone, Copy)]
pub enum Method {
    /// One warm interpreter or virtual machine.
    Warm,
    /// One build that holds many edits. It compiles sooner and runs slower if it is quick.
    Switch { compile: CompileSwitch, is_quick: bool },
    /// A build for each edit.
    Plain,
}

impl Method {
    /// The fastest first. A program's failure may not show in each of them.
    pub fn all_for(batching: &Batching, own_time: Duration) -> Vec<Method> {
        let switch = |compile, is_quick| Method::Switch { compile, is_quick };
        match *batching {
            Batching::Warm(_) => vec![Method::Warm, Method::Plain],
            Batching::Switch(it) if own_time < Duration::from_millis(15) => {
                vec![switch(it, true), switch(it, false)]
            }
            Batching::Switch(it) => vec![switch(it, false)],
        }
    }

    /// `None` if the toolchain cannot do it.
    pub fn open<'a>(
        self,
        original: Original<'a>,
        outline: &'a Outline<'a>,
        cancel: &Cancel,
    ) -> Result<Option<Box<dyn EditRunner + 'a>>> {
        let plain = |variant| plain::Plain { original, outline, variant };
        Ok(match self {
            Method::Warm => {
                // The server itself is worth keeping in the user's cache.
                let server =
                    original.submission.instrumented(original.submission.runtime.warm, cancel)?;
                server.map(|it| Box::new(warm::Warm { original, outline, server: it.program }) as _)
            }
            Method::Switch { compile, is_quick } => {
                let quick = original.code.toolchain.variant("quick").filter(|_| is_quick);
                let switch =
                    switch::Switch::open(plain(quick.unwrap_or_default()), compile, cancel)?;
                Some(Box::new(switch))
            }
            Method::Plain => Some(Box::new(plain(Variant::PLAIN))),
        })
    }
}
