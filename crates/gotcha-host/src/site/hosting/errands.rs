//! What the host can do to a file of the folder. Each errand is asked first, as an organiser's action is.

use std::sync::Arc;

use gotcha_core::Game;
use spellen_web::Fields;

use super::listing::last_change;
use crate::folder::{Folder, GameFile, Standing};
use crate::site::deletion;
use crate::site::effect::Effect;
use crate::site::layout::state_of_play;
use crate::store::{Store, StoreError, delete_file};
use crate::text::{Words, title};

pub(super) enum Errand {
    /// With its copies.
    DeleteGame(Arc<Store>, Vec<GameFile>),
    /// One that is not served.
    DeleteFile(GameFile),
    NewLink(Arc<Store>),
    Serve(GameFile),
    Restore(Box<Game>),
}

impl Errand {
    /// The errand that a form names, in words too. `None` if its file is no longer such a one.
    pub(super) fn on_a_file(
        form: &Fields,
        folder: &Folder,
        words: &Words,
    ) -> Option<(Self, Effect)> {
        let file = folder.survey().into_iter().find(|file| file.name == form.get("file"))?;
        let name = &file.file_name();
        let readable = file.store().and_then(|store| Some((store.clone(), store.game().ok()?)));
        let backup = readable.as_ref().map(|_| backup_of(&file));

        Some(match (form.get("action"), &file.standing, readable) {
            ("delete", Standing::Served, Some((store, game))) => {
                let copies = folder.copies_of(&file.path, game.id());
                let mut effect = deletion::effect(&game, backup?, words);
                effect.will.extend(deletion::about_copies(&copies, words));
                (Self::DeleteGame(store, copies), effect)
            }
            ("delete", ..) => {
                let mut effect =
                    Effect::new(words.ask_delete(name), words.do_delete(), words.did_delete(name))
                        .will(words.will_delete_one_file())
                        .will(words.cannot_be_undone())
                        .based_on(&file.standing);
                effect.backup = backup;
                (Self::DeleteFile(file), effect)
            }
            ("new-link", Standing::Served, Some((store, game))) => {
                let receipt = words.pass_on_the_new_link(title(&game));
                let effect =
                    Effect::new(words.ask_new_organiser_link(), words.do_new_link(), receipt)
                        .will(words.it_is_about(title(&game)))
                        .will(words.will_have_new_organiser_link())
                        .based_on(game.organiser_token());
                (Self::NewLink(store), effect)
            }
            ("serve", Standing::Undecided, Some(_)) => {
                let effect =
                    Effect::new(words.ask_serve_file(name), words.do_go_on(), words.did_save())
                        .will(words.will_leave_the_other_files());
                (Self::Serve(file), effect)
            }
            _ => return None,
        })
    }

    pub(super) fn restoring(backup: Game, folder: &Folder, words: &Words) -> (Self, Effect) {
        let name = title(&backup);
        let mut effect =
            Effect::new(words.ask_restore(name), words.do_restore(), words.did_restore(name)).will(
                words.the_backup_has(state_of_play(&backup, words), last_change(&backup, words)),
            );

        if let Some(file) = folder.replaced_by(&backup) {
            if let Some(game) = file.store().and_then(|store| store.game().ok()) {
                let (state, time) = (state_of_play(&game, words), last_change(&game, words));
                effect.will.push(words.will_replace_the_game(state, time));
                effect.backup = Some(backup_of(&file));
            }
            effect.will.push(words.players_are_not_told());
        }
        effect.will.push(words.old_links_work_again());
        (Self::Restore(Box::new(backup)), effect)
    }

    pub(super) fn carry_out(self, folder: &Folder) -> Result<(), StoreError> {
        match self {
            Self::DeleteGame(store, copies) => deletion::delete(&store, &copies),
            Self::DeleteFile(file) => delete_file(&file.path),
            Self::NewLink(store) => {
                let mut change = store.begin()?;
                change.game.renew_organiser_token(change.now);
                change.commit().map(drop)
            }
            Self::Serve(file) => folder.serve_as(&file, None),
            Self::Restore(backup) => folder.restore(*backup),
        }
    }
}

fn backup_of(file: &GameFile) -> Fields {
    Fields::new(&[("download", &file.name)])
}
