//! The root component of a board in another page: the board, its comment, arrows, and a link to the full page.

use super::{
    board::Board,
    controls::{Button, Icon},
    game::GameProps,
    hooks::{use_app, use_theme, use_title},
    panels::errors,
};
use crate::{
    app::{
        Action, Dispatch, EmbedView,
        board_view::{BoardView, Mark},
        move_list::{HistoryEntry, Jump, MoveList},
    },
    browser::sharing::full_address,
};
use yew::prelude::*;

#[component]
pub fn Embed(GameProps { effects }: &GameProps) -> Html {
    let (app, dispatch) = use_app(effects);
    use_title(app.mode.title());
    use_theme(app.profile.settings.theme);
    let on_input = use_callback(dispatch.clone(), |input, dispatch| dispatch.send(Action::Input(input)));

    let EmbedView { heading, status, comment, buttons } = app.mode.embed_view().unwrap_or_else(|| EmbedView {
        heading: app.mode.title(),
        status: t!("embed-needs-page"),
        ..EmbedView::default()
    });
    let MoveList { entries, can_navigate, .. } = app.mode.move_list();
    let view = with_variations(app.board(), &entries);
    let href = app.full_page_link().map(|link| full_address(&link));
    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <main class={classes!("embed", comment.is_none().then_some("silent"))}>
                <div class="caption">
                    <h1>{ heading }</h1>
                    <p role="status" data-status="">{ status }</p>
                </div>
                <Board {view} {on_input} />
                <section class="said" aria-label={t!("study-comment")} aria-live="polite" tabindex="0">
                    { errors(&app) }
                    <div class="buttons">{ buttons }</div>
                    if let Some(comment) = comment.filter(|comment| !comment.is_empty()) {
                        <blockquote data-comment="">{ comment }</blockquote>
                    }
                </section>
                <div class="arrows">
                    <Button label={t!("go-to-start")} icon={Icon::Start} action={Jump::Start} enabled={can_navigate.back} />
                    <Button label={t!("go-back")} icon={Icon::Back} action={Jump::Back} enabled={can_navigate.back} />
                    <Button label={t!("go-forward")} icon={Icon::Forward} action={Jump::Forward} enabled={can_navigate.forward} />
                    <Button label={t!("go-to-end")} icon={Icon::End} action={Jump::End} enabled={can_navigate.forward} />
                    <a {href} target="_blank" rel="noopener">{ t!("embed-full-page") }</a>
                </div>
            </main>
        </ContextProvider<Dispatch>>
    }
}

/// An embed has no history to pick a variation from, so where the line forks they are marked on the board.
fn with_variations(mut board: BoardView, entries: &[HistoryEntry]) -> BoardView {
    let next = entries.iter().skip_while(|entry| !entry.is_shown).nth(1);
    board.mark(next.into_iter().flat_map(|next| &next.forks).filter_map(|fork| fork.played.square), Mark::NextMove);
    board
}
