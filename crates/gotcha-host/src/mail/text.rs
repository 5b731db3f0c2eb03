//! What a mail says. It is plain text in short paragraphs, which a phone wraps as it likes.

use gotcha_core::{Game, Letter, Message, News};
use lettre::Address;
use lettre::message::Mailbox;
use lettre::message::header::{ContentType, MIME_VERSION_1_0};

use super::server::Sender;
use crate::text::{Detail, Words, about_target, title};

/// A letter in the game's language.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::{Game, GameOptions};
/// use gotcha_host::mail::Mail;
///
/// let game = Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], SystemTime::now())?;
/// let mail = Mail::new(&game, &game.letter("An")?);
/// assert!(mail.body.contains("Your target: Bert") && !mail.subject.contains("Bert"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Mail {
    /// The same for every mail of a game, as it shows on a locked screen.
    pub subject: String,
    /// Its first lines, which a phone shows too, give nothing away either.
    pub body: String,
}

impl Mail {
    /// Words a letter of this game.
    #[warn(clippy::wildcard_enum_match_arm)]
    pub fn new(game: &Game, letter: &Letter) -> Self {
        let words = &Words::of(game);
        let mut paragraphs = vec![title(game).to_owned(), words.hello(&letter.name).to_string()];

        match &letter.news {
            News::Target(message) => paragraphs.extend(with_a_target(game, message, words)),
            News::NotStarted | News::Announcement(_) => {
                paragraphs.extend(game.announcement().map(|text| announced(text, words)));
                let start = game.schedule().start;
                paragraphs
                    .extend(start.map(|time| words.starts_at(words.moment(time)).to_string()));
            }
            News::Ended { .. } => {
                let outcome = game.ending().map(|ending| words.outcome(ending).to_string());
                paragraphs.push(format!(
                    "{} {}",
                    words.game_is_over(),
                    outcome.unwrap_or_default()
                ));
                paragraphs.push(words.thanks_for_playing().to_string());
            }
            News::Out => {
                paragraphs.push(format!("{} {}", words.you_are_out(), words.if_out_by_mistake()));
                if game.team_of(&letter.name).is_ok_and(|team| !team.living.is_empty()) {
                    paragraphs.push(words.you_win_with_your_team().to_string());
                }
            }
            _ => paragraphs.push(words.something_happened().to_string()),
        }
        if let Some(url) = game.url() {
            paragraphs.push(format!("{}:\n{url}/", words.scoreboard()));
        }

        let subject = words.mail_subject(title(game)).to_string();
        Self { subject, body: paragraphs.join("\n\n") + "\n" }
    }

    pub(super) fn to_message(
        &self,
        from: &Sender,
        to: Address,
    ) -> Result<lettre::Message, lettre::error::Error> {
        // Without one at the sender's own domain, some providers take a mail for spam.
        let id = getrandom::u64().ok().map(|id| format!("<{id:x}@{}>", from.address().domain()));
        lettre::Message::builder()
            .from(from.0.clone())
            .to(Mailbox::new(None, to))
            .subject(&self.subject)
            .message_id(id)
            .header(MIME_VERSION_1_0)
            .header(ContentType::TEXT_PLAIN)
            .body(self.body.clone())
    }
}

fn with_a_target(game: &Game, message: &Message, words: &Words) -> Vec<String> {
    let mut target = format!("{}: {}", words.target_heading(message), message.target);
    for detail in about_target(game, message) {
        target += &match (&detail, words.labelled(&detail)) {
            (Detail::Member(name), _) => format!("\n\n* {name}"),
            (_, (Some(label), text)) => format!("\n{label}: {text}"),
            (_, (None, text)) => format!("\n{text}"),
        };
    }

    let code = format!("{}: {}\n{}", words.your_code(), message.code, words.keep_it_secret());
    let report = match &message.link {
        Some(link) => format!("{}\n{link}", words.report_on_your_page()),
        None => words.report_to_the_organiser().to_string(),
    };

    let mut paragraphs = vec![words.for_your_eyes_only().to_string()];
    paragraphs.extend(message.announcement.as_deref().map(|text| announced(text, words)));
    paragraphs.extend(message.wanted.map(|wanted| words.being_wanted(wanted).to_string()));
    paragraphs.extend(words.own_team(message).map(|team| team.to_string()));
    paragraphs.extend([target, code, report]);
    paragraphs.extend(game.rules().map(|rules| format!("{}:\n{rules}", words.rules())));
    paragraphs
}

fn announced(text: &str, words: &Words) -> String {
    format!("{}:\n{text}", words.announcement())
}
