//! Teams that hunt together, from the form to the scoreboard.

use gotcha_core::{Claim, Deadline, Game, Language, Order, Penalty, Player, TeamRule};
use gotcha_host::mail::Mail;

use super::served::{DAY, Served, album, monday, open_game};
use crate::browser::Tab;

const SHEET: &str = "Name,Team\nAn,Red\nBert,red\nCas,Blue\nDina,\n";

fn pairs(players: &[(&str, &str)], language: Language) -> Game {
    let mut game = open_game(&[], language);
    game.set_team_rule(TeamRule::Together).unwrap();
    game.set_team_size(Some(2)).unwrap();
    for &(name, team) in players {
        game.sign_up(Player::new(name).team(team).about("Room", format!("by {name}")), monday())
            .unwrap();
    }
    game
}

fn team_form(site: &Served, member: &str) -> Tab {
    site.open(&format!("/t/{}", site.game().team_token(member).unwrap()))
}

fn send(form: &Tab, typed: &[(&str, &str)]) -> Tab {
    form.press(&form.button(), typed)
}

fn teams(site: &Served) -> Vec<String> {
    site.game()
        .teams()
        .into_iter()
        .map(|team| format!("{}: {}", team.name, team.members.join(" ")))
        .collect()
}

#[test]
fn the_pages_of_a_game_of_teams() {
    for &language in Language::ALL {
        let players = [("An", "<Red>"), ("Cas", "Blue"), ("Dina", "Blue"), ("Els", "")];
        let site = Served::new(&pairs(&players, language));
        let token = site.game().team_token("An").unwrap();
        let mut seen =
            vec![site.door(), site.page_of("An"), team_form(&site, "An"), team_form(&site, "Cas")];
        seen.extend([site.open("/t/0-old"), site.office("view=teams")]);

        site.change(|game, now| {
            game.sign_up(Player::new("Bert").team("<Red>"), now)?;
            game.draw(Order::OfSigningUp, now)?;
            game.add_deadline(Deadline::at(now + DAY).idle(Penalty::Out), now)?;
            game.kill(&Claim::new().by("Els").victim("Bert"), now)
        });
        seen.extend([
            site.page_of("An"),
            site.page_of("Bert"),
            site.open("/"),
            site.office("download=cards"),
        ]);
        let game = site.game();
        let mail = Mail::new(&game, &game.letter("An").unwrap()).body;
        let merge = site.office("download=messages").reply.body;
        insta::assert_snapshot!(
            language.tag(),
            (album(&seen) + &mail + &merge).replace(&token, "…")
        );
    }
}

#[test]
fn only_its_link_leads_into_a_team() {
    let site = Served::new(&pairs(&[], Language::English));
    send(&site.door(), &[("name", "An"), ("team", "Red")]).shows("Your team: Red");
    for typed in [[("name", "Eve"), ("team", " RED")], [("name", "Red"), ("team", "")]] {
        send(&site.door(), &typed).shows("A team has this name already");
    }

    // Opening the form tells nothing of which teams there are.
    let door = format!("/s/{}", site.game().sign_up_token());
    let [known, unknown] = ["Red", "Tan"]
        .map(|team| site.open(&format!("{door}?name=Eve&team={team}")).text().replace(team, ""));
    assert_eq!(known, unknown);

    let (first, second) = (team_form(&site, "An"), team_form(&site, "An"));
    for _double_tap in 0..2 {
        send(&first, &[("name", "Bert")]).shows("Your team is complete");
    }
    let too_late = send(&second, &[("name", "Cas")]);
    too_late.shows("This team is full");
    assert!(!too_late.reply.body.contains("/p/"));
    assert_eq!(teams(&site), ["Red: An Bert"]);
}

#[test]
fn the_organiser_moves_a_player_and_renames_a_team() {
    let site =
        Served::new(&pairs(&[("An", "Red"), ("Bert", "Red"), ("Cas", "Blue")], Language::English));
    let old_link = team_form(&site, "Cas");
    let edit = |name: &str, team| {
        site.office(&format!("view=player&name={name}")).press("Save", &[("team", team)])
    };
    edit("Cas", "red").shows("Team Red cannot have more than 2 players.");
    edit("Bert", "blue").shows("have been saved");
    site.office("action=rename-team&name=Cas&team=Navy").confirm();

    assert_eq!(teams(&site), ["Navy: Bert Cas", "Red: An"]);
    old_link.reload().shows("out of date");
}

#[test]
fn an_upload_makes_teams_or_keeps_them_apart() {
    let upload = |site: &Served, sheet: &str, column, rule| {
        site.office("").upload(
            "club.csv",
            sheet.as_bytes(),
            &[("team-column", column), ("rule", rule)],
        )
    };
    let site = Served::new(&open_game(&[], Language::English));
    upload(&site, SHEET, "Pair", "together").shows("The sheet has no such column");
    upload(&site, "Name,Team\nAn,Red\nBert,Red\n", "Team", "together")
        .shows("everyone in one team");
    upload(&site, SHEET, "Team", "together")
        .shows("There will be 3 teams: Blue, Dina and Red.")
        .confirm();
    assert_eq!(teams(&site), ["Blue: Cas", "Dina: Dina", "Red: An Bert"]);

    let site = Served::new(&open_game(&["An"], Language::English));
    upload(&site, SHEET, "Team", "apart").confirm();
    site.office("action=draw").confirm();
    assert_eq!((site.game().team_rule(), site.game().clashes().len()), (TeamRule::Apart, 0));
    site.office("").tap("Teams and pairs").shows("Red\n[An]\n[Bert]");
}

#[test]
fn the_organiser_sets_the_points() {
    let site = Served::club();
    site.kill("Bert");
    let ask = |points| {
        site.office(&format!("action=winner&winner=points&kill-points=3&death-points={points}"))
    };
    ask("1001").shows("Write a whole number from -1000 to 1000.");
    ask("-2").shows("Being killed costs 2 points.").confirm();
    site.page_of("Bert").shows("Your points: -2").shows("A kill is worth 3 points.");
}
