//! The ways into a puzzle, and into a run or a set of them.

use super::{PuzzleMode, PuzzleStats, run, set::SetMode, text, view::PuzzlesSheet};
use crate::{
    app::{Action, Context, Dialog, HomeSections, LinkedGame, Mode, ModeFactory, SharedState, notices::Alert},
    ui::controls::{Button, Tile},
};
use takeback_records::link::{Fragment, Link, PuzzleSet};
use yew::prelude::*;

pub struct Factory;

impl ModeFactory for Factory {
    fn routes(&self) -> &'static [&'static str] {
        &["puzzle", run::ROUTE, PuzzleSet::ROUTE]
    }

    fn open_link(&self, link: &Fragment, _game: LinkedGame, _context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        if link.route() == run::ROUTE {
            return Ok(Box::new(run::RunMode::default()));
        }
        if link.route() == PuzzleSet::ROUTE {
            return Ok(Box::new(SetMode::from_link(link)?));
        }
        let Link::Puzzle(puzzle) = Link::read(link)? else { return Err(link.unknown_route().into()) };
        Ok(Box::new(PuzzleMode::from_link(puzzle)))
    }

    fn home(&self, page: SharedState) -> HomeSections {
        let stats = page.library.achievements.as_ref().map(PuzzleStats::of);
        let rating =
            stats.as_ref().map_or_else(text::unknown, |stats| t!("rating-short", points = stats.rating.points));
        let best = stats.map_or_else(text::unknown, |stats| text::run_detail(stats.best_run));
        let tiles = html! {
            <>
                <Tile title={t!("puzzles")} detail={rating} action={Dialog::from(PuzzlesSheet)} />
                <Tile title={t!("puzzle-run-title")} detail={best} action={Action::open_link(&run::link())} />
            </>
        };
        HomeSections { tiles, ..HomeSections::default() }
    }

    fn header_button(&self) -> Option<Html> {
        Some(html! { <Button label={t!("puzzles")} action={Dialog::from(PuzzlesSheet)} /> })
    }
}
