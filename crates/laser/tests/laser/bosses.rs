use duelyard_laser::{Event, Input};
use engine::Seat::{First, Second};

use crate::support::{alone, hold, solo, ticks_of};

/// Where a boss goes in 20 seconds, round a player in the middle of the field.
fn track(movement: &str) -> Vec<[i32; 2]> {
    let boss = format!("boss = {{ movement = '{movement}', speed = 200, attacks = [] }}");
    let mut battle = solo(&format!("{boss}\nplayer.health = 999"));
    hold(&mut battle, alone(Input::RIGHT), 75);
    let later = || {
        hold(&mut battle, alone(Input::NONE), 10);
        battle.place(Second)
    };
    std::iter::repeat_with(later).take(120).collect()
}

fn span(track: &[[i32; 2]], axis: usize) -> i32 {
    let values = track.iter().map(|place| place[axis]);
    values.clone().max().unwrap_or(0) - values.min().unwrap_or(0)
}

#[test]
fn the_first_boss_walks_at_the_player_and_fires_every_1100_ms() {
    let mut battle = solo("");
    let heard = hold(&mut battle, alone(Input::NONE), 198);
    assert_eq!(ticks_of(&heard, Event::Fired(Second)), [66, 132, 198]);
    assert_eq!(ticks_of(&heard, Event::Warned), [39, 105, 171]);
    assert_eq!(battle.place(Second), [555, 300]);
}

#[test]
fn a_strafing_boss_keeps_to_its_side_and_a_bouncing_one_crosses_the_field() {
    for (movement, width) in [("strafe", 0..=0), ("bounce", 750..=900)] {
        assert!(width.contains(&span(&track(movement), 0)), "{movement}");
        assert!(span(&track(movement), 1) > 450, "{movement}");
    }
}

#[test]
fn an_orbiting_boss_circles_at_a_distance() {
    let track = track("orbit");
    let distance = |&[x, y]: &[i32; 2]| ((x - 450).pow(2) + (y - 300).pow(2)).isqrt();
    assert!(track[20..].iter().all(|place| (230..=270).contains(&distance(place))), "{track:?}");
    assert!(span(&track, 0) > 450);
}

#[test]
fn every_attack_hits_a_player_who_stays_and_misses_one_who_heeds_the_warning() {
    for kind in ["shot", "ring", "charge", "bombs"] {
        let after = |reaction| {
            let boss =
                format!("boss = {{ speed = 0, attacks = [{{ kind = '{kind}', rest = 2000 }}] }}");
            let mut battle = solo(&boss);
            assert_eq!(hold(&mut battle, alone(Input::NONE), 120), [(120, Event::Warned)]);
            hold(&mut battle, alone(reaction), 100);
            battle.health(First)
        };
        assert_eq!([after(Input::NONE), after(Input::UP)], [3, 4], "{kind}");
    }
}

#[test]
fn a_spread_fans_out_evenly_round_the_player() {
    let mut battle = solo(
        "cover = [{ x = 540, y = 0, width = 10, height = 600 }]
         boss = { speed = 0, attacks = [{ count = 3, spread = 45 }] }",
    );
    let heard = hold(&mut battle, alone(Input::NONE), 100);
    let landed = |y: i32| {
        let near = |event: &Event| matches!(event, Event::Blocked([_, at]) if at.abs_diff(y) <= 1);
        heard.iter().filter(|(_, event)| near(event)).count()
    };
    assert_eq!([100, 300, 500].map(landed), [1, 1, 1], "{heard:?}");
}

#[test]
fn the_second_phase_begins_once_and_brings_its_own_attacks() {
    let mut battle = solo(
        "coins = 0\nplayer.health = 99\n[boss]\nspeed = 0\nhealth = 9\nattacks = []
         second_phase = { health = 7, attacks = [{ kind = 'bombs' }] }",
    );
    let heard = hold(&mut battle, alone(Input::FIRE), 600);
    assert_eq!(ticks_of(&heard, Event::Enraged), ticks_of(&heard, Event::Hurt(Second, 1))[1..2]);
    assert!(ticks_of(&heard, Event::Blast([150, 300]))[0] > ticks_of(&heard, Event::Enraged)[0]);
}
