//! "Recently deleted": the games and branches that can be restored, or removed for good.

use super::{collections::edit_collection, set_from};
use crate::{
    app::library::{Deletion, LibraryAction, PAGE_SIZE, Trash},
    browser::local_date,
    i18n,
    store::TRASH_DAYS,
    ui::controls::Button,
    worker::catalog::{Collection, CollectionEdit},
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct RecentlyDeletedProps {
    pub trash: Trash,
    pub collections: Vec<Collection>,
}

#[component]
pub fn RecentlyDeleted(RecentlyDeletedProps { trash, collections }: &RecentlyDeletedProps) -> Html {
    let deletions = use_memo(trash.clone(), Trash::deletions);
    let is_open = use_state(|| false);
    let on_toggle = set_from(&is_open, {
        let opens = !*is_open;
        move |()| opens
    });
    html! {
        if !deletions.is_empty() || !collections.is_empty() {
            <section class="trash">
                <div class="buttons">
                    <Button label={t!("trash-title")} action={on_toggle} pressed={*is_open} />
                </div>
                if *is_open {
                    <DeletionList {deletions} collections={collections.clone()} />
                }
            </section>
        }
    }
}

#[derive(Properties, PartialEq)]
struct DeletionListProps {
    deletions: Rc<Vec<Deletion>>,
    collections: Vec<Collection>,
}

#[component]
fn DeletionList(DeletionListProps { deletions, collections }: &DeletionListProps) -> Html {
    let max_shown = use_state(|| PAGE_SIZE);
    let is_confirming = use_state(|| false);
    let on_more = set_from(&max_shown, {
        let more = *max_shown + PAGE_SIZE;
        move |()| more
    });
    html! {
        <>
            <p class="small">{ t!("trash-kept", days = TRASH_DAYS) }</p>
            <ul>
                { for collections.iter().map(collection_item) }
                for deletion in deletions.iter().take(*max_shown) {
                    { deletion_item(deletion) }
                }
            </ul>
            <div class="buttons">
                if deletions.len() > *max_shown {
                    <Button label={t!("library-show-more")} action={on_more} />
                }
                if *is_confirming {
                    <Button
                        label={t!("trash-confirm", count = deletions.len())}
                        action={LibraryAction::Purge(deletions.iter().map(Deletion::id).collect())}
                        once=true
                    />
                } else if deletions.len() > 1 {
                    <Button label={t!("trash-purge-all")} action={set_from(&is_confirming, |()| true)} once=true />
                }
            </div>
        </>
    }
}

fn deletion_item(deletion: &Deletion) -> Html {
    let id @ (game, at) = deletion.id();
    let details = i18n::library::deletion_details(deletion, local_date(at.milliseconds()));
    let actions = [LibraryAction::Restore(id), LibraryAction::Purge(vec![id])];
    item(format!("{game} {}", at.milliseconds()), i18n::library::deletion_title(deletion), details, actions)
}

fn collection_item(&Collection { id, ref name, games, deleted_at, .. }: &Collection) -> Html {
    let date = local_date(deleted_at.unwrap_or_default());
    let details = [t!("collection"), t!("books-game-count", count = games), t!("trash-deleted-on", date)].join(" · ");
    let actions = [CollectionEdit::Restore, CollectionEdit::Purge].map(|edit| edit_collection(id, edit));
    item(id.to_string(), name.clone(), details, actions)
}

fn item(key: String, title: String, details: String, [restore, purge]: [LibraryAction; 2]) -> Html {
    html! {
        <li {key}>
            <div class="about"><b>{ &title }</b><p>{ details }</p></div>
            <div class="buttons" role="group" aria-label={title}>
                <Button label={t!("trash-restore")} action={restore} once=true />
                <Button label={t!("trash-purge")} action={purge} once=true />
            </div>
        </li>
    }
}
