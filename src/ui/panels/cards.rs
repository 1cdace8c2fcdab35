//! The text panels that any mode can use: advice, a banner and a result.

use crate::ui::hooks::use_scroll_into_view;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct AdviceProps {
    pub text: Option<String>,
    /// Advice that comes unasked pushes nothing out of view.
    #[prop_or(true)]
    pub was_asked_for: bool,
}

/// The element stays in the page while it is empty, or a screen reader would not announce new text.
#[component]
pub fn Advice(AdviceProps { text, was_asked_for }: &AdviceProps) -> Html {
    let node_ref = use_scroll_into_view(text.clone());
    let node_ref = if *was_asked_for { node_ref } else { NodeRef::default() };
    html! { <p data-advice="" aria-live="polite" ref={node_ref}>{ text.clone() }</p> }
}

#[derive(Properties, PartialEq)]
pub struct BannerProps {
    pub title: AttrValue,
    pub status: AttrValue,
}

/// Takes the players' place in a mode that has none.
#[component]
pub fn Banner(BannerProps { title, status }: &BannerProps) -> Html {
    html! {
        <div class="banner">
            <h2>{ title }</h2>
            <p role="status" data-status="">{ status }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ResultCardProps {
    pub heading: AttrValue,
    pub details: AttrValue,
    /// Whether the result is something to celebrate.
    pub is_good: bool,
    #[prop_or_default]
    pub pictures: Html,
    /// The buttons.
    pub children: Html,
}

#[component]
pub fn ResultCard(ResultCardProps { heading, details, is_good, pictures, children }: &ResultCardProps) -> Html {
    html! {
        <div class={classes!("result", is_good.then_some("good"))} data-result="">
            <h2>{ heading }</h2>
            <p>{ details }</p>
            { pictures.clone() }
            <div class="buttons">{ children.clone() }</div>
        </div>
    }
}
