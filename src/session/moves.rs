//! Turns clicks, taps and typed text into moves.

use super::{Session, UploadStage};
use crate::{
    game::{Feat, MinesMove, Play},
    grid::Point,
    mines::{self, Cover, Layout},
    record::link::Link,
    settings::Level,
};

impl Session {
    /// The level that is working on a move, if one is.
    pub fn thinker(&self) -> Option<Level> {
        self.row()?.level_to_move().filter(|_| !self.waiting && !self.wants_opening)
    }

    pub fn is_dealing(&self) -> bool {
        !self.queued.is_empty()
    }

    /// In a puzzle, how many moves the player has left.
    pub fn puzzle_moves_left(&self) -> Option<u8> {
        let game = self.row()?;
        Some(game.puzzle?.saturating_sub(game.history.ply(game.history.shown()).div_ceil(2) as u8))
    }

    /// Why a person may not place a stone just now.
    pub fn obstacle(&self) -> Option<String> {
        let game = self.row()?;
        let turn = game.position().turn();
        if game.position().is_over() {
            Some("The game is over. Take a move back, or start a new game.".into())
        } else if self.wants_opening && self.failure.is_none() {
            Some("The fair start is still being found.".into())
        } else if self.thinker().is_some() {
            Some(format!("It is the computer's turn, as {}.", game.settings.name(turn)))
        } else {
            (game.puzzle.is_some() && turn != game.start().turn())
                .then(|| "It is the defender's turn. Take your move back to try another.".into())
        }
    }

    pub(super) fn click(&mut self, point: Point, now: u64) -> Result<(), String> {
        let Some(game) = self.mines() else {
            return self.obstacle().map_or_else(|| self.place(point, None), Err);
        };
        let flags = self.flag_mode
            && game.position().size().contains(point)
            && !matches!(game.position().cover(point), Cover::Number(_));
        self.sweep_quietly(if flags { MinesMove::Flag } else { MinesMove::Open }, point, now);
        Ok(())
    }

    pub(super) fn tap(&mut self, point: Point, now: u64) -> Result<(), String> {
        let is_playable =
            self.obstacle().is_none() && self.row().is_some_and(|game| game.position().place(point).is_ok());
        if is_playable && self.preferences.aim_first && self.aids.aim != Some(point) {
            (self.aids.aim, self.aids.tapped) = (Some(point), true);
            return Ok(());
        }
        self.click(point, now)
    }

    pub(super) fn read_typed(&self, text: &str) -> Result<(MinesMove, Point), String> {
        let verb = text
            .trim()
            .split_once(' ')
            .filter(|(_, rest)| self.mines().is_some() && !rest.trim().bytes().all(|byte| byte.is_ascii_digit()));
        let (asked, square) = match verb.map(|(verb, square)| (verb.to_ascii_lowercase(), square)) {
            Some((verb, square)) if ["flag", "unflag", "f"].contains(&verb.as_str()) => (MinesMove::Flag, square),
            Some((verb, square)) if ["open", "chord"].contains(&verb.as_str()) => (MinesMove::Open, square),
            _ => (MinesMove::Open, text),
        };
        Ok((asked, self.game.play.size().read_typed(square).map_err(|fault| fault.to_string())?))
    }

    pub(super) fn play_typed(&mut self, text: &str, now: u64) -> Result<(), String> {
        self.aids.aim = None;
        match self.read_typed(text)? {
            (asked, point) if self.mines().is_some() => {
                self.sweep(asked, point, now).map_err(|refusal| refusal.to_string())
            }
            (_, point) => self.click(point, now),
        }
    }

    /// `by` is the computer's level, if the move is the computer's.
    pub(super) fn place(&mut self, point: Point, by: Option<Level>) -> Result<(), String> {
        let Play::Row(game) = &mut self.game.play else { return Ok(()) };
        game.place(point, by).map_err(|refusal| refusal.to_string())?;
        if game.puzzle.is_some() && game.position().winner() == Some(game.start().turn()) {
            game.feat = Some(Feat::Solved { puzzle: Link::sharing(&Play::Row(game.clone())).to_string() });
        }
        (self.waiting, self.wants_opening) = (false, false);
        self.after_move();
        Ok(())
    }

    pub(super) fn move_now(&mut self) -> Result<(), String> {
        match (self.thinker(), self.aids.best_so_far) {
            (Some(level), Some(best)) => return self.place(best, Some(level)),
            (thinker, _) => self.aids.hurried = thinker.is_some(),
        }
        Ok(())
    }

    /// A click that does nothing is part of playing fast, and gets no message.
    pub(super) fn sweep_quietly(&mut self, asked: MinesMove, point: Point, now: u64) {
        let _ = self.sweep(asked, point, now);
    }

    fn sweep(&mut self, asked: MinesMove, point: Point, now: u64) -> Result<(), mines::Refusal> {
        self.aids.pressed = None;
        let Play::Mines(game) = &mut self.game.play else { return Ok(()) };
        match game.interpret(asked, point)?.filter(|_| self.queued.is_empty()) {
            Some(played) => {
                game.play(played, now)?;
                self.after_move();
            }
            None => self.queued.push((asked, point)),
        }
        Ok(())
    }

    /// Opens the square that was waiting for this deal, then plays the clicks made meanwhile.
    pub(super) fn take_deal(&mut self, layout: Layout, now: u64) -> Result<(), String> {
        let mut clicks = std::mem::take(&mut self.queued).into_iter();
        if let (Play::Mines(game), Some((_, start))) = (&mut self.game.play, clicks.next()) {
            game.play(mines::Move::Deal(start, layout), now).map_err(|refusal| refusal.to_string())?;
            self.after_move();
        }
        clicks.for_each(|(asked, point)| self.sweep_quietly(asked, point, now));
        Ok(())
    }

    pub(super) fn after_move(&mut self) {
        self.note.take_if(|note| note.undo.is_none());
        // Reading the file again would lose this move.
        self.upload.take_if(|upload| matches!(upload.stage, UploadStage::Opened(_)));
        self.show_new_position();
    }
}
