//! The panels of a live game.

mod lobby;
mod seats;
pub(super) mod sheets;

use super::{
    LiveAction, LiveMode, WorkerState,
    board::LiveBoard,
    protocol::{Offer, Peer},
    text,
};
use crate::{
    app::{
        Action, Destination, Dialog, EmbedView, HistoryUpdate, ModeView, Panels, SharedState, printout::Printout,
        prompt::Prompt,
    },
    i18n,
    modes::row::{self, ClubAction, ReviewAction, RowMode, StudyTab},
    nostr::Connection,
    store::{Bookmark, Settings},
    ui::{
        controls::{Button, Icon, button_actions},
        hooks::use_scroll_into_view,
        panels::{PromptCard, ResultCard, tap_again},
    },
};
use lobby::LobbyCard;
use seats::Seats;
use sheets::{ChatSheet, ResignSheet};
use takeback_rules::row::Move;
use yew::prelude::*;

button_actions!(LiveAction);

impl ModeView for LiveMode {
    fn title(&self) -> String {
        self.board.title()
    }

    fn embed_view(&self) -> Option<EmbedView> {
        self.board.embed_view().filter(|_| self.has_ended())
    }

    fn printout(&self) -> Option<Printout> {
        self.board.printout()
    }

    fn awaits_player(&self) -> bool {
        self.is_my_turn() || self.offer_to_answer().is_some()
    }

    fn panels(&self, page: SharedState) -> Panels {
        let board_panels = self.board.panels(page);
        let is_race = matches!(self.board, LiveBoard::Mines(_));
        let announcement = self.last_move().map(|(number, played)| i18n::game::row_announcement(number, played));
        Panels {
            players: html! {
                <>
                    <Seats
                        cards={self.cards()}
                        is_watching={self.is_watching()}
                        status_seat={self.status_seat()}
                        clock={self.peer.as_ref().and_then(Peer::game_clock)}
                        shared_clock={self.peer.as_ref().map(|peer| peer.clock)}
                        mines_left={self.mines_left()}
                        status={text::status(self)}
                        {announcement}
                    />
                    if let Some(lobby) = self.lobby() {
                        <LobbyCard
                            {lobby}
                            title={self.board.title()}
                            qr_code={self.qr_code.clone()}
                            name={self.name.clone()}
                        />
                    }
                </>
            },
            commentary: html! {
                <>
                    <Offers to_answer={self.offer_to_answer()} own={self.own_offer()} may_claim={self.may_claim()} />
                    { if self.is_exploring() { board_panels.commentary } else { coach(self) } }
                    <ConnectionStatus
                        text={text::connection(self)}
                        is_connected={self.connection == Connection::Connected}
                        has_both_players={self.room().is_some_and(|room| room.is_full())}
                        is_friend_away={self.is_friend_away()}
                        gesture={text::gesture(self)}
                        can_retry={self.worker_state == WorkerState::Failed}
                        can_speak={self.is_kept()}
                    />
                </>
            },
            main_buttons: if is_race { board_panels.main_buttons } else { Html::default() },
            more: menu_entries(self, is_race),
            dock: None,
        }
    }

    fn settings(&self, settings: Settings) -> Html {
        self.board.settings(settings)
    }
}

/// What the game waits on, or how it ended.
fn coach(mode: &LiveMode) -> Html {
    let Some(room) = mode.room() else { return Html::default() };
    html! {
        if let Some(ending) = mode.result() {
            if mode.offer_to_answer().is_none() {
                <ResultCard
                    heading={text::outcome(mode, ending.winner)}
                    details={text::cause(room, ending)}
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
                    if room.game.row().is_some() {
                        <Button label={t!("live-review")} action={ReviewAction::Open} />
                    }
                </ResultCard>
            }
        } else if room.ending.is_some() {
            <p class="card" data-unconfirmed="">{ t!("live-unconfirmed") }</p>
        } else if mode.is_looking_back() {
            <div class="heading remark">
                <p>{ t!("live-looking-back") }</p>
                <Button label={t!("live-back-to-game")} action={LiveAction::BackToTheGame} />
            </div>
        } else if let (LiveBoard::Row(board), true) = (&mode.board, room.is_full()) {
            { turn(mode, board) }
        } else if room.is_full() && mode.offer_to_answer().is_none() {
            <p data-goal="">{ t!("live-race-promise") }</p>
        }
    }
}

/// What the rules ask of the player, and what they might not have seen.
fn turn(mode: &LiveMode, board: &RowMode) -> Html {
    let rules = board.game.state.options.rules;
    let friend = mode.cards().into_iter().flatten().find(|card| !card.is_me).map(|card| text::name(&card, false));
    let choices = if mode.is_my_turn() { board.choices_of_last_turn() } else { Vec::new() };
    let chosen = friend.map(|friend| row::text::game::choices(&friend, choices)).unwrap_or_default();
    html! {
        <>
            if let Some(prompt) = Prompt::of(board.game.position(), board.pieces()).filter(|_| mode.is_my_turn()) {
                <PromptCard
                    {prompt}
                    opponent_choice={chosen}
                    pieces={board.pieces()}
                    to_action={|played| Action::from(ClubAction::Play(played))}
                />
            } else if !chosen.is_empty() {
                <p class="remark" role="note">{ chosen }</p>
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

#[derive(Properties, PartialEq)]
struct ConnectionStatusProps {
    text: AttrValue,
    is_connected: bool,
    has_both_players: bool,
    is_friend_away: bool,
    /// What a player has just said.
    gesture: Option<String>,
    can_retry: bool,
    can_speak: bool,
}

#[component]
fn ConnectionStatus(props: &ConnectionStatusProps) -> Html {
    let &ConnectionStatusProps { is_connected, has_both_players, is_friend_away, can_retry, can_speak, .. } = props;
    let state = match (is_connected, has_both_players) {
        (true, true) => "connected",
        (true, false) => "waiting",
        (false, _) => "reconnecting",
    };
    let gesture = props.gesture.clone().filter(|_| is_connected);
    html! {
        <div class={classes!("connection", is_friend_away.then_some("alone"), gesture.is_some().then_some("speaking"))}>
            <p data-live={state} aria-live="polite"><bdi>{ gesture.map_or(props.text.clone(), AttrValue::from) }</bdi></p>
            if can_retry {
                <Button label={t!("live-retry")} action={LiveAction::Reconnect} />
            } else if can_speak {
                <Button label={t!("live-say")} icon={Icon::Speech} action={Dialog::from(ChatSheet)} />
            }
        </div>
    }
}

fn menu_entries(mode: &LiveMode, is_race: bool) -> Vec<Html> {
    let Some(room) = mode.room().filter(|room| room.is_full()) else { return Vec::new() };
    let offer = |label: String, offer| {
        html! {
            <Button {label} action={LiveAction::Offer(offer)} enabled={mode.may_offer(offer)} />
        }
    };
    let may_pass = mode.is_my_turn() && room.game.row().is_some_and(|row| !row.game.position().is_in_opening());
    let mode_state = RowMode::studying(StudyTab::Engine);
    let record = Bookmark {
        id: Some(room.game_id),
        link: mode.board.link().to_string(),
        cursor: None,
        unplayed: None,
        mode_state,
    };
    let study = Action::Open(Destination::Bookmark(record.into()), HistoryUpdate::Push);
    let mut entries = Vec::new();
    if mode.seat().is_some() && room.is_under_way() {
        if !is_race {
            entries
                .extend([offer(t!("live-ask-takeback"), Offer::Takeback), offer(t!("club-offer-draw"), Offer::Draw)]);
        }
        if room.game.row().is_some_and(|row| !row.game.rules().has_gravity()) {
            entries.push(html! { <Button label={t!("club-pass")} action={ClubAction::Play(Move::Pass)} enabled={may_pass} once=true /> });
        }
        entries.push(html! { <Button label={t!("club-resign")} action={Dialog::from(ResignSheet)} /> });
    } else if mode.seat().is_some() && mode.has_ended() {
        entries.extend(mode.is_exploring().then(|| offer(t!("live-play-again"), Offer::Rematch)));
        if mode.board.move_list().entries.len() > 1 {
            entries.push(html! { <Button label={t!("live-study")} action={study} /> });
        }
    }
    // A full menu leaves this to the sheet of phrases.
    if entries.len() < 4 {
        entries.push(invite_watchers());
    }
    entries
}

fn invite_watchers() -> Html {
    html! { <Button label={t!("live-invite-watchers")} action={LiveAction::ShowInvite(true)} /> }
}

#[derive(Properties, PartialEq)]
struct OffersProps {
    to_answer: Option<Offer>,
    /// This player's latest offer, and whether it was declined.
    own: Option<(Offer, bool)>,
    may_claim: bool,
}

/// The container stays in the page while empty, or a screen reader would not announce a new offer.
#[component]
fn Offers(&OffersProps { to_answer, own, may_claim }: &OffersProps) -> Html {
    let revealed = use_scroll_into_view((to_answer, own, may_claim));
    html! {
        <div class="offers" aria-live="polite" ref={revealed}>
            if may_claim {
                <div class="card heading">
                    <p>{ t!("live-may-claim") }</p>
                    <Button label={t!("live-claim")} class="primary" action={LiveAction::Claim} once=true />
                </div>
            } else if let Some(offer) = to_answer {
                <div class="card">
                    <p>{ text::offered(offer) }</p>
                    <div class="buttons">
                        <Button label={t!("club-accept")} class="primary" action={LiveAction::Accept} once=true />
                        <Button label={t!("club-decline")} action={LiveAction::Decline} once=true />
                    </div>
                </div>
            } else if let Some(own) = own {
                <p class="remark">{ text::own_offer(own) }</p>
            }
        </div>
    }
}
