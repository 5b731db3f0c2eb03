//! What the organiser can do.
//!
//! An action is one function. It reads its form, changes a game through the core, and gives its
//! [`Effect`] in words. Run on a copy of the game, that is the preview. The question's form carries
//! a [seal](Effect::seal) of what was shown, and the change is kept only if it gives that seal again.
//!
//! A new action is such a function, a line in [`ACTIONS`], and a form or a link in a view.

mod attempt;
mod clock;
mod custody;
mod import;
mod play;
mod players;
mod settings;
mod sign_ups;
mod teams;
mod twists;
mod undo;

use std::sync::Arc;
use std::time::SystemTime;

use gotcha_core::Game;
use spellen_web::Fields;

use self::attempt::Attempt;
use crate::site::app::App;
use crate::site::deletion;
use crate::site::effect::Effect;
use crate::site::refusal::Refusal;
use crate::site::uploads::Upload;
use crate::text::{Phrase, Words};

type Run = fn(&mut Attempt<'_>) -> Result<Effect, Refusal>;

/// By the form's `action`.
const ACTIONS: &[(&str, Run)] = &[
    ("kill", play::kill),
    ("leave", play::leave),
    ("leave-idle", play::leave_idle),
    ("shuffle", play::shuffle),
    ("end", play::end),
    ("undo", undo::undo),
    ("join", players::join),
    ("edit", players::edit),
    ("new-link", players::new_link),
    ("new-code", players::new_code),
    ("told", players::told),
    ("import", import::import),
    ("withdraw", sign_ups::withdraw),
    ("new-sign-up-link", sign_ups::new_link),
    ("draw", sign_ups::draw),
    ("teams", teams::rule),
    ("rename-team", teams::rename),
    ("about", settings::about),
    ("columns", settings::columns),
    ("missions", settings::missions),
    ("winner", settings::winner),
    ("announce", settings::announce),
    ("zone", clock::zone),
    ("period", clock::period),
    ("deadline", clock::deadline),
    ("cancel-deadline", clock::cancel_deadline),
    ("pause", clock::pause),
    ("resume", clock::resume),
    ("resume-held", clock::resume_held),
    ("wanted", twists::wanted),
    ("lift", twists::lift),
    ("open-season", twists::open_season),
    ("lift-all", twists::lift_all),
    ("revive", twists::revive),
    ("revive-all", twists::revive_all),
    ("award", twists::award),
    ("erase", custody::erase),
    ("new-organiser-link", custody::new_organiser_link),
    ("delete", custody::delete),
];

pub(super) struct Action {
    pub(super) form: Fields,
    run: Run,
    app: Arc<App>,
    /// The sheet that the form names, if any.
    upload: Option<Arc<Upload>>,
}

/// Why an action was not carried out. Its preview tells more.
pub(super) enum NotDone {
    Refused,
    /// It would no longer do what was shown.
    Changed,
}

impl Action {
    pub(super) fn read(form: &Fields, app: &Arc<App>) -> Option<Self> {
        let &(_, run) = ACTIONS.iter().find(|(name, _)| *name == form.get("action"))?;
        let upload = app.server.uploads.get(form.get("upload"));
        Some(Self { form: form.clone(), run, app: app.clone(), upload })
    }

    pub(super) fn preview(&self, game: &Game, now: SystemTime) -> Result<Effect, Refusal> {
        self.apply(&mut game.clone(), now)
    }

    /// After an error the game must be thrown away, as a store does.
    pub(super) fn carry_out(&self, game: &mut Game, now: SystemTime) -> Result<Effect, NotDone> {
        let effect = self.apply(game, now).map_err(|_| NotDone::Refused)?;
        let is_as_shown = match self.form.find("shown") {
            Some(shown) => shown == effect.seal(),
            None => !effect.must_be_asked && effect.on_files.is_none(),
        };
        is_as_shown.then_some(effect).ok_or(NotDone::Changed)
    }

    /// Runs the action, and adds what any action can bring about: the end, and how many are left.
    fn apply(&self, game: &mut Game, now: SystemTime) -> Result<Effect, Refusal> {
        let words = &Words::of(game);
        let alive_before = game.alive();
        let ending_before = ending(game, words);
        let mut attempt = Attempt::new(game, &self.form, self.upload.as_deref(), words, now);
        let mut effect = (self.run)(&mut attempt)?;
        if effect.on_files.is_some() {
            effect.will.extend(deletion::about_copies(&self.app.copies(game), words));
        }

        match ending(game, words) {
            unchanged if unchanged == ending_before => {}
            Some(ending) => effect.will.push(ending),
            None => effect.will.push(words.will_reopen()),
        }
        if game.alive() != alive_before && !game.is_over() {
            effect.asides.push(words.will_be_left(game.alive()));
        }
        Ok(effect)
    }
}

/// Who wins or ties, if the game is over.
fn ending(game: &Game, words: &Words) -> Option<Phrase> {
    let ending = game.ending()?;
    Some(match ending.winner() {
        Some(winner) => words.will_win(winner),
        None => words.will_tie(words.list(&ending.leaders)),
    })
}
