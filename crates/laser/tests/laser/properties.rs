use std::sync::Arc;

use duelyard_laser::{Battle, Campaign, Event, Input, Level, Lineup, Outcome, Power, duel_fields};
use engine::{Seat, Silent};
use proptest::prelude::{ProptestConfig, Strategy, any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use proptest::{collection, option, prop_oneof};

use crate::support::{entrant, level};

/// Buttons held for a while each, as a player's are.
fn buttons() -> impl Strategy<Value = Vec<Input>> {
    let held = (0..32u8, 1..40usize).prop_map(|(bits, ticks)| {
        vec![Input::try_from(bits).expect("five bits are five buttons"); ticks]
    });
    collection::vec(held, 60).prop_map(|runs| runs.concat())
}

fn power() -> impl Strategy<Value = Option<Power>> {
    option::of(select(Power::ALL))
}

/// A level with its settings at their limits.
fn extreme_level() -> impl Strategy<Value = Arc<Level>> {
    let movement = select(&["chase", "strafe", "orbit", "bounce"][..]);
    let kind = select(&["shot", "ring", "charge", "bombs"][..]);
    (movement, kind, any::<[bool; 6]>()).prop_map(|(movement, kind, high)| {
        let limit = |index: usize, least: u32, most: u32| if high[index] { most } else { least };
        let (coins, speed, radius) = (limit(0, 1, 30), limit(1, 0, 600), limit(2, 20, 100));
        let (laser, count, spread) = (limit(3, 120, 6000), limit(4, 1, 24), limit(5, 1, 180));
        level(&format!(
            "coins = {coins}\ncoin_value = 9999
             cover = [{{ x = 180, y = 0, width = 540, height = 600 }}]
             player = {{ health = 20, speed = 600, laser_speed = {laser}, cooldown = 100 }}
             [boss]\nmovement = '{movement}'\nspeed = {speed}\nradius = {radius}
             [[boss.attacks]]\nkind = '{kind}'\nrest = 0\nwarning = 200
             count = {count}\nspread = {spread}\nspeed = {laser}"
        ))
    })
}

fn battle() -> impl Strategy<Value = (Arc<Level>, Lineup, u32)> {
    let stages = Campaign::built_in().stages.into_iter().map(|stage| stage.level);
    let built_in = select(stages.chain(duel_fields()).collect::<Vec<_>>());
    let solo = power().prop_map(|power| Lineup::Solo(entrant(power)));
    let duel = [power(), power()].prop_map(|powers| Lineup::Duel(powers.map(entrant)));
    (prop_oneof![built_in, extreme_level()], prop_oneof![solo, duel], any::<u32>())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_same_seed_and_inputs_give_the_same_state_at_every_tick(
        (level, lineup, seed) in battle(), first in buttons(), second in buttons(),
    ) {
        let mut heard = Battle::new(level.clone(), &lineup, seed);
        let mut restored = Battle::new(level, &lineup, seed);
        for buttons in first.into_iter().zip(second) {
            heard.step(buttons.into(), &mut Vec::new());
            restored = restored.clone();
            restored.step(buttons.into(), &mut Silent);
            prop_assert_eq!(&heard, &restored);
        }
    }

    #[test]
    fn health_stops_at_0_and_a_battle_ends_once(
        (level, lineup, seed) in battle(), first in buttons(), second in buttons(),
    ) {
        let mut battle = Battle::new(level, &lineup, seed);
        let mut events = Vec::new();
        for buttons in first.into_iter().zip(second).cycle().take(20_000) {
            let ended = battle.is_over().then(|| battle.clone());
            battle.step(buttons.into(), &mut events);
            prop_assert!(Seat::BOTH.iter().all(|&seat| battle.health(seat) >= 0));
            if let Some(ended) = ended {
                prop_assert_eq!(&battle, &ended);
                break;
            }
        }
        let ending = events.iter().position(|event| matches!(event, Event::Ended(_)));
        prop_assert_eq!(ending, Some(events.len() - 1));
    }

    #[test]
    fn mirrored_inputs_never_give_either_seat_a_lead(
        level in select(duel_fields()), power in power(), seed: u32, buttons in buttons(),
    ) {
        let mut battle = Battle::new(level, &Lineup::Duel([power; 2].map(entrant)), seed);
        for &held in buttons.iter().cycle().take(20_000) {
            battle.step([held, held.mirrored()], &mut Silent);
            prop_assert_eq!(battle.health(Seat::First), battle.health(Seat::Second));
        }
        let verdict = battle.verdict().expect("five minutes have passed");
        prop_assert!(matches!(verdict.outcome, Outcome::Draw | Outcome::Timeout));
        prop_assert_eq!(verdict.scores[0], verdict.scores[1]);
    }
}
