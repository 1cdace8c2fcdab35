//! The wording of the status, the players and the end of a game.

use crate::modes::row::status::Standing;
use crate::{
    app::move_list::MoveKind,
    i18n::{club, coach, game::level_name, sentences},
    modes::row::{PlayerSummary, RowEnding, RowStatus},
    store::Tally,
};
use takeback_coach::{EvaluatedLine, Evaluation};
use takeback_records::{
    game::HelpUsed,
    settings::{Player, Seat},
};
use takeback_rules::{grid::Point, row::BySide};

pub fn status(status: RowStatus) -> String {
    match status {
        RowStatus::ToMove(side) => t!("status-to-move", side),
        RowStatus::ToAct(actor, action) => club::status(actor, action),
        RowStatus::Thinking(side) => t!("status-thinking", side),
        RowStatus::FindingOpening => t!("status-finding-opening"),
        RowStatus::Wins(side) => t!("status-wins", side),
        RowStatus::Draw => t!("status-draw"),
    }
}

pub fn player_name(player: &PlayerSummary) -> String {
    match (player.player, player.seat) {
        (Player::Computer(level), _) => level_name(level),
        _ if !player.name.is_empty() => player.name.to_string(),
        _ if player.is_against_computer => t!("player-you"),
        (_, Seat::One) => t!("player-one"),
        (_, Seat::Two) => t!("player-two"),
    }
}

pub fn player_role(player: &PlayerSummary) -> String {
    match player.player {
        Player::Human => t!("player-plays", side = player.piece),
        Player::Computer(_) => t!("player-computer"),
    }
}

/// What a player has chosen in a turn of the opening. Empty if they only placed stones.
pub fn choices(name: &str, choices: Vec<MoveKind>) -> String {
    choices.into_iter().filter_map(|kind| club::chosen(name, kind)).collect::<Vec<_>>().join(" ")
}

pub fn ending(ending: &RowEnding) -> String {
    match (ending.has_won(), ending.cause) {
        (Some(true), _) => t!("ending-you-won"),
        (Some(false), _) => t!("ending-you-lost"),
        (None, Some(cause)) => club::ending(cause, ending.winner),
        (None, None) => ending.winner.map_or_else(|| t!("status-draw"), |side| t!("status-wins", side)),
    }
}

pub fn ending_details(ending: &RowEnding) -> String {
    let help = match (ending.standing, ending.foul.filter(|_| ending.is_on_the_board), ending.cause) {
        (_, Some(foul), _) => return t!("ending-foul", foul),
        (Standing::SideLine { .. }, ..) if !ending.is_on_the_board => return t!("ending-not-main-line"),
        (Standing::SideLine { has_result: true }, ..) => return t!("ending-side-line"),
        (Standing::SideLine { has_result: false }, ..) => return t!("ending-side-line-alone"),
        (_, _, None) if !ending.is_on_the_board => {
            return ending.winner.map_or_else(|| t!("recorded-draw"), |side| t!("recorded-win", side));
        }
        // Against the computer, the heading leaves out the cause.
        (_, _, Some(cause)) if ending.has_won().is_some() => return club::ending(cause, ending.winner),
        (Standing::MainLine, ..) => return t!("ending-between-people"),
        (Standing::Played(help), ..) => help,
    };
    let Some((_, level)) = ending.versus else { return t!("ending-between-people") };
    let level = level_name(level);
    match (ending.has_won(), help) {
        _ if !ending.has_computer_moved => t!("ending-no-computer-move", level),
        (Some(true), HelpUsed { hints: false, takebacks: false }) => t!("ending-won-unaided", level),
        (Some(true), HelpUsed { hints: true, takebacks: false }) => t!("ending-won-with-hints", level),
        (Some(true), HelpUsed { hints: false, takebacks: true }) => t!("ending-won-with-takebacks", level),
        (Some(true), _) => t!("ending-won-with-both", level),
        (Some(false), _) => t!("ending-lost", level),
        (None, _) => t!("ending-drew", level),
    }
}

pub fn tally(tally: Tally, seat: Seat) -> String {
    t!("seat-score", won = tally.wins[seat], lost = tally.wins[!seat], drawn = tally.draws)
}

pub fn analysis_summary(evaluation: &Evaluation, names: BySide<&str>) -> String {
    let summary = coach::evaluation(evaluation, names);
    match (evaluation.solved.is_empty(), evaluation.lengths.is_empty()) {
        (true, _) => summary,
        (_, true) => sentences([summary, t!("evaluation-each-square")]),
        _ => sentences([summary, t!("evaluation-each-column")]),
    }
}

/// "62%: h8 i9 j8".
pub fn rated_line(line: &EvaluatedLine) -> String {
    const MAX_MOVES: usize = 8;
    let moves: Vec<String> = line.moves.iter().take(MAX_MOVES).map(Point::to_string).collect();
    format!("{}: {}", coach::line_outcome(line.outcome), moves.join(" "))
}
