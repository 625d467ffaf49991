//! What chance can do at a node, and what the player can do about it.

use super::graph::{Health, Line, OVERHEAD};

const FLAWLESS_WIN: &[Line] = &[Line::win(0)];

#[derive(Clone, Copy)]
struct Outcome {
    chance: f64,
    /// Where its lines end, and those of the next outcome begin.
    end: u32,
    /// A lone enemy with no more HP than this can be killed without a scratch.
    lethal: i16,
}

/// The damage to a lone enemy that the lines of one outcome reach.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    /// The most that is dealt with no loss.
    pub(super) lethal: i16,
    pub(super) most: i16,
}

/// The outcomes of a node, each with its chance and its lines, the most promising first.
#[derive(Clone, Default)]
pub(super) struct Outcomes {
    all: Vec<Outcome>,
    lines: Vec<Line>,
    /// A lone enemy with no more HP than this may die on a line in which the player is hurt. Which
    /// comes first, only a walk at that very HP can tell.
    doubtful: i16,
}

impl Outcomes {
    pub(super) fn clear(&mut self) {
        self.all.clear();
        self.lines.clear();
        self.doubtful = 0;
    }

    #[inline]
    pub(super) fn push(&mut self, chance: f64, lines: impl Iterator<Item = Line>, reach: Reach) {
        self.lines.extend(lines);
        self.all.push(Outcome { chance, end: self.lines.len() as u32, lethal: reach.lethal });
        if reach.most > reach.lethal {
            self.doubtful = self.doubtful.max(reach.most);
        }
    }

    #[inline]
    pub(super) fn hold_at(&self, health: Health) -> bool {
        !(1..=self.doubtful).contains(&health.enemy)
    }

    #[inline]
    pub(super) fn count(&self) -> usize {
        self.all.len()
    }

    #[inline]
    pub(super) fn get(&self, index: usize, health: Health) -> (f64, &[Line]) {
        let Outcome { chance, end, lethal } = self.all[index];
        if (1..=lethal).contains(&health.enemy) {
            return (chance, FLAWLESS_WIN);
        }
        let start = index.checked_sub(1).map_or(0, |before| self.all[before].end);
        (chance, &self.lines[start as usize..end as usize])
    }

    pub(super) fn at(&self, health: Health) -> impl Iterator<Item = (f64, &[Line])> {
        (0..self.count()).map(move |index| self.get(index, health))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.all) + size_of_val(&*self.lines) + 2 * OVERHEAD
    }
}
