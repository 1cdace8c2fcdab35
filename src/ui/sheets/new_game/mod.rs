//! "New game": the game, the opponent and the side, with the rest folded away. The form starts as the last choice.

mod cards;
mod club;
mod form_state;
mod mines;
mod row;

pub use cards::{GAME_KINDS, kind_picture};

use crate::{
    app::{Action, App, GameKind, Transport, notices::Alert},
    browser::relays::has_relay,
    store::Settings,
    ui::{
        controls::{TextBox, on_submit},
        hooks::use_dispatch,
    },
};
use cards::GameCards;
use form_state::{BoardNumbers, FormState};
use mines::MinesSection;
use row::RowSection;
use takeback_records::AnyGame;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The game on the board, for a player who came by a link and has never chosen one.
pub fn kind_to_offer(app: &App) -> Option<GameKind> {
    let (settings, usual) = (app.profile.settings, Settings::default());
    match app.mode.record().filter(|_| settings.row == usual.row && !settings.chose_mines)? {
        AnyGame::Row(game) => GAME_KINDS.into_iter().find(|kind| kind.has_rules(game.rules())),
        AnyGame::Mines(_) => Some(GameKind::Mines),
    }
}

#[derive(Properties, PartialEq)]
pub struct NewGameFormProps {
    pub settings: Settings,
    /// The game to start with, in place of the last one.
    #[prop_or_default]
    pub kind: Option<GameKind>,
}

#[component]
pub fn NewGameForm(&NewGameFormProps { settings, kind }: &NewGameFormProps) -> Html {
    let dispatch = use_dispatch();
    let form = use_state(|| {
        let mut form = FormState::from(settings);
        if let Some(kind) = kind {
            form.choose(kind);
        }
        form
    });
    let set_transport = edit(&form, |form, transport| form.transport = transport);
    let transport = use_transport();
    use_effect_with((form.transport, transport), move |&(shown, found)| {
        if shown != found {
            set_transport.emit(found);
        }
    });
    // An error goes as soon as the form no longer has it.
    let reported = use_mut_ref(|| None);
    use_effect_with(form.action().err(), {
        let (reported, dispatch) = (reported.clone(), dispatch.clone());
        move |error| {
            if reported.borrow_mut().take_if(|reported| Some(&*reported) != error.as_ref()).is_some() {
                // Dispatching must wait until this render is over.
                spawn_local(async move { dispatch.send(Action::DismissAlert) });
            }
        }
    });
    let onsubmit = on_submit({
        let form = form.clone();
        move || match form.action() {
            Ok(start) => {
                dispatch.send(Action::SetSettings(Settings { fair_start: form.fair_start, ..settings }));
                dispatch.send(start);
            }
            Err(error) => {
                reported.replace(Some(error.clone()));
                dispatch.send(Action::ShowAlert(Alert::Form(error)));
            }
        }
    });
    html! {
        <form class="new-game" novalidate=true {onsubmit}>
            <GameCards form={form.clone()} />
            if form.is_mines {
                <MinesSection {form} />
            } else {
                <RowSection {form} />
            }
            <div class="foot">
                <button type="submit" class="primary" autofocus=true>{ t!("new-game-play") }</button>
            </div>
        </form>
    }
}

/// Links, until a relay is found.
#[hook]
fn use_transport() -> Transport {
    let transport = use_state(|| Transport::Link);
    let setter = transport.setter();
    use_effect_with((), |()| {
        spawn_local(async move { setter.set(if has_relay().await { Transport::Relay } else { Transport::Link }) });
    });
    *transport
}

/// The props of each section of the form.
#[derive(Properties, PartialEq)]
pub struct SectionProps {
    form: UseStateHandle<FormState>,
}

/// An event handler that changes the form's state.
fn edit<T: 'static>(form: &UseStateHandle<FormState>, change: impl Fn(&mut FormState, T) + 'static) -> Callback<T> {
    let form = form.clone();
    Callback::from(move |value| {
        let mut changed = FormState::clone(&form);
        change(&mut changed, value);
        form.set(changed);
    })
}

#[derive(Properties, PartialEq)]
struct NumberBoxesProps {
    numbers: BoardNumbers,
    count_label: AttrValue,
    on_change: Callback<BoardNumbers>,
}

#[component]
fn NumberBoxes(NumberBoxesProps { numbers, count_label, on_change }: &NumberBoxesProps) -> Html {
    let number_box = |label: String, field: fn(&mut BoardNumbers) -> &mut String| {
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
