//! What is particular to teams that hunt together. `team_model.rs` plays whole games.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gotcha_core::{
    Claim, Game, GameOptions, Order, PlayError, Player, PlayerError, SetupError, TeamRule,
};

const NOW: SystemTime = UNIX_EPOCH;
const PAIRS: [(&str, &str); 6] = [
    ("An", "Red"),
    ("Cas", "Blue"),
    ("Bert", " RED"),
    ("Dina", "Blue"),
    ("Els", "Green"),
    ("Fien", "Green"),
];

fn game_of(players: &[(&str, &str)]) -> Result<Game, SetupError> {
    let players = players
        .iter()
        .map(|&(name, team)| Player::new(name).team(team).about("Room", name.to_lowercase()));
    Game::new(players, &GameOptions::new().teams(true).in_order(true).show(["Room"]), [3; 32], NOW)
}

fn open(players: &[(&str, &str)]) -> Game {
    let mut game = Game::open(&GameOptions::new().teams(true), [3; 32], NOW).unwrap();
    players
        .iter()
        .for_each(|&(name, team)| game.sign_up(Player::new(name).team(team), NOW).unwrap());
    game
}

fn kill(game: &mut Game, killer: &str, victim: &str) -> String {
    game.kill(&Claim::new().by(killer).victim(victim), NOW).unwrap().to_string()
}

fn team_names(game: &Game) -> Vec<String> {
    game.teams().into_iter().map(|team| team.name).collect()
}

#[test]
fn a_game_in_words() {
    let mut game = game_of(&PAIRS).unwrap();
    let mut told = vec![game.letter("An").unwrap().to_string()];
    told.extend(
        [("An", "Cas"), ("Els", "An"), ("Bert", "Dina")]
            .map(|(killer, victim)| kill(&mut game, killer, victim)),
    );
    told.push(game.status().to_string());
    told.extend(["Els", "Fien"].map(|victim| kill(&mut game, "Bert", victim)));
    told.push(game.letter("An").unwrap().to_string());
    insta::assert_snapshot!(told.join("\n\n"));
}

#[test]
fn a_claim_must_say_whom_of_a_team_it_means() {
    let mut game = game_of(&PAIRS).unwrap();
    game.open_season(NOW).unwrap();
    let mates_code = Claim::from_code(game.message("Bert").unwrap().code).by("An");
    for (claim, error) in [
        (Claim::new().victim("Cas"), PlayError::SeveralHunters),
        (Claim::new().by("An"), PlayError::SeveralTargets),
        (Claim::new().by("An").victim("Bert").outside(true), PlayError::TeamMates),
        (mates_code, PlayError::WrongTarget { killer: "An".into() }),
    ] {
        assert_eq!(game.kill(&claim, NOW), Err(error));
    }
}

#[test]
fn a_late_report_counts_in_the_ring_of_its_time() {
    let mut game = game_of(&PAIRS).unwrap();
    let [morning, noon, evening] = [1, 2, 3].map(|hours| NOW + Duration::from_secs(3600 * hours));
    game.shuffle(None, noon).unwrap();
    let late = Claim::new().by("Bert").victim("Dina");
    assert!(game.kill(&late, evening).is_err());

    assert_eq!(game.clone().kill_in_any_order(&[late.clone().at(morning)], evening).kills.len(), 1);
    assert_eq!(game.kill(&late.at(morning), evening).unwrap().killer, "Bert");
}

#[test]
fn the_hunters_hear_of_each_kill_and_team_mates_of_each_join() {
    let mut game = game_of(&PAIRS).unwrap();
    let mut news_after = |change: &dyn Fn(&mut Game)| {
        game.deliver(NOW, |_| true);
        change(&mut game);
        Vec::from_iter(crate::news(&game).into_iter().map(|message| message.name))
    };
    assert_eq!(news_after(&|game| _ = kill(game, "An", "Cas")), ["An", "Bert"]);
    let join =
        |game: &mut Game| _ = game.join(Player::new("Gust").team("green"), None, NOW).unwrap();
    assert_eq!(news_after(&join), ["Dina", "Els", "Fien", "Gust"]);
    assert_eq!(
        news_after(&|game| game.rename_team("Cas", "Navy").unwrap()),
        ["An", "Bert", "Dina"]
    );
}

#[test]
fn several_can_leave_at_once_although_that_ends_the_game() {
    let mut game = game_of(&PAIRS[..4]).unwrap();
    assert_eq!(game.leave(["Cas", "Dina", "An"], NOW).unwrap().len(), 3);
    assert_eq!(game.winner(), Some("Red"));
}

#[test]
fn a_game_needs_two_teams() {
    assert_eq!(
        game_of(&[("An", "Red"), ("Bert", "red")]),
        Err(SetupError::OneTeam { team: "Red".into() })
    );
    assert_eq!(
        open(&[("An", "Red"), ("Bert", "red")]).draw(Order::Random, NOW),
        Err(PlayError::TooFewTeams)
    );
    assert_eq!(
        team_names(&game_of(&[("An", "-"), ("Bert", "-"), ("Cas", "an")]).unwrap()),
        ["An", "Bert"]
    );
}

#[test]
fn who_may_enter_a_team() {
    let mut game = open(&PAIRS);
    let full = PlayerError::TeamFull { team: "Red".into(), limit: 2 };
    assert!(game.set_team_size(Some(1)).is_err());
    game.set_team_size(Some(2)).unwrap();
    assert_eq!(game.sign_up(Player::new("Gust").team("red"), NOW), Err(full.clone().into()));
    assert_eq!(
        game.sign_up("Blue", NOW),
        Err(PlayerError::TeamNameTaken { name: "Blue".into() }.into())
    );

    game.edit("Dina", Player::new("Dina")).unwrap();
    game.edit("Els", Player::new("Els").team("Blue")).unwrap();
    game.draw(Order::OfSigningUp, NOW).unwrap();
    assert!(game.ring().eq(["Red", "Blue", "Dina", "Green"]));

    assert_eq!(
        game.edit("Fien", Player::new("Fien").team("Dina")),
        Err(PlayerError::TeamIsFixed.into())
    );
    assert_eq!(game.set_team_rule(TeamRule::Apart), Err(PlayError::Drawn));
    game.leave(["An"], NOW).unwrap();
    assert_eq!(game.join(Player::new("Gust").team("Red"), None, NOW), Err(full.into()));
}

#[test]
fn a_new_name_splits_no_team() {
    let mut game = game_of(&[("An", ""), ("Bert", "An"), ("Cas", "")]).unwrap();
    game.edit("An", Player::new("Anna")).unwrap();
    game.edit("Cas", Player::new("Casper")).unwrap();
    assert!(crate::round_trip(&game).ring().eq(["An", "Casper"]));
    assert_eq!(game.team_of("Bert").unwrap().members, ["Anna", "Bert"]);
}

#[test]
fn a_token_is_for_one_team_as_it_is() {
    let mut game = open(&PAIRS);
    let [red, blue] = ["Bert", "Cas"].map(|member| game.team_token(member).unwrap());
    let forged = format!("{}-{}", blue.split_once('-').unwrap().0, red.split_once('-').unwrap().1);
    assert_eq!(game.team_by_token(&forged), None);

    game.withdraw(["An"], NOW).unwrap();
    assert_eq!((game.team_by_token(&red), game.team_by_token(&blue)), (None, game.team("Blue")));
    game.renew_sign_up_token(NOW).unwrap();
    assert_eq!(game.team_by_token(&blue), None);
}

#[test]
fn an_erased_name_is_in_no_team() {
    let players = [
        ("An Maes", ""),
        ("Bert", "an maes"),
        ("Cas Smet", "CAS & Dina"),
        ("Dina", "Cas & Dina"),
        ("Els", ""),
    ];
    for mut game in [game_of(&players).unwrap(), open(&players)] {
        for name in ["An Maes", "Cas Smet", "Els"] {
            game.erase(name, NOW).unwrap();
        }
        let saved = serde_json::to_string(&game).unwrap().to_lowercase();
        assert!(!["maes", "cas ", "els"].iter().any(|name| saved.contains(name)), "{saved}");
        assert_eq!(
            ["Bert", "Dina"].map(|name| game.team_of(name).unwrap().name),
            ["Team 1", "… & Dina"]
        );
        assert_eq!(crate::round_trip(&game).status(), game.status());
    }
}

#[test]
fn a_sheet_gives_teams_to_those_who_have_none() {
    let mut game = open(&[("An", ""), ("Cas", "Navy")]);
    let rows = PAIRS.map(|(name, team)| Player::new(name).team(team));
    game.sign_up_rows(&rows[..4], NOW).unwrap();
    assert_eq!(team_names(&game), ["Blue", "Navy", "Red"]);
    assert_eq!(game.team_of("Bert").unwrap().members, ["An", "Bert"]);
}

#[test]
fn nobody_gets_last_years_target() {
    for size in [3, 4, 5, 17, 3000] {
        let names = Vec::from_iter((0..size).map(|number| format!("p{number}")));
        // In a large game, everyone has three targets to avoid.
        let steps = if size > 16 { 1..4 } else { 1..2 };
        let old = Vec::from_iter(
            steps.flat_map(|step| (0..size).map(move |at| (at, (at + step) % size))),
        );
        let options =
            GameOptions::new().avoid_targets(old.iter().map(|&(a, b)| (&names[a], &names[b])));
        let mut game = Game::new(names.clone(), &options, [size as u8; 32], NOW).unwrap();
        for _ in 0..3 {
            assert!(old.iter().all(|&(a, b)| game.message(&names[a]).unwrap().target != names[b]));
            game.shuffle(None, NOW).unwrap();
        }
    }
}
