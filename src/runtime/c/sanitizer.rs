//! Reading what the sanitizers and the C++ library's assertions say.

use crate::runtime::exception::{line_in, most_repeated, own_lines};
use crate::runtime::interface::Fault;

pub fn first_fault(said: &str, file: &str) -> Option<(Fault, Option<usize>)> {
    let lines: Vec<_> = said.lines().collect();
    let (at, mut fault) =
        lines.iter().enumerate().find_map(|(at, line)| Some((at, fault_in(line)?)))?;
    // Up to GCC 11, a failed assertion is printed on standard output, and only its stack is seen here.
    let is_lookup = |frame: &&str| {
        ["::operator[](", "::front(", "::back(", "::top(", "::pop"]
            .iter()
            .any(|call| frame.contains(call))
    };
    if fault == Fault::Other
        && said.contains("__replacement_assert")
        && lines[at..].iter().any(is_lookup)
    {
        fault = Fault::OutsideContainer;
    }
    if let Fault::StackOverflow(call) = &mut fault {
        // One large local array overflows the stack too, with few frames on it.
        let frames = own_lines(&lines[at..], file);
        *call = most_repeated(&frames).filter(|_| frames.len() > 20);
    }
    // What follows the first stack tells where the memory came from.
    let mut report = lines[at..].iter().take_while(|line| !line.contains(" is located "));
    Some((fault, report.find_map(|line| line_in(line, file))))
}

fn fault_in(line: &str) -> Option<Fault> {
    if let Some((_, what)) = line.split_once(": runtime error: ") {
        return match what.strip_prefix("signed integer overflow: ") {
            Some(sum) => Some(Fault::Overflow(sum.into())),
            None if what.starts_with("index ") => Some(Fault::Index(what.into())),
            None => (what == "division by zero").then_some(Fault::DivisionByZero),
        };
    }
    if let Some((_, what)) = line.split_once("ERROR: AddressSanitizer: ") {
        let kind = what.split(' ').next()?;
        let is_outside = kind.ends_with("-buffer-overflow") || kind.ends_with("-buffer-underflow");
        return Some(match kind {
            _ if is_outside => Fault::OutsideMemory,
            "SEGV" => Fault::BadAddress,
            "stack-overflow" => Fault::StackOverflow(None),
            _ => Fault::Other,
        });
    }
    let (_, condition) = line.split_once(": Assertion '")?;
    let is_about_size = condition.contains("size()") || condition.contains("empty()");
    Some(if is_about_size { Fault::OutsideContainer } else { Fault::Other })
}

#[cfg(test)]
mod tests;
