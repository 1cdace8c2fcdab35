//! Tells the player who is to act what the rules ask of them, with a button for each choice.

use crate::{
    app::{Action, board_view::Piece, prompt::Prompt},
    i18n,
    ui::{controls::Button, hooks::use_dispatch},
};
use takeback_rules::row::{BySide, Move, RequiredAction};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PromptCardProps {
    pub prompt: Prompt,
    /// The player's name, where two people share the board.
    #[prop_or_default]
    pub name: Option<String>,
    /// What the opponent has just chosen.
    #[prop_or_default]
    pub opponent_choice: String,
    pub pieces: BySide<Piece>,
    /// The mode's action for a move.
    pub to_action: Callback<Move, Action>,
}

#[component]
pub fn PromptCard(
    &PromptCardProps { prompt, ref name, ref opponent_choice, pieces, ref to_action }: &PromptCardProps,
) -> Html {
    let dispatch = use_dispatch();
    let choices = match prompt {
        Prompt::Opening { required, .. } => required.choices(),
        Prompt::MustPass => vec![Move::Pass],
        Prompt::MayDraw => Vec::new(),
    };
    let are_numbers = matches!(prompt, Prompt::Opening { required: RequiredAction::Declare { .. }, .. });
    let button = |played: Move| match played {
        Move::Declare(count) if are_numbers => html! {
            <button
                type="button"
                aria-label={t!("club-declare-number", count)}
                onclick={dispatch.on(to_action.emit(played))}
            >
                { count }
            </button>
        },
        _ => html! { <Button label={i18n::club::choice(played, pieces)} action={to_action.emit(played)} once=true /> },
    };
    html! {
        <div class="card duty" data-duty="">
            <p aria-live="polite">
                if !opponent_choice.is_empty() {
                    <span class="news">{ opponent_choice }</span>{ " " }
                }
                if let Some(name) = name {
                    <b>{ name }</b>{ " " }
                }
                { i18n::club::prompt(prompt) }
            </p>
            <div class={classes!("buttons", are_numbers.then_some("counts"))}>
                { for choices.into_iter().map(button) }
            </div>
        </div>
    }
}
