//! A bill's page, to tick off on a phone or on paper.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};
use ruilmarkt_core::{Bill, Route, RouteRow, Ruilmarkt};
use spellen_text::{counted, harmless};
use spellen_web::page::page_with_script;

use crate::{Wishes, picture};

/// Of more steps, a picture shows nothing that the list does not.
const MAX_PICTURED: usize = 60;
/// A longer wish list is no title.
const MAX_IN_TITLE: usize = 4;

const STYLE: &str = "
body{max-width:48rem}ul{list-style:none;margin:0;padding:0}
li{break-inside:avoid;border-bottom:1px solid #dde2e8}
label{display:flex;gap:.6rem;align-items:baseline;padding:.6rem 0;cursor:pointer;overflow-wrap:anywhere}
input{flex:none;width:1.3rem;height:1.3rem;margin:0;position:relative;top:.25rem}
input:checked~*,input:checked~* *{color:#6b7684;text-decoration:line-through}
.place{flex:none;min-width:1.7rem;color:#566170;font-variant-numeric:tabular-nums}
.goods{columns:17rem;column-gap:2rem}.block{font-weight:600}.remarks{color:#566170;display:inline-block}
h3{font-size:1rem;margin:1.1rem 0 0;padding:.3rem .5rem;background:#eef1f5;break-after:avoid;overflow-wrap:anywhere}
h3::first-letter{text-transform:uppercase}summary{font-weight:600;padding:.6rem 0;margin-top:1rem;cursor:pointer}
.stacks{display:block;color:#566170;font-size:.875rem}
.picture{overflow-x:auto}.picture svg{display:block;font-size:13px}
@media print{body{font-size:10.5pt;max-width:none}label{padding:.15rem 0}.goods{columns:12rem}
input{width:.9rem;height:.9rem;top:.1rem}.picture svg{max-width:100%;max-height:24cm}.whole{break-inside:avoid}}
";

/// Keeps each tick in the browser, under a hash of the wish list and the text of its line. So a bill that is made
/// again for the same wishes keeps the ticks of the lines that have not changed, and two tabs agree.
const SCRIPT: &str = "
const wishes = [...document.querySelector('main').dataset.wishes]
  .reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) | 0, 0);
const boxes = document.querySelectorAll('input');
const key = (box) => wishes + ' ' + box.parentNode.textContent;
const restore = () => boxes.forEach((box) => { box.checked = localStorage.getItem(key(box)) !== null; });
addEventListener('change', ({ target: box }) => {
  if (box.checked) localStorage.setItem(key(box), ''); else localStorage.removeItem(key(box));
});
addEventListener('pageshow', restore);
addEventListener('storage', restore);
";

/// The page of the bill for these wishes, if there is a bill. `skipped` is that of a
/// [`Chest`](crate::Chest). The crate's README has an example.
pub fn bill_page(bill: &Bill, wishes: &Wishes<'_>, skipped: &[String]) -> Option<String> {
    let route = &bill.route()?;
    let market = route.market;
    let wish_list = market.words(wishes.goods.clone());
    let subject = match &wishes.title {
        Some(title) => harmless(title).into_owned(),
        None if wishes.goods.len() <= MAX_IN_TITLE => wish_list.clone(),
        None => counted(wishes.goods.len(), "good"),
    };
    let title = format!("Bill for {subject}");
    let steps = route.rows.iter().filter(|row| row.trade.is_some()).count();

    let body = html! {
        main data-wishes={ (title) ": " (wish_list) } {
            h1 { (title) }
            @for note in bill.notes() { p.note { (note) } }
            @if route.fetched.is_empty() && wishes.as_is.is_empty() { p { "There is nothing to fetch." } }
            (goods_to_tick("Fetch", &route.fetched, market))
            @if !wishes.as_is.is_empty() {
                h2 { "Fetch as it is" }
                ul.goods {
                    @for row in wishes.as_is_rows(market) {
                        (item_to_tick(&market.shown_count(row.count), &row.name, row.remark))
                    }
                }
            }
            (goods_to_tick("Take from the hand", &route.from_hand, market))
            @if steps > 0 {
                h2 { (counted(steps, "step")) ", in this order" }
                (steps_to_tick(route))
            }
            @if !route.spare.is_empty() {
                h2 { "Spare at the end" }
                p { (market.words(route.spare.clone())) "." }
            }
            @if !skipped.is_empty() {
                h2 { "Skipped in the chest" }
                @for row in skipped { p.note { (row) } }
            }
            @if subject != wish_list {
                details { summary { "The wish list" } p { (wish_list) "." } }
            }
            @if (1..=MAX_PICTURED).contains(&steps) {
                section.whole {
                    h2 { "What goes into what" }
                    p.note { "Each line is a good, on its way down to the steps that need it. A ring is what you start with." }
                    div.picture { (picture::draw(route)) }
                }
            }
        }
    };
    Some(page_with_script("en", &title, STYLE, body, SCRIPT))
}

fn goods_to_tick(heading: &str, goods: &BTreeMap<&str, u64>, market: &Ruilmarkt) -> Markup {
    let mut goods = Vec::from_iter(goods);
    goods.sort_by_key(|&(_, count)| Reverse(count));
    html! {
        @if !goods.is_empty() {
            h2 { (heading) }
            ul.goods {
                @for (good, &count) in goods {
                    (item_to_tick(&market.shown_count(count), &market.shown_name(good), market.in_stacks(good, count)))
                }
            }
        }
    }
}

fn item_to_tick(count: &str, name: &str, remark: Option<String>) -> Markup {
    html! {
        li { label {
            input type="checkbox";
            span { b { (count) } " " bdi { (name) } @if let Some(remark) = remark { " " span.stacks { (remark) } } }
        } }
    }
}

/// Where every step has a name, the names are stations, and each run of one gets a heading.
fn steps_to_tick(route: &Route<'_>) -> Markup {
    let market = route.market;
    let station = |row: &RouteRow<'_>| market.offer(row.trade?.offer)?.name();
    let has_stations = route.rows.iter().all(|row| row.trade.is_none() || station(row).is_some());
    // A block stays whole, under a heading of its own.
    let is_same_run = |one: &RouteRow<'_>, next: &RouteRow<'_>| {
        !has_stations || next.depth > 0 || (one.depth == 0 && station(one) == station(next))
    };
    html! {
        @for run in route.rows.chunk_by(is_same_run) {
            @if has_stations { h3 { (harmless(station(&run[0]).unwrap_or("in turn"))) } }
            ul { @for row in run { (step_to_tick(row, market)) } }
        }
    }
}

fn step_to_tick(row: &RouteRow<'_>, market: &Ruilmarkt) -> Markup {
    let indent = (row.depth > 0).then(|| format!("margin-left:{}rem", row.depth));
    html! {
        li.block[row.trade.is_none()] style=[indent] {
            label {
                input type="checkbox";
                span.place { (row.number) "." }
                span {
                    (row.sentence) @if row.trade.is_none() { ":" } " " span.remarks { (row.remarks.trim_start()) }
                    @if let Some(stacks) = product_in_stacks(row, market) { " " span.stacks { "Makes " (stacks) } }
                }
            }
        }
    }
}

/// For a plain step with one product.
fn product_in_stacks(row: &RouteRow<'_>, market: &Ruilmarkt) -> Option<String> {
    let trade = row.trade.filter(|_| row.depth == 0)?;
    match Vec::from_iter(trade.get.iter())[..] {
        [(good, count)] if trade.give.count(good) == 0 => {
            market.in_stacks(good, count.checked_mul(trade.times)?)
        }
        _ => None,
    }
}
