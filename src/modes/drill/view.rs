//! The panels of a drill.

use super::{DrillAction, DrillMode, EndOfLine, text};
use crate::{
    app::{ModeView, Panels, SharedState, move_list::HasHistory},
    i18n,
    store::Settings,
    ui::{
        controls::{Button, button_actions},
        panels::{Advice, Banner, ResultCard, tap_again},
        sheets::StoneSettings,
    },
};
use yew::prelude::*;

button_actions!(DrillAction);

impl ModeView for DrillMode {
    fn title(&self) -> String {
        self.book.title()
    }

    fn panels(&self, _page: SharedState) -> Panels {
        let end = self.end_of_line();
        let status = match end {
            Some(_) => t!("books-drill-over"),
            None if self.is_asking() => t!("books-drill-your-move"),
            None => t!("books-drill-looking-back"),
        };
        let shown = self.history().shown();
        let announcement = self.label_of(shown).map(|played| i18n::game::row_announcement(self.number(shown), played));
        Panels {
            players: html! {
                <Banner title={t!("books-drill", piece = self.book.pieces()[self.deck.side])} {status} />
            },
            commentary: html! {
                <>
                    <p class="unseen" aria-live="polite">{ announcement }</p>
                    { tap_again(&self.overlay) }
                    <Advice text={self.feedback.as_ref().map(text::feedback)} />
                    if let Some(end) = end {
                        <LineResult {end} />
                    } else {
                        <div class="heading remark">
                            <p>{ t!("books-drill-aim") }</p>
                            <Button label={t!("books-stop-drill")} action={DrillAction::Stop} once=true />
                        </div>
                    }
                </>
            },
            ..Panels::default()
        }
    }

    fn settings(&self, settings: Settings) -> Html {
        html! { <StoneSettings {settings} /> }
    }
}

#[derive(Properties, PartialEq)]
struct LineResultProps {
    end: EndOfLine,
}

#[component]
fn LineResult(LineResultProps { end: EndOfLine { missed, progress, comment } }: &LineResultProps) -> Html {
    html! {
        <>
            <ResultCard
                heading={t!("books-drill-result", missed)}
                details={text::progress(*progress)}
                is_good={*missed == 0}
            >
                <Button label={t!("books-next-line")} class="primary" action={DrillAction::NextLine} once=true />
                <Button label={t!("books-stop-drill")} action={DrillAction::Stop} once=true />
            </ResultCard>
            if !comment.is_empty() {
                <blockquote data-comment="">{ comment }</blockquote>
            }
        </>
    }
}
