//! A button with a word or an icon on it.

use crate::{
    app::{
        Action, Dialog, NewGame,
        files::FileAction,
        library::LibraryAction,
        move_list::{Jump, Navigation},
    },
    ui::hooks::use_dispatch,
};
use yew::{html::IntoPropValue, prelude::*};

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Start,
    Back,
    Forward,
    End,
    Close,
    Pencil,
    Play,
    Pause,
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Start => "M18 6l-6 6 6 6M7 6v12",
            Self::Back => "M15 6l-6 6 6 6",
            Self::Forward => "M9 6l6 6-6 6",
            Self::End => "M6 6l6 6-6 6M17 6v12",
            Self::Close => "M7 7l10 10M17 7L7 17",
            Self::Play => "M8 6l10 6-10 6z",
            Self::Pause => "M9 6v12M15 6v12",
            Self::Pencil => "M5 19l1-4L16 5l3 3L9 18z",
        }
    }
}

/// What a button does. An action compares by value, so unlike a new callback it causes no needless render.
#[derive(Clone, PartialEq)]
pub enum OnPress {
    Send(Action),
    Call(Callback<()>),
}

/// Lets `action={..}` take these types as they are. Rust's orphan rule forbids one impl for all of `Into<Action>`.
macro_rules! button_actions {
    ($($kind:ty),*) => {$(
        impl yew::html::IntoPropValue<$crate::ui::controls::OnPress> for $kind {
            fn into_prop_value(self) -> $crate::ui::controls::OnPress {
                $crate::ui::controls::OnPress::Send(self.into())
            }
        }
    )*};
}
pub(crate) use button_actions;

button_actions!(Action, Dialog, FileAction, LibraryAction, Navigation, NewGame, Jump);

impl IntoPropValue<OnPress> for Callback<()> {
    fn into_prop_value(self) -> OnPress {
        OnPress::Call(self)
    }
}

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub action: OnPress,
    /// An icon to show in place of the label, which screen readers and the tooltip still give.
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or(true)]
    pub enabled: bool,
    /// The state of a toggle button.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Whether a double tap counts as one.
    #[prop_or_default]
    pub once: bool,
}

#[component]
pub fn Button(&ButtonProps { ref label, ref action, icon, ref class, enabled, pressed, once }: &ButtonProps) -> Html {
    let dispatch = use_dispatch();
    let onclick = enabled.then(|| match action {
        OnPress::Send(action) => dispatch.on(action.clone()),
        OnPress::Call(callback) => callback.reform(|_: MouseEvent| ()),
    });
    html! {
        <button
            type="button"
            class={classes!(class.clone(), icon.map(|_| "only-icon"))}
            aria-label={icon.map(|_| label.clone())}
            title={icon.map(|_| label.clone())}
            // A button that is really disabled loses the keyboard's focus.
            aria-disabled={(!enabled).then_some("true")}
            aria-pressed={pressed.map(|pressed| pressed.to_string())}
            data-once={once.then_some("")}
            {onclick}
        >
            if let Some(icon) = icon {
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={icon.path()} /></svg>
            } else {
                { label }
            }
        </button>
    }
}
