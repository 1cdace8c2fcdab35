use fastrand::Rng;
use proptest::prelude::*;
use takeback_mines::{Cover, Deal, Field};
use takeback_records::{
    game::Play,
    link::Link,
    settings::{Look, Player},
};
use takeback_rules::{
    grid::Size,
    row::{Rule, Rules, Side},
};
use test_support::*;

fn open(link: &str) -> Play {
    link.parse::<Link>().unwrap().open(true).0
}

#[test]
fn a_link_has_the_stated_defaults() {
    let settings = |link| row_game(open(link)).settings;
    assert_eq!((settings("#/row").rules, settings("#/row?unknown=1&size=").look), (Rules::FIVE_IN_A_ROW, Look::Marks));
    assert_eq!(
        (settings("#/row?rule=renju").rules, settings("#/row?rule=renju").look),
        (Rules::tournament(Rule::Renju), Look::Stones)
    );
    assert_eq!(
        (settings("#/row?rule=caro").rules, settings("#/row?size=4x3").rules.run()),
        (Rules::tournament(Rule::Caro), 4)
    );
    assert_eq!(
        ["#/row?starts=o", "#/row?starts=random", "#/row?starts=o&look=stones"]
            .map(|link| settings(link).name(Side::First)),
        ["O", "O", "Black"]
    );
    assert_eq!(settings("#/row?second=HARD&starts=o").players, [Player::Human, Player::Hard]);
    assert_eq!("#/mines".parse(), Ok(Link::Mines(Field::USUAL)));
    assert_eq!("#/mines?size=4x4".parse(), Ok(Link::Mines(Field::new(Size::new(4, 4), 7, Deal::NoGuess).unwrap())));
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
    let (play, fault) = "#/row?moves=e5d4e5".parse::<Link>().unwrap().open(true);
    assert_eq!(
        (row_game(play).line(), fault.unwrap()),
        (squares("e5d4"), "Move 3 of the link cannot be played. e5 is already taken.".into())
    );
}

#[test]
fn a_board_is_shared_with_its_layout_which_the_address_hides() {
    let (link, play) = ("#/mines?size=5x4&layout=88000&start=b3", open("#/mines?size=5x4&layout=88000&start=b3"));
    assert!(matches!(&play, Play::Mines(game) if game.position().cover(at("b3")) == Cover::Number(1)));
    assert_eq!(Link::sharing(&play).to_string(), link);
    assert!(!Link::address(&play).to_string().contains("layout"));
}

#[test]
fn a_shared_link_carries_the_result_of_the_toss() {
    assert_eq!(
        Link::sharing(&open("#/row?starts=random&moves=e5")).to_string(),
        "#/row?size=9x9&run=5&starts=o&moves=e5"
    );
}

#[test]
fn a_mutated_link_is_refused_or_opens_a_game_whose_own_link_opens() {
    let (mut rng, mut opened) = (Rng::with_seed(1), 0);
    for original in [
        "#/row?size=15x15&run=5&rule=renju&look=stones&starts=o&second=hard&moves=h8i9",
        "#/mines?size=30x16&mines=99&deal=safe",
        "#/mines?size=5x4&layout=88000&start=b3",
        "#/puzzle?win=3&moves=h8i9",
    ] {
        for link in (0..5000)
            .filter_map(|_| String::from_utf8_lossy(&mutated(original.as_bytes(), &mut rng)).parse::<Link>().ok())
        {
            let shared = Link::sharing(&link.open(true).0);
            assert_eq!(shared.to_string().parse::<Link>().map(|link| link.to_string()), Ok(shared.to_string()));
            opened += 1;
        }
    }
    assert!(opened > 1000);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_opens_the_position_that_was_shared(rules in any_rules(26), seed: u64, look in prop::sample::select(Look::ALL), second in prop::sample::select(Player::ALL)) {
        let mut game = random_tree(rules, &mut Rng::with_seed(seed));
        (game.settings.look, game.settings.players[1]) = (look, second);
        let opened = row_game(open(&Link::sharing(&Play::Row(game.clone())).to_string()));
        prop_assert_eq!((opened.settings, opened.line()), (game.settings, game.moves_to_shown()));
        let is_whole = !game.has_branches() && game.line() == opened.line();
        prop_assert_eq!(Link::caveat(&Play::Row(game)).is_none(), is_whole);
    }
}
