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
    Home,
    Undo,
    Hint,
    Back,
    Forward,
    Start,
    End,
    More,
    Flag,
    Close,
    Pencil,
    Play,
    Pause,
    Speech,
}

impl Icon {
    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.path()} /></svg> }
    }

    fn path(self) -> &'static str {
        match self {
            Self::Home => "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
            Self::Undo => "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
            Self::Hint => "M9 17v-2.5a6 6 0 1 1 6 0V17zM10 21h4",
            Self::Back => "M15 6l-6 6 6 6",
            Self::Forward => "M9 6l6 6-6 6",
            Self::Start => "M17 6l-6 6 6 6M7 6v12",
            Self::End => "M7 6l6 6-6 6M17 6v12",
            Self::More => "M5 12h.5M11.75 12h.5M18.5 12h.5",
            Self::Flag => "M7 21V4l11 5-11 5",
            Self::Close => "M7 7l10 10M17 7L7 17",
            Self::Play => "M8 6l10 6-10 6z",
            Self::Pause => "M9 6v12M15 6v12",
            Self::Speech => "M5 5h14v10h-8l-4 4v-4H5z",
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
    /// An icon to show above the label.
    #[prop_or_default]
    pub above: Option<Icon>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or(true)]
    pub enabled: bool,
    /// The state of a toggle button.
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or(true)]
    pub is_tab_stop: bool,
    /// Whether a double tap counts as one.
    #[prop_or_default]
    pub once: bool,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let &ButtonProps { ref label, ref action, icon, above, ref class, enabled, pressed, is_tab_stop, once } = props;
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
            tabindex={(!is_tab_stop).then_some("-1")}
            data-once={once.then_some("")}
            {onclick}
        >
            { icon.or(above).map(Icon::view) }
            if icon.is_none() {
                { label }
            }
        </button>
    }
}
