use duelyard_arena::roster::{Format, Import, MOST_BYTES, RosterError, UnknownTypes};
use duelyard_arena::{Draft, Field, Roster, Stat};
use proptest::prelude::proptest;

use crate::{fighter, seeded};

const HEADER: &str = "name,type,attack,defense,health,last words\n";
const CLEAN: &str = "name,type,attack,defense,health,last words
Zoë,fire,52,43,1200,\"Warm, at last.\"
Volt,electric,55,40,350,
";

fn read(file: impl AsRef<[u8]>) -> Result<Import, RosterError> {
    Roster::read(file.as_ref(), UnknownTypes::Refuse)
}

fn message(file: impl AsRef<[u8]>) -> String {
    read(file).expect_err("the file is wrong").to_string()
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(order).collect()
    };
    let windows_1252 = CLEAN.chars().map(|letter| letter as u8).collect();
    let texts = [
        format!("\u{FEFF}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\n\n,,,\n  \n"),
        CLEAN.replace("Zoë", " Zoe\u{308} "),
        CLEAN.replace("52", "52.0").replace("1200", "\"1,200\"").replace("43", "4.3E+01"),
        CLEAN.replace(",\"", ", \"").replace(",4", ", 4"),
        format!("My roster; second try\n\n{CLEAN}"),
        "sep=;\nName;Type;Attack;Defense;Health;Last Words\n\
         Zoë;Fire;52,0;43;1.200;Warm, at last.\nVolt;ELECTRIC;55;40;350"
            .into(),
        "#\tHP\tLast_Words\tDefence\tType 1\tType 2\tAttack\tSp. Atk\tNAME\n\
         1\t1,200\tWarm, at last.\t43\tfire\tice\t52\t9\tZoë\n2\t350\t\t40\telectric\t\t55\t9\tVolt"
            .into(),
        "[[fighter]]\nname = 'Zoë'\ntype = 'fire'\nattack = 52.0\nDefence = 43\nhp = 1_200\n\
         last-words = 'Warm, at last.'\n\
         [[fighter]]\nname = 'Volt'\ntype = 'electric'\nattack = '55'\ndefense = 40\nhealth = 350"
            .into(),
    ];
    let files = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows_1252];
    let clean = read(CLEAN).unwrap().roster;
    assert_eq!(clean.fighters()[0].health().get(), 1200);
    for file in texts.map(String::into_bytes).into_iter().chain(files) {
        let found = read(&file).map(|import| import.roster);
        assert_eq!(found.as_ref(), Ok(&clean), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn numbers_are_read_as_they_are_meant_or_not_at_all() {
    for text in ["1200", "1,200", "1 200", "1'200", "1,200.00", "1.200,0", "1.2e3", "１２００"]
    {
        assert_eq!(text.parse().map(Stat::get), Ok(1200), "{text}");
    }
    for text in ["0", "10000", "12,000", "-5", "52.5", "1,20", "NaN", "inf", "1.000", "1,200.5"] {
        assert!(text.parse::<Stat>().is_err(), "{text}");
    }
}

#[test]
fn what_is_wrong_is_named_with_its_row_and_column() {
    for (rows, expected) in [
        ("\nA,fire,lots,1,1", "row 3, column 3 (attack): \"lots\" is not a whole number"),
        ("A,fier,1,1,1", "row 2, column 2 (type): unknown type \"fier\"; the nearest is \"fire\""),
        ("A,fire,1,1", "row 2, column 5 (health): this is empty"),
        (
            "A,fire,1,1,1.000",
            "row 2, column 5 (health): \"1.000\" could have decimals or thousands",
        ),
        ("A,fire,50,50,1,200", "row 2, column 5: a value seems to be split"),
        ("A,fire,1,200,50,300,", "row 2, column 3: a value seems to be split"),
        ("A,fire,1,1,1,Oh, no", "row 2, column 7: a value seems to be split"),
        ("A,fire,1,1,1,\"Oh\nB,fire,1,1,1", "row 2, column 6: a double quote opens"),
        ("A,fire,1,1,1,\"Oh\nB,fire,1,1,1,\"No\"", "row 2, column 6: a double quote opens"),
        ("É,fire,1,1,1\né,fire,1,1,1", "row 3, column 1: \"é\" is also the name at row 2"),
        ("A\u{1b}[31m,fire,1,1,1", "row 2, column 1 (name): this has a control character"),
    ] {
        let found = message(format!("{HEADER}{rows}"));
        assert!(found.starts_with(expected), "{rows:?} gave {found}");
    }
}

#[test]
fn a_wrong_header_or_table_is_named() {
    for (file, expected) in [
        ("name,type,attack,health\n", "row 1: the header has no defense column"),
        ("name,type,attack,defense,health,HP\n", "row 1, column 6: the health is given twice"),
        ("A,fire,1,1,1", "no header was found"),
        (HEADER, "the file has no fighters"),
        ("PK\x03\x04", "this is a workbook"),
        ("[[fighter]]\nname = Bob", "line 2, column 8: "),
        ("[[fighter]]\nname = ['Bob']", "line 2, column 8: the name must be a text or a number"),
        ("\n[[fighter]]\nname = 'Bob'", "line 2, column 1 (type): this is empty"),
        ("[[figther]]\nname = 'Bob'", "line 1, column 3: only [[fighter]] tables"),
    ] {
        assert!(message(file).starts_with(expected), "{file:?} gave {}", message(file));
    }
}

#[test]
fn other_types_are_skipped_on_request_and_counted() {
    let file = "name,type,attack,defense,health,speed\nA,ice,1,1,1\nB,fire,1,1,1\nC,bug,0,1,1";
    assert!(read(file).unwrap_err().has_unknown_types());
    let import = Roster::read(file.as_bytes(), UnknownTypes::Skip).unwrap();
    assert_eq!(import.roster.fighters(), [fighter("B,fire,1,1,1")]);
    assert_eq!(import.notes(), ["Skipped 2 fighters of other types.", "Ignored \"speed\"."]);
}

#[test]
fn each_limit_holds_exactly() {
    let roster =
        |count| (0..count).fold(HEADER.to_owned(), |s, n| s + &format!("F{n},fire,1,1,1\n"));
    assert_eq!(read(roster(2000)).unwrap().roster.fighters().len(), 2000);
    assert_eq!(read(roster(2001)), Err(RosterError::TooMany));
    assert_eq!(read(vec![b'\n'; MOST_BYTES + 1]), Err(RosterError::TooLarge));

    let row =
        |name, words| format!("{HEADER}{},fire,1,1,9999,{}", "é".repeat(name), "é".repeat(words));
    assert!(read(row(40, 200)).is_ok());
    assert!(message(row(41, 200)).contains("shorten it to 40"));
    assert!(message(row(40, 201)).contains("shorten it to 200"));
}

#[test]
fn names_match_in_any_case_and_unicode_form() {
    let roster = read(CLEAN).unwrap().roster;
    assert_eq!(roster.find("ZOE\u{308}").unwrap().name(), "Zoë");
    assert_eq!(roster.find("Vlot").unwrap_err().nearest(), Some("Volt"));
}

#[test]
fn a_formula_stays_text_in_a_spreadsheet() {
    let file = Format::Csv.write(&[fighter("=1+1,fire,1,1,1")]);
    assert_eq!(file, "name,type,attack,defense,health\n'=1+1,fire,1,1,1\n");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_comes_back_unchanged(
        name in "['=+@\"a;,é\\[-]{1,6}", words in "['=\"a ;,|\\\\0-9]{0,8}", health in 1..=9999,
    ) {
        let mut draft = Draft::from(&fighter(&format!("A,water,1,2,{health},3,Jab,,Wave")));
        (draft[Field::Name], draft[Field::LastWords]) = (name, words);
        let fighters = [draft.validate().unwrap(), fighter("Plain,fire,1,100,1")];
        for format in [Format::Csv, Format::Toml] {
            assert_eq!(read(format.write(&fighters)).unwrap().roster.fighters(), fighters);
        }
    }

    #[test]
    fn no_text_panics_the_reader(rows in "([,;\"\n .é0-9=\\[\\]]|fire|\\[\\[fighter\\]\\]\n){0,40}") {
        let _ = (read(&rows), read(format!("{HEADER}{rows}")), rows.parse::<Stat>());
    }
}
