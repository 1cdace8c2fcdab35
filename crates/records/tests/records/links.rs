//! Reading and writing links.

use crate::support::*;
use fastrand::Rng;
use proptest::prelude::*;
use takeback_engine::Level;
use takeback_mines::{Deal, Field, SquareState};
use takeback_records::{
    game::{GameId, MinesGame, RowGame},
    link::{Fragment, Link, LinkError, find_in},
    settings::{BySeat, Look, Player, RowOptions, Seat},
};
use takeback_rules::{
    grid::Size,
    row::{Move, Refusal, Rule, Rules},
};
use test_support::{any_rules, at, mutated, seeded, squares};

fn row_link(text: &str) -> (RowOptions, Vec<Move>) {
    let Ok(Link::Row { options, moves, .. }) = text.parse() else { panic!("{text} is no game of k in a row") };
    (options, moves)
}

fn options(text: &str) -> RowOptions {
    row_link(text).0
}

#[test]
fn a_link_has_the_stated_defaults() {
    assert_eq!((options("#/row").rules, options("#/row?unknown=1&size=").look), (Rules::FIVE_IN_A_ROW, Look::Marks));
    let renju = options("#/row?rule=renju");
    assert_eq!((renju.rules, renju.look), (Rules::tournament(Rule::Renju), Look::Stones));
    assert_eq!(options("#/row?rule=caro").rules, Rules::tournament(Rule::Caro));
    assert_eq!(options("#/row?size=4x3").rules.run(), 4);
    assert_eq!(["#/row", "#/row?starts=o"].map(|link| options(link).opener), [Seat::One, Seat::Two]);
    let players = BySeat { one: Player::Computer(Level::Hard), two: Player::Human };
    assert_eq!(options("#/row?second=HARD&starts=o").players, players);
    assert_eq!("#/mines".parse(), Ok(Link::Mines(Field::USUAL)));
    assert_eq!("#/mines?size=4x4".parse(), Ok(Link::Mines(Field::new(Size::new(4, 4), 7, Deal::NoGuess).unwrap())));
}

#[test]
fn a_link_is_written_as_it_is_read() {
    for link in [
        "#/row?size=15x15&run=5&rule=renju&look=marks&starts=o&first=easy&second=expert&opening=swap2&clock=0.5,3&game=1a&moves=h8i9",
        "#/setup?size=9x9&run=5&black=b2a1&white=c3&turn=white",
        "#/mines?size=30x16&mines=99&deal=no-guess&difficulty=hard",
        "#/puzzle?win=3&moves=h8i9&tried=j10",
        "#/puzzle?size=9x9&rule=exact&goal=hold&moves=e5",
    ] {
        assert_eq!(link.parse::<Link>().unwrap().to_string(), link);
    }
}

#[test]
fn a_fragment_is_read_leniently_and_written_plainly() {
    let fragment = Fragment::parse("#/Other?Day=1&DAY=2&name=a%20b&step=x).");
    assert_eq!((fragment.route(), fragment.text("name"), fragment.text("none")), ("other", "a b", ""));
    assert_eq!((fragment.number("day"), fragment.number("none")), (Ok(Some(2)), Ok(None)));
    assert_eq!(fragment.number("step"), Err(LinkError::Number { key: "step".into(), text: "x".into() }));
    let built = Fragment::new("other").with("name", "a b").with_some("day", None::<u8>).with_some("step", Some('x'));
    assert_eq!((built.to_string(), built), ("#/other?name=a+b&step=x".into(), fragment.without("day")));
    assert_eq!(Fragment::new("other").to_string(), "#/other?");
}

#[test]
fn only_the_routes_that_are_asked_for_are_found() {
    let message = "Try example.org/#/row?moves=e5, or (example.org/#/other?day=2).";
    assert_eq!(find_in(message, &Link::ROUTES), Some("#/row?moves=e5"));
    assert_eq!(find_in(message, &["row", "other"]), Some("#/other?day=2"));
    assert_eq!(find_in(message, &["mines"]), None);
}

#[test]
fn a_bad_level_is_answered_with_every_player() {
    let error = "#/row?first=genius".parse::<Link>().unwrap_err().to_string();
    let players =
        "human, random, easy, casual, medium, skilled, tough, hard, expert, ace, veteran, elite, champion, master.";
    assert!(error.ends_with(players), "{error}");
}

#[test]
fn a_link_that_cannot_be_played_names_the_cause() {
    let cases = [
        ("#/chess", "not a game here"),
        ("#/row?size=9999x9999", "9999"),
        ("#/row?size=2x9", "3 to 26"),
        ("#/row?run=10", "run of 10"),
        ("#/row?run=-1", "run"),
        ("#/row?rule=renju&run=4", "run of 5"),
        ("#/row?first=genius", "genius"),
        ("#/row?moves=h8x", "not a square"),
        ("#/mines?size=9x9&mines=73", "1 to 72"),
        ("#/mines?size=3x3", "safe deal"),
        ("#/mines?size=5x4&layout=88", "needs 5"),
        ("#/mines?size=5x4&layout=88000&start=f1", "outside"),
        ("#/puzzle?moves=h8", "win"),
        ("#/puzzle?win=2&moves=h8h8", "taken"),
    ];
    for (link, cause) in cases {
        let refusal = link.parse::<Link>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{link}: {refusal}");
    }
    let (options, moves) = row_link("#/row?moves=e5d4e5");
    let mut game = RowGame::new(GameId::START, options);
    assert_eq!((game.follow(&moves, 0), current_line(&game)), (Err((3, Refusal::Taken(at("e5")))), squares("e5d4")));
}

#[test]
fn a_board_is_shared_with_its_layout() {
    let link = "#/mines?size=5x4&layout=88000&start=b3";
    let Ok(Link::Board { layout, start }) = link.parse() else { panic!("it is no board") };
    let game = MinesGame::on_board(GameId::START, layout, start, 0);
    assert_eq!(
        (game.position().state_at(at("b3")), Link::of_mines(&game).to_string()),
        (SquareState::Number(1), link.into())
    );
}

#[test]
fn a_shared_link_carries_the_result_of_the_toss() {
    let shared = |heads| Link::of_row(&RowGame::new(GameId::START, options("#/row?starts=random").tossed(heads)));
    assert_eq!(
        [true, false].map(|heads| shared(heads).to_string()),
        ["#/row?size=9x9&run=5&starts=o", "#/row?size=9x9&run=5"]
    );
}

#[test]
fn a_mutated_link_is_refused_or_is_written_so_that_it_reads_back() {
    let (mut rng, mut accepted) = (Rng::with_seed(1), 0);
    for original in [
        "#/row?size=15x15&run=5&rule=renju&look=stones&starts=o&second=hard&moves=h8i9",
        "#/mines?size=30x16&mines=99&deal=safe",
        "#/mines?size=5x4&layout=88000&start=b3",
        "#/puzzle?win=3&moves=h8i9",
    ] {
        for _ in 0..5000 {
            let text = String::from_utf8_lossy(&mutated(original.as_bytes(), &mut rng)).into_owned();
            let Ok(link) = text.parse::<Link>() else { continue };
            assert_eq!(link.to_string().parse::<Link>().map(|link| link.to_string()), Ok(link.to_string()));
            assert!(read(link.to_string()).is_ok(), "{link}");
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_opens_the_position_that_was_shared(
        rules in any_rules(26),
        seed: u64,
        look in prop::sample::select(Look::ALL),
        level in prop::option::of(prop::sample::select(Level::ALL)),
    ) {
        let mut shared = random_tree(rules, &mut Rng::with_seed(seed));
        shared.state.options.look = look;
        shared.state.options.players.two = level.map_or(Player::Human, Player::Computer);
        let back = game(Link::of_row(&shared).to_string());
        prop_assert_eq!((back.state.options, current_line(&back)), (shared.state.options, stones_to_shown(&shared)));
    }
}
