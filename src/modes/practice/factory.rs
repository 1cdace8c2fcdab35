//! The way into practice.

use super::PracticeMode;
use crate::app::{Context, LinkedGame, Mode, ModeFactory, notices::Alert};
use takeback_mines::pattern::Pattern;
use takeback_records::link::{Fragment, LinkError};

const ROUTE: &str = "practice";

/// Without a pattern, the patterns are mixed.
pub fn link(pattern: Option<Pattern>) -> Fragment {
    Fragment::new(ROUTE).with_some("pattern", pattern)
}

pub struct Factory;

impl ModeFactory for Factory {
    fn routes(&self) -> &'static [&'static str] {
        &[ROUTE]
    }

    fn open_link(&self, link: &Fragment, _game: LinkedGame, _context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        Ok(Box::new(PracticeMode::new(link.get("pattern").map_err(LinkError::from)?)))
    }
}
