//! The sheets of a game of k in a row.

use super::{
    book,
    seat::SeatForm,
    study::{StudyMenu, details::DetailsForm},
};
use crate::ui::sheets::file_stem;
use crate::{
    app::Action,
    modes::row::{ClubAction, RowAction},
    ui::sheets::Confirm,
};
use crate::{
    app::{Mode, ModeSheet, SharedState, library::Needs},
    modes::row::RowMode,
    ui::sheets::{DiagramExport, numbered_board},
};
use takeback_records::settings::Seat;
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowSheet {
    Seat(Seat),
    Resign,
    ResetTally,
    /// The menu of the tools for studying a game.
    Study,
    GameDetails,
    Diagram,
    /// What was played from the shown position in the library.
    Explorer,
}

impl ModeSheet for RowSheet {
    fn title(&self) -> String {
        match self {
            Self::Seat(_) => t!("seat-title"),
            Self::Resign => t!("club-resign"),
            Self::ResetTally => t!("seat-reset-score"),
            Self::Study => t!("study-open"),
            Self::GameDetails => t!("study-details"),
            Self::Diagram => t!("study-diagram"),
            Self::Explorer => t!("books-played"),
        }
    }

    fn body(&self, mode: &dyn Mode, page: SharedState) -> Html {
        let Some(row) = mode.downcast_ref::<RowMode>() else { return Html::default() };
        match *self {
            Self::Seat(seat) => html! {
                <SeatForm player={row.player(seat, page.profile)} tally={page.profile.tally(&row.options_on_show())} />
            },
            Self::Resign => {
                let side = row.pieces()[row.game.state.options.side_in(row.game.main_position(), row.acting_human())];
                html! { <Confirm question={t!("club-resign-question", side)} label={t!("club-resign")} action={Action::from(ClubAction::Resign)} /> }
            }
            Self::ResetTally => html! {
                <Confirm question={t!("seat-reset-question")} label={t!("seat-reset-score")} action={Action::from(RowAction::ResetTally)} />
            },
            Self::Study => html! {
                <StudyMenu
                    open_tool={row.study.tool}
                    shows_next_moves={row.study.shows_next_moves}
                    can_promote={row.game.can_promote()}
                    has_moves={row.game.history.has_moves()}
                    pieces={row.pieces()}
                />
            },
            Self::GameDetails => {
                html! { <DetailsForm info={row.game.info()} can_state_result={row.game.can_state_result()} pieces={row.pieces()} /> }
            }
            Self::Diagram => html! {
                <DiagramExport stem={file_stem(row)} board={numbered_board(row, page.profile.settings)} has_preview=true />
            },
            Self::Explorer => book::explorer_sheet(row, page),
        }
    }

    fn needs(&self, mode: &dyn Mode) -> Needs {
        let explored = mode.downcast_ref::<RowMode>().filter(|_| *self == Self::Explorer);
        Needs { games_at: explored.map(|row| row.game.position().into()), ..Needs::default() }
    }

    fn is_menu(&self) -> bool {
        *self == Self::Study
    }
}
