//! The look of the pages for a screen: made for a phone first, in light and dark.

use maud::{Markup, html};
use spellen_repr::page::page_with_head;

use crate::text::Words;

/// Each colour of text has a contrast of at least 4.5 on each background that it is used on.
const STYLE: &str = "
:root{color-scheme:light dark;--text:#1d2530;--soft:#505b69;--page:#f4f5f7;--card:#fff;--line:#d5dae1;
--accent:#b3261e;--on-accent:#fff;--good:#e0f3e4;--bad:#fde7e4;--gold:#fff1c2}
@media (prefers-color-scheme:dark){:root{--text:#eceff3;--soft:#aab4c1;--page:#14171c;--card:#20252d;
--line:#39414d;--accent:#ff9d93;--on-accent:#2b0703;--good:#17391f;--bad:#4a1c18;--gold:#453a12}}
body{font-size:17px;color:var(--text);background:var(--page);max-width:36rem;overflow-wrap:anywhere}
a{color:var(--accent)}
.note,.chart,.out{color:var(--soft)}
.lead{font-size:1.25rem}
.card{background:var(--card);border:1px solid var(--line);border-radius:.8rem;padding:1rem;margin:1rem 0}
.card>h2:first-child{margin-top:0}
.winner{background:var(--gold)}
.wanted{border:2px solid var(--accent)}
.label{color:var(--soft);font-size:1rem;margin:0 0 .25rem}
.lines{white-space:pre-line}
ul.rows{list-style:none;margin:0;padding:0}
.rows li{display:flex;justify-content:space-between;align-items:center;gap:1rem;padding:.3rem 0}
.rows li+li,tbody tr{border-top:1px solid var(--line)}
time,.state{white-space:nowrap}
td.player{width:100%}
th{white-space:nowrap;font-size:.875rem}
th,td{padding:.25rem .35rem}
";

/// A whole page, with this style after the theme's.
///
/// A chat shows a preview of a link that is pasted in it. Unless the head tells it what to show, it
/// quotes the page's first lines, and so a player's target.
pub(crate) fn themed(words: &Words, title: &str, style: &str, body: Markup) -> String {
    let preview = html! {
        meta name="description" content=(words.link_preview());
        meta property="og:title" content=(title);
        meta property="og:description" content=(words.link_preview());
    };
    page_with_head(words.tag(), title, &[STYLE, style].concat(), preview, body)
}
