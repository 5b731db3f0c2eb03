//! What all pages share. Each is one file that loads nothing, and `maud` escapes all text in it.

use maud::{DOCTYPE, Markup, PreEscaped, html};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

const STYLE: &str = "
*{box-sizing:border-box;print-color-adjust:exact;-webkit-print-color-adjust:exact}
body{font:16px/1.45 system-ui,sans-serif;color:#1d2530;background:#fff;margin:0 auto;padding:1rem;max-width:62rem}
h1{font-size:1.6rem;margin:.5rem 0}h2{font-size:1.15rem;margin:1.6rem 0 .6rem;break-after:avoid}
h1,p,td{overflow-wrap:anywhere}p{margin:.4rem 0}.note{color:#566170;font-size:.875rem}
table{border-collapse:collapse;width:100%}th,td{padding:.25rem .5rem;text-align:left}tr{break-inside:avoid}
.number{text-align:right;white-space:nowrap;font-variant-numeric:tabular-nums}
.chart{display:grid;grid-template-columns:auto 1fr;gap:.2rem .4rem;margin:0;font-size:.8rem;color:#566170;break-inside:avoid}
.chart svg{width:100%;height:11rem;border:solid #8a94a3;border-width:0 0 1px 1px}
.chart div{display:flex;justify-content:space-between;gap:1rem}
.chart .up{flex-direction:column;text-align:right}.chart .along{grid-column:2}
.along span{flex:1;text-align:center}.along :first-child{text-align:left}.along :last-child{text-align:right}
";

/// A whole page, with this style after the common one.
pub fn page(language: &str, title: &str, style: &str, body: Markup) -> String {
    page_with_head(language, title, style, html! {}, body)
}

/// As [`page`], with more in its head.
pub fn page_with_head(
    language: &str,
    title: &str,
    style: &str,
    head: Markup,
    body: Markup,
) -> String {
    document(language, title, style, POLICY, head, body)
}

/// As [`page`], with a script at its end. The script is a constant, so that no user's text can be in it.
pub fn page_with_script(
    language: &str,
    title: &str,
    style: &str,
    body: Markup,
    script: &'static str,
) -> String {
    let policy = format!("{POLICY}; script-src 'unsafe-inline'");
    let body = html! { (body) script { (PreEscaped(script)) } };
    document(language, title, style, &policy, html! {}, body)
}

fn document(
    language: &str,
    title: &str,
    style: &str,
    policy: &str,
    head: Markup,
    body: Markup,
) -> String {
    html! {
        (DOCTYPE)
        html lang=(language) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(policy);
                title { (title) }
                (head)
                style { (PreEscaped(STYLE)) (PreEscaped(style)) }
            }
            body { (body) }
        }
    }
    .into_string()
}
