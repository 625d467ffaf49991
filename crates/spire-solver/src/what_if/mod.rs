//! What a deck costs against each encounter, and what one card more, less or better would change.
//!
//! Each version of the deck gets [`Player`]s of its own for each encounter. All versions then
//! fight with the same luck, so the error of a difference is that of paired samples.

mod change;
mod comparison;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use engine::{Rng, Silent};
use spire::{Encounter, EncounterPool, Entrant, InvalidPosition, Loadout, Potion};

pub use self::change::{Change, ChangeError};
pub use self::comparison::{Comparison, Figure, Score, Variant};
use crate::workers::Workers;
use crate::{Objective, Player};

/// Players differ in how well they happen to learn. Several take the fights in turn, so that the
/// error can count that too.
const PLAYERS: usize = 4;
/// The fights from which a player learns, and the different starts among them.
const LESSONS: u32 = 2_000;
const LESSON_STARTS: u64 = 125;

/// Why a comparison cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WhatIfError {
    /// The deck, or a version of it, is over a limit.
    #[error(transparent)]
    Loadout(#[from] InvalidPosition),
    /// A change does not suit the deck.
    #[error(transparent)]
    Change(#[from] ChangeError),
}

/// A comparison that is ready to be run.
#[derive(Clone, Debug)]
pub struct WhatIf {
    hp: i32,
    /// The deck as it is comes first.
    versions: Vec<(Option<Change>, Entrant)>,
    encounters: Vec<Encounter>,
    /// The fights of each version against each encounter; at least 4.
    pub fights: u32,
    /// Fixes all luck.
    pub seed: u64,
    /// How many threads share the work. The result is the same on any number.
    pub threads: usize,
}

impl WhatIf {
    /// Enough to tell a difference of half an HP.
    pub const USUAL_FIGHTS: u32 = 2_000;

    /// Compares a deck with each change on its own. No encounters means every elite and boss.
    ///
    /// # Errors
    ///
    /// If a change names a card that the deck lacks, or the deck is over a limit.
    pub fn new(
        loadout: &Loadout,
        changes: &[Change],
        against: &[Encounter],
    ) -> Result<Self, WhatIfError> {
        // Potions are kept for later, but a Fairy cannot be held back.
        let mut loadout = loadout.clone();
        loadout.potions.retain(|&potion| potion == Potion::Fairy);
        let mut versions = vec![(None, loadout.check()?)];
        for &change in changes {
            if versions.iter().all(|(known, _)| *known != Some(change)) {
                versions.push((Some(change), change.applied_to(&loadout)?.check()?));
            }
        }
        let is_wanted = |encounter: &Encounter| match against {
            [] => matches!(encounter.pool(), EncounterPool::Elite | EncounterPool::Boss),
            _ => against.contains(encounter),
        };
        let encounters = Encounter::ALL.iter().copied().filter(is_wanted).collect();
        Ok(Self {
            hp: loadout.hp,
            versions,
            encounters,
            fights: Self::USUAL_FIGHTS,
            seed: 0,
            threads: 1,
        })
    }

    /// The comparison before any fight, for a page to lay out.
    pub fn blank(&self) -> Comparison {
        Comparison::of(self, &vec![None; self.versions.len() * self.encounters.len()])
    }

    /// Plays the fights, and shows `progress` the comparison each time that a score is added.
    /// Once `stop` says so it returns with the scores that it has.
    pub fn run(
        &self,
        stop: impl Fn() -> bool + Sync,
        progress: impl FnMut(&Comparison) + Send,
    ) -> Comparison {
        let cells = self.versions.len() * self.encounters.len();
        let (next, table) = (AtomicUsize::new(0), Mutex::new((vec![None; cells], progress)));
        // Cells are taken in order, so that the deck as it is comes before what is compared to it.
        let fill_next_cell = |(): &mut (), _| {
            let cell = next.fetch_add(1, Ordering::Relaxed);
            let (encounter, version) = (cell / self.versions.len(), cell % self.versions.len());
            let endings =
                self.endings(&self.versions[version].1, self.encounters[encounter], &stop)?;
            let (samples, progress) = &mut *table.lock().ok()?;
            samples[cell] = Some(endings);
            progress(&Comparison::of(self, samples));
            Some(())
        };
        Workers::new(self.threads).map(0..cells as u64, || (), fill_next_cell);
        Comparison::of(self, &table.into_inner().unwrap_or_else(PoisonError::into_inner).0)
    }

    /// The HP after each fight. Fight n has the same luck whatever the deck.
    fn endings(
        &self,
        entrant: &Entrant,
        encounter: Encounter,
        stop: impl Fn() -> bool,
    ) -> Option<Vec<u16>> {
        let going = || (!stop()).then_some(());
        let fight = |seed: u64, number: u64| {
            let mut luck = Rng::stream(seed, number << 8 | encounter as u64);
            (luck.bits(), entrant.start(encounter, &mut luck, &mut Silent))
        };
        // A player must not be tested on the fights that it learned from.
        let starts: Vec<_> = (0..LESSON_STARTS).map(|number| fight(!self.seed, number).1).collect();
        let train = |number| {
            let seed = Rng::stream(self.seed, !(number as u64)).bits();
            going().map(|()| Player::train(&starts, LESSONS, Objective::Hp, seed))
        };
        let players: Vec<_> = (0..PLAYERS).map(train).collect::<Option<_>>()?;
        let ending = |(number, player): (u64, &Player)| {
            let (luck, start) = fight(self.seed, number);
            going().map(|()| player.finish(&start, luck).hp)
        };
        (0..u64::from(self.fights).max(PLAYERS as u64))
            .zip(players.iter().cycle())
            .map(ending)
            .collect()
    }
}
