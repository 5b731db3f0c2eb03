//! `spellen gotcha mail`

use anyhow::Result;
use gotcha_host::mail::{Mail, MailServer, Mailer, Recipients, Report, Sender};
use gotcha_host::store::Store;
use serde::Serialize;
use spellen::gotcha::{Game, Letter};

use super::arguments::{GameArg, with_suggestions};
use crate::interrupt;
use crate::output::{Answer, Output, counted, listed, say};

const PASSWORD_VARIABLE: &str = "SPELLEN_SMTP_PASSWORD";

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen gotcha mail spring.gotcha --smtp smtps://me%40gmail.com@smtp.gmail.com --from me@gmail.com

The password comes from SPELLEN_SMTP_PASSWORD.")]
#[command(mut_arg("smtp", |smtp| smtp.required_unless_present("dry_run")))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// Mail these players, even if they have no news
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    #[command(flatten)]
    smtp: SmtpArgs,
    /// Mail all the living, not only those with news
    #[arg(long, conflicts_with = "names")]
    all: bool,
    /// Show one mail and who would get one, and send nothing
    #[arg(long)]
    dry_run: bool,
}

// Both are parsed here and not by clap, whose errors would repeat a URL with a password in it.
#[derive(clap::Args)]
pub(super) struct SmtpArgs {
    /// The mail server: smtps://user@host, smtp://user@host:587?tls=required or smtp://127.0.0.1:1025
    #[arg(long, value_name = "URL", requires = "from")]
    smtp: Option<String>,
    /// The sender of the mails
    #[arg(long, value_name = "ADDRESS", requires = "smtp")]
    from: Option<String>,
}

#[derive(Serialize)]
struct Json<'a> {
    sent: &'a [String],
    failed: Vec<Failed<'a>>,
}

#[derive(Serialize)]
struct Failed<'a> {
    name: &'a str,
    reason: String,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let recipients = match &self.names[..] {
            [] if self.all => Recipients::All,
            [] => Recipients::Due,
            names => Recipients::Named(names),
        };
        let settings = self.smtp.parsed()?;
        let store = Store::open(&self.game.path)?;
        let game = self.game.read_drawn()?;
        let letters = recipients.letters(&game).map_err(|error| with_suggestions(error, &game))?;

        let Some(settings) = settings.filter(|_| !self.dry_run) else {
            return preview(&game, &letters, out);
        };
        let mailer = with_password(settings)?;
        let report = interrupt::on_request(|is_stopped| {
            mailer.send(&store, |game| recipients.letters(game), is_stopped)
        })?;
        answer(&report, out)
    }
}

impl SmtpArgs {
    pub(super) fn mailer(&self) -> Result<Option<Mailer>> {
        self.parsed()?.map(with_password).transpose()
    }

    fn parsed(&self) -> Result<Option<(MailServer, Sender)>> {
        let Some((url, from)) = self.smtp.as_ref().zip(self.from.as_ref()) else { return Ok(None) };
        Ok(Some((url.parse()?, from.parse()?)))
    }
}

/// A line for each reason, with all who failed for it.
pub(super) fn failures(report: &Report) -> Vec<String> {
    let mut failed: Vec<(String, &str)> =
        report.failed.iter().map(|(letter, why)| (why.to_string(), &*letter.name)).collect();
    failed.sort_by(|a, b| a.0.cmp(&b.0));

    let line = |group: &[(String, &str)]| {
        format!("No mail for {}: {}", listed(group.iter().map(|(_, name)| name), 50), group[0].0)
    };
    failed.chunk_by(|a, b| a.0 == b.0).map(line).collect()
}

fn with_password((server, sender): (MailServer, Sender)) -> Result<Mailer> {
    Ok(Mailer::new(server, sender, std::env::var(PASSWORD_VARIABLE).ok())?)
}

fn answer(report: &Report, out: Output) -> Result<Answer> {
    let failed = report.failed.iter();
    let failed = failed.map(|(letter, why)| Failed { name: &letter.name, reason: why.to_string() });
    let answer = out.answer(&Json { sent: &report.sent, failed: failed.collect() }, |text| {
        match &report.sent[..] {
            [] if report.failed.is_empty() => {
                say!(text, "Nobody has news. Add --all to mail everyone.")
            }
            [] => say!(text, "Sent no mail."),
            sent => say!(text, "Sent {}, to {}.", counted(sent.len(), "mail"), listed(sent, 10)),
        }
        for line in failures(report) {
            text.line(line);
        }
        if !report.failed.is_empty() {
            say!(text, "The next run tries those again.");
        }
    })?;
    Ok(answer.yes_if(report.failed.is_empty()))
}

fn preview(game: &Game, letters: &[Letter], out: Output) -> Result<Answer> {
    let example = letters.first().map(|letter| Mail::new(game, letter));
    let json = serde_json::json!({
        "sent": [],
        "failed": [],
        "would_send": letters.iter().map(|letter| &letter.name).collect::<Vec<_>>(),
        "example": example.as_ref().map(|it| serde_json::json!({"subject": it.subject, "body": it.body})),
    });

    out.answer(&json, |text| {
        let Some(example) = &example else { return say!(text, "Nobody has news.") };
        say!(text, "Subject: {}", example.subject);
        say!(text);
        text.lines(&example.body);
        say!(text);

        say!(text, "Nothing was sent. Without --dry-run, a mail like that goes to:");
        let row = |letter: &Letter| {
            [format!("  {}", letter.name), letter.email.clone().unwrap_or("(no address)".into())]
        };
        text.table("<<", letters.iter().map(row));
    })
}
