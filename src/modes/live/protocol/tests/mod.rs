mod log;
mod network;
mod pages;

use super::Terms;
use crate::nostr::{Author, DecryptedEvent, Token};
use takeback_records::{
    game::Key,
    settings::{RowOptions, Seat},
};

const HOST: Author = Token(101);
const GUEST: Author = Token(102);
const WATCHER: Author = Token(103);

/// Stands in for the Nostr worker's signing: an id is a hash of the entry.
fn signed(author: Author, text: String) -> DecryptedEvent {
    let id = Token(u128::from(Key::of_text(&format!("{author} {text}")).0) << 32);
    DecryptedEvent { id, author, text, is_unsent: false, draft: None, json: None }
}

fn row_terms(options: RowOptions) -> Terms {
    Terms::Row { options, host: Seat::One }
}
