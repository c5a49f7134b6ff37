//! A slow answer: a clock that ticks second by second, and a circle that turns.

use std::collections::VecDeque;

use super::solver::{Question, Reply};

pub fn last_holder(first: u8, questions: &[Question]) -> Option<u8> {
    let mut circle: VecDeque<u8> = (1..=8).collect();
    while circle[0] != first {
        circle.rotate_left(1);
    }
    let mut fuse = 3 * 60 + 30;
    for question in questions {
        for _ in 0..question.seconds {
            fuse -= 1;
            if fuse == 0 {
                return Some(circle[0]);
            }
        }
        if question.reply == Reply::Right {
            circle.rotate_left(1);
        }
    }
    None
}
