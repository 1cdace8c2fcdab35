//! A button that shares a result as text.

use super::Button;
use crate::{app::ShareOutcome, browser::sharing::share_text};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ShareTextProps {
    pub text: AttrValue,
}

/// Where the browser will neither send nor copy the text, it is shown to copy by hand.
#[component]
pub fn ShareText(ShareTextProps { text }: &ShareTextProps) -> Html {
    let sharing = use_state(|| None);
    let on_share = Callback::from({
        let (text, set_sharing) = (text.clone(), sharing.setter());
        move |()| {
            let (text, set_sharing) = (text.clone(), set_sharing.clone());
            spawn_local(async move { set_sharing.set(Some(share_text(&text).await)) });
        }
    });
    let label = if *sharing == Some(ShareOutcome::Copied) { t!("daily-copied") } else { t!("daily-share") };
    html! {
        <>
            <Button {label} action={on_share} />
            if *sharing == Some(ShareOutcome::Refused) {
                <textarea class="to-copy" readonly=true rows="5" aria-label={t!("daily-copy-by-hand")} value={text} />
            }
        </>
    }
}
