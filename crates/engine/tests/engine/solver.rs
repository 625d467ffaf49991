use duelyard_engine::{Seat, Solution, TooManyPositions};

use crate::games::{Archers, Pennies};

#[test]
fn repeating_positions_get_their_exact_value() {
    let start = Archers::Aiming(Seat::First);
    let solution = Solution::new(&start, 10).unwrap();
    // v = 1/2 + v/4 with both aiming; from the hip it is 1/4 + 3/4 * v/2.
    assert!((solution.value(&start).unwrap() - 2.0 / 3.0).abs() < 1e-12);
    assert!((solution.move_value(&start, Seat::First, &4).unwrap() - 0.5).abs() < 1e-12);
}

#[test]
fn nobody_reacts_to_a_simultaneous_move() {
    let start = Pennies::<false>::default();
    assert_eq!(Solution::new(&start, 10).unwrap().value(&start), Some(0.5));
}

#[test]
fn the_solver_stops_at_its_limit() {
    assert_eq!(Solution::new(&Archers::Aiming(Seat::First), 3).unwrap_err(), TooManyPositions(3));
}
