//! Hands as the terminal tells them, live or from a replay.

use engine::{Game, Record, Step};
use rps::{Commentary, Duel, Played, Setup, Throw};

use crate::failure::Failure;
use crate::output::{self, STRONG};

pub(super) fn hand(commentary: Commentary, played: &Played) -> Result<(), Failure> {
    let [near, far] = commentary.seats();
    let points = played.round.unwrap_or(played.after.points());
    let (throws, verdict) = (commentary.throws(played.hand), commentary.verdict(played.hand));
    say!("{:>2}–{:<2}  {throws} {verdict}", points[near], points[far])?;
    (commentary.prizes(played).iter())
        .try_for_each(|message| output::styled(STRONG, format_args!("       {message}")))
}

/// Prints nothing unless the whole record keeps the rules.
pub(crate) fn replay(json: &str) -> Result<(), Failure> {
    let record = Record::<Setup, Step<Throw>>::from_json(rps::GAME, json)?;
    let (mut duel, mut events) = (Duel::default(), Vec::new());
    record.replay(&mut duel, &mut events)?;
    let names @ [first, second] = record.setup.players.each_ref().map(String::as_str);
    output::styled(STRONG, format_args!("{first} v {second}"))?;
    events.iter().try_for_each(|played| hand(Commentary { names, listener: None }, played))?;
    if duel.payoff().is_none() {
        say!("The replay ends before the game does.")?;
    }
    Ok(())
}
