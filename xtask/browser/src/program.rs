//! The `spellen` binary, in an empty folder.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Folder(TempDir);

/// It is stopped when it is dropped.
pub(crate) struct Server {
    process: Child,
    pub(crate) url: String,
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The JSON answer of a command that must succeed. No argument can hold a space.
    pub(crate) fn run(&self, arguments: &str) -> Value {
        let done = self.command(arguments).output().unwrap();
        assert!(done.status.success(), "{arguments}: {}", String::from_utf8_lossy(&done.stderr));
        serde_json::from_slice(&done.stdout).unwrap()
    }

    /// Starts a command that serves, on a free port of loopback.
    pub(crate) fn serve(&self, arguments: &str) -> Server {
        let mut command = self.command(&format!("{arguments} --listen 127.0.0.1:0"));
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();

        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let said: Value = serde_json::from_str(&line).unwrap();
        Server { process, url: said["url"].as_str().unwrap().to_owned() }
    }

    fn command(&self, arguments: &str) -> Command {
        let binary =
            std::env::var_os("SPELLEN").expect("run these tests with `cargo xtask browser`");
        let mut command = Command::new(binary);
        command
            .args(arguments.split(' '))
            .arg("--json")
            .current_dir(self.0.path())
            .env("TZ", "UTC");
        command
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
