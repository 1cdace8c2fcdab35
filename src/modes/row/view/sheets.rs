//! The sheets of a game of k in a row.

use super::{seat::SeatForm, study::details::DetailsForm};
use crate::{
    app::Action,
    modes::row::{ClubAction, RowAction},
    ui::sheets::Confirm,
};
use crate::{
    app::{Mode, ModeSheet, SharedState},
    modes::row::RowMode,
};
use takeback_records::settings::Seat;
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowSheet {
    Seat(Seat),
    Resign,
    ResetTally,

    GameDetails,
}

impl ModeSheet for RowSheet {
    fn title(&self) -> String {
        match self {
            Self::Seat(_) => t!("seat-title"),
            Self::Resign => t!("club-resign"),
            Self::ResetTally => t!("seat-reset-score"),

            Self::GameDetails => t!("study-details"),
        }
    }

    fn body(&self, mode: &dyn Mode, page: SharedState) -> Html {
        let Some(row) = mode.downcast_ref::<RowMode>() else { return Html::default() };
        match *self {
            Self::Seat(seat) => html! {
                <SeatForm rules={row.game.rules()} player={row.player(seat, page.profile)} tally={page.profile.tally(&row.options_on_show())} />
            },
            Self::Resign => {
                let side = row.pieces()[row.game.state.options.side_in(row.game.main_position(), row.acting_human())];
                html! { <Confirm question={t!("club-resign-question", side)} label={t!("club-resign")} action={Action::from(ClubAction::Resign)} /> }
            }
            Self::ResetTally => html! {
                <Confirm question={t!("seat-reset-question")} label={t!("seat-reset-score")} action={Action::from(RowAction::ResetTally)} />
            },
            Self::GameDetails => {
                html! { <DetailsForm info={row.game.info()} can_state_result={row.game.can_state_result()} pieces={row.pieces()} /> }
            }
        }
    }
}
