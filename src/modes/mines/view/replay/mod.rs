//! Watching a game of Minesweeper again, and its review.

mod chart;
mod controls;
mod remarks;

use crate::{
    app::Pending,
    modes::mines::{MinesMode, Playback, ReplayAction, text},
    ui::controls::{Button, button_actions},
};
use controls::ReplayControls;
use remarks::Remarks;
use takeback_mines::Outcome;
use yew::prelude::*;

button_actions!(ReplayAction);

/// The replay's card, which takes the place of the instructions and of the result.
pub(super) fn card(playback: &Playback) -> Html {
    let review = playback.review.ready().cloned();
    let is_reviewing = playback.review != Pending::Idle;
    html! {
        <div class="card replay" data-review={is_reviewing.then_some("")} data-done={review.is_some().then_some("")}>
            <ReplayControls
                playhead={playback.playhead}
                next_change={playback.is_playing.then(|| playback.next_change())}
                duration={playback.recording.duration()}
                speed={playback.speed}
                review={review.clone()}
            />
            <p class="unseen" aria-live="polite">{ review.as_ref().map(|_| t!("replay-reviewed")) }</p>
            if let Some(review) = review {
                <Remarks {review} shown={playback.remark} duration={playback.recording.duration()} />
            } else if is_reviewing {
                <p>{ t!("replay-reviewing") }</p>
            }
            <div class="heading">
                <p class="small">
                    if let Some(statistics) = playback.statistics {
                        <span>{ text::stats::figures(statistics) }</span>
                    }
                    <span>{ t!("replay-play-on") }</span>
                </p>
                if !is_reviewing {
                    <Button label={t!("replay-review")} action={ReplayAction::Review} />
                }
            </div>
        </div>
    }
}

/// A win and the replay each have a Review button of their own.
pub(super) fn menu_entries(mode: &MinesMode) -> Vec<Html> {
    let position = mode.game.position();
    let is_dealt = position.layout().is_some() || mode.game.result().is_some();
    let review = (position.outcome() != Some(Outcome::Won))
        .then(|| html! { <Button label={t!("replay-review")} action={ReplayAction::Review} enabled={is_dealt} /> });
    let watch = is_dealt.then(|| html! { <Button label={t!("replay-watch")} action={ReplayAction::Watch} /> });
    review.into_iter().chain(watch).filter(|_| mode.playback.is_none()).collect()
}
