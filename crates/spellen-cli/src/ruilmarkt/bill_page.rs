//! The page of `bill --html`, to tick off on a phone or on paper.

use maud::{Markup, html};
use spellen_web::page::page;

use super::bill_text::BillText;
use super::picture;
use super::route::{Goods, Route, Row};
use crate::output::counted;

/// Of more steps, a picture shows nothing that the list does not.
const MAX_PICTURED: usize = 60;
/// A longer wish list is no title.
const MAX_IN_TITLE: usize = 4;

const STYLE: &str = "
body{max-width:48rem}ul{list-style:none;margin:0;padding:0}
li{break-inside:avoid;border-bottom:1px solid #dde2e8}
label{display:flex;gap:.6rem;align-items:baseline;padding:.6rem 0;cursor:pointer;overflow-wrap:anywhere}
input{flex:none;width:1.3rem;height:1.3rem;margin:0;position:relative;top:.25rem}
input:checked~*{color:#6b7684;text-decoration:line-through}
.place{flex:none;min-width:1.7rem;color:#566170;font-variant-numeric:tabular-nums}
.goods{columns:17rem;column-gap:2rem}.block{font-weight:600}.remarks{color:#566170;display:inline-block}
.picture{overflow-x:auto}.picture svg{display:block;font-size:13px}
@media print{body{font-size:10.5pt;max-width:none}label{padding:.15rem 0}.goods{columns:12rem}
input{width:.9rem;height:.9rem;top:.1rem}.picture svg{max-width:100%;max-height:24cm}.whole{break-inside:avoid}}
";

pub(super) fn render(words: &BillText<'_>, route: &Route<'_>) -> String {
    let want = &words.question.want;
    let is_short = want.len() <= MAX_IN_TITLE;
    let wish = if is_short { route.lists.words(want.clone()) } else { counted(want.len(), "good") };
    let title = format!("Bill for {wish}");
    let steps = route.rows.iter().filter(|row| row.trade.is_some()).count();

    let body = html! {
        h1 { (title) }
        @if !is_short { p { (route.lists.words(want.clone())) "." } }
        @for note in words.notes(route) { p.note { (note) } }
        @if route.fetched.is_empty() { p { "There is nothing to fetch." } }
        (goods_to_tick("Fetch", &route.fetched, route))
        (goods_to_tick("Take from the hand", &route.from_hand, route))
        @if steps > 0 {
            h2 { (counted(steps, "step")) ", in this order" }
            ul { @for row in &route.rows { (step_to_tick(row)) } }
        }
        @if !route.spare.is_empty() {
            h2 { "Spare at the end" }
            p { (route.lists.words(route.spare.clone())) "." }
        }
        @if (1..=MAX_PICTURED).contains(&steps) {
            section.whole {
                h2 { "What goes into what" }
                p.note { "Each line is a good, on its way down to the steps that need it. A ring is what you start with." }
                div.picture { (picture::draw(route)) }
            }
        }
    };
    page("en", &title, STYLE, body)
}

fn goods_to_tick(heading: &str, goods: &Goods<'_>, route: &Route<'_>) -> Markup {
    html! {
        @if !goods.is_empty() {
            h2 { (heading) }
            ul.goods {
                @for (good, &count) in goods {
                    li { label { input type="checkbox"; span { b { (route.lists.count(count)) } " " bdi { (good) } } } }
                }
            }
        }
    }
}

fn step_to_tick(row: &Row<'_>) -> Markup {
    let indent = (row.depth > 0).then(|| format!("margin-left:{}rem", row.depth));
    html! {
        li.block[row.trade.is_none()] style=[indent] {
            label {
                input type="checkbox";
                span.place { (row.number) "." }
                span { (row.sentence) @if row.trade.is_none() { ":" } " " span.remarks { (row.remarks.trim_start()) } }
            }
        }
    }
}
