//! The list of keys.

use crate::ui::controls::{group, text};
use yew::prelude::*;

const KEYS: [(&str, &str); 12] = [
    ("Arrows", "Move around the board. Elsewhere, left and right go back and forward"),
    ("Home, End", "Go to the ends of the row. Elsewhere, to the start and the end of the game"),
    ("Enter, Space", "Play the square"),
    ("F", "Set or remove a flag"),
    (", and .", "Go back and forward"),
    ("< and >", "Go to the start and the end"),
    ("U, Ctrl+Z", "Undo, back to your own turn"),
    ("H", "Hint"),
    ("M", "Type a move: h8, or a row and a column like 2 3, or flag c4"),
    ("B", "Go to the board"),
    ("F2", "New game"),
    ("?", "This list"),
];

pub fn keys() -> Html {
    group(
        "dl",
        "keys",
        KEYS.iter().flat_map(|&(keys, effect)| [text("dt", "", keys), text("dd", "", effect)]).collect(),
    )
}
