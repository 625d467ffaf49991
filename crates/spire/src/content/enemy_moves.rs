//! The names of the enemies' moves. What a move does is in the entry of the enemy that makes it.

pub(crate) struct Named {
    name: &'static str,
}

const fn named(name: &'static str) -> Named {
    Named { name }
}

table! {
    /// The name of an enemy's move. Several enemies may use one name for different moves.
    EnemyMove, "move", Named;

    Activate => named("Activate"),
    Attack => named("Attack"),
    Beam => named("Beam"),
    Bellow => named("Bellow"),
    Bite => named("Bite"),
    Bolt => named("Bolt"),
    Charging => named("Charging"),
    ChargingUp => named("Charging Up"),
    Chomp => named("Chomp"),
    CorrosiveSpit => named("Corrosive Spit"),
    DarkStrike => named("Dark Strike"),
    DefensiveMode => named("Defensive Mode"),
    Divider => named("Divider"),
    Entangle => named("Entangle"),
    Escape => named("Escape"),
    FierceBash => named("Fierce Bash"),
    FlameTackle => named("Flame Tackle"),
    GoopSpray => named("Goop Spray"),
    Grow => named("Grow"),
    Incantation => named("Incantation"),
    Inferno => named("Inferno"),
    Inflame => named("Inflame"),
    Lick => named("Lick"),
    Lunge => named("Lunge"),
    Mug => named("Mug"),
    Preparing => named("Preparing"),
    Protect => named("Protect"),
    Puncture => named("Puncture"),
    Rake => named("Rake"),
    RollAttack => named("Roll Attack"),
    Rush => named("Rush"),
    Scrape => named("Scrape"),
    Scratch => named("Scratch"),
    Sear => named("Sear"),
    ShieldBash => named("Shield Bash"),
    SiphonSoul => named("Siphon Soul"),
    SkullBash => named("Skull Bash"),
    Slam => named("Slam"),
    Sleep => named("Sleep"),
    Smash => named("Smash"),
    SmokeBomb => named("Smoke Bomb"),
    SpitWeb => named("Spit Web"),
    Split => named("Split"),
    Stab => named("Stab"),
    Stunned => named("Stunned"),
    Tackle => named("Tackle"),
    Thrash => named("Thrash"),
    TwinSlam => named("Twin Slam"),
    UltimateBlast => named("Ultimate Blast"),
    VentSteam => named("Vent Steam"),
    Whirlwind => named("Whirlwind"),
}
