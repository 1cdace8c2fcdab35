//! The choice of game and of players, and "New game".

use crate::{
    game::Play,
    mines::{Deal, Field},
    row::Side,
    session::{Action, Session, Sheet},
    settings::{MINES_PRESETS, Player, ROW_PRESETS, RowSettings, mines_preset, row_preset},
    ui::{
        Dispatch,
        controls::{button, capitalised, group, labelled, select},
    },
};
use yew::prelude::*;

/// All that the chooser shows, so that a move does not render it.
#[derive(Clone, PartialEq)]
pub struct Choice {
    row: RowSettings,
    mines: Field,
    kind: Kind,
    title: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Row,
    Puzzle,
    Mines,
    FixedBoard,
}

impl Choice {
    pub fn of(session: &Session) -> Self {
        let (kind, mines) = match &session.game.play {
            Play::Row(game) => {
                (if game.puzzle.is_some() { Kind::Puzzle } else { Kind::Row }, session.preferences.mines)
            }
            Play::Mines(game) if game.fixed.is_some() => {
                (Kind::FixedBoard, game.field.dealt_as(session.preferences.mines.deal()))
            }
            Play::Mines(game) => (Kind::Mines, game.field),
        };
        Self { row: session.row_settings(), mines, kind, title: session.game.play.title() }
    }

    /// Each game that can be picked, with what picking it does, and the one that is on the board.
    fn games(&self) -> (Vec<(String, Action)>, usize) {
        let mut games = Vec::new();
        for (name, rules, look) in ROW_PRESETS {
            games.push((format!("{name} {}", rules.size()), Action::StartRow(RowSettings { rules, look, ..self.row })));
        }
        games.push(("Custom board…".into(), Action::Show(Some(Sheet::CustomRow))));
        let first_minefield = games.len();
        for (at, (name, field)) in MINES_PRESETS.into_iter().enumerate() {
            let name = if at == 0 { format!("{name} {}", field.size()) } else { format!("Minesweeper, {name}") };
            games.push((name, Action::StartMines(field.dealt_as(self.mines.deal()))));
        }
        games.push(("Custom Minesweeper…".into(), Action::Show(Some(Sheet::CustomMines))));
        let preset = match self.kind {
            Kind::Row => row_preset(self.row.rules),
            Kind::Puzzle => None,
            Kind::Mines | Kind::FixedBoard => mines_preset(self.mines).map(|preset| first_minefield + preset),
        };
        let chosen = preset.unwrap_or(games.len());
        games.extend(preset.is_none().then(|| (self.title.clone(), Action::NewGame)));
        (games, chosen)
    }
}

#[derive(Properties, PartialEq)]
pub struct ChooserProps {
    pub choice: Choice,
    pub dispatch: Dispatch,
}

#[component]
pub fn Chooser(ChooserProps { choice, dispatch }: &ChooserProps) -> Html {
    let (games, chosen) = choice.games();
    let (names, actions): (Vec<String>, Vec<Action>) = games.into_iter().unzip();
    let game = select("Game", names, chosen, dispatch.reform(move |at: usize| actions[at].clone()));
    let new_game = button(dispatch, Action::NewGame, "New game").class("primary").attribute("aria-keyshortcuts", "F2");
    let details = match choice.kind {
        Kind::Row => vec![player(&choice.row, Side::First, dispatch), player(&choice.row, Side::Second, dispatch)],
        Kind::Puzzle => Vec::new(),
        Kind::Mines | Kind::FixedBoard => vec![deal(choice.mines, choice.kind == Kind::FixedBoard, dispatch)],
    };
    group("div", "chooser", vec![group("div", "game", vec![game, new_game.into()]), group("div", "players", details)])
}

fn player(settings: &RowSettings, side: Side, dispatch: &Dispatch) -> Html {
    let options = Player::ALL.iter().map(|player| {
        player.level().map_or("Human".into(), |level| format!("{} computer", capitalised(level.keyword())))
    });
    let on_pick = dispatch.reform(move |at| Action::SetPlayer(side, Player::ALL[at]));
    let name = settings.name(side);
    labelled(name, select(format!("{name} is played by"), options.collect(), settings.player(side) as usize, on_pick))
}

fn deal(field: Field, is_fixed: bool, dispatch: &Dispatch) -> Html {
    let start = move |at: usize| {
        Field::new(field.size(), field.mines(), Deal::ALL.get(at).copied().unwrap_or(field.deal()))
            .map_or_else(|fault| Action::Alert(fault.to_string()), Action::StartMines)
    };
    let mut options: Vec<String> = Deal::ALL.iter().map(|deal| capitalised(deal.keyword())).collect();
    options.extend(is_fixed.then(|| "Fixed board".into()));
    let chosen = if is_fixed { Deal::ALL.len() } else { field.deal() as usize };
    labelled("Deal", select("Deal", options, chosen, dispatch.reform(start)))
}
