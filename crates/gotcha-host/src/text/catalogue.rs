//! The sentences that every language must have, and what goes into each.
//!
//! A sentence marks the place of each of its parts as `{name}`. One with a `{count}` may have two
//! forms around a `|`: for one, and for any other number.

#![cfg_attr(
    not(all(feature = "mail", feature = "site")),
    allow(dead_code, reason = "most sentences are the site's or the mail's")
)]

use super::phrase::{Part, Phrase};

/// Makes a field for each sentence, which a language fills in, and a method that says it.
macro_rules! catalogue {
    ($($sentence:ident($($part:ident),*);)*) => {
        pub(crate) struct Catalogue {
            /// Short, and in order.
            pub(super) months: [&'static str; 12],
            /// A label among those of the shown columns.
            pub(super) mission: &'static str,
            $(pub(super) $sentence: &'static str,)*
        }

        impl Catalogue {
            $(pub(crate) fn $sentence(&self, $($part: impl Into<Part>),*) -> Phrase {
                Phrase::new(self.$sentence, vec![$((stringify!($part), $part.into())),*])
            })*

            /// Each sentence, with the names of its parts.
            #[cfg(test)]
            pub(super) fn sentences(&self) -> Vec<(&'static str, &'static [&'static str])> {
                vec![$((self.$sentence, &[$(stringify!($part)),*])),*]
            }
        }
    };
}

catalogue! {
    // Dates and lists
    day_of_month(day, month);
    list_and_last(list, last);
    list_and_others(list, count);

    // Shared by pages, cards and mails
    link_preview();
    your_target();
    your_code();
    keep_it_secret();
    alive();
    out();
    wins(winner);
    ended_in_a_tie();
    game_is_over();
    thanks_for_playing();
    you_are_out();
    if_out_by_mistake();
    scoreboard();
    rules();

    // Cards
    cards_title();
    how_to_fold();
    only_for();
    your_secret_page();

    // The scoreboard
    scores_title();
    still_in(alive, all);
    as_of(time);
    latest_to_fall();
    survivors();
    player();
    kills();
    winner();

    // Mails
    mail_subject(title);
    hello(name);
    for_your_eyes_only();
    report_on_your_page();
    report_to_the_organiser();

    // A player's page
    type_the_code();
    report_the_kill();
    show_own_code();
    code_has_changed();
    gotcha(victim);
    code_came_too_late();
    code_has_a_typo();
    not_a_code();
    not_your_targets_code();
    too_many_guesses(count);
    you_joined_late(day);
    got_you(killer, time);
    organiser_took_you_out(time);
    you_win();
    your_kills(kills);

    // A request that cannot be served
    unknown_link();
    check_the_link();
    too_much_text();
    form_cut_short();
    form_expired();
    game_is_busy();
    disk_is_full();
    cannot_be_saved();
    cannot_be_read();
    try_once_more();
    tell_the_organiser();
    back_to_your_page();

    // The organiser's pages
    organiser();
    overview();
    players_alive(count);
    find_a_player();
    search();
    players();
    found(count);
    type_more();
    record_a_kill();
    record_as_killed();
    one_is_enough();
    victim();
    killer();
    victims_code();
    when_if_not_now();
    outside_the_ring();
    next();
    add_a_late_player();
    name();
    address();
    address_optional();
    team_optional();
    change_details();
    save();
    kill_count(count);
    their_link();
    link_shows_target();
    to_copy();
    offer_leave();
    offer_new_code();
    offer_new_link();
    offer_shuffle();
    offer_end();
    offer_leave_idle();
    who_is_idle();
    no_kill_since();
    show();
    idle_of_the_living(day, idle, alive);
    joined_since_and_stays();
    the_ring();
    ring_shows_targets();
    each_hunts_the_next();

    // The log
    what_happened();
    nothing_yet();
    whole_log();
    older();
    undone();
    offer_undo();
    killed(killer, victim);
    were_taken_out(names, count);
    joined(name);
    ring_was_shuffled();
    game_was_ended();

    // Questions: a title, what will follow, the button and what was done
    no_go_back();
    asked_again();
    will_be_left(count);
    will_win(winner);
    will_tie(names);
    will_reopen();
    ask_kill(killer, victim);
    will_be_killed(victim, killer);
    will_count_from(time);
    do_kill();
    ask_leave(name);
    will_leave(name);
    do_leave(name);
    ask_leave_idle(day);
    will_leave_idle(count);
    do_leave_idle(count);
    ask_join(name);
    will_join(name);
    do_join();
    did_join(name);
    ask_edit(name);
    will_change(label, old, new);
    do_change();
    did_edit(name);
    ask_undo();
    will_return(names, count);
    will_lose_the_kill(killer);
    will_be_gone(name);
    will_have_old_targets();
    do_undo();
    did_undo(event);
    ask_shuffle();
    will_shuffle();
    do_shuffle();
    ask_end();
    will_end();
    do_end();
    ask_new_link(name);
    will_have_new_link(name);
    do_new_link();
    did_new_link(name);
    ask_new_code(name);
    will_have_new_code(name);
    do_new_code();
    did_new_code(name);

    // Refusals
    nothing_was_changed();
    no_such_player(name);
    did_you_mean();
    is_already_out(name);
    hunts_someone_else(killer);
    name_is_taken(name);
    too_long(limit);
    game_is_full();
    fill_in_a_name();
    not_an_address();
    not_a_time();
    time_outside_the_game();
    name_killer_and_victim();
    nobodys_code();
    code_no_longer_works();
    not_the_code_of(victim);
    over_until_undone();
    would_leave_nobody();
    nobody_is_idle(day);
    already_undone();
    no_such_event();
    later_events_rest_on_it();
    cannot_be_done(cause);
}
