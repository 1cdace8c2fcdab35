//! The main line, its result and the players' names, as the cards, My games, the link and the SGF tell them.

use crate::{
    app::files::FileAction,
    modes::row::{CommentAction, RowMode},
};
use crate::{
    app::{
        Action,
        board_view::Piece,
        move_list::{Jump, Navigation},
    },
    modes::row::{ClubAction, RowAction, RowStatus, study::StudyAction, text},
    store::{Change, SavedGame, Timestamp, TimestampedFields},
    testing::{
        GOMOKU, TIC_TAC_TOE,
        browser::{Browser, Tab, step_date, wait},
    },
};
use takeback_engine::Level;
use takeback_records::{
    AnyGame, Format, export,
    game::{GameInfoField, Key, RowGame},
    settings::{Player, RowOptions, Seat},
};
use takeback_rules::{
    history::NodeId,
    move_string::{line_string, read_line},
    row::{Move, OpeningRule, Rules, Side},
};

impl Tab {
    fn main_line(&self) -> String {
        let game = &self.row().game;
        line_string(&game.turns_to(game.main_end()))
    }

    fn cards(&self) -> [String; 2] {
        Seat::ALL.map(|seat| text::game::player_name(&self.row().player(seat, &self.app.profile)))
    }

    /// The result card's heading and its sentence.
    fn verdict(&self) -> String {
        let ending = self.row().ending().unwrap();
        format!("{}. {}", text::game::ending(&ending), text::game::ending_details(&ending))
    }

    fn edit(&mut self, field: GameInfoField, text: &str) {
        self.send(StudyAction::EditInfo(field, text.into()));
    }

    fn choose_side(&mut self, side: Side) {
        self.send(ClubAction::Play(side_choice(side)));
    }

    /// A stranger's tab with this game's SGF open.
    fn through_sgf(&self) -> Tab {
        opened(&self.sgf())
    }
}

fn side_choice(side: Side) -> Move {
    ["black", "white"][side.index()].parse().unwrap()
}

fn opened(text: &str) -> Tab {
    let mut tab = Browser::new().visit();
    tab.open_file(text);
    tab
}

#[test]
fn names_stay_with_their_seats_whichever_line_of_a_swap_is_played() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&opening=swap2&moves=h8a1i8"));
    tab.edit(GameInfoField::Player(Side::First), "Anna");
    tab.edit(GameInfoField::Player(Side::Second), "Boris");
    tab.choose_side(Side::Second);
    tab.click("a3 j8");
    tab.jump(3);
    tab.choose_side(Side::First);
    tab.click("b5");
    assert!(tab.sgf().contains("PB[Boris]PW[Anna]"), "{}", tab.sgf());
    assert_eq!(tab.through_sgf().cards(), ["Anna", "Boris"]);
    tab.go_to("h8 a1 i8 white a3 j8");
    assert_eq!(tab.cards(), ["Anna", "Boris"]);
    tab.click("a5 k8 a7 l8");
    tab.reload();
    assert_eq!(tab.cards(), ["Anna", "Boris"]);
    assert_eq!(tab.details(tab.id()), "Anna – Boris · Black won · 9 moves");
    assert!(tab.sgf().contains("PB[Anna]PW[Boris]RE[B+]"), "{}", tab.sgf());
}

#[test]
fn a_game_in_play_follows_the_last_move_and_not_the_line_on_show() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8a1"));
    tab.send(Jump::TakeBack);
    tab.click("i9 g7");
    tab.go_to("h8 a1");
    tab.follow(&tab.app.mode.link().to_string());
    tab.reload();
    assert_eq!([tab.main_line(), tab.through_sgf().main_line()], ["h8i9g7"; 2]);
    assert_eq!(export(&tab.app.mode.record().unwrap(), "", Format::Moves).unwrap().bytes, b"h8i9g7\n");
    assert_eq!(tab.details(tab.id()), "Two players · unfinished · 3 moves");
    tab.click("b2");
    assert_eq!(tab.main_line(), "h8a1b2");
    tab.delete_branch("h8 a1");
    assert_eq!(tab.main_line(), "h8i9g7");
    tab.send(Navigation::UndoDelete);
    assert_eq!(tab.main_line(), "h8a1b2");
}

#[test]
fn an_entered_result_is_of_the_line_that_was_played_last() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8a1"));
    tab.send(Jump::TakeBack);
    tab.click("i9");
    tab.go_to("h8 a1");
    tab.edit(GameInfoField::Result, "W+");
    assert_eq!((tab.row().ending(), tab.through_sgf().main_line()), (None, "h8i9".into()));
    tab.go_to("h8 i9");
    assert_eq!(tab.verdict(), "White wins. The game is recorded as won by White.");
    assert!(!tab.row().club_moves().resign);
    tab.edit(GameInfoField::Result, "");
    tab.reload();
    assert!(tab.row().club_moves().resign && !tab.sgf().contains("RE["));
}

#[test]
fn a_promoted_line_has_its_own_result_and_the_other_keeps_its() {
    let mut tab = opened("(;SZ[3]RUN[3]RE[W+Resign];B[aa];W[ba];B[ab](;W[ac])(;W[bb];B[ac])(;W[cc]))");
    let lines = [
        ("a3 b3 a2 b2 a1", "B+", "Black won · 5 moves"),
        ("a3 b3 a2 c1", "", "unfinished · 4 moves"),
        ("a3 b3 a2 a1", "W+Resign", "White won · 4 moves"),
    ];
    for (line, result, listed) in lines {
        tab.go_to(line);
        tab.send(StudyAction::Promote);
        tab.jump(1);
        tab.reload();
        assert_eq!([tab.row().game.result_text(), tab.through_sgf().row().game.result_text()], [result; 2]);
        assert_eq!(tab.details(tab.id()), format!("Two players · {listed}"));
    }
}

#[test]
fn a_line_added_to_an_unfinished_file_gives_it_no_result_and_one_played_at_its_end_does() {
    let mut tab = opened("(;SZ[3]RUN[3];B[aa];W[ba];B[ab];W[ac])");
    tab.jump(3);
    tab.click("c1 a1");
    assert_eq!(tab.verdict(), "Black wins. This was just a try. The game has no result.");
    assert_eq!((tab.result(), tab.main_line()), (None, "a3b3a2a1".into()));
    assert!(!tab.row().club_moves().resign);
    tab.go_to("a3 b3 a2 a1");
    tab.click("b2 c3 c2");
    assert_eq!(tab.details(tab.id()), "Two players · Black won · 7 moves");
}

#[test]
fn moves_tried_after_a_resignation_stay_off_the_main_line_in_a_file_too() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8i9"));
    tab.send(ClubAction::Resign);
    tab.click("g7 f6");
    let mut copy = tab.through_sgf();
    for tab in [&mut tab, &mut copy] {
        assert_eq!((tab.main_line(), tab.lines()), ("h8i9".into(), vec!["h8 i9 g7 f6".into()]));
        tab.jump(4);
        tab.send(StudyAction::Promote);
        assert_eq!(tab.details(tab.id()), "Two players · unfinished · 4 moves");
        tab.jump(2);
        tab.send(StudyAction::Promote);
        assert_eq!(tab.details(tab.id()), "Two players · White won · 2 moves");
    }
}

#[test]
fn a_loss_on_time_is_the_result_in_the_link_and_in_the_file() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&clock=1,0&moves=h8i9"));
    wait(61);
    tab.send(ClubAction::CheckTime);
    let by_link = Browser::new().open(&tab.share());
    for reader in [&tab, &by_link, &tab.through_sgf(), &opened("(;SZ[15]RE[W+T];B[hh];W[ig])")] {
        assert_eq!(reader.row().status(false), RowStatus::Wins(Piece::White));
        assert!(reader.verdict().starts_with("White wins on time") && reader.sgf().contains("RE[W+T]"));
        assert_eq!(reader.row().clock().and_then(|clock| clock.running()), None);
    }
    tab.jump(1);
    assert_eq!(Browser::new().open(&tab.share()).row().clock(), None);
}

#[test]
fn a_seat_changed_after_the_end_is_for_the_next_game() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&moves=a1b1a2b2a3"));
    tab.send(RowAction::SetPlayer(Seat::One, Player::Computer(Level::Master)));
    for ply in [5, 2] {
        tab.jump(ply);
        assert_eq!(tab.cards(), ["Player 1", "Player 2"]);
        assert!(!tab.app.mode.link().to_string().contains("master"));
    }
    tab.act(Action::PlayAgain);
    assert_eq!(tab.cards(), ["Master", "You"]);
}

#[test]
fn a_loss_is_to_the_highest_level_that_moved_and_the_score_ignores_the_seats() {
    let browser = Browser::new();
    let mut tab = browser.open(&format!("{TIC_TAC_TOE}&second=easy"));
    for (own, reply) in [("a1", "b1"), ("a2", "b2"), ("c1", "b3")] {
        tab.exchange(own, reply);
        tab.act(RowAction::SetPlayer(Seat::Two, Player::Computer(Level::Hard)));
    }
    assert!(tab.verdict().contains("Hard beat you"), "{}", tab.verdict());
    tab.settle();
    let mut other = browser.open(&format!("{TIC_TAC_TOE}&first=hard"));
    assert_eq!(Seat::ALL.map(|seat| other.row().player(seat, &other.app.profile).wins), [Some(1), Some(0)]);

    other.send(RowAction::ResetTally);
    tab.reload();
    assert_eq!(tab.row().player(Seat::Two, &tab.app.profile).wins, None);
}

#[test]
fn only_the_clock_of_the_player_to_move_runs_and_the_date_does_not_move_it() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&clock=1,0&moves=h8i9"));
    tab.send(Jump::Back);
    for seconds in [3600, -7200] {
        step_date(seconds);
        tab.send(ClubAction::CheckTime);
        assert_eq!((tab.result(), tab.row().clock().unwrap().running()), (None, Some(Seat::One)));
    }
    wait(61);
    tab.send(ClubAction::CheckTime);
    assert_eq!(tab.row().status(false), RowStatus::Wins(Piece::White));
}

#[test]
fn after_undo_the_player_whose_move_was_taken_back_is_on_the_clock_and_resigns() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&clock=1,0&moves=h8i9g7"));
    tab.send(Jump::TakeBack);
    tab.reload();
    assert_eq!(tab.row().clock().unwrap().running(), Some(Seat::One));
    assert!(tab.row().club_moves().offer_draw);
    tab.send(ClubAction::Resign);
    assert_eq!((tab.main_line(), tab.row().game.result_text()), ("h8i9".into(), "W+R".into()));
}

#[test]
fn a_result_entered_for_a_promoted_line_leaves_the_files_own() {
    let mut tab = opened("(;SZ[15]RE[B+R];B[hh](;W[ig])(;W[gi])(;W[aa]))");
    for (line, result) in [("h8 g7", "W+"), ("h8 a15", "0")] {
        tab.go_to(line);
        tab.send(StudyAction::Promote);
        tab.edit(GameInfoField::Result, result);
    }
    for (line, result) in [("h8 i9", "B+R"), ("h8 g7", "W+"), ("h8 a15", "0")] {
        tab.go_to(line);
        tab.send(StudyAction::Promote);
        tab.reload();
        assert_eq!(tab.row().game.result_text(), result);
    }
}

#[test]
fn play_goes_on_after_a_result_was_withdrawn_or_given_as_unknown() {
    for results in [&["B+", ""][..], &["?"]] {
        let mut tab = Browser::new().open(GOMOKU);
        results.iter().for_each(|result| tab.edit(GameInfoField::Result, result));
        tab.click("h8 a1");
        tab.send(Jump::TakeBack);
        tab.click("i9");
        tab.reload();
        assert_eq!((tab.main_line(), tab.row().club_moves().resign), ("h8i9".into(), true), "{results:?}");
    }
}

#[test]
fn a_slip_at_the_end_of_an_unfinished_file_can_be_taken_back() {
    let mut tab = opened("(;SZ[15];B[hh];W[ig])");
    tab.click("a1");
    tab.send(Jump::TakeBack);
    tab.click("g7");
    tab.jump(1);
    tab.click("b2");
    tab.reload();
    assert_eq!(tab.main_line(), "h8i9g7");
}

/// A game with no main line, as saved format 2 had it. `state_at` tells a played game from a file's.
fn format_2(game: &RowGame, state_at: Timestamp, moves_at: u64) -> SavedGame {
    let state = TimestampedFields::of(&game.state, state_at);
    let mut saved = SavedGame::whole(game, 1, Timestamp::at(moves_at));
    saved.state = state;
    saved
}

fn with_line(mut game: RowGame, line: &str) -> RowGame {
    game.history.jump(NodeId::START);
    read_line(line).unwrap().into_iter().for_each(|played| drop(game.history.play(played)));
    game
}

fn stored(saved: SavedGame) -> Tab {
    let mut tab = Browser::new().visit();
    tab.app.library.save(Change::Game(saved));
    tab.settle();
    tab
}

#[test]
fn an_old_game_that_was_branched_by_links_is_still_being_played() {
    let game = with_line(with_line(RowGame::new(Key(7), RowOptions::new(Rules::GOMOKU)), "h8a1"), "h8b2");
    let mut tab = stored(format_2(&game, Timestamp::FALLBACK, 2));
    tab.open_saved(game.id);
    assert_eq!((tab.main_line(), tab.row().club_moves().resign), ("h8b2".into(), true));

    let mut later = format_2(&with_line(game, "h8b2c3"), Timestamp::FALLBACK, 9);
    later.upgrade();
    tab.app.library.save(Change::Game(later));
    tab.settle();
    tab.reload();
    assert_eq!(tab.main_line(), "h8b2c3", "an old backup's later moves count");
}

#[test]
fn an_old_files_result_stays_where_the_file_ended() {
    let mut file = with_line(RowGame::new(Key(7), RowOptions::new(Rules::GOMOKU)), "h8a1");
    file.state.details = [("RE".into(), "B+R".into())].into();
    file.finish_as_recorded(1);
    let mut saved = format_2(&file, Timestamp::EARLIEST, 2);
    saved.merge(&SavedGame::between(&file, &with_line(file.clone(), "h8a1b2"), 9, Timestamp::at(9)));
    let mut tab = stored(saved);
    tab.open_saved(file.id);
    assert_eq!((tab.main_line(), tab.row().game.result_text()), ("h8a1".into(), "B+R".into()));
}

#[test]
fn a_swapped_game_that_the_last_release_imported_keeps_its_names_when_its_file_is_opened_again() {
    let mut played = Browser::new().open(&format!("{GOMOKU}&opening=swap2&moves=h8a1i8,black,c3"));
    played.edit(GameInfoField::Player(Side::First), "Boris");
    played.edit(GameInfoField::Player(Side::Second), "Anna");
    let mut old = RowGame::clone(&played.through_sgf().row().game);
    old.state.recorded = None;
    old.state.swap_names();
    let mut tab = stored(format_2(&old, Timestamp::EARLIEST, 2));
    tab.open_file(&played.sgf());
    for _ in 0..2 {
        assert!(tab.id() == old.id && tab.sgf().contains("PB[Boris]PW[Anna]"), "{}", tab.sgf());
        tab.reload();
    }
}

/// Stores a game as saved format 2 had it, with no main line, and opens it.
fn from_format_2(options: RowOptions, lines: &[&str], finish: impl FnOnce(&mut RowGame)) -> Tab {
    let mut game = lines.iter().fold(RowGame::new(Key(7), options), |game, line| with_line(game, line));
    finish(&mut game);
    let mut tab = stored(format_2(&game, Timestamp::at(2), 2));
    tab.open_saved(game.id);
    tab
}

#[test]
fn a_game_of_saved_format_2_gets_its_main_line_and_its_names_once() {
    let swap2 = RowOptions { opening: OpeningRule::Swap2, ..RowOptions::new(Rules::GOMOKU) };
    let mut played = from_format_2(swap2, &["h8a1i8,white,b2", "h8a1i8,black,c3"], |game| {
        game.state.used_takebacks = true;
        game.state.player_names = ["Boris", "Anna"].map(String::from).into();
    });
    played.go_to("h8 a1 i8 white");
    played.reload();
    assert_eq!((played.main_line(), played.cards()), ("h8a1i8c3".into(), ["Anna".into(), "Boris".into()]));
    assert!(played.sgf().contains("PB[Boris]PW[Anna]") && played.row().club_moves().resign);

    let options = RowOptions::new(Rules::GOMOKU);
    let mut filed =
        from_format_2(options, &["h8a1", "h8b2"], |game| game.state.details = [("RE".into(), "B+R".into())].into());
    filed.go_to("h8 a1");
    filed.click("c3");
    filed.reload();
    assert_eq!((filed.main_line(), filed.row().game.result_text()), ("h8a1".into(), "B+R".into()));

    let promoted = from_format_2(options, &["h8a1", "h8b2", "h8c3"], |game| {
        let b2 = game.history.children(game.history.children(NodeId::START)[0])[1];
        game.history.put_first(b2);
    });
    let Some(AnyGame::Row(game)) = promoted.app.mode.record() else { panic!("no game") };
    assert_eq!(line_string(&game.turns_to(game.main_end())), "h8b2");
}

#[test]
fn a_file_opened_again_brings_back_a_deleted_line_and_no_replaced_note() {
    let file = "(;SZ[15];B[hh]C[first]LB[aa:x](;W[ig])(;W[gi]C[side]))";
    let mut tab = opened(file);
    tab.delete_branch("h8 g7");
    tab.jump(1);
    tab.send(StudyAction::Comment(CommentAction::Edit));
    tab.send(StudyAction::Comment(CommentAction::Type("second".into())));
    tab.send(StudyAction::Comment(CommentAction::Close));
    let shown = tab.app.mode.shown();
    tab.app.mode.downcast_mut::<RowMode>().unwrap().game.history.edit_note(shown, |note| note.properties.clear());
    for _ in 0..2 {
        tab.open_file(file);
        assert!(tab.sgf().ends_with(";B[hh]C[second]\n(;W[ig])\n(;W[gi]C[side]))\n"), "{}", tab.sgf());
        tab.reload();
    }
}

#[test]
fn a_book_is_named_after_its_file_and_is_no_game_to_resign() {
    let book = export(&opened("(;SZ[15];B[hh](;W[ig])(;W[gi]))").app.mode.record().unwrap(), "", Format::Lib).unwrap();
    let mut tab = Browser::new().visit();
    tab.send(FileAction::Open { name: "Long Star.lib".into(), bytes: book.bytes.into(), language: "en".into() });
    assert_eq!((tab.name(), tab.row().club_moves().resign), ("Long Star", false));
    assert_eq!(tab.details(tab.id()), "Renju · opening book of 3 moves");
}
