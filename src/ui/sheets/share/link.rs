//! Sharing a link.

use crate::{
    app::Mode,
    browser::sharing::{full_address, has_share_sheet, share},
    ui::{controls::Button, hooks::use_dispatch, sheets::export::sgf_button},
};
use takeback_records::link::Fragment;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The longest message in Discord, which is the strictest of the common chat programs.
const MAX_CHAT_CHARS: usize = 2000;

pub(super) fn panel(mode: &dyn Mode) -> Html {
    let (line, whole) = (mode.link(), mode.whole_link());
    let is_plain = whole.as_ref() == Some(&line);
    html! {
        <>
            if let Some(whole) = &whole {
                <p>{ if is_plain { t!("share-link-plain") } else { t!("share-link-whole") } }</p>
                { share_button(whole.clone()) }
            } else {
                <p role="note">{ t!("share-too-large") }</p>
            }
            if !is_plain {
                if whole.as_ref().is_none_or(is_long) {
                    { sgf_button(mode) }
                }
                <div class="offer">
                    <ShareButton link={line} label={t!("share-line")} />
                    <p>{ t!("share-line-about") }</p>
                </div>
            }
        </>
    }
}

fn is_long(link: &Fragment) -> bool {
    full_address(link).len() > MAX_CHAT_CHARS
}

/// The main button of a sheet, with a warning if the link is long.
pub fn share_button(link: Fragment) -> Html {
    let label = if has_share_sheet() { t!("live-invite-send") } else { t!("share-copy") };
    html! {
        <>
            if is_long(&link) {
                <p class="message" role="note">{ t!("share-too-long", count = full_address(&link).len()) }</p>
            }
            <ShareButton {link} {label} class="primary" />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ShareButtonProps {
    link: Fragment,
    label: AttrValue,
    #[prop_or_default]
    class: Classes,
}

#[component]
fn ShareButton(ShareButtonProps { link, label, class }: &ShareButtonProps) -> Html {
    let (link, dispatch) = (link.clone(), use_dispatch());
    html! { <Button {label} class={class.clone()} action={Callback::from(move |()| share(&link, &dispatch))} once=true /> }
}

#[derive(Properties, PartialEq)]
pub struct CopyByHandProps {
    pub text: AttrValue,
}

/// For a browser that will neither share nor copy.
#[component]
pub fn CopyByHand(CopyByHandProps { text }: &CopyByHandProps) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <p>{ t!("share-by-hand") }</p>
            <input readonly=true autofocus=true aria-label={t!("share-link")} value={text} {onfocus} />
        </>
    }
}
