//! "My games": the saved games and the collections, to open, find, rename and delete.

mod batch_review;
mod collections;
mod game_search;
mod item;
mod recently_deleted;
mod results;
mod selection;
mod storage_info;

use crate::app::App;
use batch_review::BatchReviewCard;
use game_search::GameSearch;
use recently_deleted::RecentlyDeleted;
use results::Results;
use storage_info::{ImportProgress, ImportStatus, StorageInfo};
use yew::prelude::*;

pub fn my_games(app: &App) -> Html {
    let library = &app.library;
    let (list, found) = (library.game_list.clone().unwrap_or_default(), library.catalog.listed());
    let is_unread = app.read_error().is_some();
    let own_games = (list.is_complete() && !is_unread).then(|| list.games.len());
    let collected: usize = found.live_collections().map(|collection| collection.games).sum();
    html! {
        <>
            if let Some(status) = library.import.as_ref().map(ImportStatus::from) {
                <ImportProgress {status} />
            }
            if let Some(review) = library.review.clone() {
                <BatchReviewCard {review} list={list.clone()} />
            }
            if let Some(exported) = &library.exported {
                <div class="message">
                    <p role="status">
                        { t!("selection-exported", number = exported.count) }
                        if exported.lacks_some {
                            { " " }{ t!("selection-no-minesweeper") }
                        }
                    </p>
                </div>
            }
            <GameSearch
                {list}
                search={library.catalog.search.clone()}
                found={found.clone()}
                is_current={library.catalog.is_list_current()}
                {is_unread}
                is_using_selection={library.selection_use.is_some()}
                is_importing={library.is_importing()}
                last_deleted={library.trash.last_games().len()}
            />
            <RecentlyDeleted
                trash={library.trash.clone()}
                collections={found.deleted_collections().cloned().collect::<Vec<_>>()}
            />
            if let Some(achievements) = library.achievements.clone() {
                <Results {achievements} />
            }
            <StorageInfo
                games={own_games.map(|own| own + collected)}
                backup={library.backup.report().cloned()}
                last_backup={app.profile.settings.last_backup}
            />
        </>
    }
}

/// An event handler that sets a state from the event.
fn set_from<T: 'static, E>(state: &UseStateHandle<T>, value: impl Fn(E) -> T + 'static) -> Callback<E> {
    let state = state.setter();
    Callback::from(move |event| state.set(value(event)))
}
