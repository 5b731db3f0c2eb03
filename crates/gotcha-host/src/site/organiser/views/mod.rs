//! The organiser's pages other than questions. None but the ring and the files show a target, so an organiser who
//! plays can use them.

mod clock;
mod files;
mod forms;
mod home;
mod idle;
mod lists;
mod player;
mod preparing;
mod settings;
mod stir;
mod teams;
mod view;

use gotcha_core::{Phase, PlayError};

pub(super) use self::home::home;
use self::view::View;
use super::context::Context;

/// The view that the query names.
pub(super) fn render(context: &Context<'_>) -> Result<View, PlayError> {
    let phase = context.game.phase();
    let is_drawn = phase != Phase::SignUp;
    Ok(match context.view.get("view") {
        "players" => lists::players(context),
        "player" => player::player(context)?,
        "settings" => settings::settings(context),
        "teams" => teams::teams(context),
        "clock" => clock::clock(context),
        "files" => files::files(context),
        "log" if is_drawn => lists::log(context),
        "idle" if is_drawn => idle::idle(context),
        "ring" if is_drawn => lists::ring(context),
        "stir" if is_drawn && phase != Phase::Over => stir::stir(context),
        _ => home(context),
    })
}
