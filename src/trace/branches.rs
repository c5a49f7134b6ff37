//! Whether each `if` held, as the step after it shows.

use std::collections::HashMap;

use super::steps::Step;
use crate::syntax::If;

pub fn mark(steps: &mut [Step], ifs: &[If]) {
    let by_line: HashMap<_, _> = ifs.iter().map(|it| (it.line, it)).collect();
    // For each call: the step whose test awaits its outcome, and the line of its last step.
    let mut open = HashMap::<usize, usize>::new();
    let mut last_lines = HashMap::<usize, usize>::new();
    for at in 0..steps.len() {
        let Step { line, call, resumes, .. } = steps[at];
        if resumes {
            continue;
        }
        if let Some(test) = open.remove(&call) {
            let head = by_line[&steps[test].line];
            if head.last_test_line > head.line && (head.line..=head.last_test_line).contains(&line)
            {
                open.insert(call, test);
                continue;
            }
            steps[test].held = held(head, &steps[test], line);
        }
        // The line `} else if` also ends the branch before it.
        let last = last_lines.insert(call, line).unwrap_or(0);
        let is_after_test = || ifs.iter().any(|it| (it.line..=it.last_test_line).contains(&last));
        if let Some(head) = by_line.get(&line).filter(|it| !it.follows_else || is_after_test()) {
            steps[at].held =
                (head.last_body_line == head.line && steps[at].returned.is_some() && head.jumps)
                    .then_some(true);
            open.insert(call, at);
        }
    }
}

fn held(head: &If, test: &Step, next_line: usize) -> Option<bool> {
    if head.last_body_line > head.last_test_line {
        let is_in_body = (head.last_test_line + 1..=head.last_body_line).contains(&next_line);
        return (next_line != head.line).then_some(is_in_body);
    }
    // A body on the test's own line has no step, so only its effect shows.
    let has_effect = !test.changed.is_empty() || !test.printed.is_empty();
    match head.next_line {
        _ if has_effect && head.is_pure => Some(true),
        Some(after) if head.jumps && next_line == after => Some(false),
        Some(_) if head.jumps && next_line < head.line => Some(true),
        _ => None,
    }
}
