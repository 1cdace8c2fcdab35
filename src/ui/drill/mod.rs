//! The panels of a drill.

use super::{
    controls::{Button, button_actions},
    panels::{Advice, Banner, Panels, ResultCard, tap_again},
    sheets::StoneSettings,
};
use crate::{
    app::{
        App,
        drill::{DrillAction, DrillMode, EndOfLine},
        timeline::Chronicle,
    },
    i18n,
    i18n::books,
};
use yew::prelude::*;

button_actions!(DrillAction);

pub(crate) fn panels(mode: &DrillMode, app: &App) -> Panels {
    let end = mode.end_of_line();
    let status = match end {
        Some(_) => t!("books-drill-over"),
        None if mode.is_asking() => t!("books-drill-your-move"),
        None => t!("books-drill-looking-back"),
    };
    let shown = mode.history().shown();
    let announcement = mode.label_of(shown).map(|played| i18n::game::row_announcement(mode.number(shown), played));
    Panels {
        players: html! { <Banner title={t!("books-drill", piece = mode.book.pieces()[mode.deck.side])} {status} /> },
        coach: html! {
            <>
                <p class="unseen" aria-live="polite">{ announcement }</p>
                { tap_again(&mode.overlay) }
                <Advice text={mode.reply.as_ref().map(books::reply)} />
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
        settings: html! { <StoneSettings settings={app.profile.settings} /> },
        ..Panels::default()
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
            <ResultCard heading={t!("books-drill-result", missed)} details={books::progress(*progress)} is_good={*missed == 0}>
                <Button label={t!("books-next-line")} class="primary" action={DrillAction::NextLine} once=true />
                <Button label={t!("books-stop-drill")} action={DrillAction::Stop} once=true />
            </ResultCard>
            if !comment.is_empty() {
                <blockquote data-comment="">{ comment }</blockquote>
            }
        </>
    }
}
