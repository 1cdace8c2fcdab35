//! The ways into a puzzle.

use super::PuzzleMode;
use super::view::PuzzlesSheet;
use crate::app::Context;
use crate::app::Dialog;
use crate::app::LinkedGame;
use crate::app::Mode;
use crate::app::ModeKind;
use crate::app::notices::Alert;
use crate::ui::controls::Button;
use takeback_records::link::Fragment;
use takeback_records::link::Link;
use yew::prelude::*;

pub struct Kind;

impl ModeKind for Kind {
    fn routes(&self) -> &'static [&'static str] {
        &["puzzle"]
    }

    fn open_link(&self, link: &Fragment, _game: LinkedGame, _context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        let Link::Puzzle(puzzle) = Link::read(link)? else { return Err(link.unknown_route().into()) };
        Ok(Box::new(PuzzleMode::from_link(puzzle)))
    }

    fn menu_button(&self) -> Option<Html> {
        Some(html! { <Button label={t!("puzzles")} action={Dialog::from(PuzzlesSheet)} /> })
    }
}
