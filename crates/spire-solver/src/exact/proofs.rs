//! What is known about one node, at each HP with which the player has reached it.

use super::bounds::Bounds;

#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub(super) bounds: Bounds,
    /// One bit for each thread that is searching it now.
    pub(super) searchers: u64,
    /// The effort of the last search that ran to its end.
    pub(super) effort: f32,
    hp: i32,
}

/// Sorted by HP. A node has several only in a fight where more HP is never worse, so the
/// neighbours of an HP bound its value.
#[derive(Default)]
pub(super) struct Proofs(Vec<Proof>);

impl Proofs {
    #[inline]
    pub(super) fn bounds(&self, hp: i32, ceiling: f64) -> Bounds {
        let place = self.place(hp);
        let above = self.0.get(place);
        let below = above.filter(|proof| proof.hp == hp).or(self.0[..place].last());
        let neighbours = Bounds {
            low: below.map_or(0.0, |proof| proof.bounds.low),
            high: above.map_or(ceiling, |proof| proof.bounds.high),
        };
        neighbours.and(Bounds { low: 0.0, high: ceiling })
    }

    /// The proof for `hp`, which starts out as `known` if there is none yet.
    #[inline]
    pub(super) fn at(&mut self, hp: i32, known: Bounds) -> &mut Proof {
        let place = self.place(hp);
        if self.0.get(place).is_none_or(|proof| proof.hp != hp) {
            self.0.insert(place, Proof { bounds: known, searchers: 0, effort: 0.0, hp });
        }
        let proof = &mut self.0[place];
        proof.bounds = proof.bounds.and(known);
        proof
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Proof>()
    }

    #[inline]
    fn place(&self, hp: i32) -> usize {
        self.0.partition_point(|proof| proof.hp < hp)
    }
}
