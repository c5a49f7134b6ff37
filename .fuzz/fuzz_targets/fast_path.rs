//! Both kernels against the plain reader, with the input cut in two at any place.

#![no_main]

use std::io::Read;

use upsolve::unstable::{Batch, Field, Scanner, StreamError, Tokens};

const FIELD: Field = Field { en: "n", ko: "n", min: 1, max: 1_000_000_000_000_000_000 };

/// The numbers, and the line and column of the fault that ends them.
fn read(source: impl Read, mut batch: Option<Box<Batch>>, most: u64) -> (Vec<u64>, u64, u64) {
    let (mut scanner, mut values) = (Scanner::new(source), Vec::new());
    loop {
        let step = match &mut batch {
            Some(batch) => scanner.numbers(FIELD, most, batch).map(|read| values.extend(read)),
            None => scanner.number(FIELD).map(|value| values.push(value)),
        };
        if let Err(StreamError::Input(error)) = step {
            return (values, error.place.line, error.place.column);
        }
    }
}

libfuzzer_sys::fuzz_target!(|case: (u16, u16, u16, &[u8])| {
    let (lead, cut, most, rest) = case;
    // Plain numbers in front carry the bytes to any offset in a kernel's window.
    let lead = b"123456789 1\n".iter().cycle().take(if lead < 9000 { lead.into() } else { 0 });
    let input: Vec<u8> = lead.chain(rest).copied().collect();
    let (head, tail) = input.split_at(input.len().saturating_sub(usize::from(cut) % 1000));
    let plain = read(&input[..], None, 1);
    for vectors in [false, true] {
        assert_eq!(read(head.chain(tail), Some(Batch::new(vectors)), u64::from(most) + 1), plain);
    }
});
