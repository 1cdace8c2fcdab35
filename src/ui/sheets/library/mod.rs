//! "My games": the saved games, to open, find, rename and delete.

mod item;
mod results;
mod safety;

use crate::{
    app::library::{Achievements, GameList, LibraryAction},
    browser::lower_case,
    i18n,
    store::ListedGame,
    ui::controls::{Button, Checkbox, TextBox},
};
use item::Item;
use results::Results;
pub use safety::ImportStatus;
use safety::{ImportProgress, Safety};
use std::{collections::HashSet, rc::Rc};
use takeback_records::game::GameId;
use yew::prelude::*;

const PAGE: usize = 30;
/// This many lost or dropped games do no harm among the others.
const FEW_THROWAWAYS: usize = 3;

#[derive(Properties, PartialEq)]
pub struct MyGamesProps {
    pub list: GameList,
    pub achievements: Option<Achievements>,
    pub import: Option<ImportStatus>,
    pub last_deleted: Option<usize>,
    pub last_backup: Option<u64>,
}

#[component]
pub fn MyGames(MyGamesProps { list, achievements, import, last_deleted, last_backup }: &MyGamesProps) -> Html {
    let filter = use_state(String::new);
    let max_shown = use_state(|| PAGE);
    let throwaways_wanted = use_state(|| false);
    let ticked = use_state(HashSet::<GameId>::new);

    let throwaways = list.games.iter().filter(|listed| listed.is_throwaway()).count();
    let folds = throwaways > FEW_THROWAWAYS;
    let shows_throwaways = folds && *throwaways_wanted;
    let listed = use_memo((list.games.clone(), lower_case(&filter), folds, shows_throwaways), |(games, wanted, ..)| {
        let is_in_view = |listed: &ListedGame| !folds || listed.is_throwaway() == shows_throwaways;
        let matches = |listed: &ListedGame| {
            wanted.is_empty() || lower_case(&i18n::library::searched_text(listed)).contains(wanted.trim())
        };
        games.iter().filter(|listed| is_in_view(listed) && matches(listed)).cloned().collect::<Vec<Rc<ListedGame>>>()
    });
    // Only what is listed can be deleted, whatever was ticked before.
    let selected: Vec<GameId> = listed.iter().map(|listed| listed.id).filter(|id| ticked.contains(id)).collect();
    let is_all_selected = !listed.is_empty() && selected.len() == listed.len();

    let on_filter = setting(&filter, |text| text);
    let on_more = setting(&max_shown, {
        let more = *max_shown + PAGE;
        move |()| more
    });
    let on_fold = setting(&throwaways_wanted, move |()| !shows_throwaways);
    let on_select_all = setting(&ticked, {
        let listed = listed.clone();
        move |()| listed.iter().filter(|_| !is_all_selected).map(|listed| listed.id).collect()
    });
    let on_select = setting(&ticked, {
        let ticked = ticked.clone();
        move |id| &*ticked ^ &HashSet::from([id])
    });
    html! {
        <>
            if let Some(status) = import.clone() {
                <ImportProgress {status} />
            }
            if !list.games.is_empty() {
                <TextBox kind="search" label={t!("filter")} placeholder={t!("library-prompt")} value={filter.to_string()} on_input={on_filter} />
            }
            <div class="bulk">
                if !listed.is_empty() {
                    <Checkbox label={t!("library-select-all")} checked={is_all_selected} on_toggle={on_select_all} />
                }
                if let Some(count) = last_deleted {
                    <Button label={t!("library-undo-delete", count)} action={LibraryAction::UndoDelete} once=true />
                }
                if !selected.is_empty() {
                    <Button label={t!("library-delete-selected", count = selected.len())} action={LibraryAction::Delete(selected)} once=true />
                }
            </div>
            if listed.is_empty() && list.is_complete() {
                <p class="small">{ i18n::library::nothing_listed(!filter.is_empty()) }</p>
            }
            <ul class="games" aria-busy={(!list.is_complete()).to_string()}>
                for listed in listed.iter().take(*max_shown) {
                    <Item key={listed.id.0} listed={listed.clone()} is_selected={ticked.contains(&listed.id)} on_select={&on_select} />
                }
            </ul>
            <div class="buttons">
                if listed.len() > *max_shown {
                    <Button label={t!("library-show-more")} action={on_more} />
                }
                if folds {
                    <Button label={t!("library-throwaways", count = throwaways)} action={on_fold} pressed={shows_throwaways} />
                }
            </div>
            if let Some(achievements) = achievements.clone() {
                <Results {achievements} />
            }
            <Safety games={list.is_complete().then(|| list.games.len())} last_backup={*last_backup} />
        </>
    }
}

/// A listener that sets a state from its event.
fn setting<T: 'static, E>(state: &UseStateHandle<T>, value: impl Fn(E) -> T + 'static) -> Callback<E> {
    let state = state.setter();
    Callback::from(move |event| state.set(value(event)))
}
