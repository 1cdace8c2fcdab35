//! The panels of a live game.

mod lobby;
mod seats;

use super::{
    controls::{Button, button_actions},
    hooks::use_reveal,
    mines,
    panels::{DutyCard, Panels, ResultCard, tap_again},
    row,
};
use crate::{
    app::{
        Action, App, Mode,
        duty::Prompt,
        live::{CourierState, LiveAction, LiveMode},
        opening::{Destination, Entrance},
        row::{ClubAction, ReviewAction, RowMode},
    },
    i18n,
    live::{Connection, Offer},
};
use lobby::LobbyCard;
use seats::Seats;
use takeback_rules::row::Move;
use yew::prelude::*;

button_actions!(LiveAction);

pub(crate) fn panels(mode: &LiveMode, app: &App) -> Panels {
    let own = match &*mode.board {
        Mode::Row(board) => row::panels(board, app),
        Mode::Mines(board) => mines::panels(board, app),
        _ => Panels::default(),
    };
    let is_race = matches!(*mode.board, Mode::Mines(_));
    Panels {
        players: html! {
            <>
                <Seats
                    cards={mode.cards()}
                    is_watching={mode.is_watching()}
                    subject={mode.subject()}
                    clock={mode.table().and_then(|table| table.clock())}
                    mines_left={mode.mines_left()}
                    status={i18n::live::status(mode)}
                    announcement={mode.last_move().map(|(number, played)| i18n::game::row_announcement(number, played))}
                />
                if let Some(lobby) = mode.lobby() {
                    <LobbyCard {lobby} title={mode.board.title()} code={mode.code.clone()} name={mode.name.clone()} />
                }
            </>
        },
        coach: html! {
            <>
                <Offers to_answer={mode.offer_to_answer()} own={mode.own_offer()} />
                if mode.is_exploring() { { own.coach } } else { { progress(mode) } }
                { connection(mode) }
            </>
        },
        main_buttons: if is_race { own.main_buttons } else { Html::default() },
        tools: tools(mode, is_race),
        settings: own.settings,
        ..Panels::default()
    }
}

/// What the game waits on, or how it ended.
fn progress(mode: &LiveMode) -> Html {
    let Some(table) = mode.table() else { return Html::default() };
    html! {
        if let Some(ending) = table.ending {
            if mode.offer_to_answer().is_none() {
                <ResultCard
                    heading={i18n::live::outcome(mode, ending.winner)}
                    details={i18n::live::cause(table, ending)}
                    is_good={ending.winner.is_some() && ending.winner == mode.seat()}
                >
                    if mode.seat().is_some() {
                        <Button
                            label={t!("live-play-again")}
                            class="primary"
                            action={LiveAction::Offer(Offer::Rematch)}
                            enabled={mode.may_offer(Offer::Rematch)}
                        />
                    }
                    if table.contest.row().is_some() {
                        <Button label={t!("live-review")} action={ReviewAction::Open} />
                    }
                </ResultCard>
            }
        } else if mode.is_looking_back() {
            <div class="heading remark">
                <p>{ t!("live-looking-back") }</p>
                <Button label={t!("live-back-to-game")} action={LiveAction::BackToTheGame} />
            </div>
        } else if let (Mode::Row(board), true) = (&*mode.board, table.is_full()) {
            { turn(mode, board) }
        } else if table.is_full() && mode.offer_to_answer().is_none() {
            <p data-goal="">{ t!("live-race-promise") }</p>
        }
    }
}

/// What the rules ask of the player, and what they might not have seen.
fn turn(mode: &LiveMode, board: &RowMode) -> Html {
    let rules = board.game.state.options.rules;
    let friend = mode.cards().into_iter().flatten().find(|card| !card.is_me).map(|card| i18n::live::name(&card, false));
    let choices = if mode.is_my_turn() { board.choices_of_last_turn() } else { Vec::new() };
    let news: Vec<String> = choices.into_iter().filter_map(|kind| i18n::club::chosen(friend.as_ref()?, kind)).collect();
    html! {
        <>
            if let Some(prompt) = Prompt::of(board.game.position(), board.pieces()).filter(|_| mode.is_my_turn()) {
                <DutyCard {prompt} news={news.join(" ")} pieces={board.pieces()} to_action={|played| Action::from(ClubAction::Play(played))} />
            } else if !news.is_empty() {
                <p class="remark" role="note">{ news.join(" ") }</p>
            } else if board.is_unplayed() {
                <p data-goal="">{ i18n::game::aim(rules) }</p>
            }
            { tap_again(&board.overlay) }
            if let Some(miss) = board.near_miss() {
                <p class="remark" role="note">{ i18n::game::near_miss(miss, rules.run()) }</p>
            }
        </>
    }
}

fn connection(mode: &LiveMode) -> Html {
    let state = match (&mode.connection, mode.table()) {
        (Connection::Connected, Some(table)) if table.is_full() => "connected",
        (Connection::Connected, _) => "waiting",
        _ => "reconnecting",
    };
    html! {
        <div class="connection">
            <p data-live={state} aria-live="polite">{ i18n::live::connection(mode) }</p>
            if mode.courier_state == CourierState::Failed {
                <Button label={t!("live-retry")} action={LiveAction::Reconnect} />
            }
        </div>
    }
}

fn tools(mode: &LiveMode, is_race: bool) -> Html {
    let Some(table) = mode.table().filter(|table| table.is_full()) else { return Html::default() };
    let offer = |label: String, offer| {
        html! {
            <Button {label} action={LiveAction::Offer(offer)} enabled={mode.may_offer(offer)} />
        }
    };
    let may_pass = mode.is_my_turn() && table.contest.row().is_some_and(|row| !row.game.position().is_in_opening());
    let study = Action::Open(Destination::Saved(table.game_id), Entrance::New);
    html! {
        <>
            if mode.seat().is_some() && table.is_under_way() {
                if !is_race {
                    { offer(t!("live-ask-takeback"), Offer::Takeback) }
                    { offer(t!("club-offer-draw"), Offer::Draw) }
                    <Button label={t!("club-pass")} action={ClubAction::Play(Move::Pass)} enabled={may_pass} once=true />
                }
                <Button label={t!("club-resign")} action={LiveAction::Resign} once=true />
            } else if mode.seat().is_some() && mode.has_ended() {
                if mode.is_exploring() { { offer(t!("live-play-again"), Offer::Rematch) } }
                if mode.board.timeline().entries.len() > 1 {
                    <Button label={t!("live-study")} action={study} />
                }
            }
            <Button label={t!("live-invite-watchers")} class="minor" action={LiveAction::ShowInvite(true)} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct OffersProps {
    to_answer: Option<Offer>,
    /// With whether it was declined.
    own: Option<(Offer, bool)>,
}

/// It stays in the page while it is empty, or a screen reader would not announce what comes.
#[component]
fn Offers(&OffersProps { to_answer, own }: &OffersProps) -> Html {
    let revealed = use_reveal((to_answer, own));
    html! {
        <div class="offers" aria-live="polite" ref={revealed}>
            if let Some(offer) = to_answer {
                <div class="card">
                    <p>{ i18n::live::offered(offer) }</p>
                    <div class="buttons">
                        <Button label={t!("club-accept")} class="primary" action={LiveAction::Accept} once=true />
                        <Button label={t!("club-decline")} action={LiveAction::Decline} once=true />
                    </div>
                </div>
            } else if let Some(own) = own {
                <p class="remark">{ i18n::live::own_offer(own) }</p>
            }
        </div>
    }
}
