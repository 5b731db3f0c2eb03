//! `/s/TOKEN`: anyone with the link signs up, until the draw.

mod arrivals;
mod form;

use std::sync::{Arc, Mutex};

use gotcha_core::{Game, Phase, Player};
use spellen_text::name_key;
use spellen_web::{Fields, Request, Response, StatusCode, is_same, lock};

use self::arrivals::Arrivals;
use self::form::Conflict;
pub(super) use self::form::{check_questions, player_of};
use super::app::App;
use super::problem::Problem;
use crate::store::{Store, StoreError};

/// Room for twenty full answers in any script.
pub(super) const MAX_BODY: usize = 256 << 10;
/// The organiser can add more. This bounds what a stranger with the link can do.
const MAX_SIGN_UPS: usize = 2000;
/// Enough for a family, and few enough that nobody can have a stranger flooded with mail.
const MAX_PER_ADDRESS: usize = 5;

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
    Conflict(Conflict),
    Because(Problem),
}

/// A player whom a form has signed up.
struct SignedUp {
    typed_name: String,
    token: String,
    player: Player,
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
        let again = typed.clone().with("name", typed.get("name")).without(&["form", "choice"]);
        let earlier = earlier_form(&typed).to_owned();

        let door = self.clone();
        let again = match self.app.write(move |store| door.let_in(&typed, store)).await? {
            Ok(player) => return Ok(Response::see_other(&format!("../p/{player}"))),
            Err(TurnedAway::Because(problem)) => return Err(problem),
            Err(TurnedAway::Refused) => again,
            Err(TurnedAway::Conflict(conflict @ Conflict::SentBefore)) => {
                conflict.add_to(again.with("earlier", earlier))
            }
            Err(TurnedAway::Conflict(conflict)) => conflict.add_to(again),
        };

        if let Some(redirect) = Response::back_to_form(token, &again, request) {
            return Ok(redirect);
        }
        Ok(form::page(&*self.game(token)?, Some(again)).status(StatusCode::UNPROCESSABLE_ENTITY))
    }

    /// Gives the token of the player's page.
    fn let_in(
        &self,
        typed: &Fields,
        store: &Store,
    ) -> Result<Result<String, TurnedAway>, StoreError> {
        let mut arrivals = lock(&self.arrivals);
        let is_same_name = |name: &str| name_key(name) == name_key(typed.get("name"));
        let sent_before = self.signed_up_by(typed.get("form"), &arrivals);
        if let Some(it) = sent_before
            .into_iter()
            .find(|it| is_same_name(&it.typed_name) || is_same_name(&it.player.name))
        {
            return Ok(Ok(it.token));
        }

        let arrived = store.update(|game, now| {
            check_open(game).map_err(TurnedAway::Because)?;
            let player = form::checked(typed, game).map_err(|_| TurnedAway::Refused)?;
            let name = player.name.clone();

            let earlier = self.signed_up_by(earlier_form(typed), &arrivals);
            let taken = match (
                typed.get("choice"),
                earlier.iter().find(|it| has_same_address(&it.player, &player)),
            ) {
                ("second", _) | (_, None) => {
                    check_room(game, &player, arrivals.is_rush(now))?;
                    game.sign_up(player, now)
                }
                ("correction", Some(earlier)) => {
                    game.edit(&earlier.player.name, corrected(&earlier.player, player))
                }
                (_, Some(_)) => return Err(TurnedAway::Conflict(Conflict::SentBefore)),
            };
            let token = taken.and_then(|()| game.token(&name));
            Ok((token.map_err(|_| TurnedAway::Conflict(Conflict::NameTaken))?, now))
        })?;

        Ok(arrived.map(|(token, now)| {
            arrivals.note(typed.get("form"), typed.get("name"), token.clone(), now);
            token
        }))
    }

    /// Those whom a form has signed up, and who have not been removed since.
    fn signed_up_by(&self, form: &str, arrivals: &Arrivals) -> Vec<SignedUp> {
        let game = self.app.store.last_known();
        let still_in = |(typed_name, token): (&str, &str)| {
            let name = lock(&self.app.tokens).player(&game, token)?;
            let player = game.player(&name).ok()?.clone();
            Some(SignedUp { typed_name: typed_name.into(), token: token.into(), player })
        };
        arrivals.by_form(form).filter_map(still_in).collect()
    }

    fn game(&self, token: &str) -> Result<Arc<Game>, Problem> {
        let game = self.app.game()?;
        is_same(&game.sign_up_token(), token).then_some(game).ok_or(Problem::UnknownLink)
    }
}

fn check_open(game: &Game) -> Result<(), Problem> {
    if game.phase() == Phase::SignUp { Ok(()) } else { Err(Problem::SignUpClosed) }
}

fn check_room(game: &Game, player: &Player, is_rush: bool) -> Result<(), TurnedAway> {
    if game.alive() >= MAX_SIGN_UPS {
        return Err(TurnedAway::Because(Problem::SignUpFull));
    }
    if is_rush {
        return Err(TurnedAway::Because(Problem::SignUpRush));
    }
    if game.sign_ups().filter(|other| has_same_address(other, player)).count() >= MAX_PER_ADDRESS {
        return Err(TurnedAway::Conflict(Conflict::AddressUsedUp));
    }
    Ok(())
}

/// The number of the form that may have been sent before. The page that asks about that has a new
/// number of its own, so that no link can choose the number under which someone signs up.
fn earlier_form(typed: &Fields) -> &str {
    typed.find("earlier").unwrap_or(typed.get("form"))
}

fn has_same_address(one: &Player, other: &Player) -> bool {
    let address = |player: &Player| player.email.as_deref().map(str::to_lowercase);
    one.email.is_some() && address(one) == address(other)
}

/// It keeps what the form does not ask.
fn corrected(old: &Player, new: Player) -> Player {
    let mut player = old.clone();
    (player.name, player.about) = (new.name, new.about);
    player
}
