//! "My games": the saved games, to open, find, rename and delete.

mod item;
mod recently_deleted;
mod results;
mod storage_info;

use crate::{
    app::library::{Achievements, BackupReport, GameList, LibraryAction, Trash},
    i18n,
    store::ListedGame,
    ui::controls::{Button, Checkbox, TextBox},
};
use item::GameItem;
use recently_deleted::RecentlyDeleted;
use results::Results;
use std::{collections::HashSet, rc::Rc};
pub use storage_info::ImportStatus;
use storage_info::{ImportProgress, StorageInfo};
use takeback_records::game::GameId;
use yew::prelude::*;

const PAGE_SIZE: usize = 30;
/// Up to this many lost or abandoned minefields are listed with the other games. More get a list of their own.
const FEW_THROWAWAYS: usize = 3;

#[derive(Properties, PartialEq)]
pub struct MyGamesProps {
    pub list: GameList,
    /// Whether the database could not be read, so that the list may lack games.
    pub is_unread: bool,
    pub achievements: Option<Achievements>,
    pub import: Option<ImportStatus>,
    pub trash: Trash,
    pub backup: Option<Rc<BackupReport>>,
    pub last_backup: Option<u64>,
}

#[component]
pub fn MyGames(props: &MyGamesProps) -> Html {
    let MyGamesProps { list, is_unread, achievements, import, trash, backup, last_backup } = props;
    let last_deleted = trash.last_games().len();
    let has_every_game = list.is_complete() && !is_unread;
    let filter = use_state(String::new);
    let max_shown = use_state(|| PAGE_SIZE);
    let throwaways_wanted = use_state(|| false);
    let checked_ids = use_state(HashSet::<GameId>::new);

    let throwaways = list.games.iter().filter(|listed| listed.is_throwaway()).count();
    let separates_throwaways = throwaways > FEW_THROWAWAYS;
    let shows_throwaways = separates_throwaways && *throwaways_wanted;
    let listed = use_memo(
        (list.games.clone(), filter.to_lowercase(), separates_throwaways, shows_throwaways),
        |(games, wanted, ..)| {
            let is_in_view = |listed: &ListedGame| !separates_throwaways || listed.is_throwaway() == shows_throwaways;
            let matches = |listed: &ListedGame| {
                wanted.is_empty() || i18n::library::searched_text(listed).to_lowercase().contains(wanted.trim())
            };
            games
                .iter()
                .filter(|listed| is_in_view(listed) && matches(listed))
                .cloned()
                .collect::<Vec<Rc<ListedGame>>>()
        },
    );
    // Only what is listed can be deleted, whatever was ticked before.
    let selected: Vec<GameId> = listed.iter().map(|listed| listed.id).filter(|id| checked_ids.contains(id)).collect();
    let is_all_selected = !listed.is_empty() && selected.len() == listed.len();

    let on_filter = set_from(&filter, |text| text);
    let on_more = set_from(&max_shown, {
        let more = *max_shown + PAGE_SIZE;
        move |()| more
    });
    let on_toggle_throwaways = set_from(&throwaways_wanted, move |()| !shows_throwaways);
    let on_select_all = set_from(&checked_ids, {
        let listed = listed.clone();
        move |()| listed.iter().filter(|_| !is_all_selected).map(|listed| listed.id).collect()
    });
    let on_select = set_from(&checked_ids, {
        let checked_ids = checked_ids.clone();
        move |id| &*checked_ids ^ &HashSet::from([id])
    });
    html! {
        <>
            if let Some(status) = import.clone() {
                <ImportProgress {status} />
            }
            if !list.games.is_empty() {
                <TextBox
                    kind="search"
                    label={t!("filter")}
                    placeholder={t!("library-prompt")}
                    value={filter.to_string()}
                    on_input={on_filter}
                />
            }
            <div class="bulk">
                if !listed.is_empty() {
                    <Checkbox label={t!("library-select-all")} checked={is_all_selected} on_toggle={on_select_all} />
                }
                if last_deleted > 0 {
                    <Button label={t!("library-undo-delete", count = last_deleted)} action={LibraryAction::UndoDelete} once=true />
                }
                if !selected.is_empty() {
                    <Button
                        label={t!("library-delete-selected", count = selected.len())}
                        action={LibraryAction::Delete(selected)}
                        once=true
                    />
                }
            </div>
            if listed.is_empty() && has_every_game {
                <p class="small">{ i18n::library::nothing_listed(!filter.is_empty()) }</p>
            }
            <ul class="games" aria-busy={(!list.is_complete()).to_string()}>
                for listed in listed.iter().take(*max_shown) {
                    <GameItem
                        key={listed.id.0}
                        listed={listed.clone()}
                        is_selected={checked_ids.contains(&listed.id)}
                        on_select={&on_select}
                    />
                }
            </ul>
            <div class="buttons">
                if listed.len() > *max_shown {
                    <Button label={t!("library-show-more")} action={on_more} />
                }
                if separates_throwaways {
                    <Button
                        label={t!("library-throwaways", count = throwaways)}
                        action={on_toggle_throwaways}
                        pressed={shows_throwaways}
                    />
                }
            </div>
            <RecentlyDeleted trash={trash.clone()} />
            if let Some(achievements) = achievements.clone() {
                <Results {achievements} />
            }
            <StorageInfo
                games={has_every_game.then(|| list.games.len())}
                backup={backup.clone()}
                last_backup={*last_backup}
            />
        </>
    }
}

/// An event handler that sets a state from the event.
fn set_from<T: 'static, E>(state: &UseStateHandle<T>, value: impl Fn(E) -> T + 'static) -> Callback<E> {
    let state = state.setter();
    Callback::from(move |event| state.set(value(event)))
}
