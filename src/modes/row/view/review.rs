//! A review: its progress, then how each player did, with the way to their moments.

use super::chart::Chart;
use crate::{
    app::board_view::Piece,
    i18n,
    modes::row::{Review, ReviewAction, text},
    ui::{
        controls::{Button, Icon},
        hooks::use_scroll_into_view,
    },
};
use takeback_coach::GameReview;
use takeback_rules::{
    history::NodeId,
    row::{BySide, Side},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ReviewPanelProps {
    pub review: Review,
    pub pieces: BySide<Piece>,
    /// The sides to coach, the one with most to learn first.
    pub learners: Vec<Side>,
    pub line: Vec<NodeId>,
    /// The ply on the board.
    pub shown: usize,
    /// That move's number, as players count it.
    pub number: usize,
}

#[component]
pub fn ReviewPanel(ReviewPanelProps { review, pieces, learners, line, shown, number }: &ReviewPanelProps) -> Html {
    let revealed = use_scroll_into_view(review.progress.is_some());
    let (Some(result), None) = (&review.result, review.progress) else {
        let done = review.progress.map_or(0, |(_, done)| done);
        return html! {
            <>
                <div class="heading" ref={revealed}>
                    <p aria-live="polite">{ t!("review-running") }</p>
                    <Button label={t!("review-cancel")} action={ReviewAction::Cancel} />
                </div>
                <progress max={line.len().to_string()} value={done.to_string()} aria-label={t!("review-progress")} />
            </>
        };
    };
    let names = i18n::board::keywords(*pieces);
    let first = learners.first().copied().unwrap_or(Side::First);
    let with_moments = learners.iter().copied().filter(|&side| !result.moments_of(side).is_empty());
    let learn_from =
        |side| text::game::learn_from((learners.len() > 1).then(|| names[side]), result.moments_of(side).len());
    let moment_shown = Side::ALL.iter().flat_map(|&side| &result.moments[side]).find(|moment| moment.ply == *shown);
    html! {
        <>
            <div class="heading" ref={revealed}>
                <p aria-live="polite">{ text::review::summary(result, first, names) }</p>
                <Button label={t!("review-close")} icon={Icon::Close} action={ReviewAction::Close} />
            </div>
            <div class="buttons">
                for side in with_moments {
                    <Button
                        label={learn_from(side)}
                        class={classes!((side == first).then_some("primary"))}
                        action={ReviewAction::StartExercise(side, 0)}
                    />
                }
                if result.effort < GameReview::MAX_EFFORT {
                    <Button label={t!("review-deeper")} action={ReviewAction::LookDeeper} once=true />
                }
            </div>
            <Chart review={result.clone()} line={line.clone()} shown={*shown} number={*number} first_name={names.first} />
            if let Some(moment) = moment_shown.filter(|_| shown + 1 < line.len()) {
                <p>{ text::review::answer(moment, names) }</p>
            } else {
                if let Some(late) = text::review::late_losing_move(result) {
                    <p>{ late }</p>
                }
                <p>{ text::review::summary(result, !first, names) }</p>
            }
        </>
    }
}
