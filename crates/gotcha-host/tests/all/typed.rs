//! Times and addresses as they are typed.

use std::time::UNIX_EPOCH;

use gotcha_host::address::{parse, split_from_name};
use gotcha_host::time::{DateOrder, ParseTimeError, WrittenTime};

fn seconds(text: &str) -> Option<u64> {
    let time = WrittenTime::parse(text)?
        .resolve(DateOrder::DayFirst, &gotcha_host::zone::Zone::system())?;
    Some(time.duration_since(UNIX_EPOCH).ok()?.as_secs())
}

#[test]
fn one_moment_in_many_spellings() {
    // From `date -u -d '2026-03-02 23:05' +%s`.
    let moment = 1_772_492_700;
    for text in [
        "2026-03-02T23:05:00Z",
        "2026-03-02 23:05:00.250 UTC",
        "2026/03/03 12:05:00 AM GMT+1",
        "2026/03/03 12:05:00 a.m. CET",
        "2026/03/02 12:05:00 PM GMT-11",
        "2026/03/02 6:05:00 pm EST",
        "3-3-2026 4:35 +05:30",
        "02.03.26, 19.35-0330",
        "2/3/2026 23u05 GMT",
        "2026/03/02 1:05:00 PM GMT\u{2212}10",
        "2026/03/02 7:35:00\u{202f}PM GMT\u{2212}0330",
        "2026/03/02 19:35 \u{2212}03:30",
        "2026\u{2011}03\u{2011}02 22:05 UTC \u{2013} 1",
        "2026-03-03 04:35 GMT+530",
    ] {
        assert_eq!(seconds(text), Some(moment), "{text}");
    }
}

#[test]
fn what_is_no_time() {
    for text in [
        "",
        "yesterday",
        "2026-02-30 10:00",
        "2026-03-02 24:30",
        "2026-03-02 13:00 pm",
        "2026-03-02 10:00 Mars",
        "2026-03-02 10:00 +32767",
        "99999-03-02",
    ] {
        assert_eq!(seconds(text), None, "{text}");
    }
}

#[test]
fn a_zone_that_cannot_be_read_is_named() {
    for zone in ["Mars", "IST", "GMT+5.5", "GMT+0175", "GMT+99", "GMT+", "EST-5", "UTC+1 or so"] {
        let error = format!("2026-03-02 10:00 PM {zone}").parse::<WrittenTime>().unwrap_err();
        assert_eq!(error, ParseTimeError::Zone(zone.into()));
    }
}

#[test]
fn a_name_keeps_no_address() {
    for (typed, name) in [
        ("An Maes (an@example.org)", "An Maes"),
        ("\"Maes, An\" <mailto:an@example.org>", "Maes, An"),
        ("An - an@example.org.", "An"),
        ("An [an@example.org] Maes; two@example.org", "An Maes"),
        ("An Maes/an@example.org", "An Maes"),
        ("an@example.org\\An Maes", "An Maes"),
        ("An an@example.org jan@example.org", "An"),
        ("an@example.org", ""),
    ] {
        assert_eq!(split_from_name(typed), (name.into(), Some("an@example.org".into())), "{typed}");
    }
    for typed in ["An Maes an@gmail", "An Maes/An@gmail", "An.Maes@gmail,com An Maes"] {
        assert_eq!(split_from_name(typed), ("An Maes".into(), None), "{typed}");
    }
    for name in ["@an (K@t)", "Jo/K@t", "Am@nda Peeters"] {
        assert_eq!(split_from_name(name), (name.into(), None));
    }
    assert_eq!(["an@example,org", "an@example..org", "a n@example.org"].map(parse), [None; 3]);
}
