//! Outcomes that players accept: periods, outages, late reports and shuffles.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gotcha_core::{
    Claim, Deadline, Due, Game, GameOptions, Held, News, Penalty, Phase, PlayError, Player,
};

use crate::games::club;

fn hour(number: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(3600 * number)
}

fn plan(game: &mut Game, deadline: Deadline) {
    game.add_deadline(deadline, hour(0)).unwrap();
}

fn living(game: &Game) -> Vec<&str> {
    let mut names: Vec<&str> = game.ring().collect();
    names.sort_unstable();
    names
}

fn targets(game: &Game) -> BTreeMap<String, String> {
    game.messages().into_iter().map(|message| (message.name, message.target)).collect()
}

/// The club on a site, with a deadline at hour 10 that puts the idle out. Only An has a kill.
fn served_club() -> Game {
    let mut game = club();
    game.mark_served();
    plan(&mut game, Deadline::at(hour(10)).idle(Penalty::Out));
    game.kill(&Claim::new().by("An"), hour(1)).unwrap();
    game
}

#[test]
fn a_deadline_that_only_shuffles_leaves_kills_standing() {
    let mut game = club();
    plan(&mut game, Deadline::at(hour(2)).shuffle(true));
    plan(&mut game, Deadline::at(hour(4)).idle(Penalty::Out));
    game.kill(&Claim::new().by("An"), hour(1)).unwrap();
    game.kill(&Claim::new().by("Cas").victim("Dina").outside(true), hour(3)).unwrap();
    game.catch_up(hour(5));
    assert_eq!(living(&game), ["An", "Cas"]);
}

#[test]
fn a_call_carries_out_what_is_due_and_catch_up_tells_of_it() {
    let mut game = club();
    game.set_period(None, Some(hour(5)), hour(0)).unwrap();
    let code = game.message("Bert").unwrap().code;
    assert_eq!(game.check_report("An", code, hour(99)), Err(PlayError::Over));
    assert_eq!(game.clone().undo(hour(99)), Err(PlayError::JustFellDue));
    assert_eq!(game.report_kill("An", code, hour(99)), Err(PlayError::Over));

    assert!(matches!(&game.catch_up(hour(99))[..], [Due::Recorded(end)] if end.time == hour(5)));
    assert_eq!((game.catch_up(hour(99)), game.winner()), (Vec::new(), None));
}

#[test]
fn an_empty_code_is_no_proof() {
    let kill = club().kill(&Claim::new().by("An").code(" "), hour(1));
    assert!(matches!(kill, Err(PlayError::Code(_))));
}

#[test]
fn only_a_kill_from_before_a_held_deadline_saves_its_killer() {
    let mut game = served_club();
    game.join("Fien", None, hour(0)).unwrap();
    assert_eq!(game.catch_up(hour(20)), [Due::Held(hour(10))]);
    assert_eq!(game.resume(hour(20)), Err(PlayError::Held));

    let by = |killer: &str, victim: &str| Claim::new().by(killer).victim(victim).outside(true);
    game.kill(&by("Cas", "Dina").at(hour(9)), hour(20)).unwrap();
    game.kill(&by("Els", "Fien"), hour(20)).unwrap();
    game.resume_held(Held::Run, hour(21)).unwrap();
    assert_eq!((living(&game), game.phase()), (vec!["An", "Cas"], Phase::Running));
}

#[test]
fn a_deadline_is_held_past_ten_minutes_or_within_an_hour_of_a_lost_report() {
    let is_held = |lost: Option<SystemTime>, late: u64| {
        let mut game = served_club();
        lost.inspect(|&time| game.mark_report_lost(time));
        game.catch_up(hour(10) + Duration::from_secs(late));
        game.is_held()
    };
    let just_too_early = hour(9) - Duration::from_secs(1);
    assert_eq!([is_held(None, 600), is_held(None, 601)], [false, true]);
    assert_eq!([is_held(Some(just_too_early), 0), is_held(Some(hour(9)), 0)], [false, true]);
}

#[test]
fn no_result_goes_out_while_the_end_is_held_and_no_later_kill_counts() {
    let mut game = club();
    game.set_url("https://example.org").unwrap();
    game.set_period(None, Some(hour(10)), hour(0)).unwrap();
    game.deliver(hour(0), |_| true);
    game.deliver(hour(20), |letter| panic!("{letter}"));
    assert_eq!(game.kill(&Claim::new().by("An"), hour(20)), Err(PlayError::AfterTheEnd));

    // Moving the end lets the game go on.
    game.set_period(None, Some(hour(30)), hour(20)).unwrap();
    assert_eq!(game.phase(), Phase::Running);
}

#[test]
fn what_a_wrong_clock_has_held_is_released_when_the_clock_is_set_back() {
    let mut game = served_club();
    game.catch_up(hour(90_000));
    assert!(game.is_behind(hour(2)));
    assert_eq!(game.catch_up(hour(2)), [Due::Released(hour(10))]);
    assert_eq!(game, served_club());
}

#[test]
fn a_kill_from_before_a_shuffle_goes_to_the_hunter_of_that_time() {
    let mut shuffled = club();
    shuffled.shuffle(None, hour(5)).unwrap();
    let claims =
        [Claim::new().victim("Bert"), Claim::new().by("An"), Claim::new().by("An").victim("Bert")];
    for claim in claims {
        let kill = shuffled.clone().kill(&claim.at(hour(4)), hour(6)).unwrap();
        assert_eq!([kill.killer, kill.victim], ["An", "Bert"]);
    }
    let too_late = Claim::new().by("An").victim("Bert").at(hour(5));
    assert!(matches!(shuffled.kill(&too_late, hour(6)), Err(PlayError::WrongTarget { .. })));
}

#[test]
fn a_list_from_before_a_shuffle_counts_in_the_ring_of_its_time() {
    let mut game = club();
    game.shuffle(None, hour(5)).unwrap();
    // Bert sends his report only after An has reported killing him.
    let claims = [
        Claim::new().victim("Dina").at(hour(3)),
        Claim::new().by("An").victim("Bert").at(hour(1)),
        Claim::new().by("Bert").victim("Cas").at(hour(2)),
    ];
    let batch = game.kill_in_any_order(&claims, hour(6));
    let kills: Vec<_> = batch.kills.iter().map(|kill| [&*kill.killer, &*kill.victim]).collect();
    assert_eq!(kills, [["An", "Bert"], ["Bert", "Cas"], ["An", "Dina"]]);
}

#[test]
fn a_late_kill_after_the_end_changes_the_result_and_is_told() {
    let mut game = club();
    game.deliver(hour(0), |_| true);
    game.kill(&Claim::new().by("An"), hour(1)).unwrap();
    game.end(hour(5)).unwrap();
    game.deliver(hour(5), |_| true);
    assert_eq!(
        game.kill(&Claim::new().by("Cas").at(hour(5)), hour(6)),
        Err(PlayError::AfterTheEnd)
    );

    game.kill(&Claim::new().by("Cas").at(hour(4)), hour(6)).unwrap();
    let mut game = crate::round_trip(&game);
    assert_eq!(game.ending().unwrap().leaders, ["An", "Cas"]);
    assert!(game.due_letters().iter().map(|it| &it.news).eq([&News::Ended { winner: None }; 5]));

    game.undo(hour(7)).unwrap();
    assert_eq!((game.winner(), game.due_letters()), (Some("An"), Vec::new()));
}

#[test]
fn a_tie_between_other_players_is_a_new_result() {
    let mut game = club();
    game.deliver(hour(0), |_| true);
    game.kill(&Claim::new().by("An"), hour(1)).unwrap();
    game.kill(&Claim::new().by("Cas"), hour(1)).unwrap();
    game.end(hour(5)).unwrap();
    game.deliver(hour(5), |_| true);

    game.kill(&Claim::new().by("Els").at(hour(4)), hour(6)).unwrap();
    assert_eq!((game.winner(), game.due_letters().len()), (None, 5));
}

#[test]
fn a_shuffle_gives_everyone_a_new_target_and_keeps_teams_as_far_apart() {
    // Each letter is a player's team. The last two have a team that is too large to keep apart.
    let many = "xy".repeat(3000);
    for teams in ["abc", "abcd", "xyxy", "xyzxyzxyz", &many, "xxy", "xxxxxxxxxxxxxxxxxxxxxxyy"] {
        let players =
            teams.chars().enumerate().map(|(at, team)| Player::new(format!("p{at}")).team(team));
        let options = GameOptions::new().in_order(true).apart(true);
        let mut game = Game::new(players, &options, [1; 32], hour(0)).unwrap();
        let unavoidable = (2 * teams.matches('x').count()).saturating_sub(teams.len());

        for seed in 0..20.min(12_000 / teams.len() as u64) {
            let old = targets(&game);
            game.shuffle(Some(seed), hour(1)).unwrap();
            assert!(
                targets(&game).iter().all(|(name, target)| old[name] != *target),
                "{teams:.30}"
            );
            assert_eq!(game.clashes().len(), unavoidable, "{teams:.30}");
        }
    }
}

#[test]
fn a_player_hears_once_each_time_that_they_become_wanted() {
    let mut game = club();
    plan(&mut game, Deadline::at(hour(1)).idle(Penalty::Wanted));
    plan(&mut game, Deadline::at(hour(2)).idle(Penalty::Wanted));
    let told_at = |game: &mut Game, time| {
        let mut names = Vec::new();
        game.deliver(hour(time), |letter| {
            names
                .extend(letter.to_string().contains("You are wanted").then(|| letter.name.clone()));
            true
        });
        names
    };
    assert_eq!([0, 1, 2].map(|time| told_at(&mut game, time).len()), [0, 5, 0]);

    game.lift_wanted(["Cas"], hour(3)).unwrap();
    game.make_wanted(["Cas"], hour(3)).unwrap();
    assert_eq!(told_at(&mut game, 3), ["Cas"]);
}
