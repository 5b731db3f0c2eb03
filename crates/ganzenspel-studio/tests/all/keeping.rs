//! The studio loses no work, whatever other tabs and programs do meanwhile.

use std::collections::BTreeMap;
use std::fs;

use ganzenspel_core::{Board, Card, Cup, Dice, Effect, Face, Pace};

use crate::browser::{Browser, Page};

const BOARD: &str = "size = 16\novershoot = 'finish'\n\
    chances.luck = [{ walk = 1, text = 'one' }, { walk = 2, text = 'two' }]\n\
    squares = { 3 = { chance = 'luck' }, 7 = { name = 'oak' }, 15 = { name = 'home', picture = '🏠' } }";
const CARDS: &str = "?edit=cards&of=luck";
const CONFLICT: &str = "the same thing was changed elsewhere";

fn cards(board: &Board) -> Vec<Card> {
    board.chances().next().unwrap().1.to_vec()
}

fn texts(board: &Board) -> Vec<String> {
    cards(board).into_iter().filter_map(|card| card.text).collect()
}

#[test]
fn a_stale_form_changes_only_what_was_typed_in_it() {
    let browser = Browser::open(Some(BOARD));
    let (pile, square) = (browser.get(CARDS), browser.get("?edit=square&of=7"));
    let two_more =
        [("does-2", "stay"), ("text-2", "three"), ("does-3", "extra"), ("text-3", "four")];
    browser.edit("cards", "luck", &two_more);
    browser.edit("square", "7", &[("does", "jump"), ("where", "12")]);

    for _ in 0..2 {
        browser.submit(
            &pile,
            "cards",
            &[("text-0", "1, or: one"), ("does-2", "miss"), ("text-2", "five")],
        );
        browser.submit(&square, "square", &[("called", "elm")]);
        let saved = browser.saved();
        assert_eq!(texts(&saved), ["1, or: one", "two", "three", "four", "five"]);
        assert_eq!((saved.effect(7), saved.square_name(7)), (Some(Effect::Jump(12)), Some("elm")));
    }
}

#[test]
fn a_conflict_shows_both_and_asks_again_after_a_further_change() {
    let browser = Browser::open(Some(BOARD));
    let stale = browser.get(CARDS);
    browser.edit("cards", "luck", &[("text-0", "theirs"), ("does-2", "stay"), ("text-2", "added")]);

    let asked = browser.submit(&stale, "cards", &[("text-0", "mine")]);
    assert!(asked.says(CONFLICT).html.contains("\"theirs\"") && asked.html.contains("\"mine\""));
    browser.edit("cards", "luck", &[("text-0", "unseen")]);
    let asked_again = browser.submit(&asked, "cards", &[]);
    assert_eq!(texts(&browser.saved()), ["unseen", "two", "added"]);

    browser.submit(asked_again.says(CONFLICT), "cards", &[]);
    assert_eq!(texts(&browser.saved()), ["mine", "two", "added"]);
}

/// Every change writes a word that is new. The model is the word that each field should hold: it may be
/// replaced only by a form that showed it, at first or beside a conflict.
#[test]
fn no_accepted_change_is_lost_unseen() {
    let fields_of = |board: &Board| -> BTreeMap<String, String> {
        let cards =
            texts(board).into_iter().enumerate().map(|(row, text)| (format!("text-{row}"), text));
        cards.chain([("called".into(), board.square_name(7).unwrap().into())]).collect()
    };
    let mut conflicts = 0;
    for seed in 0..6 {
        let mut cup = Cup::new(seed);
        let mut below =
            |count: usize| cup.throw(Dice::new(1, count as u32).unwrap()).sum() as usize - 1;
        let browser = Browser::open(Some(BOARD));
        let mut model = fields_of(&browser.saved());
        let open = || [browser.get(CARDS), browser.get("?edit=square&of=7")];
        let mut tabs: [[Page; 2]; 2] = [open(), open()];

        for step in 0..25 {
            let (word, tab) = (format!("word{step}"), below(2));
            let new_card = format!("text-{}", model.len() - 1);
            let rows = (0..)
                .take_while(|row| tabs[tab][0].form("cards").has(&format!("text-{row}")))
                .count();
            match below(6) {
                0 => tabs[tab] = open(),
                1 => {
                    let saved = browser.saved();
                    let more =
                        cards(&saved).into_iter().chain([Card::new(Face::Again).text(&word)]);
                    fs::write(
                        browser.path(),
                        saved.to_builder().chances("luck", more).build().unwrap().to_toml(),
                    )
                    .unwrap();
                    model.insert(new_card, word);
                }
                2 => {
                    let typed =
                        [(&*format!("does-{rows}"), "stay"), (&*format!("text-{rows}"), &*word)];
                    browser.submit(&tabs[tab][0], "cards", &typed).says("Change it");
                    model.insert(new_card, word);
                }
                kind => {
                    let (page, action, field) = match kind {
                        3 => (&tabs[tab][1], "square", "called".to_owned()),
                        _ => (&tabs[tab][0], "cards", format!("text-{}", below(rows))),
                    };
                    let answer = browser.submit(page, action, &[(&field, &word)]);
                    if page.form(action).get(&field) != model[&field] {
                        assert!(
                            answer.says(CONFLICT).html.contains(&format!("\"{}\"", model[&field]))
                        );
                        assert_eq!(fields_of(&browser.saved()), model);
                        browser.submit(&answer, action, &[]);
                        conflicts += 1;
                    }
                    model.insert(field, word);
                }
            }
            assert_eq!(fields_of(&browser.saved()), model, "seed {seed}, step {step}");
        }
    }
    assert!(conflicts > 5);
}

#[test]
fn another_board_gets_a_file_of_its_own() {
    let browser = Browser::open(Some(BOARD));
    let (stale, choice) = (browser.get("?edit=square&of=7"), browser.get("?edit=begin"));
    for _ in 0..2 {
        browser.submit(&choice, "begin", &[("board", "ganzenbord")]).says("ganzenbord.toml");
    }
    assert_eq!(fs::read_dir(browser.folder.path()).unwrap().count(), 2);
    assert_eq!(fs::read_to_string(browser.path()).unwrap(), BOARD);

    // A form of the first board still changes that one.
    browser.submit(&stale, "square", &[("called", "elm")]).says("mine.toml");
    assert_eq!(browser.saved().square_name(7), Some("elm"));

    let list = browser.get("?edit=begin");
    browser.submit(&list, "open", &[("file", "ganzenbord.toml")]).says("The Game of the Goose");
    browser.submit(&list, "open", &[("file", "../mine.toml")]).says("not there any more");
}

#[test]
fn undo_keeps_an_edit_from_outside() {
    let browser = Browser::open(Some(BOARD));
    fs::write(browser.path(), "size = 25").unwrap();
    let undone = browser.submit(&browser.get(""), "undo", &[]);
    assert_eq!(browser.saved().size(), 16);

    let copy = fs::read_to_string(browser.folder.path().join("mine-before-undo.toml")).unwrap();
    assert_eq!(Board::from_toml(&copy).unwrap().size(), 25);
    browser.submit(undone.says("mine-before-undo.toml"), "redo", &[]);
    assert_eq!(browser.saved().size(), 25);
}

#[test]
fn another_pace_is_saved_and_drops_the_tuning() {
    let browser = Browser::open(Some(BOARD));
    let begun =
        browser.submit(&browser.get("tune"), "tune", &[("minutes", "3"), ("seconds", "7,5")]);
    assert!(!begun.text().contains("Find a board"));
    browser.submit(&browser.get(""), "pace", &[("players", "2")]);

    browser.get("tune").says("Find a board");
    assert_eq!(browser.saved().pace(), Some(Pace { players: 2, seconds: 7.5 }));
    browser.send(&format!("POST {}", browser.home), &format!("Host: {}", browser.host), "do=stop");
}

#[test]
fn a_new_row_with_only_its_action_is_a_card() {
    let browser = Browser::open(Some(BOARD));
    browser.edit("cards", "luck", &[("does-2", "backward"), ("name", "fate")]);
    assert_eq!(cards(&browser.saved())[2], Card::new(Face::Walk(-1)));
    assert_eq!(browser.saved().chance(3), Some("fate"));
}

#[test]
fn a_tap_on_another_square_saves_the_form() {
    let browser = Browser::open(Some(BOARD));
    browser.edit("square", "7", &[("called", "elm"), ("next", "9")]).says("Square 9");
    assert_eq!(browser.saved().square_name(7), Some("elm"));
}

#[test]
fn the_finish_takes_its_name_along() {
    let browser = Browser::open(Some(BOARD));
    for last in [20, 12] {
        browser.edit("track", "", &[("last", &last.to_string())]);
        assert!(browser.saved().square_names().eq([(7, "oak"), (last, "home")]));
        assert!(browser.saved().square_pictures().eq([(last, "🏠")]));
    }
}

#[cfg(unix)]
#[test]
fn a_save_keeps_the_permissions_and_clears_what_a_crash_left() {
    use std::os::unix::fs::PermissionsExt;

    let browser = Browser::open(Some(BOARD));
    fs::set_permissions(browser.path(), fs::Permissions::from_mode(0o640)).unwrap();
    browser.edit("square", "7", &[("called", "elm")]);
    assert_eq!(browser.path().metadata().unwrap().permissions().mode() & 0o777, 0o640);

    let left = browser.folder.path().join(".spellen-AbC123.tmp");
    fs::File::create(&left).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    browser.submit(&browser.get("?edit=begin"), "begin", &[("board", "empty")]);
    assert!(!left.exists());
}
