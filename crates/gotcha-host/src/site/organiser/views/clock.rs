//! A game's zone, start, end, deadlines and pause.

use gotcha_core::{Deadline, Phase, Schedule};
use jiff::ToSpan;
use maud::{Markup, html};
use spellen_web::Fields;

use super::view::View;
use crate::site::fields::{time_value, zones};
use crate::site::layout::deadline_sentences;
use crate::site::organiser::context::Context;
use crate::text::Words;

pub(super) fn clock(context: &Context<'_>) -> View {
    let Context { game, words, now, .. } = *context;
    let schedule = &game.schedule();
    let is_in_play = !matches!(game.phase(), Phase::SignUp | Phase::Over);

    let body = html! {
        p { (words.it_is_now(words.minute(now), &words.zone.name())) }
        (zone(context))
        @if game.ended().is_none() {
            section.card { (period(context, schedule)) }
            section.card {
                h2 { (words.deadlines()) }
                p.note { (words.who_counts_as_idle()) }
                ul.rows { @for &deadline in &schedule.deadlines { (deadline_row(context, deadline)) } }
                (deadline_form(context, schedule.deadlines.last()))
            }
        }
        (held(context))
        @if is_in_play && !game.is_held() {
            @if game.is_paused() { (context.offer(&[("action", "resume")], words.offer_resume())) }
            @else { (context.offer(&[("action", "pause")], words.offer_pause())) }
            (context.offer(&[("action", "end")], words.offer_end()))
        }
    };
    View::new(words.times(), body)
}

/// The question whether to run or drop what is held, if anything is.
pub(super) fn held(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    if !game.is_held() {
        return html! {};
    }
    let schedule = game.schedule();
    let deadlines = schedule
        .deadlines
        .iter()
        .filter(|it| it.idle.is_some() && schedule.held.contains(&it.time));
    let offer =
        |choice, label| context.offer(&[("action", "resume-held"), ("held", choice)], label);
    html! {
        section.card.winner {
            h2 { (words.what_about_the_held()) }
            p { (words.why_it_is_held()) }
            @for &deadline in deadlines { (deadline_summary(deadline, words)) }
            @if let Some(end) = schedule.end.filter(|end| schedule.held.contains(end)) {
                p { b { (words.the_end_at(words.moment(end))) } }
            }
            (offer("run", words.offer_run_held()))
            (offer("drop", words.offer_drop_held()))
        }
    }
}

pub(super) fn deadline_summary(deadline: Deadline, words: &Words) -> Markup {
    html! {
        p {
            b { (words.deadline_at(words.moment(deadline.time))) }
            @for sentence in deadline_sentences(deadline, words) { br; (sentence) }
        }
    }
}

fn zone(context: &Context<'_>) -> Markup {
    let words = context.words;
    let form = context.form("zone");
    let present = words.zone.name();

    let zones = zones(&present);
    let fields =
        html! { (form.inputs.text("zone", words.time_zone()).one_of(zones).value(&present)) };
    form.folded(words.another_zone(), form.asking(fields))
}

fn period(context: &Context<'_>, schedule: &Schedule) -> Markup {
    let Context { words, now, .. } = *context;
    let form = context.form("period");
    let field = |name, label, time| {
        form.inputs.text(name, label).kind("datetime-local").editing(&time_value(time, words))
    };
    form.asking(html! {
        @match schedule.start {
            Some(start) if start <= now => p { (words.started_at(words.moment(start))) },
            start => (field("start", words.start_optional(), start)),
        }
        (field("end", words.end_optional(), schedule.end))
    })
}

fn deadline_row(context: &Context<'_>, deadline: Deadline) -> Markup {
    let words = context.words;
    let time = words.zone.local(deadline.time).timestamp();
    let cancel = Fields::new(&[("action", "cancel-deadline")]).with("time", time);
    html! {
        li {
            span {
                b { (words.moment(deadline.time)) }
                @for sentence in deadline_sentences(deadline, words) { br; (sentence) }
            }
            a.tap href=(context.link_to_action(cancel)) { (words.offer_cancel()) }
        }
    }
}

/// Most games have one each week, so it offers the week after the last.
fn deadline_form(context: &Context<'_>, last: Option<&Deadline>) -> Markup {
    let words = context.words;
    let form = context.form("deadline");
    let a_week_later = |last: &Deadline| words.zone.local(last.time).checked_add(7.days()).ok();
    let offered = last.and_then(a_week_later).and_then(|time| time.timestamp().try_into().ok());
    let penalties = [
        ("wanted", words.they_become_wanted()),
        ("out", words.they_are_out()),
        ("wanted-out", words.wanted_are_out()),
        ("", words.nothing()),
    ];

    let time = form.inputs.text("time", words.when()).kind("datetime-local");
    let fields = html! {
        (time.value(&time_value(offered, words)).required())
        (form.inputs.text("idle", words.what_of_the_idle()).one_of(penalties).value("wanted"))
        (form.inputs.checkbox("shuffle", words.then_shuffle()))
    };
    form.tucked(words.add_a_deadline(), form.asking(fields))
}
