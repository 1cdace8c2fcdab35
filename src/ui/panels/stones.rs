//! The panels for what is laid over a board of stones, in any mode that has one.

use crate::{
    app::{
        Action, Pending,
        board_view::Piece,
        stones::{HintDetail, Overlay, OverlayAction, Preview},
    },
    i18n,
    ui::controls::{Button, Icon},
};
use takeback_rules::row::BySide;
use yew::prelude::*;

pub fn hint_text(overlay: &Overlay, pieces: BySide<Piece>) -> Option<String> {
    let names = i18n::board::keywords(pieces);
    match (&overlay.hint, overlay.detail) {
        (Pending::Idle, _) => None,
        (Pending::Waiting, _) => Some(t!("thinking")),
        (Pending::Ready(hint), HintDetail::Idea) => Some(i18n::coach::hint_idea(hint, names)),
        (Pending::Ready(hint), HintDetail::Area) => Some(i18n::coach::hint_area(hint, names)),
        (Pending::Ready(hint), HintDetail::Move) => Some(i18n::coach::hint(hint, names)),
    }
}

pub fn tap_again(overlay: &Overlay) -> Html {
    html! {
        if let Some(square) = overlay.tapped() {
            <p class="remark" role="note">{ t!("tap-again", square) }</p>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct StepperProps {
    pub preview: Preview,
    /// The mode's action for a change to its overlay.
    pub to_action: Callback<OverlayAction, Action>,
    #[prop_or(true)]
    pub can_close: bool,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

/// Steps through a line that lies over the board.
#[component]
pub fn Stepper(StepperProps { preview, to_action, can_close, children }: &StepperProps) -> Html {
    let Preview { ref line, shown } = *preview;
    let show = |shown: Option<usize>| {
        to_action.emit(OverlayAction::Preview(shown.map(|shown| Preview { line: line.clone(), shown })))
    };
    html! {
        <div class="buttons stepper">
            <Button
                label={t!("preview-previous")}
                icon={Icon::Back}
                action={show(Some(shown.saturating_sub(1)))}
                enabled={shown > 1}
            />
            <span aria-live="polite">{ t!("preview-place", number = shown, count = line.len()) }</span>
            <Button
                label={t!("preview-next")}
                icon={Icon::Forward}
                action={show(Some(shown + 1))}
                enabled={shown < line.len()}
            />
            { children.clone() }
            if *can_close {
                <Button label={t!("preview-close")} icon={Icon::Close} action={show(None)} />
            }
        </div>
    }
}
