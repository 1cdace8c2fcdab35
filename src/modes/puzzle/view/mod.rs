//! The panels of a puzzle.

mod sheet;

pub use sheet::{PuzzlesSheet, RATINGS};

use super::{
    PickPuzzle, PuzzleAction, PuzzleMode, PuzzleStats, PuzzleStatus, find,
    set::{OwnSetAction, OwnSetSheet},
    text,
};
use crate::{
    app::{Action, Dialog, EmbedView, ModeView, Panels, ShareTab, SharedState, move_list::Jump},
    i18n,
    modes::today::TodaySheet,
    store::{OwnSet, Settings},
    ui::{
        controls::{Button, button_actions},
        panels::{Advice, Banner, ResultCard, Stepper, hint_text, tap_again},
        sheets::StoneSettings,
    },
};
use std::rc::Rc;
use takeback_coach::Crop;
use takeback_records::{
    game::{Thumbnail, ThumbnailCell},
    link::{Link, PuzzleLink},
    settings::RowOptions,
};
use takeback_rules::row::Side;
use yew::prelude::*;

button_actions!(PuzzleAction, PickPuzzle);

impl ModeView for PuzzleMode {
    fn title(&self) -> String {
        t!("title-puzzle")
    }

    fn panels(&self, page: SharedState) -> Panels {
        let stats = page.library.achievements.as_ref().map(PuzzleStats::of).unwrap_or_default();
        let found = page.library.puzzles.as_ref().and_then(|puzzles| find(puzzles, &self.link));
        let name = match (found, stats.own.iter().position(|own| *own == *self.link)) {
            _ if self.day.is_some() => t!("puzzle-daily"),
            (Some((index, _)), _) => text::name(index, false),
            (None, Some(index)) => text::name(index, true),
            (None, None) => self.title(),
        };
        let stake = page.library.puzzles.as_ref().and_then(|puzzles| self.stake(puzzles, &stats));
        let title = text::heading(name, stake, stats.rating);
        let details = text::details(found.map(|(_, puzzle)| puzzle), stats.rating, stake);
        let set_button = self.set_button(&page.profile.puzzle_set);
        Panels {
            players: html! { <Banner {title} status={self.status_text()} /> },
            commentary: html! {
                <>
                    { self.feedback(Html::default()) }
                    if self.is_new {
                        { self.maker_buttons(set_button.clone()) }
                    } else if self.status() == PuzzleStatus::Solved {
                        <ResultCard heading={t!("puzzle-solved")} {details} is_good=true>
                            <Button label={t!("puzzle-next")} class="primary" action={PickPuzzle::Next} once=true />
                            if self.day.is_some() {
                                <Button label={t!("today-my-streak")} action={Dialog::from(TodaySheet)} />
                            } else {
                                <Button label={t!("puzzles-all")} action={Dialog::from(PuzzlesSheet)} />
                            }
                        </ResultCard>
                    } else {
                        { self.rules_remark() }
                        <p class="remark" data-stake="" aria-live="polite">
                            { stake.map(|stake| text::stake(stake, stats.rating)) }
                        </p>
                    }
                </>
            },
            more: vec![
                html! { <Button label={t!("puzzle-another")} action={PickPuzzle::Next} once=true /> },
                html! { <Button label={t!("puzzles-all")} action={Dialog::from(PuzzlesSheet)} /> },
                if self.link.rules.has_gravity() { Html::default() } else { self.whole_board_button() },
                set_button,
            ],
            ..Panels::default()
        }
    }

    fn embed_view(&self) -> Option<EmbedView> {
        let comment = Some(self.advice().or_else(|| text::rules(self.link.rules)).unwrap_or_default());
        Some(EmbedView { heading: self.title(), status: self.status_text(), comment, ..EmbedView::default() })
    }

    fn settings(&self, settings: Settings) -> Html {
        html! { <StoneSettings {settings} /> }
    }
}

impl PuzzleMode {
    pub(super) fn status_text(&self) -> String {
        let names = i18n::board::keywords(self.pieces());
        text::status(&self.status(), names[self.solver()], names[!self.solver()])
    }

    fn advice(&self) -> Option<String> {
        match self.status() {
            PuzzleStatus::Wrong(verdict) => {
                Some(i18n::coach::puzzle_verdict(&*verdict?, i18n::board::keywords(self.pieces())))
            }
            _ => hint_text(&self.overlay, self.pieces()),
        }
    }

    /// A hint or a verdict, with the way back from a wrong try, and any more buttons.
    pub(super) fn feedback(&self, more_buttons: Html) -> Html {
        let try_again = html! {
            if matches!(self.status(), PuzzleStatus::Wrong(_)) {
                <Button label={t!("puzzle-try-again")} class="primary" action={Jump::TakeBack} />
            }
        };
        html! {
            <>
                { tap_again(&self.overlay) }
                <Advice text={self.advice()} />
                if let Some(preview) = self.overlay.preview.clone() {
                    <Stepper {preview} to_action={|action| Action::from(PuzzleAction::Overlay(action))}>
                        { try_again }
                    </Stepper>
                    <div class="buttons">{ more_buttons }</div>
                } else {
                    <div class="buttons">{ try_again }{ more_buttons }</div>
                }
            </>
        }
    }

    pub(super) fn rules_remark(&self) -> Option<Html> {
        let rules = text::rules(self.link.rules).filter(|_| self.advice().is_none())?;
        Some(html! { <p data-goal="">{ rules }</p> })
    }

    pub(super) fn whole_board_button(&self) -> Html {
        let action = PuzzleAction::ShowWholeBoard(!self.shows_whole_board);
        html! { <Button label={t!("puzzle-whole-board")} pressed={self.shows_whole_board} {action} /> }
    }

    pub(super) fn set_button(&self, set: &OwnSet) -> Html {
        html! {
            if set.contains(&self.link) {
                <Button label={t!("set-own-count", count = set.len())} action={Dialog::from(OwnSetSheet)} once=true />
            } else {
                <Button label={t!("set-add")} action={OwnSetAction::Add(Rc::new([PuzzleLink::clone(&self.link)]))} once=true />
            }
        }
    }

    /// What the maker of a puzzle does with it.
    fn maker_buttons(&self, set_button: Html) -> Html {
        let options = RowOptions::for_records(self.link.rules);
        let editor = Link::Setup { options, setup: self.link.setup.clone() }.to_fragment();
        html! {
            <div class="buttons" data-made="">
                <Button label={t!("share")} class="primary" action={Dialog::Share(ShareTab::Link)} />
                { set_button }
                <Button label={t!("puzzle-edit")} action={Action::open_link(&editor)} once=true />
            </div>
        }
    }
}

/// The stones around the middle of a puzzle.
pub fn thumbnail(puzzle: &PuzzleLink) -> Option<Thumbnail> {
    let position = puzzle.start().ok()?;
    let centre = Crop::around(&puzzle.setup.stones.concat(), 0, position.size()).centre();
    Some(Thumbnail::around(position.size(), centre, |point| match position.side_at(point) {
        Some(Side::First) => ThumbnailCell::FirstSide,
        Some(Side::Second) => ThumbnailCell::SecondSide,
        None => ThumbnailCell::Empty,
    }))
}
