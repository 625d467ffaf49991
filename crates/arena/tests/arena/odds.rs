use duelyard_arena::{Attack, Battle, Bot, Fight, Fighter, Mode, Move, Setup, fight, odds, toss};
use engine::{Rng, Seat, Solution};
use proptest::prelude::{Strategy, proptest};

use crate::{assert_close, cinder, fighter, moss, seeded, volt};

fn battle(a: &Fighter, b: &Fighter, mode: Mode) -> Battle {
    Battle::new([a, b], mode, Seat::First)
}

#[test]
fn the_worked_values() {
    for (mode, leading, following, coin) in [
        (Mode::Roll, 0.771042208, 0.557388272, 0.664215240),
        (Mode::Pick, 0.681132476, 0.593871552, 0.637502014),
    ] {
        let battle = battle(&cinder(), &volt(), mode);
        assert_close(odds::win_chance(&battle), leading);
        assert_close(odds::by_first_striker(&battle)[Seat::Second], following);
        assert_close(odds::before_toss(&battle), coin);
    }
    assert_close(odds::before_toss(&battle(&cinder(), &moss(), Mode::Roll)), 0.983033342);
    assert_close(odds::before_toss(&battle(&cinder(), &moss(), Mode::Pick)), 0.969445113);
}

/// Fighters whose Special may be their weakest attack, or may finish the fight at once.
fn small_fighter() -> impl Strategy<Value = Fighter> {
    (1..30, 20..90, 1..45, 1..40).prop_map(|(attack, defense, health, strength)| {
        fighter(&format!("A,fire,{attack},{defense},{health},{strength}"))
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn odds_and_best_play_agree_with_the_plain_solver(
        a in small_fighter(), b in small_fighter(), seed: u64,
    ) {
        for mode in Mode::ALL {
            let mut rng = Rng::new(seed);
            let setup = Setup { fighters: [a.clone(), b.clone()], mode, first: toss(&mut rng) };
            let solution = Solution::new(&setup.battle(), 100_000).unwrap();
            let perfect = Bot::perfect(&setup.battle());
            let mut fight = Fight::new(setup);
            while fight.play_bot(&Bot::casual(), &mut rng).is_ok() {}

            for (position, along) in fight.positions().iter().zip(odds::along(fight.positions())) {
                let value = solution.value(position).unwrap();
                assert_close(odds::win_chance(position), value);
                assert_close(along, value);
                let Some(seat) = position.turn() else { continue };
                let worth = |chosen| solution.move_value(position, seat, &chosen).unwrap();
                assert_close(worth(perfect.choose(position, &mut rng)), value);
                for (attack, own) in Attack::ALL.into_iter().zip(odds::attack_values(position).into_iter().flatten()) {
                    let firsts = if seat == Seat::First { own } else { 1.0 - own };
                    assert_close(firsts, worth(Move::Pick(attack)));
                }
            }
        }
    }
}

/// Long enough that the tails of the tables are cut off, and that curves are kept.
#[test]
fn long_battles_agree_with_the_plain_solver() {
    let (a, b) = (fighter("A,fire,3,100,200,2"), fighter("B,fire,3,100,205,1"));
    assert_eq!((a.damage(&b), b.damage(&a)), ([1, 2, 3], [1, 2, 2]));
    for mode in Mode::ALL {
        let battle = battle(&a, &b, mode);
        let solution = Solution::new(&battle, 100_000).unwrap();
        assert_close(odds::win_chance(&battle), solution.value(&battle).unwrap());
    }
}

#[test]
fn the_slowest_pair_is_answered() {
    let wall = fighter("Wall,fire,1,9999,9999");
    assert_eq!(wall.damage(&wall), [1, 1, 1]);
    let [leading, following] = odds::by_first_striker(&battle(&wall, &wall, Mode::Roll));
    assert_close(leading, 1.0);
    assert_close(following, 0.0);

    // Both always pick Attack 1, so the leader gains half the chance of a dead heat: that two
    // runs of 9,999 hits have the same number of misses.
    let (mut log_chance, mut dead_heat) = (9999.0 * 0.7_f64.ln(), 0.0);
    for misses in (0..10_000).map(f64::from) {
        dead_heat += (2.0 * log_chance).exp();
        log_chance += (0.3 * (9999.0 + misses) / (misses + 1.0)).ln();
    }
    assert_close(odds::win_chance(&battle(&wall, &wall, Mode::Pick)), 0.5 + dead_heat / 2.0);
}

#[test]
fn simulated_fights_agree_with_the_exact_odds() {
    const FIGHTS: u32 = 10_000;
    for mode in Mode::ALL {
        let mut rng = Rng::new(2);
        let wins = (0..FIGHTS).filter(|_| {
            let setup = Setup { fighters: [cinder(), volt()], mode, first: toss(&mut rng) };
            fight(setup, &mut rng).battle().winner() == Some(Seat::First)
        });
        let simulated = wins.count() as f64 / f64::from(FIGHTS);
        let exact = odds::before_toss(&battle(&cinder(), &volt(), mode));
        let error = (exact * (1.0 - exact) / f64::from(FIGHTS)).sqrt();
        assert!((simulated - exact).abs() < 3.0 * error, "{mode}: {simulated} against {exact}");
    }
}
