//! A review, one step at a time: its progress, its summary, then each highlight.

use super::{chart::Chart, exercise};
use crate::{
    app::Action,
    modes::row::{Review, ReviewAction, RowAction, RowMode, text::review::ReviewText},
    ui::{
        controls::{Button, Icon},
        hooks::use_scroll_into_view,
        panels::Stepper,
    },
};
use std::rc::Rc;
use takeback_coach::GameReview;
use takeback_rules::row::Side;
use yew::prelude::*;

pub fn review(mode: &RowMode) -> Html {
    let Some(review) = mode.review.as_ref().filter(|review| review.is_open) else { return Html::default() };
    html! {
        <div class="card review" data-review="" data-done={review.progress.is_none().then_some("")}>
            if let (Some(result), None) = (&review.result, review.progress) {
                { step(mode, review, result) }
            } else {
                <div class="heading">
                    <p aria-live="polite">{ t!("review-running") }</p>
                    <Button label={t!("review-cancel")} action={ReviewAction::Cancel} />
                </div>
                <progress
                    max={mode.game.history.line().count().to_string()}
                    value={review.progress.map_or(0, |(_, done)| done).to_string()}
                    aria-label={t!("review-progress")}
                />
            }
        </div>
    }
}

fn step(mode: &RowMode, review: &Review, result: &Rc<GameReview>) -> Html {
    let (history, text) = (&mode.game.history, ReviewText::new(mode, result));
    let shown = history.ply(history.shown());
    let side = mode.lone_learner().unwrap_or(Side::First);
    // The stepper takes the chart's place, so that the board keeps its size.
    let top = html! {
        if let Some(preview) = mode.overlay.preview.clone().filter(|preview| mode.exercise.is_some() && preview.line.len() > 1) {
            <Stepper {preview} can_close=false to_action={|action| Action::from(RowAction::Overlay(action))} />
        } else {
            <Chart
                review={result.clone()}
                line={history.line().collect::<Vec<_>>()}
                {shown}
                number={history.position().turns()}
                {side}
                piece={mode.pieces()[side]}
                label={text.chart_label()}
            />
        }
    };
    if let Some(exercise) = &mode.exercise {
        let count = review.highlights.len();
        return html! {
            <Step
                {top}
                heading={text.heading(&exercise.highlight)}
                place={t!("task-place", number = exercise.index + 1, count)}
                sentence={text.sentence(exercise)}
                is_right={exercise.found().is_some()}
            >
                { exercise::buttons(exercise, count) }
            </Step>
        };
    }
    // A highlight that the player has gone to in the history or the chart.
    let here = review.highlights.iter().position(|highlight| highlight.ply == shown && history.is_in_the_past());
    let sentence =
        here.map_or_else(|| text.summary(&review.highlights), |index| text.heading(&review.highlights[index]));
    let accuracies: Vec<_> =
        review.accuracies.iter().map(|&(side, percent)| (text.accuracy_label(side), percent)).collect();
    html! {
        <Step {top} heading={text.result()} {accuracies} {sentence}>
            if result.effort < GameReview::MAX_EFFORT {
                <Button label={t!("review-deeper")} action={ReviewAction::LookDeeper} once=true />
            }
            if !review.highlights.is_empty() {
                <Button label={t!("review-start")} class="primary" action={ReviewAction::Show(here.unwrap_or(0))} once=true />
            }
        </Step>
    }
}

#[derive(Properties, PartialEq)]
struct StepProps {
    top: Html,
    heading: String,
    /// "2 of 3".
    #[prop_or_default]
    place: String,
    #[prop_or_default]
    accuracies: Vec<(String, u8)>,
    sentence: String,
    #[prop_or_default]
    is_right: bool,
    /// The buttons.
    children: Html,
}

#[component]
fn Step(StepProps { top, heading, place, accuracies, sentence, is_right, children }: &StepProps) -> Html {
    let buttons = use_scroll_into_view(sentence.clone());
    html! {
        <>
            <div class="heading">
                { top.clone() }
                <Button label={t!("review-close")} icon={Icon::Close} action={ReviewAction::Close} />
            </div>
            <div class={classes!("told", is_right.then_some("right"))} aria-live="polite">
                <h2>{ heading }</h2>
                <small>{ place }</small>
                if !accuracies.is_empty() {
                    <dl>
                        for (label, percent) in accuracies {
                            <div><dt>{ label }</dt><dd>{ t!("summary-percent", percent) }</dd></div>
                        }
                    </dl>
                }
                <p>{ sentence }</p>
            </div>
            <div class="buttons" ref={buttons}>{ children.clone() }</div>
        </>
    }
}
