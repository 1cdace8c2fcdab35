//! The row of buttons under a highlight of a review.

use crate::{
    modes::row::{ExerciseStage, ReviewAction, ReviewExercise},
    ui::controls::{Button, Icon},
};
use yew::prelude::*;

/// `count` is how many highlights the review has.
pub fn buttons(exercise: &ReviewExercise, count: usize) -> Html {
    let &ReviewExercise { index, ref stage, .. } = exercise;
    let is_answered = exercise.found().is_some() || *stage == ExerciseStage::Answered;
    let is_open = exercise.is_task() && !is_answered;
    let has_line_on_board = matches!(stage, ExerciseStage::Judged(_) | ExerciseStage::Refuted);
    let previous = index.checked_sub(1).map_or(ReviewAction::ShowSummary, ReviewAction::Show);
    let (label, next) = if index + 1 < count {
        (t!("task-next"), ReviewAction::Show(index + 1))
    } else {
        (t!("task-done"), ReviewAction::Close)
    };
    html! {
        <>
            <Button label={t!("task-previous")} icon={Icon::Back} action={previous} />
            if is_open {
                <Button label={t!("task-show-answer")} action={ReviewAction::ShowAnswer} once=true />
            } else if is_answered {
                <Button label={t!("task-play-on")} action={ReviewAction::PlayOn} once=true />
            }
            if is_open && has_line_on_board {
                <Button label={t!("task-try-again")} class="primary" action={ReviewAction::Show(index)} once=true />
            } else if !exercise.refutation().is_empty() && !has_line_on_board {
                <Button label={t!("task-why")} action={ReviewAction::ShowRefutation} once=true />
            }
            <Button {label} class={classes!((!is_open).then_some("primary"))} action={next} once=true />
        </>
    }
}
