//! The part of a player's page about their own team.

use gotcha_core::{Game, Team};
use maud::{Markup, html};

use crate::site::layout::link_to_copy;
use crate::text::Words;

/// The team-mates of the player with this `name`, and then the `rest`.
pub(super) fn card(team: &Team, name: &str, words: &Words, rest: Markup) -> Markup {
    html! {
        section.card {
            h2 { (words.your_team(&team.name)) }
            ul.rows {
                @for mate in team.members.iter().filter(|&mate| mate != name) {
                    li { bdi { (mate) } @if !team.living.contains(mate) { span.note { (words.state(false)) } } }
                }
            }
            (rest)
        }
    }
}

/// Until the draw: the link to pass on, which starts with `site`.
pub(super) fn invitation(
    game: &Game,
    team: &Team,
    name: &str,
    site: &str,
    words: &Words,
) -> Markup {
    let Ok(token) = game.team_token(name) else { return html! {} };
    html! {
        @if team.is_full {
            p { (words.your_team_is_full()) }
        } @else {
            p { (words.invite_team_mates()) }
            (link_to_copy(&format!("{site}/t/{token}"), words.link_for_team_mates(), words))
        }
    }
}
