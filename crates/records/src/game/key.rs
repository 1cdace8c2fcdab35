//! Identifiers for games and positions that are the same in every tab and on every device.

use fnv::FnvHasher;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, hash::Hasher, num::ParseIntError, str::FromStr};
use takeback_rules::history::{History, NodeId, Snapshot};

/// A 64-bit FNV-1a hash, written in hexadecimal. A position's key is the hash of the moves that lead to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Key(pub u64);

/// An id is random for a game that is begun on the page, and the hash of its contents for one from a file.
pub type GameId = Key;

impl Key {
    pub const START: Self = Self(0);

    /// The hash of this key followed by a text.
    pub fn then(self, text: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(&self.0.to_le_bytes());
        hasher.write(text.as_bytes());
        Self(hasher.finish())
    }

    pub fn of_text(text: &str) -> Self {
        Self::START.then(text)
    }

    pub fn of_node<S: Snapshot<Move: fmt::Display>>(history: &History<S>, node: NodeId) -> Self {
        Self(history.line_hash(node, |key, played| Self(key).then(&played.to_string()).0))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for Key {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{cell::Cell, rc::Rc};

    /// A game whose one move counts how often it is written out.
    #[derive(Clone, Default, PartialEq)]
    struct Tick(Rc<Cell<usize>>);

    impl fmt::Display for Tick {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            self.0.set(self.0.get() + 1);
            f.write_str("tick")
        }
    }

    impl Snapshot for Tick {
        type Move = Self;
        type Refusal = ();

        fn play(&self, _: &Self) -> Result<Self, ()> {
            Ok(self.clone())
        }
    }

    #[test]
    fn each_move_of_a_long_line_is_hashed_once() {
        let tick = Tick::default();
        let (mut history, mut key) = (History::new(tick.clone()), Key::START);
        for _ in 0..500 {
            history.play(tick.clone()).unwrap();
            let end = history.play(tick.clone()).unwrap();
            key = key.then("tick").then("tick");
            assert_eq!(Key::of_node(&history, end), key);
        }
        assert_eq!((Key::of_node(&history, NodeId::START), tick.0.get()), (Key::START, 1000));
    }
}
