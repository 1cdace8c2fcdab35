//! The form that chooses who plays a seat from now on.

use super::RowSheet;
use crate::app::Dialog;
use crate::{
    app::Action,
    i18n,
    modes::row::{PlayerSummary, RowAction, text},
    store::Tally,
    ui::{controls::Button, hooks::use_dispatch, level::Avatar},
};
use takeback_engine::Level;
use takeback_records::settings::Player;
use takeback_rules::row::Rules;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SeatFormProps {
    pub player: PlayerSummary,
    pub rules: Rules,
    pub tally: Tally,
}

#[component]
pub fn SeatForm(SeatFormProps { player, rules, tally }: &SeatFormProps) -> Html {
    let dispatch = use_dispatch();
    let option = |option: Player| {
        let (dispatch, seat) = (dispatch.clone(), player.seat);
        let onclick = move |_| {
            dispatch.send(RowAction::SetPlayer(seat, option));
            dispatch.send(Action::SetDialog(None));
        };
        let (name, about) = match option {
            Player::Human => (t!("seat-person"), t!("seat-person-about")),
            Player::Computer(level) => (i18n::game::level_name(level), i18n::game::how_it_plays(level)),
        };
        html! {
            <button type="button" aria-pressed={(option == player.player).to_string()} {onclick}>
                { option.level().map(|level| html! { <Avatar {level} /> }) }
                <b>{ name }</b>{ " " }<small>{ about }</small>
            </button>
        }
    };
    // A link may have seated a level that is not offered on this board.
    let is_listed = |level: &Level| level.is_offered(*rules) || player.player.level() == Some(*level);
    html! {
        <>
            <p>{ t!("seat-played-by", side = player.piece) }</p>
            <div class="options seat-options">
                { option(Player::Human) }
                { for Level::ALL.iter().copied().filter(is_listed).map(Player::Computer).map(option) }
            </div>
            if *tally != Tally::default() {
                <div class="heading">
                    <p>{ text::game::tally(*tally, player.seat) }</p>
                    <Button label={t!("seat-reset-score")} action={Dialog::from(RowSheet::ResetTally)} />
                </div>
            }
        </>
    }
}
