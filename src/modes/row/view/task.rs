//! One moment of a review, as a task: find a better move, hear the verdict, then see the answer.

use crate::{
    app::{Action, board_view::Piece, stones::Preview},
    i18n,
    modes::row::{ReviewAction, RowAction, Stage, Task, text},
    ui::{
        controls::{Button, Icon},
        hooks::use_reveal,
        panels::Stepper,
    },
};
use takeback_rules::row::BySide;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TaskPanelProps {
    pub task: Task,
    pub pieces: BySide<Piece>,
    pub preview: Option<Preview>,
}

#[component]
pub fn TaskPanel(TaskPanelProps { task, pieces, preview }: &TaskPanelProps) -> Html {
    let Task { moment, number, count, stage } = task;
    let names = i18n::board::names(*pieces);
    let text = match stage {
        Stage::Asking => text::review::task(moment, names),
        Stage::Judging(point) => t!("task-judging", square = point),
        Stage::Judged(verdict) => text::review::try_verdict(verdict, names),
        Stage::Answered => text::review::better_move(moment, names),
        Stage::Refuted => text::review::refutation(moment, names),
    };
    let revealed = use_reveal(text.clone());
    let is_found = matches!(stage, Stage::Judged(verdict) if verdict.is_good());
    let is_done = is_found || matches!(stage, Stage::Answered | Stage::Refuted);
    html! {
        <>
            <div class="heading" ref={revealed}>
                <p aria-live="polite"><b>{ t!("task-place", number = number + 1, count) }</b>{ " " }{ text }</p>
                <Button label={t!("task-close")} icon={Icon::Close} action={ReviewAction::EndTask} />
            </div>
            <div class="buttons">
                if is_done && number + 1 < *count {
                    <Button label={t!("task-next")} class="primary" action={ReviewAction::Learn(moment.side, number + 1)} once=true />
                } else if is_done {
                    <Button label={t!("task-done")} class="primary" action={ReviewAction::EndTask} />
                } else if matches!(stage, Stage::Judged(_)) {
                    <Button label={t!("task-try-another")} class="primary" action={ReviewAction::Learn(moment.side, *number)} />
                }
                if *stage != Stage::Answered {
                    <Button label={if is_done { t!("task-better-move") } else { t!("task-show-answer") }} action={ReviewAction::ShowAnswer} once=true />
                }
                if is_done {
                    if !moment.refutation.is_empty() && *stage != Stage::Refuted {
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
