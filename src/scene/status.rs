//! The state of a game, in words.

use crate::{
    game::{Feat, MinesGame, Play, RowGame},
    mines::{self, Cover, Deal, hint::Finding},
    row::{NearMiss, Outcome, Position, Rule},
    session::Session,
};

pub fn status(session: &Session) -> String {
    match &session.game.play {
        Play::Row(game) => {
            let (position, name) = (game.position(), |side| game.settings.name(side));
            match position.winner() {
                Some(winner) => format!("{} wins", name(winner)),
                None if position.is_over() => "Draw".into(),
                None if session.failure.is_some() => format!("{} to move", name(position.turn())),
                None if session.wants_opening => "Finding a fair start…".into(),
                None if session.thinker().is_some() || session.is_judging() => {
                    format!("{} is thinking…", name(position.turn()))
                }
                None => format!("{} to move", name(position.turn())),
            }
        }
        Play::Mines(game) => match game.position().outcome() {
            Some(mines::Outcome::Won) => "You win",
            Some(mines::Outcome::Lost(_)) => match session.aids.lesson.answer().map(|lesson| lesson.finding) {
                Some(Finding::ProvableMine | Finding::NeedlessGuess) => "You hit a mine: avoidable",
                Some(Finding::BadLuck) => "You hit a mine: bad luck",
                _ => "You hit a mine",
            },
            None if session.is_dealing() => "Dealing…",
            None if game.position().layout().is_none() => "Open any square",
            None => "Clear the board",
        }
        .into(),
    }
}

/// A short line beside the status: what just happened, or what to do next.
pub fn explanation(session: &Session) -> Option<String> {
    match &session.game.play {
        Play::Row(game) => row_explanation(session, game),
        Play::Mines(game) => mines_explanation(game),
    }
}

fn row_explanation(session: &Session, game: &RowGame) -> Option<String> {
    let (position, run) = (game.position(), game.settings.rules.run());
    if let Some(aim) = session.aids.aim.filter(|_| session.aids.tapped) {
        return Some(format!("Tap {aim} again to place."));
    }
    if let Some(left) = session.puzzle_moves_left() {
        let task = match left {
            _ if position.winner() == Some(game.start().turn()) => "Solved!".into(),
            _ if session.aids.wrong.is_some() => "That is not it.".into(),
            _ if position.turn() != game.start().turn() => return None,
            1 => "Win with this move.".into(),
            _ => format!("Win in {left} moves."),
        };
        return Some(match session.numbered_puzzle() {
            Some((number, puzzle)) => format!("Puzzle {number}, {}. {task}", puzzle.grade),
            None => task,
        });
    }
    let used = match (game.help.hints, game.help.takebacks) {
        (true, true) => "Hints and takebacks were used.",
        (true, false) => "Hints were used.",
        (false, _) => "Takebacks were used.",
    };
    // The computer answers too soon for a player to read why their own line did not win.
    let own = game
        .history
        .parent(game.history.shown())
        .filter(|_| game.lone_human() == Some(position.turn()) && !position.is_over());
    let near_miss = |position: &Position| position.near_miss().zip(position.last_move());
    match (position.outcome(), near_miss(position).or_else(|| near_miss(game.history.position_at(own?)))) {
        (Some(Outcome::Fouled(foul)), _) => Some(format!("The last move made {foul}, which renju forbids.")),
        (Some(_), _) if matches!(game.feat, Some(Feat::Versus { helped: true, .. })) => Some(used.into()),
        (_, Some((NearMiss::Overline, at))) => {
            Some(format!("{at} made an overline, too long to win: only exactly {run} counts."))
        }
        (_, Some((NearMiss::Blocked, at))) => {
            Some(format!("The five at {at} is blocked at both ends, so it does not win."))
        }
        _ => (session.waiting && game.level_to_move().is_some())
            .then(|| "The computer waits. Place its stone, or let it go on.".into()),
    }
}

/// "12.34" for 1234.
pub fn hundredths(value: u64) -> String {
    format!("{}.{}{}", value / 100, value / 10 % 10, value % 10)
}

fn mines_explanation(game: &MinesGame) -> Option<String> {
    let help = game.assisted.then_some("assisted");
    let Some(figures) = game.statistics() else { return help.map(|_| "Assisted, so it sets no best time.".into()) };
    let bbbv = if figures.bbbv_done == figures.bbbv {
        figures.bbbv.to_string()
    } else {
        format!("{}/{}", figures.bbbv_done, figures.bbbv)
    };
    let (time, speed) = (hundredths(figures.time_hundredths.into()), hundredths(figures.speed_hundredths));
    let help = help.map_or(String::new(), |help| format!(" · {help}"));
    Some(format!("{time} s · 3BV {bbbv} · {speed} 3BV/s · efficiency {}%{help}", figures.efficiency_percent))
}

/// The move that led to the shown position, for a screen reader.
pub fn announcement(play: &Play) -> Option<String> {
    let shown = play.shown();
    Some(match play {
        Play::Row(game) => {
            let mover = game.settings.name(!game.position().turn());
            format!("Move {}: {mover} {}.", game.history.ply(shown), game.history.move_to(shown)?)
        }
        Play::Mines(game) => {
            let (played, position) = (game.history.move_to(shown)?, game.position());
            let opened = game.history.position_at(game.history.parent(shown)?).safe_left() - position.safe_left();
            match (position.cover(played.point()), opened) {
                (Cover::Number(number), 1..) => format!(
                    "{} {}: {number}. {opened} opened, {} to go.",
                    played.verb(),
                    played.point(),
                    position.safe_left()
                ),
                _ => format!("{} {}. {} mines left.", played.verb(), played.point(), position.mines_left()),
            }
        }
    })
}

pub fn rule_sentence(rule: Rule, run: usize) -> String {
    match rule {
        Rule::Freestyle => format!("Freestyle: {run} or more in a row wins."),
        Rule::Exact => format!("Exact: only exactly {run} in a row wins; a longer line does not."),
        Rule::Renju => {
            "Renju: five in a row wins, but the first player may not make two open threes, two fours or six in a row."
                .into()
        }
        Rule::Caro => {
            "Caro: five in a row wins unless the opponent blocks both its ends; six or more always wins.".into()
        }
    }
}

impl Deal {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::NoGuess => "No guess: the first square opens an area, and logic alone clears the rest.",
            Self::Opening => "Opening: the first square opens an area. Later you may have to guess.",
            Self::Safe => "Safe: the first square is no mine. After that you may have to guess.",
        }
    }
}
