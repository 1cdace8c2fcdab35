//! The properties of many positions in one text, so that a book's million labels are not a million edits.
//!
//! Each line has a position's key, and then its names and values, all parted by tabs.

use std::fmt::Write;
use takeback_records::game::Key;

const NEXT_POSITION: char = '\n';
const NEXT_FIELD: char = '\t';

pub(super) fn can_hold(name: &str, value: &str) -> bool {
    name.chars().chain(value.chars()).all(|symbol| symbol != NEXT_POSITION && symbol != NEXT_FIELD)
}

pub(super) fn push_position(text: &mut String, node: Key) {
    write!(text, "{NEXT_POSITION}{node}").ok();
}

/// Adds a property to the last position.
pub(super) fn push(text: &mut String, name: &str, value: &str) {
    for field in [name, value] {
        text.push(NEXT_FIELD);
        text.push_str(field);
    }
}

pub(super) fn count(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == NEXT_FIELD as u8).count() / 2
}

pub(super) fn properties(text: &str) -> impl Iterator<Item = (Key, &str, &str)> {
    text.split(NEXT_POSITION).flat_map(|line| {
        let mut fields = line.split([NEXT_FIELD]);
        let node = fields.next().and_then(|key| key.parse().ok());
        std::iter::from_fn(move || Some((node?, fields.next()?, fields.next()?)))
    })
}
