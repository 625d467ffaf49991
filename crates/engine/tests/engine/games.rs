use duelyard_engine::{Chance, Events, Game, Seat, conformance};

/// Two archers shoot in turn until one hits. Each may aim (1 in 2) or shoot from the hip (1 in 4).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Archers {
    Aiming(Seat),
    Won(Seat),
}

impl Game for Archers {
    type Move = u32;
    type Event = Seat;
    type View = Self;

    fn moves(&self, seat: Seat) -> Vec<u32> {
        if *self == Self::Aiming(seat) { vec![4, 2] } else { Vec::new() }
    }

    fn play_unchecked(
        &mut self,
        seat: Seat,
        one_in: &u32,
        chance: &mut impl Chance,
        events: &mut impl Events<Seat>,
    ) {
        events.emit(|| seat);
        *self =
            if chance.below(*one_in) == 0 { Self::Won(seat) } else { Self::Aiming(seat.other()) };
    }

    fn payoff(&self) -> Option<f64> {
        match self {
            Self::Won(seat) => Some(f64::from(*seat == Seat::First)),
            Self::Aiming(_) => None,
        }
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }
}

/// Both show a coin at once, and the first seat wins on a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pennies<const LEAKS: bool>([Option<bool>; 2]);

impl<const LEAKS: bool> Game for Pennies<LEAKS> {
    type Move = bool;
    type Event = ();
    type View = [Option<bool>; 2];

    fn moves(&self, seat: Seat) -> Vec<bool> {
        if self.0[seat].is_none() { vec![false, true] } else { Vec::new() }
    }

    fn play_unchecked(
        &mut self,
        seat: Seat,
        heads: &bool,
        _: &mut impl Chance,
        _: &mut impl Events<()>,
    ) {
        self.0[seat] = Some(*heads);
    }

    fn payoff(&self) -> Option<f64> {
        Some(f64::from(self.0[0]? == self.0[1]?))
    }

    fn view(&self, viewer: Option<Seat>) -> Self::View {
        Seat::BOTH.map(|seat| self.0[seat].filter(|_| LEAKS || viewer == Some(seat)))
    }
}

#[test]
fn sound_games_pass_the_conformance_suite() {
    conformance::check(&Archers::Aiming(Seat::First), 20);
    conformance::check(&Pennies::<false>::default(), 20);
}

#[test]
#[should_panic(expected = "shows before the other has moved")]
fn a_view_that_leaks_a_pending_move_fails_it() {
    conformance::check(&Pennies::<true>::default(), 1);
}
