//! The players, the event, the date and the result. Each is kept as it is typed.

use crate::{
    app::{Action, board_view::Piece},
    i18n,
    modes::row::{StudyAction, text},
    ui::{
        controls::{TextBox, on_submit, select},
        hooks::use_dispatch,
    },
};
use takeback_records::game::{GameInfo, GameInfoField, StatedResult};
use takeback_rules::row::{BySide, Side};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DetailsFormProps {
    pub info: GameInfo,
    pub can_state_result: bool,
    pub pieces: BySide<Piece>,
}

#[component]
pub fn DetailsForm(&DetailsFormProps { ref info, can_state_result, pieces }: &DetailsFormProps) -> Html {
    let dispatch = use_dispatch();
    let edit = |field| dispatch.with(move |text| StudyAction::EditInfo(field, text));
    let results = [None].into_iter().chain(StatedResult::ALL.map(Some));
    let results = results.map(|result| (result, text::study::stated_result(result, pieces)));
    let set_result = edit(GameInfoField::Result)
        .reform(|result: Option<StatedResult>| result.map_or("", StatedResult::text).to_owned());
    let close = dispatch.on(Action::SetDialog(None));
    html! {
        <form class="game-details" onsubmit={on_submit(move || close.emit(()))}>
            for &side in Side::ALL {
                <TextBox
                    label={i18n::board::piece(pieces[side])}
                    value={info.players[side].clone()}
                    on_input={edit(GameInfoField::Player(side))}
                />
            }
            <TextBox label={t!("study-event")} value={info.event.clone()} on_input={edit(GameInfoField::Event)} />
            // A record's date may be only a year, or several days, which a date picker cannot hold.
            <TextBox label={t!("study-date")} value={info.date.clone()} on_input={edit(GameInfoField::Date)} />
            if can_state_result {
                { select(t!("study-result"), results, StatedResult::read(&info.result), set_result) }
            }
            <p class="small">{ t!("study-details-note") }</p>
            <button type="submit" class="primary">{ t!("study-done") }</button>
        </form>
    }
}
