//! What a mail says. It is plain text in short paragraphs, which a phone wraps as it likes.

use gotcha_core::{Game, Letter, Message, News};
use lettre::Address;
use lettre::message::Mailbox;
use lettre::message::header::{ContentType, MIME_VERSION_1_0};

use super::server::Sender;
use crate::words::{Words, title};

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
    pub fn new(game: &Game, letter: &Letter) -> Self {
        let words = Words::of(game);
        let mut paragraphs = vec![
            title(game).to_owned(),
            format!("{} {},", words.pick("Hello", "Hallo"), letter.name),
        ];

        match &letter.news {
            News::Target(message) => paragraphs.extend(about_target(game, message, words)),
            News::Ended { winner } => {
                let over = words.pick("The game is over.", "Het spel is afgelopen.");
                paragraphs.push(format!("{over} {}", words.outcome(winner.as_deref())));
                paragraphs
                    .push(words.pick("Thanks for playing.", "Bedankt om mee te spelen.").into());
            }
            _ => paragraphs.push(words.you_are_out().to_owned() + " " + words.if_out_by_mistake()),
        }
        if let Some(url) = game.url() {
            paragraphs.push(format!("{}:\n{url}/", words.scoreboard()));
        }

        let subject = format!("{}: {}", title(game), words.pick("news for you", "nieuws voor jou"));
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

fn about_target(game: &Game, message: &Message, words: Words) -> Vec<String> {
    let warning = words.pick(
        "This mail is for your eyes only, so make sure that nobody is reading along. It replaces \
         any earlier one.",
        "Deze mail is alleen voor jou, dus zorg dat niemand meeleest. Hij vervangt elke vorige.",
    );

    let mut target = format!("{}: {}", words.your_target(), message.target);
    for (label, text) in words.about_target(game, message) {
        target += &match label {
            Some(label) => format!("\n{label}: {text}"),
            None => format!("\n{text}"),
        };
    }

    let code = format!("{}: {}\n{}", words.your_code(), message.code, words.keep_it_secret());
    let report = match &message.link {
        Some(link) => {
            let how = words.pick(
                "Got your target? Ask for their code, and type it on your own page. Never share this link:",
                "Doelwit te pakken? Vraag de code en typ die op je eigen pagina. Deel deze link nooit:",
            );
            format!("{how}\n{link}")
        }
        None => words
            .pick(
                "Got your target? Ask for their code, and pass it on to the organiser.",
                "Doelwit te pakken? Vraag de code en geef die door aan de organisator.",
            )
            .into(),
    };

    let mut paragraphs = vec![warning.into(), target, code, report];
    paragraphs.extend(game.rules().map(|rules| format!("{}:\n{rules}", words.rules())));
    paragraphs
}
