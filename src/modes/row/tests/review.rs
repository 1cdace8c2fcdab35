//! Hints and reviews, as a player goes through them.

use crate::{
    app::{
        Action,
        board_view::{Caption, Mark, Piece, SquareContent},
    },
    modes::row::{ClubAction, ReviewAction, text::review::ReviewText},
    testing::{
        GOMOKU, TIC_TAC_TOE,
        browser::{Browser, Tab},
    },
};

/// O loses with its first move.
const LOST_BY_O: &str = "b2b3a3c1a1a2c3";

fn reviewed(link: &str) -> Tab {
    let mut tab = Browser::new().open(link);
    tab.send(ReviewAction::Open);
    tab
}

/// The heading and the sentence on show.
fn told(tab: &Tab) -> [String; 2] {
    let (mode, review) = (tab.row(), tab.row().review.as_ref().unwrap());
    let text = ReviewText::new(mode, review.result.as_ref().unwrap());
    match &mode.exercise {
        Some(exercise) => [text.heading(&exercise.highlight), text.sentence(exercise)],
        None => [text.result(), text.summary(&review.highlights)],
    }
}

fn show_move(tab: &mut Tab, ply: usize) {
    let highlights = &tab.row().review.as_ref().unwrap().highlights;
    let index = highlights.iter().position(|highlight| highlight.ply == ply).expect("no highlight");
    tab.send(ReviewAction::Show(index));
}

#[test]
fn each_press_of_hint_shows_more_and_a_move_starts_it_again() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8g8i8a1j8a3k8"));
    let press = |tab: &mut Tab| {
        tab.send(Action::Hint);
        (!tab.marked(Mark::HintArea).is_empty(), tab.marked(Mark::Suggested))
    };
    for (has_area, square) in [(false, ""), (true, ""), (false, "l8"), (false, "l8")] {
        assert_eq!(press(&mut tab), (has_area, square.into()));
        assert_eq!(tab.marked(Mark::Evidence), "h8 i8 j8 k8");
    }
    tab.click("l8");
    assert_eq!(press(&mut tab), (false, String::new()));
}

#[test]
fn a_review_says_you_only_to_a_person_who_played_the_computer() {
    let mut tab = reviewed(&format!("{TIC_TAC_TOE}&first=easy&moves={LOST_BY_O}"));
    assert_eq!(told(&tab), ["You lost", "There is 1 move to learn from."]);
    tab.send(ReviewAction::Show(0));
    assert_eq!(told(&tab), ["The game turned here", "The marked move gives X a sure win. Can you find a better one?"]);

    let mut tab = reviewed(&format!("{TIC_TAC_TOE}&moves={LOST_BY_O}"));
    assert_eq!(told(&tab)[0], "X wins");
    tab.send(ReviewAction::Show(2));
    assert_eq!(told(&tab), ["X: Best move", "It makes two in a row. From here, X had a sure win."]);
}

#[test]
fn a_review_knows_of_a_resignation() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&second=easy&moves=b2a1"));
    tab.send(ClubAction::Resign);
    tab.send(ReviewAction::Open);
    assert_eq!(told(&tab), ["You resigned", "It was not lost yet: your chances were about 50%."]);
}

#[test]
fn only_a_try_that_holds_is_right_and_it_stays_to_be_played_on_from() {
    let mut tab = reviewed(&format!("{TIC_TAC_TOE}&moves={LOST_BY_O}"));
    let result = tab.result();
    for square in ["a2", "b1", "b3", "c2", "a3", "c1", "c3", "a1"] {
        tab.send(ReviewAction::Show(0));
        tab.click(square);
        let is_corner = !square.contains(['b', '2']);
        assert_eq!(told(&tab)[1].starts_with("Yes"), is_corner, "{square}");
        assert_eq!(tab.square_view(square).content == SquareContent::Piece(Piece::O), is_corner, "{square}");
        assert_eq!(tab.square_view(square).caption == Caption::Preview(1, Piece::O), !is_corner, "{square}");
    }
    assert_eq!(tab.lines().len(), 1);
    tab.send(ReviewAction::PlayOn);
    assert!(tab.shown().starts_with("b2 a1 ") && !tab.row().is_review_open());
    tab.send(ReviewAction::Resume);
    assert_eq!((&*told(&tab)[0], &*tab.shown(), tab.result()), ("O: The game turned here", "b2", result));
    tab.send(ReviewAction::Close);
    assert!(tab.row().ending().is_some());
}

#[test]
fn a_threat_that_was_missed_without_hope_is_a_task_that_promises_no_rescue() {
    let mut tab = reviewed(&format!("{GOMOKU}&first=easy&moves=h8a1i8a3j8a5k8a7l8"));
    tab.reload();
    tab.send(ReviewAction::Open);
    show_move(&mut tab, 6);
    assert_eq!(
        told(&tab),
        ["You missed a threat", "Black has an open three, and the marked move did not stop it. Can you?"]
    );
    assert_eq!([Mark::Mistake, Mark::Evidence].map(|mark| tab.marked(mark)), ["a5", "h8 i8 j8"]);
    tab.click("f8");
    assert_eq!(told(&tab)[1], "Not that one. The threat is still there.");
    assert_eq!([Mark::WrongTry, Mark::Evidence].map(|mark| tab.marked(mark)), ["f8", "h8 i8 j8"]);
    tab.click("k8");
    assert_eq!(told(&tab)[1], "Yes! That stops it. Black is still well ahead, though.");
}

#[test]
fn a_missed_win_is_called_so_unless_the_move_allowed_a_shorter_one() {
    // O ignores an open three, and X misses the open four.
    let mut tab = reviewed("#/row?second=easy&moves=d5c6e5d4f5a1a9i1c5b5g5");
    show_move(&mut tab, 7);
    assert_eq!(told(&tab), ["You missed a win", "You had a sure win in 2 moves. Can you find it?"]);

    let mut tab = reviewed(&format!("{GOMOKU}&moves=h9g8i8j7h7k8j9g6i9g9g7h8i7i6k9l9h5m10"));
    show_move(&mut tab, 15);
    assert_eq!(told(&tab)[0], "Black: A missed threat");
}

#[test]
fn a_forbidden_move_in_a_record_is_called_so() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;GM[4]SZ[15]RU[renju]PB[Anna];B[fh];W[ao];B[gh];W[oo];B[hj];W[aa];B[hi];W[oa];B[hh])");
    tab.send(ReviewAction::Open);
    show_move(&mut tab, 9);
    tab.send(ReviewAction::ShowRefutation);
    let [heading, sentence] = told(&tab);
    assert!(heading.starts_with("Anna: ") && sentence.contains("forbidden"), "{heading} {sentence}");
}
