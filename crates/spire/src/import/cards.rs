//! The cards of a state, which shows this turn's cost and nothing else of a card's past.

use super::command::Layout;
use super::findings::{Findings, Topic};
use super::message::{Combat, Game, GameCard};
use crate::{Card, CardId, CardKind, Cost, Pile, Power, Setup};

/// The cards that leave another at a known place in the draw pile.
const STACKERS: [CardId; 4] =
    [CardId::Headbutt, CardId::Warcry, CardId::ThinkingAhead, CardId::Forethought];
/// The cards that make others free for the rest of the fight.
const DISCOUNTERS: [CardId; 3] = [CardId::Madness, CardId::Chrysalis, CardId::Metamorphosis];
/// The cards drawn in an ordinary turn.
pub(super) const DRAWN_A_TURN: usize = 5;

pub(super) struct CardReader<'a> {
    combat: &'a Combat,
    /// Whether something that changes costs for good has been at work.
    costs_last: bool,
    /// How often the player has been through the whole deck.
    passes: i32,
}

impl<'a> CardReader<'a> {
    pub(super) fn new(game: &Game, combat: &'a Combat) -> Self {
        let discounted = combat.exhaust_pile.iter().any(|card| card.is_any(&DISCOUNTERS));
        // Only Snecko Oil and Confused raise a cost.
        let scrambled = combat.cards().any(|shown| match shown.printed().map(Card::cost) {
            Some(Cost::Energy(printed)) => shown.cost > Some(printed.into()),
            _ => false,
        });
        let size = if game.deck.is_empty() { combat.cards().count() } else { game.deck.len() };
        let drawn = (combat.turn.clamp(1, 999) - 1) * DRAWN_A_TURN as i32;
        Self { combat, costs_last: discounted || scrambled, passes: drawn / size.max(1) as i32 }
    }

    pub(super) fn fill_piles(
        &self,
        setup: &mut Setup,
        layout: &mut Layout,
        findings: &mut Findings,
    ) {
        let combat = self.combat;
        let piles = [
            (Pile::Hand, &combat.hand, &mut setup.hand),
            (Pile::Draw, &combat.draw_pile, &mut setup.draw_pile),
            (Pile::Discard, &combat.discard_pile, &mut setup.discard_pile),
            (Pile::Exhaust, &combat.exhaust_pile, &mut setup.exhaust_pile),
        ];
        for (pile, shown, names) in piles {
            // The true order ends here, before even the order of the notes could give it away.
            let mut shown: Vec<_> = shown.iter().collect();
            shown.sort_by_key(|card| (&card.id, card.upgrades, card.cost, card.misc));
            *names = shown.into_iter().map(|card| self.name(card, pile, findings)).collect();
        }
        layout.hand = self.in_order(&combat.hand, Pile::Hand);

        let mut played = combat.discard_pile.iter().chain(&combat.exhaust_pile);
        if let Some(stacker) =
            played.find(|card| card.is_any(&STACKERS)).and_then(GameCard::printed)
            && combat.draw_pile.len() > 1
        {
            let guess =
                format!("{} has left no card at a known place in the draw pile", stacker.id());
            findings.assume(Topic::Cards, guess);
        }
    }

    /// The cards as commands count them.
    pub(super) fn in_order(&self, shown: &[GameCard], pile: Pile) -> Vec<Card> {
        let read = |card| self.card(card, pile, &mut Findings::default());
        shown.iter().map(|card| read(card).unwrap_or(Card::new(CardId::Unknown))).collect()
    }

    /// A card as a setup names it.
    pub(super) fn name(&self, shown: &GameCard, pile: Pile, findings: &mut Findings) -> String {
        match self.card(shown, pile, findings) {
            Some(card) => card.to_string(),
            None => findings.leave_out(&shown.id, shown.name.as_deref()),
        }
    }

    fn card(&self, shown: &GameCard, pile: Pile, findings: &mut Findings) -> Option<Card> {
        let card = self.grown(shown.printed()?, pile, findings);
        Some(match shown.cost.and_then(|cost| u8::try_from(cost).ok()) {
            Some(cost) if card.cost() != Cost::Energy(cost) => {
                self.priced(card, cost, pile, findings)
            }
            _ => card,
        })
    }

    /// A Rampage is taken to have been played each time that it came round.
    fn grown(&self, card: Card, pile: Pile, findings: &mut Findings) -> Card {
        let fresh = self.combat.turn <= 1 && pile != Pile::Discard;
        if card.id() != CardId::Rampage || fresh {
            return card;
        }
        let plays = self.passes + i32::from(pile == Pile::Discard);
        let growth = plays * if card.upgrades() == 0 { 5 } else { 8 };
        findings.assume(Topic::Cards, format!("{} has grown by {growth}", card.title()));
        card.with_growth(growth)
    }

    /// Works out whether a cost that is not the printed one lasts.
    fn priced(&self, card: Card, cost: u8, pile: Pile, findings: &mut Findings) -> Card {
        let combat = self.combat;
        if card.kind() == CardKind::Skill && combat.player_has(Power::Corruption) {
            return card;
        }
        if combat.player_has(Power::Confused) || pile == Pile::Draw {
            return card.with_cost(cost);
        }
        let card = match card.id() {
            CardId::BloodForBlood => card.cheaper(combat.times_damaged.clamp(0, 4) as u8),
            _ => card,
        };
        if card.cost() == Cost::Energy(cost) {
            return card;
        }
        let enlightened = |card: &GameCard| card.is(CardId::Enlightenment) && card.upgrades == 0;
        let lasts = match cost {
            0 => self.costs_last,
            1 => !combat.discard_pile.iter().any(enlightened),
            _ => true,
        };
        // A card on its way to a pile can still show the cost that it had in hand.
        if pile == Pile::Hand || lasts {
            let span = if lasts { "for the rest of the fight" } else { "for this turn only" };
            findings.assume(Topic::Cards, format!("{} costs {cost} {span}", card.title()));
        }
        if lasts { card.with_cost(cost) } else { card.with_cost_this_turn(cost) }
    }
}

impl GameCard {
    fn is_any(&self, ids: &[CardId]) -> bool {
        ids.iter().any(|&id| self.is(id))
    }
}
