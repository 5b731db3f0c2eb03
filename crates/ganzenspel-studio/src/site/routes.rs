//! Who may ask, and which page or action they get.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ganzenspel_core::Board;
use spellen_web::form::{FormError, Refused};
use spellen_web::{Fields, Request, Response, StatusCode, blocking, is_same, lock};

use super::desk::{Desk, Note};
use super::document::{Document, Failure, Outcome};
use super::edit::{self, Editor};
use super::form::Typed;
use super::layout::bare;
use super::outlook::Outlooks;
use super::pace::{self, PACE, pace_of};
use super::tune::Tuner;
use super::{home, play};
use crate::drawing::can_draw;
use crate::sheet::{Language, Shape, Sheet};

/// A page is sent without the figures that take longer. That leaves time to draw it within two seconds.
const PATIENCE: Duration = Duration::from_millis(1500);
/// Enough for a thousand cards or questions with long texts.
const MAX_FORM: usize = 8 << 20;

pub(super) struct Site {
    address: SocketAddr,
    token: String,
    desk: Mutex<Desk>,
    outlooks: Outlooks,
    tuner: Tuner,
}

impl Site {
    pub(super) fn new(desk: Desk, address: SocketAddr, token: String) -> Self {
        Self {
            address,
            token,
            desk: Mutex::new(desk),
            outlooks: Outlooks::default(),
            tuner: Tuner::default(),
        }
    }

    pub(super) fn url(&self) -> String {
        format!("http://{}/{}/", self.address, self.token)
    }

    pub(super) async fn answer(self: Arc<Self>, mut request: Request) -> Response {
        let deadline = Instant::now() + PATIENCE;
        let asked = request.languages().find_map(Language::from_tag).unwrap_or_default();
        let Some(page) = self.page_of(&request) else { return not_found(asked) };

        let answered = if request.is_get() {
            let query = request.query();
            blocking(move || self.show(&page, &query, asked, deadline)).await
        } else if !request.is_post() || request.is_cross_site(None) {
            return bare(asked, &asked.foreign_form()).status(StatusCode::FORBIDDEN);
        } else if let Ok(typed) = request.form(MAX_FORM).await {
            blocking(move || self.act(typed, asked)).await
        } else {
            return bare(asked, &asked.broken_form()).status(StatusCode::BAD_REQUEST);
        };
        answered.unwrap_or_else(|| {
            bare(asked, &asked.went_wrong()).status(StatusCode::INTERNAL_SERVER_ERROR)
        })
    }

    /// What follows the token. `None` for a stranger.
    ///
    /// Another site can make its own name lead to this machine, so the name must be ours too.
    fn page_of(&self, request: &Request) -> Option<String> {
        let own_names = [self.address.to_string(), format!("localhost:{}", self.address.port())];
        let is_own_name = |own: &String| {
            own.strip_suffix(":80").unwrap_or(own).eq_ignore_ascii_case(request.host())
        };
        let (token, page) = request.path().strip_prefix('/')?.split_once('/')?;
        (own_names.iter().any(is_own_name) && is_same(token, &self.token)).then(|| page.to_owned())
    }

    /// `asked` is the browser's language.
    fn show(&self, page: &str, query: &Fields, asked: Language, deadline: Instant) -> Response {
        let mut desk = lock(&self.desk);
        let say = desk.language.unwrap_or(asked);
        let scene = desk.scene(query.get("note"), say);
        drop(desk);

        match (page, scene.board.as_ref().filter(|board| can_draw(board))) {
            ("", _) => home::page(&scene, query, &self.outlooks, deadline),
            ("sheet", Some(board)) => sheet(board, query, say),
            ("play", Some(board)) => play::page(&scene, board, query, deadline),
            ("tune", Some(board)) => {
                let outlook = self.outlooks.known(board, pace_of(board).players);
                let known = outlook.filter(|it| !it.forecast.is_cut_short());
                self.tuner.page(&scene, board, known.and_then(|it| it.forecast.mean_throws()))
            }
            // The main page says why there is no board to show.
            ("sheet" | "play" | "tune", None) => Response::see_other("./"),
            _ => not_found(say),
        }
    }

    /// Carries a form out, and leads on to the page that shows what came of it.
    fn act(&self, fields: Fields, asked: Language) -> Response {
        let mut desk = lock(&self.desk);
        let say = desk.language.unwrap_or(asked);
        let action = fields.get("do");
        let page = match (action, fields.get("page")) {
            ("tune" | "stop" | "discard", _) => "tune",
            (PACE, "play") => "play",
            _ => "./",
        };

        let same_form = Fields::new(&[("edit", action), ("of", fields.get("of"))]);
        let mut next = None;
        let (note, query) =
            match self.carry_out(&mut desk, Typed { fields: &fields, say }, &mut next) {
                Ok(said) => {
                    let query = next.as_ref().map(Editor::query).unwrap_or_default();
                    ((!said.is_empty()).then(|| Note::Done(said.join(" "))), query)
                }
                Err(Failure::Refused(error)) => {
                    (Some(Note::Refused(Refused::new(fields, error))), same_form)
                }
                Err(Failure::Conflict) => (
                    Some(Note::Conflict(Refused::new(fields, FormError::general(say.conflict())))),
                    same_form,
                ),
            };
        let query = note.into_iter().fold(query, |query, note| query.with("note", desk.note(note)));
        let query = if query == Fields::default() { String::new() } else { query.link() };
        Response::see_other(&format!("{page}{query}"))
    }

    /// Sets `next` if another editor is to open.
    fn carry_out(&self, desk: &mut Desk, typed: Typed<'_>, next: &mut Option<Editor>) -> Outcome {
        let Typed { fields, say } = typed;
        let unknown = || FormError::general(say.cannot_do_that());
        match typed.get("do") {
            "language" => desk.language = Language::from_tag(typed.get("language")),
            "stop" => self.tuner.stop(),
            "discard" => self.tuner.discard(),
            PACE => return pace::save(desk.document_of(fields), typed),
            "tune" => {
                let document = desk.document_of(fields);
                let said = pace::save(document, typed)?;
                self.tuner.begin(
                    typed,
                    &document.version,
                    document.board().ok_or_else(unknown)?,
                )?;
                return Ok(said);
            }
            "accept" => {
                let accept = |it: &mut Document| it.put(self.tuner.board(typed)?, say);
                let said = desk.document_of(fields).once(fields, say, accept)?;
                self.tuner.discard();
                return Ok(said);
            }
            "undo" => return desk.document_of(fields).once(fields, say, |it| it.undo(say)),
            "redo" => return desk.document_of(fields).once(fields, say, |it| it.redo(say)),
            "open" => return desk.switch_to(typed.get("file"), say),
            edit::BEGIN => {
                let (stem, board) = edit::beginning(typed)?;
                return desk.begin(fields, stem, board, say);
            }
            action => {
                return desk.document_of(fields).change(fields, say, |shown| {
                    let changed = Editor::of(action, fields, shown)
                        .ok_or_else(unknown)?
                        .read(typed, shown)?;
                    *next = Editor::after(fields, shown, &changed);
                    Ok(changed)
                });
            }
        }
        Ok(Vec::new())
    }
}

fn sheet(board: &Board, query: &Fields, say: Language) -> Response {
    let language = Language::from_tag(query.get("lang")).unwrap_or(say);
    let shape = Shape::from_name(query.get("shape")).unwrap_or_else(|| Shape::usual_for(board));
    let other_shape =
        if shape == Shape::Rows { ("spiral", say.in_a_spiral()) } else { ("rows", say.in_rows()) };
    let bar = maud::html! {
        nav lang=(say.tag()) {
            b { (say.print_with_the_browser()) }
            a href="./" { (say.back_to_the_board()) }
            a href=(query.clone().with("lang", language.other().tag()).link()) { (language.other_language()) }
            a href=(query.clone().with("shape", other_shape.0).link()) { (other_shape.1) }
        }
    };
    Response::page(Sheet::under(bar, board, language, shape).html)
}

fn not_found(say: Language) -> Response {
    bare(say, &say.no_such_page()).status(StatusCode::NOT_FOUND)
}
