//! The panels of club play: the opening, the clocks, and passing, resigning and offering a draw.

use super::RowSheet;
use crate::app::board_view::is_club_size;
use crate::{app::Dialog, browser::instant};
use crate::{
    app::{Action, prompt::Prompt},
    i18n,
    modes::row::{ClubAction, ClubMoves, DrawOffer, RowMode, text},
    store::Profile,
    ui::{
        controls::{Button, button_actions},
        panels::{PromptCard, Timers},
    },
};
use takeback_records::settings::{BySeat, Player, Seat};
use takeback_rules::row::OpeningRule;
use takeback_rules::row::{Move, NamedOpening};
use yew::prelude::*;

button_actions!(ClubAction);

pub(super) fn timers(mode: &RowMode) -> Html {
    let Some(clock) = mode.clock() else { return Html::default() };
    let piece = |seat| mode.pieces()[mode.game.side_of(seat)];
    let pieces = BySeat { one: piece(Seat::One), two: piece(Seat::Two) };
    html! { <Timers {clock} now={|()| instant().0} {pieces} on_flag={Action::from(ClubAction::CheckTime)} /> }
}

/// What the player has to do or to answer.
pub(super) fn prompts(mode: &RowMode, profile: &Profile) -> Html {
    html! {
        <>
            { required_action(mode, profile) }
            <div aria-live="polite">{ draw_offer(mode, profile) }</div>
        </>
    }
}

/// A button for each choice that an opening rule offers the player, with no words around them.
pub(super) fn choices(mode: &RowMode) -> Html {
    let choices = mode.game.position().required_action().choices().into_iter().filter(|_| mode.input_error().is_none());
    let button = |played| html! { <Button label={i18n::club::choice(played, mode.pieces())} action={ClubAction::Play(played)} /> };
    choices.map(button).collect()
}

/// What the rules ask of the player, and what the other player has just chosen.
fn required_action(mode: &RowMode, profile: &Profile) -> Html {
    let name = |seat| text::game::player_name(&mode.player(seat, profile));
    let seat = mode.game.seat_to_act();
    let is_a_person = |seat| mode.players()[seat] == Player::Human;
    let is_asked = is_a_person(seat) && mode.ending().is_none() && mode.exercise.is_none();
    let choices = if is_asked { mode.choices_of_last_turn() } else { Vec::new() };
    let chosen = text::game::choices(&name(!seat), choices);
    html! {
        if let Some(prompt) = Prompt::of(mode.game.position(), mode.pieces()).filter(|_| is_asked) {
            <PromptCard
                {prompt}
                name={is_a_person(!seat).then(|| name(seat))}
                opponent_choice={if is_a_person(!seat) { String::new() } else { chosen }}
                pieces={mode.pieces()}
                to_action={|played| Action::from(ClubAction::Play(played))}
            />
        } else if !chosen.is_empty() {
            <p class="remark" role="note">{ chosen }</p>
        }
    }
}

fn draw_offer(mode: &RowMode, profile: &Profile) -> Html {
    let name = |seat| text::game::player_name(&mode.player(seat, profile));
    let is_for_a_person = mode.players()[!mode.game.seat_to_act()] == Player::Human;
    html! {
        if let Some(DrawOffer::To(asked)) = mode.draw_offer.filter(|_| is_for_a_person) {
            <div class="card duty">
                <p>{ t!("club-draw-offered", name = name(!asked)) }</p>
                <div class="buttons">
                    <Button label={t!("club-accept")} action={ClubAction::AnswerDraw { accepts: true }} />
                    <Button label={t!("club-decline")} action={ClubAction::AnswerDraw { accepts: false }} />
                </div>
            </div>
        } else if let Some(DrawOffer::To(asked)) = mode.draw_offer {
            <p class="remark">{ t!("club-draw-considered", name = name(asked)) }</p>
        } else if let Some(DrawOffer::DeclinedBy(asked)) = mode.draw_offer {
            <p class="remark">{ t!("club-draw-declined", name = name(asked)) }</p>
        }
    }
}

/// Remarks of little urgency, which go below the other panels.
pub(super) fn remarks(mode: &RowMode) -> Html {
    html! {
        <>
            if let Some(ended) = mode.ended_elsewhere() {
                <p class="remark" role="note">{ i18n::club::ended_elsewhere(ended) }</p>
            }
            if let Some(opening) = NamedOpening::of(mode.game.position()).filter(|_| mode.ending().is_none()) {
                <p class="remark small" data-opening={opening.name}>{ i18n::club::named_opening(opening) }</p>
            }
        </>
    }
}

/// The entries under More. A casual game has none, and Study no use for a draw.
pub(super) fn menu_entries(mode: &RowMode) -> Vec<Html> {
    let options = &mode.game.state.options;
    let is_casual =
        !is_club_size(options.rules.size()) && options.opening == OpeningRule::Free && options.clock.is_none();
    if is_casual || mode.is_unplayed() || mode.ending().is_some() {
        return Vec::new();
    }
    let ClubMoves { pass, resign, offer_draw } = mode.club_moves();
    let entries = [
        // Where a pass is the only move, the prompt has the button instead.
        (!mode.game.position().must_pass() && !options.rules.has_gravity()).then(|| {
            html! {
                <Button label={t!("club-pass")} action={ClubAction::Play(Move::Pass)} enabled={pass} once=true />
            }
        }),
        (resign && mode.has_draw_offers() && mode.study.tab.is_none()).then(|| {
            html! {
                <Button label={t!("club-offer-draw")} action={ClubAction::OfferDraw} enabled={offer_draw} />
            }
        }),
        resign.then(|| html! { <Button label={t!("club-resign")} action={Dialog::from(RowSheet::Resign)} /> }),
    ];
    entries.into_iter().flatten().collect()
}
