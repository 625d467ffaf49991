//! Every outcome of a rule, found by running it once for each combination of answers.

use crate::{Chance, Drawn};

/// Runs `rule` once for each way in which its random choices can fall, lazily, and yields each
/// result with its chance. Equal results are not merged.
pub fn outcomes<T>(mut rule: impl FnMut(&mut Enumeration) -> T) -> impl Iterator<Item = (f64, T)> {
    let mut enumeration = Enumeration::default();
    std::iter::from_fn(move || {
        enumeration.advance().then(|| {
            let result = rule(&mut enumeration);
            (enumeration.chance(), result)
        })
    })
    .fuse()
}

/// An odometer over the choices of a rule. [`outcomes`] wraps it; a search that wants to reuse
/// its memory calls [`advance`](Self::advance) and [`chance`](Self::chance) itself.
#[derive(Clone, Debug, Default)]
pub struct Enumeration {
    wheels: Vec<Wheel>,
    asked: usize,
    running: bool,
}

/// One choice of the current run.
#[derive(Clone, Copy, Debug)]
struct Wheel {
    answer: u32,
    last: u32,
    /// The chance of all answers up to this one, or `None` if the wheel has just turned.
    reach: Option<f64>,
}

impl Enumeration {
    /// Sets up the next run of the rule. After the last it returns `false` and is as new.
    #[inline]
    pub fn advance(&mut self) -> bool {
        self.asked = 0;
        if !self.running {
            self.running = true;
            return true;
        }
        while let Some(wheel) = self.wheels.last_mut() {
            if wheel.answer < wheel.last {
                *wheel = Wheel { answer: wheel.answer + 1, reach: None, ..*wheel };
                return true;
            }
            self.wheels.pop();
        }
        self.running = false;
        false
    }

    /// The chance of the run that has just ended.
    #[inline]
    pub fn chance(&self) -> f64 {
        self.wheels[..self.asked].last().and_then(|wheel| wheel.reach).unwrap_or(1.0)
    }

    /// Answers a choice among `first..=last`, passing over answers whose chance is 0.
    #[inline]
    fn choose(&mut self, first: u32, last: u32, chance_of: impl Fn(u32) -> f64) -> u32 {
        if first >= last {
            return first;
        }
        let before = self.chance();
        if self.asked == self.wheels.len() {
            self.wheels.push(Wheel { answer: first, last, reach: None });
        }
        let wheel = &mut self.wheels[self.asked];
        while wheel.reach.is_none() {
            match chance_of(wheel.answer) {
                0.0 if wheel.answer < last => wheel.answer += 1,
                chance => wheel.reach = Some(before * chance),
            }
        }
        self.asked += 1;
        wheel.answer
    }
}

impl Chance for Enumeration {
    #[inline]
    fn below(&mut self, count: u32) -> u32 {
        self.choose(0, count.saturating_sub(1), |_| 1.0 / f64::from(count))
    }

    #[inline]
    fn weighted(&mut self, weights: &[u32]) -> usize {
        let first = weights.iter().position(|&weight| weight > 0).unwrap_or(0);
        let last = weights.iter().rposition(|&weight| weight > 0).unwrap_or(0);
        self.choose(first as u32, last as u32, |index| {
            f64::from(weights[index as usize]) / f64::from(weights.iter().sum::<u32>())
        }) as usize
    }

    #[inline]
    fn draw<T: PartialEq>(&mut self, pile: &[T], count: usize) -> Drawn {
        if count >= pile.len() {
            return Drawn::first(pile.len());
        }
        let mut drawn = Drawn::default();
        let (mut start, mut wanted) = (0, count as u32);
        for run in pile.chunk_by(T::eq) {
            if wanted == 0 {
                break;
            }
            let (alike, others) = (run.len() as u32, (pile.len() - start - run.len()) as u32);
            let taken = self.choose(wanted.saturating_sub(others), wanted.min(alike), |taken| {
                binomial(alike, taken) * binomial(others, wanted - taken)
                    / binomial(alike + others, wanted)
            });
            (start..start + taken as usize).for_each(|index| drawn.insert(index));
            start += run.len();
            wanted -= taken;
        }
        drawn
    }
}

#[inline]
fn binomial(from: u32, count: u32) -> f64 {
    let (above, below) = (0..count.min(from - count)).fold((1.0, 1.0), |(above, below), step| {
        (above * f64::from(from - step), below * f64::from(step + 1))
    });
    above / below
}
