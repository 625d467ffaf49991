//! Every relic that the Ironclad can hold, in the order in which those that share a trigger act.

use super::effect::Op::{
    Block, Cleanse, Conjure, CutHp, DamageAll, Draw, Energy, FreeRandom, Gain, Give, GiveAll, Heal,
    Make, MaxHp, Offer, UpgradeRandom,
};
use super::effect::{Gift, Op, Pick, Pool, Span};
use super::relic_def::{Counter, Gate, RelicDef, relic};
use super::trigger::Trigger::{
    AttackPlayed, Bloodied, CardPlayed, EnemyBlockBroken, EnemyDied, EnemyMadeVulnerable,
    EnemySpawned, Exhausted, FightStart, GoldGained, HandDrawn, HpLost, PotionDrunk, PowerPlayed,
    Recovered, Shuffled, SkillPlayed, TurnEnding, TurnStart, Victory,
};
use crate::Power::{Dexterity, Strength, Weak};
use crate::{CardId, Pile, Power};

table! {
    /// A relic.
    Relic, "relic", RelicDef;

    Akabeko => relic("Akabeko").on(FightStart, &[Gain(Power::Vigor).of(8)]),
    Anchor => relic("Anchor").on(FightStart, &[Block.of(10)]),
    AncientTeaSet => relic("Ancient Tea Set")
        .on_if(FightStart, Gate::Charged, &[Energy.of(2)]).counter(Counter::UpTo(1)),
    ArtOfWar => relic("Art of War")
        .on_if(AttackPlayed, Gate::Tally(1), &[])
        .on_if(TurnStart, Gate::TallyAtMost(0), &[Energy.of(1)])
        .per_turn(),
    BagOfMarbles => relic("Bag of Marbles").on(FightStart, &[GiveAll(Power::Vulnerable).of(1)]),
    BagOfPreparation => relic("Bag of Preparation")
        .on_if(HandDrawn, Gate::OnTurn(1), &[Draw.of(2)]),
    BirdFacedUrn => relic("Bird-Faced Urn").id("Bird Faced Urn")
        .on(PowerPlayed, &[Heal.of(2)]).at_once(),
    BlackBlood => relic("Black Blood").on(Victory, &[Heal.of(12)]),
    BloodVial => relic("Blood Vial").on(FightStart, &[Heal.of(2)]),
    BloodyIdol => relic("Bloody Idol").on(GoldGained, &[Heal.of(5)]).at_once(),
    BlueCandle => relic("Blue Candle").rule("Curses can be played: each costs 1 HP and exhausts."),
    BottledFlame => relic("Bottled Flame").rule("The bottled attack starts in your hand."),
    BottledLightning => relic("Bottled Lightning").rule("The bottled skill starts in your hand."),
    BottledTornado => relic("Bottled Tornado").rule("The bottled power starts in your hand."),
    Brimstone => relic("Brimstone").on(TurnStart, &[Gain(Strength).of(2), GiveAll(Strength).of(1)]),
    BronzeScales => relic("Bronze Scales").on(FightStart, &[Gain(Power::Thorns).of(3)]),
    BurningBlood => relic("Burning Blood").on(Victory, &[Heal.of(6)]),
    BustedCrown => relic("Busted Crown").energy(),
    Calipers => relic("Calipers").rule("You lose only 15 Block between turns."),
    CaptainsWheel => relic("Captain's Wheel").id("CaptainsWheel")
        .on_if(TurnStart, Gate::OnTurn(3), &[Block.of(18)]),
    CentennialPuzzle => relic("Centennial Puzzle")
        .on_if(HpLost, Gate::Once, &[Draw.of(3)]).at_once(),
    ChampionBelt => relic("Champion Belt").on(EnemyMadeVulnerable, &[Give(Weak).of(1)]),
    CharonsAshes => relic("Charon's Ashes").on(Exhausted, &[DamageAll.of(3)]).at_once(),
    ChemicalX => relic("Chemical X").rule("X counts 2 more on cards that cost X."),
    ClockworkSouvenir => relic("Clockwork Souvenir").id("ClockworkSouvenir")
        .on(FightStart, &[Gain(Power::Artifact).of(1)]),
    CoffeeDripper => relic("Coffee Dripper").energy(),
    CursedKey => relic("Cursed Key").energy(),
    DeadBranch => relic("Dead Branch").on(Exhausted, &[Conjure(Pool::Ironclad, Gift::Plain).of(1)]),
    DuVuDoll => relic("Du-Vu Doll").on_if(FightStart, Gate::PerCurse, &[Gain(Strength).of(1)]),
    Ectoplasm => relic("Ectoplasm").energy().rule("You gain no gold."),
    Enchiridion => relic("Enchiridion").on(FightStart, &[Conjure(Pool::Powers, Gift::Free).of(1)]),
    FaceOfCleric => relic("Face of Cleric").id("FaceOfCleric").on(Victory, &[MaxHp.of(1)]),
    FossilizedHelix => relic("Fossilized Helix").id("FossilizedHelix")
        .on(FightStart, &[Gain(Power::Buffer).of(1)]),
    FrozenEye => relic("Frozen Eye").rule("You see the order of the draw pile.").unmodelled(),
    FusionHammer => relic("Fusion Hammer").energy(),
    Ginger => relic("Ginger").rule("You cannot become Weak."),
    Girya => relic("Girya")
        .on_if(FightStart, Gate::PerCharge, &[Gain(Strength).of(1)]).counter(Counter::UpTo(3)),
    GremlinHorn => relic("Gremlin Horn").on(EnemyDied, &[Energy.of(1), Draw.of(1)]),
    GremlinVisage => relic("Gremlin Visage").id("GremlinMask").on(FightStart, &[Gain(Weak).of(1)]),
    HandDrill => relic("Hand Drill").id("HandDrill")
        .on(EnemyBlockBroken, &[Give(Power::Vulnerable).of(2)]),
    HappyFlower => relic("Happy Flower").on_if(TurnStart, Gate::Every(3), &[Energy.of(1)]),
    HornCleat => relic("Horn Cleat").id("HornCleat")
        .on_if(TurnStart, Gate::OnTurn(2), &[Block.of(14)]),
    IceCream => relic("Ice Cream").rule("Energy that you do not spend stays for the next turn."),
    IncenseBurner => relic("Incense Burner")
        .on_if(TurnStart, Gate::Every(6), &[Gain(Power::Intangible).of(1)]),
    InkBottle => relic("Ink Bottle").id("InkBottle")
        .on_if(CardPlayed, Gate::Every(10), &[Draw.of(1)]),
    Kunai => relic("Kunai")
        .on_if(AttackPlayed, Gate::Every(3), &[Gain(Dexterity).of(1)]).per_turn(),
    Lantern => relic("Lantern").on(FightStart, &[Energy.of(1)]),
    LetterOpener => relic("Letter Opener")
        .on_if(SkillPlayed, Gate::Every(3), &[DamageAll.of(5)]).per_turn(),
    LizardTail => relic("Lizard Tail")
        .rule("Once, when you would die, you heal half your maximum HP instead.")
        .counter(Counter::Used),
    MagicFlower => relic("Magic Flower").rule("Healing gives 50% more."),
    MarkOfPain => relic("Mark of Pain")
        .energy().on_if(HandDrawn, Gate::OnTurn(1), &[Make(CardId::Wound, Pile::Draw).of(2)]),
    MarkOfTheBloom => relic("Mark of the Bloom").rule("You cannot heal."),
    MeatOnTheBone => relic("Meat on the Bone").on_if(Victory, Gate::Bloodied, &[Heal.of(12)]),
    MedicalKit => relic("Medical Kit").rule("Statuses can be played, and then exhaust."),
    MercuryHourglass => relic("Mercury Hourglass").on(TurnStart, &[DamageAll.of(3)]),
    MummifiedHand => relic("Mummified Hand")
        .on(PowerPlayed, &[FreeRandom(Span::Turn).once()]).at_once(),
    MutagenicStrength => relic("Mutagenic Strength").id("MutagenicStrength")
        .on(FightStart, &[Gain(Strength).of(3), Gain(Power::StrengthDown).of(3)]),
    Necronomicon => relic("Necronomicon")
        .rule("Each turn, your first attack that costs 2 or more is played twice.")
        .counter(Counter::Used).per_turn(),
    NeowsLament => relic("Neow's Lament").id("NeowsBlessing")
        .on_if(FightStart, Gate::Charged, &[CutHp.of(0)]).counter(Counter::UpTo(3)),
    NilrysCodex => relic("Nilry's Codex")
        .on(TurnEnding, &[Offer(Pool::Ironclad, Pick::ShuffleIn).of(1)]),
    Nunchaku => relic("Nunchaku").on_if(AttackPlayed, Gate::Every(10), &[Energy.of(1)]),
    OddMushroom => relic("Odd Mushroom")
        .rule("Vulnerable makes you take 25% more damage, not 50%."),
    OddlySmoothStone => relic("Oddly Smooth Stone").on(FightStart, &[Gain(Dexterity).of(1)]),
    OrangePellets => relic("Orange Pellets").id("OrangePellets")
        .on_if(CardPlayed, Gate::AllKinds, &[Cleanse.once()]).per_turn(),
    Orichalcum => relic("Orichalcum").on_if(TurnEnding, Gate::NoBlock, &[Block.of(6)]).at_once(),
    OrnamentalFan => relic("Ornamental Fan")
        .on_if(AttackPlayed, Gate::Every(3), &[Block.of(4)]).per_turn(),
    Pantograph => relic("Pantograph").on_if(FightStart, Gate::Boss, &[Heal.of(25)]),
    PaperPhrog => relic("Paper Phrog").id("Paper Frog")
        .rule("Vulnerable enemies take 75% more damage, not 50%."),
    PenNib => relic("Pen Nib")
        .on_if(AttackPlayed, Gate::BeforeTenth, &[Gain(Power::PenNib).once()]),
    PhilosophersStone => relic("Philosopher's Stone")
        .energy()
        .on(FightStart, &[GiveAll(Strength).of(1)])
        .on(EnemySpawned, &[Give(Strength).of(1)]).at_once(),
    Pocketwatch => relic("Pocketwatch")
        .on_if(CardPlayed, Gate::Tally(4), &[])
        .on_if(HandDrawn, Gate::TallyAtMost(3), &[Draw.of(3)])
        .per_turn(),
    PotionBelt => relic("Potion Belt").rule("You have 2 more potion slots."),
    PreservedInsect => relic("Preserved Insect").id("PreservedInsect")
        .on_if(FightStart, Gate::Elite, &[CutHp.of(75)]),
    RedMask => relic("Red Mask").on(FightStart, &[GiveAll(Weak).of(1)]),
    RedSkull => relic("Red Skull")
        .on(Bloodied, &[Gain(Strength).of(3)]).at_once()
        .on(Recovered, &[Gain(Strength).of(-3)]).at_once(),
    RunicCube => relic("Runic Cube").on(HpLost, &[Draw.of(1)]).at_once(),
    RunicDome => relic("Runic Dome")
        .energy().rule("You cannot see what enemies intend.").unmodelled(),
    RunicPyramid => relic("Runic Pyramid").rule("You keep your hand as the turn ends."),
    SacredBark => relic("Sacred Bark").id("SacredBark").rule("Potions are twice as strong."),
    SelfFormingClay => relic("Self-Forming Clay").id("Self Forming Clay")
        .on(HpLost, &[Gain(Power::NextTurnBlock).of(3)]).at_once(),
    Shuriken => relic("Shuriken")
        .on_if(AttackPlayed, Gate::Every(3), &[Gain(Strength).of(1)]).per_turn(),
    SlaversCollar => relic("Slaver's Collar").id("SlaversCollar")
        .rule("You have 1 more energy a turn against elites and bosses."),
    SlingOfCourage => relic("Sling of Courage").id("Sling")
        .on_if(FightStart, Gate::Elite, &[Gain(Strength).of(2)]),
    SneckoEye => relic("Snecko Eye")
        .rule("You draw 2 more cards a turn.")
        .on(FightStart, &[Gain(Power::Confused).once()]).at_once(),
    Sozu => relic("Sozu").energy().rule("You gain no potions."),
    StoneCalendar => relic("Stone Calendar").id("StoneCalendar")
        .on_if(TurnEnding, Gate::OnTurn(7), &[DamageAll.of(52)]),
    StrangeSpoon => relic("Strange Spoon")
        .rule("Half the time, a played card that would exhaust is discarded instead."),
    StrikeDummy => relic("Strike Dummy").id("StrikeDummy")
        .rule("Cards with Strike in their name deal 3 more damage."),
    Sundial => relic("Sundial").on_if(Shuffled, Gate::Every(3), &[Energy.of(2)]),
    TheAbacus => relic("The Abacus").id("TheAbacus").on(Shuffled, &[Block.of(6)]),
    TheBoot => relic("The Boot").id("Boot")
        .rule("An attack of yours that would take 1 to 4 HP takes 5."),
    ThreadAndNeedle => relic("Thread and Needle").on(FightStart, &[Gain(Power::PlatedArmor).of(4)]),
    Toolbox => relic("Toolbox").on(FightStart, &[Offer(Pool::Colourless, Pick::Take).of(1)]),
    Torii => relic("Torii").rule("An attack that would take 2 to 5 of your HP takes 1."),
    ToyOrnithopter => relic("Toy Ornithopter").on(PotionDrunk, &[Heal.of(5)]),
    TungstenRod => relic("Tungsten Rod").id("TungstenRod").rule("Every loss of your HP is 1 less."),
    Turnip => relic("Turnip").rule("You cannot become Frail."),
    UnceasingTop => relic("Unceasing Top")
        .rule("Whenever your hand is empty in your turn, draw a card."),
    Vajra => relic("Vajra").on(FightStart, &[Gain(Strength).of(1)]),
    VelvetChoker => relic("Velvet Choker")
        .energy().rule("You can play only 6 cards a turn.")
        .on_if(CardPlayed, Gate::Tally(6), &[]).per_turn(),

    // These wait for the cards that the relics above draw.
    GamblingChip => relic("Gambling Chip")
        .on_if(HandDrawn, Gate::OnTurn(1), &[Op::Pick(Pick::Gamble).of(10)]),
    WarpedTongs => relic("Warped Tongs").id("WarpedTongs").on(HandDrawn, &[UpgradeRandom.once()]),

    // These do nothing in a fight.
    Astrolabe => relic("Astrolabe"),
    BlackStar => relic("Black Star"),
    CallingBell => relic("Calling Bell"),
    Cauldron => relic("Cauldron"),
    CeramicFish => relic("Ceramic Fish").id("CeramicFish"),
    Circlet => relic("Circlet"),
    CultistHeadpiece => relic("Cultist Headpiece").id("CultistMask"),
    DarkstonePeriapt => relic("Darkstone Periapt"),
    DollysMirror => relic("Dolly's Mirror").id("DollysMirror"),
    DreamCatcher => relic("Dream Catcher"),
    EmptyCage => relic("Empty Cage"),
    EternalFeather => relic("Eternal Feather"),
    FrozenEgg => relic("Frozen Egg").id("Frozen Egg 2"),
    GoldenIdol => relic("Golden Idol"),
    JuzuBracelet => relic("Juzu Bracelet"),
    LeesWaffle => relic("Lee's Waffle"),
    Mango => relic("Mango"),
    Matryoshka => relic("Matryoshka"),
    MawBank => relic("Maw Bank").id("MawBank"),
    MealTicket => relic("Meal Ticket").id("MealTicket"),
    MembershipCard => relic("Membership Card"),
    MoltenEgg => relic("Molten Egg").id("Molten Egg 2"),
    NlothsGift => relic("N'loth's Gift").id("Nloth's Gift"),
    NlothsHungryFace => relic("N'loth's Hungry Face").id("NlothsMask"),
    OldCoin => relic("Old Coin"),
    Omamori => relic("Omamori"),
    Orrery => relic("Orrery"),
    PandorasBox => relic("Pandora's Box"),
    PeacePipe => relic("Peace Pipe"),
    Pear => relic("Pear"),
    PrayerWheel => relic("Prayer Wheel"),
    PrismaticShard => relic("Prismatic Shard").id("PrismaticShard"),
    QuestionCard => relic("Question Card"),
    RedCirclet => relic("Red Circlet"),
    RegalPillow => relic("Regal Pillow"),
    Shovel => relic("Shovel"),
    SingingBowl => relic("Singing Bowl"),
    SmilingMask => relic("Smiling Mask"),
    SpiritPoop => relic("Spirit Poop"),
    SsserpentHead => relic("Ssserpent Head").id("SsserpentHead"),
    Strawberry => relic("Strawberry"),
    TheCourier => relic("The Courier"),
    TinyChest => relic("Tiny Chest"),
    TinyHouse => relic("Tiny House"),
    ToxicEgg => relic("Toxic Egg").id("Toxic Egg 2"),
    WarPaint => relic("War Paint"),
    Whetstone => relic("Whetstone"),
    WhiteBeastStatue => relic("White Beast Statue"),
    WingBoots => relic("Wing Boots").id("WingedGreaves"),
}

game_ids!(Relic);
