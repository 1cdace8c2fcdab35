//! The one way to change the page's state.

use super::action::{Action, Message};
use yew::Callback;

/// How any part of the page asks for a change. There is one, made once, so it never causes a render.
#[derive(Clone, PartialEq)]
pub struct Dispatch(Callback<(Message, Self)>);

impl Dispatch {
    /// `handle` is lent the dispatch, since the effects of one action answer with others.
    pub fn new(handle: impl Fn(Message, &Self) + 'static) -> Self {
        Self(Callback::from(move |(message, dispatch)| handle(message, &dispatch)))
    }

    pub fn send(&self, message: impl Into<Message>) {
        self.0.emit((message.into(), self.clone()));
    }

    /// A listener that sends this action, whatever its event.
    pub fn on<E>(&self, action: impl Into<Action>) -> Callback<E> {
        let action = action.into();
        self.with(move |_| action.clone())
    }

    /// A listener that makes an action of its event.
    pub fn with<E, A: Into<Message>>(&self, action: impl Fn(E) -> A + 'static) -> Callback<E> {
        let dispatch = self.clone();
        Callback::from(move |event| dispatch.send(action(event)))
    }
}
