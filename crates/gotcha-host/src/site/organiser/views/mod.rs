//! The organiser's pages other than questions. None but the ring shows a target, so an organiser who
//! plays can use them.

mod forms;
mod home;
mod idle;
mod lists;
mod player;
mod view;

use gotcha_core::PlayError;

pub(super) use self::home::home;
use self::view::View;
use super::context::Context;

/// The view that the query names.
pub(super) fn render(context: &Context<'_>) -> Result<View, PlayError> {
    Ok(match context.view.get("view") {
        "players" => lists::players(context),
        "player" => player::player(context)?,
        "log" => lists::log(context),
        "idle" => idle::idle(context),
        "ring" => lists::ring(context),
        _ => home(context),
    })
}
