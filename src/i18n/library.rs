//! Messages about saved games, imports and storage.

use super::{
    board::piece,
    club::opening_code,
    comma_list, files,
    game::{level_name, row_title},
    mines, sentences,
};
use crate::{
    app::{
        board_view::Piece,
        library::{BackupReport, Deletion, Import, StopReason},
        stones::{STONES, pieces},
    },
    store::{BackupContents, ImportCounts, ListedGame},
    worker::{
        ReviewedGame, TurningPoint,
        catalog::{Collection, Scope, Search},
    },
};
use takeback_records::{
    GamePreview,
    database::{Filter, GameDetails},
    game::{GameInfo, GameResult, HelpUsed, Online, StatedResult, Summary},
    settings::{RowOptions, Seat},
};
use takeback_rules::{
    grid::Point,
    row::{BySide, NamedOpening, Side},
};

fn kind(summary: &Summary) -> String {
    match *summary {
        Summary::Row { options, .. } => row_title(options.rules),
        Summary::Mines { field, day, .. } => mines::title(field, day),
        Summary::Unreadable { .. } => t!("listed-unreadable"),
    }
}

pub fn title(listed: &ListedGame) -> String {
    if listed.name.is_empty() { kind(&listed.summary) } else { listed.name.clone() }
}

fn players(options: &RowOptions, side_of: impl Fn(Seat) -> Side) -> String {
    let side = |seat| pieces(options)[side_of(seat)];
    match (options.players.one.level(), options.players.two.level()) {
        (None, None) => t!("listed-two-players"),
        (Some(one), Some(two)) => t!("listed-computers", level = level_name(one), other_level = level_name(two)),
        (Some(one), None) => t!("listed-against", side = side(Seat::Two), level = level_name(one)),
        (None, Some(two)) => t!("listed-against", side = side(Seat::One), level = level_name(two)),
    }
}

fn result(result: Option<&GameResult>) -> String {
    match result {
        None => t!("listed-unfinished"),
        Some(GameResult::Row(row)) => {
            let human = row.options.players.human_against_computer().map(|(seat, _)| row.side_of(seat));
            match row.winner.map(|winner| pieces(&row.options)[winner]) {
                Some(side) if row.winner == human && row.help != HelpUsed::default() => {
                    t!("listed-side-won-with-help", side)
                }
                Some(side) => t!("listed-side-won", side),
                None => t!("listed-drawn"),
            }
        }
        Some(GameResult::Mines(mines)) if !mines.is_won => t!("listed-lost"),
        Some(GameResult::Mines(mines)) if mines.assisted => t!("listed-won-with-help"),
        Some(GameResult::Mines(_)) => t!("listed-won"),
    }
}

/// Who played, the result and the length. A finished game has the players that it ended with.
pub fn details(listed: &ListedGame) -> String {
    let has_ended_elsewhere = matches!(listed.summary, Summary::Row { has_ended_elsewhere: true, .. });
    let played = listed.result.as_ref().filter(|_| !has_ended_elsewhere);
    let opponent = match (&listed.summary, played) {
        (&Summary::Row { is_book: true, moves: count, .. }, _) => {
            return format!("{} · {}", kind(&listed.summary), t!("listed-book", count));
        }
        (Summary::Row { .. }, Some(GameResult::Row(result))) => players(&result.options, |seat| result.side_of(seat)),
        (&Summary::Row { options, is_swapped, .. }, _) => {
            let options = if let Some(GameResult::Row(result)) = listed.result { result.options } else { options };
            players(&options, |seat| options.side_of(if is_swapped { !seat } else { seat }))
        }
        (Summary::Mines { is_replay: true, .. }, _) => t!("replay-listed"),
        (Summary::Mines { is_fixed: true, .. }, _) => t!("listed-fixed-board"),
        (Summary::Mines { field, .. }, _) => mines::deal(*field),
        (Summary::Unreadable { newer: None }, _) => return t!("listed-damaged"),
        (Summary::Unreadable { newer: Some(format) }, _) => return t!("listed-newer", format),
    };
    let kind = if listed.name.is_empty() { String::new() } else { kind(&listed.summary) + " · " };
    let (who, result) = match &listed.summary {
        Summary::Row { online: Some(online), options, info, .. } => {
            let stated = stated_result(info, options, played);
            let winner = match played {
                Some(GameResult::Row(row)) if stated == result(played) => row.winning_seat(),
                _ => None,
            };
            (vec![friend(online)], online_result(online, winner).unwrap_or(stated))
        }
        Summary::Mines { online: Some(online), .. } => {
            (vec![friend(online)], online_result(online, online.race_winner).unwrap_or_else(|| result(None)))
        }
        Summary::Row { options, info, .. } => {
            (occasion(info, options, &listed.name, opponent), stated_result(info, options, played))
        }
        _ => (vec![opponent], result(listed.result.as_ref())),
    };
    let parts = who.into_iter().chain([result, t!("listed-moves", count = listed.summary.moves())]);
    kind + &parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn friend(online: &Online) -> String {
    if online.friend.is_empty() {
        t!("listed-online")
    } else {
        t!("listed-online-against", name = online.friend.as_str())
    }
}

/// `None` for a game that has stopped with no winner.
fn online_result(online: &Online, winner: Option<Seat>) -> Option<String> {
    match winner {
        _ if online.is_running => Some(t!("listed-running")),
        Some(winner) if winner == online.seat => Some(t!("listed-you-won")),
        _ => winner.map(|_| t!("listed-you-lost")),
    }
}

/// The players, the event and the date. Any may be empty. Players that the game is named after are not told twice.
fn occasion(info: &GameInfo, options: &RowOptions, name: &str, seats: String) -> Vec<String> {
    let player = |side| match info.players[side].trim() {
        "" => piece(pieces(options)[side]),
        named => named.into(),
    };
    let players = if info.players == BySide::default() {
        seats
    } else if name == info.title() {
        String::new()
    } else {
        format!("{} – {}", player(Side::First), player(Side::Second))
    };
    vec![players, info.event.trim().into(), info.date.trim().into()]
}

/// What a file or the player states outranks what was played.
fn stated_result(info: &GameInfo, options: &RowOptions, played: Option<&GameResult>) -> String {
    let winner = if let Some(GameResult::Row(row)) = played { Some(row.winner) } else { None };
    match StatedResult::read(&info.result).filter(|stated| stated.winner() != winner) {
        Some(StatedResult::Won(side)) => t!("study-result-won", side = pieces(options)[side]),
        Some(StatedResult::Draw) => t!("study-listed-draw"),
        Some(StatedResult::Unknown) => t!("study-listed-unknown"),
        None => result(played),
    }
}

/// The text that the filter searches.
pub fn searched_text(listed: &ListedGame) -> String {
    format!("{} {}", title(listed), details(listed))
}

/// A game that the catalog has found goes by its name, its players or its rules.
pub fn found_title(details: &GameDetails) -> String {
    let named = if details.name.is_empty() { found_players(details) } else { details.name.clone() };
    if named.is_empty() { row_title(details.rules) } else { named }
}

fn found_players(details: &GameDetails) -> String {
    let names = [&details.players.first, &details.players.second].map(|name| name.trim());
    names.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" – ")
}

pub fn found_details(details: &GameDetails, pieces: BySide<Piece>) -> String {
    let players = if details.name.is_empty() { String::new() } else { found_players(details) };
    let opening = details.opening.and_then(|place| NamedOpening::all().nth(place.into())).map(opening_code);
    let result = (details.result != StatedResult::Unknown).then(|| result_name(details.result, pieces));
    let [opening, result] = [opening, result].map(Option::unwrap_or_default);
    let parts =
        [&players, &details.event, &details.date, &opening, &result, &t!("listed-moves", count = details.moves)];
    parts.into_iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn result_name(result: StatedResult, pieces: BySide<Piece>) -> String {
    match result {
        StatedResult::Won(side) => t!("study-result-won", side = pieces[side]),
        StatedResult::Draw => t!("study-result-draw"),
        StatedResult::Unknown => t!("study-result-unknown"),
    }
}

/// The heading of a filter, with the texts that it looks for, since its fields may be folded away.
pub fn filter_summary(search: &Search, collections: &[Collection], names_scope: bool) -> String {
    let Filter { player, side, years, event, .. } = &search.filter;
    let scope = match search.scope {
        Scope::MyGames if names_scope => Some(t!("my-games")),
        Scope::Collection(id) if names_scope => collections.iter().find(|it| it.id == id).map(|it| it.name.clone()),
        _ => None,
    };
    let side = side.filter(|_| !player.is_empty()).map(|side| piece(STONES[side]));
    let parts =
        [Some(t!("search-filters")), scope, Some(player.clone()), side, Some(years.clone()), Some(event.clone())];
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// `listed` is the game's line in the library, if it is the player's own.
pub fn reviewed(ReviewedGame { details, turning_point }: &ReviewedGame, listed: Option<&ListedGame>) -> String {
    let pieces = if let Some(Summary::Row { options, .. }) = listed.map(|listed| &listed.summary) {
        pieces(options)
    } else {
        STONES
    };
    let about = listed.map_or_else(|| t!("listed-moves", count = details.moves), self::details);
    let verdict = match turning_point {
        Some(TurningPoint { number, side, square, is_proved, .. }) => {
            let side = pieces[*side];
            if *is_proved {
                t!("selection-lost-by", number, side, square)
            } else {
                t!("selection-mistake", number, side, square)
            }
        }
        None => t!("selection-no-mistake"),
    };
    format!("{} · {}: {verdict}", found_title(details), about)
}

/// "3. Kuro – Shiro, 2026-05-01, 41 moves".
pub fn game_preview(index: usize, GamePreview { title, date, moves }: &GamePreview) -> String {
    const MAX_CHARS: usize = 80;
    let parts =
        [title, date, &t!("listed-moves", count = moves)].map(|part| part.chars().take(MAX_CHARS).collect::<String>());
    format!("{}. {}", index + 1, parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", "))
}

pub fn import(import: &Import) -> String {
    if !import.is_over() {
        return match import.total {
            0 => t!("import-reading"),
            _ if import.files.0 < import.files.1 => {
                t!("import-files-read", done = import.files.0, total = import.files.1)
            }
            count => t!("import-running", done = import.done(), count),
        };
    }
    let ImportCounts { added, updated, already_here, unreadable, collections } = import.imported;
    let mut counts = vec![t!("imported-added", count = added), t!("imported-already-here", count = already_here)];
    counts.extend((updated > 0).then(|| t!("imported-updated", count = updated)));
    counts.extend((unreadable > 0).then(|| t!("imported-unreadable", count = unreadable)));
    counts.extend((import.unplayable > 0).then(|| t!("imported-unplayable", count = import.unplayable)));
    let (counts, left_out) = (comma_list(&counts), import.total.saturating_sub(import.done()));
    let mut parts = vec![match import.stop_reason {
        None if import.files.1 > 1 => t!("import-files-done", counts),
        None => t!("import-done", counts),
        Some(StopReason::Cancelled) if import.total == 0 => t!("import-cancelled-at-once"),
        Some(StopReason::Cancelled) => t!("import-cancelled", left_out, counts),
        Some(StopReason::Storage(error)) => t!("import-stopped", fault = error, left_out, counts),
    }];
    let unread = import.files.1 - import.files.0;
    parts.extend((unread > 0 && import.total > 0).then(|| t!("import-files-unread", number = unread)));
    parts.extend((collections > 0).then(|| t!("backup-collections", number = collections)));
    for &(ref warning, number) in &import.warnings.of_files {
        let reason = files::warning(warning);
        parts.push(if number < import.total { t!("import-some-games", number, reason) } else { reason });
    }
    if let Some((title, warning)) = &import.warnings.first {
        parts.push(t!("import-warnings", number = import.warnings.games, title, reason = files::warning(warning)));
    }
    if !import.skipped.is_empty() {
        const MAX_NAMED: usize = 5;
        parts.push(t!("import-files-skipped", number = import.skipped.len()));
        parts.extend(
            import.skipped.iter().take(MAX_NAMED).map(|(name, error)| format!("{name}: {}", files::read_error(error))),
        );
    }
    sentences(parts)
}

/// What a backup holds and lacks. `date` writes a time as the player's date.
pub fn backup(report: &BackupReport, date: impl Fn(u64) -> String) -> String {
    let BackupContents { games: count, collections, missing, incomplete, other_missing } = &report.contents;
    let mut parts = vec![match report.read_error {
        Some(error) if report.has_file() => t!("backup-partial", fault = error, count),
        Some(error) => t!("backup-failed", fault = error),
        None if report.has_file() => t!("backup-exported", count),
        None => t!("backup-nothing-readable"),
    }];
    parts.extend((*collections > 0).then(|| t!("backup-collections", number = collections)));
    if !missing.is_empty() {
        parts.push(t!("backup-missing", count = missing.len(), games = dated_titles(missing, &date)));
    }
    if !incomplete.is_empty() {
        parts.push(t!("backup-incomplete", count = incomplete.len(), games = dated_titles(incomplete, &date)));
    }
    parts.extend((*other_missing > 0).then(|| t!("backup-other-missing", number = other_missing)));
    sentences(parts)
}

/// Most games have no name, so the date tells them apart.
fn dated_titles(games: &[ListedGame], date: &impl Fn(u64) -> String) -> String {
    let dated = |listed: &ListedGame| match listed.updated {
        0 => title(listed),
        updated => format!("{} ({})", title(listed), date(updated)),
    };
    comma_list(&games.iter().map(dated).collect::<Vec<_>>())
}

/// The name of a deleted game, or of a deleted branch and its game.
pub fn deletion_title(Deletion { entry, branch, .. }: &Deletion) -> String {
    let title = title(&entry.game);
    let Some(branch) = branch else { return title };
    match branch.first_move.split([' ', '-']).find_map(|word| word.parse::<Point>().ok()) {
        Some(square) => t!("trash-branch-from", square, title),
        None => t!("trash-branch", title),
    }
}

pub fn deletion_details(Deletion { entry, branch, .. }: &Deletion, date: String) -> String {
    let what = branch.as_ref().map_or_else(|| details(&entry.game), |branch| t!("listed-moves", count = branch.moves));
    format!("{what} · {}", t!("trash-deleted-on", date))
}

pub fn nothing_listed(is_filtered: bool) -> String {
    if is_filtered { t!("library-no-match") } else { t!("library-empty") }
}

fn stored(count: usize, bytes: Option<f64>) -> String {
    match bytes {
        None => t!("stored", count),
        Some(bytes) if bytes < 1e6 => t!("stored-in-kilobytes", count, size = (bytes / 1e3).ceil()),
        Some(bytes) => t!("stored-in-megabytes", count, size = (bytes / 1e6).round()),
    }
}

/// How much is stored, and how safely.
pub fn storage_info(games: usize, bytes: Option<f64>, is_persistent: bool, backup_date: Option<String>) -> String {
    let risk = if is_persistent { String::new() } else { t!("library-may-be-evicted") };
    sentences([
        stored(games, bytes),
        risk,
        backup_date.map_or_else(|| t!("backup-none"), |date| t!("backup-last", date)),
    ])
}
