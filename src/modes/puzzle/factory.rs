//! The ways into a puzzle.

use super::{PuzzleMode, view::PuzzlesSheet};
use crate::{
    app::{Context, Dialog, LinkedGame, Mode, ModeFactory, notices::Alert},
    ui::controls::Button,
};
use crate::{
    app::{HomeSections, SharedState},
    ui::controls::Tile,
};
use takeback_records::link::{Fragment, Link};
use yew::prelude::*;

pub struct Factory;

impl ModeFactory for Factory {
    fn routes(&self) -> &'static [&'static str] {
        &["puzzle"]
    }

    fn open_link(&self, link: &Fragment, _game: LinkedGame, _context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        let Link::Puzzle(puzzle) = Link::read(link)? else { return Err(link.unknown_route().into()) };
        Ok(Box::new(PuzzleMode::from_link(puzzle)))
    }

    fn home(&self, _page: SharedState) -> HomeSections {
        HomeSections {
            tiles: html! { <Tile title={t!("puzzles")} action={Dialog::from(PuzzlesSheet)} /> },
            ..HomeSections::default()
        }
    }

    fn header_button(&self) -> Option<Html> {
        Some(html! { <Button label={t!("puzzles")} action={Dialog::from(PuzzlesSheet)} /> })
    }
}
