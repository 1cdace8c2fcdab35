//! The worker that carries a live game through Nostr relays.

fn main() {
    takeback::nostr::start();
}
