//! The card that covers the board until both players are there.

use crate::{
    app::ShareOutcome,
    browser::{
        focus,
        sharing::{full_address, is_only_on_this_computer, share_address},
    },
    modes::live::{LiveAction, Lobby, protocol::Terms, text},
    nostr::Invite,
    qr_code::QrCode,
    ui::{
        controls::{Button, TextBox, on_submit, qr_image},
        hooks::use_dispatch,
    },
};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct LobbyCardProps {
    pub lobby: Lobby,
    pub title: AttrValue,
    pub qr_code: Rc<QrCode>,
    pub name: AttrValue,
}

#[component]
pub fn LobbyCard(LobbyCardProps { lobby, title, qr_code, name }: &LobbyCardProps) -> Html {
    let dispatch = use_dispatch();
    let name_box = html! {
        <TextBox
            label={t!("live-your-name")}
            placeholder={t!("live-your-name")}
            value={name}
            on_input={dispatch.with(LiveAction::SetName)}
        />
    };
    let contents = match lobby.clone() {
        Lobby::Asking(relay) => html! {
            <>
                <p>{ t!("live-relay-question") }</p>
                <h2>{ relay.host() }</h2>
                <p class="small">{ t!("live-relay-sees") }</p>
                <Button label={t!("live-relay-allow")} class="primary" action={LiveAction::AllowRelay} once=true />
            </>
        },
        Lobby::Connecting => html! { <h2>{ t!("live-connecting") }</h2> },
        Lobby::NotFound => html! {
            <>
                <h2>{ t!("live-not-found-heading") }</h2>
                <p>{ t!("live-not-found") }</p>
            </>
        },
        Lobby::Inviting(invite) => html! {
            <>
                <h2>{ t!("live-invite-heading") }</h2>
                <Invitation {invite} {qr_code} />
                { name_box }
            </>
        },
        Lobby::Sharing(invite) => html! {
            <>
                <h2>{ t!("live-invite-watchers") }</h2>
                <Invitation {invite} {qr_code} />
                <Button label={t!("live-close")} action={LiveAction::ShowInvite(false)} once=true />
            </>
        },
        Lobby::Invited(terms) => html! {
            <form onsubmit={on_submit(move || dispatch.send(LiveAction::Join))}>
                <p>{ if matches!(terms, Terms::Race(_)) { t!("live-invited-race") } else { t!("live-invited") } }</p>
                <h2>{ title }</h2>
                for term in text::terms(terms) {
                    <p class="small">{ term }</p>
                }
                { name_box }
                <button type="submit" class="primary" data-once="">{ t!("live-join") }</button>
            </form>
        },
    };
    html! { <div class="lobby"><div class="card">{ contents }</div></div> }
}

#[derive(Properties, PartialEq)]
struct InvitationProps {
    invite: Invite,
    qr_code: Rc<QrCode>,
}

#[component]
fn Invitation(InvitationProps { invite, qr_code }: &InvitationProps) -> Html {
    let address = full_address(&invite.link());
    let sharing = use_state(|| None);
    let send = Callback::from({
        let (address, set_sharing) = (address.clone(), sharing.setter());
        move |()| {
            let (address, set_sharing) = (address.clone(), set_sharing.clone());
            spawn_local(async move {
                let sharing = share_address(&address).await;
                if sharing == ShareOutcome::Refused {
                    focus("[data-invite]");
                }
                set_sharing.set(Some(sharing));
            });
        }
    });
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let advice = match *sharing {
        Some(ShareOutcome::Copied) => t!("live-invite-copied"),
        Some(ShareOutcome::Refused) => t!("live-invite-by-hand"),
        _ if is_only_on_this_computer() => t!("live-invite-only-here"),
        _ => t!("live-invite-how"),
    };
    html! {
        <>
            { qr_image(qr_code, t!("live-invite-code")) }
            <p class="small" aria-live="polite">{ advice }</p>
            <div class="heading">
                <input
                    type="text"
                    data-invite=""
                    readonly=true
                    aria-label={t!("live-invite-label")}
                    value={address}
                    {onfocus}
                />
                <Button label={t!("live-invite-send")} class="primary" action={send} />
            </div>
        </>
    }
}
