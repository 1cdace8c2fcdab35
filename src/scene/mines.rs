//! The squares of Minesweeper.

use super::{Caption, Content, Face, Mark, face::Faces};
use crate::{
    mines::{Cover, Outcome, Position},
    session::Session,
};

pub(super) fn faces(position: &Position) -> Vec<Face> {
    let (size, outcome) = (position.size(), position.outcome());
    // The mines show only once the game is over.
    let is_mine = |square| outcome.and(position.layout()).map(|layout| layout.is_mine(size.point(square)));
    let face = |(square, cover)| match cover {
        Cover::Number(number) => Face::of(Content::Number(number)),
        Cover::Exploded => Face::of(Content::Mine).with(Mark::Exploded),
        Cover::Flagged if is_mine(square) == Some(false) => Face::of(Content::Flag).with(Mark::WrongFlag),
        Cover::Flagged => Face::of(Content::Flag),
        Cover::Covered if is_mine(square) != Some(true) => Face::of(Content::Covered),
        Cover::Covered => Face::of(if outcome == Some(Outcome::Won) { Content::Flag } else { Content::Mine }),
    };
    position.covers().enumerate().map(face).collect()
}

pub(super) fn overlay(faces: &mut Faces, position: &Position, session: &Session) {
    if let Some(lesson) = session.aids.lesson.answer() {
        faces.mark(lesson.numbers.iter().copied(), Mark::Basis);
        faces.mark(lesson.safe.iter().copied().chain(lesson.guess), Mark::Advised);
        faces.mark(lesson.mines.iter().copied(), Mark::ProvedMine);
    }
    if position.outcome().is_some() {
        return;
    }
    for (face, percent) in faces.faces.iter_mut().zip(session.odds.iter().flat_map(|odds| odds.iter())) {
        if let (Content::Covered | Content::Flag, &Some(percent)) = (face.content, percent) {
            face.caption = Caption::MinePercent(percent);
        }
    }
    if let Some(pressed) = session.aids.pressed.filter(|&point| position.size().contains(point)) {
        // Pressing a number presses what a chord would open.
        let is_number = matches!(position.cover(pressed), Cover::Number(_));
        let sinking = position.size().neighbours(pressed).filter(|_| is_number).chain([pressed]);
        faces.mark(sinking.filter(|&point| position.cover(point) == Cover::Covered), Mark::Pressed);
    }
}
