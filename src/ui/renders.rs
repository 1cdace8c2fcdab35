//! Counts renders, so that a test can hold a move to the few that it needs.

use std::cell::Cell;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static SQUARES: Cell<u32> = const { Cell::new(0) };
    static ENTRIES: Cell<u32> = const { Cell::new(0) };
}

pub fn count_square() {
    SQUARES.set(SQUARES.get().wrapping_add(1));
}

pub fn count_entry() {
    ENTRIES.set(ENTRIES.get().wrapping_add(1));
}

/// The squares and the history entries rendered since the last call.
#[wasm_bindgen(js_name = takeRenderCounts)]
pub fn take_render_counts() -> Vec<u32> {
    vec![SQUARES.take(), ENTRIES.take()]
}
