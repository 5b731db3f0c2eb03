//! The tests of the `spellen` binary, which run it as a user would.

mod bills;
mod clock;
mod desk;
mod ganzenspel;
mod gotcha;
mod help;
mod made_up_game;
mod mail;
mod minecraft;
mod readmes;
mod reports;
mod ruilmarkt;
mod server;
mod sheets;
mod site;
mod storage;
