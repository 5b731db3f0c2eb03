//! What a site needs of a game: its address, title and rules, and a secret link for each player.

use std::time::SystemTime;

use spellen_text::alphabetical;

use super::chance::{self, Holder};
use crate::limits::{MAX_NAME, MAX_RULES};
use crate::player::{lines_within, within};
use crate::{Game, PlayError, PlayerId};

/// # Running a site
impl Game {
    /// The most characters in the [rules](Self::rules).
    pub const MAX_RULES: usize = MAX_RULES;

    /// The address of the game's site, without a slash at the end.
    pub fn url(&self) -> Option<&str> {
        self.saved.site.url.as_deref()
    }

    /// What heads every page and mail.
    pub fn title(&self) -> Option<&str> {
        self.saved.site.title.as_deref()
    }

    /// What every player is shown. Unlike a game's other texts, it can have several lines.
    pub fn rules(&self) -> Option<&str> {
        self.saved.site.rules.as_deref()
    }

    /// Sets the [`url`](Self::url), or with an empty one removes it. Each [`Message`](crate::Message)
    /// then has a link, so after a change a [letter](Self::due_letters) is due for everyone.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Game, GameOptions};
    /// let mut game = Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], SystemTime::now())?;
    /// game.set_url("https://gotcha.example.org/")?;
    ///
    /// let link = format!("https://gotcha.example.org/p/{}", game.token("An")?);
    /// assert_eq!(game.message("An")?.link, Some(link));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is not `http://` or `https://` and a host, with perhaps a port and a path.
    pub fn set_url(&mut self, url: &str) -> Result<(), PlayError> {
        let url = checked_url(url)?;
        if url != self.saved.site.url {
            self.saved.site.url = url;
            for entry in self.saved.players.iter_mut() {
                entry.told = None;
            }
        }
        Ok(())
    }

    /// Sets the [`title`](Self::title), or with an empty one removes it.
    ///
    /// # Errors
    /// If it is longer than [`MAX_NAME`](Self::MAX_NAME).
    pub fn set_title(&mut self, title: &str) -> Result<(), PlayError> {
        self.saved.site.title = within(title, MAX_NAME)?;
        Ok(())
    }

    /// Sets the [`rules`](Self::rules), or with empty ones removes them.
    ///
    /// # Errors
    /// If they are longer than [`MAX_RULES`](Self::MAX_RULES).
    pub fn set_rules(&mut self, rules: &str) -> Result<(), PlayError> {
        self.saved.site.rules = lines_within(rules, MAX_RULES)?;
        Ok(())
    }

    /// The secret part of a player's link: 130 bits that follow from the game's secret. Unlike the
    /// code it is never handed over, and it lasts until [`renew_token`](Self::renew_token).
    ///
    /// # Errors
    /// If the player is unknown.
    pub fn token(&self, name: &str) -> Result<String, PlayError> {
        Ok(self.token_of(self.find(name)?))
    }

    /// Each player, living or out, with their [`token`](Self::token), in alphabetical order.
    pub fn tokens(&self) -> Vec<(&str, String)> {
        let mut tokens: Vec<_> =
            self.members().map(|id| (self.name(id), self.token_of(id))).collect();
        tokens.sort_by_cached_key(|&(name, _)| alphabetical(name));
        tokens
    }

    /// The secret part of the organiser's link.
    pub fn organiser_token(&self) -> String {
        chance::token(self.saved.secret, Holder::Organiser, self.saved.site.organiser_edition)
    }

    /// A secret for the organiser's forms to carry. It is in no link, so another site cannot put it
    /// in a form of its own. It changes with the [organiser's token](Self::organiser_token).
    pub fn form_token(&self) -> String {
        chance::token(self.saved.secret, Holder::Forms, self.saved.site.organiser_edition)
    }

    /// Gives a player a new [`token`](Self::token), of which they must be told.
    ///
    /// # Errors
    /// If the player is unknown.
    pub fn renew_token(&mut self, name: &str, now: SystemTime) -> Result<(), PlayError> {
        self.carry_out_due(now);
        let id = self.find(name)?;
        let (chance, holder) = (self.chance(self.name(id), now), self.holder(id));
        let entry = &mut self.saved.players[id.index()];
        entry.token_edition = chance.next_edition(holder, entry.token_edition);
        entry.told = None;
        Ok(())
    }

    /// Gives the organiser a new [token](Self::organiser_token).
    pub fn renew_organiser_token(&mut self, now: SystemTime) {
        self.carry_out_due(now);
        let edition = self.saved.site.organiser_edition;
        self.saved.site.organiser_edition =
            self.chance("", now).next_edition(Holder::Organiser, edition);
    }

    /// The secret part of the link by which players sign up.
    pub fn sign_up_token(&self) -> String {
        chance::token(self.saved.secret, Holder::SignUpForm, self.saved.sign_up.link_edition)
    }

    /// Replaces the [token for signing up](Self::sign_up_token).
    ///
    /// # Errors
    /// If the ring has been drawn.
    pub fn renew_sign_up_token(&mut self, now: SystemTime) -> Result<(), PlayError> {
        self.carry_out_due(now);
        self.check_not_drawn()?;
        let edition = self.saved.sign_up.link_edition;
        self.saved.sign_up.link_edition =
            self.chance("", now).next_edition(Holder::SignUpForm, edition);
        Ok(())
    }

    pub(super) fn link_of(&self, id: PlayerId) -> Option<String> {
        self.url().map(|url| format!("{url}/p/{}", self.token_of(id)))
    }

    fn token_of(&self, id: PlayerId) -> String {
        let edition = self.saved.players[id.index()].token_edition;
        chance::token(self.saved.secret, self.holder(id), edition)
    }

    pub(super) fn holder(&self, id: PlayerId) -> Holder {
        self.saved.players[id.index()].ticket.map_or(Holder::Player(id), Holder::Ticket)
    }
}

fn checked_url(typed: &str) -> Result<Option<String>, PlayError> {
    let url = typed.trim().trim_end_matches('/');
    if typed.trim().is_empty() {
        return Ok(None);
    }

    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-._~:/[]%".contains(c);
    let is_valid = |rest: &str| !rest.starts_with(['/', ':']) && rest.chars().all(is_allowed);
    let rest = url.strip_prefix("https://").or(url.strip_prefix("http://"));
    if !rest.is_some_and(is_valid) || url.len() > MAX_NAME {
        return Err(PlayError::InvalidUrl { url: typed.to_owned() });
    }
    Ok(Some(url.to_owned()))
}
