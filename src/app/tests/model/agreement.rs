//! What the cards, the link, the SGF and My games say of a game, each read as its reader would.

use crate::{
    app::{App, Mode, stones::pieces},
    i18n,
    modes::row::{RowMode, RowStatus},
    store::Profile,
    testing::browser::Tab,
};
use fastrand::Rng;
use takeback_records::{AnyGame, Overrides, game::RowGame, link::Fragment, read_file, settings::Seat};
use takeback_rules::row::{BySide, Move, Side};

/// `winner` is `Some(None)` for a draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    moves: Vec<Move>,
    names: BySide<String>,
    winner: Option<Option<Side>>,
}

/// The game, shown at the end of its main line.
fn at_the_end(game: &RowGame) -> RowMode {
    let mut game = game.clone();
    game.history.jump(game.main_end());
    RowMode::new(game, &mut Rng::with_seed(0))
}

fn of_cards(mode: &RowMode) -> Account {
    let side_of = |piece| Side::ALL.iter().copied().find(|&side| mode.pieces()[side] == piece);
    let cards = Seat::ALL.map(|seat| mode.player(seat, &Profile::default()));
    let name = |side| cards.iter().find(|card| side_of(card.piece) == Some(side)).unwrap().name.to_string();
    let winner = match mode.status(false) {
        RowStatus::Wins(piece) => Some(side_of(piece)),
        RowStatus::Draw => Some(None),
        _ => None,
    };
    let moves = mode.game.history.moves_to(mode.shown()).into_iter().copied().collect();
    Account { moves, names: BySide::from_fn(name), winner }
}

/// `None` unless the tab has a game of k in a row.
pub fn account(tab: &Tab) -> Option<Account> {
    Some(of_cards(&at_the_end(&tab.app.mode.downcast_ref::<RowMode>()?.game)))
}

fn of_sgf(sgf: &str) -> Account {
    let record = read_file(sgf.as_bytes()).unwrap()[0].open(Overrides::default()).unwrap();
    let AnyGame::Row(game) = record.into_play(0) else { panic!("{sgf}") };
    of_cards(&RowMode::new(game, &mut Rng::with_seed(0)))
}

fn of_link(link: &Fragment) -> Account {
    let app = App::embedded(crate::modes::ALL, link.clone(), 0, 0);
    assert_eq!(app.notices.alert, None, "{link}");
    of_cards(app.mode.downcast_ref().unwrap())
}

pub fn check_exports(tab: &Tab) -> Result<(), String> {
    let Some(cards) = account(tab) else { return Ok(()) };
    let (sgf, link) = (tab.sgf(), at_the_end(&tab.row().game).whole_link().unwrap());
    if of_sgf(&sgf) != cards {
        return Err(format!("the cards say {cards:?}, and the file {sgf}"));
    }
    if of_link(&link) != cards {
        return Err(format!("the cards say {cards:?}, and the link {link}"));
    }
    Ok(())
}

/// The tab must be up to date with the store.
pub fn check_listing(tab: &mut Tab) -> Result<(), String> {
    let library = tab.library();
    let listed = library.iter().find(|listed| listed.id == tab.id());
    let Some((cards, listed)) = account(tab).zip(listed) else { return Ok(()) };
    let piece = |side| i18n::board::piece(pieces(&tab.row().game.state.options)[side]);
    let result = match cards.winner {
        Some(Some(side)) => format!("{} won", piece(side)),
        Some(None) => "drawn".into(),
        None => "unfinished".into(),
    };
    let length = format!("· {} move", cards.moves.iter().filter(|played| played.ends_turn()).count());
    let names = [format!("{} –", cards.names.first), format!("– {}", cards.names.second)];
    let names = names.into_iter().filter(|name| name.contains("Name"));
    let text = i18n::library::searched_text(listed);
    match names.chain([result, length]).find(|part| !text.contains(part)) {
        Some(part) => Err(format!("My games says “{text}”, without “{part}”")),
        None => Ok(()),
    }
}
