//! The one way to change the page's state.

use super::action::{Action, Message};
use yew::Callback;

/// Sends messages to the reducer, like React's `dispatch`. There is only one, so it never causes a render.
#[derive(Clone, PartialEq)]
pub struct Dispatch(Callback<(Message, Self)>);

impl Dispatch {
    /// `handle` is given the dispatch too, since the effects of one message send further messages.
    pub fn new(handle: impl Fn(Message, &Self) + 'static) -> Self {
        Self(Callback::from(move |(message, dispatch)| handle(message, &dispatch)))
    }

    pub fn send(&self, message: impl Into<Message>) {
        self.0.emit((message.into(), self.clone()));
    }

    /// An event handler that sends this action, whatever the event is.
    pub fn on<E>(&self, action: impl Into<Action>) -> Callback<E> {
        let action = action.into();
        self.with(move |_| action.clone())
    }

    /// An event handler that makes an action from the event, and sends it.
    pub fn with<E, A: Into<Message>>(&self, action: impl Fn(E) -> A + 'static) -> Callback<E> {
        let dispatch = self.clone();
        Callback::from(move |event| dispatch.send(action(event)))
    }
}
