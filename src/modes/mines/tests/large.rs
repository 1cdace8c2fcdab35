//! Large fields and long games.

use crate::{
    app::{Input, board_view::Caption, move_list::Jump},
    modes::mines::MinesAction,
    testing::{browser::Browser, player::at},
};

#[test]
fn a_long_line_is_listed_at_its_ends_and_around_the_shown_move() {
    let mut tab = Browser::new().open("#/mines?size=40x30&mines=300&deal=safe");
    (0..1200).for_each(|_| tab.act(Input::RightClick(at("a1"))));
    let line = tab.app.mode.move_list().line;
    tab.send(Jump::To(line[500]));
    let plies: Vec<usize> = tab.app.mode.move_list().entries.iter().map(|entry| entry.ply).collect();
    assert_eq!(plies, [0].into_iter().chain(457..=540).chain(1189..=1200).collect::<Vec<_>>());
}

#[test]
fn a_large_field_gives_the_odds_away_from_the_numbers_once() {
    // The mines are the top row and b2, which a1 touches.
    let with_odds = |width: usize| {
        let bottom_rows = ["4", &"0".repeat(width / 2 - 1)].concat();
        let layout = ["f".repeat(width / 4), "0".repeat(27 * width / 4), bottom_rows].concat();
        let mut tab = Browser::new().open(&format!("#/mines?size={width}x30&layout={layout}&start=a1"));
        tab.send(MinesAction::ToggleOdds);
        (["a2", "h8"].map(|square| tab.square_view(square).caption), tab.mines().odds_elsewhere())
    };
    assert_eq!(with_odds(32), ([Caption::MinePercent(33), Caption::MinePercent(3)], None));
    assert_eq!(with_odds(40), ([Caption::MinePercent(33), Caption::None], Some(3)));
}
