//! Long loops, cut to their first and last rounds.

use super::steps::Step;

/// A loop that comes to its first line this often, or less, is shown whole.
const MAX_VISITS: usize = 4;
const MAX_SHOWN: usize = 200;

/// Which steps to show.
pub fn fold(steps: &[Step]) -> Vec<bool> {
    let mut shown = vec![true; steps.len()];
    for (start, head) in steps.iter().enumerate() {
        if !shown[start] || head.resumes {
            continue;
        }
        // Going above the loop's first line, or out of its call, ends it.
        let inside = steps[start..]
            .iter()
            .take_while(|step| (step.depth, step.line) >= (head.depth, head.line));
        let visits: Vec<_> = (start..)
            .zip(inside)
            .filter(|(_, step)| (step.depth, step.line) == (head.depth, head.line) && !step.resumes)
            .map(|(index, _)| index)
            .collect();
        if visits.len() > MAX_VISITS {
            shown[visits[1]..visits[visits.len() - 2]].fill(false);
        }
    }
    // A long recursion has no rounds to cut.
    let kept = Vec::from_iter((0..steps.len()).filter(|step| shown[*step]));
    if kept.len() > MAX_SHOWN {
        shown[kept[MAX_SHOWN / 2]..kept[kept.len() - MAX_SHOWN / 2]].fill(false);
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folded(lines: &[usize]) -> Vec<usize> {
        let steps: Vec<_> = lines.iter().map(|&line| Step { line, ..Step::default() }).collect();
        lines
            .iter()
            .zip(fold(&steps))
            .filter(|(_, is_shown)| *is_shown)
            .map(|(line, _)| *line)
            .collect()
    }

    #[test]
    fn only_long_loops_lose_their_middle() {
        assert_eq!(folded(&[1, 2, 3, 2, 3, 2, 3, 2, 4]), [1, 2, 3, 2, 3, 2, 3, 2, 4]);
        let inner = [vec![1], [2, 3].repeat(9), vec![2]].concat();
        assert_eq!(
            folded(&[inner.repeat(9), vec![1, 4]].concat()),
            [1, 2, 3, 2, 3, 2, 1, 2, 3, 2, 3, 2, 1, 4]
        );
    }
}
