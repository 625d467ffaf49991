//! Every card. Its text on screen is generated from its entry.

use super::card_def::traits::{ETHEREAL, EXHAUSTS, FEEDS_ON_PAIN, INNATE, LIMITS_PLAYS, STRIKE};
use super::card_def::{Bonus, CardDef, Condition, Moment, UNPLAYABLE, X, card};
use super::effect::Op::{
    Attack, AttackAll, AttackRandom, Block, CapCosts, Conjure, DoubleBlock, DoubleStrength, Drain,
    Draw, Energy, ExhaustHand, ExhaustNonAttacks, ExhaustRandom, FetchAttacks, FreeRandom, Gain,
    Give, GiveAll, Grow, Heal, Hurt, LoseHp, Make, Offer, OnKill, Pick, PlayTop, Replicate,
    Reshuffle, Shackle, UpgradeAll, UpgradeHand,
};
use super::effect::Pick::{
    Copy, Discover, Exhaust, ExhaustAny, Exhume, FetchAttack, FetchSkill, PutOnTop, PutUnder,
    PutUnderAny, Recover, Upgrade,
};
use super::effect::{Gift, Pool, Span, Spoils, Times};
use crate::Power::{Frail, Strength, Vulnerable, Weak};
use crate::Rarity::{Basic, Common, Rare, Special, Uncommon};
use crate::{CardKind, Pile, Power, Rarity};

const fn attack(name: &'static str, rarity: Rarity, cost: u8) -> CardDef {
    card(name, CardKind::Attack, rarity, cost)
}

const fn skill(name: &'static str, rarity: Rarity, cost: u8) -> CardDef {
    card(name, CardKind::Skill, rarity, cost)
}

const fn power(name: &'static str, rarity: Rarity, cost: u8) -> CardDef {
    card(name, CardKind::Power, rarity, cost)
}

const fn status(name: &'static str, cost: u8) -> CardDef {
    card(name, CardKind::Status, Special, cost)
}

const fn curse(name: &'static str, cost: u8) -> CardDef {
    card(name, CardKind::Curse, Special, cost)
}

table! {
    /// A card of the game, whatever its upgrades and its state.
    CardId, "card", CardDef;

    // The Ironclad's.
    Anger => attack("Anger", Common, 0).does(&[Attack.by(6, 8), Replicate.once()]),
    Armaments => skill("Armaments", Common, 1)
        .does(&[
            Block.of(5),
            Pick(Upgrade).once().plain_only(),
            UpgradeHand.once().upgraded_only(),
        ]),
    Barricade => power("Barricade", Rare, 3)
        .does(&[Gain(Power::Barricade).once()]).upgraded_cost(2),
    Bash => attack("Bash", Basic, 2).does(&[Attack.by(8, 10), Give(Vulnerable).by(2, 3)]),
    BattleTrance => skill("Battle Trance", Uncommon, 0)
        .does(&[Draw.by(3, 4), Gain(Power::NoDraw).once()]),
    Berserk => power("Berserk", Rare, 0)
        .does(&[Gain(Vulnerable).by(2, 1), Gain(Power::Berserk).of(1)]),
    BloodForBlood => attack("Blood for Blood", Uncommon, 4)
        .does(&[Attack.by(18, 22)]).upgraded_cost(3).with(FEEDS_ON_PAIN),
    Bloodletting => skill("Bloodletting", Uncommon, 0).does(&[LoseHp.of(3), Energy.by(2, 3)]),
    Bludgeon => attack("Bludgeon", Rare, 3).does(&[Attack.by(32, 42)]),
    BodySlam => attack("Body Slam", Common, 1)
        .does(&[Attack.of(0)]).plus(Bonus::Block).upgraded_cost(0),
    Brutality => power("Brutality", Rare, 0)
        .does(&[Gain(Power::Brutality).of(1)]).once_upgraded(INNATE),
    BurningPact => skill("Burning Pact", Uncommon, 1).does(&[Pick(Exhaust).once(), Draw.by(2, 3)]),
    Carnage => attack("Carnage", Uncommon, 2).does(&[Attack.by(20, 28)]).with(ETHEREAL),
    Clash => attack("Clash", Common, 0)
        .does(&[Attack.by(14, 18)]).requires(Condition::OnlyAttacksInHand),
    Cleave => attack("Cleave", Common, 1).does(&[AttackAll.by(8, 11)]),
    Clothesline => attack("Clothesline", Common, 2).does(&[Attack.by(12, 14), Give(Weak).by(2, 3)]),
    Combust => power("Combust", Uncommon, 1).does(&[Gain(Power::Combust).by(5, 7)]),
    Corruption => power("Corruption", Rare, 3)
        .does(&[Gain(Power::Corruption).once()]).upgraded_cost(2),
    DarkEmbrace => power("Dark Embrace", Uncommon, 2)
        .does(&[Gain(Power::DarkEmbrace).of(1)]).upgraded_cost(1),
    Defend => skill("Defend", Basic, 1).does(&[Block.by(5, 8)]).id("Defend_R"),
    DemonForm => power("Demon Form", Rare, 3).does(&[Gain(Power::DemonForm).by(2, 3)]),
    Disarm => skill("Disarm", Uncommon, 1).does(&[Give(Strength).by(-2, -3)]).with(EXHAUSTS),
    DoubleTap => skill("Double Tap", Rare, 1).does(&[Gain(Power::DoubleTap).by(1, 2)]),
    Dropkick => attack("Dropkick", Uncommon, 1)
        .does(&[Attack.by(5, 8)]).and_if(Condition::TargetVulnerable, &[Energy.of(1), Draw.of(1)]),
    DualWield => skill("Dual Wield", Uncommon, 1).does(&[Pick(Copy).by(1, 2)]),
    Entrench => skill("Entrench", Uncommon, 2).does(&[DoubleBlock.once()]).upgraded_cost(1),
    Evolve => power("Evolve", Uncommon, 1).does(&[Gain(Power::Evolve).by(1, 2)]),
    Exhume => skill("Exhume", Rare, 1).does(&[Pick(Exhume).once()]).upgraded_cost(0).with(EXHAUSTS),
    Feed => attack("Feed", Rare, 1)
        .does(&[Attack.by(10, 12), OnKill(Spoils::MaxHp).by(3, 4)]).with(EXHAUSTS),
    FeelNoPain => power("Feel No Pain", Uncommon, 1).does(&[Gain(Power::FeelNoPain).by(3, 4)]),
    FiendFire => attack("Fiend Fire", Rare, 2)
        .does(&[ExhaustHand.once(), Attack.by(7, 10).repeated(Times::PerExhausted)])
        .with(EXHAUSTS),
    FireBreathing => power("Fire Breathing", Uncommon, 1)
        .does(&[Gain(Power::FireBreathing).by(6, 10)]),
    FlameBarrier => skill("Flame Barrier", Uncommon, 2)
        .does(&[Block.by(12, 16), Gain(Power::FlameBarrier).by(4, 6)]),
    Flex => skill("Flex", Common, 0)
        .does(&[Gain(Strength).by(2, 4), Gain(Power::StrengthDown).by(2, 4)]),
    GhostlyArmor => skill("Ghostly Armor", Uncommon, 1).does(&[Block.by(10, 13)]).with(ETHEREAL),
    Havoc => skill("Havoc", Common, 1).does(&[PlayTop { exhaust: true }.once()]).upgraded_cost(0),
    Headbutt => attack("Headbutt", Common, 1).does(&[Attack.by(9, 12), Pick(Recover).once()]),
    HeavyBlade => attack("Heavy Blade", Common, 2)
        .does(&[Attack.of(14)]).plus(Bonus::Strength([3, 5])),
    Hemokinesis => attack("Hemokinesis", Uncommon, 1).does(&[LoseHp.of(2), Attack.by(15, 20)]),
    Immolate => attack("Immolate", Rare, 2)
        .does(&[AttackAll.by(21, 28), Make(CardId::Burn, Pile::Discard).of(1)]),
    Impervious => skill("Impervious", Rare, 2).does(&[Block.by(30, 40)]).with(EXHAUSTS),
    InfernalBlade => skill("Infernal Blade", Uncommon, 1)
        .does(&[Conjure(Pool::Attacks, Gift::Free).of(1)]).upgraded_cost(0).with(EXHAUSTS),
    Inflame => power("Inflame", Uncommon, 1).does(&[Gain(Strength).by(2, 3)]),
    Intimidate => skill("Intimidate", Uncommon, 0).does(&[GiveAll(Weak).by(1, 2)]).with(EXHAUSTS),
    IronWave => attack("Iron Wave", Common, 1).does(&[Block.by(5, 7), Attack.by(5, 7)]),
    Juggernaut => power("Juggernaut", Rare, 2).does(&[Gain(Power::Juggernaut).by(5, 7)]),
    LimitBreak => skill("Limit Break", Rare, 1)
        .does(&[DoubleStrength.once()]).until_upgraded(EXHAUSTS),
    Metallicize => power("Metallicize", Uncommon, 1).does(&[Gain(Power::Metallicize).by(3, 4)]),
    Offering => skill("Offering", Rare, 0)
        .does(&[LoseHp.of(6), Energy.of(2), Draw.by(3, 5)]).with(EXHAUSTS),
    PerfectedStrike => attack("Perfected Strike", Common, 2)
        .does(&[Attack.of(6)]).plus(Bonus::Strikes([2, 3])).with(STRIKE),
    PommelStrike => attack("Pommel Strike", Common, 1)
        .does(&[Attack.by(9, 10), Draw.by(1, 2)]).with(STRIKE),
    PowerThrough => skill("Power Through", Uncommon, 1)
        .does(&[Make(CardId::Wound, Pile::Hand).of(2), Block.by(15, 20)]),
    Pummel => attack("Pummel", Uncommon, 1).does(&[Attack.of(2).times(4, 5)]).with(EXHAUSTS),
    Rage => skill("Rage", Uncommon, 0).does(&[Gain(Power::Rage).by(3, 5)]),
    Rampage => attack("Rampage", Uncommon, 1)
        .does(&[Attack.of(8), Grow.by(5, 8)]).plus(Bonus::Growth),
    Reaper => attack("Reaper", Rare, 2).does(&[AttackAll.by(4, 5), Drain.once()]).with(EXHAUSTS),
    RecklessCharge => attack("Reckless Charge", Uncommon, 0)
        .does(&[Attack.by(7, 10), Make(CardId::Dazed, Pile::Draw).of(1)]),
    Rupture => power("Rupture", Uncommon, 1).does(&[Gain(Power::Rupture).by(1, 2)]),
    SearingBlow => attack("Searing Blow", Uncommon, 2).does(&[Attack.of(12)]).plus(Bonus::Upgrades),
    SecondWind => skill("Second Wind", Uncommon, 1)
        .does(&[ExhaustNonAttacks.once(), Block.by(5, 7).repeated(Times::PerExhausted)]),
    SeeingRed => skill("Seeing Red", Uncommon, 1)
        .does(&[Energy.of(2)]).upgraded_cost(0).with(EXHAUSTS),
    Sentinel => skill("Sentinel", Uncommon, 1)
        .does(&[Block.by(5, 8)]).when(Moment::Exhausted, &[Energy.by(2, 3)]),
    SeverSoul => attack("Sever Soul", Uncommon, 2)
        .does(&[ExhaustNonAttacks.once(), Attack.by(16, 22)]),
    Shockwave => skill("Shockwave", Uncommon, 2)
        .does(&[GiveAll(Weak).by(3, 5), GiveAll(Vulnerable).by(3, 5)]).with(EXHAUSTS),
    ShrugItOff => skill("Shrug It Off", Common, 1).does(&[Block.by(8, 11), Draw.of(1)]),
    SpotWeakness => skill("Spot Weakness", Uncommon, 1)
        .and_if(Condition::TargetAttacking, &[Gain(Strength).by(3, 4)]),
    Strike => attack("Strike", Basic, 1).does(&[Attack.by(6, 9)]).with(STRIKE).id("Strike_R"),
    SwordBoomerang => attack("Sword Boomerang", Common, 1).does(&[AttackRandom.of(3).times(3, 4)]),
    Thunderclap => attack("Thunderclap", Common, 1)
        .does(&[AttackAll.by(4, 7), GiveAll(Vulnerable).of(1)]),
    TrueGrit => skill("True Grit", Common, 1)
        .does(&[
            Block.by(7, 9),
            ExhaustRandom.once().plain_only(),
            Pick(Exhaust).once().upgraded_only(),
        ]),
    TwinStrike => attack("Twin Strike", Common, 1)
        .does(&[Attack.by(5, 7).times(2, 2)]).with(STRIKE),
    Uppercut => attack("Uppercut", Uncommon, 2)
        .does(&[Attack.of(13), Give(Weak).by(1, 2), Give(Vulnerable).by(1, 2)]),
    Warcry => skill("Warcry", Common, 0)
        .does(&[Draw.by(1, 2), Pick(PutOnTop).once()]).with(EXHAUSTS),
    Whirlwind => attack("Whirlwind", Uncommon, X).does(&[AttackAll.by(5, 8).repeated(Times::X)]),
    WildStrike => attack("Wild Strike", Common, 1)
        .does(&[Attack.by(12, 17), Make(CardId::Wound, Pile::Draw).of(1)]).with(STRIKE),

    // Colourless.
    Apotheosis => skill("Apotheosis", Rare, 2).colourless()
        .does(&[UpgradeAll.once()]).upgraded_cost(1).with(EXHAUSTS),
    Apparition => skill("Apparition", Special, 1).colourless()
        .does(&[Gain(Power::Intangible).of(1)])
        .with(EXHAUSTS).until_upgraded(ETHEREAL).id("Ghostly"),
    BandageUp => skill("Bandage Up", Uncommon, 0).colourless()
        .does(&[Heal.by(4, 6)]).with(EXHAUSTS),
    Bite => attack("Bite", Special, 1).colourless().does(&[Attack.by(7, 8), Heal.by(2, 3)]),
    Blind => skill("Blind", Uncommon, 0).colourless()
        .does(&[Give(Weak).of(2).plain_only(), GiveAll(Weak).of(2).upgraded_only()]),
    Chrysalis => skill("Chrysalis", Rare, 2).colourless()
        .does(&[Conjure(Pool::Skills, Gift::Shuffled).by(3, 5)]).with(EXHAUSTS),
    DarkShackles => skill("Dark Shackles", Uncommon, 0).colourless()
        .does(&[Shackle.by(9, 15)]).with(EXHAUSTS),
    DeepBreath => skill("Deep Breath", Uncommon, 0).colourless()
        .does(&[Reshuffle.once(), Draw.by(1, 2)]),
    Discovery => skill("Discovery", Uncommon, 1).colourless()
        .does(&[Offer(Pool::Ironclad, Discover).of(1)]).until_upgraded(EXHAUSTS),
    DramaticEntrance => attack("Dramatic Entrance", Uncommon, 0).colourless()
        .does(&[AttackAll.by(8, 12)]).with(INNATE).with(EXHAUSTS),
    Enlightenment => skill("Enlightenment", Uncommon, 0).colourless()
        .does(&[
            CapCosts(Span::Turn).of(1).plain_only(),
            CapCosts(Span::Fight).of(1).upgraded_only(),
        ]),
    Finesse => skill("Finesse", Uncommon, 0).colourless().does(&[Block.by(2, 4), Draw.of(1)]),
    FlashOfSteel => attack("Flash of Steel", Uncommon, 0).colourless()
        .does(&[Attack.by(3, 6), Draw.of(1)]),
    Forethought => skill("Forethought", Uncommon, 0).colourless()
        .does(&[Pick(PutUnder).once().plain_only(), Pick(PutUnderAny).of(10).upgraded_only()]),
    GoodInstincts => skill("Good Instincts", Uncommon, 0).colourless().does(&[Block.by(6, 9)]),
    HandOfGreed => attack("Hand of Greed", Rare, 2).colourless()
        .does(&[Attack.by(20, 25), OnKill(Spoils::Gold).by(20, 25)]).id("HandOfGreed"),
    Impatience => skill("Impatience", Uncommon, 0).colourless()
        .and_if(Condition::NoAttackInHand, &[Draw.by(2, 3)]),
    Jax => skill("J.A.X.", Special, 0).colourless().does(&[LoseHp.of(3), Gain(Strength).by(2, 3)]),
    JackOfAllTrades => skill("Jack of All Trades", Uncommon, 0).colourless()
        .does(&[Conjure(Pool::Colourless, Gift::Plain).by(1, 2)])
        .with(EXHAUSTS).id("Jack Of All Trades"),
    Madness => skill("Madness", Uncommon, 1).colourless()
        .does(&[FreeRandom(Span::Fight).once()]).upgraded_cost(0).with(EXHAUSTS),
    Magnetism => power("Magnetism", Rare, 2).colourless()
        .does(&[Gain(Power::Magnetism).of(1)]).upgraded_cost(1),
    MasterOfStrategy => skill("Master of Strategy", Rare, 0).colourless()
        .does(&[Draw.by(3, 4)]).with(EXHAUSTS),
    Mayhem => power("Mayhem", Rare, 2).colourless()
        .does(&[Gain(Power::Mayhem).of(1)]).upgraded_cost(1),
    Metamorphosis => skill("Metamorphosis", Rare, 2).colourless()
        .does(&[Conjure(Pool::Attacks, Gift::Shuffled).by(3, 5)]).with(EXHAUSTS),
    MindBlast => attack("Mind Blast", Uncommon, 2).colourless()
        .does(&[Attack.of(0)]).plus(Bonus::DrawPile).upgraded_cost(1).with(INNATE),
    Panacea => skill("Panacea", Uncommon, 0).colourless()
        .does(&[Gain(Power::Artifact).by(1, 2)]).with(EXHAUSTS),
    Panache => power("Panache", Rare, 0).colourless().does(&[Gain(Power::Panache).by(10, 14)]),
    PanicButton => skill("Panic Button", Uncommon, 0).colourless()
        .does(&[Block.by(30, 40), Gain(Power::NoBlock).of(2)]).with(EXHAUSTS).id("PanicButton"),
    Purity => skill("Purity", Uncommon, 0).colourless()
        .does(&[Pick(ExhaustAny).by(3, 5)]).with(EXHAUSTS),
    RitualDagger => attack("Ritual Dagger", Special, 1).colourless()
        .does(&[Attack.of(15), OnKill(Spoils::Growth).by(3, 5)])
        .plus(Bonus::Growth).with(EXHAUSTS).id("RitualDagger"),
    SadisticNature => power("Sadistic Nature", Rare, 0).colourless()
        .does(&[Gain(Power::Sadistic).by(5, 7)]),
    SecretTechnique => skill("Secret Technique", Rare, 0).colourless()
        .does(&[Pick(FetchSkill).once()])
        .requires(Condition::InDrawPile(CardKind::Skill)).until_upgraded(EXHAUSTS),
    SecretWeapon => skill("Secret Weapon", Rare, 0).colourless()
        .does(&[Pick(FetchAttack).once()])
        .requires(Condition::InDrawPile(CardKind::Attack)).until_upgraded(EXHAUSTS),
    SwiftStrike => attack("Swift Strike", Uncommon, 0).colourless()
        .does(&[Attack.by(7, 10)]).with(STRIKE),
    TheBomb => skill("The Bomb", Rare, 2).colourless().does(&[Gain(Power::BombIn3).by(40, 50)]),
    ThinkingAhead => skill("Thinking Ahead", Rare, 0).colourless()
        .does(&[Draw.of(2), Pick(PutOnTop).once()]).until_upgraded(EXHAUSTS),
    Transmutation => skill("Transmutation", Rare, X).colourless()
        .does(&[
            Conjure(Pool::Colourless, Gift::Free).by(1, 0).repeated(Times::X),
            Conjure(Pool::Colourless, Gift::FreeUpgraded).by(0, 1).repeated(Times::X),
        ])
        .with(EXHAUSTS),
    Trip => skill("Trip", Uncommon, 0).colourless()
        .does(&[Give(Vulnerable).of(2).plain_only(), GiveAll(Vulnerable).of(2).upgraded_only()]),
    Violence => skill("Violence", Rare, 0).colourless()
        .does(&[FetchAttacks.by(3, 4)]).with(EXHAUSTS),

    // Statuses.
    Burn => status("Burn", UNPLAYABLE).when(Moment::TurnEnd, &[Hurt.by(2, 4)]),
    Dazed => status("Dazed", UNPLAYABLE).with(ETHEREAL),
    Slimed => status("Slimed", 1).with(EXHAUSTS),
    Void => status("Void", UNPLAYABLE).when(Moment::Drawn, &[Energy.of(-1)]).with(ETHEREAL),
    Wound => status("Wound", UNPLAYABLE),

    // Curses.
    AscendersBane => curse("Ascender's Bane", UNPLAYABLE).with(ETHEREAL).id("AscendersBane"),
    Clumsy => curse("Clumsy", UNPLAYABLE).with(ETHEREAL),
    CurseOfTheBell => curse("Curse of the Bell", UNPLAYABLE).id("CurseOfTheBell"),
    Decay => curse("Decay", UNPLAYABLE).when(Moment::TurnEnd, &[Hurt.of(2)]),
    Doubt => curse("Doubt", UNPLAYABLE).when(Moment::TurnEnd, &[Gain(Weak).of(1)]),
    Injury => curse("Injury", UNPLAYABLE),
    Necronomicurse => curse("Necronomicurse", UNPLAYABLE)
        .when(Moment::Exhausted, &[Make(CardId::Necronomicurse, Pile::Hand).of(1)]),
    Normality => curse("Normality", UNPLAYABLE).with(LIMITS_PLAYS),
    Pain => curse("Pain", UNPLAYABLE).when(Moment::OtherCardPlayed, &[LoseHp.of(1)]),
    Parasite => curse("Parasite", UNPLAYABLE),
    Pride => curse("Pride", 1)
        .when(Moment::TurnEnd, &[Make(CardId::Pride, Pile::DrawTop).of(1)])
        .with(INNATE).with(EXHAUSTS),
    Regret => curse("Regret", UNPLAYABLE).when(Moment::TurnEndPerCard, &[LoseHp.of(1)]),
    Shame => curse("Shame", UNPLAYABLE).when(Moment::TurnEnd, &[Gain(Frail).of(1)]),
    Writhe => curse("Writhe", UNPLAYABLE).with(INNATE),

    Unknown => card("Unknown Card", CardKind::Unknown, Special, UNPLAYABLE),
}

game_ids!(CardId);

impl CardId {
    /// The card's type.
    pub const fn kind(self) -> CardKind {
        self.def().kind
    }

    /// How often the game offers it.
    pub const fn rarity(self) -> Rarity {
        self.def().rarity
    }

    /// Whether it is an attack, a skill or a power that belongs to no character.
    pub const fn is_colourless(self) -> bool {
        self.def().colourless
    }

    /// Every real card: [`ALL`](Self::ALL) without the placeholder for unmodelled ones.
    pub fn real() -> impl Iterator<Item = CardId> + Clone {
        Self::ALL.iter().copied().filter(|&id| id != CardId::Unknown)
    }
}
