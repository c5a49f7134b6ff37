use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;

use super::*;
use crate::error::{Error, ErrorKind};
use crate::program::lock;
use crate::testing::Fake;
use crate::text::lang::Text;

fn wait_for(flag: &AtomicBool) {
    while !flag.load(Relaxed) {
        std::thread::yield_now();
    }
}

#[test]
fn results_are_in_order_though_the_first_call_ends_last() {
    let has_last_run = AtomicBool::new(false);
    let work = |index| {
        match index {
            0 => wait_for(&has_last_run),
            9 => has_last_run.store(true, Relaxed),
            _ => {}
        }
        Ok(Some(index).filter(|index| index % 3 == 0))
    };
    assert_eq!(Runner::new(Fake, 4).map_until(10, &work, &|_| false).unwrap(), [0, 3, 6, 9]);
}

#[test]
fn no_call_begins_after_the_last_result_and_none_before_it_is_lost() {
    for jobs in [1, 4] {
        let calls = AtomicUsize::new(0);
        let work = |index| {
            calls.fetch_add(1, Relaxed);
            Ok(Some(index))
        };
        let found = Runner::new(Fake, jobs).map_until(1000, &work, &|index| *index >= 5).unwrap();
        assert_eq!(found, Vec::from_iter(0..calls.into_inner()));
        // Each thread may have begun one call that ends the map.
        assert!((6..=5 + jobs).contains(&found.len()), "{found:?}");
    }
}

#[test]
fn the_earliest_error_wins_though_a_later_one_comes_first() {
    let has_later_failed = AtomicBool::new(false);
    let work = |index: usize| -> Result<Option<()>> {
        match index {
            0 => return Ok(Some(())),
            1 => wait_for(&has_later_failed),
            _ => has_later_failed.store(true, Relaxed),
        }
        Err(Error::new(ErrorKind::System, Text::verbatim(index.to_string())))
    };
    let error = Runner::new(Fake, 4).map_until(100, &work, &|_| false).unwrap_err();
    assert_eq!(error.to_string(), "1");
}

#[test]
fn a_call_may_hold_a_lock_while_it_maps() {
    let (done, result) = std::sync::mpsc::channel();
    // On a thread of its own, so that a deadlock fails the test rather than hangs it.
    std::thread::spawn(move || {
        let (runner, shared) = (Runner::new(Fake, 4), Mutex::new(()));
        done.send(runner.map(32, |outer| {
            let _alone = lock(&shared);
            Ok(runner.map(8, |inner| Ok(outer * inner))?.iter().sum::<usize>())
        }))
    });
    let sums = result.recv_timeout(std::time::Duration::from_secs(120)).unwrap().unwrap();
    assert_eq!(sums, Vec::from_iter((0..32).map(|outer| outer * 28)));
}
