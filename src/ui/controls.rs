//! Buttons and form fields. They are plain functions, since every component costs download size.

use super::Dispatch;
use crate::session::Action;
use std::rc::Rc;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::{
    html::IntoPropValue,
    prelude::*,
    virtual_dom::{VNode, VTag},
};

#[derive(Clone, Copy)]
pub enum Icon {
    Start,
    Back,
    Forward,
    End,
    Undo,
    Close,
    Share,
    Library,
    Puzzle,
    Settings,
    Keys,
    Flag,
    Bulb,
    Pencil,
}

impl Icon {
    fn draw(self) -> Html {
        let path = match self {
            Self::Start => "M6 6v12M18 6l-7 6 7 6",
            Self::Back => "M15 6l-7 6 7 6",
            Self::Forward => "M9 6l7 6-7 6",
            Self::End => "M18 6v12M6 6l7 6-7 6",
            Self::Undo => "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
            Self::Close => "M7 7l10 10M17 7 7 17",
            Self::Share => "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
            Self::Library => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
            Self::Puzzle => "M5 8h4a2.5 2.5 0 1 1 3 0h4v4a2.5 2.5 0 1 1 0 3v5H5z",
            Self::Settings => "M4 7h16M4 17h16M9 4v6M15 14v6",
            Self::Keys => "M9 9a3 3 0 1 1 4.5 2.6C12.5 12.2 12 13 12 14M12 18v.1",
            Self::Flag => "M6 21V4l12 4.5L6 13",
            Self::Bulb => "M10 21h4M9 17v-2a6 6 0 1 1 6 0v2z",
            Self::Pencil => "M5 19l1-4L16 5l3 3L9 18z",
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
    }
}

/// A `<button>` being put together.
pub struct Button {
    tag: VTag,
    label: AttrValue,
    icon: Option<Icon>,
    badge: Option<&'static str>,
}

/// A button that sends an action.
pub fn button(dispatch: &Dispatch, action: Action, label: impl Into<AttrValue>) -> Button {
    Button::new(sending(dispatch, action), label.into())
}

fn sending(dispatch: &Dispatch, action: Action) -> Callback<MouseEvent> {
    dispatch.reform(move |_| action.clone())
}

/// A button that does something other than send an action.
pub fn button_for(label: impl Into<AttrValue>, on_click: impl Fn() + 'static) -> Button {
    Button::new(Callback::from(move |_| on_click()), label.into())
}

impl Button {
    fn new(onclick: Callback<MouseEvent>, label: AttrValue) -> Self {
        let mut tag = VTag::new("button");
        tag.add_listener(Rc::new(yew::html::onclick::Wrapper::new(onclick)));
        Self { tag, label, icon: None, badge: None }.attribute("type", "button")
    }

    pub fn attribute(mut self, name: &'static str, value: impl Into<AttrValue>) -> Self {
        self.tag.add_attribute(name, value.into());
        self
    }

    pub fn optional(self, name: &'static str, value: Option<&'static str>) -> Self {
        if let Some(value) = value { self.attribute(name, value) } else { self }
    }

    pub fn class(self, class: &'static str) -> Self {
        self.attribute("class", class)
    }

    /// Unlike `disabled`, this leaves the focus where it is.
    pub fn enabled(self, enabled: bool) -> Self {
        self.optional("aria-disabled", (!enabled).then_some("true"))
    }

    pub fn pressed(self, pressed: bool) -> Self {
        self.attribute("aria-pressed", if pressed { "true" } else { "false" })
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The label stays, for screen readers and as a tooltip.
    pub fn only_icon(self, icon: Icon) -> Self {
        let label = self.label.clone();
        self.icon(icon).class("only-icon").attribute("title", label)
    }

    pub fn badge(self, badge: Option<&'static str>) -> Self {
        Self { badge, ..self }
    }
}

impl From<Button> for Html {
    fn from(Button { mut tag, label, icon, badge }: Button) -> Self {
        tag.add_children(icon.map(Icon::draw));
        tag.add_child(text("span", "label", label));
        tag.add_children(badge.map(|badge| text("span", "badge", format!(" {badge}"))));
        VNode::from(tag)
    }
}

impl IntoPropValue<Html> for Button {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

/// An element with a class and some children.
pub fn group(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut tag = VTag::new(tag);
    if !class.is_empty() {
        tag.add_attribute("class", class);
    }
    tag.add_children(children);
    tag.into()
}

/// An element with a class and some text, which stays text whatever is in it.
pub fn text(tag: &'static str, class: &'static str, text: impl Into<AttrValue>) -> Html {
    group(tag, class, vec![Html::VText(yew::virtual_dom::VText::new(text))])
}

/// A row of buttons, of which any may be absent.
pub fn buttons<const N: usize>(buttons: [Option<Button>; N]) -> Html {
    button_row(buttons.into())
}

fn button_row(buttons: Vec<Option<Button>>) -> Html {
    group("div", "buttons", buttons.into_iter().map(|button| button.map(Html::from).unwrap_or_default()).collect())
}

pub fn labelled(label: impl Into<AttrValue>, field: Html) -> Html {
    group("label", "field", vec![text("span", "", label), field])
}

/// A list to pick from. `on_pick` is given the option's place in the list.
pub fn select(name: impl Into<AttrValue>, options: Vec<String>, chosen: usize, on_pick: Callback<usize>) -> Html {
    html! { <Select name={name.into()} {options} {chosen} {on_pick} /> }
}

#[derive(Properties, PartialEq)]
struct SelectProps {
    name: AttrValue,
    options: Vec<String>,
    chosen: usize,
    on_pick: Callback<usize>,
}

#[component]
fn Select(SelectProps { name, options, chosen, on_pick }: &SelectProps) -> Html {
    let (element, chosen) = (use_node_ref(), *chosen as i32);
    // The `selected` attribute stops working once a person has picked, so the choice is set by hand.
    use_effect({
        let element = element.clone();
        move || element.cast::<HtmlSelectElement>().into_iter().for_each(|select| select.set_selected_index(chosen))
    });
    let onchange = on_pick.reform(move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        let picked = select.selected_index().max(0) as usize;
        // The state decides what is shown, and a pick may only open a dialog.
        select.set_selected_index(chosen);
        picked
    });
    html! { <select aria-label={name} ref={element} {onchange}>for option in options { { text("option", "", option.clone()) } }</select> }
}

pub fn checkbox(label: impl Into<AttrValue>, checked: bool, on_toggle: Callback<()>) -> Html {
    let input = html! { <input type="checkbox" {checked} onchange={on_toggle.reform(|_| ())} /> };
    group("label", "check", vec![input, text("span", "", label)])
}

/// A box of the given `type`, which reports its text at each keystroke.
pub fn text_box(kind: &'static str, name: &'static str, value: &str, on_input: Callback<String>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <input type={kind} aria-label={name} value={value.to_owned()} {oninput} autocomplete="off" autocapitalize="off" spellcheck="false" />
    }
}

/// A form that Enter sends.
pub fn form(class: &'static str, on_submit: Callback<()>, children: Vec<Html>) -> Html {
    html! { <form {class} novalidate=true onsubmit={on_submit.reform(|event: SubmitEvent| event.prevent_default())}>{ for children }</form> }
}

pub fn submit(label: &'static str, class: &'static str) -> Html {
    text("button", class, label)
}

pub fn capitalised(word: &str) -> String {
    let mut word = word.replace('-', " ");
    word.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    word
}
