//! Keeps in view what the player should see. Measuring forces a layout, so this runs after paint.

use super::{element, shortcuts::is_within};
use crate::session::Session;
use web_sys::{Event, ScrollIntoViewOptions, ScrollLogicalPosition};

/// All that moves the shown entry or resizes the list: the entry, and which kinds of help are on show.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Sight {
    entry: usize,
    help: [bool; 6],
    /// Not among `help`: an analysis comes anew after every move, so it is left where it is.
    has_analysis: bool,
}

impl Sight {
    pub fn of(session: &Session) -> Self {
        let aids = &session.aids;
        // The verdict on a loss is unasked for, and must not move the board under a fast player.
        let has_lesson =
            aids.lesson.answer().is_some() && session.mines().is_some_and(|game| game.position().outcome().is_none());
        let is_reviewed = session.review.as_ref().map(|review| review.result.is_some());
        let help = [
            aids.advice.answer().is_some(),
            has_lesson,
            aids.wrong.is_some(),
            is_reviewed.is_some(),
            is_reviewed == Some(true),
            session.analysing,
        ];
        Self { entry: session.game.play.shown().index(), help, has_analysis: aids.analysis.is_some() }
    }

    pub fn scroll_from(self, before: Self) {
        if self.help.iter().zip(before.help).any(|(&is, was)| is && !was) {
            reveal_help();
        }
        if self != before {
            reveal_entry();
        }
    }
}

/// On a phone, help appears below the screen's edge, and its square may have been panned away.
fn reveal_help() {
    for selector in [".minefield .advised", "[data-advice]:not(:empty), [data-analysis], [data-review] > p"] {
        reveal(selector);
    }
}

/// On a phone, the buttons that show a move or a line lie so far down that the board is out of sight.
pub fn reveal_board_for(click: &Event) {
    if is_within(click, ".remark button, .lines button") {
        reveal(".status");
    }
}

fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element(selector).into_iter().for_each(|part| part.scroll_into_view_with_scroll_into_view_options(&options));
}

/// Scrolls the list alone. `scrollIntoView` would scroll the page too, and move the board.
fn reveal_entry() -> Option<()> {
    const MARGIN: i32 = 8;
    let (list, item) = (element(".history")?, element(".history li:has([aria-current])")?);
    let (top, bottom) = (item.offset_top() - MARGIN, item.offset_top() + item.offset_height() + MARGIN);
    list.set_scroll_top(list.scroll_top().max(bottom - list.client_height()).min(top));
    Some(())
}
