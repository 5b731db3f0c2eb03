//! The link by which a player lets others sign up for their team.

use spellen_text::name_key;

use super::chance;
use crate::{Game, PlayError, PlayerId, Team};

/// # Inviting team-mates
impl Game {
    /// A secret that the members of a team pass on to those whom they want in it. A program that lets players
    /// sign up by themselves should refuse the name of a [team that exists](Self::team), and ask for this.
    ///
    /// It changes with the team's name, with its first member or their token, and with the
    /// [token for signing up](Self::sign_up_token).
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let mut game = Game::open(&GameOptions::new().teams(true), [7; 32], now)?;
    /// game.sign_up(Player::new("An").team("Red"), now)?;
    /// let token = game.team_token("An")?;
    ///
    /// let team = game.team_by_token(&token).ok_or("that link is out of date")?;
    /// game.sign_up(Player::new("Bert").team(team.name), now)?;
    /// assert_eq!(game.team_of("An")?.members, ["An", "Bert"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the player is unknown, teams do not hunt together, or the ring has been drawn.
    pub fn team_token(&self, member: &str) -> Result<String, PlayError> {
        self.check_has_teams()?;
        self.check_not_drawn()?;
        Ok(self.token_of_team(self.state.ring.team_of(self.find(member)?)))
    }

    /// The team with this [token](Self::team_token), until the draw.
    pub fn team_by_token(&self, token: &str) -> Option<Team> {
        if self.is_drawn() || !self.has_teams() {
            return None;
        }
        let ticket: u32 = token.split_once('-')?.0.parse().ok()?;
        let team = self
            .all_teams()
            .find(|team| self.saved.players[team.index()].ticket == Some(ticket))?;

        // Hashes are compared, so the time that this takes says nothing of the right token.
        let [typed, right] =
            [token, &self.token_of_team(team)].map(|it| chance::keyed_token(self.saved.secret, it));
        (typed == right).then(|| self.team_at(team))
    }

    /// It starts with the first member's ticket, by which the team is found.
    fn token_of_team(&self, team: PlayerId) -> String {
        let first = &self.saved.players[team.index()];
        let ticket = first.ticket.unwrap_or_default();
        let editions = (first.token_edition, self.saved.sign_up.link_edition);
        let about = format!(
            "team\n{ticket}\n{}\n{}\n{}",
            editions.0,
            editions.1,
            name_key(self.team_name(team))
        );
        format!("{ticket}-{}", chance::keyed_token(self.saved.secret, &about))
    }
}
