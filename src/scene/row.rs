//! The squares of k in a row.

use super::{Caption, Content, Face, Mark, face::Faces};
use crate::{
    game::RowGame,
    grid::{Point, Size},
    row::{Outcome, Side},
    session::Session,
    settings::{Look, RowSettings},
};

pub fn piece(settings: &RowSettings, side: Side) -> Content {
    match settings.look {
        Look::Marks => [Content::X, Content::O][settings.mark(side)],
        Look::Stones => [Content::Black, Content::White][side.index()],
    }
}

/// The dots that help the eye on a wooden board.
fn star_points(size: Size) -> Vec<Point> {
    let inset = if size.width.min(size.height) < 13 { 2 } else { 3 };
    if size.width.min(size.height) < 9 {
        return Vec::new();
    }
    let corners = [inset, size.width - 1 - inset]
        .into_iter()
        .flat_map(|x| [inset, size.height - 1 - inset].map(|y| Point { x, y }));
    corners.chain((size.area() % 2 == 1).then(|| size.centre())).collect()
}

pub(super) fn faces(game: &RowGame) -> Vec<Face> {
    let (position, pieces) = (game.position(), [Side::First, Side::Second].map(|side| piece(&game.settings, side)));
    let faces =
        position.stones().map(|stone| Face::of(stone.map_or(Content::Empty, |stone| pieces[stone.side.index()])));
    let mut faces = Faces { size: position.size(), faces: faces.collect() };
    if let Some(Outcome::Won { line, .. }) = position.outcome() {
        faces.mark(line.iter().copied(), Mark::Winning);
    }
    if game.settings.look == Look::Stones {
        faces.mark(star_points(position.size()), Mark::Star);
    }
    faces.mark(position.last_move(), Mark::Last);
    faces.faces
}

pub(super) fn overlay(faces: &mut Faces, game: &RowGame, session: &Session) {
    let (position, aids) = (game.position(), &session.aids);
    // A preview has numbers of its own.
    if session.preferences.move_numbers && aids.preview.is_none() {
        for (face, stone) in faces.faces.iter_mut().zip(position.stones()) {
            face.caption =
                stone.filter(|stone| stone.number > 0).map_or(Caption::None, |stone| Caption::MoveNumber(stone.number));
        }
    }
    if let Some(preview) = &aids.preview {
        let mut side = position.turn();
        for (number, &point) in (1..=u8::MAX).zip(preview.line.iter().take(preview.shown)) {
            faces.caption(point, Caption::Preview(number, piece(&game.settings, side)));
            side = !side;
        }
        return;
    }
    if position.rules().restricts(position.turn()) {
        faces.mark(position.forbidden(), Mark::Forbidden);
    }
    for threat in if session.preferences.show_threats { position.threats() } else { Vec::new() } {
        faces.mark(threat.stones, if threat.is_four { Mark::Four } else { Mark::Three });
    }
    if let Some(advice) = aids.advice.answer() {
        faces.mark([advice.point], Mark::Advised);
        faces.mark(advice.stones.iter().copied(), Mark::Basis);
    }
    for (letter, candidate) in aids.analysis.iter().flat_map(|analysis| analysis.lettered()) {
        faces.caption(candidate.line[0], Caption::Candidate(letter));
    }
    for &(point, finish) in aids.analysis.iter().flat_map(|analysis| &analysis.solved) {
        faces.caption(point, Caption::Solved(finish));
    }
}
