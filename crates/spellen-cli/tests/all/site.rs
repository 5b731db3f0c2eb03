//! `spellen gotcha serve`, as far as that needs the real process. The pages are `gotcha-host`'s to test.

use spellen::gotcha::Language::English;

use crate::desk::Desk;
use crate::server::{Reply, Server, game_of, post_head};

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
    assert_eq!(server.game().alive(), 12);
}

#[cfg(unix)]
#[test]
fn a_request_under_way_finishes_after_sigterm() {
    use std::io::{Read, Write};

    let desk = game_of(&["An", "Bert", "Cas", "Dina", "Els"], English);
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
         gotcha links game AN --json
         gotcha set game --title ''
         gotcha messages game -o messages.csv
         gotcha cards game -o cards.html",
    );
    assert_eq!(desk.page("cards.html").matches("<svg").count(), 2);
    insta::assert_snapshot!(session + &desk.read("messages.csv").replace('\r', ""));
}

#[test]
fn a_restored_backup_renews_a_link_to_another_than_before() {
    let desk = game_of(&["An", "Bert"], English);
    let backup = std::fs::read(desk.path("game")).unwrap();
    let mut seen = vec![desk.json("gotcha links game")];
    for _ in 0..2 {
        std::fs::write(desk.path("game"), &backup).unwrap();
        desk.json("gotcha edit game an --new-link");
        desk.json("gotcha set game --new-organiser-link");

        let links = desk.json("gotcha links game");
        for earlier in &seen {
            assert_ne!(links["organiser"], earlier["organiser"]);
            assert_ne!(links["players"][0], earlier["players"][0]);
            assert_eq!(links["players"][1], earlier["players"][1]);
        }
        seen.push(links);
    }
}

#[test]
fn a_sign_up_that_was_confirmed_outlives_a_crash() {
    let desk = Desk::new();
    let link = desk.json("gotcha open game")["sign_up"].as_str().unwrap().to_owned();
    let mut server = Server::start(&desk, "");
    assert_eq!(server.post(&link[link.find("/s/").unwrap()..], "name=An").status, 303);
    server.process.kill().unwrap();
    assert_eq!(server.game().alive(), 1);
}
