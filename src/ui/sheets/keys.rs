//! The list of keyboard shortcuts.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct KeysProps {
    /// Where discs fall, letters name columns.
    pub has_gravity: bool,
}

#[component]
pub fn Keys(&KeysProps { has_gravity }: &KeysProps) -> Html {
    let keys = [
        (t!("keys-arrows"), t!("keys-arrows-effect")),
        (t!("keys-ends"), t!("keys-ends-effect")),
        (t!("keys-play"), t!("keys-play-effect")),
        if has_gravity {
            ("1–9, A–G".into(), t!("keys-drop-effect"))
        } else {
            ("B".into(), t!("keys-board-effect"))
        },
        ("F".into(), t!("keys-flag-effect")),
        (t!("keys-step"), t!("keys-step-effect")),
        (t!("keys-jump"), t!("keys-jump-effect")),
        ("U, Ctrl+Z".into(), t!("keys-undo-effect")),
        ("H".into(), t!("hint")),
        ("M".into(), t!("keys-type-effect")),
        ("F2".into(), t!("keys-new-game-effect")),
        ("?".into(), t!("keys-list-effect")),
    ];
    html! {
        <dl class="keys" tabindex="0">
            for (keys, effect) in keys {
                <div><dt>{ keys }</dt><dd>{ effect }</dd></div>
            }
        </dl>
    }
}
