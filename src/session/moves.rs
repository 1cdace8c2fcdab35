//! Turns clicks, taps and typed text into moves.

use super::Session;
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
            && game.position().layout().is_some()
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

    /// The verb in lower case, if there is one, and the square.
    pub(super) fn read_typed(&self, text: &str) -> Result<(String, Point), String> {
        const VERBS: [&str; 5] = ["open", "chord", "flag", "unflag", "f"];
        let has_verb = |(verb, square): &(String, &str)| {
            self.mines().is_some()
                && VERBS.contains(&verb.as_str())
                && !square.trim().bytes().all(|byte| byte.is_ascii_digit())
        };
        let words = text.trim().split_once(' ').map(|(verb, square)| (verb.to_ascii_lowercase(), square));
        let (verb, square) = words.filter(has_verb).unwrap_or((String::new(), text));
        Ok((verb, self.game.play.size().read_typed(square).map_err(|fault| fault.to_string())?))
    }

    pub(super) fn play_typed(&mut self, text: &str, now: u64) -> Result<(), String> {
        self.aids.aim = None;
        let (verb, point) = self.read_typed(text)?;
        let Some(game) = self.mines() else { return self.click(point, now) };
        let asked = match (verb.as_str(), game.position().cover(point)) {
            ("flag", Cover::Flagged) => return Err(format!("{point} has a flag already.")),
            ("unflag", Cover::Covered) => return Err(format!("{point} has no flag.")),
            ("chord", Cover::Covered | Cover::Flagged) => {
                return Err(format!("{point} is not open, so it has no number to chord."));
            }
            ("flag" | "unflag" | "f", _) => MinesMove::Flag,
            _ => MinesMove::Open,
        };
        self.sweep(asked, point, now).map_err(|refusal| refusal.to_string())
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
        self.settle_upload();
        // A note holds the way to a deleted branch, or to the file's other games.
        self.note.take_if(|note| note.undo.is_none() && self.upload.is_none());
        self.show_new_position();
    }
}
