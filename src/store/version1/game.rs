//! A game as version 1 saved it.

use super::{game_id, read_achievement, settings::RowSettings, tree::Tree};
use crate::store::{Change, Profile, SavedGame, SavedProfile, Tally, Timestamp};
use serde::Deserialize;
use takeback_engine::Level;
use takeback_mines::{Field, Layout, Outcome};
use takeback_records::game::Origin;
use takeback_records::{
    game::{GameRecord, GameState, HelpUsed, MinesGame, RowGame},
    settings::{BySeat, RowOptions},
};
use takeback_rules::{
    history::{History, NodeId, Snapshot},
    row::{Position, Setup},
};

#[derive(Deserialize)]
pub struct OldGame {
    id: String,
    name: String,
    /// When the game was saved, in milliseconds since 1970.
    updated: u64,
    /// How the current line ends, or `none`.
    ending: String,
    play: OldState,
    tree: Tree,
    /// The game's achievement, as text.
    feat: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldState {
    Row(OldRowState),
    Mines(OldMinesState),
}

#[derive(Deserialize)]
struct OldRowState {
    settings: RowSettings,
    setup: Setup,
    player_names: [String; 2],
    /// Each comment with the number of its position in the tree.
    comments: Vec<(usize, String)>,
    #[serde(default)]
    details: Vec<(String, String)>,
    help: HelpUsed,
    weakest: Option<Level>,
    /// X's wins, O's wins and the draws of this match.
    tally: [u32; 3],
    /// Whether any line of the game has ended.
    counted: bool,
}

#[derive(Deserialize)]
struct OldMinesState {
    field: Field,
    fixed: Option<Layout>,
    assisted: bool,
    milliseconds: u32,
    clicks: u32,
    cleared: bool,
}

impl OldGame {
    /// Plays the moves again, and so checks every one. `None` if the game is damaged.
    pub fn upgrade(&self) -> Option<Vec<Change>> {
        let mut changes = match &self.play {
            OldState::Row(state) => {
                let game = self.row_game(state)?;
                [self.change(&game)].into_iter().chain(self.tally(&game, state.tally)).collect()
            }
            OldState::Mines(state) => vec![self.change(&self.mines_game(state)?)],
        };
        if let Some(text) = &self.feat {
            changes.push(Change::Achievement(game_id(&self.id), read_achievement(text)?));
        }
        Some(changes)
    }

    fn row_game(&self, old: &OldRowState) -> Option<RowGame> {
        let options = RowOptions::from(old.settings);
        let start = Position::set_up(options.rules, &old.setup).ok()?;
        let mut game = RowGame::starting_at(game_id(&self.id), options, start);
        game.state.player_names = old.player_names.clone().into();
        game.state.details = old.details.as_slice().into();
        game.state.used_hints = old.help.hints;
        game.state.used_takebacks = old.help.takebacks;
        game.state.weakest = old.weakest;
        let nodes = self.tree.replay(&mut game.history)?;
        for (number, comment) in old.comments.iter().filter(|(_, comment)| !comment.is_empty()) {
            game.history.edit_note(*nodes.get(*number)?, |note| note.merge_comment(comment));
        }

        // At the start, the only result is the one that a file stated. A side line that ends otherwise is not the game.
        let mut at_start = game.clone();
        at_start.history.jump(NodeId::START);
        at_start.finish_as_recorded(0);
        let stated = at_start.row_result().map(|result| result.winner);
        let is_the_ending =
            |position: &Position| position.is_over() && stated.is_none_or(|winner| winner == position.winner());
        let has_ended = old.counted || self.ending != "none";
        let ending = first_ending(&game.history, is_the_ending).filter(|_| has_ended);
        at_node(&mut game, ending.unwrap_or(NodeId::START), |game| game.finish_as_recorded(self.updated));
        game.upgrade(&Origin::Unknown);
        Some(game)
    }

    fn mines_game(&self, old: &OldMinesState) -> Option<MinesGame> {
        let mut game = MinesGame::new(game_id(&self.id), old.field);
        game.state.fixed.clone_from(&old.fixed);
        game.state.assisted = old.assisted;
        game.state.milliseconds = old.milliseconds;
        game.state.clicks = old.clicks;
        self.tree.replay(&mut game.history)?;
        game.infer_safe_start();
        let is_as_saved = |outcome| (outcome == Outcome::Won) == old.cleared;
        if let Some(ending) = first_ending(&game.history, |position| position.outcome().is_some_and(is_as_saved)) {
            at_node(&mut game, ending, |game| game.finish_if_over(self.updated));
        }
        Some(game)
    }

    fn tally(&self, game: &RowGame, counts @ [one, two, draws]: [u32; 3]) -> Option<Change> {
        let tallies = [(game.state.options.pairing(), Tally { wins: BySeat { one, two }, draws })];
        let profile = Profile { tallies: tallies.into(), ..Profile::default() };
        let saved = SavedProfile::between(&Profile::default(), &profile, Timestamp::at(self.updated));
        (counts != [0; 3]).then_some(Change::Profile(saved))
    }

    fn change<V: GameState>(&self, game: &GameRecord<V>) -> Change {
        let mut saved = SavedGame::whole(game, self.updated, Timestamp::at(self.updated));
        // An old tab that saves again must not undo a renaming. Counted in seconds, version 1's names keep their
        // order and come before any given since.
        let named_at =
            if self.name.is_empty() { Timestamp::FALLBACK } else { Timestamp::at(self.updated / 1000).next(0) };
        saved.about.set("name", self.name.as_str(), named_at);
        Change::Game(saved)
    }
}

/// Version 1 noted that a game had ended, but not where. The oldest line that ends is the likeliest.
fn first_ending<S: Snapshot>(history: &History<S>, is_an_ending: impl Fn(&S) -> bool) -> Option<NodeId> {
    history.preorder().into_iter().find(|&id| is_an_ending(history.position_at(id)))
}

/// Records a result at a node, and leaves the game's current line and shown position as they were.
fn at_node<V: GameState, T>(game: &mut GameRecord<V>, node: NodeId, finish: impl FnOnce(&mut GameRecord<V>) -> T) {
    let history = game.history.clone();
    game.history.jump(node);
    finish(game);
    game.history = history;
}
