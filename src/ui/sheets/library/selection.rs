//! Which games are ticked, and the buttons that act on them.

use crate::{
    app::library::{LibraryAction, MAX_REVIEWED, SelectionUse},
    ui::controls::Button,
    worker::catalog::{GameRef, Selection},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SelectionButtonsProps {
    pub selection: Selection,
    pub is_busy: bool,
}

#[component]
pub fn SelectionButtons(SelectionButtonsProps { selection, is_busy }: &SelectionButtonsProps) -> Html {
    let count = selection.count();
    let own: Vec<_> =
        selection.games.iter().filter_map(|game| if let GameRef::Own(id) = *game { Some(id) } else { None }).collect();
    let action = |purpose| LibraryAction::UseSelection(purpose, selection.clone());
    html! {
        if count > 0 {
            <Button label={t!("selection-export", number = count)} action={action(SelectionUse::Export)} enabled={!is_busy} once=true />
            if count <= MAX_REVIEWED {
                <Button label={t!("selection-review", number = count)} action={action(SelectionUse::Review)} enabled={!is_busy} once=true />
            }
            // A collection's games are deleted with it.
            if !own.is_empty() {
                <Button label={t!("library-delete-selected", count = own.len())} action={LibraryAction::Delete(own)} once=true />
            }
        }
    }
}
