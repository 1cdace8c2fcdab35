//! The page, in Yew: [`Game`] → [`Board`] → [`Square`], and the panels beside the board.

mod board;
mod browser;
mod controls;
mod game;
mod gestures;
mod history;
mod panels;
mod renders;
mod sheets;
mod square;
mod viewport;

pub use board::Board;
pub use game::Game;
pub use square::Square;

use crate::session::Action;
use gloo::utils::document;
use std::{ops::Deref, rc::Rc};

/// How any part of the page asks for a change. There is one, made once, so it never causes a render.
type Dispatch = yew::Callback<Action>;

/// A shared value as a prop. Two are equal when they are the same one, which is quick to tell.
pub struct Shared<T>(Rc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

pub fn start() {
    // Yew would replace a hook that was set any other way.
    yew::set_custom_panic_hook(Box::new(|panic| browser::show_crash(&panic.to_string())));
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<Game>::with_root(root).render();
    }
}
