//! The two kinds of link that open the form to sign up.

use gotcha_core::{Game, Phase, Team};
use spellen_web::is_same;

use crate::site::problem::Problem;

/// With its token.
#[derive(Clone)]
pub(in crate::site) enum Link {
    /// The organiser's. In a game of teams it starts a new team.
    Game(String),
    /// One that a team passes on.
    Team(String),
}

impl Link {
    pub(super) fn token(&self) -> &str {
        let (Self::Game(token) | Self::Team(token)) = self;
        token
    }

    /// After the draw a team's token cannot be checked any more, and any such link is told that sign-up has closed.
    pub(super) fn check_known(&self, game: &Game) -> Result<(), Problem> {
        let is_known = match self {
            Self::Game(token) => is_same(&game.sign_up_token(), token),
            Self::Team(_) => game.has_teams(),
        };
        if is_known { Ok(()) } else { Err(Problem::UnknownLink) }
    }

    /// The team that this link signs up for, if any, provided that it still signs anyone up.
    pub(super) fn team(&self, game: &Game) -> Result<Option<Team>, Problem> {
        self.check_known(game)?;
        if game.phase() != Phase::SignUp {
            return Err(Problem::SignUpClosed);
        }
        match self {
            Self::Game(_) => Ok(None),
            Self::Team(token) => game.team_by_token(token).map(Some).ok_or(Problem::OldTeamLink),
        }
    }
}
