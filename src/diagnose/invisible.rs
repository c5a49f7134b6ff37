//! Characters that a terminal does not show, without which the output is right.

use super::{
    context::{Context, is_invisible},
    finding::Finding,
    messages,
};
use crate::judge::Verdict;
use crate::{Cancel, Result};

pub fn analyse(context: &Context, cancel: &Cancel) -> Result<Vec<Finding>> {
    let failure = context.unexplained().filter(|(_, trial)| trial.verdict == Verdict::WrongAnswer);
    let Some((submission, trial)) = failure else { return Ok(Vec::new()) };
    let output = String::from_utf8_lossy(&trial.run.output);
    let Some(first) = output.chars().find(|character| is_invisible(*character)) else {
        return Ok(Vec::new());
    };
    for in_its_place in [" ", ""] {
        let cleaned = output.replace(is_invisible, in_its_place);
        if submission.check(&trial.test, cleaned.as_bytes(), cancel)?.is_right {
            let message = messages::prints_invisible(format!("U+{:04X}", u32::from(first)));
            let hint =
                if first == '\0' { messages::nul_hint() } else { messages::invisible_hint() };
            return Ok(vec![Finding::cause("invisible-characters", message, hint)]);
        }
    }
    Ok(Vec::new())
}
