//! "Recently deleted": the games and branches that can be restored, or removed for good.

use super::{PAGE_SIZE, set_from};
use crate::{
    app::library::{Deletion, LibraryAction, TRASH_DAYS, Trash},
    browser::local_date,
    i18n,
    ui::controls::Button,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct RecentlyDeletedProps {
    pub trash: Trash,
}

#[component]
pub fn RecentlyDeleted(RecentlyDeletedProps { trash }: &RecentlyDeletedProps) -> Html {
    let deletions = use_memo(trash.clone(), Trash::deletions);
    let is_open = use_state(|| false);
    let on_toggle = set_from(&is_open, {
        let opens = !*is_open;
        move |()| opens
    });
    html! {
        if !deletions.is_empty() {
            <section class="trash">
                <div class="buttons">
                    <Button label={t!("trash-title")} action={on_toggle} pressed={*is_open} />
                </div>
                if *is_open {
                    <DeletionList {deletions} />
                }
            </section>
        }
    }
}

#[derive(Properties, PartialEq)]
struct DeletionListProps {
    deletions: Rc<Vec<Deletion>>,
}

#[component]
fn DeletionList(DeletionListProps { deletions }: &DeletionListProps) -> Html {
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
    let title = i18n::library::deletion_title(deletion);
    html! {
        <li key={format!("{game} {}", at.milliseconds())}>
            <div class="about">
                <b>{ &title }</b>
                <p>{ i18n::library::deletion_details(deletion, local_date(at.milliseconds())) }</p>
            </div>
            <div class="buttons" role="group" aria-label={title}>
                <Button label={t!("trash-restore")} action={LibraryAction::Restore(id)} once=true />
                <Button label={t!("trash-purge")} action={LibraryAction::Purge(vec![id])} once=true />
            </div>
        </li>
    }
}
