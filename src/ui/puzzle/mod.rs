//! The panels of a puzzle.

use super::{
    controls::{Button, button_actions},
    panels::{Advice, Banner, Panels, ResultCard, Stepper, hint_text, tap_again},
    sheets::StoneSettings,
};
use crate::{
    app::{
        Action, App, Dialog,
        puzzle::{FirstAttempt, Pick, Progress, PuzzleAction, PuzzleMode, Standing},
        stones::{OverlayAction, STONES},
        timeline::Travel,
    },
    i18n,
};
use yew::prelude::*;

button_actions!(PuzzleAction, Pick);

pub(crate) fn panels(mode: &PuzzleMode, app: &App) -> Panels {
    let names = i18n::board::names(STONES);
    let progress = mode.progress();
    let standing = app.library.achievements.as_ref().map(Standing::of).unwrap_or_default();
    let found = app.puzzles.find(&mode.puzzle);
    let title = match (found, standing.own.iter().position(|own| *own == *mode.puzzle)) {
        (Some((place, _)), _) => i18n::puzzles::name(place, false),
        (None, Some(place)) => i18n::puzzles::name(place, true),
        (None, None) => i18n::game::title(app.mode.title()),
    };
    let change = standing.change_by(&mode.puzzle).filter(|_| mode.first_attempt == FirstAttempt::Rated);
    let details = i18n::puzzles::details(found.map(|(_, problem)| problem), standing.rating, change);
    let status = i18n::game::puzzle_status(&progress, names[mode.solver()], names[!mode.solver()]);
    let advice = match &progress {
        Progress::Wrong(ruling) => ruling.as_ref().map(|ruling| i18n::coach::ruling(ruling, names)),
        _ => hint_text(&mode.overlay, STONES),
    };
    let try_again = html! {
        if matches!(progress, Progress::Wrong(_)) {
            <Button label={t!("puzzle-try-again")} class="primary" action={Travel::TakeBack} />
        }
    };
    Panels {
        players: html! { <Banner {title} {status} /> },
        coach: html! {
            <>
                { tap_again(&mode.overlay) }
                <Advice text={advice} />
                if let Some(preview) = mode.overlay.preview.clone() {
                    <Stepper {preview} to_action={|action| Action::from(PuzzleAction::Overlay(action))}>{ try_again }</Stepper>
                } else {
                    <div class="buttons">{ try_again }</div>
                }
                if progress == Progress::Solved {
                    <ResultCard heading={t!("puzzle-solved")} {details} is_good=true>
                        <Button label={t!("puzzle-next")} class="primary" action={Pick::Next} once=true />
                        <Button label={t!("puzzles-all")} action={Dialog::Puzzles} />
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
        settings: html! { <StoneSettings settings={app.profile.settings} /> },
        ..Panels::default()
    }
}
