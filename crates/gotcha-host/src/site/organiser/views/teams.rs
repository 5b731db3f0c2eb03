//! The teams, and what is kept apart. It shows no target.

use std::collections::HashSet;

use gotcha_core::{Phase, TeamRule};
use maud::{Markup, html};

use super::view::View;
use crate::site::fields::{team_rule_value, team_rules};
use crate::site::organiser::context::{Context, link_to_player};

/// The teams or the pairs on one page.
const PAGE: usize = 200;

pub(super) fn teams(context: &Context<'_>) -> View {
    let Context { game, words, .. } = *context;
    let (teams, pairs) = (game.teams(), game.kept_apart());
    let longest = teams.len().max(pairs.len());
    let skipped = context.view.get("skip").parse().unwrap_or(0).min(longest);

    let body = html! {
        p { (words.about_teams(game.team_rule())) }
        @if game.phase() == Phase::SignUp { (rule_form(context)) }
        @if game.has_teams() && !teams.is_empty() { p.note { (words.how_to_change_a_team()) } }
        @for team in teams.iter().skip(skipped).take(PAGE) {
            @let living: HashSet<&String> = team.living.iter().collect();
            section.card {
                h2 { bdi { (team.name) } }
                ul.rows {
                    @for member in &team.members {
                        li {
                            (link_to_player(member))
                            @if !living.contains(member) { span.note.tap { (words.state(false)) } }
                        }
                    }
                }
            }
        }
        @if pairs.len() > skipped {
            section.card {
                h2 { (words.pairs_kept_apart()) }
                @for pair in pairs.iter().skip(skipped).take(PAGE) {
                    @if pair.both_ways { p { (words.do_not_hunt_each_other(&pair.hunter, &pair.target)) } }
                    @else { p { (words.does_not_hunt(&pair.hunter, &pair.target)) } }
                }
            }
        }
        @if longest > skipped + PAGE {
            a.button href=(context.view.clone().with("skip", skipped + PAGE).link()) { (words.more()) }
        }
    };
    View::new(words.teams_and_pairs(), body)
}

/// Whether that view has anything to show after the draw.
pub(super) fn are_there_any(context: &Context<'_>) -> bool {
    context.game.team_rule() != TeamRule::None || !context.game.kept_apart().is_empty()
}

fn rule_form(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let form = context.form("teams");
    let size = game.team_size().map_or(String::new(), |size| size.to_string());
    let rule = form.inputs.text("rule", words.players_in_a_team()).one_of(team_rules(words));
    let fields = html! {
        (rule.value(team_rule_value(game.team_rule())))
        (form.inputs.text("size", words.most_in_a_team()).kind("number").value(&size))
    };
    html! { section.card { (form.asking(fields)) } }
}
