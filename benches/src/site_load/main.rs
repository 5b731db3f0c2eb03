//! The site under load from many clients, beside the same server returning fixed bytes.
//!
//! Each server is a process of its own: this program again, with `serve` as its first argument.

#![allow(clippy::print_stdout, reason = "it prints its table")]

mod server;

use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use gotcha_host::folder::Folder;
use gotcha_host::site;
use gotcha_host::store::Store;
use spellen::gotcha::{Deadline, Game, GameOptions, Penalty, Player};
use spellen_web::Response;
use tempfile::TempDir;

use self::server::{Client, Load, Server};

const CLIENTS: usize = 50;
/// Beside those who report kills.
const READERS: usize = 10;
const ROUNDS: usize = 5;
const ROUND: Duration = Duration::from_secs(1);
const HOSTED_GAMES: usize = 100;
const HOSTED_PLAYERS: usize = 300;
const KILLS_A_ROUND: usize = 200;
const IDLE: Duration = Duration::from_secs(10);
const WEEK: Duration = Duration::from_secs(7 * 24 * 3600);

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["serve", what] => return serve(what),
        [pattern, ..] if !pattern.starts_with('-') && !"site".contains(pattern) => return,
        _ => {}
    }

    println!("\n| players | work | a second | 99th percentile | processor time each | memory |");
    println!("|---|---|---|---|---|---|");
    for players in [300, 3000] {
        measure(players);
    }
    measure_teams();
    measure_kills();
    measure_host();
}

/// Serves a game's file or a folder of those, or for a number so many fixed bytes.
fn serve(what: &str) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    println!("{}", listener.local_addr().unwrap());
    if let Ok(size) = what.parse() {
        let bytes: &[u8] = vec![b'x'; size].leak();
        spellen_web::serve(listener, &|| false, move |_| async move { Response::page(bytes) })
            .unwrap();
    } else if Path::new(what).is_dir() {
        let folder = Folder::open(Path::new(what), |error| panic!("{error}")).unwrap();
        site::host(Arc::new(folder), listener, &|| false).unwrap();
    } else {
        let store = Arc::new(Store::open(Path::new(what)).unwrap());
        site::serve(store, listener, &|| false, |error| panic!("{error}")).unwrap();
    }
}

fn measure_teams() {
    let folder = on_disk();
    let path = folder.path().join("game");
    let game = game_in_teams_of(5, 3000, 1);
    Store::create(&path, &game).unwrap();
    let site = Server::start(path.to_str().unwrap());
    race_fixed_bytes(&site, &page_requests(&game, ""), "3000 in fives");
}

fn measure(players: usize) {
    let folder = on_disk();
    let path = folder.path().join("game");
    let game = new_game(players, 1);
    Store::create(&path, &game).unwrap();

    let site = Server::start(path.to_str().unwrap());
    let pages = page_requests(&game, "");
    race_fixed_bytes(&site, &pages, &players.to_string());

    let mut kills = Load::default();
    let mut meanwhile = Load::default();
    meanwhile.add(&site, || {
        read_pages(&site, &pages, READERS, || {
            kills.add(&site, || post_at_once(&site, &reports(&game)))
        })
    });
    assert_eq!(Store::open(&path).unwrap().game().unwrap().alive(), players / 2);

    // The two share one process, so its time says nothing of either.
    kills.processor = None;
    meanwhile.processor = None;
    println!("| {players} | kills | {} |", kills.row(&site));
    println!("| {players} | pages meanwhile | {} |", meanwhile.row(&site));
}

/// The processor time of a kill at two sizes. The two take turns, each with one client.
fn measure_kills() {
    let folder = on_disk();
    let mut games = [3000, 30_000].map(|players| {
        let (path, game) = (folder.path().join(players.to_string()), new_game(players, 1));
        Store::create(&path, &game).unwrap();
        let site = Server::start(path.to_str().unwrap());
        Client::new(&site).ask(&page_requests(&game, "")[0], 200);
        (players, site, reports(&game), Load::default())
    });

    for round in 0..ROUNDS {
        for (_, site, reports, load) in &mut games {
            let reports = reports.iter().skip(round * KILLS_A_ROUND).take(KILLS_A_ROUND);
            load.add(site, || Client::new(site).time(reports, 303));
        }
    }
    for (players, site, _, load) in &mut games {
        println!("| {players} | kills, one at a time | {} |", load.row(site));
    }
}

/// Each game has a zone, an end and a deadline, which every page shows.
fn measure_host() {
    let folder = on_disk();
    let now = SystemTime::now();
    let mut pages = Vec::new();
    for number in 0..HOSTED_GAMES {
        let mut game = new_game(HOSTED_PLAYERS, number as u8);
        game.set_zone("Europe/Brussels").unwrap();
        game.set_period(None, Some(now + 4 * WEEK), now).unwrap();
        game.add_deadline(Deadline::at(now + WEEK).idle(Penalty::Wanted), now).unwrap();
        Store::create(&folder.path().join(format!("club-{number}.gotcha")), &game).unwrap();
        pages.extend(page_requests(&game, &format!("/g/club-{number}")));
    }
    let open = Game::open(&GameOptions::new(), [255; 32], now).unwrap();
    let open_path = folder.path().join("open.gotcha");
    Store::create(&open_path, &open).unwrap();

    let label = format!("{HOSTED_GAMES} × {HOSTED_PLAYERS}");
    let host = Server::start(folder.path().to_str().unwrap());
    Client::new(&host).time(pages.iter().step_by(HOSTED_PLAYERS), 200);
    race_fixed_bytes(&host, &pages, &label);

    let before = host.processor_time();
    std::thread::sleep(IDLE);
    let idle = host.processor_time().zip(before).map(|(after, before)| after - before);

    let door = format!("/g/open/s/{}", open.sign_up_token());
    let forms =
        (0..HOSTED_PLAYERS).map(|number| request("POST", &door, &format!("name=p{number}")));
    let mut sign_ups = Load::default();
    sign_ups.add(&host, || post_at_once(&host, &Vec::from_iter(forms)));
    assert_eq!(Store::open(&open_path).unwrap().game().unwrap().alive(), HOSTED_PLAYERS);
    println!("| {label} | sign-ups | {} |", sign_ups.row(&host));

    if let Some(idle) = idle {
        println!("\nIdle, the host takes {:.2}% of one core.", 100.0 * idle.div_duration_f64(IDLE));
    }
}

/// Not the system's temporary folder, which may be in memory.
fn on_disk() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// The two take turns, so that other work on the machine hits both alike.
fn race_fixed_bytes(site: &Server, pages: &[String], label: &str) {
    let page_size = Client::new(site).ask(&pages[0], 200);
    let fixed = Server::start(&page_size.to_string());

    let mut loads = [Load::default(), Load::default()];
    for _ in 0..ROUNDS {
        for (server, load) in [&fixed, site].into_iter().zip(&mut loads) {
            load.add(server, || read_pages(server, pages, CLIENTS, || std::thread::sleep(ROUND)));
        }
    }
    let [mut fixed_bytes, mut player_pages] = loads;
    println!("| {label} | fixed bytes | {} |", fixed_bytes.row(&fixed));
    println!("| {label} | a player's page | {} |", player_pages.row(site));
}

fn page_requests(game: &Game, prefix: &str) -> Vec<String> {
    let page = |(_, token): &(_, String)| request("GET", &format!("{prefix}/p/{token}"), "");
    game.tokens().iter().map(page).collect()
}

fn new_game(players: usize, secret: u8) -> Game {
    game_in_teams_of(1, players, secret)
}

fn game_in_teams_of(size: usize, players: usize, secret: u8) -> Game {
    let player = |number| {
        let team = if size > 1 { format!("Team {}", number / size) } else { String::new() };
        Player::new(format!("Speler {number:06}")).team(team).about("Study", "Biology")
    };
    let options = GameOptions::new()
        .teams(size > 1)
        .show(["Study"])
        .missions(["Pin a clothes peg on their sleeve"]);
    let mut game =
        Game::new((0..players).map(player), &options, [secret; 32], SystemTime::now()).unwrap();
    game.set_url("https://gotcha.example.org").unwrap();
    game.set_rules(&"No kills in class, at work or in a car. ".repeat(10)).unwrap();
    game
}

fn request(method: &str, path: &str, body: &str) -> String {
    format!(
        "{method} {path} HTTP/1.1\r\nHost: site\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

/// Lets clients read pages for as long as `during` runs. Gives the time that each page took.
fn read_pages(
    server: &Server,
    pages: &[String],
    clients: usize,
    during: impl FnOnce(),
) -> Vec<Duration> {
    let is_done = AtomicBool::new(false);
    let read = |first: usize| {
        let pages = pages.iter().cycle().skip(first * pages.len() / clients);
        Client::new(server).time(pages.take_while(|_| !is_done.load(Relaxed)), 200)
    };
    std::thread::scope(|threads| {
        let clients: Vec<_> = (0..clients).map(|it| threads.spawn(move || read(it))).collect();
        during();
        is_done.store(true, Relaxed);
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    })
}

/// Every other player kills their target.
fn reports(game: &Game) -> Vec<String> {
    let ring: Vec<&str> = game.ring().collect();
    let report = |pair: &[&str]| {
        let body = format!("code={}", game.message(pair[1]).unwrap().code);
        request("POST", &format!("/p/{}", game.token(pair[0]).unwrap()), &body)
    };
    ring.chunks(2).map(report).collect()
}

/// Shares the forms out among the clients. Each must be taken.
fn post_at_once(server: &Server, forms: &[String]) -> Vec<Duration> {
    std::thread::scope(|threads| {
        let shares = forms.chunks(forms.len() / CLIENTS);
        let send = |share: &[String]| Client::new(server).time(share.iter(), 303);
        let clients: Vec<_> = shares.map(|share| threads.spawn(move || send(share))).collect();
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    })
}
