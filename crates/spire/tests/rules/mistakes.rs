//! The rules that other simulators got wrong, and the opening position.

use duelyard_spire::{Budget, Move, Position};

rules! {
    a_weak_jaw_worm_chomps_for_8 {
        "foes=Jaw Worm|Chomp|Weak 1", "End" => "hp=42, foe.Weak=0";
    }
    a_fresh_debuff_does_not_run_out_before_the_players_turn {
        "draw=Strike&hand=&foes=Acid Slime (S)|Lick", "End; Strike"
            => "energy=2, Weak=1, foe.hp=96";
    }
    damage_is_rounded_once_at_the_end {
        "buffs=Weak (1)&foes=Cultist|Vulnerable 1", "Strike+" => "energy=2, foe.hp=90";
    }
    body_slam_without_block_deals_nothing_and_is_discarded {
        "", "Body Slam" => "energy=2, foe.hp=100, discard=Body Slam";
    }
    strength_adds_no_damage_to_bellow {
        "foes=Jaw Worm|Bellow|Strength 3", "End" => "hp=50, foe.Strength=6, foe.block=6";
    }
    the_children_of_a_slime_have_its_hp_and_none_of_its_debuffs {
        "foes=Acid Slime (L)|40/70|Tackle", "Bash; End"
            => "foe.name=Acid Slime (M), foe.hp=32, foe.Vulnerable=0, foe2.name=Acid Slime (M), \
                foe2.hp=32";
    }
    a_loaded_ritual_is_not_taken_to_be_fresh {
        "turn=2&foes=Cultist|Dark Strike|Ritual 3", "End; End" => "hp=35, foe.Strength=6";
    }
    one_lost_hp_wakes_lagavulin {
        "foes=Lagavulin|block 8|Metallicize 8", "Strike+"
            => "energy=2, foe.hp=99, foe.block=0, foe.Metallicize=0, foe.next=Stunned";
    }
    regret_goes_through_block {
        "hand=Regret,Strike,Defend&block=10&buffs=Barricade", "End" => "hp=47, block=10";
    }
    pen_nib_doubles_strength_too {
        "relics=Pen Nib (9)&buffs=Strength (3)", "Strike"
            => "energy=2, foe.hp=82, Pen Nib=0, relics=Pen Nib";
    }
}

#[test]
fn the_opening_moves_do_what_the_worked_example_says() {
    let opening = Position::opening();
    let mut moves = Vec::new();
    opening.legal_moves(&mut moves);
    let summary = |&chosen: &Move| {
        let next = &opening.outcomes(chosen, Budget::OVERVIEW).listed[0].position;
        let (you, worm) = (next.player(), next.enemies()[0]);
        let vulnerable = worm.power(duelyard_spire::Power::Vulnerable);
        (opening.label(chosen), [you.hp(), you.energy(), you.block(), worm.hp(), vulnerable])
    };
    assert_eq!(
        moves.iter().map(summary).collect::<Vec<_>>(),
        [
            ("Play Bash on Jaw Worm".into(), [80, 1, 0, 34, 2]),
            ("Play Defend".into(), [80, 2, 5, 42, 0]),
            ("Play Strike on Jaw Worm".into(), [80, 2, 0, 36, 0]),
            ("End turn".into(), [69, 3, 0, 42, 0]),
        ]
    );
    let outcomes = opening.outcomes(Move::EndTurn, Budget::OVERVIEW).listed;
    let next = |it: &Position| it.enemies()[0].next_move().unwrap().name();
    let odds: Vec<_> = outcomes.iter().map(|it| (next(&it.position), it.chance)).collect();
    assert_eq!(odds, [("Bellow", 0.590625), ("Thrash", 0.409375)]);
}
