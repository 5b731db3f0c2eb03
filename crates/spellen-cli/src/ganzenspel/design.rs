//! `spellen ganzenspel design`

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Context, Result};
use ganzenspel_studio::site::{Studio, StudioError, free_path};

use crate::interrupt;
use crate::output::{Answer, Output, say};
use crate::save::Destination;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen ganzenspel design
  spellen ganzenspel design mine.toml")]
pub(crate) struct Args {
    /// The board's file, which need not exist yet; the default is a new my-board.toml
    file: Option<PathBuf>,
    /// An address of this machine alone, and a port; 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:0")]
    listen: SocketAddr,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_browser: bool,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let mut path = self.file.unwrap_or_else(|| free_path("my-board".as_ref(), "toml"));
        if path.extension().is_none() && !path.exists() {
            path.set_extension("toml");
        }
        Destination::new(&path, "".as_ref())?;
        let studio = Studio::open(&path, self.listen).map_err(|error| match error {
            StudioError::NotLoopback(_) | StudioError::Listen(..) => {
                anyhow::Error::new(error).context("--listen")
            }
            error => error.into(),
        })?;

        let url = studio.url();
        interrupt::on_request(|is_stopped| {
            out.answer(&serde_json::json!({"url": url, "file": path.to_string_lossy()}), |text| {
                say!(text, "The studio is at {url}");
                say!(text, "Each change is saved in {}. Ctrl-C stops it.", path.display());
            })?;
            if !self.no_browser {
                // Without a browser, the address above will do.
                _ = open::that_detached(&url);
            }
            studio.serve(is_stopped).context("cannot start the server")?;
            Ok(Answer::Done)
        })
    }
}
