//! A bill's page, to tick off on a phone or on paper.

use std::collections::BTreeMap;

use maud::{Markup, html};
use ruilmarkt_core::{Bill, Route, RouteRow};
use spellen_text::counted;
use spellen_web::page::page;

use crate::picture;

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

/// The page of the bill for this wish list, if there is a bill. `skipped` is that of a
/// [`Chest`](crate::Chest). The crate's README has an example.
pub fn bill_page(bill: &Bill, want: &BTreeMap<&str, u64>, skipped: &[String]) -> Option<String> {
    let route = &bill.route()?;
    let is_short = want.len() <= MAX_IN_TITLE;
    let wish =
        if is_short { route.market.words(want.clone()) } else { counted(want.len(), "good") };
    let title = format!("Bill for {wish}");
    let steps = route.rows.iter().filter(|row| row.trade.is_some()).count();

    let body = html! {
        h1 { (title) }
        @if !is_short { p { (route.market.words(want.clone())) "." } }
        @for note in bill.notes() { p.note { (note) } }
        @if route.fetched.is_empty() { p { "There is nothing to fetch." } }
        (goods_to_tick("Fetch", &route.fetched, route))
        (goods_to_tick("Take from the hand", &route.from_hand, route))
        @if steps > 0 {
            h2 { (counted(steps, "step")) ", in this order" }
            ul { @for row in &route.rows { (step_to_tick(row)) } }
        }
        @if !route.spare.is_empty() {
            h2 { "Spare at the end" }
            p { (route.market.words(route.spare.clone())) "." }
        }
        @if !skipped.is_empty() {
            h2 { "Skipped in the chest" }
            @for row in skipped { p.note { (row) } }
        }
        @if (1..=MAX_PICTURED).contains(&steps) {
            section.whole {
                h2 { "What goes into what" }
                p.note { "Each line is a good, on its way down to the steps that need it. A ring is what you start with." }
                div.picture { (picture::draw(route)) }
            }
        }
    };
    Some(page("en", &title, STYLE, body))
}

fn goods_to_tick(heading: &str, goods: &BTreeMap<&str, u64>, route: &Route<'_>) -> Markup {
    html! {
        @if !goods.is_empty() {
            h2 { (heading) }
            ul.goods {
                @for (good, &count) in goods {
                    li { label { input type="checkbox"; span { b { (route.market.shown_count(count)) } " " bdi { (route.market.shown_name(good)) } } } }
                }
            }
        }
    }
}

fn step_to_tick(row: &RouteRow<'_>) -> Markup {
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
