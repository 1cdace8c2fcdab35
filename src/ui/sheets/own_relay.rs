//! The setting for a relay of the player's own.

use crate::{
    browser::relays::{own_relay, set_own_relay},
    nostr::RelayUrl,
    ui::controls::TextBox,
};
use yew::prelude::*;

#[component]
pub fn OwnRelay() -> Html {
    let typed = use_state(|| (own_relay().map(|relay| relay.to_string()).unwrap_or_default(), true));
    let on_input = Callback::from({
        let typed = typed.setter();
        move |text: String| {
            let is_kept = set_own_relay(text.parse().ok().as_ref());
            typed.set((text, is_kept));
        }
    });
    let (text, is_kept) = &*typed;
    let advice = match text.parse::<RelayUrl>() {
        _ if text.trim().is_empty() => t!("own-relay-how"),
        Ok(relay) if *is_kept => t!("own-relay-used", host = relay.host()),
        Ok(_) => t!("own-relay-not-kept"),
        Err(_) => t!("own-relay-bad"),
    };
    html! {
        <div class="own-relay">
            <TextBox label={t!("own-relay")} kind="url" value={text.clone()} {on_input} />
            <p class="small" aria-live="polite">{ advice }</p>
        </div>
    }
}
