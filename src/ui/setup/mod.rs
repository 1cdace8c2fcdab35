//! The panels of the position editor.

use super::{
    controls::{Button, Choice, button_actions},
    hooks::use_dispatch,
    panels::{Banner, Panels},
    square::piece_class,
};
use crate::app::{
    Action,
    face::Piece,
    opening::{Destination, Entrance},
    setup::{SetupAction, SetupMode, SetupStep},
};
use takeback_rules::row::{BySide, Side};
use yew::prelude::*;

button_actions!(SetupAction, SetupStep);

pub(crate) fn panels(mode: &SetupMode) -> Panels {
    let (pieces, counts) = (mode.pieces(), mode.counts());
    Panels {
        players: html! {
            <Banner title={t!("study-setup")} status={t!("study-setup-status", first = counts.first, second = counts.second, side = pieces.first)} />
        },
        coach: html! { <Tray {pieces} held={mode.held} turn={mode.turn} /> },
        tools: html! {
            <>
                <Button label={t!("study-setup-clear")} action={SetupAction::Clear} enabled={counts != BySide::default()} />
                if let Some(id) = mode.source {
                    <Button label={t!("study-setup-leave")} action={Action::Open(Destination::Saved(id), Entrance::New)} />
                }
            </>
        },
        ..Panels::default()
    }
}

#[derive(Properties, PartialEq)]
struct TrayProps {
    pieces: BySide<Piece>,
    held: Option<Side>,
    turn: Side,
}

#[component]
fn Tray(&TrayProps { pieces, held, turn }: &TrayProps) -> Html {
    let dispatch = use_dispatch();
    let stone = |side| html! { <span class={classes!("piece", piece_class(pieces[side]))} /> };
    html! {
        <div class="setup">
            <fieldset class="segments">
                <legend class="unseen">{ t!("study-setup-tool") }</legend>
                for &side in Side::ALL {
                    <Choice group="held" chosen={held == Some(side)} on_choose={dispatch.on(SetupAction::Hold(Some(side)))}>
                        { stone(side) }{ t!("study-setup-add", side = pieces[side]) }
                    </Choice>
                }
                <Choice group="held" chosen={held.is_none()} on_choose={dispatch.on(SetupAction::Hold(None))}>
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
                <Button label={t!("study-setup-play")} class="primary" action={SetupStep::Play} />
                <Button label={t!("study-setup-analyse")} action={SetupStep::Analyse} />
            </div>
        </div>
    }
}
