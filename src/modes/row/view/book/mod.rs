//! Using a game as an opening book.

mod other_lines;
pub mod played;

use super::RowSheet;
use crate::{
    app::{Dialog, ViewContext},
    modes::{drill::DrillAction, row::RowMode},
    ui::controls::Button,
};
use played::PlayedMoves;
use takeback_records::settings::Look;
use takeback_rules::row::Side;
use yew::prelude::*;

/// Its buttons in the Study sheet.
pub(super) fn buttons(mode: &RowMode) -> Html {
    html! {
        <>
            for &side in Side::ALL {
                <Button
                    label={t!("books-drill", piece = mode.pieces()[side])}
                    action={DrillAction::Start(side)}
                    enabled={mode.game.history.has_moves()}
                />
            }
            <Button label={t!("books-played")} action={Dialog::from(RowSheet::Explorer)} />
        </>
    }
}

/// Unasked, only club players are told of other lines.
pub(super) fn remark(mode: &RowMode) -> Html {
    let history = &mode.game.history;
    let has_branches = history.move_count() > history.ply(history.end());
    let is_wanted = has_branches && mode.game.state.options.look == Look::Stones && mode.task.is_none();
    if is_wanted { other_lines::card(history) } else { Html::default() }
}

pub(super) fn played_sheet(mode: &RowMode, page: ViewContext) -> Html {
    html! {
        <>
            if mode.game.state.options.look != Look::Stones {
                { other_lines::card(&mode.game.history) }
            }
            if let Some(explorer) = &page.library.explorer {
                <PlayedMoves
                    played={explorer.played.clone()}
                    is_done={explorer.is_done()}
                    mover={mode.pieces()[mode.game.position().turn()]}
                />
            }
        </>
    }
}
