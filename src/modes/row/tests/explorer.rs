//! The explorer, against a plain scan of every position of every game.

use crate::{
    app::{
        Action,
        board_view::Caption,
        library::LibraryAction,
        move_list::{Jump, Navigation},
    },
    modes::row::{StudyAction, StudyTab},
    testing::browser::{Browser, Tab},
    worker::catalog::{CatalogTask, CollectionEdit, Found, Scope, Search},
};
use fastrand::Rng;
use std::{
    collections::{BTreeMap, HashSet},
    rc::Rc,
};
use takeback_records::{AnyGame, Overrides, database::Filter, game::RowGame, read_file};
use takeback_rules::{
    grid::Point,
    history::NodeId,
    row::{Finish, Position, Side},
    symmetry::Symmetry,
};

fn explore(tab: &mut Tab) -> Rc<Found> {
    tab.send(StudyAction::Show(Some(StudyTab::Explorer)));
    tab.row().study.lookups.explored.clone().unwrap()
}

fn summary(found: &Found) -> Vec<(String, usize, Option<usize>)> {
    found.moves.iter().map(|stats| (stats.played.to_string(), stats.games, stats.score())).collect()
}

#[test]
fn the_explorer_is_filtered_shows_on_the_board_and_leads_to_its_games() {
    let games = [
        "PW[Shiro]RE[W+R]GN[Direct];B[hh];W[hg];B[ig]",
        // The same reply, turned.
        "PB[Shiro]RE[0];B[hh];W[ih]",
        // The result is not of the variation.
        "RE[B+R];B[hh](;W[ig])(;W[gh])(;W[hi])",
        "RE[W+R];B[aa];W[hg]",
    ];
    let mut tab = Browser::new().visit();
    let renju = games.map(|game| format!("(;SZ[15]RU[Renju]{game})")).concat();
    tab.import_collection("Club", &(renju + "(;SZ[15]RU[0]RE[W+];B[hh];W[hg])"));
    tab.follow("#/row?rule=renju&moves=h8");
    let found = explore(&mut tab);
    assert_eq!((found.total, summary(&found)), (4, vec![("h9".into(), 3, Some(75)), ("i9".into(), 1, Some(0))]));
    assert_eq!(tab.square_view("h9").caption, Caption::Played { games: 3, score: Some(75) });

    let filter = Filter { player: "shiro".into(), side: Some(Side::Second), ..Filter::default() };
    tab.send(LibraryAction::FilterExplorer(Search { filter, ..tab.app.library.catalog.explorer.clone() }));
    let found = explore(&mut tab);
    assert_eq!((found.total, summary(&found)), (1, vec![("h9".into(), 1, Some(100))]));
    tab.send(LibraryAction::Catalog(CatalogTask::Open(found.games[0].0, Some(tab.row().game.position().into()))));
    assert_eq!((tab.name(), tab.shown(), tab.row().study.tab), ("Direct", "h8".into(), Some(StudyTab::Explorer)));
}

#[test]
fn a_game_that_ended_on_the_board_scores_for_that_line_wherever_it_was_left() {
    let mut tab = Browser::new().open("#/row?size=3x3");
    tab.click("a1 b1 a2 b2 a3");
    tab.jump(0);
    tab.click("b2");
    tab.jump(0);
    assert_eq!(summary(&explore(&mut tab)), [("a1".into(), 1, Some(100)), ("b2".into(), 1, None)]);
}

/// By move: the games, and the mover's wins, draws and losses.
type Counts = BTreeMap<Point, [usize; 4]>;

fn plain_scan<'a>(games: impl IntoIterator<Item = &'a RowGame>, position: &Position) -> (usize, Counts) {
    let size = position.size();
    let turns_to = |from: &Position| {
        let is_same = |symmetry: &Symmetry| {
            size.points().all(|at| from.side_at(at) == position.side_at(symmetry.apply(at, size)))
        };
        Symmetry::of_board(size).filter(is_same).filter(|_| from.turn() == position.turn()).collect::<Vec<_>>()
    };
    let (mut total, mut counts, mut seen) = (0, Counts::new(), HashSet::new());
    for game in games.into_iter().filter(|game| game.rules() == position.rules()) {
        let history = &game.history;
        // The player's copy of a collection's game stands for it.
        if !seen.insert(game.info().event) {
            continue;
        }
        let mut moves = BTreeMap::new();
        let reached: Vec<NodeId> =
            history.preorder().into_iter().filter(|&id| !turns_to(history.position_at(id)).is_empty()).collect();
        for (&node, &child) in
            reached.iter().flat_map(|node| history.children(*node).iter().map(move |child| (node, child)))
        {
            let point = history.move_to(child).unwrap().stone().unwrap();
            let images = turns_to(history.position_at(node)).into_iter().map(|symmetry| symmetry.apply(point, size));
            let is_main = history.ancestry(game.main_end()).any(|id| id == child);
            *moves.entry(images.max_by_key(|image| (image.y, image.x)).unwrap()).or_insert(false) |= is_main;
        }
        total += usize::from(!reached.is_empty());
        for (point, is_main) in moves {
            let counts = counts.entry(point).or_default();
            counts[0] += 1;
            match game.ending().filter(|_| is_main).map(|ending| Finish::of(position.turn(), ending.winner)) {
                Some(Finish::Win) => counts[1] += 1,
                Some(Finish::Draw) => counts[2] += 1,
                Some(Finish::Loss) => counts[3] += 1,
                None => {}
            }
        }
    }
    (total, counts)
}

/// Tic-tac-toe, so that many games meet. Each has an event of its own.
fn random_games(rng: &mut Rng) -> String {
    let game = |_| {
        let mut squares = ["aa", "ab", "ac", "ba", "bb", "bc", "ca", "cb", "cc"];
        rng.shuffle(&mut squares);
        let moves: String = squares
            .iter()
            .zip(["B", "W"].iter().cycle())
            .take(rng.usize(1..5))
            .map(|(at, side)| format!(";{side}[{at}]"))
            .collect();
        format!("(;SZ[3]EV[{}]{}{moves})", rng.u64(..), rng.choice(["RE[B+R]", "RE[W+R]", "RE[0]", ""]).unwrap())
    };
    (0..4).map(game).collect()
}

fn games_of(sgf: &str) -> Vec<RowGame> {
    let open = |game: &takeback_records::ParsedGame| match game.open(Overrides::default()).unwrap().into_play(0) {
        AnyGame::Row(game) => game,
        AnyGame::Mines(_) => unreachable!(),
    };
    read_file(sgf.as_bytes()).unwrap().iter().map(open).collect()
}

/// The player's games, as a new tab opens them. One that was begun on the page has its id for an event.
fn own_games(browser: &Rc<Browser>) -> Vec<RowGame> {
    let mut tab = browser.visit();
    let mut games = Vec::new();
    for listed in tab.library() {
        tab.open_saved(listed.id);
        let mut game = RowGame::clone(&tab.row().game);
        if game.state.recorded.is_none() {
            game.edit_info(takeback_records::game::GameInfoField::Event, &game.id.to_string());
        }
        games.push(game);
    }
    games
}

#[test]
fn the_counts_are_those_of_a_plain_scan_through_imports_edits_and_deletions() {
    let mut compared = 0;
    for seed in 0..crate::testing::seeds(6) {
        let (mut rng, browser) = (Rng::with_seed(seed), Browser::seeded(seed));
        let mut tabs = [(); 2].map(|()| browser.open("#/row?size=3x3"));
        // Each collection's games, and whether it is deleted.
        let mut collections = BTreeMap::<String, (Vec<RowGame>, bool)>::new();
        for step in 0..40 {
            let tab = &mut tabs[rng.usize(..2)];
            tab.send(crate::app::EffectEvent::Visible(true));
            let found = tab.find(Filter::default());
            tab.send(Action::SetDialog(None));
            match rng.u8(..12) {
                0 | 1 => {
                    let name = rng
                        .choice(
                            found
                                .live_collections()
                                .map(|it| it.name.clone())
                                .chain([step.to_string()])
                                .collect::<Vec<_>>(),
                        )
                        .unwrap();
                    let sgf = random_games(&mut rng);
                    tab.import_collection(&name, &sgf);
                    collections.entry(name).or_default().0.extend(games_of(&sgf));
                }
                2 => {
                    tab.open_file(&random_games(&mut rng));
                    tab.send(crate::app::files::FileAction::ImportAll { collection: None, rule: None });
                }
                3 => {
                    let Some(collection) = rng.choice(&found.collections) else { continue };
                    let is_deleted = &mut collections.get_mut(&collection.name).unwrap().1;
                    *is_deleted ^= true;
                    let edit = if *is_deleted { CollectionEdit::Delete } else { CollectionEdit::Restore };
                    tab.send(LibraryAction::Catalog(CatalogTask::Edit(collection.id, edit)));
                }
                4 => {
                    let Some(&(game, _)) = rng.choice(&found.games) else { continue };
                    tab.send(LibraryAction::Catalog(CatalogTask::Open(game, None)));
                }
                5 => {
                    let Some(listed) = rng.choice(tab.library()) else { continue };
                    tab.send(LibraryAction::Delete(vec![listed.id]));
                }
                6 => tab.send(LibraryAction::UndoDelete),
                7 => tab.send(Navigation::DeleteBranch(tab.row().game.history.shown())),
                8 => tab.send(Navigation::UndoDelete),
                9 => tab.reload(),
                _ => {
                    tab.send(Action::SetDialog(None));
                    tab.send(Jump::Back);
                    for _ in 0..2 {
                        let free: Vec<Point> = tab.row().game.position().legal_moves().collect();
                        tab.click(&rng.choice(free).map(|point| point.to_string()).unwrap_or_default());
                    }
                }
            }
            tab.send(Action::SetDialog(None));
            if tab.row().game.position().size().area() != 9 {
                tab.follow("#/row?size=3x3");
            }
            let scope = rng.choice([Scope::Everything, Scope::Everything, Scope::MyGames]).unwrap();
            tab.send(LibraryAction::FilterExplorer(Search { scope, limit: 5, ..Search::default() }));
            tab.jump(rng.usize(..=tab.row().game.history.ply(tab.row().game.history.end())));
            explore(tab);
            let found = tab.app.library.catalog.explored(&tab.row().game.position().into()).unwrap();
            let own = own_games(&browser);
            let collected = collections.values().filter(|(_, is_deleted)| !is_deleted && scope == Scope::Everything);
            let expected =
                plain_scan(own.iter().chain(collected.flat_map(|(games, _)| games)), tab.row().game.position());
            let counts =
                found.moves.iter().map(|it| (it.played.stone().unwrap(), [it.games, it.wins, it.draws, it.losses]));
            assert_eq!((found.total, counts.collect()), expected, "seed {seed}, step {step}");
            compared += found.moves.len();
        }
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn a_move_is_named_as_the_open_game_played_it_and_not_by_its_mirror_image() {
    let mut tab = Browser::new().open("#/row?rule=gravity&moves=c1c2d1");
    tab.send(Jump::Start);
    assert_eq!(summary(&explore(&mut tab)), [("c1".into(), 1, None)]);
    assert_eq!(tab.square_view("c1").caption, Caption::Played { games: 1, score: None });
}
