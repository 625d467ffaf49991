//! The links of the pages, each of which must be shown or refused.

#![no_main]

use duelyard_fuzz::server::{CLIENT, undisturbed, url};
use libfuzzer_sys::Corpus;

const PAGES: [&str; 12] = [
    "/arena/fight",
    "/arena/fight/record",
    "/arena/menu",
    "/arena/portrait",
    "/laser/scores",
    "/rps",
    "/rps/habits",
    "/spire",
    "/spire/edit",
    "/spire/new",
    "/spire/position",
    "/spire/replay",
];

libfuzzer_sys::fuzz_target!(|link: &str| -> Corpus { undisturbed(|| check(link)) });

fn check(link: &str) -> Corpus {
    let link = link.trim_end();
    let is_page = link.split_once('?').is_some_and(|(path, _)| PAGES.contains(&path));
    if !is_page || link.parse::<ureq::http::Uri>().is_err() {
        return Corpus::Reject;
    }
    let mut answer = CLIENT.get(url(link)).call().expect("the server answers");
    let body = answer.body_mut().read_to_vec().expect("the answer is whole");
    assert!(!answer.status().is_server_error(), "{}", String::from_utf8_lossy(&body));
    Corpus::Keep
}
