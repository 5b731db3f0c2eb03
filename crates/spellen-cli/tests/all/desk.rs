//! An empty folder in which to run the binary.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::{Command, Output};

use jiff::{Timestamp, ToSpan};
use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Desk {
    folder: TempDir,
    began: Timestamp,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), began: Timestamp::now() }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The body of a page, with a line for each element. Only a bill has a script, which is left out.
    pub(crate) fn page(&self, name: &str) -> String {
        let page = self.read(name);
        let page =
            page.split_once("</main><script>\nconst wishes").map_or(&*page, |(bill, _)| bill);
        assert!(!page.contains("http:") && !page.contains("https:") && !page.contains("<script"));
        page.split_once("<body>").unwrap().1.replace("><", ">\n<").replace("\n</", "</")
    }

    /// The command for these arguments, which are split as a shell would.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spellen"));
        command.args(shlex::split(line).unwrap()).current_dir(self.folder.path());
        command.env("TZ", "UTC").env_remove("CLICOLOR_FORCE");
        command
    }

    pub(crate) fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// The answer of a command that must succeed.
    pub(crate) fn json(&self, line: &str) -> Value {
        let done = self.run(&format!("{line} --json"));
        assert!(done.status.success(), "{line}: {}", String::from_utf8_lossy(&done.stderr));
        serde_json::from_slice(&done.stdout).unwrap()
    }

    /// What a terminal would show for these commands, one a line.
    pub(crate) fn session(&self, lines: &str) -> String {
        let mut shown = String::new();
        for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let done = self.run(line);
            let [out, err] =
                [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
            write!(shown, "$ spellen {line}\n{err}{out}").unwrap();
            match done.status.code().unwrap() {
                0 => writeln!(shown),
                code => writeln!(shown, "[exit {code}]\n"),
            }
            .unwrap();
        }
        self.masked(&shown)
    }

    /// Hides what differs from run to run: the codes, how far off a time is, and the times since this
    /// desk was made. Any
    /// other time, such as that of a deadline, stays as it is.
    pub(crate) fn masked(&self, text: &str) -> String {
        let mut text = without_distances(&without_codes(text));
        let now = Timestamp::now();
        let first = Timestamp::from_second(self.began.as_second()).unwrap();
        for second in first.series(1.second()).take_while(|&second| second <= now) {
            text = text.replace(&second.to_string(), "????-??-??T??:??:??Z");
            for zone in ["UTC", "Europe/Brussels"] {
                let minute = second.in_tz(zone).unwrap().strftime("%Y-%m-%d %H:%M").to_string();
                text = text.replace(&minute, "????-??-?? ??:??");
            }
        }
        text
    }
}

fn without_codes(text: &str) -> String {
    const SHAPE: &[u8] = b"???-???-???";
    let fits = |(&wanted, byte): (&u8, &u8)| match wanted {
        b'?' => byte.is_ascii_digit() || byte.is_ascii_uppercase(),
        _ => *byte == wanted,
    };

    let mut bytes = text.as_bytes().to_vec();
    for at in 0..(bytes.len() + 1).saturating_sub(SHAPE.len()) {
        if SHAPE.iter().zip(&bytes[at..]).all(fits) {
            bytes[at..][..SHAPE.len()].copy_from_slice(SHAPE);
        }
    }
    String::from_utf8(bytes).unwrap()
}

/// Masks the digits in `(UTC, in 73 years)` and `(UTC, 2 years ago)`.
fn without_distances(text: &str) -> String {
    let mask = |piece: &str| match piece.rsplit_once(", ") {
        Some((before, distance))
            if distance.ends_with(" ago)") || distance.ends_with(" years)") =>
        {
            let unit = if distance.ends_with(" ago)") {
                "some time ago)".into()
            } else {
                distance.replace(char::is_numeric, "?")
            };
            format!("{before}, {unit}")
        }
        _ => piece.to_owned(),
    };
    text.split_inclusive(')').map(mask).collect()
}
