//! The panels of a puzzle.

mod sheet;

use super::{FirstAttempt, Pick, Progress, PuzzleAction, PuzzleMode, Standing, find, text};
use crate::{
    app::{
        Action, Dialog, ModeView, Panels, ViewContext,
        stones::{OverlayAction, STONES},
        timeline::Jump,
    },
    i18n,
    store::Settings,
    ui::{
        controls::{Button, button_actions},
        panels::{Advice, Banner, ResultCard, Stepper, hint_text, tap_again},
        sheets::StoneSettings,
    },
};
pub use sheet::PuzzlesSheet;
use yew::prelude::*;

button_actions!(PuzzleAction, Pick);

impl ModeView for PuzzleMode {
    fn title(&self) -> String {
        t!("title-puzzle")
    }

    fn panels(&self, page: ViewContext) -> Panels {
        let names = i18n::board::names(STONES);
        let progress = self.progress();
        let standing = page.library.achievements.as_ref().map(Standing::of).unwrap_or_default();
        let found = page.library.problems.as_ref().and_then(|problems| find(problems, &self.puzzle));
        let title = match (found, standing.own.iter().position(|own| *own == *self.puzzle)) {
            (Some((place, _)), _) => text::name(place, false),
            (None, Some(place)) => text::name(place, true),
            (None, None) => self.title(),
        };
        let change = standing.change_by(&self.puzzle).filter(|_| self.first_attempt == FirstAttempt::Rated);
        let details = text::details(found.map(|(_, problem)| problem), standing.rating, change);
        let status = text::puzzle_status(&progress, names[self.solver()], names[!self.solver()]);
        let advice = match &progress {
            Progress::Wrong(ruling) => ruling.as_ref().map(|ruling| i18n::coach::ruling(ruling, names)),
            _ => hint_text(&self.overlay, STONES),
        };
        let try_again = html! {
            if matches!(progress, Progress::Wrong(_)) {
                <Button label={t!("puzzle-try-again")} class="primary" action={Jump::TakeBack} />
            }
        };
        Panels {
            players: html! { <Banner {title} {status} /> },
            coach: html! {
                <>
                    { tap_again(&self.overlay) }
                    <Advice text={advice} />
                    if let Some(preview) = self.overlay.preview.clone() {
                        <Stepper {preview} to_action={|action| Action::from(PuzzleAction::Overlay(action))}>{ try_again }</Stepper>
                    } else {
                        <div class="buttons">{ try_again }</div>
                    }
                    if progress == Progress::Solved {
                        <ResultCard heading={t!("puzzle-solved")} {details} is_good=true>
                            <Button label={t!("puzzle-next")} class="primary" action={Pick::Next} once=true />
                            <Button label={t!("puzzles-all")} action={Dialog::from(PuzzlesSheet)} />
                        </ResultCard>
                    }
                </>
            },
            tools: html! {
                <>
                    <Button label={t!("nudge")} action={PuzzleAction::Overlay(OverlayAction::Nudge)} />
                    <Button label={t!("puzzle-another")} action={Pick::Next} once=true />
                </>
            },
            ..Panels::default()
        }
    }

    fn settings(&self, settings: Settings) -> Html {
        html! { <StoneSettings {settings} /> }
    }
}
