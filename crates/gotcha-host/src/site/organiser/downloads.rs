//! What the organiser can print or save. Making it changes nothing.

use gotcha_core::{Game, Language, Message};
use maud::html;
use spellen_web::Response;

use crate::mail_merge::{self, with_a_target};
use crate::pages::qr::qr_code;
use crate::pages::theme::themed;
use crate::pages::{self, bulletin};
use crate::site::app::App;
use crate::site::problem::Problem;
use crate::store::{Store, StoreError};
use crate::text::{Words, title};

const POSTER: &str = "
@page{size:A4;margin:20mm}
:root{color-scheme:light;--text:#000;--soft:#333;--page:#fff}
body{max-width:170mm;text-align:center;font-size:1.4rem}
h1{font-size:3rem;line-height:1.1}
.qr{display:block;width:min(100%,130mm);margin:0 auto}
";

/// A large game takes a while, so this is done apart from the requests and the kills. `url` starts its links.
pub(super) async fn make(app: &App, what: String, url: String) -> Result<Response, Problem> {
    let store = app.store.clone();
    app.server.work_hard(move || file(&store, &what, &url)).await?.ok_or(Problem::UnknownLink)
}

fn file(store: &Store, what: &str, url: &str) -> Result<Option<Response>, StoreError> {
    let mut game = Game::clone(&*store.game()?);
    let with_news: Vec<String> =
        with_a_target(game.due_letters()).into_iter().map(|letter| letter.name).collect();
    _ = game.set_url(url);

    Ok(match what {
        "poster" => Some(Response::page(poster(&game, url))),
        "cards" => Some(Response::page(pages::cards(&game, &game.messages()))),
        "messages" => merge_file(&game, game.messages()),
        "news" => merge_file(&game, with_news.iter().flat_map(|name| game.message(name)).collect()),
        "backup" => Some(backup(store)?),
        _ => None,
    })
}

pub(in crate::site) fn backup(store: &Store) -> Result<Response, StoreError> {
    let name = store.path().file_name().unwrap_or_default().to_string_lossy();
    Ok(Response::download(&name, "application/vnd.sqlite3", store.backup()?))
}

/// A Dutch or German spreadsheet expects semicolons.
fn merge_file(game: &Game, messages: Vec<Message>) -> Option<Response> {
    let separator = if game.language() == Language::English { b',' } else { b';' };
    let csv = mail_merge::to_csv(game, &messages, separator).ok()?;
    Some(Response::download("messages.csv", "text/csv; charset=utf-8", csv))
}

fn poster(game: &Game, url: &str) -> String {
    let words = &Words::of(game);
    let link = format!("{url}/s/{}", game.sign_up_token());
    let body = html! {
        h1 { bdi { (title(game)) } }
        p { b { (words.scan_to_sign_up()) } }
        (qr_code(&link, &words.sign_up_link()))
        (bulletin::times(game, words))
        p.note { (link) }
    };
    themed(words, title(game), POSTER, body)
}
