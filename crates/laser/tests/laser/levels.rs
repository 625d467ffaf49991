use duelyard_laser::{Level, Name};

fn refusal(toml: &str) -> String {
    Level::from_toml(toml.as_bytes()).expect_err("the level is bad").to_string()
}

#[test]
fn an_empty_file_is_the_default_level() {
    assert_eq!(Level::from_toml(b""), Ok(Level::default()));
}

#[test]
fn a_fault_is_reported_with_its_line_and_its_fix() {
    for (toml, line, reason) in [
        ("\n[boss]\nhealth = 0", 3, "expected a whole number from 1 to 999"),
        ("\ncoins = 2.5", 2, "expected a whole number from 0 to 30"),
        ("coins = 99999999999", 1, "expected a whole number from 0 to 30"),
        ("\n\ntitel = 'x'", 3, "unknown field `titel`, expected one of `title`"),
        ("title = ''", 1, "this text has 0 characters: use 1 to 40"),
        ("title = \"\\u001b[2J\"", 1, "control character"),
        ("coins = 1\ntitle = 'open", 2, "expected `'`"),
        ("[boss]\nattacks = [\n{},\n{ kind = 'laugh' }]", 4, "expected one of `shot`"),
        ("[[boss.attacks]]\nwarning = 0", 2, "from 200 to 5000"),
        ("\n[boss.second_phase]\nspeed = 5", 2, "missing field `health`"),
        ("cover = [\n{ x = 890, y = 0, width = 20, height = 20 }]", 2, "sticks out"),
        ("cover = [\n{ x = 160, y = 290, width = 20, height = 20 }]", 2, "blocks a start"),
    ] {
        let refusal = refusal(toml);
        let as_expected =
            refusal.starts_with(&format!("line {line}: ")) && refusal.contains(reason);
        assert!(as_expected, "{toml:?} gave {refusal:?}");
    }
}

#[test]
fn lists_hold_up_to_their_limit() {
    let attacks = |count| format!("boss.attacks = [{}]", "{},".repeat(count));
    assert!(Level::from_toml(attacks(8).as_bytes()).is_ok());
    assert_eq!(refusal(&attacks(9)), "line 1: invalid length 9, expected at most 8 entries");
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let text = "title = 'Café'\n[boss]\nhealth = 7\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = text.chars().map(|letter| letter as u8).collect();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
    for file in [utf16, latin, windows, text.replace('\n', "\r").into_bytes()] {
        assert_eq!(Level::from_toml(&file).unwrap(), Level::from_toml(text.as_bytes()).unwrap());
    }
}

#[test]
fn a_name_has_up_to_40_characters() {
    assert!(Name::try_from("é".repeat(40)).is_ok());
    assert!(Name::try_from("é".repeat(41)).is_err());
}
