//! A card for each player, and the status, which stands on the card of the player that it is about.

use super::RowSheet;
use crate::{
    app::Dialog,
    modes::row::{PlayerSummary, RowStatus, text},
    ui::{hooks::use_dispatch, square::piece_class},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PlayersProps {
    pub players: [PlayerSummary; 2],
    pub status: RowStatus,
    /// The last move, for a screen reader.
    pub announcement: Option<String>,
    /// The clocks, if the game has any.
    #[prop_or_default]
    pub timers: Html,
}

#[component]
pub fn Players(PlayersProps { players, status, announcement, timers }: &PlayersProps) -> Html {
    let subject = match *status {
        RowStatus::ToMove(piece) | RowStatus::ToAct(piece, _) | RowStatus::Thinking(piece) | RowStatus::Wins(piece) => {
            Some(piece)
        }
        RowStatus::FindingOpening | RowStatus::Draw => None,
    };
    let is_about_the_second = subject == Some(players[1].piece);
    let place = if is_about_the_second { "on-second" } else { "on-first" };
    let is_thinking = matches!(status, RowStatus::Thinking(_) | RowStatus::FindingOpening);
    let class = classes!("players", place, is_thinking.then_some("thinking"), subject.is_none().then_some("neither"));
    html! {
        <div {class}>
            for player in players {
                <Card player={player.clone()} />
            }
            { timers.clone() }
            // Before the status, so that a screen reader says the move and then its result.
            <p class="unseen" aria-live="polite">{ announcement.clone() }</p>
            <p role="status" data-status="">{ text::game::status(*status) }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    player: PlayerSummary,
}

#[component]
fn Card(CardProps { player }: &CardProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <button
            type="button"
            class="player"
            title={t!("player-change")}
            aria-haspopup="dialog"
            onclick={dispatch.on(Dialog::from(RowSheet::Seat(player.seat)))}
        >
            <span class={classes!("piece", piece_class(player.piece))} />
            <b>{ text::game::player_name(player) }</b>
            <small>{ text::game::player_role(player) }</small>
            if let Some(wins) = player.wins {
                <span class="wins" data-tally="">
                    <span class="unseen">{ t!("player-games-won") }{ " " }</span>{ wins }
                </span>
            }
        </button>
    }
}
