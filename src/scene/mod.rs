//! What a session looks like, as plain values. Components draw these, and know no rules.

mod entries;
mod face;
mod mines;
mod row;
mod status;

pub use entries::{Entry, Fork, entries};
pub use face::{Caption, Content, Face, Mark};
pub use row::piece;
pub use status::{announcement, explanation, hundredths, rule_sentence, status};

use crate::{game::Play, session::Session};

/// What each square of a game shows, in reading order, with nothing laid over it.
pub fn plain_faces(play: &Play) -> Vec<Face> {
    match play {
        Play::Row(game) => row::faces(game),
        Play::Mines(game) => mines::faces(game.position()),
    }
}

/// What each square shows, in reading order, with the hints, odds and previews that are on.
pub fn faces(session: &Session) -> Vec<Face> {
    let mut faces = face::Faces { size: session.game.play.size(), faces: plain_faces(&session.game.play) };
    match &session.game.play {
        Play::Row(game) => row::overlay(&mut faces, game, session),
        Play::Mines(game) => mines::overlay(&mut faces, game.position(), session),
    }
    faces.mark(session.aids.aim, Mark::Aimed);
    faces.faces
}
