//! Below the history: typed moves, the rule, and files.

use crate::{
    game::Play,
    scene,
    session::{Action, Session, Sheet},
    ui::{
        Dispatch,
        browser::pick_file,
        controls::{button, button_for, buttons, form, group, labelled, submit, text, text_box},
    },
};
use yew::prelude::*;

pub fn footer(session: &Session, dispatch: &Dispatch) -> Html {
    let rule = match &session.game.play {
        Play::Row(game) => scene::rule_sentence(game.settings.rules.rule(), game.settings.rules.run()),
        Play::Mines(game) if game.fixed.is_some() => {
            "A fixed board: its mines were laid before the first click.".into()
        }
        Play::Mines(game) => game.field.deal().sentence().into(),
    };
    html! { <Footer name={session.game.name.clone()} {rule} {dispatch} /> }
}

#[derive(Properties, PartialEq)]
struct FooterProps {
    name: String,
    rule: String,
    dispatch: Dispatch,
}

#[component]
fn Footer(FooterProps { name, rule, dispatch }: &FooterProps) -> Html {
    let typed = use_state(String::new);
    let on_input = dispatch.reform({
        let typed = typed.setter();
        move |text: String| {
            typed.set(text.clone());
            Action::Typing(text)
        }
    });
    let on_submit = dispatch.reform({
        let typed = typed.clone();
        move |()| {
            let text = typed.trim().to_owned();
            typed.set(String::new());
            if text.is_empty() { Action::Typing(text) } else { Action::Typed(text) }
        }
    });
    let move_box = form(
        "typed",
        on_submit,
        vec![labelled("Move", text_box("text", "Move", &typed, on_input)), submit("Play", "")],
    );
    let files = buttons([
        Some(button_for("Open a file…", pick_file)),
        Some(button(dispatch, Action::Show(Some(Sheet::Export)), "Export…")),
    ]);
    group("div", "footer", vec![move_box, text("p", "name", name.clone()), text("p", "rule", rule.clone()), files])
}
