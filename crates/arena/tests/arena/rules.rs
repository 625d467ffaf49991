use duelyard_arena::{
    Attack, Element, Event, Fight, GAME, Mode, Move, NotationError, Setup, fight, toss,
};
use engine::{IllegalMove, Record, Rng, Script, Seat, conformance, outcomes};

use crate::{cinder, fighter, moss, volt};

fn cinder_v_volt(mode: Mode) -> Setup {
    Setup { fighters: [cinder(), volt()], mode, first: Seat::First }
}

#[test]
fn both_modes_keep_the_engines_contract() {
    for mode in Mode::ALL {
        conformance::check(&cinder_v_volt(mode).battle(), 50);
    }
}

#[test]
fn damage_follows_the_formula_in_whole_numbers() {
    for (attacker, attack, defender, defense, expected) in [
        ("fire", 100, "water", 100, 25),
        ("grass", 100, "water", 100, 100),
        ("electric", 100, "fire", 100, 50),
        ("grass", 57, "electric", 19, 150),
        ("grass", 35, "fire", 5, 175),
        ("fire", 1, "fire", 9999, 1),
        ("fire", 9999, "grass", 1, 999_900),
    ] {
        let attacker = fighter(&format!("A,{attacker},{attack},1,1"));
        let defender = fighter(&format!("B,{defender},1,{defense},1"));
        assert_eq!(attacker.damage(&defender)[Attack::One], expected);
    }
}

#[test]
fn each_attack_is_rounded_up_on_its_own() {
    assert_eq!(cinder().damage(&volt()), [65, 130, 390]);
    assert_eq!(volt().damage(&cinder()), [64, 128, 384]);
    assert_eq!(cinder().damage(&moss()), [80, 160, 480]);
    assert_eq!(moss().damage(&cinder()), [29, 57, 171]);
}

#[test]
fn the_special_uses_strength() {
    assert_eq!(fighter("A,fire,40,1,1,4").damage(&volt()), [50, 100, 30]);
}

#[test]
fn the_type_chart() {
    let chart = Element::ALL.map(|by| Element::ALL.map(|on| by.against(on).factor()));
    let expected =
        [[0.5, 0.5, 2.0, 1.0], [2.0, 0.5, 0.5, 0.5], [0.5, 2.0, 0.5, 1.0], [1.0, 2.0, 1.0, 0.5]];
    assert_eq!(chart, expected);
}

#[test]
fn the_coin_is_fair() {
    assert_eq!(outcomes(toss).collect::<Vec<_>>(), [(0.5, Seat::First), (0.5, Seat::Second)]);
}

#[test]
fn a_fight_tells_of_entrances_attacks_last_words_and_the_winner() {
    let mut fight = Fight::new(Setup { fighters: [cinder(), moss()], ..cinder_v_volt(Mode::Roll) });
    for attack in [Attack::One, Attack::Special, Attack::One, Attack::Special] {
        fight.play(Move::Roll, &mut Script::new(&[attack as u32])).unwrap();
    }
    for attack in [Attack::Two, Attack::Two] {
        fight.play(Move::Roll, &mut Script::new(&[attack as u32])).unwrap();
    }
    let texts: Vec<String> = fight.reports().map(|report| report.text).collect();
    assert_eq!(texts[0], "Cinder enters with 390 health and strikes first.");
    assert_eq!(texts[1], "Moss enters with 450 health.");
    assert_eq!(texts[2], "Cinder uses Attack 1 for 80 (double damage). Moss has 370 left.");
    assert_eq!(
        texts[7..],
        [
            "Moss uses Attack 2 for 57 (half damage). Cinder has 0 left.",
            "Cinder falls: \"Keep the embers warm.\"",
            "Moss wins!"
        ]
    );
    assert_eq!(fight.play(Move::Roll, &mut Rng::new(0)), Err(IllegalMove::GameOver));
}

#[test]
fn a_miss_only_passes_the_turn() {
    let mut fight = Fight::new(cinder_v_volt(Mode::Pick));
    fight.play(Move::Pick(Attack::Special), &mut Script::new(&[0])).unwrap();
    let miss =
        Event::Attacked { seat: Seat::First, attack: Attack::Special, damage: 0, health_left: 350 };
    assert_eq!(fight.events().last(), Some(&miss));
    assert_eq!(fight.battle().turn(), Some(Seat::Second));
}

#[test]
fn an_attack_cannot_be_picked_in_roll_mode() {
    let mut fight = Fight::new(cinder_v_volt(Mode::Roll));
    let refusal = fight.play(Move::Pick(Attack::Special), &mut Rng::new(0));
    assert_eq!(refusal, Err(IllegalMove::NotOffered));
}

#[test]
fn a_fight_comes_back_from_its_notation_and_its_record_at_every_turn() {
    for (seed, mode) in (0..20).zip(Mode::ALL.into_iter().cycle()) {
        let whole = fight(cinder_v_volt(mode), &mut Rng::new(seed));
        for fight in (0..=whole.turns()).map(|turns| whole.rewound(turns)) {
            let noted = Fight::from_notation(cinder_v_volt(mode), &fight.notation());
            assert_eq!(noted.unwrap(), fight);
            assert_eq!(Fight::from_events(cinder_v_volt(mode), fight.events()).unwrap(), fight);
            let json = serde_json::to_string(fight.record()).unwrap();
            assert_eq!(Fight::from_record(Record::from_json(GAME, &json).unwrap()).unwrap(), fight);
        }
    }
}

#[test]
fn notation_that_cannot_have_happened_is_refused() {
    let read = |notation| Fight::from_notation(cinder_v_volt(Mode::Roll), notation).unwrap_err();
    assert_eq!(read("0!"), NotationError::Unreadable('!'));
    assert_eq!(read("0D"), NotationError::Impossible(3), "a miss in roll mode");
    assert_eq!(read("CA"), NotationError::Impossible(2), "a turn after the end");
}
