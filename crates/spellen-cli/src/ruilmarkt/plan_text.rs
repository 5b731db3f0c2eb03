//! The planner's answer in words that a player can work from.

use spellen::ruilmarkt::{Answer, Plan, Shortage, Stop};

use super::question::Question;
use super::route::{Route, tell_table};
use crate::output::{Text, counted, grouped, say};

/// `route` is that of the plan, or of the one that goes with what is missing.
pub(super) fn tell(
    text: &mut Text,
    question: &Question<'_>,
    answer: &Answer,
    route: Option<&Route<'_>>,
) {
    if let (Some(plan), Some(route)) = (answer.plan(), route) {
        return tell_plan(text, plan, route);
    }
    let Some(shortage) = answer.shortage() else { return };
    tell_shortage(text, question, shortage, matches!(answer, Answer::Impossible(_)));
    match (&shortage.then, route) {
        (Some(then), Some(route)) if then.trades > 0 => {
            say!(text, "Then it takes {}:", counted(then.trades, "trade"));
            route.tell_steps(text);
            route.tell_rest(text, "Used from the hand");
        }
        (None, _) if shortage.missing.is_some() => {
            say!(text, "The steps are not shown, as their counts would pass 10^18.");
        }
        _ => {}
    }
}

fn tell_plan(text: &mut Text, plan: &Plan, route: &Route<'_>) {
    let trades = counted(plan.trades, "trade");
    match (plan.stopped.map(reason), plan.value_bound) {
        (None, _) if plan.trades == 0 => say!(text, "The hand holds the whole wish list already."),
        (None, None) => say!(text, "The shortest plan takes {trades}:"),
        (None, Some(_)) => say!(text, "The cheapest plan takes {trades}:"),
        (Some(reason), None) => {
            let least = grouped(plan.lower_bound);
            say!(text, "This plan takes {trades}. {reason}; the shortest takes at least {least}.");
        }
        (Some(reason), Some(bound)) => {
            let least = grouped(bound);
            say!(
                text,
                "This plan takes {trades}. {reason}; the cheapest has a value of at least {least}."
            );
        }
    }
    route.tell_steps(text);

    let has_value = plan.value_bound.is_some() || plan.value != plan.uses.total();
    let heading =
        if has_value { format!("Used, worth {}", grouped(plan.value)) } else { "Used".into() };
    route.tell_rest(text, &heading);
}

fn tell_shortage(
    text: &mut Text,
    question: &Question<'_>,
    shortage: &Shortage,
    is_impossible: bool,
) {
    let Some(missing) = &shortage.missing else {
        return tell_no_bill(text, shortage.stopped, is_impossible);
    };

    let opening = match (question.have.is_empty(), is_impossible) {
        (true, _) => "From an empty hand",
        (false, true) => "There is no plan yet. For one",
        (false, false) => "No plan was found, though there may be one. To be sure of one",
    };
    let mut amount = counted(missing.total(), "item");
    if shortage.value != missing.total() {
        amount += &format!(", worth {}", grouped(shortage.value));
    }

    // Fewer items of a dearer good may do, even if all of these are worth 1.
    let has_values = question.market.goods().any(|good| question.market.value(good) != Some(1));
    let proof = match (shortage.fewest, has_values) {
        (true, true) => " (nothing cheaper will do)",
        (true, false) => " (no fewer will do)",
        (false, _) => "",
    };
    say!(text, "{opening}, fetch {amount}{proof}:");
    tell_table(text, &question.lists, missing.iter());
    if let Some(stop) = shortage.stopped {
        tell_gap(text, stop, shortage, has_values);
    }
}

/// How far from the least a bill without a proof can be.
fn tell_gap(text: &mut Text, stop: Stop, shortage: &Shortage, has_values: bool) {
    let reason = reason(stop);
    match shortage.value_bound.unwrap_or(0) {
        0 => say!(text, "{reason}; far less may do."),
        bound => {
            let saving = (100 * (shortage.value - bound)).div_ceil(shortage.value);
            let least = if has_values {
                format!("a value of {}", grouped(bound))
            } else {
                counted(bound, "item")
            };
            say!(text, "{reason}; up to {saving}% less may do, but not less than {least}.");
        }
    }
}

fn tell_no_bill(text: &mut Text, stopped: Option<Stop>, is_impossible: bool) {
    let Some(stop) = stopped else {
        return say!(
            text,
            "There is no plan, and nothing that can be fetched helps. Name other goods with --gather."
        );
    };
    let advice = advice(stop);
    if is_impossible {
        say!(
            text,
            "There is no plan. {} before it was known what to fetch. {advice}",
            reason(stop)
        );
    } else {
        say!(text, "{} with no plan, and no proof that there is none. {advice}", reason(stop));
    }
}

pub(super) fn advice(stop: Stop) -> &'static str {
    if stop == Stop::GaveUp { "Try a smaller wish." } else { "Try a higher --time-limit." }
}

pub(super) fn reason(stop: Stop) -> &'static str {
    match stop {
        Stop::GaveUp => "The search reached its limits",
        _ => "Time ran out",
    }
}
