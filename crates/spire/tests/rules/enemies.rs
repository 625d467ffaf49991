//! What each enemy's moves and powers do, at the lowest and the highest ascension.

rules! {
    large_acid_slime_spits_tackles_and_licks {
        "foes=Acid Slime (L)|Corrosive Spit;Acid Slime (L)|Tackle;Acid Slime (L)|Lick", "End"
            => "hp=23, Weak=2, discard=2 Slimed";
        "ascension=2&foes=Acid Slime (L)|Corrosive Spit;Acid Slime (L)|Tackle", "End" => "hp=20";
    }
    medium_acid_slime_spits_tackles_and_licks {
        "foes=Acid Slime (M)|Corrosive Spit;Acid Slime (M)|Tackle;Acid Slime (M)|Lick", "End"
            => "hp=33, Weak=1, discard=Slimed";
        "ascension=2&foes=Acid Slime (M)|Corrosive Spit;Acid Slime (M)|Tackle", "End" => "hp=30";
    }
    small_acid_slime_alternates {
        "foes=Acid Slime (S)|Tackle", "End; End" => "hp=47, Weak=1, foe.next=Tackle";
        "ascension=2&foes=Acid Slime (S)|Tackle", "End" => "hp=46";
    }
    blue_slaver_stabs_and_rakes {
        "foes=Blue Slaver|Stab;Blue Slaver|Rake", "End" => "hp=31, Weak=1";
        "ascension=17&foes=Blue Slaver|Stab;Blue Slaver|Rake", "End" => "hp=29, Weak=2";
    }
    cultists_ritual_starts_a_round_after_it_is_cast {
        "foes=Cultist", "End; End; End" => "hp=35, foe.Ritual=3, foe.Strength=6";
        "ascension=2&foes=Cultist", "End" => "foe.Ritual=4";
        "ascension=17&foes=Cultist", "End" => "foe.Ritual=5";
    }
    fat_gremlin_weakens_and_later_makes_frail {
        "foes=Fat Gremlin", "End" => "hp=46, Weak=1";
        "ascension=17&foes=Fat Gremlin", "End" => "hp=45, Weak=1, Frail=1";
    }
    fungi_beast_grows_and_its_death_makes_vulnerable {
        "foes=Fungi Beast|Bite;Fungi Beast|Grow", "End" => "hp=44, foe2.Strength=3";
        "ascension=17&foes=Fungi Beast|Grow", "End" => "foe.Strength=5";
        "foes=Fungi Beast|1/22|Bite|Spore Cloud 2;Cultist", "Cleave"
            => "energy=2, Vulnerable=2, foe.hp=0, foe.Spore Cloud=0, foe2.hp=92";
    }
    a_louse_bites_for_its_rolled_damage_and_curls_up_after_the_card {
        "foes=Green Louse|Bite|biteDamage=7;Green Louse|Spit Web;Red Louse|Grow", "End"
            => "hp=43, Weak=2, foe3.Strength=3";
        "ascension=17&foes=Red Louse|Grow", "End" => "foe.Strength=4";
        "foes=Red Louse|Bite|Curl Up 4", "Twin Strike"
            => "energy=2, foe.hp=90, foe.block=4, foe.Curl Up=0";
    }
    gremlin_nob_is_enraged_by_skills {
        "hand=&foes=Gremlin Nob", "End; Flex"
            => "Strength=2, Strength Down=2, foe.Enrage=2, foe.Strength=2";
        "foes=Gremlin Nob|Rush;Gremlin Nob|Skull Bash", "End" => "hp=30, Vulnerable=2";
        "ascension=18&foes=Gremlin Nob", "End; End; End"
            => "hp=18, Vulnerable=1, foe.Enrage=3, foe.next=Rush";
    }
    gremlin_wizard_charges_twice_and_then_three_times {
        "foes=Gremlin Wizard", "End; End; End; End; End; End" => "hp=25, foe.next=Ultimate Blast";
        "ascension=17&foes=Gremlin Wizard", "End; End; End" => "hp=20, foe.next=Ultimate Blast";
    }
    hexaghost_sizes_divider_to_the_players_hp {
        "foes=Hexaghost", "End; End" => "hp=20, foe.next=Sear";
    }
    hexaghost_runs_through_its_cycle {
        "hp=80&draw=&foes=Hexaghost|Sear|cycleStep=0", "End; End; End; End"
            => "hp=50, foe.block=12, foe.Strength=2, foe.next=Tackle";
        "ascension=19&foes=Hexaghost|Sear;Hexaghost|Tackle;Hexaghost|Inflame", "End"
            => "hp=32, discard=2 Burn, foe3.block=12, foe3.Strength=3";
    }
    inferno_upgrades_burns_and_adds_three {
        "discard=Burn&foes=Hexaghost|Inferno", "End; End" => "hp=32, discard=5 Burn+/5 Flex";
        "ascension=4&foes=Hexaghost|Inferno", "End" => "hp=32";
    }
    jaw_worm_chomps_thrashes_and_bellows {
        "foes=Jaw Worm|Chomp;Jaw Worm|Thrash", "End" => "hp=32, foe2.block=5";
        "ascension=17&foes=Jaw Worm|Chomp;Jaw Worm|Bellow", "End"
            => "hp=38, foe2.block=9, foe2.Strength=5";
    }
    lagavulin_wakes_by_itself_after_three_turns {
        "against=Lagavulin", "End; End" => "foe.block=8, foe.next=Sleep";
        "against=Lagavulin", "End; End; End" => "foe.block=0, foe.Metallicize=0, foe.next=Attack";
        "against=Lagavulin", "Flex" => "Strength=2, Strength Down=2, foe.next=Sleep";
    }
    lagavulin_siphons_after_two_attacks {
        "foes=Lagavulin|Stunned", "End; End; End; End"
            => "hp=14, Strength=-1, Dexterity=-1, foe.next=Attack";
        "ascension=18&foes=Lagavulin|Attack|after Attack", "End; End"
            => "hp=30, Strength=-2, Dexterity=-2";
    }
    looter_mugs_twice_and_leaves {
        "foes=Looter", "End; End" => "50%: hp=30, foe.next=Lunge | 50%: hp=30, foe.next=Smoke Bomb";
        "ascension=2&foes=Looter|Lunge", "End; End" => "hp=36, foe.block=6, foe.next=Escape";
        "foes=Looter|Escape;Gremlin Wizard", "End" => "foe.escaped=true";
        "relics=Burning Blood&foes=Looter|Escape", "End" => "result=Won, hp=56";
    }
    mad_gremlin_is_angered_only_by_lost_hp {
        "foes=Mad Gremlin|Angry 1", "Twin Strike; End" => "hp=44, foe.hp=90, foe.Strength=2";
        "foes=Mad Gremlin|Angry 1|block 6", "Strike" => "energy=2, foe.block=0";
    }
    red_slaver_stabs_scrapes_and_entangles_for_one_turn {
        "foes=Red Slaver|Stab;Red Slaver|Scrape;Red Slaver|Entangle", "End"
            => "hp=29, Vulnerable=1, Entangled=1";
        "ascension=17&buffs=Entangled&foes=Red Slaver|Stab;Red Slaver|Scrape", "End"
            => "hp=27, Vulnerable=2, Entangled=0";
    }
    sentries_alternate_from_opposite_starts {
        "against=3 Sentries", "End"
            => "hp=41, discard=4 Dazed/5 Flex, foe.next=Beam, foe2.next=Bolt";
        "ascension=18&foes=Sentry;Sentry", "End" => "hp=40, discard=3 Dazed";
    }
    shield_gremlin_protects_another_until_it_is_alone {
        "foes=Shield Gremlin;Gremlin Wizard;Gremlin Wizard", "End"
            => "50%: foe2.block=7, foe3.block=0 | 50%: foe2.block=0, foe3.block=7";
        "ascension=17&foes=Shield Gremlin", "End" => "foe.block=11, foe.next=Shield Bash";
        "foes=Shield Gremlin|Shield Bash", "End" => "hp=44, foe.next=Shield Bash";
    }
    slime_boss_sprays_prepares_and_slams {
        "foes=Slime Boss", "End; End; End" => "hp=15, foe.next=Goop Spray";
        "ascension=19&foes=Slime Boss;Slime Boss|Slam", "End" => "hp=12, discard=5 Slimed";
    }
    slime_boss_splits_at_half_hp_and_later_enemies_move_up {
        "foes=Slime Boss|76/140|Slam;Cultist", "Anger on Slime Boss; End"
            => "foe.name=Spike Slime (L), foe.hp=70, foe.Split=1, foe2.name=Acid Slime (L), \
                foe2.hp=70, foe2.Split=1, foe3.hp=100, foe3.Ritual=3";
        "foes=Slime Boss|77/140|Slam", "Anger" => "foe.hp=71, foe.next=Slam";
    }
    sneaky_gremlin_punctures {
        "foes=Sneaky Gremlin", "End" => "hp=41";
        "ascension=2&foes=Sneaky Gremlin", "End" => "hp=40";
    }
    spike_slimes_tackle_and_make_frail {
        "foes=Spike Slime (L)|Flame Tackle;Spike Slime (M)|Flame Tackle;Spike Slime (S)", "End"
            => "hp=21, discard=3 Slimed";
        "ascension=17&foes=Spike Slime (L)|Lick;Spike Slime (M)|Lick;Spike Slime (S)", "End"
            => "hp=44, Frail=4";
        "foes=Spike Slime (L)|20/70|Split", "End" => "foe.name=Spike Slime (M), foe2.hp=20";
    }
    the_guardian_runs_through_its_offensive_moves {
        "hp=80&foes=The Guardian", "End; End; End; End"
            => "hp=20, Vulnerable=1, Weak=1, foe.next=Charging Up";
    }
    the_guardian_shifts_mode_after_the_card_that_wears_it_down {
        "foes=The Guardian|Mode Shift 30", "Strike" => "energy=2, foe.hp=94, foe.Mode Shift=24";
        "foes=The Guardian|Mode Shift 5", "Twin Strike"
            => "energy=2, foe.hp=90, foe.block=20, foe.Mode Shift=0, foe.next=Defensive Mode";
        "foes=The Guardian|Defensive Mode", "End; End; End"
            => "hp=25, foe.Mode Shift=40, foe.next=Whirlwind";
    }
    sharp_hide_stings_even_as_the_guardian_dies {
        "foes=The Guardian|Roll Attack|Sharp Hide 3", "Twin Strike" => "hp=47, energy=2, foe.hp=90";
        "hp=3&foes=The Guardian|1/240|Roll Attack|Sharp Hide 3", "Strike" => "result=Lost, hp=0";
    }
    a_burning_elite_regenerates_and_keeps_its_extra_metallicize {
        "foes=Gremlin Wizard|97/100|Regenerate 2", "End; End" => "foe.hp=100";
        "foes=Lagavulin|Metallicize 12", "Anger" => "foe.hp=94, foe.Metallicize=4";
    }
}
