use std::sync::Arc;

use duelyard_laser::{
    Battle, Bout, Character, Command, Entrant, Event, Input, Level, Lineup, Pilot, Power, Session,
    Tick, Told,
};
use engine::Seat;
use serde_json::Value;

/// A boss that only stands there, to be added to a level's other settings.
pub(crate) const DUMMY: &str = "boss = { speed = 0, health = 99, attacks = [] }";

pub(crate) fn level(toml: &str) -> Arc<Level> {
    Arc::new(Level::from_toml(toml.as_bytes()).expect("the test's level is valid"))
}

pub(crate) fn entrant(power: Option<Power>) -> Entrant {
    let name = String::from("Ada").try_into().expect("the name is valid");
    Entrant { name, character: Character::Pip, power }
}

pub(crate) fn solo(toml: &str) -> Battle {
    Battle::new(level(toml), &Lineup::Solo(entrant(None)), 1)
}

pub(crate) fn duel(toml: &str, powers: [Option<Power>; 2]) -> Battle {
    Battle::new(level(toml), &Lineup::Duel(powers.map(entrant)), 1)
}

/// Holds the buttons for some ticks, and lists each event with the tick that it came on.
pub(crate) fn hold(battle: &mut Battle, buttons: [Input; 2], ticks: u32) -> Vec<(u32, Event)> {
    let mut heard = Vec::new();
    for _ in 0..ticks {
        let mut events = Vec::new();
        battle.step(buttons, &mut events);
        heard.extend(events.into_iter().map(|event| (battle.age().0, event)));
    }
    heard
}

pub(crate) fn alone(buttons: Input) -> [Input; 2] {
    [buttons, Input::NONE]
}

pub(crate) fn ticks_of(heard: &[(u32, Event)], wanted: Event) -> Vec<u32> {
    heard.iter().filter(|(_, event)| *event == wanted).map(|&(tick, _)| tick).collect()
}

/// What a browser that joined now would be told.
pub(crate) fn shown(session: &Session) -> Value {
    serde_json::to_value(session.news(&mut Told::default())).expect("news is JSON")
}

/// Lets the scripted player play until the session keeps a battle.
pub(crate) fn fly(session: &mut Session) -> Bout {
    let mut pilot = Pilot::default();
    let mut tick = || {
        session.command(Command::Hold(Seat::First, Tick(0), pilot.input(session.battle())));
        session.tick()
    };
    (0..50_000).find_map(|_| tick()).expect("the scripted player wins")
}

pub(crate) fn wait(session: &mut Session, ticks: u32) -> Vec<Bout> {
    (0..ticks).filter_map(|_| session.tick()).collect()
}
