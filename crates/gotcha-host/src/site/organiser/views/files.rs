//! What the organiser can print or save.

use gotcha_core::Phase;
use maud::{Markup, html};

use super::view::View;
use crate::folder::is_loopback;
use crate::mail_merge::with_a_target;
use crate::site::organiser::context::{Context, button_to};
use crate::text::Phrase;

pub(super) fn files(context: &Context<'_>) -> View {
    let Context { game, words, .. } = *context;
    let body = html! {
        @match game.phase() {
            Phase::SignUp => p { (words.cards_come_after_the_draw()) },
            Phase::Over => {},
            _ => (for_the_players(context)),
        }
        section.card {
            h2 { (words.backup()) }
            p.note { (words.backup_hint()) }
            (download("backup", words.download_a_backup()))
        }
    };
    View::new(words.cards_and_files(), body)
}

/// A button and no link, so that nothing fetches a file of secrets ahead of a tap.
pub(super) fn download(what: &str, label: Phrase) -> Markup {
    html! { form { button.button name="download" value=(what) { (label) } } }
}

fn for_the_players(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let news = with_a_target(game.due_letters()).len();
    html! {
        p { (words.these_show_targets()) }
        @if is_loopback(&context.site) { p.card.winner { (words.only_on_this_machine()) } }
        section.card {
            h2 { (words.cards_title()) }
            p.note { (words.how_to_fold()) }
            (download("cards", words.cards_to_print()))
        }
        section.card {
            h2 { (words.mail_merge()) }
            (download("messages", words.download_for_everyone()))
            @if (1..game.alive()).contains(&news) { (download("news", words.download_for_news(news))) }
            @if news > 0 { (context.offer(&[("action", "told")], words.offer_told())) }
        }
        (button_to("ring", words.ring_shows_targets()))
    }
}
