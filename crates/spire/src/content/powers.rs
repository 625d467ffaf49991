//! Every power, in the order in which those that share a trigger act.

use super::effect::Op::{
    Block, Conjure, Damage, DamageAll, DamageRandom, Draw, Energy, Gain, Heal, LoseHp, PlayTop,
    Smoulder,
};
use super::effect::{Effect, Gift, Pool};
use super::trigger::Trigger::{
    AttackPlayed, Attacked, BlockGained, EnemyDebuffed, Exhausted, HandDrawn, JunkDrawn, RoundEnd,
    SelfHarmed, StatusDrawn, TurnEnd, TurnEnding, TurnStart, Wounded,
};
use super::trigger::{Timing, Trigger};

/// A power. Hooks are the player's: the rules for enemies read their few powers directly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PowerDef {
    pub(crate) name: &'static str,
    pub(crate) id: &'static str,
    /// What it does; `#` stands for its stacks.
    pub(crate) text: &'static str,
    pub(crate) debuff: bool,
    /// Whether it is just on or off.
    pub(crate) switch: bool,
    /// Whether cards call it by name, rather than spell out what it does.
    pub(crate) keyword: bool,
    pub(crate) enemy_only: bool,
    /// The amounts of these effects are multiplied by the stacks.
    pub(crate) hook: Option<(Trigger, Timing, &'static [Effect])>,
    /// When it loses a stack.
    pub(crate) fades: Option<Trigger>,
    /// When it loses them all.
    pub(crate) ends: Option<Trigger>,
}

const fn buff(name: &'static str, text: &'static str) -> PowerDef {
    PowerDef {
        name,
        id: name,
        text,
        debuff: false,
        switch: false,
        keyword: false,
        enemy_only: false,
        hook: None,
        fades: None,
        ends: None,
    }
}

const fn debuff(name: &'static str, text: &'static str) -> PowerDef {
    PowerDef { debuff: true, ..buff(name, text) }
}

impl PowerDef {
    const fn id(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    const fn switch(self) -> Self {
        Self { switch: true, ..self }
    }

    const fn keyword(self) -> Self {
        Self { keyword: true, ..self }
    }

    const fn enemy_only(self) -> Self {
        Self { enemy_only: true, ..self }
    }

    const fn on(self, trigger: Trigger, effects: &'static [Effect]) -> Self {
        Self { hook: Some((trigger, Timing::Queued, effects)), ..self }
    }

    const fn at_once(self, trigger: Trigger, effects: &'static [Effect]) -> Self {
        Self { hook: Some((trigger, Timing::AtOnce, effects)), ..self }
    }

    const fn fades(self, trigger: Trigger) -> Self {
        Self { fades: Some(trigger), ..self }
    }

    const fn ends(self, trigger: Trigger) -> Self {
        Self { ends: Some(trigger), ..self }
    }
}

table! {
    /// A buff or a debuff of the player or of an enemy.
    Power, "power", PowerDef;

    // An enemy has room for the powers down to Thievery.
    Strength => buff("Strength", "Changes the damage of each attack by #.").keyword(),
    Vulnerable => debuff("Vulnerable", "Takes 50% more damage from attacks for # turn(s).")
        .fades(RoundEnd).keyword(),
    Weak => debuff("Weak", "Deals 25% less damage with attacks for # turn(s).")
        .fades(RoundEnd).keyword().id("Weakened"),
    Artifact => buff("Artifact", "Cancels the next # debuff(s).").keyword(),
    Metallicize => buff("Metallicize", "Gain # Block as each turn ends.")
        .on(TurnEnding, &[Block.of(1)]),
    Ritual => buff("Ritual", "Gain # Strength as each turn ends.")
        .on(TurnEnd, &[Gain(Power::Strength).of(1)]),
    Angry => buff("Angry", "Gains # Strength whenever an attack takes HP from it.").enemy_only(),
    CurlUp => buff("Curl Up", "Gains # Block the first time an attack takes HP from it.")
        .enemy_only(),
    Enrage => buff("Enrage", "Gains # Strength whenever you play a skill.")
        .enemy_only().id("Anger"),
    ModeShift => buff("Mode Shift", "Once it has lost # more HP, it gains 20 Block and curls up.")
        .enemy_only(),
    Regenerate => buff("Regenerate", "Heals # HP as each of its turns ends.").enemy_only(),
    Shackled => debuff("Shackled", "Gets # Strength back as its turn ends.").enemy_only(),
    SharpHide => buff("Sharp Hide", "You take # damage whenever you play an attack.").enemy_only(),
    Split => buff("Split", "At half its HP or less, it splits in two on its next turn.")
        .switch().enemy_only(),
    SporeCloud => buff("Spore Cloud", "Its death gives you # Vulnerable.").enemy_only(),
    Thievery => buff("Thievery", "Steals # gold with each attack.").enemy_only(),

    Barricade => buff("Barricade", "Your Block stays from turn to turn.").switch(),
    Berserk => buff("Berserk", "Gain # energy as each turn starts.").on(TurnStart, &[Energy.of(1)]),
    Brutality => buff("Brutality", "As each turn starts, draw # card(s) and lose # HP.")
        .on(HandDrawn, &[Draw.of(1), LoseHp.of(1)]),
    Buffer => buff("Buffer", "Prevents your next # loss(es) of HP.").keyword(),
    Combust => buff("Combust", "As each turn ends, deal # to all enemies; each copy costs 1 HP.")
        .on(TurnEnd, &[Smoulder.once(), DamageAll.of(1)]),
    Confused => debuff("Confused", "Each card you draw gets a random cost from 0 to 3.")
        .switch().id("Confusion"),
    Corruption => buff("Corruption", "Skills are free, and exhaust when played.").switch(),
    DarkEmbrace => buff("Dark Embrace", "Draw # card(s) whenever a card is exhausted.")
        .on(Exhausted, &[Draw.of(1)]),
    DemonForm => buff("Demon Form", "Gain # Strength as each turn starts.")
        .on(HandDrawn, &[Gain(Power::Strength).of(1)]),
    Dexterity => buff("Dexterity", "Changes the Block from each card by #.").keyword(),
    DexterityDown => debuff("Dexterity Down", "Lose # Dexterity as this turn ends.")
        .on(TurnEnd, &[Gain(Power::Dexterity).of(-1)]).ends(TurnEnd).id("DexLoss"),
    DoubleTap => buff("Double Tap", "Play your next # attack(s) this turn twice.").ends(TurnEnd),
    Duplication => buff("Duplication", "Play your next # card(s) this turn twice.")
        .fades(RoundEnd).id("DuplicationPower"),
    Entangled => debuff("Entangled", "You cannot play attacks this turn.").switch().ends(TurnEnd),
    Evolve => buff("Evolve", "Draw # card(s) whenever you draw a status.")
        .on(StatusDrawn, &[Draw.of(1)]),
    FeelNoPain => buff("Feel No Pain", "Gain # Block whenever a card is exhausted.")
        .on(Exhausted, &[Block.of(1)]),
    FireBreathing => buff("Fire Breathing", "Drawing a status or a curse deals # to all enemies.")
        .on(JunkDrawn, &[DamageAll.of(1)]),
    FlameBarrier => buff("Flame Barrier", "Until your next turn, each hit on you deals # back.")
        .at_once(Attacked, &[Damage.of(1)]).ends(TurnStart),
    Frail => debuff("Frail", "Cards give 25% less Block for # turn(s).").fades(RoundEnd).keyword(),
    Intangible => buff("Intangible", "Every loss of HP is cut to 1 for # turn(s).")
        .fades(RoundEnd).keyword().id("IntangiblePlayer"),
    Juggernaut => buff("Juggernaut", "Deal # to a random enemy whenever you gain Block.")
        .on(BlockGained, &[DamageRandom.of(1)]),
    Magnetism => buff("Magnetism", "Get # random colourless card(s) as each turn starts.")
        .on(TurnStart, &[Conjure(Pool::Colourless, Gift::Plain).of(1)]),
    Mayhem => buff("Mayhem", "After each turn's draw, play # card(s) off the draw pile.")
        .on(HandDrawn, &[PlayTop { exhaust: false }.of(1)]),
    NextTurnBlock => buff("Next Turn Block", "Gain # Block as your next turn starts.")
        .on(TurnStart, &[Block.of(1)]).ends(TurnStart),
    NoBlock => debuff("No Block", "Cards give no Block for # turn(s).")
        .fades(RoundEnd).id("NoBlockPower"),
    NoDraw => debuff("No Draw", "You draw no more cards this turn.").switch().ends(TurnEnd),
    Panache => buff("Panache", "Every fifth card in a turn deals # to all enemies."),
    PenNib => buff("Pen Nib", "Your next attack deals double damage.").switch().ends(AttackPlayed),
    PlatedArmor => buff("Plated Armor", "Gain # Block as each turn ends; 1 less after each wound.")
        .on(TurnEnding, &[Block.of(1)]).fades(Wounded).keyword(),
    Rage => buff("Rage", "Gain # Block for each attack you play this turn.")
        .on(AttackPlayed, &[Block.of(1)]).ends(TurnEnd),
    Regen => buff("Regen", "Heal # HP as this turn ends, and 1 less each turn after.")
        .at_once(TurnEnd, &[Heal.of(1)]).fades(TurnEnd).id("Regeneration"),
    Rupture => buff("Rupture", "Gain # Strength whenever a card costs you HP.")
        .at_once(SelfHarmed, &[Gain(Power::Strength).of(1)]),
    Sadistic => buff("Sadistic", "Each debuff you give an enemy also deals # to it.")
        .on(EnemyDebuffed, &[Damage.of(1)]),
    StrengthDown => debuff("Strength Down", "Lose # Strength as this turn ends.")
        .on(TurnEnd, &[Gain(Power::Strength).of(-1)]).ends(TurnEnd).id("Flex"),
    BombIn1 => buff("Bomb in 1", "Deal # to all enemies as this turn ends.")
        .on(TurnEnd, &[DamageAll.of(1)]).ends(TurnEnd),
    BombIn2 => buff("Bomb in 2", "Deal # to all enemies as the next turn ends.")
        .on(TurnEnd, &[Gain(Power::BombIn1).of(1)]).ends(TurnEnd),
    BombIn3 => buff("Bomb in 3", "Deal # to all enemies as the turn after next ends.")
        .on(TurnEnd, &[Gain(Power::BombIn2).of(1)]).ends(TurnEnd),
    Thorns => buff("Thorns", "Each hit on you deals # back.")
        .at_once(Attacked, &[Damage.of(1)]).keyword(),
    Vigor => buff("Vigor", "Your next attack deals # more damage.").ends(AttackPlayed),
}

game_ids!(Power);

impl Power {
    /// How many powers an enemy has room for.
    pub(crate) const ENEMY_SLOTS: usize = Power::Thievery as usize + 1;

    /// For each trigger, a bit for each power that acts, fades or ends on it.
    pub(crate) const LISTENING: [u64; Trigger::COUNT] = {
        let mut masks = [0; Trigger::COUNT];
        let mut index = 0;
        while index < Power::ALL.len() {
            let def = Power::ALL[index].def();
            if let Some((trigger, ..)) = def.hook {
                masks[trigger as usize] |= 1 << index;
            }
            if let Some(trigger) = def.fades {
                masks[trigger as usize] |= 1 << index;
            }
            if let Some(trigger) = def.ends {
                masks[trigger as usize] |= 1 << index;
            }
            index += 1;
        }
        masks
    };

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self as u8
    }

    /// Whether so many stacks of it count as a debuff. Negative Strength and Dexterity do.
    pub const fn is_debuff(self, stacks: i32) -> bool {
        self.def().debuff || stacks < 0
    }

    /// Whether its stacks can be below 0.
    pub(crate) const fn can_be_negative(self) -> bool {
        matches!(self, Power::Strength | Power::Dexterity)
    }

    /// Whether it is just on or off, and so always has 1 stack.
    pub const fn is_switch(self) -> bool {
        self.def().switch
    }

    /// Whether the player can have it.
    pub const fn suits_player(self) -> bool {
        !self.def().enemy_only
    }

    /// Whether an enemy can have it.
    pub const fn suits_enemy(self) -> bool {
        (self as usize) < Self::ENEMY_SLOTS
    }
}
