//! `/s/TOKEN`: anyone with the link signs up, until the draw. `/t/TOKEN` is the same form, for one team.

mod arrivals;
mod form;
mod link;

use std::sync::{Arc, Mutex};

use gotcha_core::{Game, PlayError, Player, PlayerError};
use spellen_text::name_key;
use spellen_web::{Fields, Request, Response, StatusCode, lock};

use self::arrivals::Arrivals;
use self::form::Conflict;
pub(super) use self::form::{check_questions, player_of};
pub(super) use self::link::Link;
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
    pub(super) fn show(&self, link: &Link, request: &Request) -> Result<Response, Problem> {
        let game = self.app.game()?;
        let team = link.team(&game)?;
        if team.as_ref().is_some_and(|team| team.is_full) {
            return Err(Problem::TeamFull);
        }
        let typed = request.query();
        Ok(form::page(&game, team.as_ref(), typed.find("name").is_some().then_some(typed)))
    }

    pub(super) async fn sign_up(
        self: &Arc<Self>,
        link: Link,
        request: &mut Request,
    ) -> Result<Response, Problem> {
        let form = request.form(MAX_BODY).await;
        link.check_known(&*self.app.game()?)?;
        let typed = form?;
        let again = typed.clone().with("name", typed.get("name")).without(&["form", "choice"]);
        let earlier = earlier_form(&typed).to_owned();

        let (door, own_link) = (self.clone(), link.clone());
        let again = match self.app.write(move |store| door.let_in(&own_link, &typed, store)).await?
        {
            Ok(player) => return Ok(Response::see_other(&format!("../p/{player}"))),
            Err(TurnedAway::Because(problem)) => return Err(problem),
            Err(TurnedAway::Refused) => again,
            Err(TurnedAway::Conflict(conflict @ Conflict::SentBefore)) => {
                conflict.add_to(again.with("earlier", earlier))
            }
            Err(TurnedAway::Conflict(conflict)) => conflict.add_to(again),
        };

        if let Some(redirect) = Response::back_to_form(link.token(), &again, request) {
            return Ok(redirect);
        }
        let game = self.app.game()?;
        Ok(form::page(&game, link.team(&game)?.as_ref(), Some(again))
            .status(StatusCode::UNPROCESSABLE_ENTITY))
    }

    /// Gives the token of the player's page.
    fn let_in(
        &self,
        link: &Link,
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
            let team = link.team(game).map_err(TurnedAway::Because)?;
            let player =
                form::checked(typed, team.as_ref(), game).map_err(|_| TurnedAway::Refused)?;
            let name = player.name.clone();

            let earlier = self.signed_up_by(earlier_form(typed), &arrivals);
            let taken = match (
                typed.get("choice"),
                earlier.iter().find(|it| has_same_address(&it.player, &player)),
            ) {
                ("second", _) | (_, None) => {
                    check_room(game, &player, arrivals.is_rush(now))?;
                    if team.is_none() {
                        check_team_is_new(game, &player, None)?;
                    }
                    game.sign_up(player, now)
                }
                ("correction", Some(earlier)) => {
                    let mut corrected = earlier.player.clone();
                    if game.has_teams() {
                        if team.is_none() {
                            check_team_is_new(game, &player, Some(&earlier.player.name))?;
                        }
                        corrected.team = player.team;
                    }
                    (corrected.name, corrected.about) = (player.name, player.about);
                    game.edit(&earlier.player.name, corrected)
                }
                (_, Some(_)) => return Err(TurnedAway::Conflict(Conflict::SentBefore)),
            };
            let token = taken.and_then(|()| game.token(&name));
            Ok((token.map_err(TurnedAway::by)?, now))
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
}

impl TurnedAway {
    /// For an error that depends on who has signed up.
    fn by(error: PlayError) -> Self {
        match error {
            PlayError::Player(PlayerError::TeamFull { .. }) => Self::Because(Problem::TeamFull),
            PlayError::Player(PlayerError::TeamNameTaken { .. }) => {
                Self::Conflict(Conflict::TeamTaken)
            }
            _ => Self::Conflict(Conflict::NameTaken),
        }
    }
}

/// Nobody enters a team by typing its name, but a player who corrects their sign-up may keep their `own`.
fn check_team_is_new(game: &Game, player: &Player, own: Option<&String>) -> Result<(), TurnedAway> {
    match player.team.as_ref().and_then(|team| game.team(team)) {
        Some(team) if !own.is_some_and(|own| team.members.contains(own)) => {
            Err(TurnedAway::Conflict(Conflict::TeamTaken))
        }
        _ => Ok(()),
    }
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
