//! The studio, as its user meets it.

use ganzenspel_core::{Board, Draw, Effect, Penalty, Streak};
use ganzenspel_studio::site::{Studio, StudioError};

use crate::browser::Browser;
use crate::random_boards::random_boards;

const SMALL: &str =
    "size = 16\novershoot = 'finish'\nsquares = { 3 = { to = 8 }, 12 = { to = 6 } }";

fn jump(browser: &Browser, from: &str, to: &str) -> crate::browser::Page {
    browser.edit("square", from, &[("does", "jump"), ("where", to)])
}

#[test]
fn from_nothing_to_a_winner() {
    let browser = Browser::open(None);
    let first = browser.get("");
    first.says("mine.toml");
    assert!(!browser.path().exists());
    browser.submit(&first, "begin", &[("board", "empty")]).says("Player 4 wins");

    browser.edit("track", "", &[("title", "<Ours>"), ("last", "19")]).says("<Ours>");
    jump(&browser, "4", "9").says("▼");
    jump(&browser, "17", "11");
    browser.edit(
        "square",
        "7",
        &[("does", "miss"), ("miss", "2"), ("called", "mud"), ("colour", "brown")],
    );
    assert_eq!(browser.saved().effect(7), Some(Effect::Skip(2)));

    let mut page = browser.submit(&browser.get("tune"), "tune", &[("minutes", "2,5")]);
    let before = browser.saved();
    while page.html.contains("http-equiv=\"refresh\"") {
        std::thread::sleep(std::time::Duration::from_millis(100));
        page = browser.get("tune");
    }
    assert_eq!(browser.saved(), before);
    browser.submit(page.says("The targets are met"), "accept", &[]);
    assert!(
        (browser.saved().simulate(4, 100_000, 1).unwrap().mean_throws.unwrap() / 15.0 - 1.0).abs()
            < 0.04
    );

    browser.get("sheet?lang=nl").says("(mud): sla 2 beurten over");
    let mut page = browser.get("play");
    while !page.text().contains(" wins after ") {
        page = browser.get(&format!("play?{}", page.says("chance to win").form("throws")));
    }
}

#[test]
fn a_form_that_is_saved_as_it_stands_changes_nothing() {
    for board in random_boards()
        .take(12)
        .filter(|it| it.effects().all(|(at, it)| it.destination() != Some(at)))
    {
        let browser = Browser::open(Some(&board.to_toml()));
        let squares = board.effects().map(|(square, _)| ("square", square.to_string()));
        let others = [("track", ""), ("throwing", ""), ("rules", ""), ("cards", "luck")];
        for (editor, of) in squares.chain(others.map(|(editor, of)| (editor, of.into()))) {
            let page = browser.edit(editor, &of, &[]);
            assert!(
                page.text().contains("Change it") && browser.saved() == board,
                "{editor} {of}: {}",
                page.text()
            );
        }
    }
}

#[test]
fn cards_keep_their_rules_when_others_come_and_go() {
    let browser = Browser::open(Some("size = 20\nagain = [6]\nsquares = { 5 = { until = [2] } }"));
    browser.edit("throwing", "", &[("with", "cards")]);
    browser.edit("throwing", "", &[("copies-0", ""), ("copies-5", "2"), ("called-1", "key")]);

    let board = browser.saved();
    assert_eq!((board.draw(), board.faces().len()), (Draw::Deck, 18));
    assert!(
        board.to_toml().contains("again = [17, 18]")
            && board.to_toml().contains("until = [\"key\"]")
    );

    browser.edit("throwing", "", &[("with", "dice")]);
    assert_eq!(browser.saved().until(5), Some(&[2][..]));
}

#[test]
fn a_refusal_is_plain_and_keeps_what_was_typed() {
    let browser = Browser::open(Some(SMALL));
    let refusals = [
        browser.edit(
            "square",
            "5",
            &[("does", "jump"), ("where", "99"), ("called", "far \"away\"")],
        ),
        browser.edit("square", "5", &[("does", "hold")]),
        browser.edit("track", "", &[("last", "10")]),
        browser.edit("rules", "", &[("extra", "1 2 3 4 5 6")]),
        browser.edit("rules", "", &[("penalty", "1")]),
        browser.submit(&browser.get("tune"), "tune", &[("minutes", "soon")]),
    ];
    assert_eq!(refusals[0].form("square").get("called"), "far \"away\"");

    assert_eq!(browser.saved(), Board::from_toml(SMALL).unwrap());
    let said = |html: &str| {
        html.split("role=\"alert\">").nth(1).map(|it| it.split('<').next().unwrap().to_owned())
    };
    insta::assert_debug_snapshot!(refusals.map(|page| said(&page.html)));
}

#[test]
fn each_end_of_a_streak_can_be_chosen_and_is_kept() {
    let browser = Browser::open(Some(SMALL));
    for (answer, penalty) in [("3", Penalty::To(4)), ("4", Penalty::Stop), ("5", Penalty::Cancel)] {
        browser.edit("rules", "", &[("extra", "6"), ("penalty", answer), ("sent", "4")]);
        browser.edit("rules", "", &[("row", "2")]);
        assert_eq!(browser.saved().streak(), Some(Streak::new(2, penalty)));
    }
}

#[test]
fn a_double_tap_counts_once() {
    let browser = Browser::open(Some(SMALL));
    jump(&browser, "5", "10");
    let page = jump(&browser, "7", "1");
    for _ in 0..2 {
        assert!(!browser.submit(&page, "undo", &[]).text().contains("not done"));
    }
    assert_eq!(
        (browser.saved().effect(5), browser.saved().effect(7)),
        (Some(Effect::Jump(10)), None)
    );
}

#[test]
fn a_file_that_is_changed_elsewhere_is_read_again() {
    let browser = Browser::open(Some(SMALL));
    let stale = browser.get("?edit=square&of=5");
    let by_hand = "# by hand\nsize = 25\nstart = 1";
    std::fs::write(browser.path(), by_hand).unwrap();
    browser.get("").says("has been read again");
    browser.submit(&stale, "square", &[("does", "goose")]).says("mine-with-comments.toml");
    assert_eq!(
        std::fs::read_to_string(browser.folder.path().join("mine-with-comments.toml")).unwrap(),
        by_hand
    );
    assert_eq!((browser.saved().start(), browser.saved().effect(5)), (1, Some(Effect::Goose)));

    std::fs::write(browser.path(), "size = ").unwrap();
    jump(&browser, "6", "20").says("cannot be read").says("not saved");
    assert_eq!(std::fs::read_to_string(browser.path()).unwrap(), "size = ");
}

#[test]
fn a_change_that_cannot_be_written_is_not_made() {
    let browser = Browser::open(Some(SMALL));
    std::fs::remove_dir_all(browser.folder.path()).unwrap();
    let refused = jump(&browser, "5", "10");
    refused.says("This change was not saved");
    assert!(!refused.html.contains("Square 5, to 10"));

    std::fs::create_dir(browser.folder.path()).unwrap();
    browser.submit(&refused, "square", &[]);
    assert_eq!(browser.saved().effect(5), Some(Effect::Jump(10)));
}

#[test]
fn a_board_that_is_too_large_says_so() {
    let browser = Browser::open(Some("size = 1000000"));
    for link in ["", "sheet", "play", "tune"] {
        browser.get(link).says("too large to draw");
    }
    browser.edit("track", "", &[("last", "30")]).says("Player 1 wins");
}

#[test]
fn only_its_own_pages_on_this_machine_get_in() {
    let browser = Browser::open(Some(SMALL));
    let own = format!("Host: {}", browser.host);
    let form = browser.get("?edit=square&of=3").form("square").with("does", "trap").to_string();
    let post = format!("POST {}", browser.home);
    let refused = [
        browser.send("GET /", &own, ""),
        browser.send(&format!("GET /0{}", &browser.home[1..]), &own, ""),
        browser.send(&post, "Host: example.org", &form),
        browser.send(&post, &format!("{own}\r\nOrigin: http://example.org"), &form),
    ];
    assert_eq!(refused.map(|page| page.status), [404, 404, 404, 403]);

    browser.get(&format!("?{form}"));
    assert_eq!(browser.saved(), Board::from_toml(SMALL).unwrap());
    // This is refused before any socket is made.
    let everywhere = Studio::open(&browser.path(), "0.0.0.0:0".parse().unwrap());
    assert!(matches!(everywhere, Err(StudioError::NotLoopback(_))));
}
