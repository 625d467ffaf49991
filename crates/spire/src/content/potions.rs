//! Every potion that the Ironclad can find. The second amount is with Sacred Bark.

use super::effect::Op::{
    Block, Brew, Damage, DamageAll, Draw, Energy, Flee, Gain, Give, HealPercent, MaxHp, Offer,
    Pick, PlayTop, RandomiseCosts, UpgradeHand,
};
use super::effect::Pick::{Discover, DiscoverOrSkip, ExhaustAny, Gamble, Recall};
use super::effect::{Effect, Pool};
use crate::Rarity::{Common, Rare, Uncommon};
use crate::{Power, Rarity};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PotionDef {
    pub(crate) name: &'static str,
    pub(crate) id: &'static str,
    pub(crate) rarity: Rarity,
    pub(crate) effects: &'static [Effect],
    /// Whether it cannot be drunk, and acts by itself when the player would die.
    pub(crate) revives: bool,
}

const fn potion(name: &'static str, rarity: Rarity, effects: &'static [Effect]) -> PotionDef {
    PotionDef { name, id: name, rarity, effects, revives: false }
}

impl PotionDef {
    const fn id(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    const fn revives(self) -> Self {
        Self { revives: true, ..self }
    }
}

table! {
    /// A potion.
    Potion, "potion", PotionDef;

    Ancient => potion("Ancient Potion", Uncommon, &[Gain(Power::Artifact).by(1, 2)]),
    Attack => potion("Attack Potion", Common, &[Offer(Pool::Attacks, DiscoverOrSkip).by(1, 2)])
        .id("AttackPotion"),
    BlessingOfTheForge => potion("Blessing of the Forge", Common, &[UpgradeHand.once()])
        .id("BlessingOfTheForge"),
    Block => potion("Block Potion", Common, &[Block.by(12, 24)]),
    Blood => potion("Blood Potion", Common, &[HealPercent.by(20, 40)]).id("BloodPotion"),
    Colorless => potion("Colorless Potion", Common, &[Offer(Pool::Colourless, Discover).by(1, 2)])
        .id("ColorlessPotion"),
    Cultist => potion("Cultist Potion", Rare, &[Gain(Power::Ritual).by(1, 2)]).id("CultistPotion"),
    Dexterity => potion("Dexterity Potion", Common, &[Gain(Power::Dexterity).by(2, 4)]),
    DistilledChaos => potion("Distilled Chaos", Uncommon, &[PlayTop { exhaust: false }.by(3, 6)])
        .id("DistilledChaos"),
    Duplication => potion("Duplication Potion", Uncommon, &[Gain(Power::Duplication).by(1, 2)])
        .id("DuplicationPotion"),
    Elixir => potion("Elixir", Uncommon, &[Pick(ExhaustAny).of(10)]).id("ElixirPotion"),
    Energy => potion("Energy Potion", Common, &[Energy.by(2, 4)]),
    EntropicBrew => potion("Entropic Brew", Rare, &[Brew.once()]).id("EntropicBrew"),
    EssenceOfSteel => potion("Essence of Steel", Uncommon, &[Gain(Power::PlatedArmor).by(4, 8)])
        .id("EssenceOfSteel"),
    Explosive => potion("Explosive Potion", Common, &[DamageAll.by(10, 20)]),
    Fairy => potion("Fairy in a Bottle", Rare, &[HealPercent.by(30, 60)])
        .revives().id("FairyPotion"),
    Fear => potion("Fear Potion", Common, &[Give(Power::Vulnerable).by(3, 6)]).id("FearPotion"),
    Fire => potion("Fire Potion", Common, &[Damage.by(20, 40)]),
    Flex => potion("Flex Potion", Common, &[
        Gain(Power::Strength).by(5, 10),
        Gain(Power::StrengthDown).by(5, 10),
    ]).id("SteroidPotion"),
    FruitJuice => potion("Fruit Juice", Rare, &[MaxHp.by(5, 10)]),
    GamblersBrew => potion("Gambler's Brew", Uncommon, &[Pick(Gamble).of(10)]).id("GamblersBrew"),
    HeartOfIron => potion("Heart of Iron", Rare, &[Gain(Power::Metallicize).by(6, 12)])
        .id("HeartOfIron"),
    LiquidBronze => potion("Liquid Bronze", Uncommon, &[Gain(Power::Thorns).by(3, 6)])
        .id("LiquidBronze"),
    LiquidMemories => potion("Liquid Memories", Uncommon, &[Pick(Recall).once().times(1, 2)])
        .id("LiquidMemories"),
    Power => potion("Power Potion", Common, &[Offer(Pool::Powers, DiscoverOrSkip).by(1, 2)])
        .id("PowerPotion"),
    Regen => potion("Regen Potion", Uncommon, &[Gain(Power::Regen).by(5, 10)]),
    Skill => potion("Skill Potion", Common, &[Offer(Pool::Skills, DiscoverOrSkip).by(1, 2)])
        .id("SkillPotion"),
    SmokeBomb => potion("Smoke Bomb", Rare, &[Flee.once()]).id("SmokeBomb"),
    SneckoOil => potion("Snecko Oil", Rare, &[Draw.by(5, 10), RandomiseCosts.once()])
        .id("SneckoOil"),
    Speed => potion("Speed Potion", Common, &[
        Gain(Power::Dexterity).by(5, 10),
        Gain(Power::DexterityDown).by(5, 10),
    ]).id("SpeedPotion"),
    Strength => potion("Strength Potion", Common, &[Gain(Power::Strength).by(2, 4)]),
    Swift => potion("Swift Potion", Common, &[Draw.by(3, 6)]),
    Weak => potion("Weak Potion", Common, &[Give(Power::Weak).by(3, 6)]),
}

game_ids!(Potion);

impl Potion {
    /// How often the game offers it.
    pub const fn rarity(self) -> Rarity {
        self.def().rarity
    }

    /// Whether it is thrown at one enemy.
    pub(crate) fn needs_target(self) -> bool {
        self.def().effects.iter().any(|effect| effect.op.needs_target())
    }
}
