//! Whether an error is about one player or about the connection.
//!
//! SMTP has no code for "you send too much". Some servers say it with an enhanced status code
//! (RFC 3463), and others only in words. A reply that is not recognised counts as the player's,
//! since that mistake holds up nobody else.

use std::error::Error as _;
use std::io::{self, ErrorKind};

use lettre::transport::smtp::Error;

/// The reply of a server that is closing the connection.
const CLOSING: u16 = 421;

/// Enhanced codes, without their class, that are about the sender or the server.
const SENDER_CODES: [&str; 8] = [
    "1.7",   // The sender's address is malformed.
    "1.8",   // The sender's address is bad or blocked.
    "2.252", // Microsoft: this account may not send as that address.
    "3.2",   // The server takes no mail, or no more connections.
    "4.5",   // Congestion, which Google uses for its daily limit.
    "5.3",   // Too many recipients. A mail has one here, so that is a count over several mails.
    "7.27",  // The sender's domain takes no mail.
    "7.28",  // A flood of mail.
];
/// A mailbox that is disabled or swamped, one that is full, and one that takes only shorter mails.
const MAILBOX_CODES: [&str; 3] = ["2.1", "2.2", "2.3"];

/// These name the sender's side so plainly that they count under any code.
const PLAIN_SENDER_PHRASES: [&str; 4] =
    ["relay limit", "sendasdenied", "sender address", "sender rejected"];

/// A bare "quota exceeded" is not among these, as it usually means a full mailbox.
const SENDER_PHRASES: [&str; 15] = [
    "daily limit",
    "hourly limit",
    "message quota",
    "per hour",
    "rate exceeded",
    "rate limit",
    "ratelimit",
    "sender quota",
    "sending limit",
    "sending quota",
    "submissionquota",
    "throttl",
    "too many emails",
    "too many mails",
    "too many messages",
];

/// Whether the server replied that it is closing, or that it refuses the sender or their rate.
pub(super) fn is_limit(error: &Error) -> bool {
    let Some(code) = error.status() else { return false };
    let text = error.source().map(ToString::to_string).unwrap_or_default();
    u16::from(code) == CLOSING || is_about_the_sender(&text)
}

/// Whether there was a connection, which the server closed without a reply.
pub(super) fn is_hang_up(error: &Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
    let is_cut = cause.is_some_and(|cause| {
        matches!(
            cause.kind(),
            ErrorKind::BrokenPipe
                | ErrorKind::ConnectionAborted
                | ErrorKind::ConnectionReset
                | ErrorKind::UnexpectedEof
        )
    });
    is_cut || error.is_response()
}

fn is_about_the_sender(text: &str) -> bool {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let code = first_word.split_once('.').map_or("", |(_class, code)| code);

    // A reply often repeats the player's address, which can hold any word.
    let words: Vec<&str> = text.split_whitespace().filter(|word| !word.contains('@')).collect();
    let sentence = words.join(" ").to_lowercase().replace('-', " ");
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| sentence.contains(phrase));
    SENDER_CODES.contains(&code)
        || says(&PLAIN_SENDER_PHRASES)
        || (says(&SENDER_PHRASES) && !MAILBOX_CODES.contains(&code))
}
