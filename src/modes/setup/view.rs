//! The panels of the position editor.

use super::{SetupAction, SetupMode, SetupSwitch};
use crate::{
    app::{Action, Destination, HistoryUpdate, ModeView, Panels, SharedState, board_view::Piece},
    ui::{
        controls::{Button, Choice, button_actions},
        hooks::use_dispatch,
        panels::Banner,
        square::piece_class,
    },
};
use takeback_rules::row::{BySide, Side};
use yew::prelude::*;

button_actions!(SetupAction, SetupSwitch);

impl ModeView for SetupMode {
    fn title(&self) -> String {
        t!("study-setup")
    }

    fn panels(&self, _page: SharedState) -> Panels {
        let (pieces, counts) = (self.pieces(), self.counts());
        let status = t!("study-setup-status", first = counts.first, second = counts.second, side = pieces.first);
        let clear = html! {
            <Button label={t!("study-setup-clear")} action={SetupAction::Clear} enabled={counts != BySide::default()} />
        };
        let leave = self.source.map(|id| Action::Open(Destination::Saved(id), HistoryUpdate::Push));
        let leave = leave.map(|action| html! { <Button label={t!("study-setup-leave")} {action} /> });
        Panels {
            players: html! { <Banner title={t!("study-setup")} {status} /> },
            commentary: html! { <Palette {pieces} selected_side={self.selected_side} turn={self.turn} is_solving={self.win.is_waiting()} /> },
            more: [clear].into_iter().chain(leave).collect(),
            ..Panels::default()
        }
    }
}

#[derive(Properties, PartialEq)]
struct PaletteProps {
    pieces: BySide<Piece>,
    selected_side: Option<Side>,
    turn: Side,
    is_solving: bool,
}

#[component]
fn Palette(&PaletteProps { pieces, selected_side, turn, is_solving }: &PaletteProps) -> Html {
    let dispatch = use_dispatch();
    let stone = |side| html! { <span class={classes!("piece", piece_class(pieces[side]))} /> };
    html! {
        <div class="setup">
            <fieldset class="segments">
                <legend class="unseen">{ t!("study-setup-tool") }</legend>
                for &side in Side::ALL {
                    <Choice
                        group="held"
                        chosen={selected_side == Some(side)}
                        on_choose={dispatch.on(SetupAction::SelectSide(Some(side)))}
                    >
                        { stone(side) }{ t!("study-setup-add", side = pieces[side]) }
                    </Choice>
                }
                <Choice
                    group="held"
                    chosen={selected_side.is_none()}
                    on_choose={dispatch.on(SetupAction::SelectSide(None))}
                >
                    { t!("study-setup-remove") }
                </Choice>
            </fieldset>
            <fieldset class="segments">
                <legend class="unseen">{ t!("study-setup-turn") }</legend>
                for &side in Side::ALL {
                    <Choice group="turn" chosen={turn == side} on_choose={dispatch.on(SetupAction::SetTurn(side))}>
                        { t!("study-setup-to-move", side = pieces[side]) }
                    </Choice>
                }
            </fieldset>
            <div class="buttons">
                <Button label={t!("study-setup-play")} class="primary" action={SetupSwitch::Play} />
                <Button label={t!("study-setup-analyse")} action={SetupSwitch::Analyse} />
                <Button
                    label={if is_solving { t!("thinking") } else { t!("study-setup-puzzle") }}
                    action={SetupAction::MakePuzzle}
                    enabled={!is_solving}
                />
            </div>
        </div>
    }
}
