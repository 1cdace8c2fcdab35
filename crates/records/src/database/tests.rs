use super::*;
use crate::{AnyGame, Overrides, game::StatedResult, read_file};
use takeback_rules::row::{Position, Rule, Rules, Side};

fn entries(games: &[&str]) -> Vec<IndexEntry> {
    let text: String = games.iter().map(|game| format!("(;SZ[15]{game})")).collect();
    let index = |game: &crate::ParsedGame| match game.open(Overrides::default()).unwrap().into_play(0) {
        AnyGame::Row(game) => IndexEntry::of(&game),
        AnyGame::Mines(_) => unreachable!(),
    };
    read_file(text.as_bytes()).unwrap().iter().map(index).collect()
}

#[test]
fn a_filter_takes_words_in_any_order_and_each_field_by_itself() {
    let games = entries(&[
        "RU[Renju]PB[Kuro Ishi]PW[Белый]EV[Spring Open]DT[2019-05-01]RE[B+];B[hh];W[hg];B[ig]",
        "RU[Renju]PB[Белый]PW[Kuro Ishi]EV[Autumn Cup]DT[3.11.2021]RE[0];B[hh];W[ig];B[ii]",
        "PB[Open]PW[Kuro]GN[Friendly];B[hh]",
    ]);
    let found = |filter: Filter| -> Vec<usize> { (0..3).filter(|&at| filter.matcher().matches(&games[at])).collect() };
    let any = Filter::default;
    for (filter, expected) in [
        (any(), &[0, 1, 2][..]),
        (Filter { words: " 2019  ISHI, open".into(), ..any() }, &[0]),
        (Filter { words: "kagetsu".into(), ..any() }, &[0]),
        (Filter { player: "ishi kuro".into(), ..any() }, &[0, 1]),
        (Filter { player: "kuro белый".into(), ..any() }, &[]),
        (Filter { player: "БЕЛ".into(), side: Some(Side::First), ..any() }, &[1]),
        (Filter { event: "open".into(), ..any() }, &[0]),
        (Filter { years: "2021".into(), ..any() }, &[1]),
        (Filter { years: "-2020".into(), ..any() }, &[0]),
        (Filter { years: "2019 – 2021".into(), ..any() }, &[0, 1]),
        (Filter { years: "soon".into(), ..any() }, &[]),
        (Filter { rule: Some(Rule::Freestyle), ..any() }, &[2]),
        (Filter { result: Some(StatedResult::Draw), ..any() }, &[1]),
        (Filter { opening: Some(19), ..any() }, &[1]),
    ] {
        assert_eq!(found(filter.clone()), expected, "{filter:?}");
    }
    assert_eq!([0, 1, 2].map(|at| games[at].day), [20_190_501, 20_210_000, 0]);
}

#[test]
fn the_explorer_joins_mirror_images_and_scores_only_main_lines() {
    let games = entries(&[
        "RE[W+R];B[hh];W[hg];B[ig]",
        "RE[0];B[hh];W[ih]",
        "RE[B+R];B[hh](;W[gi])(;W[gh])(;W[hi])",
        "AB[hh]PL[W]RE[W+];W[]",
        "RE[W+R];B[hh]",
        "RE[W+R];B[aa];W[hg]",
    ]);
    let position = Position::new(Rules::GOMOKU).place("h8".parse().unwrap()).unwrap();
    let mut explorer = Explorer::new(&position);
    let mut reached = 0;
    for game in &games {
        reached += usize::from(explorer.visit(game));
        explorer.count(game);
    }
    let moves = explorer.into_moves();
    let moves: Vec<_> = moves.iter().map(|stats| (stats.played.to_string(), stats.games, stats.score())).collect();
    assert_eq!(reached, 5);
    assert_eq!(moves, [("h9".into(), 3, Some(75)), ("i9".into(), 1, Some(0)), ("pass".into(), 1, Some(100))]);
}
