//! `spellen ganzenspel`

use insta::assert_snapshot;

use crate::desk::Desk;

const HOUSE: &str = "size = 12\noccupied = 'home'\nagain = [6]\n[squares]\n3 = { skip = 2 }\n4 = 'trap'\n5 = 'goose'\n";

#[test]
fn play() {
    assert_snapshot!(Desk::new().with("house.toml", HOUSE).session(
        "ganzenspel play ganzenbord --players Jan,An --seed 4
         ganzenspel play house.toml --players 'Jan, Zoë' --rolls 'jan:3,ZOË:4,Jan:1,Zoë:1,Jan:1,Jan:6,Jan:6,Jan:2'
         ganzenspel play house.toml --players Jan,An --rolls Jan:2,An:2 --json
         ganzenspel play house.toml --players Jan --rolls Jan:4
         ganzenspel play chutes-and-ladders --players Jan --seed 1 --max-turns 2
         ganzenspel play voorbeeld --players Jan,An"
    ));
}

#[test]
fn a_turn_is_told_in_full_but_briefly() {
    let geese: String = (1..2000).map(|square| format!("{square} = 'goose'\n")).collect();
    let desk = Desk::new().with("geese.toml", format!("size = 2002\n[squares]\n{geese}"));
    assert_snapshot!(desk.with("house.toml", HOUSE).session(
        "ganzenspel play geese.toml --players Jan --rolls Jan:1
         ganzenspel play house.toml --players 3 --rolls 1:4,2:4,3:1
         ganzenspel play oca --players 2 --rolls 1:4,1:3,2:5"
    ));
}

#[test]
fn questions_about_a_board() {
    let desk = Desk::new().with("chute.toml", "size = 20\n[squares]\n16 = 6");
    assert_snapshot!(desk.with("house.toml", HOUSE).session(
        "ganzenspel analyse ganzenbord --players 2 --from 31,12
         ganzenspel analyse ganzenbord --players 2 --from 12,12
         ganzenspel simulate ganzenbord --players 2 --from 12
         ganzenspel analyse ganzenbord --players 2 --from 12,63
         ganzenspel compare ganzenbord oca --players 1-2
         ganzenspel compare house.toml --players 2 --each-square
         ganzenspel show house.toml
         ganzenspel show chute.toml"
    ));
}

#[test]
fn a_game_at_the_table() {
    let desk = Desk::new().with("house.toml", HOUSE);
    let desk = desk.with("typed", "undo\n3\nseven\n9\n\nundo\nUndo\r\n6\nquit\n2\n");
    let mut command = desk.command("ganzenspel play house.toml --players Jan,An --ask --seed 1");
    let done = command.stdin(std::fs::File::open(desk.path("typed")).unwrap()).output().unwrap();
    assert!(done.status.success());
    assert_snapshot!(String::from_utf8(done.stdout).unwrap());
}

const CARDS: &str = "size = 16
draw = 'deck'
overshoot = 'finish'
faces = [{ next = 'red', count = 2 }, { walk = 3, count = 2, name = 'Brücke' }, { swap = 'leader' }, 1]
colours = { red = [4, 9] }
chances = { luck = [{ skip = 1, name = 'flat tyre' }, { again = true }] }
squares = { 3 = { chance = 'luck' }, 4 = { skip = 3, relief = true } }";

#[test]
fn cards_are_told_and_typed_in_words() {
    assert_snapshot!(Desk::new().with("cards.toml", CARDS).session(
        "ganzenspel play cards.toml --players Jan,An --rolls 'Jan:red,An:BRÜCKE,An:another turn,An:Red,Jan:4'
         ganzenspel play cards.toml --players Jan,An --rolls 'Jan:brücke,Jan:flat tyre,An:swap with the leader'
         ganzenspel play cards.toml --players Jan,An --rolls Jan:6,An:6
         ganzenspel play cards.toml --players Jan,An --rolls Jan:brucke
         ganzenspel play cards.toml --players Jan,An --rolls Jan:3,Jan:3
         ganzenspel analyse cards.toml --players 2
         ganzenspel show cards.toml"
    ));
}

#[test]
fn a_turn_is_told_as_it_goes() {
    let board = "size = 30\nagain = [4, 6]\nsquares = { 4 = 'trap', 6 = { skip = 1 }, 5 = 'back' }";
    assert_snapshot!(Desk::new().with("b.toml", board).session(
        "ganzenspel play b.toml --players Jan,An --rolls Jan:6,Jan:1,An:2,Jan:1,An:3
         ganzenspel play b.toml --players Jan,An --rolls Jan:4,Jan:1,An:4"
    ));
}

#[test]
fn a_game_with_a_deck_at_the_table() {
    let desk = Desk::new().with("cards.toml", CARDS);
    let desk = desk.with("typed", "brücke\nred\nFlat Tyre\n4\nundo\nquit\n");
    let mut command = desk.command("ganzenspel play cards.toml --players Jan,An --ask --seed 1");
    let done = command.stdin(std::fs::File::open(desk.path("typed")).unwrap()).output().unwrap();
    // The odds are left out on a machine that is too busy to find them in time.
    let said = String::from_utf8(done.stdout).unwrap();
    assert_snapshot!(
        said.lines().filter(|line| !line.starts_with("    ")).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn questions_of_a_designer() {
    assert_snapshot!(Desk::new().with("cards.toml", CARDS).with("house.toml", HOUSE).session(
        "ganzenspel simulate cards.toml --players 3 --games 5000 --seed 1 --drama --places --lengths --seconds 15
         ganzenspel simulate cards.toml --players 2 --games 100 --seed 1 --drama --places --json
         ganzenspel simulate cards.toml --players 1 --drama
         ganzenspel analyse house.toml --players 2 --landings --seconds 20
         ganzenspel analyse house.toml --players 2 --seconds 0"
    ));
}

#[test]
fn tuning() {
    let board = "size = 14\novershoot = 'finish'\nsquares = { 2 = { to = 6, name = 'bus' }, 9 = { to = 5 } }";
    let desk = Desk::new().with("b.toml", board).with("bare.toml", "size = 9");
    assert_snapshot!(desk.session(
        "ganzenspel tune b.toml --players 2 --minutes 1.2 --seconds 10 --keep 2 --seed 1 -o tuned.toml
         ganzenspel show tuned.toml
         ganzenspel tune bare.toml --players 2 --turns 50 --longest 5 --seed 1 -o tuned.json
         ganzenspel tune b.toml --players 2 --turns 9 --keep 14 -o tuned.toml
         ganzenspel tune b.toml --players 2 --turns 20000 -o tuned.toml
         ganzenspel tune b.toml --players 2 --turns 9 -o b.toml"
    ));
}

#[test]
fn a_page_to_play_on() {
    let desk =
        Desk::new().with("ours.toml", "size = 3\nsquares = { 2 = { to = 0, name = '<i>' } }");
    let done = desk.run("ganzenspel show ours.toml --html ours.html --lang nl");
    assert!(
        String::from_utf8(done.stderr).unwrap().starts_with("warning: Op dit bord kan niemand")
    );
    assert_snapshot!(desk.page("ours.html"));
}

#[test]
fn refusals() {
    assert_snapshot!(Desk::new().with("wrong.toml", "size = 9\n[squares]\n3 = 'gose'").session(
        "ganzenspel play wrong.toml --players Jan
         ganzenspel play ganzebord --players Jan
         ganzenspel play ganzenbord --players Jan,JAN
         ganzenspel play ganzenbord --players ,
         ganzenspel play ganzenbord --players Joris --rolls Jors:1+1
         ganzenspel play ganzenbord --players Jan --rolls Jan:9
         ganzenspel play ganzenbord --players Jan --rolls Jan:twee
         ganzenspel play ganzenbord --players Jan --rolls Jan"
    ));
}

#[test]
fn a_board_reads_the_same_however_it_is_saved() {
    let windows = format!("# café\n{HOUSE}").replace('\n', "\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{windows}");
    let play = |name: &str, bytes: Vec<u8>| {
        Desk::new()
            .with(name, bytes)
            .json(&format!("ganzenspel play '{name}' --players Jan,An --seed 1"))
    };
    let clean = play("board.toml", HOUSE.into());
    for (name, bytes) in [
        ("My board.TOML", marked.clone().into()),
        ("board.toml.txt", utf16(&marked, u16::to_le_bytes)),
        ("board.toml", utf16(&marked, u16::to_be_bytes)),
        ("board.toml", windows.chars().map(|c| c as u8).collect()),
        ("board.toml", HOUSE.replace('\n', "\r").into()),
    ] {
        assert_eq!(play(name, bytes), clean, "{name}");
    }
}

#[test]
fn odds() {
    let desk = Desk::new()
        .with("house.toml", HOUSE)
        .with("pit.toml", "size = 12\ndice = '2d3'")
        .with("my board.toml", "size = 900\noccupied = 'swap'");
    assert_snapshot!(desk.session(
        "ganzenspel analyse ganzenbord --players 2 --lengths
         ganzenspel analyse chutes-and-ladders --players 1 --lengths
         ganzenspel analyse house.toml --players 3
         ganzenspel analyse pit.toml --players 2
         ganzenspel analyse voorbeeld --players 9 --lengths
         ganzenspel analyse voorbeeld --players 2 --lengths --json
         ganzenspel analyse 'my board.toml' --players 4 --memory 0.01
         ganzenspel analyse house.toml --players 2 --html ./house.toml
         ganzenspel analyse house.toml --players 2 --html nowhere/odds.html
         ganzenspel simulate ganzenbord --players 6 --games 100000 --seed 1 --lengths
         ganzenspel simulate house.toml --players 2 --games 100 --seed 1 --max-turns 8
         ganzenspel simulate ganzenbord --players 2 --games 1000 --seed 1 --json"
    ));
}

#[test]
fn what_is_known_without_the_odds() {
    let snakes: String =
        (6..399).filter(|at| at % 6 != 3).map(|at| format!("{at} = -5\n")).collect();
    assert_snapshot!(
        Desk::new()
            .with("snakes.toml", format!("size = 400\n[squares]\n{snakes}"))
            .session("ganzenspel analyse snakes.toml --players 3")
    );
}

#[test]
fn the_page() {
    let desk = Desk::new()
        .with("a&b.toml", "size = 6\ndice = '1d2'\n[squares]\n1 = 2\n2 = 'trap'\n4 = -4");
    desk.json("ganzenspel analyse 'a&b.toml' --players 2 --html odds.html");
    assert_snapshot!(desk.page("odds.html"));
}

#[test]
fn a_throw_that_cannot_be_made_gets_a_warning() {
    let board = "size = 9\nagain = [7]\nsquares = { 3 = { until = [0, 2, 9] } }";
    let done = Desk::new().with("seven.toml", board).run("ganzenspel show seven.toml");
    assert!(done.status.success());
    insta::assert_snapshot!(String::from_utf8(done.stderr).unwrap());
}
