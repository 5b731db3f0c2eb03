//! `spellen gotcha`

mod advice;
mod arguments;
mod award;
mod cards;
mod deadline;
mod draw;
mod edit;
mod end;
mod erase;
mod host;
mod idle;
mod join;
mod kill;
mod kill_sheet;
mod leave;
mod links;
mod log;
mod mail;
mod messages;
mod new;
mod open;
mod pause;
mod report;
mod resume;
mod revive;
mod ring;
mod sentences;
mod serve;
mod server;
mod set;
mod shuffle;
mod status;
mod target;
mod teams;
mod undo;
mod wanted;

use anyhow::Result;

use crate::output::{Answer, Output};

/// Gotcha (Assassin): run a live game, from the browser or from here
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Example:\n  spellen gotcha host games --listen 0.0.0.0:8080")]
pub(crate) enum Command {
    /// Run a folder of games from the browser: make them, and do all the rest
    Host(host::Args),
    /// Start a game that takes sign-ups
    Open(open::Args),
    /// Close sign-up, and draw the ring
    Draw(draw::Args),
    /// Start a game from a sign-up sheet
    New(new::Args),
    /// Run the site, on which players see their target and report kills
    Serve(serve::Args),
    /// Set the site's address, the texts, the start, the end or who wins
    Set(set::Args),
    /// Show the link to each player's page, and to the organiser's
    Links(links::Args),
    /// Mail those who must be told
    Mail(mail::Args),
    /// Write the players' cards, to print and fold
    Cards(cards::Args),
    /// Write a mail-merge file for those who must be told
    Messages(messages::Args),
    /// Record a kill, or a sheet of them
    Kill(kill::Args),
    /// Show one player's target, mission and code
    Target(target::Args),
    /// Add a late player, or a sign-up
    Join(join::Args),
    /// Take players out, to nobody's credit
    Leave(leave::Args),
    /// Remove a player's name, address and answers for good
    Erase(erase::Args),
    /// Take back the last event, or an older kill, leave or award
    Undo(undo::Args),
    /// Draw the living into a new ring
    Shuffle(shuffle::Args),
    /// Change a name, an address, a team or a shown column, or renew a code or a link
    Edit(edit::Args),
    /// List the living who have made no kill since a date
    Idle(idle::Args),
    /// Plan a time at which the idle are dealt with, or the ring is shuffled
    Deadline(deadline::Args),
    /// Stop players from reporting kills
    Pause(pause::Args),
    /// End a pause, or run or drop what is held
    Resume(resume::Args),
    /// Let anyone kill these players
    Wanted(wanted::Args),
    /// Put players who are out back into the ring
    Revive(revive::Args),
    /// Give a player points, or take some
    Award(award::Args),
    /// Close the game, and name the winner
    End(end::Args),
    /// Show the scores, which can be published
    Status(status::Args),
    /// Write the scoreboard as a page, which can be published
    Report(report::Args),
    /// List the teams, and the pairs that are kept apart
    Teams(teams::Args),
    /// List all events, with their ids
    Log(log::Args),
    /// Show who hunts whom, for the organiser's eyes only
    Ring(ring::Args),
}

impl Command {
    pub(crate) fn run(self, out: Output) -> Result<Answer> {
        let answer = match self {
            Self::Host(args) => args.run(out),
            Self::Open(args) => args.run(out),
            Self::Draw(args) => args.run(out),
            Self::New(args) => args.run(out),
            Self::Serve(args) => args.run(out),
            Self::Set(args) => args.run(out),
            Self::Links(args) => args.run(out),
            Self::Mail(args) => args.run(out),
            Self::Cards(args) => args.run(out),
            Self::Messages(args) => args.run(out),
            Self::Kill(args) => args.run(out),
            Self::Target(args) => args.run(out),
            Self::Join(args) => args.run(out),
            Self::Leave(args) => args.run(out),
            Self::Erase(args) => args.run(out),
            Self::Undo(args) => args.run(out),
            Self::Shuffle(args) => args.run(out),
            Self::Edit(args) => args.run(out),
            Self::Idle(args) => args.run(out),
            Self::Deadline(args) => args.run(out),
            Self::Pause(args) => args.run(out),
            Self::Resume(args) => args.run(out),
            Self::Wanted(args) => args.run(out),
            Self::Revive(args) => args.run(out),
            Self::Award(args) => args.run(out),
            Self::End(args) => args.run(out),
            Self::Status(args) => args.run(out),
            Self::Report(args) => args.run(out),
            Self::Teams(args) => args.run(out),
            Self::Log(args) => args.run(out),
            Self::Ring(args) => args.run(out),
        };
        answer.map_err(advice::with_advice)
    }
}
