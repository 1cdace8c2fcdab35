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

    fn panels(&self, _page: SharedState) -> Panels {
        let (done, count) = (self.results.len(), self.set.puzzles.len());
        let worksheet = Dialog::from(WorksheetSheet(Some(self.set.clone())));
        let more =
            vec![html! { <Button label={t!("worksheet")} action={worksheet} /> }, self.puzzle.whole_board_button()];
        if self.is_over() {
            let players = html! { <Banner title={self.title()} status={t!("set-over")} /> };
            return Panels { players, commentary: self.end_card(), more, ..Panels::default() };
        }
        let is_solved = self.puzzle.status() == PuzzleStatus::Solved;
        let label = match (is_solved, done + 1 == count) {
            (false, _) => t!("set-skip"),
            (true, false) => t!("puzzle-next"),
            (true, true) => t!("set-show-score"),
        };
        let title = t!("set-place", number = done + 1, count);
        let next =
            html! { <Button {label} class={classes!(is_solved.then_some("primary"))} action={NextPuzzle} once=true /> };
        let stake = match self.decided() {
            None => t!("set-at-stake"),
            Some(true) => String::new(),
            Some(false) => t!("set-missed"),
        };
        Panels {
            players: html! { <Banner {title} status={self.puzzle.status_text()} /> },
            commentary: html! {
                <>
                    { self.puzzle.feedback(next) }
                    { self.puzzle.rules_remark() }
                    <p class="remark" data-stake="" aria-live="polite">{ stake }</p>
                </>
            },
            more,
            ..Panels::default()
        }
    }

    /// An embed has the set's first puzzle, and leads to the whole set.
    fn embed_view(&self) -> Option<EmbedView> {
        let place = t!(
            "set-place",
            number = self.set.puzzles.len().min(self.results.len() + 1),
            count = self.set.puzzles.len()
        );
        Some(EmbedView { heading: format!("{} · {place}", self.title()), ..self.puzzle.embed_view()? })
    }

    fn settings(&self, settings: Settings) -> Html {
        self.puzzle.settings(settings)
    }
}

impl SetMode {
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
