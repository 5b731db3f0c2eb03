//! What the site's pages and answers share.

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::response::{IntoResponse, Redirect, Response};
use gotcha_core::Game;
use maud::{Markup, Render, html};

use crate::pages::theme::themed;
use crate::words::{Words, title};

/// Whatever can be tapped is at least 44 pixels high.
const STYLE: &str = "
header{color:var(--soft);font-weight:600}
h1{line-height:1.2}
.target{font-size:2rem;font-weight:700;line-height:1.15;margin:0 0 .5rem}
.label,label{display:block;font-size:1rem;font-weight:600;margin:.8rem 0 .25rem}
.label{color:var(--soft);margin-top:0}
.card>form:first-child{margin-top:-.6rem}
.notice{border-radius:.8rem;padding:.8rem 1rem;margin:1rem 0;background:var(--good)}
.notice.bad{background:var(--bad)}
input,button,.button{width:100%;min-height:3rem;padding:.6rem .8rem;border-radius:.5rem;font:inherit}
input{margin-top:.25rem;font-weight:400;color:inherit;background:var(--page);border:2px solid var(--soft)}
button,.button{display:block;margin-top:.7rem;border:2px solid var(--accent);font-weight:700;text-align:center}
button{color:var(--on-accent);background:var(--accent);cursor:pointer}
.button{text-decoration:none}
.check{display:flex;align-items:center;gap:.7rem;min-height:44px;font-weight:400}
.check input{flex:none;width:1.5rem;min-height:1.5rem}
.code{font:700 1.5rem ui-monospace,monospace;text-align:center;text-transform:uppercase}
.code::placeholder{font-weight:400}
summary{margin:-1rem;padding:1rem;font-weight:600;cursor:pointer}
details[open]>summary{margin-bottom:-.5rem}
.rules{white-space:pre-line}
.rows a,nav a{display:flex;align-items:center;min-height:44px;min-width:44px}
.rows .tap{flex:none}
.qr{display:block;width:14rem;margin:.5rem auto}
:focus-visible{outline:3px solid var(--text);outline-offset:2px}
";

/// A page's link is its key. So it must not be kept, passed on, framed or indexed.
const HEADERS: [(HeaderName, &str); 6] = [
    (header::CONTENT_TYPE, "text/html; charset=utf-8"),
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "no-referrer"),
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; \
         frame-ancestors 'none'; base-uri 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (HeaderName::from_static("x-robots-tag"), "noindex"),
];

/// A whole page under the game's title.
pub(super) fn page(game: &Game, main: Markup) -> String {
    let body = html! {
        header { bdi { (title(game)) } }
        main { (main) }
    };
    themed(Words::of(game), title(game), STYLE, body)
}

pub(super) fn good_news(text: impl Render) -> Markup {
    html! { p.notice role="status" { (text) } }
}

pub(super) fn bad_news(text: impl Render) -> Markup {
    html! { p.notice.bad role="alert" { (text) } }
}

pub(super) fn ok(page: impl Into<Body>) -> Response {
    respond(StatusCode::OK, page)
}

pub(super) fn respond(status: StatusCode, page: impl Into<Body>) -> Response {
    with_headers((status, page.into()).into_response())
}

/// A 303, so that reloading the next page does not send the form again.
pub(super) fn see_other(link: &str) -> Response {
    with_headers(Redirect::to(link).into_response())
}

fn with_headers(mut response: Response) -> Response {
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
