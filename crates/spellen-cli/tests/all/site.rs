//! `spellen gotcha serve`

use std::io::{Read, Write};

use spellen::gotcha::Language::{Dutch, English};

use crate::server::{Reply, Server, game_of, post_head};

const CLUB: [&str; 5] = ["An", "Bert", "Cas", "Dina", "Els"];

#[test]
fn a_players_pages_from_the_draw_to_the_end() {
    for (tag, language) in [("en", English), ("nl", Dutch)] {
        let desk = game_of(&["An", "<i>Bert</i>", "Cas \"&\" co", "Dina"], language);
        desk.json("gotcha set game --title '</title>Spring' --rules '<b>No</b> running\nNo water'");
        let server = Server::start(&desk, "");
        let an = server.page_of("An");
        let code = format!("code={}", server.code_of("<i>Bert</i>").to_lowercase());

        let mut seen = vec![server.get(&an), server.post(&an, "code=%22%3E%3Cb%3E")];
        seen.push(server.post(&an, &format!("code={}", server.code_of("Dina"))));
        for _ in 0..2 {
            let reply = server.post(&an, &code);
            assert_eq!(
                (reply.status, reply.header("location")),
                (303, &*format!("{}?reported", &an[3..]))
            );
        }
        seen.push(server.get(&format!("{an}?reported")));
        seen.push(server.post(&server.page_of("<i>Bert</i>"), "code=late"));

        desk.json("gotcha join game Els --seed 1");
        seen.push(server.get(&server.page_of("Els")));
        desk.json("gotcha end game");
        seen.extend([&an, &server.page_of("Dina"), "/", "/p/unknown"].map(|path| server.get(path)));

        for reply in &seen {
            assert_eq!(
                [reply.header("cache-control"), reply.header("referrer-policy")],
                ["no-store", "no-referrer"]
            );
            assert!(reply.header("content-security-policy").starts_with("default-src 'none'"));
            assert!(reply.body.contains(&format!("<html lang=\"{tag}\"")));
            assert_eq!(reply.body.matches("</title>").count(), 1);
        }
        insta::assert_snapshot!(
            format!("player_{tag}"),
            seen.iter().map(Reply::shown).collect::<String>()
        );
    }
}

#[test]
fn the_organisers_pages() {
    for (tag, language) in [("en", English), ("nl", Dutch)] {
        let desk = game_of(&["An", "Bert <b>", "Cas", "Dina"], language);
        desk.json("gotcha kill game --victim Cas");
        let server = Server::start(&desk, "");
        let office = server.office();
        let queries = [
            "",
            "view=players&q=BRET",
            "view=player&name=bert+%3Cb%3E",
            "view=log",
            "view=idle",
            "view=ring",
            "action=kill&name=Dina",
            "action=kill&name=Dnia%22&killer=An",
            "action=end",
        ];
        let pages = queries.map(|query| server.get(&format!("{office}?{query}")).shown());
        insta::assert_snapshot!(format!("organiser_{tag}"), pages.concat());
        assert_eq!(server.game().events().len(), 1, "a GET changes nothing");
    }
}

#[test]
fn each_of_the_organisers_forms_says_what_it_did_and_is_safe_to_send_twice() {
    let desk = game_of(&CLUB, English);
    let server = Server::start(&desk, "");
    let office = server.office();
    let old_link = server.page_of("Cas");

    let mut story = String::new();
    for (page, typed) in [
        ("action=kill&name=Bert", ""),
        ("action=kill&name=Els&killer=Bert&outside=on", ""),
        ("action=undo&event=2", ""),
        ("", "&name=Fien+%3Cfien@example.org%3E"),
        ("view=player&name=Dina", "&new-name=Dine&email="),
        ("action=new-link&name=Cas", ""),
        ("action=new-code&name=Cas", ""),
        ("action=shuffle", ""),
        ("action=leave&name=Els", ""),
        ("action=leave-idle&since=2000-01-01", ""),
        ("action=end", ""),
    ] {
        let form = server.get(&format!("{office}?{page}")).form() + typed;
        let first = server.post(&office, &form);
        let after = server.game();
        let second = server.post(&office, &form);
        assert_eq!(
            (second.status, second.header("location")),
            (303, first.header("location")),
            "{page}"
        );
        assert_eq!(server.game(), after, "{page}");

        let home = server.get(&format!("/o/{}", first.header("location"))).shown();
        story += &format!("{}\n", home.lines().find(|line| line.contains("notice")).unwrap());
    }
    insta::assert_snapshot!(story);
    assert_eq!(server.get(&old_link).status, 404);
    assert_eq!(server.game().player("Fien").unwrap().email.as_deref(), Some("fien@example.org"));
}

#[test]
fn another_site_cannot_send_a_form() {
    let desk = game_of(&CLUB, English);
    let server = Server::start(&desk, "");
    let office = server.office();
    let form = server.get(&format!("{office}?action=end")).form();
    let status = |headers: &str, form: &str| {
        Reply::read(server.send(&(post_head(&office, form.len(), headers) + form))).status
    };

    assert_eq!(status("Origin: null\r\n", "action=end&key=guess-1"), 403);
    assert_eq!(status("Origin: https://other.example\r\n", &form), 403);
    assert_eq!(status("Sec-Fetch-Site: cross-site\r\n", &form), 403);
    assert!(!server.game().is_over());
    assert_eq!(status("Origin: null\r\nSec-Fetch-Site: same-origin\r\n", &form), 303);
}

#[test]
fn unknown_links_large_bodies_and_guessing() {
    let desk = game_of(&CLUB, English);
    let server = Server::start(&desk, "");
    let an = server.page_of("An");
    let old_office = server.office();
    desk.json("gotcha set game --new-organiser-link");

    let unknown = server.get("/nowhere").body;
    for path in [&an[..an.len() - 1], &an.replace("/p/", "/o/"), &old_office, "/p/%ff"] {
        for reply in [server.get(path), server.post(path, "code=x")] {
            assert_eq!((reply.status, &reply.body), (404, &unknown), "{path}");
        }
    }
    assert_eq!(server.post(&an, &"x".repeat(16 * 1024 + 1)).status, 413);

    assert_eq!([(); 10].map(|()| server.post(&an, "code=x").status), [422; 10]);
    assert_eq!(server.post(&an, &format!("code={}", server.code_of("Bert"))).status, 429);
    assert_eq!(server.get(&an).status, 200);
    assert_eq!(
        server.post(&server.page_of("Cas"), &format!("code={}", server.code_of("Dina"))).status,
        303
    );
}

#[test]
fn kills_at_once_beside_the_command_line_outlive_a_crash() {
    let names: Vec<String> = (0..24).map(|number| format!("p{number}")).collect();
    let desk = game_of(&names.iter().map(String::as_str).collect::<Vec<_>>(), English);
    let mut server = Server::start(&desk, "");

    let request = |pair: &[String]| {
        let body = format!("code={}", server.code_of(&pair[1]));
        post_head(&server.page_of(&pair[0]), body.len(), "") + &body
    };
    let requests: Vec<String> = names[..20].chunks(2).map(request).collect();
    let twice = requests.iter().chain(&requests);
    let under_way: Vec<_> = twice.map(|request| server.send(request)).collect();
    desk.json("gotcha kill game --victim p22");
    assert!(under_way.into_iter().all(|stream| Reply::read(stream).status == 303));
    assert!(server.get(&server.page_of("p21")).body.contains("<bdi>p23</bdi>"));

    assert_eq!(
        server.post(&server.page_of("p21"), &format!("code={}", server.code_of("p23"))).status,
        303
    );
    server.process.kill().unwrap();
    assert_eq!((server.game().alive(), server.game().format()), (12, 1));
}

#[test]
fn a_busy_or_damaged_file_gets_a_page_that_says_so() {
    let desk = game_of(&CLUB, English);
    let server = Server::start(&desk, "");
    let an = server.page_of("An");
    let code = format!("code={}", server.code_of("Bert"));

    let db = rusqlite::Connection::open(desk.path("game")).unwrap();
    db.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert_eq!(server.get(&an).status, 200);
    let busy = server.post(&an, &code);
    db.execute_batch("ROLLBACK").unwrap();
    assert_eq!(server.post(&an, &code).status, 303);

    db.execute_batch("DELETE FROM players WHERE id = 1").unwrap();
    insta::assert_snapshot!(busy.shown() + &server.get(&an).shown());
}

#[cfg(unix)]
#[test]
fn a_request_under_way_finishes_after_sigterm() {
    let desk = game_of(&CLUB, English);
    let mut server = Server::start(&desk, "");
    let body = format!("code={}", server.code_of("Bert"));

    // Once it asks for the body, the server is at work on this request.
    let head = post_head(&server.page_of("An"), body.len(), "Expect: 100-continue\r\n");
    let mut stream = server.send(&head);
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    let signal = format!("kill -TERM {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    std::thread::sleep(std::time::Duration::from_millis(300));

    stream.write_all(body.as_bytes()).unwrap();
    assert_eq!(Reply::read(stream).status, 303);
    assert!(server.process.wait().unwrap().success());
    assert_eq!(server.game().alive(), 4);
}

/// The tokens must never change: they are printed on cards, and are not stored.
#[test]
fn links_and_settings() {
    let desk = game_of(&["An", "Bert"], English);
    let session = desk.session(
        "gotcha links game
         gotcha set game --url gotcha.example.org
         gotcha set game --url https://example.org/spring/ --title Spring
         gotcha edit game an --new-link
         gotcha links game AN --json
         gotcha set game --new-organiser-link --title ''
         gotcha messages game -o messages.csv
         gotcha cards game -o cards.html",
    );
    assert_eq!(desk.page("cards.html").matches("<svg").count(), 2);
    insta::assert_snapshot!(session + &desk.read("messages.csv").replace('\r', ""));
}
