//! Using a game as an opening book.

pub mod explorer;
mod transpositions;

use crate::{app::SharedState, modes::row::RowMode};
use explorer::Explorer;
use takeback_records::settings::Look;
use yew::prelude::*;

/// Transpositions show unasked only with stones, the look that club players use.
pub(super) fn remark(mode: &RowMode) -> Html {
    let history = &mode.game.history;
    let has_branches = history.move_count() > history.ply(history.end());
    let is_wanted = has_branches && mode.game.state.options.look == Look::Stones && mode.exercise.is_none();
    if is_wanted { transpositions::card(history) } else { Html::default() }
}

pub(super) fn explorer_sheet(mode: &RowMode, page: SharedState) -> Html {
    html! {
        <>
            if mode.game.state.options.look != Look::Stones {
                { transpositions::card(&mode.game.history) }
            }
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
