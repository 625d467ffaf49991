//! The moments at which powers and relics act.

/// A moment that powers and relics can wait for, in the order of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    FightStart,
    TurnStart,
    /// After the turn's draw.
    HandDrawn,
    CardPlayed,
    AttackPlayed,
    SkillPlayed,
    PowerPlayed,
    PotionDrunk,
    Exhausted,
    Shuffled,
    StatusDrawn,
    /// A status or a curse was drawn.
    JunkDrawn,
    BlockGained,
    /// A debuff other than Shackled took hold on an enemy.
    EnemyDebuffed,
    EnemyMadeVulnerable,
    EnemyBlockBroken,
    /// An enemy died, and the fight goes on.
    EnemyDied,
    EnemySpawned,
    GoldGained,
    /// An enemy's attack reached the player, blocked or not.
    Attacked,
    /// An enemy's attack took HP.
    Wounded,
    /// The player's own card or power took HP.
    SelfHarmed,
    HpLost,
    /// HP fell to half or less.
    Bloodied,
    /// HP rose above half.
    Recovered,
    /// The player ended the turn; Burns and curses in hand have yet to act.
    TurnEnding,
    /// They have acted, and the hand is about to be discarded.
    TurnEnd,
    RoundEnd,
    Victory,
}

impl Trigger {
    pub(crate) const COUNT: usize = Trigger::Victory as usize + 1;

    /// Whether the game asks the relics before the powers.
    pub(crate) const fn relics_first(self) -> bool {
        matches!(
            self,
            Trigger::TurnStart | Trigger::HandDrawn | Trigger::Exhausted | Trigger::TurnEnding
        )
    }
}

/// Where in the queue of actions a trigger's effects go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    /// Straight after the action that set it off.
    AtOnce,
    /// After everything that is already waiting.
    Queued,
}
