//! Stopping work early: on Ctrl-C, when its time is up, or when it has become needless.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crate::error::{Error, ErrorKind, Result};
use crate::text::messages;

/// A token that is passed down to all work. A child is cancelled along with its parent.
pub struct Cancel<'a> {
    parent: Option<&'a Cancel<'a>>,
    kind: ErrorKind,
    is_due: Box<dyn Fn() -> bool + Sync + 'a>,
}

impl Cancel<'_> {
    /// The root token, which `interrupted` cancels.
    pub fn on(interrupted: Arc<AtomicBool>) -> Cancel<'static> {
        let is_due = Box::new(move || interrupted.load(Relaxed));
        Cancel { parent: None, kind: ErrorKind::Interrupted, is_due }
    }

    /// A child for work that may take `time` from now.
    pub fn after(&self, time: Duration) -> Cancel<'_> {
        let start = Instant::now();
        let is_due = Box::new(move || start.elapsed() >= time);
        Cancel { parent: Some(self), kind: ErrorKind::OutOfTime, is_due }
    }

    /// A child for work that may become needless.
    pub fn when<'a>(&'a self, is_needless: impl Fn() -> bool + Sync + 'a) -> Cancel<'a> {
        Cancel { parent: Some(self), kind: ErrorKind::Needless, is_due: Box::new(is_needless) }
    }

    /// Fails once the work is cancelled, with the outermost reason.
    pub fn check(&self) -> Result<()> {
        self.parent.map_or(Ok(()), Cancel::check)?;
        if (self.is_due)() { Err(Error::new(self.kind, messages::stopped())) } else { Ok(()) }
    }

    /// Gives `None` for work that this token has cancelled. A parent's cancellation is passed on.
    pub fn catch<T>(&self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(error) if error.is_cancellation() => {
                self.parent.map_or(Ok(()), Cancel::check).map(|()| None)
            }
            other => other.map(Some),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_catches_its_own_cancellation_and_not_its_parents() {
        let flag = Arc::new(AtomicBool::new(false));
        let root = Cancel::on(flag.clone());
        let late = root.after(Duration::ZERO);
        let inner = late.when(|| false);
        assert!(root.check().is_ok());
        assert_eq!(inner.catch(inner.check()).unwrap_err().kind, ErrorKind::OutOfTime);
        assert_eq!(late.catch(inner.check()).unwrap(), None);
        flag.store(true, Relaxed);
        assert_eq!(late.catch(inner.check()).unwrap_err().kind, ErrorKind::Interrupted);
    }
}
