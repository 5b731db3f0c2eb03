//! The site under load from many clients, beside the same server returning fixed bytes.
//!
//! Each server is a process of its own: this program again, with `serve` as its first argument.

#![allow(clippy::print_stdout, reason = "it prints its table")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant, SystemTime};

use gotcha_host::site;
use gotcha_host::store::Store;
use gotcha_host::web::{self, Response};
use spellen::gotcha::{Game, GameOptions, Player};

const CLIENTS: usize = 50;
/// Beside those who report kills.
const READERS: usize = 10;
const ROUNDS: usize = 5;
const ROUND: Duration = Duration::from_secs(1);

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
}

/// Serves a game's file, or for a number so many fixed bytes.
fn serve(what: &str) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    println!("{}", listener.local_addr().unwrap());
    if let Ok(size) = what.parse() {
        let bytes: &[u8] = vec![b'x'; size].leak();
        web::serve(listener, &|| false, move |_| async move { Response::page(bytes) }).unwrap();
    } else {
        let store = Arc::new(Store::open(Path::new(what)).unwrap());
        site::serve(store, listener, &|| false, |error| panic!("{error}")).unwrap();
    }
}

fn measure(players: usize) {
    // Not the system's temporary folder, which may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("game");
    let game = new_game(players);
    Store::create(&path, &game).unwrap();

    let pages: Vec<String> = game.tokens().iter().map(|(_, it)| request("GET", it, "")).collect();
    let site = Server::start(path.to_str().unwrap());
    let page_size = Client::new(&site).ask(&pages[0], 200);
    let fixed = Server::start(&page_size.to_string());

    // They take turns, so that other work on the machine hits both alike.
    let mut loads = [Load::default(), Load::default()];
    for _ in 0..ROUNDS {
        for (server, load) in [&fixed, &site].into_iter().zip(&mut loads) {
            load.add(server, || read_pages(server, &pages, CLIENTS, || std::thread::sleep(ROUND)));
        }
    }
    let [mut fixed_bytes, mut player_pages] = loads;
    println!("| {players} | fixed bytes | {} |", fixed_bytes.row(&fixed));
    println!("| {players} | a player's page | {} |", player_pages.row(&site));

    let mut kills = Load::default();
    let mut meanwhile = Load::default();
    meanwhile.add(&site, || {
        read_pages(&site, &pages, READERS, || kills.add(&site, || report_kills(&site, &game)))
    });
    assert_eq!(Store::open(&path).unwrap().game().unwrap().alive(), players / 2);

    // The two share one process, so its time says nothing of either.
    kills.processor = None;
    meanwhile.processor = None;
    println!("| {players} | kills | {} |", kills.row(&site));
    println!("| {players} | pages meanwhile | {} |", meanwhile.row(&site));
}

fn new_game(players: usize) -> Game {
    let player = |number| Player::new(format!("Speler {number:06}")).about("Study", "Biology");
    let options =
        GameOptions::new().show(["Study"]).missions(["Pin a clothes peg on their sleeve"]);
    let mut game =
        Game::new((0..players).map(player), &options, [1; 32], SystemTime::now()).unwrap();
    game.set_url("https://gotcha.example.org").unwrap();
    game.set_rules(&"No kills in class, at work or in a car. ".repeat(10)).unwrap();
    game
}

fn request(method: &str, token: &str, body: &str) -> String {
    format!(
        "{method} /p/{token} HTTP/1.1\r\nHost: site\r\nContent-Length: {}\r\n\r\n{body}",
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
fn report_kills(server: &Server, game: &Game) -> Vec<Duration> {
    let ring: Vec<&str> = game.ring().collect();
    let report = |pair: &[&str]| {
        let body = format!("code={}", game.message(pair[1]).unwrap().code);
        request("POST", &game.token(pair[0]).unwrap(), &body)
    };
    let reports: Vec<String> = ring.chunks(2).map(report).collect();

    std::thread::scope(|threads| {
        let shares = reports.chunks(reports.len() / CLIENTS);
        let send = |share: &[String]| Client::new(server).time(share.iter(), 303);
        let clients: Vec<_> = shares.map(|share| threads.spawn(move || send(share))).collect();
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    })
}

#[derive(Default)]
struct Load {
    answers: Vec<Duration>,
    elapsed: Duration,
    processor: Option<Duration>,
}

impl Load {
    fn add(&mut self, server: &Server, work: impl FnOnce() -> Vec<Duration>) {
        let before = server.processor_time();
        let start = Instant::now();
        self.answers.extend(work());
        self.elapsed += start.elapsed();

        let used = server.processor_time().zip(before).map(|(after, before)| after - before);
        self.processor = used.map(|used| used + self.processor.unwrap_or_default());
    }

    fn row(&mut self, server: &Server) -> String {
        self.answers.sort_unstable();
        let count = self.answers.len();
        let rate = count as f64 / self.elapsed.as_secs_f64();
        let slow = self.answers[count * 99 / 100];
        let each = self.processor.map(|time| format!("{:.1?}", time / count as u32));
        let memory = server.peak_memory().map(|kib| format!("{} MiB", kib / 1024));
        format!(
            "{rate:.0} | {slow:.1?} | {} | {}",
            each.unwrap_or_default(),
            memory.unwrap_or_default()
        )
    }
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(what: &str) -> Self {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut process = command.args(["serve", what]).stdout(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next();
        Self { process, address: address.unwrap().unwrap() }
    }

    /// Of the thread that answers requests. Only Linux tells.
    fn processor_time(&self) -> Option<Duration> {
        Some(Duration::from_nanos(self.proc_file("schedstat")?.split(' ').next()?.parse().ok()?))
    }

    /// In KiB.
    fn peak_memory(&self) -> Option<u64> {
        self.proc_file("status")?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    }

    fn proc_file(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(format!("/proc/{}/{name}", self.process.id())).ok()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// One connection that is kept alive.
struct Client(BufReader<TcpStream>);

impl Client {
    fn new(server: &Server) -> Self {
        Self(BufReader::new(TcpStream::connect(&server.address).unwrap()))
    }

    fn time<'a>(
        &mut self,
        requests: impl Iterator<Item = &'a String>,
        status: u16,
    ) -> Vec<Duration> {
        let time = |request: &String| {
            let start = Instant::now();
            self.ask(request, status);
            start.elapsed()
        };
        requests.map(time).collect()
    }

    /// Gives the size of the answer's body.
    fn ask(&mut self, request: &str, status: u16) -> usize {
        self.0.get_mut().write_all(request.as_bytes()).unwrap();
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert!(self.0.read_line(&mut head).unwrap() > 0);
        }
        assert_eq!(head[9..12].parse(), Ok(status));

        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let length = length.unwrap().parse().unwrap();
        self.0.read_exact(&mut vec![0; length]).unwrap();
        length
    }
}
