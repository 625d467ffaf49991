//! Running the binary.

use assert_cmd::Command;
use serde_json::Value;

pub(crate) fn duelyard(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_duelyard"));
    command.args(arguments);
    command
}

/// The output of a command that must succeed.
pub(crate) fn stdout(command: &mut Command) -> String {
    String::from_utf8_lossy(&command.assert().success().get_output().stdout).into_owned()
}

/// The JSON document of a command that must succeed.
pub(crate) fn json(command: &mut Command) -> Value {
    serde_json::from_str(&stdout(command)).expect("the output is one JSON document")
}

/// The message of a command that must refuse its input.
pub(crate) fn refusal(command: &mut Command) -> String {
    String::from_utf8_lossy(&command.assert().code(2).get_output().stderr).into_owned()
}
