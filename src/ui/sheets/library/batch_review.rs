//! The review of several games: the move that gave each away.

use crate::{
    app::library::{BatchReview, GameList, LibraryAction},
    i18n,
    ui::{
        controls::{Button, Icon},
        hooks::use_scroll_into_view,
    },
    worker::catalog::{CatalogTask, GameRef},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BatchReviewProps {
    pub review: BatchReview,
    pub list: GameList,
}

#[component]
pub fn BatchReviewCard(BatchReviewProps { review, list }: &BatchReviewProps) -> Html {
    let revealed = use_scroll_into_view(review.games.clone());
    let (done, total) = (review.reviewed.len(), review.games.len());
    let listed = |game| list.games.iter().map(|listed| &**listed).find(|listed| GameRef::Own(listed.id) == game);
    html! {
        <section ref={revealed} class="card batch-review" data-reviews="" data-done={review.is_over().then_some("")}>
            <div class="heading">
                <p aria-live="polite" aria-busy={(!review.is_over()).to_string()}>{ t!("selection-reviewed", done, total) }</p>
                <Button label={t!("selection-close-review")} icon={Icon::Close} action={LibraryAction::CloseReview} once=true />
            </div>
            if !review.is_over() {
                <progress max={total.to_string()} value={done.to_string()} aria-label={t!("review")} />
            }
            <div class="lines found">
                for (&game, reviewed) in review.games.iter().zip(review.reviewed.iter()) {
                    <Button
                        label={i18n::library::reviewed(reviewed, listed(game))}
                        action={LibraryAction::Catalog(CatalogTask::Open(game, reviewed.turning_point.clone().map(|point| point.before)))}
                        once=true
                    />
                }
            </div>
        </section>
    }
}
