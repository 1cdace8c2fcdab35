//! Many lines in one text, so that a book of a million moves is saved in four megabytes.
//!
//! Moves are parted by commas. Each follows the one before, after one step back for each `<` in front of it:
//! `h8,i9,<h9,i8` is the lines h8 i9 and h8 h9 i8.

use takeback_records::game::Key;

const NEXT: char = ',';
const BACK: char = '<';

/// A move, with the keys of the positions before it (`node`) and after it (`key`).
#[derive(Clone, Copy)]
pub(super) struct KeyedMove<'a> {
    pub node: Key,
    pub played: &'a str,
    pub key: Key,
}

pub(super) fn can_hold(played: &str) -> bool {
    !played.contains([NEXT, BACK])
}

pub(super) fn of_line(moves: &[String]) -> String {
    moves.join(",")
}

pub(super) fn push(text: &mut String, back: usize, played: &str) {
    text.push(NEXT);
    text.extend(std::iter::repeat_n(BACK, back));
    text.push_str(played);
}

pub(super) fn move_count(text: &str) -> usize {
    1 + text.bytes().filter(|&byte| byte == NEXT as u8).count()
}

pub(super) fn keyed_moves(root: Key, text: &str) -> impl Iterator<Item = KeyedMove<'_>> {
    let mut line = Vec::new();
    text.split(NEXT).map(move |word| {
        let played = word.trim_start_matches(BACK);
        line.truncate(line.len().saturating_sub(word.len() - played.len()));
        let node = line.last().copied().unwrap_or(root);
        let key = node.then(played);
        line.push(key);
        KeyedMove { node, played, key }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_back_leaves_one_move_and_none_leaves_the_root() {
        let mut text = of_line(&["h8".into(), "flag a4".into()]);
        [(1, "h9"), (0, "i8"), (7, "a1")].into_iter().for_each(|(back, played)| push(&mut text, back, played));
        assert_eq!((text.as_str(), move_count(&text)), ("h8,flag a4,<h9,i8,<<<<<<<a1", 5));
        let (root, h8) = (Key(7), Key(7).then("h8"));
        let read: Vec<_> = keyed_moves(root, &text).map(|step| (step.node, step.played)).collect();
        assert_eq!(read, [(root, "h8"), (h8, "flag a4"), (h8, "h9"), (h8.then("h9"), "i8"), (root, "a1")]);
    }
}
