//! The panels of a puzzle.

mod sheet;

pub use sheet::PuzzlesSheet;

use crate::app::Action;
use crate::app::Dialog;
use crate::app::ModeView;
use crate::app::Panels;
use crate::app::ViewContext;
use crate::app::stones::OverlayAction;
use crate::app::stones::STONES;
use crate::app::timeline::Jump;
use crate::i18n;
use crate::modes::puzzle::FirstAttempt;
use crate::modes::puzzle::Pick;
use crate::modes::puzzle::Progress;
use crate::modes::puzzle::PuzzleAction;
use crate::modes::puzzle::PuzzleMode;
use crate::modes::puzzle::Standing;
use crate::modes::puzzle::find;
use crate::modes::puzzle::text;
use crate::store::Settings;
use crate::ui::controls::Button;
use crate::ui::controls::button_actions;
use crate::ui::panels::Advice;
use crate::ui::panels::Banner;
use crate::ui::panels::ResultCard;
use crate::ui::panels::Stepper;
use crate::ui::panels::hint_text;
use crate::ui::panels::tap_again;
use crate::ui::sheets::StoneSettings;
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
