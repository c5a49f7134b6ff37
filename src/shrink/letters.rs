//! Making text plainer. Equal characters let more of a string or a grid be deleted.

use std::collections::BTreeSet;

use super::chunks::chunks;
use super::guess::{Guess, Sites};
use super::model::{Model, integer};

/// Digits count as text where they are too many to be a number, or start with a zero.
fn is_text(token: &[u8]) -> bool {
    token.is_ascii() && !token.is_empty() && (integer(token).is_none() || token.len() > 19)
}

/// Replaces characters with a smaller one that is present: one letter everywhere, then chunks.
pub fn replace<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    let texts = move || model.lines.iter().flatten().filter(|token| is_text(token));
    let alphabet: Vec<u8> = texts()
        .flat_map(|token| token.iter().copied())
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect();
    let edit = move |kind: [usize; 3], change: Box<dyn Fn(usize, u8) -> u8>| {
        Guess::new(model, kind, move |model| {
            let characters = model
                .lines
                .iter_mut()
                .flatten()
                .filter(|token| is_text(token))
                .flat_map(|token| token.to_mut());
            characters.enumerate().for_each(|(at, character)| *character = change(at, *character));
        })
    };
    // The smallest of its own sort, so that a letter stays a letter.
    let sort = |character: u8| {
        (character.is_ascii_lowercase(), character.is_ascii_uppercase(), character.is_ascii_digit())
    };
    let least: Vec<u8> = (0..128)
        .map(|old| alphabet.iter().copied().find(|new| sort(*new) == sort(old)).unwrap_or(old))
        .collect();
    let whole_letters: Vec<_> = alphabet
        .iter()
        .rev()
        .filter(|_| level == 0)
        .map(|&old| {
            let new = least[usize::from(old)];
            vec![edit(
                [0, 0, 0],
                Box::new(move |_, character| if character == old { new } else { character }),
            )]
        })
        .collect();
    let in_chunks =
        chunks(0..texts().map(|token| token.len()).sum(), level).map(move |chunk| {
            let least = least.clone();
            vec![edit(
                [1, 0, 0],
                Box::new(move |at, character| {
                    if chunk.contains(&at) { least[usize::from(character)] } else { character }
                }),
            )]
        });
    Box::new(whole_letters.into_iter().chain(in_chunks))
}

/// Deletes characters from every copy of a word at once, so that equal words stay equal.
pub fn shorten_words<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    let words: BTreeSet<&[u8]> = model
        .lines
        .iter()
        .flatten()
        .map(|token| &token[..])
        .filter(|token| is_text(token) && token.len() > 1)
        .collect();
    Box::new(words.into_iter().rev().flat_map(move |word| {
        // At first, keep one character.
        let cuts: Vec<_> = if level == 0 {
            Vec::from_iter([1..word.len(), 0..word.len() - 1])
        } else {
            chunks(0..word.len(), level).collect()
        };
        cuts.into_iter().map(move |cut| {
            let shorter = [&word[..cut.start], &word[cut.end..]].concat();
            vec![Guess::new(model, [usize::from(word[0].is_ascii_digit()), 0, 0], move |model| {
                model
                    .lines
                    .iter_mut()
                    .flatten()
                    .filter(|token| ***token == *word)
                    .for_each(|token| *token = shorter.clone().into());
            })]
        })
    }))
}
