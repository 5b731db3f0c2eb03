//! The look of the pages for a screen: made for a phone first, in light and dark.

use maud::{Markup, html};
use spellen_web::page::page_with_head;
use spellen_web::theme;

use crate::text::Words;

const STYLE: &str = "
.winner{background:var(--gold)}
.wanted{border:2px solid var(--accent)}
.label{color:var(--soft);font-size:1rem;margin:0 0 .25rem}
.lines{white-space:pre-line}
ul.rows{list-style:none;margin:0;padding:0}
.rows li{display:flex;justify-content:space-between;align-items:center;gap:1rem;padding:.3rem 0}
.rows li+li,tbody tr{border-top:1px solid var(--line)}
.state,.rows .note time{white-space:nowrap}
td.player{width:100%;max-width:0;overflow-wrap:break-word}
tbody tr.member{border-top:0;font-size:.875rem}.member td{padding-top:0}.member .player{padding-left:1.2rem}
th{white-space:nowrap;font-size:.875rem}
th,td{padding:.25rem .35rem}
@media (max-width:25rem){.ranking{padding:.5rem;font-size:16px}.ranking th{font-size:.7rem}.ranking :is(th,td){padding:.25rem .2rem}}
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
    page_with_head(words.tag(), title, &[theme::COLOURS, STYLE, style].concat(), preview, body)
}
