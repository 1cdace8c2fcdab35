//! Games and positions in the fragment of an address: `#/row?size=15x15&moves=h8i9`.
//!
//! [`Link`] has the routes that hold a game or a position. A program reads and writes routes of its own with
//! [`Fragment`].

mod error;
mod find;
mod fragment;
mod notes;
mod packed;
mod puzzle;
mod read;
mod write;

use crate::game::Ending;
use crate::{
    game::{GameId, MinesGame, RowGame},
    settings::RowOptions,
};
pub use error::LinkError;
pub use find::find_in;
pub use fragment::Fragment;
pub use packed::MAX_LINK_BYTES;
pub use puzzle::{PuzzleLink, PuzzleSet};
use takeback_mines::{Field, Layout};
use takeback_rules::{
    grid::Point,
    row::{Move, Setup},
};

/// The values of the key `result`: a win by each side, then a draw.
const RESULTS: [&str; 3] = ["black", "white", "draw"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// One line of a game of k in a row. With a `game`, the link lands in that game wherever it is known.
    Row {
        options: RowOptions,
        game: Option<GameId>,
        setup: Setup,
        moves: Vec<Move>,
        /// How the line ends, if the board does not show that.
        ending: Option<Ending>,
    },
    /// A position to edit.
    Setup {
        options: RowOptions,
        setup: Setup,
    },
    /// A minefield that is yet to be dealt.
    Mines(Field),
    /// A minefield with its mines laid, and the square to open first.
    Board {
        layout: Layout,
        start: Option<Point>,
    },
    Puzzle(PuzzleLink),
}

impl Link {
    /// The routes that [`Link::read`] reads.
    pub const ROUTES: [&str; 4] = ["row", "setup", "mines", "puzzle"];

    /// The link to a game's shown position.
    pub fn of_row(game: &RowGame) -> Self {
        let moves = game.history.moves_to(game.history.shown()).into_iter().copied().collect();
        let id = game.is_worth_keeping().then_some(game.id);
        let shown = game.history.shown();
        let mut options = game.state.options;
        options.players = game.players_on_record(shown).unwrap_or(options.players);
        let ending = game.ending_at(shown);
        // The reader's clock would run in a game that is over.
        options.clock.take_if(|_| ending.is_none() && !game.is_being_played());
        let ending = ending.filter(|&ending| Some(ending) != Ending::on_the_board(game.position()));
        Self::Row { options, game: id, setup: Setup::clone(&game.state.setup), moves, ending }
    }

    /// The link to start on a game's board, which gives the mines away.
    pub fn of_mines(game: &MinesGame) -> Self {
        game.board()
            .map_or(Self::Mines(game.state.field), |(layout, start)| Self::Board { layout: layout.clone(), start })
    }
}
