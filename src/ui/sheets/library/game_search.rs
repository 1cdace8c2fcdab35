//! The search box, and the games that it finds: the player's own, and then those of the collections.

use super::{
    collections::{CollectedItem, CollectionTools},
    item::GameItem,
    selection::SelectionButtons,
    set_from,
};
use crate::{
    app::library::{GameList, LibraryAction, PAGE_SIZE},
    i18n,
    store::ListedGame,
    ui::{
        controls::{Button, Checkbox, TextBox},
        hooks::use_dispatch,
        panels::{SearchFilter, edit_search},
    },
    worker::catalog::{Found, GameRef, Scope, Search, Selection},
};
use std::{collections::HashSet, rc::Rc};
use yew::prelude::*;

/// Up to this many lost or abandoned minefields are listed with the other games. More get a list of their own.
const FEW_THROWAWAYS: usize = 3;

#[derive(Properties, PartialEq)]
pub struct GameSearchProps {
    pub list: GameList,
    pub search: Search,
    pub found: Rc<Found>,
    /// Whether `found` answers `search`.
    pub is_current: bool,
    /// Whether the database could not be read, so that the list may lack games.
    pub is_unread: bool,
    pub is_using_selection: bool,
    /// A collection cannot be renamed or deleted while games may be going into it.
    pub is_importing: bool,
    /// How many games "Undo" would bring back.
    pub last_deleted: usize,
}

/// The player's games that a search finds. The page matches the words, since it has the sentences that are listed.
#[hook]
fn use_own_games(props: &GameSearchProps, throwaways: Option<bool>) -> Rc<Vec<Rc<ListedGame>>> {
    let GameSearchProps { list, search, found, .. } = props;
    let texts = use_memo((list.games.clone(), search.filter.words.is_empty()), |(games, has_no_words)| {
        let text = |listed: &Rc<ListedGame>| i18n::library::searched_text(listed).to_lowercase();
        if *has_no_words { Vec::new() } else { games.iter().map(text).collect() }
    });
    let inputs = (list.games.clone(), search.filter.clone(), search.scope, found.clone(), throwaways);
    use_memo(inputs, |(games, filter, scope, found, _)| {
        let (matcher, with_fields) =
            (filter.matcher(), filter.has_fields().then(|| HashSet::<_>::from_iter(&found.own)));
        let matches = |&(place, listed): &(usize, &Rc<ListedGame>)| {
            !matches!(scope, Scope::Collection(_))
                && throwaways.is_none_or(|wanted| listed.is_throwaway() == wanted)
                && with_fields.as_ref().is_none_or(|ids| ids.contains(&listed.id))
                && texts.get(place).is_none_or(|text| matcher.has_words(text))
        };
        games.iter().enumerate().filter(matches).map(|(_, listed)| listed.clone()).collect()
    })
}

#[component]
pub fn GameSearch(props: &GameSearchProps) -> Html {
    let &GameSearchProps {
        ref list,
        ref search,
        ref found,
        is_current,
        is_unread,
        is_using_selection,
        last_deleted,
        ..
    } = props;
    let on_search = use_dispatch().with(LibraryAction::Search);
    let max_shown = use_state(|| PAGE_SIZE);
    let throwaways_wanted = use_state(|| false);
    let ticked = use_state(HashSet::<GameRef>::new);
    // The search whose games in the collections are all ticked, and those of them that were then unticked.
    let all_of = use_state(|| None::<Search>);
    let left_out = use_state(HashSet::<GameRef>::new);

    let throwaways = list.games.iter().filter(|listed| listed.is_throwaway()).count();
    let shows_throwaways = (throwaways > FEW_THROWAWAYS).then_some(*throwaways_wanted);
    let own = use_own_games(props, shows_throwaways);
    let whole_search = Search { limit: found.total, ..search.clone() };
    let has_whole_search = is_current && all_of.as_ref() == Some(&whole_search);
    let own_refs = || own.iter().map(|listed| GameRef::Own(listed.id));
    let collected = || found.games.iter().map(|&(game, _)| game);
    // Only what is listed is acted on, whatever was ticked before.
    let selected = own_refs().chain(collected().filter(|_| !has_whole_search)).filter(|game| ticked.contains(game));
    let selection = Selection {
        games: selected.collect(),
        search: has_whole_search.then(|| whole_search.clone()),
        left_out: left_out.iter().copied().collect(),
    };
    let count = own.len() + found.total;
    let is_all_selected = count > 0 && selection.count() == count;

    let on_select_all = set_from(&ticked, {
        let (own, all_of, left_out) = (own.clone(), all_of.setter(), left_out.setter());
        move |()| {
            all_of.set((!is_all_selected).then(|| whole_search.clone()));
            left_out.set(HashSet::new());
            own.iter().filter(|_| !is_all_selected).map(|listed| GameRef::Own(listed.id)).collect()
        }
    });
    let toggle_in = |games: &UseStateHandle<HashSet<GameRef>>| {
        let before = games.clone();
        set_from(games, move |game| &*before ^ &HashSet::from([game]))
    };
    let (on_select, on_select_collected) =
        (toggle_in(&ticked), toggle_in(if has_whole_search { &left_out } else { &ticked }));
    let more_own = *max_shown + PAGE_SIZE;
    let more_collected = LibraryAction::Search(Search { limit: search.limit + PAGE_SIZE, ..search.clone() });
    let collections: Vec<_> = found.live_collections().cloned().collect();
    let chosen = collections.iter().find(|collection| search.scope == Scope::Collection(collection.id)).cloned();
    let name_of = |game| found.collection_of(game).map_or_else(String::new, |collection| collection.name.clone());
    let is_complete = list.is_complete() && is_current;
    html! {
        <>
            if !list.games.is_empty() || !collections.is_empty() {
                <TextBox
                    kind="search"
                    label={t!("filter")}
                    placeholder={t!("library-prompt")}
                    value={search.filter.words.clone()}
                    on_input={edit_search(search, &on_search, |search, words| search.filter.words = words)}
                />
                <SearchFilter search={search.clone()} {collections} on_change={on_search} />
            }
            <CollectionTools chosen={chosen.filter(|_| !props.is_importing)} deleted={found.deleted_collections().cloned().collect::<Vec<_>>()} />
            <div class="bulk">
                if count > 0 {
                    <Checkbox label={t!("library-select-all")} checked={is_all_selected} on_toggle={on_select_all} />
                }
                if last_deleted > 0 {
                    <Button label={t!("library-undo-delete", count = last_deleted)} action={LibraryAction::UndoDelete} once=true />
                }
                <SelectionButtons {selection} is_busy={is_using_selection} />
            </div>
            if count == 0 && is_complete && !is_unread {
                <p class="small">{ i18n::library::nothing_listed(search.filter != Default::default()) }</p>
            }
            <ul class="games" aria-busy={(!is_complete).to_string()}>
                for listed in own.iter().take(*max_shown) {
                    <GameItem
                        key={listed.id.0}
                        listed={listed.clone()}
                        is_selected={ticked.contains(&GameRef::Own(listed.id))}
                        on_select={&on_select}
                    />
                }
            </ul>
            <div class="buttons">
                if own.len() > *max_shown {
                    <Button label={t!("library-show-more")} action={set_from(&max_shown, move |()| more_own)} />
                }
                if let Some(shows) = shows_throwaways {
                    <Button
                        label={t!("library-throwaways", count = throwaways)}
                        action={set_from(&throwaways_wanted, move |()| !shows)}
                        pressed={shows}
                    />
                }
            </div>
            if found.total > 0 {
                <p class="small" data-found={found.total.to_string()} aria-live="polite">{ t!("search-found", number = found.total) }</p>
                <ul class="games">
                    for &(game, ref details) in &found.games {
                        <CollectedItem
                            {game}
                            details={details.clone()}
                            collection={name_of(game)}
                            is_selected={if has_whole_search { !left_out.contains(&game) } else { ticked.contains(&game) }}
                            on_select={&on_select_collected}
                        />
                    }
                </ul>
            }
            if found.total > found.games.len() {
                <div class="buttons"><Button label={t!("library-show-more")} action={more_collected} /></div>
            }
        </>
    }
}
