//! The best times on one kind of board, and those that were deleted.

use crate::{
    app::{
        Action, Destination, HistoryUpdate,
        library::{
            LibraryAction,
            mines_stats::{BestTime, FieldStats},
        },
    },
    browser::local_date,
    i18n::mines::time,
    ui::controls::{Button, Icon},
};
use std::rc::Rc;
use yew::prelude::*;

const MAX_SHOWN: usize = 5;

#[derive(Properties, PartialEq)]
pub struct BestTimesProps {
    pub statistics: Rc<FieldStats>,
}

#[component]
pub fn BestTimes(BestTimesProps { statistics }: &BestTimesProps) -> Html {
    let row = |best: &BestTime, button: Html| {
        let tracked_game = Action::Open(Destination::Saved(best.game), HistoryUpdate::Push);
        html! {
            <li key={best.game.0}>
                <Button label={time(best.milliseconds)} class="time" action={tracked_game} />
                <span>{ best.at.map(local_date) }</span>
                { button }
            </li>
        }
    };
    let current = |best: &BestTime| {
        let label = t!("figures-delete", time = time(best.milliseconds));
        row(
            best,
            html! { <Button {label} icon={Icon::Close} action={LibraryAction::SaveStats(best.toggle_deleted())} once=true /> },
        )
    };
    let deleted = |best: &BestTime| {
        row(
            best,
            html! { <Button label={t!("figures-restore")} action={LibraryAction::SaveStats(best.toggle_deleted())} once=true /> },
        )
    };
    html! {
        <section class="best-times">
            if !statistics.best_times.is_empty() {
                <h3>{ t!("figures-best-times") }</h3>
                <ol>{ for statistics.best_times.iter().take(MAX_SHOWN).map(current) }</ol>
            }
            if !statistics.deleted_times.is_empty() {
                <details open={statistics.deleted_times.len() == 1}>
                    <summary>{ t!("figures-deleted", count = statistics.deleted_times.len()) }</summary>
                    <ul>{ for statistics.deleted_times.iter().map(deleted) }</ul>
                </details>
            }
        </section>
    }
}
