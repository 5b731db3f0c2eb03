//! Replies that are about the connection, and not about a player.

use gotcha_host::mail::Failure;

use super::{Club, connections};
use crate::mail_server::{HANG_UP, MailServer};

/// A step, and a reply to it that ends the connection's use.
const LIMITS: [(&str, &str); 15] = [
    ("MAIL", "421 4.7.0 Too many messages in this connection"),
    ("MAIL", "553 this sender is not yours"),
    ("MAIL", HANG_UP),
    ("RCPT", "421 closing"),
    ("RCPT", "450 4.2.1 The relay limit of this account is reached"),
    ("RCPT", "553 5.7.1 <a@example.org>: Sender address rejected"),
    (".", "554 5.2.252 not as that address"),
    (".", "432 4.3.2 too many connections"),
    (".", "550 5.1.8 blocked"),
    ("RCPT", "452 4.5.3 Too many recipients"),
    ("RCPT", "450 4.7.1 <p5@example.org>: Recipient address rejected: Rate limit reached"),
    ("DATA", "550-5.4.5 No more today. See\r\n550 5.4.5 the help pages"),
    (".", "421 4.7.0 Try again later"),
    (".", "454 Throttling failure: Daily message quota exceeded"),
    (".", "554 5.2.0 Submission.Exception:SubmissionQuotaExceededException"),
];

#[test]
fn a_cap_for_each_connection_loses_no_mail() {
    for (at, reply) in [("MAIL", "421 enough"), ("RCPT", HANG_UP)] {
        let server = MailServer::with(move |step| {
            (step.taken_on_connection == 10 && step.line.starts_with(at)).then_some(reply)
        });

        let report = Club::of_size(45).mail(&server);
        assert_eq!((report.sent.len(), report.failed.len()), (45, 0));
        assert_eq!(server.mails.try_iter().count(), 45);
        assert_eq!(connections(&server), 5);
    }
}

#[test]
fn the_same_letter_goes_on_a_new_connection() {
    for (at, reply) in LIMITS.into_iter().chain([("(connects)", "421 busy"), ("EHLO", HANG_UP)]) {
        let server = MailServer::with(move |step| {
            (step.connection < 3 && step.line.starts_with(at)).then_some(reply)
        });
        assert_eq!(Club::of_size(2).mail(&server).sent, ["p0", "p1"], "{at}: {reply}");
        assert_eq!(server.mails.try_iter().count(), 2);
    }
}

#[test]
fn a_lasting_limit_stops_the_run_after_three_reconnects_for_one_reason() {
    for (at, reply) in LIMITS {
        let club = Club::of_size(6);
        let server = MailServer::with(move |step| {
            (step.taken_in_all == 2 && step.line.starts_with(at)).then_some(reply)
        });

        let report = club.mail(&server);
        assert_eq!((report.sent.len(), report.failed.len()), (2, 4), "{at}: {reply}");
        assert_eq!(connections(&server), 4, "{at}: {reply}");

        let reason = &report.failed[0].1;
        assert!(reason.is_of_server() && report.failed.iter().all(|(_, other)| other == reason));
        let line = reason.to_string();
        assert!(line.contains(reply.rsplit(' ').next().unwrap()) && !line.contains('\n'), "{line}");

        assert_eq!(club.mail(&MailServer::start()).sent.len(), 4);
    }
}

#[test]
fn a_letter_that_makes_the_server_hang_up_holds_up_nobody_else() {
    for at in ["RCPT", "DATA", "."] {
        for (address, others) in
            [("p0@example.org", ["p1", "p2"]), ("p1@example.org", ["p0", "p2"])]
        {
            let server = MailServer::with(move |step| {
                (step.to == address && step.line.starts_with(at)).then_some(HANG_UP)
            });

            let report = Club::of_size(3).mail(&server);
            assert_eq!(report.sent, others, "{at}");
            assert!(matches!(report.failed[..], [(_, Failure::BrokenOff(_))]), "{at}");
        }
    }
}

#[test]
fn a_server_that_hangs_up_on_every_letter_stops_the_run_after_three_reconnects() {
    let server = MailServer::with(|step| step.line.starts_with("RCPT").then_some(HANG_UP));

    let report = Club::of_size(9).mail(&server);
    assert_eq!((report.failed.len(), connections(&server)), (9, 4));
    assert!(report.failed[8].1.is_of_server());
}

#[test]
fn a_full_mailbox_is_about_the_player() {
    for reply in [
        "552 5.2.2 The email account that you tried to reach is over quota",
        "552 Quota exceeded",
        "450 4.2.1 This user is receiving too many messages",
        "550 5.1.1 <ratelimit@example.org>: no such user",
    ] {
        let server = MailServer::with(move |step| (step.to == "p0@example.org").then_some(reply));
        assert_eq!(Club::of_size(2).mail(&server).sent, ["p1"], "{reply}");
        assert_eq!(connections(&server), 1, "{reply}");
    }
}

#[test]
fn a_server_that_hangs_up_after_each_refusal_holds_up_nobody_else() {
    let server = MailServer::with(|step| match &*step.line {
        "RSET" => Some(HANG_UP),
        line if line.starts_with("RCPT") && step.to != "p5@example.org" => Some("550 who?"),
        _ => None,
    });
    assert_eq!(Club::of_size(6).mail(&server).sent, ["p5"]);
}
