//! "New game": the game, the opponent and the side, with the rest folded away. It opens on the last choice.

mod cards;
mod club;
mod draft;
mod mines;
mod row;

use crate::{
    app::{Action, notices::Alert},
    store::Settings,
    ui::{
        controls::{TextBox, on_submit},
        hooks::use_dispatch,
    },
};
use cards::GameCards;
use draft::{Draft, Numbers};
use mines::MinesOptions;
use row::RowOptions;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct NewGameFormProps {
    pub settings: Settings,
}

#[component]
pub fn NewGameForm(&NewGameFormProps { settings }: &NewGameFormProps) -> Html {
    let dispatch = use_dispatch();
    let draft = use_state(|| Draft::from(settings));
    let onsubmit = on_submit({
        let draft = draft.clone();
        move || match draft.action() {
            Ok(start) => {
                dispatch.send(Action::SetSettings(Settings { fair_start: draft.fair_start, ..settings }));
                dispatch.send(start);
            }
            Err(fault) => dispatch.send(Action::ShowAlert(Alert::Form(fault))),
        }
    });
    html! {
        <form class="new-game" novalidate=true {onsubmit}>
            <GameCards draft={draft.clone()} />
            if draft.is_mines {
                <MinesOptions {draft} />
            } else {
                <RowOptions {draft} />
            }
            <div class="foot"><button type="submit" class="primary" autofocus=true>{ t!("new-game-play") }</button></div>
        </form>
    }
}

/// For each part of the form.
#[derive(Properties, PartialEq)]
pub struct PartProps {
    draft: UseStateHandle<Draft>,
}

/// A listener that changes the draft.
fn edit<T: 'static>(draft: &UseStateHandle<Draft>, change: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
    let draft = draft.clone();
    Callback::from(move |value| {
        let mut changed = Draft::clone(&draft);
        change(&mut changed, value);
        draft.set(changed);
    })
}

#[derive(Properties, PartialEq)]
struct NumberBoxesProps {
    numbers: Numbers,
    count_label: AttrValue,
    on_change: Callback<Numbers>,
}

#[component]
fn NumberBoxes(NumberBoxesProps { numbers, count_label, on_change }: &NumberBoxesProps) -> Html {
    let number_box = |label: String, field: fn(&mut Numbers) -> &mut String| {
        let value = field(&mut numbers.clone()).clone();
        let numbers = numbers.clone();
        let on_input = on_change.reform(move |text| {
            let mut changed = numbers.clone();
            *field(&mut changed) = text;
            changed
        });
        html! { <TextBox {label} {value} {on_input} is_numeric=true /> }
    };
    html! {
        <div class="number-boxes">
            { number_box(t!("new-game-width"), |numbers| &mut numbers.width) }
            { number_box(t!("new-game-height"), |numbers| &mut numbers.height) }
            { number_box(count_label.to_string(), |numbers| &mut numbers.count) }
        </div>
    }
}
