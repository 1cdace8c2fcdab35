//! The panels of k in a row.

mod analysis;
mod book;
mod chart;
mod club;
mod exercise;
mod ladder;
mod players;
mod preparation;
mod result;
mod review;
mod seat;
mod send;
mod settings;
mod sheets;
mod study;

pub use ladder::Ladder;
pub use sheets::RowSheet;

use super::{ReviewAction, RowAction, RowMode};
use super::{StudyAction, StudyTab, text};
use crate::{
    app::{
        Action, EmbedView, Mode, ModeView, Panels, SharedState,
        move_list::HasHistory,
        printout::Printout,
        stones::{HintDetail, OverlayAction, Preview},
    },
    i18n,
    store::{Profile, Settings},
    ui::{
        controls::{Button, button_actions},
        panels::{Advice, Stepper, hint_text, tap_again},
    },
};
use players::Players;
use result::RowResultCard;
use send::SendMove;
use settings::RowSettingsForm;
use takeback_records::{
    game::MAX_LINK_MOVES,
    settings::{BySeat, Player, Seat},
};
use yew::prelude::*;

button_actions!(RowAction, ReviewAction);

impl ModeView for RowMode {
    fn title(&self) -> String {
        i18n::game::row_title(self.game.state.options.rules)
    }

    fn panels(&self, page: SharedState) -> Panels {
        let history = &self.game.history;
        let announce = |played| i18n::game::row_announcement(self.number(history.shown()), played);
        Panels {
            players: html! {
                <Players
                    players={Seat::ALL.map(|seat| self.player(seat, page.profile))}
                    stars={self.stars(page.library)}
                    status={self.status(page.notices.have_workers_failed())}
                    announcement={self.label_of(history.shown()).map(announce)}
                    timers={club::timers(self)}
                />
            },
            commentary: coach(self, page.profile),
            more: menu_entries(self),
            dock: study::dock(self, page),
            ..Panels::default()
        }
    }

    fn embed_view(&self) -> Option<EmbedView> {
        let status = text::game::status(self.status(false));
        let history = &self.game.history;
        // The shell asks whether there is a view of any game, and a book is too large to look through.
        let has_comments = history.move_count() > MAX_LINK_MOVES || history.notes().any(|(_, note)| note.has_writing());
        Some(EmbedView {
            heading: self.heading(),
            status,
            comment: has_comments.then(|| self.writing_at(self.shown())),
            buttons: club::choices(self),
        })
    }

    fn printout(&self) -> Option<Printout> {
        Some(self.diagrams())
    }

    fn settings(&self, settings: Settings) -> Html {
        html! { <RowSettingsForm {settings} look={self.game.state.options.look} /> }
    }
}

fn menu_entries(mode: &RowMode) -> Vec<Html> {
    let study = mode.study.tab.is_none().then(|| {
        html! {
            <Button label={t!("study-open")} action={StudyAction::Show(Some(StudyTab::Notes))} />
        }
    });
    // The result card has this button instead, while it shows.
    let review = (!shows_result(mode)).then(|| {
        html! {
            <Button label={t!("review")} action={ReviewAction::Open} enabled={mode.game.history.has_moves()} />
        }
    });
    study.into_iter().chain(review).chain(club::menu_entries(mode)).collect()
}

fn shows_result(mode: &RowMode) -> bool {
    mode.ending().is_some() && !mode.is_review_open()
}

fn play_the_computer(mode: &RowMode, settings: &Settings) -> Html {
    let other_seat = !mode.game.seat_to_act();
    let action = RowAction::SetPlayer(other_seat, Player::Computer(settings.level.offered_for(mode.game.rules())));
    let is_on_one_device = mode.players() == BySeat::default() && mode.game.state.by_link.is_none();
    html! {
        if mode.is_unplayed() && mode.study.tab.is_none() && is_on_one_device {
            <Button label={t!("play-the-computer")} class="primary invitation" {action} />
        }
    }
}

fn coach(mode: &RowMode, profile: &Profile) -> Html {
    let rules = mode.game.state.options.rules;
    let advice = advice(mode);
    html! {
        <>
            if mode.has_move_to_send() && !mode.is_review_open() {
                <SendMove link={mode.link()} has_moves={mode.game.history.has_moves()} />
            }
            if mode.is_unplayed() && advice.is_none() {
                <p data-goal="">{ i18n::sentences([i18n::game::aim(rules), t!("aim-takeback")]) }</p>
            }
            { play_the_computer(mode, &profile.settings) }
            { club::prompts(mode, profile) }
            { tap_again(&mode.overlay) }
            if let Some(miss) = mode.near_miss() {
                <p class="remark" role="note">{ i18n::game::near_miss(miss, rules.run()) }</p>
            }

            <Advice text={advice} />
            if mode.exercise.is_none() {
                { next_steps(mode) }
            }
            if let Some(ending) = mode.ending().filter(|_| shows_result(mode)) {
                <RowResultCard {ending} />
            }
            { study::comment(mode) }

            { review::review(mode) }
            if mode.can_resume_review() {
                <div class="buttons"><Button label={t!("review-resume")} action={ReviewAction::Resume} once=true /></div>
            }

            { club::remarks(mode) }
        </>
    }
}

fn advice(mode: &RowMode) -> Option<String> {
    match mode.blunder_check.as_ref().and_then(|blunder_check| blunder_check.blunder.as_ref()) {
        Some(blunder) => Some(i18n::coach::blunder_warning(blunder, i18n::board::keywords(mode.pieces()))),
        None => hint_text(&mode.overlay, mode.pieces()),
    }
}

/// The buttons for whatever the game is waiting on.
fn next_steps(mode: &RowMode) -> Html {
    let overlay = &mode.overlay;
    let hinted_line = overlay.hint.ready().filter(|hint| overlay.detail == HintDetail::Move && hint.line.len() > 1);
    html! {
        if mode.blunder_check.as_ref().is_some_and(|blunder_check| blunder_check.blunder.is_some()) {
            <div class="buttons">
                <Button label={t!("danger-think-again")} class="primary" action={RowAction::ConfirmMove(false)} />
                <Button label={t!("danger-play-anyway")} action={RowAction::ConfirmMove(true)} />
            </div>
        } else if let Some(preview) = overlay.preview.clone() {
            <Stepper {preview} to_action={|action| Action::from(RowAction::Overlay(action))}>
                // A line of stones alone lacks the choices that an opening rule asks for.
                if !mode.game.position().is_in_opening() {
                    <Button label={t!("preview-add")} action={RowAction::AddPreview} />
                }
            </Stepper>
        } else if let Some(hint) = hinted_line {
            <div class="buttons">
                <Button
                    label={t!("hint-show-line")}
                    action={RowAction::Overlay(OverlayAction::Preview(Preview::whole(hint.line.iter().copied())))}
                />
            </div>
        } else if mode.is_computer_waiting() && !mode.is_review_open() {
            <div class="heading remark">
                <p>{ t!("computer-waits") }</p>
                <Button label={t!("computer-go-on")} action={RowAction::ResumeComputer} />
            </div>
        } else if mode.thinking_level().is_some() {
            <div class="buttons late"><Button label={t!("computer-move-now")} action={RowAction::MoveNow} /></div>
        }
    }
}
