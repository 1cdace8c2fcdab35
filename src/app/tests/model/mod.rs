//! Two tabs act at random. Nothing that was shown and not deleted is lost, and no finished record changes.
//! The cards, My games, the link and the SGF agree, and a backup restores all that can be read.
//!
//! The store, the workers and the other tab's updates each answer whenever the dice say, so they interleave.

mod agreement;
mod promises;

use crate::{
    app::{
        Action, Destination, EffectEvent, HistoryUpdate, Input, Lane,
        library::LibraryAction,
        move_list::{Jump, Navigation},
    },
    modes::row::{ClubAction, RowAction, RowMode, StudyAction},
    store::{Change, tests::memory::Health},
    testing::{
        TIC_TAC_TOE, TWO_MINES,
        browser::{Browser, Tab, wait},
        player::file,
    },
};
use fastrand::Rng;
use promises::{Facts, Promise, Promises, facts_in};
use std::collections::BTreeMap;
use takeback_engine::Level;
use takeback_records::game::GameInfoField;
use takeback_records::{
    game::GameId,
    settings::{Player, Seat},
};
use takeback_rules::row::Side;
use takeback_rules::{grid::Point, history::NodeId};

const SEEDS: u64 = 80;
const STEPS: usize = 250;

const NEW_GAMES: [&str; 6] = [
    TIC_TAC_TOE,
    "#/row?size=4x4&run=3&opening=swap2&moves=a1d4b2",
    "#/row?size=3x3&run=3&clock=1,0",
    "#/row?size=3x3&run=3&second=random",
    TWO_MINES,
    "#/mines?size=4x3&mines=3&deal=safe",
];
const FILES: [&str; 2] = [
    "(;GM[4]SZ[3]RUN[3];B[bb]C[centre](;W[aa];B[cc]C[corner])(;W[ab]C[edge];B[aa]))",
    "(;GM[4]SZ[4]RUN[3]GN[Resigned]RE[W+Resign];B[bb];W[aa]C[first];B[bc])",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Play,
    Comment,
    Jump,
    ChangeSeat,
    ChooseSide,
    EditInfo,
    Resign,
    RunOutOfTime,
    Promote,
    CompareListing,
    DeleteBranch,
    UndoBranch,
    NewGame,
    OpenSaved,
    OpenFile,
    FollowLink,
    Rename,
    DeleteGame,
    UndoGame,
    BackUp,
    PlayAway,
    Import,
    Reload,
    Work,
    Store,
    Settle,
    ReceiveUpdates,
    ChangeHealth,
}

/// Each step, and how often it is taken.
const STEP_WEIGHTS: [(Step, usize); 27] = [
    (Step::Play, 30),
    (Step::Comment, 6),
    (Step::Jump, 8),
    (Step::ChangeSeat, 1),
    (Step::ChooseSide, 6),
    (Step::EditInfo, 4),
    (Step::Resign, 1),
    (Step::RunOutOfTime, 1),
    (Step::Promote, 4),
    (Step::CompareListing, 2),
    (Step::DeleteBranch, 5),
    (Step::UndoBranch, 4),
    (Step::NewGame, 3),
    (Step::OpenSaved, 5),
    (Step::OpenFile, 2),
    (Step::FollowLink, 3),
    (Step::Rename, 2),
    (Step::DeleteGame, 2),
    (Step::UndoGame, 4),
    (Step::BackUp, 1),
    (Step::PlayAway, 1),
    (Step::Import, 2),
    (Step::Reload, 4),
    (Step::Work, 10),
    (Step::Store, 30),
    (Step::ReceiveUpdates, 6),
    (Step::ChangeHealth, 4),
];

struct Tester {
    tab: Tab,
    /// What each game had when this tab last deleted it.
    deleted: BTreeMap<GameId, Facts>,
    /// What each deletion of a branch took, the latest last.
    branches: Vec<Facts>,
}

struct Run {
    rng: Rng,
    players: [Tester; 2],
    promises: Promises,
    backups: Vec<String>,
    storage_fails: bool,
}

fn promise_of<'a>(promises: &'a mut Promises, tab: &Tab) -> &'a mut Promise {
    promises.entry(tab.id()).or_default()
}

fn random_square(tab: &Tab, rng: &mut Rng) -> Point {
    let size = tab.app.board().size;
    size.point(rng.usize(..size.area()))
}

fn random_node(tab: &Tab, rng: &mut Rng) -> NodeId {
    rng.choice(tab.nodes().into_values()).unwrap().id
}

impl Run {
    fn new(seed: u64, storage_fails: bool) -> Self {
        let browser = Browser::seeded(seed);
        let players = [TIC_TAC_TOE, TWO_MINES].map(|link| Tester {
            tab: browser.open(link),
            deleted: BTreeMap::new(),
            branches: Vec::new(),
        });
        Self { rng: Rng::with_seed(seed), players, promises: Promises::new(), backups: Vec::new(), storage_fails }
    }

    fn take(&mut self, who: usize, step: Step) -> Result<(), String> {
        if matches!(step, Step::Rename | Step::DeleteGame | Step::BackUp | Step::PlayAway) {
            // These wait for the library's answer, and the model has to see what happens meanwhile.
            self.take(who, Step::Settle)?;
        }
        if step == Step::CompareListing {
            return self.compare_listing(who);
        }
        let tab = &self.players[who].tab;
        let account = agreement::account(tab);
        let (mode_change, before, record) = (tab.app.mode_change, facts_in(tab), tab.result());
        let undoes = step == Step::UndoBranch && tab.app.mode.move_list().can_restore_branch;
        self.act(who, step);
        let Tester { tab, branches, .. } = &mut self.players[who];
        tab.act(EffectEvent::Save);

        agreement::check_exports(tab)?;
        if matches!(step, Step::Jump | Step::ChangeSeat) && agreement::account(tab) != account && tab.result() == record
        {
            return Err(format!("{account:?} became {:?}", agreement::account(tab)));
        }
        let (promise, after) = (promise_of(&mut self.promises, tab), facts_in(tab));
        promise.see_result(tab.result());
        if undoes && let Some(lost) = branches.pop().unwrap().difference(&after).next() {
            return Err(format!("undoing a deletion left out {lost:?}"));
        }
        match step {
            Step::DeleteBranch if before != after => {
                branches.push(&before - &after);
                promise.deleted.extend(&before - &after);
            }
            Step::Play | Step::ChooseSide | Step::UndoBranch | Step::Work => promise.make(&(&after - &before)),
            Step::Comment => promise.rewritten.extend((&after - &before).into_iter().map(|(line, _)| line)),
            _ => {}
        }
        promise.see(after);
        let is_the_same_game = step != Step::Reload && tab.app.mode_change == mode_change;
        match record.filter(|&record| is_the_same_game && !promise.allows(record, tab.result())) {
            Some(record) => Err(format!("{record:?} became {:?}", tab.result())),
            None => Ok(()),
        }
    }

    fn compare_listing(&mut self, who: usize) -> Result<(), String> {
        self.players[who].tab.browser.set_health(Health::Sound);
        self.players[who].tab.act(Action::Retry);
        for step in [Step::Settle, Step::ReceiveUpdates, Step::Settle] {
            self.take(who, step)?;
        }
        agreement::check_listing(&mut self.players[who].tab)
    }

    fn act(&mut self, who: usize, step: Step) {
        let Self { rng, players, promises, backups, storage_fails } = self;
        let others_link = players[1 - who].tab.app.mode.link().to_string();
        let Tester { tab, deleted, .. } = &mut players[who];
        let some_game = rng.choice(promises.keys().copied()).unwrap_or_default();
        let open = |link: String| Action::Open(Destination::Link(link, None), HistoryUpdate::Push);
        match step {
            Step::Play if rng.u8(..5) == 0 => tab.act(Input::RightClick(random_square(tab, rng))),
            Step::Play => tab.act(Input::Click(random_square(tab, rng))),
            Step::Comment => {
                if let Some(mode) = tab.app.mode.downcast_mut::<RowMode>()
                    && let shown = mode.game.history.shown()
                    && shown != NodeId::START
                {
                    mode.game.history.edit_note(shown, |note| note.merge_comment(&format!("<{}>", rng.u32(..))));
                }
            }
            Step::Jump => tab.act(Jump::To(random_node(tab, rng))),
            Step::ChangeSeat => {
                let player = if rng.bool() { Player::Human } else { Player::Computer(Level::Random) };
                tab.act(RowAction::SetPlayer(Seat::Two, player));
            }
            Step::ChooseSide => tab.act(ClubAction::Play(rng.choice(["black", "white"]).unwrap().parse().unwrap())),
            Step::EditInfo => {
                let (field, text) = match rng.choice(Side::ALL).filter(|_| rng.bool()) {
                    Some(&side) => (GameInfoField::Player(side), format!("Name {}", rng.u32(..))),
                    None => (GameInfoField::Result, rng.choice(["", "B+", "W+", "0"]).unwrap().into()),
                };
                tab.act(StudyAction::EditInfo(field, text));
            }
            Step::Resign => tab.act(ClubAction::Resign),
            Step::RunOutOfTime => {
                wait(61);
                tab.act(ClubAction::CheckTime);
            }
            Step::Promote => tab.act(StudyAction::Promote),
            Step::CompareListing => {}
            Step::DeleteBranch => tab.act(Navigation::DeleteBranch(random_node(tab, rng))),
            Step::UndoBranch => tab.act(Navigation::UndoDelete),
            Step::NewGame => tab.act(open(rng.choice(NEW_GAMES).unwrap().into())),
            Step::OpenSaved => tab.act(Action::Open(Destination::Saved(some_game), HistoryUpdate::Push)),
            Step::OpenFile => {
                let text = rng.choice(FILES).unwrap();
                let mut alone = Browser::new().visit();
                alone.open_file(text);
                tab.act(file(text));
                tab.work(Lane::Reading);
                tab.save();
                let promise = promise_of(promises, tab);
                let mut facts = facts_in(&alone);
                facts.retain(|(line, comment)| comment.is_none() || !promise.rewritten.contains(line));
                promise.make(&facts);
                promise.bring_back(facts, false);
            }
            Step::FollowLink => {
                let link = if rng.bool() { others_link } else { tab.app.mode.link().to_string() };
                let reply = if link.contains("moves=") { random_square(tab, rng).to_string() } else { String::new() };
                tab.act(open(link.replace("game=", if rng.u8(..4) == 0 { "unknown=" } else { "game=" }) + &reply));
            }
            Step::Rename if tab.library().iter().any(|listed| listed.id == some_game) => {
                let name = format!("Game {}", rng.u32(..));
                tab.act(LibraryAction::Rename(some_game, name.clone()));
                promises.entry(some_game).or_default().name = Some(name);
            }
            Step::DeleteGame if tab.library().iter().any(|listed| listed.id == some_game) => {
                let promise = promises.entry(some_game).or_default();
                if !promise.is_deleted {
                    deleted.insert(some_game, promise.delete_game());
                    tab.act(LibraryAction::Delete(vec![some_game]));
                }
            }
            Step::UndoGame if !tab.app.library.trash.last_games().is_empty() => {
                tab.act(LibraryAction::UndoDelete);
                let Some(Change::Game(game)) = tab.app.library.unsaved().last().map(|change| &**change) else {
                    panic!("nothing was undone");
                };
                if let Some(facts) = deleted.remove(&game.id) {
                    promises.entry(game.id).or_default().bring_back(facts, true);
                }
            }
            Step::Rename | Step::DeleteGame | Step::UndoGame => {}
            Step::BackUp => backups.extend(tab.export_backup().map(|(_, text)| text.to_string())),
            Step::PlayAway => {
                let Some((_, backup)) = tab.export_backup() else { return };
                let mut away = Browser::new().visit();
                away.open_file(&backup);
                away.open_saved(some_game);
                away.send(Input::Click(random_square(&away, rng)));
                tab.open_file(&away.back_up());
                let is_imported = tab.app.library.import.as_ref().is_some_and(|import| import.stop_reason.is_none());
                promise_of(promises, &away).see_result(away.result().filter(|_| is_imported));
            }
            Step::Import => {
                if let Some(backup) = rng.choice(&*backups) {
                    tab.act(file(backup));
                    tab.work(Lane::Import);
                }
            }
            Step::Reload => {
                tab.reload();
                deleted.clear();
            }
            Step::Work => drop(tab.work(Lane::Play)),
            Step::Store => drop(tab.step_store()),
            Step::Settle => tab.settle(),
            Step::ReceiveUpdates => tab.receive_updates(),
            Step::ChangeHealth if *storage_fails => {
                let nearly_full = Health::RoomFor(tab.browser.database.bytes() + rng.usize(..1500));
                let healths = [
                    Health::Sound,
                    Health::Disconnected,
                    Health::Lost,
                    Health::Blocked,
                    Health::RoomFor(0),
                    nearly_full,
                ];
                tab.browser.set_health(rng.choice(healths).unwrap());
            }
            Step::ChangeHealth => {}
        }
    }

    /// Closes both tabs as they stand, and looks at every game in a new one.
    fn check(mut self) -> Result<usize, String> {
        self.players.iter_mut().for_each(|player| player.tab.leave());
        let browser = &self.players[0].tab.browser;
        browser.set_health(Health::Sound);
        let mut tab = browser.open(TIC_TAC_TOE);
        let kept = check_promises(&self.promises, &mut tab)?;

        // One game can no longer be read. The backup still has all the others.
        let unreadable = self.rng.choice(self.promises.keys().copied()).unwrap_or_default();
        browser.database.unreadable.borrow_mut().insert(format!("game/{unreadable}"));
        self.promises.remove(&unreadable);
        let mut elsewhere = Browser::new().visit();
        if let Some((_, backup)) = browser.open(TIC_TAC_TOE).export_backup() {
            elsewhere.open_file(&backup);
        }
        check_promises(&self.promises, &mut elsewhere).map_err(|loss| format!("in the backup, {loss}"))?;
        Ok(kept)
    }
}

fn check_promises(promises: &Promises, tab: &mut Tab) -> Result<usize, String> {
    let library = tab.library();
    let listed = |id| library.iter().map(|listed| &**listed).find(|listed| listed.id == id);
    promises.iter().map(|(&id, promise)| promise.check(id, listed(id), tab)).sum()
}

fn run(seed: u64, storage_fails: bool) -> Result<usize, String> {
    let steps: Vec<Step> = STEP_WEIGHTS.iter().flat_map(|&(step, weight)| vec![step; weight]).collect();
    let mut run = Run::new(seed, storage_fails);
    let mut trace = String::new();
    let played = (0..STEPS).try_for_each(|_| {
        let (who, step) = (run.rng.usize(..2), steps[run.rng.usize(..steps.len())]);
        let taken = run.take(who, step);
        let tab = &run.players[who].tab;
        trace +=
            &format!("tab {who}, {step:?}, {:?}: {} {:?}\n", tab.browser.database.health.get(), tab.id(), tab.lines());
        taken
    });
    played.and_then(|()| run.check()).map_err(|loss| format!("{trace}seed {seed}: {loss}"))
}

fn run_all(storage_fails: bool) {
    let seeds = crate::testing::seeds(SEEDS);
    let checked = (0..seeds).map(|seed| run(seed, storage_fails).unwrap_or_else(|trace| panic!("{trace}")));
    assert!(checked.sum::<usize>() > 10 * seeds as usize, "the runs promise too little to be a test");
}

#[test]
fn two_tabs_lose_nothing_and_change_no_record() {
    run_all(false);
}

#[test]
fn two_tabs_lose_nothing_while_storage_comes_and_goes() {
    run_all(true);
}
