//! A collection's games in the list, and what can be done to the collection.

use super::set_from;
use crate::{
    app::{library::LibraryAction, stones::STONES},
    browser::focus,
    i18n,
    ui::{
        controls::{Button, Checkbox, TextBox, on_submit},
        hooks::use_dispatch,
    },
    worker::catalog::{CatalogTask, Collection, CollectionEdit, GameRef},
};
use takeback_records::{database::GameDetails, game::Key};
use yew::prelude::*;

pub fn edit_collection(id: Key, edit: CollectionEdit) -> LibraryAction {
    LibraryAction::Catalog(CatalogTask::Edit(id, edit))
}

#[derive(Properties, PartialEq)]
pub struct CollectedItemProps {
    pub game: GameRef,
    pub details: GameDetails,
    pub collection: AttrValue,
    pub is_selected: bool,
    pub on_select: Callback<GameRef>,
}

#[component]
pub fn CollectedItem(
    &CollectedItemProps { game, ref details, ref collection, is_selected, ref on_select }: &CollectedItemProps,
) -> Html {
    let title = i18n::library::found_title(details);
    html! {
        <li data-game={game.to_string()}>
            <Checkbox label={t!("library-select", title)} checked={is_selected} on_toggle={on_select.reform(move |()| game)} />
            <div class="about">
                <Button label={title} class="open" action={LibraryAction::Catalog(CatalogTask::Open(game, None))} once=true />
                <p>{ format!("{} · {collection}", i18n::library::found_details(details, STONES)) }</p>
            </div>
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct CollectionToolsProps {
    /// The collection that the search is limited to.
    pub chosen: Option<Collection>,
    pub deleted: Vec<Collection>,
}

#[component]
pub fn CollectionTools(CollectionToolsProps { chosen, deleted }: &CollectionToolsProps) -> Html {
    let dispatch = use_dispatch();
    let new_name = use_state(|| None::<String>);
    let last_deleted = use_state(|| None);
    use_effect_with(new_name.is_some(), |&is_renaming| {
        if is_renaming {
            focus(".renaming input");
        }
    });
    let Some(Collection { id, name, is_damaged, .. }) = chosen.clone() else {
        return html! {
            if let Some(collection) = deleted.iter().find(|collection| Some(collection.id) == *last_deleted) {
                <div class="buttons">
                    <Button
                        label={t!("collection-undo-delete", title = collection.name)}
                        action={edit_collection(collection.id, CollectionEdit::Restore)}
                        once=true
                    />
                </div>
            }
        };
    };
    let onsubmit = on_submit({
        let (new_name, dispatch) = (new_name.clone(), dispatch.clone());
        move || {
            if let Some(name) = new_name.as_deref().map(str::trim).filter(|name| !name.is_empty()) {
                dispatch.send(edit_collection(id, CollectionEdit::Rename(name.into())));
            }
            new_name.set(None);
        }
    });
    let on_delete = set_from(&last_deleted, move |()| {
        dispatch.send(edit_collection(id, CollectionEdit::Delete));
        Some(id)
    });
    html! {
        <>
            if let Some(name) = (*new_name).clone() {
                <form class="renaming" {onsubmit}>
                    <TextBox label={t!("library-name")} placeholder={t!("library-name")} value={name} on_input={set_from(&new_name, Some)} />
                    <button type="submit" class="primary">{ t!("library-save") }</button>
                </form>
            } else {
                <div class="buttons">
                    <Button label={t!("collection-rename")} action={set_from(&new_name, move |()| Some(name.clone()))} />
                    <Button label={t!("collection-delete")} action={on_delete} once=true />
                </div>
            }
            if is_damaged {
                <p class="small">{ t!("collection-damaged") }</p>
            }
        </>
    }
}
