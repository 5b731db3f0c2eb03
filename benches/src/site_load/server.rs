//! A server in a process of its own, a client of it, and what is measured of the two.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub(crate) struct Server {
    process: Child,
    address: String,
}

impl Server {
    pub(crate) fn start(what: &str) -> Self {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut process = command.args(["serve", what]).stdout(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next();
        Self { process, address: address.unwrap().unwrap() }
    }

    /// Of all its threads that are still there. Only Linux tells.
    pub(crate) fn processor_time(&self) -> Option<Duration> {
        let of_thread = |thread: std::io::Result<std::fs::DirEntry>| {
            let statistics = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
            Some(Duration::from_nanos(statistics.split(' ').next()?.parse().ok()?))
        };
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.process.id())).ok()?;
        Some(threads.filter_map(of_thread).sum())
    }

    /// In KiB.
    pub(crate) fn peak_memory(&self) -> Option<u64> {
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
pub(crate) struct Client<'a> {
    server: &'a Server,
    stream: BufReader<TcpStream>,
    since: Instant,
}

impl<'a> Client<'a> {
    /// The server closes a connection that is older than 35 seconds.
    const LIFETIME: Duration = Duration::from_secs(20);

    pub(crate) fn new(server: &'a Server) -> Self {
        let stream = BufReader::new(TcpStream::connect(&server.address).unwrap());
        Self { server, stream, since: Instant::now() }
    }

    pub(crate) fn time<'r>(
        &mut self,
        requests: impl Iterator<Item = &'r String>,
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
    pub(crate) fn ask(&mut self, request: &str, status: u16) -> usize {
        if self.since.elapsed() > Self::LIFETIME {
            *self = Self::new(self.server);
        }
        self.stream.get_mut().write_all(request.as_bytes()).unwrap();
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert!(self.stream.read_line(&mut head).unwrap() > 0);
        }
        assert_eq!(head[9..12].parse(), Ok(status));

        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let length = length.unwrap().parse().unwrap();
        self.stream.read_exact(&mut vec![0; length]).unwrap();
        length
    }
}

#[derive(Default)]
pub(crate) struct Load {
    answers: Vec<Duration>,
    elapsed: Duration,
    pub(crate) processor: Option<Duration>,
}

impl Load {
    pub(crate) fn add(&mut self, server: &Server, work: impl FnOnce() -> Vec<Duration>) {
        let before = server.processor_time();
        let start = Instant::now();
        self.answers.extend(work());
        self.elapsed += start.elapsed();

        let used =
            server.processor_time().zip(before).map(|(after, before)| after.saturating_sub(before));
        self.processor = used.map(|used| used + self.processor.unwrap_or_default());
    }

    pub(crate) fn row(&mut self, server: &Server) -> String {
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
