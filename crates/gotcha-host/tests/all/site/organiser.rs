//! The organiser's pages, and what their forms answer.

use gotcha_core::Language;

use super::served::{CLUB, DAY, Served, album, game_of};

#[test]
fn each_page_and_question() {
    for &language in Language::ALL {
        let site = Served::new(&game_of(&["An", "Bert <b>", "Cas", "Dina"], language));
        site.wait(DAY);
        site.kill("Cas");
        let queries = [
            "",
            "view=players&q=BRET",
            "view=player&name=bert+%3Cb%3E",
            "view=log",
            "view=idle&since=2026-03-01",
            "view=ring",
            "action=kill&name=Dina",
            "action=kill&name=Dnia%22&killer=An",
            "action=leave&name=An",
            "action=leave-idle&since=2026-03-01",
            "action=undo&event=1",
            "action=shuffle",
            "action=new-link&name=An",
            "action=new-code&name=An",
            "action=end",
            "view=settings",
            "view=clock",
            "view=stir",
            "view=files",
            "action=period&start=2026-03-04T08:00&end=2026-04-01T20:00",
            "action=deadline&time=2026-03-09T20:00&idle=out&shuffle=on",
            "action=pause",
            "action=announce&text=%3Cb%3EHello",
            "action=columns&columns=Study",
            "action=winner&winner=points",
            "action=wanted&name=An",
            "action=open-season",
            "action=revive&name=Cas",
            "action=revive-all",
            "action=award&name=An&points=-2",
            "action=told",
        ];
        insta::assert_snapshot!(language.tag(), album(&queries.map(|query| site.office(query))));
        assert_eq!(site.game().events().len(), 1, "a GET changes nothing");
    }
}

#[test]
fn each_form_says_what_it_did_and_is_safe_to_send_twice() {
    let site = Served::club();
    let old_link = site.page_of("Cas");

    let mut story = String::new();
    for (query, button, typed) in [
        ("action=kill&name=Bert", "Record the kill", &[][..]),
        ("action=kill&name=Els&killer=Bert&outside=on", "Record the kill", &[]),
        ("action=undo&event=2", "Take it back", &[]),
        ("", "Add the player", &[("name", "Gust <gust@example.org>"), ("ask1", "G7")]),
        ("view=player&name=Dina", "Save", &[("new-name", "Dine"), ("email", "")]),
        ("action=new-link&name=Cas", "Give a new link", &[]),
        ("action=new-code&name=Cas", "Give a new code", &[]),
        ("action=shuffle", "Shuffle the ring", &[]),
        ("action=leave&name=Els", "Take Els out", &[]),
        ("action=leave-idle&since=2000-01-01", "Take 3 players out", &[]),
        ("action=revive-all", "Revive one player", &[]),
        ("action=revive&name=Els", "Revive Els", &[]),
        ("action=wanted&name=Els", "Make Els wanted", &[]),
        ("action=lift&name=Els", "Call off the search", &[]),
        ("action=open-season", "Make everyone wanted", &[]),
        ("action=lift-all", "Call off the search", &[]),
        ("action=award&name=An&points=3&reason=style", "Give the points", &[]),
        ("action=pause", "Pause the game", &[]),
        ("action=resume", "Resume the game", &[]),
        ("action=announce&text=Hello", "Announce it", &[]),
        ("view=settings", "Save", &[("missions", "a sock\r\na spoon")]),
        ("action=end", "End the game", &[]),
    ] {
        let page = site.office(query);
        let first = page.press(button, typed);
        let after = site.game();
        assert_eq!(page.press(button, typed).url, first.url, "{query}");
        assert_eq!(site.game(), after, "{query}");
        story += &format!("{}\n", first.notice());
    }
    insta::assert_snapshot!(story);

    assert_eq!(old_link.reload().reply.status, 404);
    let gust = site.game().player("Gust").unwrap().clone();
    assert_eq!((gust.email.as_deref(), &*gust.about["Room"]), (Some("gust@example.org"), "G7"));
}

#[test]
fn a_bad_address_is_refused_beside_its_field_with_all_that_was_typed() {
    let site = Served::club();
    let join = site.office("").press("Add the player", &[("name", "Gust"), ("email", "bad@gmail")]);
    let edit = site.office("view=player&name=An").press("Save", &[("email", "bad@gmail")]);
    for page in [&join, &edit] {
        page.shows("_bad@gmail_\nThat is not a whole address");
    }
    assert_eq!(site.game(), game_of(&CLUB, Language::English));

    // Another server knows nothing of the first.
    let restarted = Served::club();
    let form = restarted.open(&join.url);
    form.shows("_Gust_").shows("_bad@gmail_");
    let added = form.press("Add the player", &[("email", "gust@gmail.com")]);
    added.shows(&restarted.link_of("Gust"));
    assert!(added.reply.body.contains("<svg"));
}

#[test]
fn a_kill_is_found_from_its_killer_its_code_or_a_suggested_name() {
    let site = Served::club();
    let ask = |field, typed: &str| site.office("").press("Next", &[(field, typed)]);
    ask("killer", "an").shows("Record that An killed Bert?");
    ask("code", &site.code_of("Bert")).shows("Record that An killed Bert?");
    ask("name", "Bret").shows("_Bret_").tap("Bert").shows("Record that An killed Bert?");
}

#[test]
fn no_leads_back_and_a_name_in_the_log_leads_to_its_player() {
    let site = Served::club();
    site.kill("Bert");
    let an = site.office("").tap("An");
    assert_eq!(an.tap("Take out of the game…").tap("No, go back").url, an.url);
    site.office("").tap("Bert").lacks("Take out of the game");
}

#[test]
fn the_search_forgives_spaces_and_finds_an_address() {
    let site = Served::new(&game_of(&["Jo Van den Berg", "An"], Language::English));
    for typed in ["vandenberg", "P0@example"] {
        site.office("").press("Search", &[("q", typed)]).shows("1 found\n[Jo Van den Berg]");
    }
}

#[test]
fn the_default_rules_follow_the_language_until_they_are_changed() {
    let site = Served::club();
    let page = site.office("view=settings").press("Save", &[("lang", "de"), ("title", "Lenz")]);
    page.shows("Das ist gespeichert.").shows("Alle jagen ein geheimes Ziel");
    assert_eq!((site.game().rules(), site.game().title()), (None, Some("Lenz")));

    page.press("Speichern", &[("rules", "Kein Wasser\r\n</textarea>")]).shows("</textarea>_");
    site.page_of("An").shows("Kein Wasser\n</textarea>");
}
