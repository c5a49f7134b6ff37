//! The right tokens, with the wrong blanks between them.

use super::{context::Context, finding::Finding, messages};
use crate::{Cancel, Result};

pub fn analyse(context: &Context, _: &Cancel) -> Result<Vec<Finding>> {
    let is_layout = context.unexplained().is_some_and(|(_, trial)| trial.differs_only_in_blanks());
    Ok(Vec::from_iter(
        is_layout.then(|| Finding::cause("layout", messages::layout(), messages::layout_hint())),
    ))
}
