//! The earlier moment that is most like the present.

use crate::Hand;

/// How many hands are searched. All places are visited from the start, so that every throw
/// costs the same.
const WINDOW: usize = 1024;
/// Longer runs are all as good as one of this length.
const LONGEST_RUN: u8 = 30;
/// Equals no hand's key.
const EMPTY: u8 = u8::MAX;

/// Finds the longest earlier run of hands that equals the latest ones, and what came next.
#[derive(Clone, Debug)]
pub(super) struct Echo {
    /// Which seats' throws must be equal.
    compared: [bool; 2],
    /// The latest first, as are `keys` and `runs`.
    hands: Vec<Option<Hand>>,
    keys: Vec<u8>,
    /// `runs[age]`: how many of the latest hands equal those that led up to `hands[age]`.
    runs: Vec<u8>,
}

impl Echo {
    pub(super) fn new(compared: [bool; 2]) -> Self {
        let (hands, keys, runs) = (vec![None; WINDOW], vec![EMPTY; WINDOW], vec![0; WINDOW]);
        Self { compared, hands, keys, runs }
    }

    pub(super) fn learn(&mut self, hand: Hand) {
        let [first, second] = [0, 1].map(|seat| hand.0[seat] as u8 * u8::from(self.compared[seat]));
        let key = first * 3 + second;
        for (run, &earlier) in self.runs.iter_mut().zip(&self.keys) {
            *run = if earlier == key { (*run + 1).min(LONGEST_RUN) } else { 0 };
        }
        push_front(&mut self.keys, key);
        push_front(&mut self.hands, Some(hand));
    }

    /// The hand that followed the longest run; of several, the latest.
    pub(super) fn sequel(&self) -> Option<Hand> {
        let longest = self.runs.iter().copied().max().filter(|&run| run > 0)?;
        self.hands[self.runs.iter().position(|&run| run == longest)?]
    }
}

fn push_front<T: Copy>(window: &mut [T], item: T) {
    window.copy_within(..WINDOW - 1, 1);
    window[0] = item;
}

#[cfg(test)]
mod tests {
    use super::Echo;

    fn sequel(compared: [bool; 2], hands: &str) -> Option<String> {
        let mut echo = Echo::new(compared);
        hands.split(' ').for_each(|hand| echo.learn(hand.parse().unwrap()));
        echo.sequel().map(|hand| format!("{hand:#}"))
    }

    #[test]
    fn the_longest_run_beats_the_latest() {
        assert_eq!(sequel([true, true], "rr pp ss pp sr rr pp").unwrap(), "ss");
    }

    #[test]
    fn only_the_compared_seats_must_match() {
        assert_eq!(sequel([true, false], "rr ps rp").unwrap(), "ps");
        assert_eq!(sequel([true, true], "rr ps rp"), None);
    }
}
