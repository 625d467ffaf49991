use duelyard_laser::{Event, Input, Outcome, Power, Tick};
use engine::Seat::{First, Second};

use crate::support::{DUMMY, alone, duel, hold, solo, ticks_of};

const MINUTE: u32 = 3600;

fn wall_at(x: u32) -> String {
    format!("cover = [{{ x = {x}, y = 0, width = 10, height = 600 }}]")
}

#[test]
fn a_player_starts_with_4_health_and_the_boss_with_5() {
    let battle = solo("");
    assert_eq!([battle.health(First), battle.health(Second)], [4, 5]);
}

#[test]
fn a_held_trigger_fires_every_27_ticks() {
    let heard = hold(&mut solo(DUMMY), alone(Input::FIRE), 60);
    assert_eq!(ticks_of(&heard, Event::Fired(First)), [1, 28, 55]);
}

#[test]
fn a_shot_asked_for_during_the_cooldown_is_dropped() {
    let mut battle = solo(DUMMY);
    hold(&mut battle, alone(Input::FIRE), 27);
    let heard = hold(&mut battle, alone(Input::NONE), 60);
    assert!(ticks_of(&heard, Event::Fired(First)).is_empty());
}

#[test]
fn a_laser_flies_14_pixels_a_tick_and_at_first_towards_the_opponent() {
    // 600 pixels apart, less the radii of a player (22) and of a laser (4): 41 ticks.
    let heard = hold(&mut duel("", [None; 2]), [Input::FIRE; 2], 45);
    assert_eq!(ticks_of(&heard, Event::Hurt(First, 1)), [41]);
    assert_eq!(ticks_of(&heard, Event::Hurt(Second, 1)), [41]);
}

#[test]
fn a_laser_lasts_60_ticks_and_a_slow_one_has_the_same_range() {
    // From about 26 pixels in, 840 pixels reach a wall at 860 and fall short of one at 870.
    for (speed, wall, reached) in [(840, 860, 1), (840, 870, 0), (120, 860, 1), (120, 870, 0)] {
        let toml = format!("{}\ncoins = 0\nplayer.laser_speed = {speed}", wall_at(wall));
        let mut battle = duel(&toml, [None; 2]);
        hold(&mut battle, [Input::LEFT, Input::DOWN], 60);
        hold(&mut battle, alone(Input::RIGHT | Input::FIRE), 1);
        let heard = hold(&mut battle, alone(Input::NONE), 600);
        assert_eq!(heard.len(), reached, "at {speed} towards {wall}");
    }
}

#[test]
fn a_laser_goes_the_way_its_owner_last_moved() {
    let roof = "cover = [{ x = 0, y = 0, width = 900, height = 100 }]";
    let mut battle = solo(&format!("{DUMMY}\n{roof}"));
    hold(&mut battle, alone(Input::UP | Input::RIGHT), 1);
    let heard = hold(&mut battle, alone(Input::FIRE), 26);
    assert!(matches!(heard.last(), Some((21, Event::Blocked([349..=350, 100])))), "{heard:?}");
}

#[test]
fn a_laser_never_hits_its_owner() {
    let mut battle = duel("player = { speed = 600, laser_speed = 120 }", [None; 2]);
    hold(&mut battle, alone(Input::DOWN | Input::FIRE), 100);
    assert_eq!(battle.health(First), 4);
}

#[test]
fn no_laser_is_fast_enough_to_pass_through_its_target() {
    for speed in (840..=6000).step_by(37) {
        let mut battle = duel(&format!("player.laser_speed = {speed}"), [None; 2]);
        // Off centre, the target is only 20 pixels deep.
        hold(&mut battle, [Input::NONE, Input::DOWN], 6);
        hold(&mut battle, alone(Input::FIRE), 1);
        hold(&mut battle, alone(Input::NONE), 60);
        assert_eq!(battle.health(Second), 3, "at {speed} pixels a second");
    }
}

#[test]
fn no_laser_is_fast_enough_to_pass_through_thin_cover() {
    for speed in (840..=6000).step_by(37) {
        let mut battle =
            duel(&format!("{}\nplayer.laser_speed = {speed}", wall_at(700)), [None; 2]);
        hold(&mut battle, [Input::FIRE; 2], 100);
        assert_eq!([battle.health(First), battle.health(Second)], [4, 4], "at {speed}");
    }
}

#[test]
fn a_diagonal_is_no_faster_than_a_straight_line() {
    let travelled = |way| {
        let mut battle = solo(DUMMY);
        hold(&mut battle, alone(way), 60);
        let [x, y] = battle.place(First);
        f64::from(x - 150).hypot(f64::from(y - 300))
    };
    assert_eq!(travelled(Input::RIGHT), 240.0);
    assert!((238.0..=240.0).contains(&travelled(Input::RIGHT | Input::DOWN)));
    assert_eq!(travelled(Input::RIGHT | Input::LEFT), 0.0);
}

#[test]
fn a_player_slides_along_cover_and_stays_on_the_field() {
    let mut battle = solo(&format!("{DUMMY}\n{}", wall_at(200)));
    hold(&mut battle, alone(Input::RIGHT | Input::DOWN), 200);
    assert_eq!(battle.place(First), [178, 578]);
}

#[test]
fn touching_the_boss_costs_1_and_a_hit_makes_a_player_safe_for_39_ticks() {
    let heard = hold(&mut solo("boss.attacks = []"), alone(Input::NONE), MINUTE);
    let hits = ticks_of(&heard, Event::Hurt(First, 1));
    assert_eq!(hits, [0, 39, 78, 117].map(|later| hits[0] + later));
}

#[test]
fn the_score_is_100_a_health_and_25_for_each_of_8_coins() {
    let mut battle = duel("", [None; 2]);
    hold(&mut battle, alone(Input::UP | Input::LEFT), 200);
    for way in [Input::RIGHT, Input::LEFT].into_iter().cycle().take(15) {
        hold(&mut battle, alone(way), 220);
        hold(&mut battle, alone(Input::DOWN), 10);
    }
    hold(&mut battle, alone(Input::NONE), 5 * MINUTE);
    assert_eq!(battle.verdict().unwrap().scores, [600, 400]);
}

#[test]
fn each_power_gives_what_it_promises() {
    let mut battle = duel("", [Some(Power::Damage), Some(Power::Health)]);
    assert_eq!([battle.health(First), battle.health(Second)], [4, 6]);
    hold(&mut battle, [Input::FIRE; 2], 41);
    assert_eq!([battle.health(First), battle.health(Second)], [3, 4]);

    let mut battle = duel("", [Some(Power::Speed), None]);
    hold(&mut battle, [Input::UP; 2], 30);
    assert_eq!([battle.place(First)[1], battle.place(Second)[1]], [140, 180]);
}

#[test]
fn a_duel_has_three_endings() {
    for (buttons, outcome) in [
        ([Input::FIRE, Input::NONE], Outcome::Won(First)),
        ([Input::NONE, Input::FIRE], Outcome::Won(Second)),
        ([Input::FIRE, Input::FIRE], Outcome::Draw),
    ] {
        let heard = hold(&mut duel("", [None; 2]), buttons, MINUTE);
        assert_eq!(heard.last().unwrap().1, Event::Ended(outcome));
    }
}

#[test]
fn falling_on_the_same_tick_as_the_boss_is_a_loss() {
    let mut battle = solo("boss = { health = 1, radius = 22, speed = 0 }\nplayer.health = 1");
    hold(&mut battle, alone(Input::NONE), 65);
    hold(&mut battle, alone(Input::FIRE), 60);
    assert_eq!([battle.health(First), battle.health(Second)], [0, 0]);
    assert_eq!(battle.verdict().unwrap().outcome, Outcome::Won(Second));
}

#[test]
fn a_battle_is_called_off_after_five_minutes() {
    let heard = hold(&mut duel("", [None; 2]), [Input::NONE; 2], 6 * MINUTE);
    assert_eq!(heard, [(5 * MINUTE, Event::Ended(Outcome::Timeout))]);
}

#[test]
fn a_time_reads_like_a_stopwatch() {
    assert_eq!([Tick(0), Tick(4035)].map(|time| time.to_string()), ["0:00.00", "1:07.25"]);
}
