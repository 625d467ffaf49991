//! A battle that is written down as it is played.

use std::sync::Arc;

use engine::Events;

use crate::scene::Scene;
use crate::{Battle, Bout, Event, Input, Level, Lineup, Tick};

#[derive(Clone, Debug)]
pub(super) struct Take {
    pub(super) battle: Battle,
    pub(super) scene: Scene,
    pub(super) lineup: Lineup,
    pub(super) seed: u32,
    inputs: Vec<(Tick, [Input; 2])>,
}

impl Take {
    pub(super) fn new(level: Arc<Level>, lineup: Lineup, seed: u32) -> Self {
        let battle = Battle::new(level, &lineup, seed);
        Self { scene: Scene::new(&battle, &lineup), battle, lineup, seed, inputs: Vec::new() }
    }

    /// Plays a tick, and returns the record if that ended the battle.
    pub(super) fn step(
        &mut self,
        buttons: [Input; 2],
        events: &mut impl Events<Event>,
    ) -> Option<Bout> {
        if buttons != self.inputs.last().map_or([Input::NONE; 2], |&(_, held)| held) {
            self.inputs.push((self.battle.age(), buttons));
        }
        self.battle.step(buttons, events);
        self.battle.verdict().map(|verdict| Bout {
            level: self.battle.level.clone(),
            lineup: self.lineup.clone(),
            seed: self.seed,
            inputs: std::mem::take(&mut self.inputs),
            verdict,
        })
    }
}
