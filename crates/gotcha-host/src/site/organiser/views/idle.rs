//! The players who have made no kill since a date.

use std::collections::HashSet;
use std::time::Duration;

use maud::html;

use super::view::View;
use crate::site::organiser::context::{Context, link_to_player};
use crate::time::TypedTime;

const WEEK: Duration = Duration::from_secs(7 * 24 * 3600);

/// By default over the last week. Both buttons are in the date's form, so both go by what is typed.
pub(super) fn idle(context: &Context<'_>) -> View {
    let Context { game, words, now, .. } = *context;
    let read = |text: &str| text.parse::<TypedTime>().ok()?.in_zone(&words.zone).ok();
    let asked = read(context.view.get("since"));
    let day = asked.unwrap_or_else(|| game.started().max(now - WEEK));
    let date = words.zone.local(day).strftime("%Y-%m-%d").to_string();
    let since = read(&date).unwrap_or(day);

    let idle = game.idle(since);
    let late: HashSet<&str> = game.late(since).into_iter().collect();
    let can_go = (1..game.alive()).contains(&(idle.len() - late.len())) && !game.is_over();
    let inputs = context.form("leave-idle").inputs;

    let body = html! {
        form.card {
            (context.back_field())
            (inputs.text("since", words.no_kill_since()).kind("date").value(&date).required())
            button name="view" value="idle" { (words.show()) }
            @if can_go {
                button.button name="action" value="leave-idle" { (words.offer_leave_idle()) }
            }
        }
        section.card {
            h2 { (words.idle_of_the_living(words.date(since), idle.len(), game.alive())) }
            ul.rows {
                @for name in idle {
                    li {
                        (link_to_player(name))
                        @if late.contains(name) { span.note.tap { (words.joined_since_and_stays()) } }
                    }
                }
            }
        }
    };
    View::new(words.who_is_idle(), body)
}
