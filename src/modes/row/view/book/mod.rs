//! Using a game as an opening book.

pub mod explorer;
mod transpositions;

use crate::{app::SharedState, modes::row::RowMode};
use explorer::Explorer;
use yew::prelude::*;

pub(super) fn explorer(mode: &RowMode, page: SharedState) -> Html {
    html! {
        <>
            { transpositions::card(&mode.game.history) }
            if let Some(explorer) = &page.library.explorer {
                <Explorer
                    position_stats={explorer.played.clone()}
                    is_done={explorer.is_done()}
                    mover={mode.pieces()[mode.game.position().turn()]}
                />
            }
        </>
    }
}
