//! Ctrl-C, for the commands that have something to finish or to clean up.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::{register, register_conditional_shutdown};

use crate::Cancel;

/// What shells report for a command that Ctrl-C ended.
pub const STATUS: u8 = 130;

/// A token that the first Ctrl-C cancels. The second ends the program at once.
pub fn token() -> Cancel<'static> {
    static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(listen);
    Cancel::on(FLAG.clone())
}

fn listen() -> Arc<AtomicBool> {
    let flag = Arc::new(AtomicBool::new(false));
    // If a handler cannot be set, the signal ends the program as it usually does.
    let _ = register_conditional_shutdown(SIGINT, STATUS.into(), flag.clone());
    for signal in [SIGINT, SIGTERM] {
        let _ = register(signal, flag.clone());
    }
    flag
}
