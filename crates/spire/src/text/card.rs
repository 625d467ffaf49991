//! A card's text.

use super::clause;
use super::effect::Wording;
use crate::content::card_def::{Bonus, Condition, Moment, traits};
use crate::{Card, CardKind, Cost, Position};

impl Card {
    /// Its text, with the numbers that it has outside any fight.
    pub fn text(self) -> String {
        self.worded(self.printed_damage(), None, "plus")
    }

    /// The damage of each hit outside any fight, if it is an attack.
    pub(crate) fn printed_damage(self) -> Option<i32> {
        let printed = i32::from(self.def().damage[self.version()]) + self.own_bonus();
        (self.kind() == CardKind::Attack).then_some(printed)
    }

    /// `joint` says whether `damage` has the card's bonus in it already.
    fn worded(self, damage: Option<i32>, block: Option<i32>, joint: &str) -> String {
        let (def, plain) = (self.def(), Wording::new(self.version()));
        let bonus = bonus(def.bonus, self.version()).map(|bonus| format!(", {joint} {bonus}"));
        let mut wording = plain;
        (wording.damage, wording.block, wording.bonus) =
            (damage, block, bonus.as_deref().unwrap_or(""));
        let keyword = |mask, text: &str| self.is(mask).then(|| text.to_owned());
        let sentences = [
            (self.kind() == CardKind::Unknown).then(|| "Not modelled.".into()),
            (self.printed_cost() == Cost::Unplayable).then(|| "Unplayable.".into()),
            keyword(traits::INNATE, "Innate."),
            keyword(traits::ETHEREAL, "Ethereal."),
            def.requires.map(|condition| format!("Playable only if {}.", holds(condition))),
            Some(wording.sentences(def.effects)),
            (def.bonus == Bonus::Upgrades).then(|| "Upgrades without end.".into()),
            def.rider
                .map(|(it, then)| clause(&format!("If {}", holds(it)), &plain.sentences(then))),
            def.reaction.map(|(moment, then)| reaction(moment, &plain.sentences(then))),
            keyword(traits::FEEDS_ON_PAIN, "Gets 1 cheaper each time you lose HP."),
            keyword(traits::LIMITS_PLAYS, "While it is in hand, you can play only 3 cards a turn."),
            keyword(traits::EXHAUSTS, "Exhaust."),
        ];
        let sentences = sentences.into_iter().flatten().filter(|sentence| !sentence.is_empty());
        sentences.collect::<Vec<_>>().join(" ")
    }
}

impl Position {
    /// A card's text with the numbers as they stand now, against one enemy or against none.
    pub fn card_text(&self, card: Card, target: Option<usize>) -> String {
        card.worded(self.card_damage(card, target), self.card_block(card), "counting")
    }
}

fn holds(condition: Condition) -> &'static str {
    match condition {
        Condition::TargetVulnerable => "the enemy is Vulnerable",
        Condition::TargetAttacking => "the enemy is about to attack",
        Condition::NoAttackInHand => "you hold no attack",
        Condition::OnlyAttacksInHand => "you hold nothing but attacks",
        Condition::InDrawPile(CardKind::Attack) => "there is an attack to draw",
        Condition::InDrawPile(_) => "there is a skill to draw",
    }
}

fn bonus(bonus: Bonus, version: usize) -> Option<String> {
    match bonus {
        Bonus::None | Bonus::Growth | Bonus::Upgrades => None,
        Bonus::Block => Some("your Block".into()),
        Bonus::DrawPile => Some("1 for each card to draw".into()),
        Bonus::Strength(times) => Some(format!("{} times your Strength", times[version])),
        Bonus::Strikes(each) => Some(format!("{} for each Strike card", each[version])),
    }
}

fn reaction(moment: Moment, sentences: &str) -> String {
    let when = match moment {
        Moment::Drawn => "When it is drawn",
        Moment::Exhausted => "When it is exhausted",
        Moment::OtherCardPlayed => "When you play a card while holding it",
        Moment::TurnEnd => "If you end the turn holding it",
        Moment::TurnEndPerCard => "If you end the turn holding it, then for each card in hand",
    };
    clause(when, sentences)
}
