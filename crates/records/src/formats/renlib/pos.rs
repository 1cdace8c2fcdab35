//! `.pos`: the number of moves, then a byte for each. The format has no signature, so a file is told by its shape.

use super::{BookError, SIZE, empty_book};
use crate::{
    ReadError,
    formats::{Games, encoding::Decoder, one},
    is_pos,
    read::raw_game::{RawGame, RawMove},
};
use std::collections::HashSet;

const PASS: u8 = 0xf0;
const CENTRE: u8 = 0x70;

/// The number of moves that the file states, and the moves that it has.
fn parts(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let (&count, moves) = bytes.split_first()?;
    (1..=SIZE.area()).contains(&count.into()).then_some((count.into(), moves))
}

/// Whether the length is right, and each stone has a point of its own.
pub fn is_whole(bytes: &[u8]) -> bool {
    let mut taken = HashSet::new();
    let is_legal = |&byte: &u8| byte == PASS || (usize::from(byte) < SIZE.area() && taken.insert(byte));
    parts(bytes).is_some_and(|(count, moves)| count == moves.len() && moves.iter().all(is_legal))
}

pub fn could_be_text(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| text.chars().all(|symbol| symbol >= ' ' || symbol.is_ascii_whitespace()))
}

pub fn read_if_certain(bytes: &[u8], decoder: &Decoder) -> Option<Games> {
    is_pos(bytes).then(|| read(bytes, decoder)).flatten()
}

/// Reads a file that fits no other format. A damaged `.pos` file is recognised by its first move, in the centre.
pub fn read(bytes: &[u8], _: &Decoder) -> Option<Games> {
    let (count, moves) = parts(bytes).filter(|(_, moves)| moves.len() <= SIZE.area())?;
    let begins_in_the_centre = moves.first() == Some(&CENTRE);
    // A word can have the right length by chance, and a text diagram has the same file ending.
    let is_pos = if could_be_text(bytes) {
        is_whole(bytes) && (begins_in_the_centre || bytes[0].is_ascii_control())
    } else {
        is_whole(bytes) || begins_in_the_centre
    };
    is_pos.then(|| match moves.len().cmp(&count) {
        std::cmp::Ordering::Less => Err(BookError::PosTooShort.into()),
        std::cmp::Ordering::Greater => Err(BookError::PosTooLong.into()),
        std::cmp::Ordering::Equal => one(line(moves)),
    })
}

fn line(moves: &[u8]) -> Result<RawGame, ReadError> {
    let mut raw = empty_book();
    for &byte in moves {
        let point = RawMove::FromTop((byte % SIZE.width).into(), (byte / SIZE.width).into());
        raw.append(if byte == PASS { RawMove::Pass } else { point })?;
    }
    Ok(raw)
}
