//! A relic's text.

use super::clause;
use super::effect::Wording;
use crate::Relic;
use crate::content::relic_def::{Gate, Hook};
use crate::content::trigger::Trigger;

impl Relic {
    /// What it does in a fight.
    pub fn text(self) -> String {
        let def = self.def();
        let hooks = def
            .hooks()
            .filter(|hook| !hook.effects.is_empty())
            .map(|hook| clause(&condition(self, hook), &Wording::new(0).sentences(hook.effects)));
        let sentences = [
            if def.energy { "You have 1 more energy a turn." } else { "" },
            def.rule,
            if def.unmodelled { "This is not modelled." } else { "" },
            if self.matters_in_combat() { "" } else { "It does nothing in a fight." },
        ];
        let sentences = sentences.into_iter().filter(|it| !it.is_empty()).map(str::to_owned);
        sentences.chain(hooks).collect::<Vec<_>>().join(" ")
    }
}

fn condition(relic: Relic, hook: &Hook) -> String {
    let moment = moment(hook.trigger);
    match hook.gate {
        Gate::Always | Gate::Tally(_) => format!("When {moment}"),
        Gate::Once => format!("The first time {moment}"),
        Gate::Every(period) if hook.trigger == Trigger::TurnStart => {
            format!("Every {period} turns")
        }
        Gate::Every(period) => {
            let within = if relic.def().per_turn { " in one turn" } else { "" };
            format!("Every {period} times {moment}{within}")
        }
        Gate::BeforeTenth => "When it has counted 9 attacks".into(),
        Gate::TallyAtMost(0) => "After a turn with no attack".into(),
        Gate::TallyAtMost(most) => format!("After a turn of at most {most} cards"),
        Gate::AllKinds => "When you play an attack, a skill and a power in one turn".into(),
        Gate::Charged => format!("When {moment} and its counter is above 0"),
        Gate::PerCharge => format!("When {moment}, for each point on its counter"),
        Gate::PerCurse => format!("When {moment}, for each of your curses"),
        Gate::OnTurn(turn) if hook.trigger == Trigger::TurnStart => {
            format!("As turn {turn} starts")
        }
        Gate::OnTurn(turn) => format!("On turn {turn}, when {moment}"),
        Gate::NoBlock => format!("When {moment} with no Block"),
        Gate::Bloodied => format!("When {moment} at half HP or less"),
        Gate::Elite => format!("When {moment} against an elite"),
        Gate::Boss => format!("When {moment} against a boss"),
    }
}

fn moment(trigger: Trigger) -> &'static str {
    match trigger {
        Trigger::FightStart => "a fight starts",
        Trigger::TurnStart => "your turn starts",
        Trigger::HandDrawn => "you have drawn your hand",
        Trigger::CardPlayed => "you play a card",
        Trigger::AttackPlayed => "you play an attack",
        Trigger::SkillPlayed => "you play a skill",
        Trigger::PowerPlayed => "you play a power",
        Trigger::PotionDrunk => "you use a potion",
        Trigger::Exhausted => "a card is exhausted",
        Trigger::Shuffled => "you shuffle",
        Trigger::StatusDrawn => "you draw a status",
        Trigger::JunkDrawn => "you draw a status or a curse",
        Trigger::BlockGained => "you gain Block",
        Trigger::EnemyDebuffed => "you give an enemy a debuff",
        Trigger::EnemyMadeVulnerable => "you make an enemy Vulnerable",
        Trigger::EnemyBlockBroken => "you break an enemy's Block",
        Trigger::EnemyDied => "an enemy dies",
        Trigger::EnemySpawned => "a new enemy appears",
        Trigger::GoldGained => "you gain gold",
        Trigger::Attacked => "you are attacked",
        Trigger::Wounded => "an attack takes your HP",
        Trigger::SelfHarmed => "a card costs you HP",
        Trigger::HpLost => "you lose HP",
        Trigger::Bloodied => "you fall to half HP or less",
        Trigger::Recovered => "you rise above half HP",
        Trigger::TurnEnding | Trigger::TurnEnd => "you end your turn",
        Trigger::RoundEnd => "the enemies have acted",
        Trigger::Victory => "you win a fight",
    }
}
