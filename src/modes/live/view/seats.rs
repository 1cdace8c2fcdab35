//! A card for each player, with their clock or their progress.

use crate::{
    app::Action,
    browser::instant,
    i18n,
    modes::live::{LiveAction, SeatCard, protocol::SharedClock, text::name},
    ui::{panels::Timers, square::piece_class},
};
use takeback_records::{
    game::GameClock,
    settings::{BySeat, Seat},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SeatsProps {
    /// `None` until the game is found.
    pub cards: Option<[SeatCard; 2]>,
    pub is_watching: bool,
    /// The seat whose card the status stands on.
    pub status_seat: Option<Seat>,
    pub clock: Option<GameClock>,
    pub shared_clock: Option<SharedClock>,
    /// `Some` in a race.
    pub mines_left: Option<isize>,
    pub status: AttrValue,
    /// The last move, for a screen reader.
    pub announcement: Option<String>,
}

#[component]
pub fn Seats(props: &SeatsProps) -> Html {
    let &SeatsProps {
        ref cards,
        is_watching,
        status_seat,
        clock,
        shared_clock,
        mines_left,
        ref status,
        ref announcement,
    } = props;
    let pieces = cards.as_ref().and_then(|[one, two]| Some(BySeat { one: one.piece?, two: two.piece? }));
    let place = if status_seat == Some(Seat::Two) { "on-second" } else { "on-first" };
    let class =
        classes!("players", "live", place, status_seat.is_none().then_some("neither"), mines_left.map(|_| "race"));
    html! {
        <div {class}>
            for card in cards.iter().flatten() {
                <Card
                    card={card.clone()}
                    name={name(card, is_watching)}
                    mines_left={mines_left.filter(|_| card.is_me)}
                />
            }
            if let (Some(clock), Some(shared), Some(pieces)) = (clock, shared_clock, pieces) {
                <Timers {clock} now={move |()| shared.at(instant())} {pieces} on_flag={Action::from(LiveAction::CheckTime)} />
            }
            <p class="unseen" aria-live="polite">{ announcement.clone() }</p>
            <p role="status" data-status="">{ status }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    card: SeatCard,
    name: AttrValue,
    mines_left: Option<isize>,
}

#[component]
fn Card(&CardProps { ref card, ref name, mines_left }: &CardProps) -> Html {
    html! {
        <div class={classes!("player", card.is_empty.then_some("empty"))}>
            if let Some(piece) = card.piece {
                <span class={classes!("piece", piece_class(piece))} />
                <small>{ i18n::board::piece(piece) }</small>
            }
            <b>
                if let Some(is_here) = card.is_here {
                    <span class="presence" data-friend={if is_here { "here" } else { "away" }} title={presence(is_here)}>
                        <span class="unseen">{ presence(is_here) }</span>
                    </span>
                }
                <bdi>{ name }</bdi>
                if let Some(wins) = card.wins {
                    <span class="score" data-tally="">
                        <span class="unseen">{ t!("live-games-won") }</span>{ " " }{ wins }
                    </span>
                }
            </b>
            if let Some(percent) = card.progress {
                <progress max="100" value={percent.to_string()} aria-label={t!("live-progress", percent)} />
            }
            if let Some(count) = mines_left {
                <span class="wins">{ t!("live-mines-left", count) }</span>
            }
        </div>
    }
}

fn presence(is_here: bool) -> String {
    if is_here { t!("live-here") } else { t!("live-away") }
}
