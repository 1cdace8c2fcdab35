//! Clocks, presence and results, between pages that close, sleep, lose their connection and have the wrong date.

use super::{
    network::{HOUR, Network},
    row_terms,
};
use crate::modes::live::protocol::*;
use fastrand::Rng;
use std::collections::HashMap;
use takeback_records::{
    game::Termination,
    settings::{BySeat, RowOptions, Seat, TimeControl},
};
use takeback_rules::row::{OpeningRule, Rules};

const WRONG_DATES: [i64; 3] = [-2 * HOUR, 3 * HOUR, -30 * HOUR];

fn timed(rules: Rules, minutes: u32) -> RowOptions {
    RowOptions { clock: Some(TimeControl::new(minutes, 0)), ..RowOptions::new(rules) }
}

/// Two minutes each, and the moves played at once. No device has the right date, and the site tells none.
fn game(moves: &str) -> Network {
    let mut network = Network::new(row_terms(timed(Rules::GOMOKU, 2)), WRONG_DATES, false, 0);
    for (turn, played) in moves.split(' ').enumerate() {
        network.play(turn % 2, played);
        network.wait(500);
    }
    network
}

fn won(winner: Seat, cause: Option<Termination>) -> Option<LiveEnding> {
    Some(LiveEnding { winner: Some(winner), cause })
}

#[track_caller]
fn assert_times(network: &Network, who: usize, [one, two]: [u32; 2]) {
    let shown = network.times(who);
    assert!(shown.one.abs_diff(one * 1000) <= 1000 && shown.two.abs_diff(two * 1000) <= 1000, "{shown:?}");
}

#[test]
fn an_absence_is_on_the_clock_even_if_the_friend_has_left_too() {
    let mut network = game("h8 i9");
    network.close(1);
    network.play(0, "g7");
    network.wait(500);
    network.close(0);
    network.wait(30_000);
    network.open(1);
    network.wait(1000);
    assert_times(&network, 1, [119, 88]);
    network.play(1, "j10");
    network.open(0);
    network.open(2);
    network.wait(10_000);
    (0..3).for_each(|who| assert_times(&network, who, [109, 88]));
}

#[test]
fn a_takeback_gives_no_time_back_and_a_gift_gives_fifteen_seconds() {
    let mut network = game("h8 i9");
    network.wait(20_000);
    network.act(1, |peer| peer.post(PlayerAction::Offer(Offer::Takeback)));
    network.wait(500);
    network.act(0, Peer::accept);
    network.act(0, |peer| peer.post(PlayerAction::MoreTime));
    network.wait(5000);
    (0..2).for_each(|who| assert_times(&network, who, [99, 129]));
}

#[test]
fn a_step_of_the_date_or_a_sleep_moves_no_clock() {
    for (who, step) in [(0, 5 * HOUR), (0, -5 * HOUR), (1, HOUR), (1, -HOUR)] {
        let mut network = game("h8 i9");
        network.devices[who].date_error += step;
        network.wait(10_000);
        network.sleep(who);
        network.wait(20_000);
        network.restore(who);
        network.wait(1000);
        (0..2).for_each(|who| assert_times(&network, who, [88, 119]));
    }
}

#[test]
fn a_move_that_is_held_up_costs_its_own_player_and_both_pages_show_that_all_along() {
    let mut network = game("h8 i9");
    network.cut(0);
    network.play(0, "g7");
    network.wait(30_000);
    (0..2).for_each(|who| assert_times(&network, who, [89, 119]));
    network.close(0);
    network.restore(0);
    network.wait(10_000);
    (0..2).for_each(|who| assert_times(&network, who, [89, 110]));
}

#[test]
fn a_move_that_is_held_up_unknown_to_its_player_costs_the_friend_a_heartbeat_at_most() {
    let mut network = game("h8 i9");
    network.cut(0);
    network.play(0, "g7");
    network.wait(30_000);
    network.unblock_upload(0);
    network.wait(500);
    network.restore(0);
    network.wait(500);
    for times in [network.times(0), network.times(1)] {
        assert!(times.one < 95_000 && times.two > 113_000, "{times:?}");
    }
}

#[test]
fn a_takeback_takes_the_increments_back_too() {
    let options = RowOptions { clock: Some(TimeControl::new(2, 30)), ..RowOptions::new(Rules::GOMOKU) };
    let mut network = Network::new(row_terms(options), [0; 3], true, 0);
    for (turn, played) in ["h8", "i9", "g7", "j10"].into_iter().enumerate() {
        network.play(turn % 2, played);
        network.wait(300);
    }
    network.act(0, |peer| peer.post(PlayerAction::Offer(Offer::Takeback)));
    network.wait(300);
    network.act(1, Peer::accept);
    network.wait(300);
    (0..2).for_each(|who| assert_times(&network, who, [149, 149]));
}

#[test]
fn a_date_that_is_set_while_the_page_is_hidden_calls_no_time_on_a_friend_who_has_left() {
    let mut network = game("h8");
    network.close(1);
    network.sleep(0);
    network.devices[0].date_error += HOUR;
    network.restore(0);
    network.wait(20_000);
    assert_eq!(network.peer(0).room().unwrap().ending, None);
}

#[test]
fn the_clock_of_a_rematch_waits_for_the_player_who_offered_it_and_left() {
    let mut network = game("h8");
    network.act(0, |peer| peer.post(PlayerAction::Resign));
    network.wait(1000);
    network.act(0, |peer| peer.post(PlayerAction::Offer(Offer::Rematch)));
    network.wait(1000);
    network.close(0);
    network.act(1, Peer::accept);
    network.play(1, "h8");
    network.wait(200_000);
    assert!(!network.peer(1).may_claim() && network.peer(1).room().unwrap().ending.is_none());
    network.open(0);
    network.wait(10_000);
    (0..2).for_each(|who| assert_times(&network, who, [110, 120]));
}

#[test]
fn a_friend_who_leaves_is_away_within_fifteen_seconds_and_the_game_can_be_claimed_after_a_minute() {
    let mut network = game("h8 i9");
    network.wait(5000);
    assert_eq!(network.peer(0).whereabouts(Seat::Two), Some(Whereabouts::Here));
    network.close(1);
    network.wait(15_000);
    assert!(matches!(network.peer(0).whereabouts(Seat::Two), Some(Whereabouts::Away(_))));
    network.wait(40_000);
    assert!(!network.peer(0).may_claim());
    network.wait(10_000);
    assert!(network.peer(0).may_claim());
    network.act(0, |peer| peer.post(PlayerAction::Claim));
    network.wait(8000);
    assert_eq!(network.peer(0).result(), won(Seat::One, Some(Termination::Forfeit)));
    network.open(1);
    network.wait(1000);
    assert_eq!(network.peer(1).result(), network.peer(0).result());
}

#[test]
fn nobody_is_away_for_a_fault_of_this_page_or_the_relay() {
    let faults: [fn(&mut Network); 2] = [|network| network.cut(0), |network| network.carries_heartbeats = false];
    for fault in faults {
        let mut network = game("h8 i9");
        network.wait(5000);
        fault(&mut network);
        for _ in 0..90 {
            network.wait(1000);
            assert!(!matches!(network.peer(0).whereabouts(Seat::Two), Some(Whereabouts::Away(_))));
        }
        network.restore(0);
        network.wait(5000);
        assert!(!network.peer(0).may_claim());
    }
}

#[test]
fn a_five_that_was_never_sent_waits_and_gives_way_to_the_call_of_time() {
    let mut network = game("h8 a1 i8 a3 j8 a5 k8 a7");
    network.cut(0);
    network.play(0, "l8");
    network.wait(140_000);
    let on_time = won(Seat::Two, Some(Termination::Time));
    assert_eq!([0, 1].map(|who| network.peer(who).result()), [None, on_time]);
    network.restore(0);
    network.wait(1000);
    assert_eq!([0, 1].map(|who| network.peer(who).result()), [on_time; 2]);
}

#[test]
fn a_five_waits_a_minute_for_a_friend_who_has_gone() {
    let mut network = game("h8 a1 i8 a3 j8 a5 k8 a7");
    network.close(1);
    network.play(0, "l8");
    network.wait(55_000);
    assert_eq!(network.peer(0).result(), None);
    network.wait(10_000);
    assert_eq!(network.peer(0).result(), won(Seat::One, None));
}

/// Something that an honest player might do next.
fn take_turn(peer: &mut Peer, rng: &mut Rng) {
    let Some((room, seat)) = peer.room().cloned().zip(peer.session.seat()) else { return };
    let offer = match rng.u8(..100) {
        _ if peer.may_claim() => return peer.post(PlayerAction::Claim),
        _ if room.ending.is_some() && peer.result().is_none() => return,
        0..70 if room.open_offer(!seat).is_some() => return peer.accept(),
        _ if room.ending.is_some() => Offer::Rematch,
        0..12 => Offer::Takeback,
        12 => Offer::Draw,
        13 => return peer.post(PlayerAction::Resign),
        14 => return peer.post(PlayerAction::MoreTime),
        _ => {
            let moves = room.game.row().filter(|_| room.seat_to_act() == Some(seat));
            let played = moves.and_then(|row| rng.choice(row.game.position().allowed_moves()));
            return played.into_iter().for_each(|played| peer.play(played));
        }
    };
    if room.may_offer(seat, offer) && room.offers[seat].is_none() {
        peer.post(PlayerAction::Offer(offer));
    }
}

fn have_trouble(network: &mut Network, rng: &mut Rng) {
    let who = rng.usize(..3);
    match rng.u8(..60) {
        0 => network.close(who),
        1 => network.cut(who),
        2 => network.sleep(who),
        3 => network.devices[who].date_error += rng.i64(-5 * HOUR..5 * HOUR),
        4..9 => network.restore(who),
        _ => {}
    }
}

#[test]
fn every_device_ends_with_the_same_result_and_the_same_times() {
    let swap2 = RowOptions { opening: OpeningRule::Swap2, ..timed(Rules::FIVE_IN_A_ROW, 3) };
    let all_options = [timed(Rules::TIC_TAC_TOE, 1), swap2, timed(Rules::GOMOKU, 5)];
    let seeds = crate::testing::seeds(24);
    let (mut causes, mut takebacks, mut running) = (Vec::new(), 0, 0);
    for seed in 0..seeds {
        let mut rng = Rng::with_seed(seed);
        let options = all_options[seed as usize % all_options.len()];
        let mut network = Network::new(row_terms(options), WRONG_DATES, seed % 2 == 0, seed);
        let mut results = HashMap::new();
        for round in 0..4 {
            for _ in 0..150 {
                have_trouble(&mut network, &mut rng);
                if rng.u8(..3) == 0 {
                    network.act(rng.usize(..2), |peer| take_turn(peer, &mut rng));
                }
                network.wait(1000);
                for peer in (0..3).filter_map(|who| network.page(who)) {
                    let Some((room, result)) = peer.room().zip(peer.result()) else { continue };
                    assert_eq!(*results.entry(room.game_id).or_insert(result), result, "seed {seed}: a result changed");
                }
            }
            (0..3).for_each(|who| network.restore(who));
            network.wait(12_000);
            // A call of time may be on its way at any one moment.
            while (1..3).any(|who| network.peer(who).room().unwrap().head != network.peer(0).room().unwrap().head)
                || (0..3).any(|who| network.peer(who).room().unwrap().ending != network.peer(who).result())
            {
                assert!(network.now < 1_800_001_000_000, "seed {seed}: the pages never agree");
                network.wait(1000);
            }
            for (who, seat) in [1, 2].into_iter().flat_map(|who| Seat::ALL.map(|seat| (who, seat))) {
                let times: [BySeat<u32>; 2] = [network.times(0), network.times(who)];
                assert!(times[0][seat].abs_diff(times[1][seat]) <= 1000, "seed {seed}, round {round}: {times:?}");
                assert_eq!(network.peer(who).result(), network.peer(0).result(), "seed {seed}");
            }
            let room = network.peer(0).room().unwrap();
            running += u64::from(room.seat_on_the_clock().is_some());
            takebacks += u64::from(room.game.row().unwrap().game.state.used_takebacks);
        }
        causes.extend(results.into_values().map(|result| result.cause));
    }
    let kinds = [None, Some(Termination::Time), Some(Termination::Forfeit), Some(Termination::Resignation)];
    let is_varied = kinds.iter().all(|kind| causes.contains(kind)) && takebacks >= seeds / 2 && running >= seeds;
    assert!(is_varied, "too little happened: {takebacks} takebacks, {running} running clocks, {causes:?}");
}
