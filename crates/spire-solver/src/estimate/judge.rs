//! What a position between turns is thought to be worth, in HP.

use spire::Position;

use super::features;
use super::network::{Input, Network};
use crate::{Objective, rules};

/// The HP that a point of the enemies' HP is thought to cost: with a network to correct that,
/// and without.
const COST_OF_ENEMY_HP: (f32, f32) = (0.3, 0.5);
/// The HP that one unit of the network's answer stands for.
const SCALE: f32 = 25.0;
/// Under [`Objective::Survive`]: the worth of winning, and of each HP left, which guides play
/// where the win is sure.
const SURVIVAL: (f32, f32) = (50.0, 0.1);

/// A rule of thumb, and a network that learns what the rule gets wrong.
#[derive(Clone)]
pub(crate) struct Judge {
    pub(crate) objective: Objective,
    pub(super) network: Option<Network>,
}

impl Judge {
    /// The worth of ending the fight with `hp`, which is 0 for a death.
    #[inline]
    pub(super) fn ending(&self, hp: i32) -> f32 {
        match self.objective {
            Objective::Survive if hp > 0 => SURVIVAL.0 + SURVIVAL.1 * hp as f32,
            _ => hp as f32,
        }
    }

    /// A worth in the objective's own unit.
    pub(super) fn as_payoff(&self, worth: f32) -> f64 {
        let unit = if self.objective == Objective::Hp { 1.0 } else { SURVIVAL.0 };
        (worth / unit).max(0.0).into()
    }

    /// The worth of a fight that goes on. It leaves the position's inputs in `inputs`.
    #[inline]
    pub(super) fn worth(&self, position: &Position, inputs: &mut Vec<Input>) -> f32 {
        inputs.clear();
        let correction = self.network.as_ref().map_or(0.0, |network| {
            features::describe(position, inputs);
            network.answer(inputs)
        });
        self.rule_of_thumb(position) + SCALE * correction
    }

    #[inline]
    pub(super) fn rule_of_thumb(&self, position: &Position) -> f32 {
        let cost = if self.network.is_some() { COST_OF_ENEMY_HP.0 } else { COST_OF_ENEMY_HP.1 };
        let left = position.player().hp() as f32 - cost * rules::enemy_hp(position) as f32;
        match self.objective {
            Objective::Hp => left,
            Objective::Survive => SURVIVAL.0 * 0.7 + 0.4 * left,
        }
    }

    /// Learns that a position is worth `surplus` more than the rule of thumb says.
    pub(super) fn learn(&mut self, inputs: &[Input], surplus: f32) {
        if let Some(network) = &mut self.network {
            network.learn(inputs, surplus / SCALE);
        }
    }
}
