//! The studio's page after a change to the ganzenbord, beside the exact odds for the same four players.

use std::io::{Read, Write};
use std::net::TcpStream;

use criterion::{Criterion, SamplingMode::Flat};
use ganzenspel_studio::site::Studio;
use spellen::ganzenspel::{Board, Face, Question, Quiz};

pub(crate) fn after_a_change(criterion: &mut Criterion) {
    let board = Board::builtin("ganzenbord").unwrap();
    let question = |number: u32| {
        Question::new(format!("What is {number} times 3?")).answer((3 * number).to_string())
    };
    let quiz = Quiz::new(Face::Walk(2), (1..=1000).map(question));
    let with_a_quiz = board.to_builder().quiz("sums", quiz).chance(10, "sums").build().unwrap();

    let mut group = criterion.benchmark_group("studio");
    group.sampling_mode(Flat).sample_size(10);
    for (name, board) in [("change", &board), ("quiz", &with_a_quiz)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.toml");
        std::fs::write(&path, board.to_toml()).unwrap();
        let studio = Studio::open(&path, "127.0.0.1:0".parse().unwrap()).unwrap();
        let url = studio.url();
        std::thread::spawn(move || studio.serve(&|| false));

        let mut page = send(&url, "GET", "");
        // Each change is new, so no page finds its figures remembered.
        let mut numbers = 1..;
        group.bench_function(name, |b| {
            b.iter(|| page = change(&url, &page, numbers.next().unwrap()))
        });
    }
    group.bench_function("analyse", |b| b.iter(|| assert!(board.analyse(4).unwrap().never < 1e-9)));
}

/// Gives a square a name with this number, and gives the next page.
fn change(url: &str, page: &str, number: u32) -> String {
    let version =
        page.split_once(r#"name="version" value=""#).unwrap().1.split('"').next().unwrap();
    let name = format!("rest{number}");
    send(url, "POST", &format!("do=square&of=20&does=miss&miss=1&called={name}&version={version}"));
    let page = send(url, "GET", "");
    assert!(page.contains(&name) && page.contains("Player 4 wins"));
    page
}

fn send(url: &str, method: &str, body: &str) -> String {
    let (host, path) = url["http://".len()..].split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    let headers = format!("Host: {host}\r\nConnection: close\r\nContent-Length: {}", body.len());
    stream
        .write_all(format!("{method} /{path} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes())
        .unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}
