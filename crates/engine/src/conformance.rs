//! The checks that every turn-based game must pass.

use std::fmt::Debug;

use crate::solver::successors;
use crate::{Chance, Game, Record, Rng, Seat, Silent, Step};

/// Random play that lasts longer than this is taken never to end.
const MOST_MOVES: usize = 10_000;
/// A move with more outcomes is sampled but not enumerated.
const MOST_OUTCOMES: usize = 2_000;

/// Plays `games` seeded random games from `start`, and checks the contract of [`Game`] at
/// every move.
///
/// # Panics
///
/// At the first breach, which is how a test fails.
pub fn check<G: Game<Event: PartialEq + Debug>>(start: &G, games: u64) {
    for seed in 0..games {
        let mut rng = Rng::new(seed);
        let (mut game, mut events) = (start.clone(), Vec::new());
        let mut record = Record::new("conformance", ());
        while game.payoff().is_none() {
            assert!(record.steps.len() < MOST_MOVES, "random play does not end: {game:?}");
            record.steps.push(check_random_move(&mut game, &mut rng, &mut events));
        }
        assert!(game.payoff() >= Some(0.0), "the payoff is negative: {game:?}");
        for seat in Seat::BOTH {
            assert_eq!(game.moves(seat), [], "a finished game has moves: {game:?}");
        }
        check_replay(start, &record, &game, &events);
    }
}

fn check_random_move<G: Game<Event: PartialEq + Debug>>(
    game: &mut G,
    rng: &mut Rng,
    events: &mut Vec<G::Event>,
) -> Step<G::Move> {
    let movers: Vec<Seat> = Seat::BOTH.into_iter().filter(|&s| !game.moves(s).is_empty()).collect();
    assert!(!movers.is_empty(), "nobody can move, yet the game goes on: {game:?}");
    let seat = movers[rng.below(movers.len() as u32) as usize];
    let moves = game.moves(seat);
    for (index, chosen) in moves.iter().enumerate() {
        assert!(!moves[..index].contains(chosen), "{chosen:?} is listed twice: {game:?}");
    }
    let chosen = &moves[rng.below(moves.len() as u32) as usize];
    if movers.len() == 2 {
        check_hidden(game, seat, &moves);
    } else {
        let mut untouched = game.clone();
        let refusal = untouched.play(seat.other(), chosen, rng, &mut Silent);
        assert!(refusal.is_err() && untouched == *game, "a move out of turn was made: {game:?}");
    }

    let (before, mut unheard) = (game.clone(), game.clone());
    unheard.play_unchecked(seat, chosen, &mut rng.clone(), &mut Silent);
    let step = Step::play(game, seat, chosen.clone(), rng, events).expect("a listed move is legal");
    assert_eq!(*game, unheard, "listening changes what {chosen:?} does");
    check_outcomes(&before, &step, game);
    step
}

/// Whatever `seat` chooses, the others see and hear the same, and chance takes no part.
fn check_hidden<G: Game<Event: PartialEq + Debug>>(game: &G, seat: Seat, moves: &[G::Move]) {
    let shown = |chosen: &G::Move| {
        assert_eq!(successors(game, seat, chosen).count(), 1, "{chosen:?} rolls too early");
        let (mut waiting, mut events) = (game.clone(), Vec::new());
        waiting.play_unchecked(seat, chosen, &mut Rng::new(0), &mut events);
        (waiting.view(Some(seat.other())), waiting.view(None), waiting.moves(seat.other()), events)
    };
    for chosen in moves {
        assert_eq!(shown(chosen), shown(&moves[0]), "{chosen:?} shows before the other has moved");
    }
}

fn check_outcomes<G: Game>(before: &G, step: &Step<G::Move>, sampled: &G) {
    let listed: Vec<_> = successors(before, step.seat, &step.chosen).take(MOST_OUTCOMES).collect();
    if listed.len() < MOST_OUTCOMES {
        let total: f64 = listed.iter().map(|(chance, _)| chance).sum();
        assert!((total - 1.0).abs() < 1e-9, "{step:?} has chances that add up to {total}");
        let found = listed.iter().any(|(chance, next)| *chance > 0.0 && next == sampled);
        assert!(found, "{step:?} gave an outcome that enumeration lacks, from {before:?}");
    }
}

fn check_replay<G: Game<Event: PartialEq + Debug>>(
    start: &G,
    record: &Record<(), Step<G::Move>>,
    end: &G,
    events: &[G::Event],
) {
    let json = serde_json::to_string(record).expect("moves can be written as JSON");
    let read = Record::from_json("conformance", &json).expect("moves can be read from JSON");
    assert_eq!(read, *record, "the record changed on its way through JSON");
    let (mut game, mut heard) = (start.clone(), Vec::new());
    read.replay(&mut game, &mut heard).expect("a record can be played back");
    assert_eq!((&game, heard.as_slice()), (end, events), "the replay went another way");
}
