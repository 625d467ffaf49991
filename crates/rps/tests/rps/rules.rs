use duelyard_rps::{Commentary, Duel, Hand, Odds, Played, Scoreboard, Throw};
use engine::{Game, IllegalMove, Rng, Seat, Silent, conformance};

/// With their two bonuses, six wins in a row take a round.
const ROUND: &str = "WWWWWW";

/// Plays a win, a loss or a tie of the first seat for each `W`, `L` or `T`, and gives the last.
fn after(results: &str) -> Played {
    let mut board = Scoreboard::default();
    let hands = results.chars().map(|result| match result {
        'W' => Hand([Throw::Rock, Throw::Scissors]),
        'L' => Hand([Throw::Rock, Throw::Paper]),
        _ => Hand([Throw::Rock, Throw::Rock]),
    });
    let mut played: Vec<_> =
        hands.map(|hand| board.play(hand).expect("the game goes on")).collect();
    played.pop().expect("there was a hand")
}

fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn the_game_keeps_the_engines_contract() {
    conformance::check(&Duel::default(), 30);
}

#[test]
fn rock_beats_scissors_beat_paper_beats_rock() {
    let winners = |hands: [&str; 3]| hands.map(|hand| hand.parse::<Hand>().unwrap().winner());
    assert_eq!(winners(["rs", "sp", "pr"]), [Some(Seat::First); 3]);
    assert_eq!(winners(["sr", "ps", "rp"]), [Some(Seat::Second); 3]);
    assert_eq!(winners(["rr", "pp", "ss"]), [None; 3]);
}

#[test]
fn the_worked_game_has_its_scores_and_odds() {
    let mut board = Scoreboard::default();
    let boards = ["rock:paper", "scissors:paper", "paper:rock", "rock:scissors"]
        .map(|hand| board.play(hand.parse().unwrap()).unwrap().after);
    assert_eq!(boards.map(Scoreboard::points), [[0, 1], [1, 1], [2, 1], [5, 1]]);
    assert_near(Odds::of(boards[2]).game, 0.558690655);
    assert_near(Odds::of(boards[3]).game, 0.645986670);
    assert_near(Odds::of(boards[3]).round, 0.791973340);
    assert_near(Odds::of(boards[3]).for_seat(Seat::Second).round, 1.0 - 0.791973340);
}

#[test]
fn a_tie_a_loss_a_bonus_and_a_new_round_each_restart_the_streak() {
    assert_eq!(after("WWTW").after.points(), [3, 0]);
    assert_eq!(after("WWLW").after.points(), [3, 1]);
    assert_eq!(after("WWWWW").after.points(), [7, 0]);
    assert_eq!(after("WWWTWWTWTWW").round, Some([10, 0]));
    assert_eq!(after("WWWTWWTWTWWW").after.points(), [1, 0]);
}

#[test]
fn a_bonus_can_carry_a_round_past_ten() {
    let played = after("LWWWTWWTWWW");
    assert_eq!((played.bonus, played.round), (true, Some([12, 1])));
    assert_eq!((played.after.points(), played.after.rounds()), ([0, 0], [1, 0]));
}

#[test]
fn the_rules_hold_for_both_sides_alike() {
    assert_eq!(after("LLL").after.points(), [0, 5]);
    assert_eq!(after(&"L".repeat(12)).after.winner(), Some(Seat::Second));
    assert_near(Odds::of(after("LL").after).game, 1.0 - Odds::of(after("WW").after).game);
}

#[test]
fn two_rounds_end_the_game() {
    let mut board = after(&format!("{ROUND}LLLLLL{ROUND}")).after;
    assert_eq!((board.rounds(), board.winner()), ([2, 1], Some(Seat::First)));
    assert_eq!(Odds::of(board), Odds { round: 1.0, game: 1.0 });
    assert_eq!(board.play(Hand([Throw::Rock; 2])), Err(IllegalMove::GameOver));
}

#[test]
fn a_waiting_throw_shows_to_its_owner_alone_and_cannot_be_changed() {
    let mut duel = Duel::default();
    let mut throw = |throw| duel.play(Seat::Second, &throw, &mut Rng::new(0), &mut Silent);
    assert_eq!(throw(Throw::Paper), Ok(()));
    assert_eq!(throw(Throw::Rock), Err(IllegalMove::NotYourTurn));
    let chosen = [Some(Seat::Second), Some(Seat::First), None].map(|seat| duel.view(seat).chosen);
    assert_eq!(chosen, [Some(Throw::Paper), None, None]);
    assert_eq!(duel.view(None).ready, [false, true]);
}

#[test]
fn a_hand_is_told_from_the_listeners_side() {
    let hand = after("L").hand;
    let told = |commentary: Commentary| [commentary.throws(hand), commentary.verdict(hand)];
    let between = |listener| told(Commentary { names: ["Ada", "Bo"], listener });
    let alone = Commentary::AGAINST_BOT;
    assert_eq!(told(alone), ["You played rock. The bot played paper.", "You Lose :("]);
    assert_eq!(alone.verdict(after("T").hand), "You tied");
    assert_eq!(between(Some(Seat::Second)), ["You played paper. Ada played rock.", "You Win! :)"]);
    assert_eq!(between(None), ["Ada played rock. Bo played paper.", "Bo won the hand."]);
}

#[test]
fn a_bonus_a_round_and_a_game_each_name_their_winner() {
    assert_eq!(
        Commentary::AGAINST_BOT.prizes(&after("LLLLLLWLLLLLL")),
        [
            "Three in a row! The bot won 2 bonus points.",
            "The bot won round 2, 10–1.",
            "The bot won the game, 2–0!"
        ]
    );
}
