//! One key moment of a review, as an exercise: find a better move, read the verdict, then see the answer.

use crate::{
    app::{Action, board_view::Piece, stones::Preview},
    i18n,
    modes::row::{ExerciseStage, ReviewAction, ReviewExercise, RowAction, text},
    ui::{
        controls::{Button, Icon},
        hooks::use_scroll_into_view,
        panels::Stepper,
    },
};
use takeback_rules::row::BySide;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ExercisePanelProps {
    pub exercise: ReviewExercise,
    pub pieces: BySide<Piece>,
    pub preview: Option<Preview>,
}

#[component]
pub fn ExercisePanel(ExercisePanelProps { exercise, pieces, preview }: &ExercisePanelProps) -> Html {
    let ReviewExercise { moment, index, count, stage } = exercise;
    let names = i18n::board::keywords(*pieces);
    let text = match stage {
        ExerciseStage::Asking => text::review::exercise(moment, names),
        ExerciseStage::Judging(point) => t!("task-judging", square = point),
        ExerciseStage::Judged(verdict) => text::review::try_verdict(verdict, names),
        ExerciseStage::Answered => text::review::better_move(moment, names),
        ExerciseStage::Refuted => text::review::refutation(moment, names),
    };
    let revealed = use_scroll_into_view(text.clone());
    let is_found = matches!(stage, ExerciseStage::Judged(verdict) if verdict.is_good());
    let is_done = is_found || matches!(stage, ExerciseStage::Answered | ExerciseStage::Refuted);
    html! {
        <>
            <div class="heading" ref={revealed}>
                <p aria-live="polite"><b>{ t!("task-place", number = index + 1, count) }</b>{ " " }{ text }</p>
                <Button label={t!("task-close")} icon={Icon::Close} action={ReviewAction::EndExercise} />
            </div>
            <div class="buttons">
                if is_done && index + 1 < *count {
                    <Button
                        label={t!("task-next")}
                        class="primary"
                        action={ReviewAction::StartExercise(moment.side, index + 1)}
                        once=true
                    />
                } else if is_done {
                    <Button label={t!("task-done")} class="primary" action={ReviewAction::EndExercise} />
                } else if matches!(stage, ExerciseStage::Judged(_)) {
                    <Button
                        label={t!("task-try-another")}
                        class="primary"
                        action={ReviewAction::StartExercise(moment.side, *index)}
                    />
                }
                if *stage != ExerciseStage::Answered {
                    <Button
                        label={if is_done { t!("task-better-move") } else { t!("task-show-answer") }}
                        action={ReviewAction::ShowAnswer}
                        once=true
                    />
                }
                if is_done {
                    if !moment.refutation.is_empty() && *stage != ExerciseStage::Refuted {
                        <Button label={t!("task-refutation")} action={ReviewAction::ShowRefutation} once=true />
                    }
                    <Button label={t!("task-play-from-here")} action={ReviewAction::TryAgain} />
                }
            </div>
            if let Some(preview) = preview.clone().filter(|preview| preview.line.len() > 1) {
                <Stepper {preview} to_action={|action| Action::from(RowAction::Overlay(action))} />
            }
        </>
    }
}
