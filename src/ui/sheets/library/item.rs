//! One saved game in the list.

use super::set_from;
use crate::ui::sheets::listed_picture;
use crate::{
    app::{Action, Destination, HistoryUpdate, library::LibraryAction},
    browser::{focus, local_date},
    i18n,
    store::ListedGame,
    ui::{
        controls::{Button, Checkbox, Icon, TextBox, on_submit},
        hooks::use_dispatch,
    },
    worker::catalog::GameRef,
};
use std::rc::Rc;
use takeback_records::game::Summary;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct GameItemProps {
    pub listed: Rc<ListedGame>,
    pub is_selected: bool,
    pub on_select: Callback<GameRef>,
}

#[component]
pub fn GameItem(GameItemProps { listed, is_selected, on_select }: &GameItemProps) -> Html {
    let dispatch = use_dispatch();
    let new_name = use_state(|| None::<String>);
    use_effect_with(new_name.is_some(), |&is_renaming| {
        if is_renaming {
            focus(".renaming input");
        }
    });
    let id = listed.id;
    let title = i18n::library::title(listed);
    let on_rename = set_from(&new_name, {
        let name = listed.name.clone();
        move |()| Some(name.clone())
    });
    let onsubmit = on_submit({
        let new_name = new_name.clone();
        move || {
            dispatch.send(LibraryAction::Rename(id, new_name.as_deref().unwrap_or_default().trim().into()));
            new_name.set(None);
        }
    });
    let delete_button = html! {
        <Button
            label={t!("library-delete", title)}
            icon={Icon::Close}
            action={LibraryAction::Delete(vec![id])}
            once=true
        />
    };
    html! {
        <li data-game={id.to_string()}>
            <Checkbox
                label={t!("library-select", title)}
                checked={*is_selected}
                on_toggle={on_select.reform(move |()| GameRef::Own(id))}
            />
            { listed_picture(&listed.summary) }
            if let Some(name) = (*new_name).clone() {
                <form class="renaming" {onsubmit}>
                    <TextBox
                        label={t!("library-name")}
                        placeholder={title}
                        value={name}
                        on_input={set_from(&new_name, Some)}
                    />
                    <button type="submit" class="primary">{ t!("library-save") }</button>
                </form>
            } else if matches!(listed.summary, Summary::Unreadable { .. }) {
                <div class="about"><b>{ title }</b><p>{ i18n::library::details(listed) }</p></div>
                { delete_button }
            } else {
                <div class="about">
                    <Button
                        label={title.clone()}
                        class="open"
                        action={Action::Open(Destination::Saved(id), HistoryUpdate::Push)}
                    />
                    <p>{ format!("{} · {}", i18n::library::details(listed), local_date(listed.updated)) }</p>
                </div>
                <Button label={t!("library-rename", title)} icon={Icon::Pencil} action={on_rename} />
                { delete_button }
            }
        </li>
    }
}
