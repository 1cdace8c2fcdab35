//! The panels of a puzzle.

mod sheet;

pub use sheet::PuzzlesSheet;

use super::{PickPuzzle, PuzzleAction, PuzzleMode, PuzzleStats, PuzzleStatus, find, text};
use crate::{
    app::{Action, Dialog, ModeView, Panels, SharedState, move_list::Jump, stones::STONES},
    i18n,
    modes::today::TodaySheet,
    store::Settings,
    ui::{
        controls::{Button, button_actions},
        panels::{Advice, Banner, ResultCard, Stepper, hint_text, tap_again},
        sheets::StoneSettings,
    },
};
use yew::prelude::*;

button_actions!(PuzzleAction, PickPuzzle);

impl ModeView for PuzzleMode {
    fn title(&self) -> String {
        t!("title-puzzle")
    }

    fn panels(&self, page: SharedState) -> Panels {
        let names = i18n::board::keywords(STONES);
        let puzzle_status = self.status();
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
        let status = text::status(&puzzle_status, names[self.solver()], names[!self.solver()]);
        let advice = match &puzzle_status {
            PuzzleStatus::Wrong(verdict) => verdict.as_ref().map(|verdict| i18n::coach::puzzle_verdict(verdict, names)),
            _ => hint_text(&self.overlay, STONES),
        };
        let rules = text::rules(self.link.rules).filter(|_| advice.is_none());
        let try_again = html! {
            if matches!(puzzle_status, PuzzleStatus::Wrong(_)) {
                <Button label={t!("puzzle-try-again")} class="primary" action={Jump::TakeBack} />
            }
        };
        Panels {
            players: html! { <Banner {title} {status} /> },
            commentary: html! {
                <>
                    { tap_again(&self.overlay) }
                    <Advice text={advice} />
                    if let Some(preview) = self.overlay.preview.clone() {
                        <Stepper {preview} to_action={|action| Action::from(PuzzleAction::Overlay(action))}>
                            { try_again }
                        </Stepper>
                    } else {
                        <div class="buttons">{ try_again }</div>
                    }
                    if puzzle_status == PuzzleStatus::Solved {
                        <ResultCard heading={t!("puzzle-solved")} {details} is_good=true>
                            <Button label={t!("puzzle-next")} class="primary" action={PickPuzzle::Next} once=true />
                            if self.day.is_some() {
                                <Button label={t!("today-my-streak")} action={Dialog::from(TodaySheet)} />
                            } else {
                                <Button label={t!("puzzles-all")} action={Dialog::from(PuzzlesSheet)} />
                            }
                        </ResultCard>
                    } else {
                        if let Some(rules) = rules {
                            <p data-goal="">{ rules }</p>
                        }
                        <p class="remark" data-stake="" aria-live="polite">
                            { stake.map(|stake| text::stake(stake, stats.rating)) }
                        </p>
                    }
                </>
            },
            more: vec![
                html! { <Button label={t!("puzzle-another")} action={PickPuzzle::Next} once=true /> },
                html! { <Button label={t!("puzzles-all")} action={Dialog::from(PuzzlesSheet)} /> },
                html! {
                    <Button
                        label={t!("puzzle-whole-board")}
                        pressed={self.shows_whole_board}
                        action={PuzzleAction::ShowWholeBoard(!self.shows_whole_board)}
                    />
                },
            ],
            ..Panels::default()
        }
    }

    fn settings(&self, settings: Settings) -> Html {
        html! { <StoneSettings {settings} /> }
    }
}
