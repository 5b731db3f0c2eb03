//! Who may ask, and which page or action they get.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ganzenspel_core::Board;
use spellen_web::form::{FormError, Refused};
use spellen_web::{Fields, Request, Response, StatusCode, blocking, is_same, lock};

use super::desk::{Desk, Note};
use super::edit::{self, Editor};
use super::layout::bare;
use super::outlook::Outlooks;
use super::tune::Tuner;
use super::{home, play};
use crate::drawing::can_draw;
use crate::sheet::{Language, Shape, Sheet};

/// A page is sent without the figures that take longer. That leaves time to draw it within two seconds.
const PATIENCE: Duration = Duration::from_millis(1500);
/// Enough for a thousand cards with long names.
const MAX_FORM: usize = 4 << 20;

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
        let Some(page) = self.page_of(&request) else { return not_found() };

        let answered = if request.is_get() {
            let query = request.query();
            blocking(move || self.show(&page, &query, deadline)).await
        } else if !request.is_post() || request.is_cross_site(None) {
            return bare("The studio takes forms only from its own pages.")
                .status(StatusCode::FORBIDDEN);
        } else if let Ok(typed) = request.form(MAX_FORM).await {
            blocking(move || self.act(typed)).await
        } else {
            return bare(
                "That form did not arrive whole, so nothing was saved. Go back and try again.",
            )
            .status(StatusCode::BAD_REQUEST);
        };
        answered.unwrap_or_else(|| {
            bare("Something went wrong. Go back and try again.")
                .status(StatusCode::INTERNAL_SERVER_ERROR)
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

    fn show(&self, page: &str, query: &Fields, deadline: Instant) -> Response {
        let scene = lock(&self.desk).scene(query.get("note"));
        match (page, scene.board.as_ref().filter(|board| can_draw(board))) {
            ("", _) => home::page(&scene, query, &self.outlooks, deadline),
            ("sheet", Some(board)) => sheet(board, query),
            ("play", Some(board)) => play::page(&scene, board, query, deadline),
            ("tune", Some(board)) => {
                let outlook = self.outlooks.known(board, scene.table.players);
                self.tuner.page(&scene, board, outlook.and_then(|it| it.forecast.mean_turns()))
            }
            // The main page says why there is no board to show.
            ("sheet" | "play" | "tune", None) => Response::see_other("./"),
            _ => not_found(),
        }
    }

    /// Carries a form out, and leads on to the page that shows what came of it.
    fn act(&self, typed: Fields) -> Response {
        let mut desk = lock(&self.desk);
        let action = typed.get("do").to_owned();
        let page = if matches!(&*action, "tune" | "stop" | "discard") { "tune" } else { "./" };

        let (note, query) = match self.carry_out(&mut desk, &action, &typed) {
            Ok(None) => return Response::see_other(page),
            Ok(Some(said)) => (Note::Done(said), Fields::default()),
            Err(error) => {
                let query = Fields::new(&[("edit", &action), ("of", typed.get("of"))]);
                (Note::Refused(Refused::new(typed, error)), query)
            }
        };
        Response::see_other(&format!("{page}{}", query.with("note", desk.note(note)).link()))
    }

    /// Gives what there is to tell.
    fn carry_out(
        &self,
        desk: &mut Desk,
        action: &str,
        typed: &Fields,
    ) -> Result<Option<String>, FormError> {
        let unknown = || FormError::general("The studio cannot do that with this board.");
        match action {
            "table" => desk.table = home::read_table(typed)?,
            "tune" => {
                let scene = desk.scene("");
                self.tuner.begin(typed, &scene, scene.board.as_ref().ok_or_else(unknown)?)?;
            }
            "stop" => self.tuner.stop(),
            "discard" => self.tuner.discard(),
            "accept" => {
                let said = desk.change(typed, |_| self.tuner.board(typed))?;
                self.tuner.discard();
                return Ok(said);
            }
            "undo" => return desk.undo(typed),
            edit::BEGIN => return desk.change(typed, |_| edit::beginning(typed)),
            _ => {
                return desk.change(typed, |board| {
                    let board = board.ok_or_else(unknown)?;
                    Editor::of(action, typed, board).ok_or_else(unknown)?.read(typed, board)
                });
            }
        }
        Ok(None)
    }
}

fn sheet(board: &Board, query: &Fields) -> Response {
    let language = Language::from_tag(query.get("lang")).unwrap_or_default();
    let shape = Shape::from_name(query.get("shape")).unwrap_or_else(|| Shape::usual_for(board));
    let other_shape =
        if shape == Shape::Rows { ("spiral", "As a spiral") } else { ("rows", "In rows") };
    let other_language = language.pick([("nl", "In Dutch"), ("en", "In English")]);
    let bar = maud::html! {
        nav lang="en" {
            b { "Print this with your browser: Ctrl+P, or Share and then Print." }
            a href="./" { "Back to the board" }
            a href=(query.clone().with("lang", other_language.0).link()) { (other_language.1) }
            a href=(query.clone().with("shape", other_shape.0).link()) { (other_shape.1) }
        }
    };
    Response::page(Sheet::under(bar, board, language, shape).html)
}

fn not_found() -> Response {
    bare("There is no such page. Use the address that the studio printed when it started.")
        .status(StatusCode::NOT_FOUND)
}
