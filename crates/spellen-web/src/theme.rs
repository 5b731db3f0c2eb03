//! The look of the pages for a screen, in light and dark, as styles to put before a page's own.

/// The colours, and the card. Each colour of text has a contrast of at least 4.5 on each background
/// that it is used on.
pub const COLOURS: &str = "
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
";

/// Fields, buttons and notices. Whatever can be tapped is at least 44 pixels high.
pub const FORMS: &str = "
label{display:block;font-size:1rem;font-weight:600;margin:.8rem 0 .25rem}
label small{display:block;font-weight:400;color:var(--soft)}
.notice{border-radius:.8rem;padding:.8rem 1rem;margin:1rem 0;background:var(--good)}
.notice.bad{background:var(--bad)}
form .notice{margin:.3rem 0}
input,select,textarea,button,.button{width:100%;min-height:3rem;padding:.6rem .8rem;border-radius:.5rem;font:inherit}
input,select,textarea{margin-top:.25rem;font-weight:400;color:inherit;background:var(--page);border:2px solid var(--soft)}
[aria-invalid]{border-color:var(--accent)}
button,.button{display:block;margin-top:.7rem;border:2px solid var(--accent);font-weight:700;text-align:center}
button{color:var(--on-accent);background:var(--accent);cursor:pointer}
.button{color:var(--accent);background:none;text-decoration:none}
.check{display:flex;align-items:center;gap:.7rem;min-height:44px;font-weight:400}
.check input{flex:none;width:1.5rem;min-height:1.5rem}
:focus-visible{outline:3px solid var(--text);outline-offset:2px}
";
