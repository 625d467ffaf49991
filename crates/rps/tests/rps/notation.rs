use duelyard_rps::{Hand, Throw, UnreadableHand};
use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;

#[test]
fn every_hand_reads_back_from_both_its_forms() {
    for hand in Throw::ALL.into_iter().flat_map(|a| Throw::ALL.map(|b| Hand([a, b]))) {
        assert_eq!(format!("{hand}").parse(), Ok(hand));
        assert_eq!(format!("{hand:#}").parse(), Ok(hand));
    }
}

#[test]
fn letter_case_spaces_and_initials_make_no_difference() {
    for text in ["ROCK:Paper", " rock : paper\r", "r:P", "RP", "r:paper"] {
        assert_eq!(text.parse(), Ok(Hand([Throw::Rock, Throw::Paper])), "{text}");
    }
}

#[test]
fn an_unknown_throw_is_named_with_the_nearest() {
    let error = "rock:sissors".parse::<Hand>().unwrap_err();
    assert_eq!(error.to_string(), r#"unknown throw "sissors"; the nearest is "scissors""#);
    let error = serde_json::from_str::<Throw>(r#""papr""#).unwrap_err();
    assert!(error.to_string().contains(r#"the nearest is "paper""#), "{error}");
}

#[test]
fn a_hand_is_exactly_two_throws() {
    for text in ["", "rock", "rock:", ":rock", "rps", "r:p:s", "é"] {
        assert_eq!(text.parse::<Hand>(), Err(UnreadableHand::NotAPair), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_or_refused_in_printable_words(text in "[rpsé:\u{1b} ]{0,5}") {
        match text.parse::<Hand>() {
            Ok(hand) => assert_eq!(format!("{hand:#}"), text.replace([':', ' '], "")),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
