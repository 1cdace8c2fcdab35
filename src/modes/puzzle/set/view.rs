//! The panels of a set of puzzles.

use super::{NextPuzzle, SetMode};
use crate::{
    app::{Action, Dialog, EmbedView, Mode, ModeView, Panels, SharedState},
    browser::sharing::full_address,
    modes::puzzle::{PuzzleStatus, worksheet::WorksheetSheet},
    store::Settings,
    ui::{
        controls::{Button, ShareText, button_actions},
        panels::{Banner, ResultCard},
    },
};
use yew::prelude::*;

button_actions!(NextPuzzle);

impl ModeView for SetMode {
    fn title(&self) -> String {
        if self.set.title.trim().is_empty() { t!("set-title") } else { self.set.title.clone() }
    }

    fn panels(&self, page: SharedState) -> Panels {
        let worksheet = Dialog::from(WorksheetSheet(Some(self.set.clone())));
        let more = vec![
            html! { <Button label={t!("worksheet")} action={worksheet} /> },
            self.puzzle.whole_board_button(),
            self.puzzle.set_button(&page.profile.puzzle_set),
        ];
        if self.is_over() {
            let players = html! { <Banner title={t!("set-title")} status={t!("set-over")} /> };
            return Panels { players, commentary: self.end_card(), more, ..Panels::default() };
        }
        let stake = match self.decided() {
            None => t!("set-at-stake"),
            Some(true) => String::new(),
            Some(false) => t!("set-missed"),
        };
        Panels {
            players: html! { <Banner title={self.place()} status={self.puzzle.status_text()} /> },
            commentary: html! {
                <>
                    { self.puzzle.feedback(self.next_button()) }
                    { self.puzzle.rules_remark() }
                    <p class="remark" data-stake="" aria-live="polite">{ stake }</p>
                </>
            },
            more,
            ..Panels::default()
        }
    }

    fn embed_view(&self) -> Option<EmbedView> {
        if self.is_over() {
            return Some(EmbedView {
                heading: self.title(),
                status: self.score_text(),
                comment: Some(self.marks()),
                ..EmbedView::default()
            });
        }
        let heading = format!("{} · {}", self.title(), self.place());
        Some(EmbedView { heading, buttons: self.next_button(), ..self.puzzle.embed_view()? })
    }

    fn settings(&self, settings: Settings) -> Html {
        self.puzzle.settings(settings)
    }
}

impl SetMode {
    fn place(&self) -> String {
        t!("set-place", number = self.results.len() + 1, count = self.set.puzzles.len())
    }

    fn next_button(&self) -> Html {
        let is_solved = self.puzzle.status() == PuzzleStatus::Solved;
        let label = match (is_solved, self.results.len() + 1 == self.set.puzzles.len()) {
            (false, _) => t!("set-skip"),
            (true, false) => t!("puzzle-next"),
            (true, true) => t!("set-show-score"),
        };
        html! { <Button {label} class={classes!(is_solved.then_some("primary"))} action={NextPuzzle} once=true /> }
    }

    /// A tick or a cross for each puzzle.
    fn marks(&self) -> String {
        self.results.iter().map(|&is_solved| if is_solved { '✓' } else { '✗' }).collect()
    }

    fn score_text(&self) -> String {
        t!("puzzles-solved", solved = self.score(), count = self.set.puzzles.len())
    }

    fn end_card(&self) -> Html {
        let text = format!("{}: {}\n{}\n{}", self.title(), self.score_text(), self.marks(), full_address(&self.link()));
        html! {
            <ResultCard heading={self.score_text()} details={self.marks()} is_good={2 * self.score() > self.results.len()}>
                <ShareText {text} />
                <Button label={t!("play-again")} action={Action::PlayAgain} once=true />
            </ResultCard>
        }
    }
}
