//! Moves the constants that only the second part reads, such as its texts, into that part.

use super::constant;
use crate::Outcome;
use std::collections::HashSet;
use wasm_encoder::{ConstExpr, DataSection, Section};
use wasmparser::{DataKind, Parser, Payload};

/// Zeros take their place in the first part, and cost next to nothing once it is compressed.
pub fn move_constants(later_addresses: &HashSet<u32>, first_part: &mut [u8], second_part: &mut Vec<u8>) -> Outcome {
    let mut moved = DataSection::new();
    for (mut address, start, length) in segments(first_part)? {
        let is_later: Vec<bool> = (address..).take(length).map(|address| later_addresses.contains(&address)).collect();
        let mut rest = &mut first_part[start..start + length];
        for run in is_later.chunk_by(bool::eq) {
            let bytes = rest.split_off_mut(..run.len()).ok_or("A run is longer than its segment.")?;
            if run[0] {
                moved.active(0, &ConstExpr::i32_const(address.cast_signed()), bytes.iter().copied());
                bytes.fill(0);
            }
            address += u32::try_from(run.len())?;
        }
    }
    moved.append_to(second_part);
    Ok(())
}

/// Each one's address in memory, its place in the file, and its length.
fn segments(program: &[u8]) -> Outcome<Vec<(u32, usize, usize)>> {
    let mut found = Vec::new();
    for payload in Parser::new(0).parse_all(program) {
        let Payload::DataSection(segments) = payload? else { continue };
        for segment in segments {
            let segment = segment?;
            if let DataKind::Active { offset_expr, .. } = segment.kind {
                found.push((constant(&offset_expr)?, segment.range.end - segment.data.len(), segment.data.len()));
            }
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use wasm_encoder::Module;

    fn contents(program: &[u8]) -> Vec<(u32, &[u8])> {
        let segments = segments(program).unwrap().into_iter();
        segments.map(|(address, start, length)| (address, &program[start..start + length])).collect()
    }

    #[test]
    fn each_byte_ends_in_one_part_at_its_own_address() {
        let (mut first, mut second, mut data) = (Module::new().finish(), Module::new().finish(), DataSection::new());
        data.active(0, &ConstExpr::i32_const(100), *b"abcde").active(0, &ConstExpr::i32_const(200), *b"fg");
        data.append_to(&mut first);
        move_constants(&[101, 102, 104, 150, 200].into(), &mut first, &mut second).unwrap();
        assert_eq!(contents(&first), [(100, &b"a\0\0d\0"[..]), (200, b"\0g")]);
        assert_eq!(contents(&second), [(101, &b"bc"[..]), (104, b"e"), (200, b"f")]);
    }
}
