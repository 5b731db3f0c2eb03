//! What `serve` and `host` share: a port, and mail beside the site.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use gotcha_host::mail::{Courier, MailError, Report};
use gotcha_host::store::Store;

use super::mail::{SmtpArgs, failures};
use crate::interrupt;
use crate::output::{Answer, Output, Text, counted, say, warn, warn_all};

#[derive(clap::Args)]
pub(super) struct ServerArgs {
    /// The address and port; 0.0.0.0:8080 lets in the local network, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    pub(super) listen: SocketAddr,
    #[command(flatten)]
    smtp: SmtpArgs,
}

/// A server that has its port, and has not answered yet.
pub(super) struct Server {
    pub(super) address: SocketAddr,
    listener: TcpListener,
    courier: Option<Courier>,
}

impl ServerArgs {
    pub(super) fn bind(&self) -> Result<Server> {
        let courier = self.smtp.mailer()?.map(Courier::new);
        let listener = TcpListener::bind(self.listen).with_context(|| {
            format!("cannot listen on {}; choose another with --listen", self.listen)
        })?;
        Ok(Server { address: listener.local_addr()?, listener, courier })
    }
}

impl Server {
    pub(super) fn sends_mail(&self) -> bool {
        self.courier.is_some()
    }

    /// Says where it listens, and then runs `site` until Ctrl-C. Meanwhile it mails the news of
    /// whichever games `stores` gives.
    pub(super) fn run(
        self,
        out: Output,
        greet: impl FnOnce(&mut Text, &str),
        stores: impl Fn() -> Vec<Arc<Store>> + Send,
        site: impl FnOnce(TcpListener, &dyn Fn() -> bool) -> io::Result<()>,
    ) -> Result<Answer> {
        let url = format!("http://{}", self.address);
        interrupt::on_request(|is_stopped| {
            out.answer(&serde_json::json!({"url": url}), |text| greet(text, &url))?;

            let has_ended = AtomicBool::new(false);
            std::thread::scope(|threads| {
                if let Some(courier) = self.courier {
                    let is_stopped = || is_stopped() || has_ended.load(Ordering::Relaxed);
                    let log = move |store: &Store, run| log_mail(store, run, out);
                    threads.spawn(move || courier.run(stores, &is_stopped, log));
                }
                let served = site(self.listener, is_stopped);
                has_ended.store(true, Ordering::Relaxed);
                served.context("cannot start the server")
            })?;
            Ok(Answer::Done)
        })
    }
}

fn log_mail(store: &Store, run: Result<Report, MailError>, out: Output) {
    let game = store.path().file_name().unwrap_or_default().display();
    let report = match run {
        Ok(report) => report,
        Err(error) => return warn(format_args!("{game}: the mail must wait: {error}")),
    };
    if !report.sent.is_empty() {
        _ = out.talk(|text| say!(text, "{game}: sent {}.", counted(report.sent.len(), "mail")));
    }
    warn_all(failures(&report).iter().map(|line| format!("{game}: {line}")));
}
