//! The ways in which any mode says something.

use crate::ui::hooks::use_reveal;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct AdviceProps {
    pub text: Option<String>,
    /// Advice that comes unasked pushes nothing out of view.
    #[prop_or(true)]
    pub was_asked_for: bool,
}

/// It stays in the page while it is empty, or a screen reader would not announce what comes.
#[component]
pub fn Advice(AdviceProps { text, was_asked_for }: &AdviceProps) -> Html {
    let revealed = use_reveal(text.clone());
    let revealed = if *was_asked_for { revealed } else { NodeRef::default() };
    html! { <p data-advice="" aria-live="polite" ref={revealed}>{ text.clone() }</p> }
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
    /// Whether it is something to celebrate.
    pub is_good: bool,
    /// The buttons.
    pub children: Html,
}

#[component]
pub fn ResultCard(ResultCardProps { heading, details, is_good, children }: &ResultCardProps) -> Html {
    html! {
        <div class={classes!("result", is_good.then_some("good"))} data-result="">
            <h2>{ heading }</h2>
            <p>{ details }</p>
            <div class="buttons">{ children.clone() }</div>
        </div>
    }
}
