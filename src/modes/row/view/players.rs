//! A card for each player, and the status, which stands on the card of the player that it is about.

use super::RowSheet;
use crate::{
    app::Dialog,
    modes::row::{PlayerSummary, RowStatus, text},
    ui::{
        hooks::use_dispatch,
        level::{Avatar, StarRow},
        square::piece_class,
    },
};
use takeback_records::game::Stars;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PlayersProps {
    pub players: [PlayerSummary; 2],
    /// The stars against the computer, if a person is playing it.
    pub stars: Option<Stars>,
    pub status: RowStatus,
    /// The last move, for a screen reader.
    pub announcement: Option<String>,
    /// The clocks, if the game has any.
    #[prop_or_default]
    pub timers: Html,
}

#[component]
pub fn Players(PlayersProps { players, stars, status, announcement, timers }: &PlayersProps) -> Html {
    let subject = match *status {
        RowStatus::ToMove(piece) | RowStatus::ToAct(piece, _) | RowStatus::Thinking(piece) | RowStatus::Wins(piece) => {
            Some(piece)
        }
        RowStatus::FindingOpening | RowStatus::Draw => None,
    };
    let is_about_the_second = subject == Some(players[1].piece);
    let place = if is_about_the_second { "on-second" } else { "on-first" };
    let is_thinking = matches!(status, RowStatus::Thinking(_) | RowStatus::FindingOpening);
    let class =
        classes!("players", "facing", place, is_thinking.then_some("thinking"), subject.is_none().then_some("neither"));
    html! {
        <div {class}>
            for player in players {
                <Card player={player.clone()} stars={*stars} />
            }
            if players[0].wins.is_some() {
                <p class="tally">{ wins(&players[0]) }<span aria-hidden="true">{ "–" }</span>{ wins(&players[1]) }</p>
            }
            { timers.clone() }
            // Before the status, so that a screen reader says the move and then its result.
            <p class="unseen" aria-live="polite">{ announcement.clone() }</p>
            <p role="status" data-status="">{ text::game::status(*status) }</p>
        </div>
    }
}

fn wins(player: &PlayerSummary) -> Html {
    html! {
        <>
            <span class="unseen">{ " " }{ text::game::player_name(player) }{ " " }</span>
            <span data-tally=""><span class="unseen">{ t!("player-games-won") }{ " " }</span>{ player.wins }</span>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    player: PlayerSummary,
    stars: Option<Stars>,
}

#[component]
fn Card(CardProps { player, stars }: &CardProps) -> Html {
    let dispatch = use_dispatch();
    let level = player.player.level();
    html! {
        <button
            type="button"
            class="player"
            title={t!("player-change")}
            aria-haspopup="dialog"
            onclick={dispatch.on(Dialog::from(RowSheet::Seat(player.seat)))}
        >
            if let Some(level) = level {
                <Avatar {level} />
            }
            <span class={classes!("piece", piece_class(player.piece))} />
            <b>{ text::game::player_name(player) }</b>
            if let Some(stars) = level.and(*stars) {
                <small><span class="unseen">{ text::game::player_role(player) }</span><StarRow {stars} /></small>
            } else {
                <small>{ text::game::player_role(player) }</small>
            }
        </button>
    }
}
