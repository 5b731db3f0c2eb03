//! What the site's pages share.

use gotcha_core::Game;
use maud::{Markup, Render, html};

use crate::pages::theme::themed;
use crate::text::{Words, title};
use crate::web::Response;

/// Whatever can be tapped is at least 44 pixels high, but for a name in a sentence.
///
/// For its first second a question lies under a clear shield, or the second half of a double tap
/// would answer it.
const STYLE: &str = "
header{color:var(--soft);font-weight:600}
h1{line-height:1.2}
.target{font-size:2rem;font-weight:700;line-height:1.15;margin:0 0 .5rem}
.label,label{display:block;font-size:1rem;font-weight:600;margin:.8rem 0 .25rem}
.label{color:var(--soft);margin-top:0}
.card>form:first-child{margin-top:-.6rem}
.notice{border-radius:.8rem;padding:.8rem 1rem;margin:1rem 0;background:var(--good)}
.notice.bad{background:var(--bad)}
form .notice{margin:.3rem 0}
input,button,.button{width:100%;min-height:3rem;padding:.6rem .8rem;border-radius:.5rem;font:inherit}
input{margin-top:.25rem;font-weight:400;color:inherit;background:var(--page);border:2px solid var(--soft)}
[aria-invalid]{border-color:var(--accent)}
button,.button{display:block;margin-top:.7rem;border:2px solid var(--accent);font-weight:700;text-align:center}
button{color:var(--on-accent);background:var(--accent);cursor:pointer}
.button{color:var(--accent);background:none;text-decoration:none}
.check{display:flex;align-items:center;gap:.7rem;min-height:44px;font-weight:400}
.check input{flex:none;width:1.5rem;min-height:1.5rem}
.code{font:700 1.5rem ui-monospace,monospace;text-align:center;text-transform:uppercase}
.code::placeholder{font-weight:400}
summary{margin:-1rem;padding:1rem;font-weight:600;cursor:pointer}
details[open]>summary{margin-bottom:-.5rem}
.rules{white-space:pre-line}
.rows li>a,nav a{display:flex;align-items:center;min-height:44px;min-width:44px}
.rows .tap{flex:none}
.qr{display:block;width:14rem;margin:.5rem auto}
.question::after{content:'';position:fixed;inset:0;visibility:hidden;animation:shield 1s}
@keyframes shield{from,to{visibility:visible}}
.question button{animation:wake 1s step-end}
@keyframes wake{from,to{opacity:.5}}
:focus-visible{outline:3px solid var(--text);outline-offset:2px}
";

/// A whole page under the game's title.
pub(super) fn page(game: &Game, main: Markup) -> Response {
    let body = html! {
        header { bdi { (title(game)) } }
        main { (main) }
    };
    Response::page(themed(&Words::of(game), title(game), STYLE, body))
}

pub(super) fn good_news(text: impl Render) -> Markup {
    html! { div.notice role="status" { (text) } }
}

pub(super) fn bad_news(text: impl Render) -> Markup {
    html! { div.notice.bad role="alert" { (text) } }
}
