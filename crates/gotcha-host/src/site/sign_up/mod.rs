//! `/s/TOKEN`: anyone with the link signs up, until the draw.

mod arrivals;
mod form;

use std::sync::{Arc, Mutex};

use gotcha_core::{Game, Phase};
use spellen_web::{Fields, Request, Response, StatusCode, is_same, lock};

use self::arrivals::Arrivals;
pub(super) use self::form::player_of;
use super::app::App;
use super::problem::Problem;
use crate::store::{Store, StoreError};

/// Room for twenty full answers in any script.
const MAX_BODY: usize = 256 << 10;
/// The organiser can add more. This bounds what a stranger with the link can do.
const MAX_SIGN_UPS: usize = 2000;

/// The way into one game.
pub(super) struct Door {
    app: Arc<App>,
    /// Only [`App::write`] takes it, so it is never waited for.
    arrivals: Mutex<Arrivals>,
}

/// Why a form did not lead to a player's page.
enum TurnedAway {
    /// The form itself says why.
    Refused,
    Because(Problem),
}

impl Door {
    pub(super) fn new(app: Arc<App>) -> Self {
        Self { app, arrivals: Mutex::default() }
    }

    /// A query holds a form that was refused. It is shown as typed, and never signs anyone up.
    pub(super) fn show(&self, token: &str, request: &Request) -> Result<Response, Problem> {
        let game = self.game(token)?;
        check_open(&game)?;
        let typed = request.query();
        Ok(form::page(&game, typed.find("name").is_some().then_some(typed)))
    }

    pub(super) async fn sign_up(
        self: &Arc<Self>,
        token: &str,
        request: &mut Request,
    ) -> Result<Response, Problem> {
        let form = request.form(MAX_BODY).await;
        self.game(token)?;
        let typed = form?;
        let again = typed.clone().with("name", typed.get("name"));

        let door = self.clone();
        match self.app.write(move |store| door.let_in(&typed, store)).await? {
            Ok(player) => Ok(Response::see_other(&format!("../p/{player}"))),
            Err(TurnedAway::Because(problem)) => Err(problem),
            Err(TurnedAway::Refused) => {
                if let Some(redirect) = Response::back_to_form(token, &again, request) {
                    return Ok(redirect);
                }
                let page = form::page(&*self.game(token)?, Some(again));
                Ok(page.status(StatusCode::UNPROCESSABLE_ENTITY))
            }
        }
    }

    /// Gives the token of the player's page.
    fn let_in(
        &self,
        typed: &Fields,
        store: &Store,
    ) -> Result<Result<String, TurnedAway>, StoreError> {
        let mut arrivals = lock(&self.arrivals);
        if let Some(token) = arrivals.earlier(typed, &*store.game()?) {
            return Ok(Ok(token));
        }

        let arrived = store.update(|game, now| {
            check_open(game).map_err(TurnedAway::Because)?;
            if game.alive() >= MAX_SIGN_UPS {
                return Err(TurnedAway::Because(Problem::SignUpFull));
            }
            if arrivals.is_rush(now) {
                return Err(TurnedAway::Because(Problem::SignUpRush));
            }

            let player = form::checked(typed, game).map_err(|_| TurnedAway::Refused)?;
            let name = player.name.clone();
            let token = game.sign_up(player, now).and_then(|()| game.token(&name));
            Ok((name, token.map_err(|_| TurnedAway::Refused)?, now))
        })?;

        Ok(arrived.map(|(name, token, now)| {
            arrivals.note(typed, name, token.clone(), now);
            token
        }))
    }

    fn game(&self, token: &str) -> Result<Arc<Game>, Problem> {
        let game = self.app.game()?;
        is_same(&game.sign_up_token(), token).then_some(game).ok_or(Problem::UnknownLink)
    }
}

fn check_open(game: &Game) -> Result<(), Problem> {
    if game.phase() == Phase::SignUp { Ok(()) } else { Err(Problem::SignUpClosed) }
}
