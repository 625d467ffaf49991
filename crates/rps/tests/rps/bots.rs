use duelyard_rps::{Bot, Hand, Opponent, Prior, Throw};
use engine::{Chance, Rng, Seat};

/// Plays a bot against somebody who chooses from the hands so far.
fn play(
    mut bot: Opponent,
    seed: u64,
    hands: usize,
    mut player: impl FnMut(&[Hand], &mut Rng) -> Throw,
) -> Vec<Hand> {
    let (mut bots_luck, mut players_luck) = (Rng::stream(seed, 0), Rng::stream(seed, 1));
    let mut played = Vec::new();
    for _ in 0..hands {
        let hand = bot.commit(&mut bots_luck).reveal(player(&played, &mut players_luck));
        played.push(hand);
    }
    played
}

fn reader() -> Opponent {
    Opponent::new(Bot::Reader)
}

/// The bot's wins less its losses.
fn lead(hands: &[Hand]) -> i32 {
    hands.iter().filter_map(|hand| hand.winner()).map(|winner| [-1, 1][winner]).sum()
}

fn assert_read_within_a_game(player: impl Fn(&[Hand], &mut Rng) -> Throw) {
    for seed in 0..5 {
        let lead = lead(&play(reader(), seed, 50, &player));
        assert!(lead >= 30, "a lead of {lead} in 50 hands with seed {seed}");
    }
}

#[test]
fn the_reader_beats_a_constant_player() {
    for throw in Throw::ALL {
        assert_read_within_a_game(|_, _| throw);
    }
}

#[test]
fn the_reader_beats_a_cycling_player() {
    for cycle in [&[0, 1, 2][..], &[2, 1, 0], &[0, 2], &[0, 0, 1, 2, 1]] {
        assert_read_within_a_game(|hands, _| Throw::ALL[cycle[hands.len() % cycle.len()]]);
    }
}

#[test]
fn the_reader_beats_a_player_who_stays_after_a_win_and_else_shifts() {
    assert_read_within_a_game(|hands, rng| match hands.last() {
        Some(last) if last.winner() == Some(Seat::First) => last.throw(Seat::First),
        Some(last) => last.throw(Seat::First).counter(),
        None => Throw::random(rng),
    });
}

#[test]
fn the_reader_second_guesses_a_player_who_counters_its_commonest_throw() {
    let hands = play(reader(), 1, 300, |hands, _| {
        let count = |throw: &Throw| hands.iter().filter(|hand| hand.0[1] == *throw).count();
        Throw::ALL.into_iter().max_by_key(count).unwrap().counter()
    });
    assert!(lead(&hands) > 200, "{}", lead(&hands));
}

#[test]
fn the_reader_follows_a_change_of_plan_late_in_a_long_match() {
    let hands = play(reader(), 1, 3_100, |hands, rng| match hands.len() {
        ..1_500 => Throw::Rock,
        1_500..3_000 => Throw::random(rng),
        _ => hands[hands.len() - 1].throw(Seat::Second),
    });
    assert!(lead(&hands[3_000..]) > 70, "{}", lead(&hands[3_000..]));
}

#[test]
fn the_reader_stays_level_with_a_random_player() {
    // Three standard deviations of 5,000 fair hands are 173.
    let lead = lead(&play(reader(), 1, 5_000, |_, rng| Throw::random(rng)));
    assert!(lead.abs() < 173, "{lead}");
}

#[test]
fn the_reader_retreats_to_random_play_from_somebody_who_runs_a_copy_of_it() {
    let mut copy = reader();
    let hands = play(reader(), 1, 2_000, |hands, rng| {
        copy = copy.clone().after(hands.last().copied());
        copy.commit(rng).throw().counter()
    });
    assert!(lead(&hands[..20]) < -6, "the copy does read it");
    assert!(lead(&hands) > -200, "{}", lead(&hands));
}

#[test]
fn the_reader_opens_with_any_throw() {
    let openings: Vec<_> =
        (0..20).map(|seed| reader().commit(&mut Rng::new(seed)).throw()).collect();
    assert!(Throw::ALL.iter().all(|throw| openings.contains(throw)), "{openings:?}");
}

#[test]
fn a_reader_that_is_told_the_hands_knows_as_much_as_one_that_played_them() {
    let hands = play(reader(), 3, 40, |_, rng| Throw::ALL[rng.weighted(&[1, 4, 2])]);
    let mut rng = Rng::stream(3, 0);
    for (count, hand) in hands.iter().enumerate() {
        let mut told = reader().after(hands[..count].iter().copied());
        assert_eq!(told.commit(&mut rng).throw(), hand.throw(Seat::Second), "hand {count}");
    }
}

/// Any platform on which this fails rounds differently. Retuning the reader changes it too.
#[test]
fn a_seed_gives_the_same_throws_everywhere() {
    let last_throws = |bot| -> String {
        let hands = play(Opponent::new(bot), 7, 500, |_, rng| Throw::random(rng));
        hands[460..].iter().map(|hand| hand.throw(Seat::Second).letter()).collect()
    };
    assert_eq!(
        Bot::ALL.map(last_throws),
        ["ppppprprpprppspprsrspsrpssrrrpspsrrpprpp", "pssrsprrpppssprspssrprpppsrrssrssrpsppss"]
    );
}

#[test]
fn the_random_bot_throws_evenly_whatever_it_faces() {
    let hands = play(Opponent::new(Bot::Random), 1, 9_000, |_, _| Throw::Rock);
    for throw in Throw::ALL {
        let count = hands.iter().filter(|hand| hand.throw(Seat::Second) == throw).count();
        assert!(count.abs_diff(3_000) < 150, "{count} of {throw}");
    }
}

#[test]
fn a_fitted_prior_knows_a_crowds_habit_from_the_first_hands() {
    let step_back = |hands: &[Hand], rng: &mut Rng| match hands.last() {
        Some(last) => last.throw(Seat::First).counter().counter(),
        None => Throw::random(rng),
    };
    let crowd: Vec<_> =
        (0..20).map(|seed| play(Opponent::new(Bot::Random), seed, 20, step_back)).collect();
    let fitted = Prior::fit(&crowd.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let early_lead = |prior: &Prior| -> i32 {
        let game = |seed| play(Opponent::reader_with(prior.clone()), seed, 2, step_back);
        (20..40).map(|seed| lead(&game(seed)[1..])).sum()
    };
    let leads = [early_lead(&Prior::default()), early_lead(&fitted)];
    assert!(leads[0] < 5 && leads[1] > 15, "{leads:?} in 20 second hands");
}
