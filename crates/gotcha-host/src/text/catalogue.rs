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
            /// Short, and from Monday.
            pub(super) weekdays: [&'static str; 7],
            /// A label among those of the shown columns.
            pub(super) mission: &'static str,
            /// The word before the last item of a list.
            pub(super) and: &'static str,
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
    day_and_time(day, time);
    minutes_ahead(count);
    hours_ahead(count);
    days_ahead(count);
    years_ahead(count);
    minutes_ago(count);
    hours_ago(count);
    days_ago(count);
    years_ago(count);
    time_in_zone(time, zone, distance);
    rest_of_a_list(count);
    own_language();
    quoted(text);

    // Shared by pages, cards and mails
    link_preview();
    your_target();
    your_code();
    keep_it_secret();
    alive();
    out();
    out_and_cannot_win();
    wins(winner);
    wins_on_points(winner, score, next);
    wins_on_points_alone(winner, score);
    wins_on_kills(winner, score);
    ended_in_a_tie(names, score);
    game_is_over();
    thanks_for_playing();
    you_are_out();
    if_out_by_mistake();
    scoreboard();
    rules();
    default_rules();
    default_team_rules();
    announcement();
    starts_at(time);
    started_at(time);
    ends_at(time);
    ended_at(time);
    is_paused();
    wanted();
    anyone_may_get_them();
    it_is_open_season();
    deadline_at(time);
    idle_will_be_out();
    idle_will_be_wanted();
    wanted_will_be_out();
    ring_will_be_shuffled();
    only_on_this_machine();

    // Cards
    cards_title();
    how_to_fold();
    only_for();
    your_secret_page();
    card_is_shortened();

    // The scoreboard
    scores_title();
    still_in(alive, all);
    as_of(time);
    latest_to_fall();
    survivors();
    player();
    kills();
    winner();
    have_signed_up(count);
    points();
    most_points_wins();

    // Teams and points
    a_kill_is_worth(count);
    a_death_costs(count);
    a_death_gives(count);
    last_team_wins();
    team_with_most_points_wins();
    team();
    teams_left(count);
    your_team(team);
    your_team_with(team, mates);
    your_target_team();
    your_team_wins();
    you_win_with_your_team();
    one_kill_saves_the_team();
    invite_team_mates();
    link_for_team_mates();
    your_team_is_full();
    name_of_your_team();
    name_of_your_team_hint();
    teams_have_up_to(count);
    you_join_team(team);
    team_has_signed_up();
    this_team_is_full();
    if_the_team_is_full();
    team_link_is_old();
    ask_a_team_mate();
    teams();
    teams_and_pairs();
    players_in_a_team();
    there_are_no_teams();
    hunt_together();
    are_kept_apart();
    most_in_a_team();
    teams_hunt_together();
    teams_are_kept_apart();
    everyone_plays_alone();
    how_to_change_a_team();
    pairs_kept_apart();
    do_not_hunt_each_other(one, other);
    does_not_hunt(hunter, target);
    team_hint();
    rename_the_team();
    name_of_the_team();
    team_column();
    no_such_team_column(headers);
    column_gives_one_team();
    will_have_teams(teams, count);
    will_join_team(name, team);
    will_leave_a_team(name);
    points_for_a_kill();
    points_for_a_death();
    not_a_number_from(least, most);
    name_the_victim_and_killer();
    several_could_be_meant();
    team_mates_cannot_kill();
    team_name_is_taken(team);
    team_is_full(team, limit);
    teams_are_fixed();
    draw_needs_two_teams();

    // Signing up
    sign_up_for(title);
    your_name();
    name_is_public();
    address_is_for();
    your_hunter_sees_this();
    sign_me_up();
    name_has_signed_up();
    name_needs_a_letter();
    address_is_used_up(limit);
    correction_or_second_player();
    it_is_a_correction();
    it_is_a_second_player();
    correct_or_withdraw();
    offer_own_withdrawal();
    ask_the_organiser_to_change_it();
    you_have_withdrawn();
    you_can_sign_up_again();
    questions_have_changed();
    scan_to_sign_up();
    sign_up_closed();
    sign_up_full();
    ask_to_join_late();
    find_your_page();
    sign_up_rush();
    try_in_a_minute();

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
    you_are_in();
    start_not_set_yet();
    keep_this_link();
    target_will_be_here();
    no_kill_counts_now();
    code_was_not_taken();
    you_are_wanted();
    you_are_wanted_until_a_kill();
    you_are_back(day);
    you_missed_the_deadline(time);
    you_are_safe();
    you_are_not_safe();
    you_need_a_kill_after(time);
    a_pause_spares_everyone();
    waits_for_the_organiser();
    you_cannot_win();
    you_can_still_win();
    your_points(points);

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
    file_too_large();
    sheet_limit(size);

    // The host's pages
    games_are_played_here();
    use_your_link();
    your_games();
    host_page_is_secret();
    a_new_game();
    make_the_game();
    choose_a_zone();
    fill_in_a_title();
    open_as_organiser();
    link_for_the_organiser();
    file_cannot_be_read(file);
    file_is_a_copy(file, original);
    files_are_one_game(file);
    file_has_a_bad_name(file);
    last_event_was_on(time);
    offer_serve_file();
    ask_serve_file(file);
    will_leave_the_other_files();
    offer_delete_file();
    will_delete_one_file();
    it_is_about(title);
    pass_on_the_new_link(title);
    question_no_longer_applies();
    restore_a_backup();
    the_backup_file();
    ask_restore(title);
    do_restore();
    did_restore(title);
    the_backup_has(state, time);
    will_replace_the_game(state, time);
    players_are_not_told();
    old_links_work_again();
    backup_limit(size);
    not_a_backup();
    choose_a_gotcha_file();
    backup_is_newer();
    upgrade_the_server();

    // The organiser's pages
    organiser();
    overview();
    players_alive(count);
    find_a_player();
    search();
    players();
    found(count);
    record_a_kill();
    record_a_kill_before_the_end();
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
    all_players();
    more();
    the_result();
    point_count(count);
    announce_something();
    change_the_announcement();
    announcement_hint();
    keep_it_moving();
    make_someone_wanted();
    one_player_at_a_time();
    give_points();
    points_hint();
    reason_optional();
    offer_wanted();
    offer_lift();
    offer_open_season();
    offer_lift_all();
    offer_revive();
    offer_revive_all();
    offer_new_round();
    offer_withdraw();

    // The organiser's steps before the draw
    step_set_up();
    keep_organiser_link();
    step_invite();
    sign_up_link();
    poster_to_print();
    latest_sign_ups();
    add_a_player();
    upload_a_sheet();
    the_sheet();
    sheet_hint(size);
    name_column();
    name_column_hint();
    step_draw();
    drawn_at_the_start();
    draw_or_set_a_start();
    offer_draw();
    start_has_lapsed(time);

    // The organiser's settings
    settings();
    game_title();
    language();
    one_a_line();
    questions_for_players(number);
    columns_hint();
    missions();
    missions_count(number);
    missions_hint();
    who_wins();
    winner_is();
    winner_is_alive();
    winner_has_points();
    offer_new_sign_up_link();

    // The organiser's clock
    times();
    times_and_pause();
    it_is_now(time, zone);
    another_zone();
    time_zone();
    start_optional();
    end_optional();
    deadlines();
    who_counts_as_idle();
    add_a_deadline();
    when();
    what_of_the_idle();
    they_become_wanted();
    they_are_out();
    wanted_are_out();
    nothing();
    then_shuffle();
    offer_cancel();
    offer_pause();
    offer_resume();

    // The organiser's files
    cards_and_files();
    cards_come_after_the_draw();
    these_show_targets();
    cards_to_print();
    mail_merge();
    download_for_everyone();
    download_for_news(count);
    offer_told();
    backup();
    backup_hint();
    download_a_backup();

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
    something_happened();
    game_was_paused();
    game_was_resumed();
    deadline_passed();
    deadline_put_out(names, count);
    deadline_made_wanted(names, count);
    and_then_shuffled(event);
    became_wanted(names, count);
    are_no_longer_wanted(names, count);
    season_was_opened();
    all_wanted_was_lifted();
    were_revived(names, count);
    got_points(name, count);
    with_reason(event, reason);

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
    stays_as_revived(names, count);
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

    // Questions about sign-ups and settings
    ask_save();
    did_save();
    ask_withdraw(name);
    do_withdraw(name);
    did_withdraw(name);
    offer_erase();
    ask_erase(name);
    do_erase();
    did_erase();
    will_erase(name);
    kills_stay_under(label);
    was_erased();
    cannot_be_undone();
    will_include_copies(files);
    offer_delete();
    ask_delete(title);
    do_delete();
    did_delete(title);
    will_delete_everything();
    game_was_deleted();
    nothing_of_it_is_left();
    offer_new_organiser_link();
    ask_new_organiser_link();
    will_have_new_organiser_link();
    bookmark_the_new_link();
    ask_new_sign_up_link();
    will_have_new_sign_up_link();
    did_new_sign_up_link();
    ask_draw(number);
    will_close_sign_up();
    will_see_targets_at(time);
    will_start_at_once();
    do_draw();
    did_draw();
    will_ask(columns);
    will_ask_nothing();
    will_erase_answers(count);
    last_alive_wins();
    ask_announce();
    will_announce();
    do_announce();
    did_announce();
    ask_unannounce();
    ask_told();
    will_count_as_told(count);
    do_told();

    // Questions about an uploaded sheet
    ask_import(count);
    do_import(count);
    did_import(count);
    will_use_columns(columns);
    will_not_use_columns(columns);
    sheet_has_nobody_new();
    do_go_on();
    will_fill_in(count);
    new_players();
    passed_over_as_known();
    passed_over_by_name();
    passed_over_as_removed();
    too_much_for_the_messages();
    sheet_has_no_addresses();
    check_the_accents();
    only_first_names();
    row_is_skipped(row);
    has_a_bad_address(name);
    signed_up_twice(name);
    namesakes_are_numbered(name);
    share_an_address(names);
    check_row(row);
    more_warnings(count);
    upload_it_again();
    not_a_sheet();
    hidden_rows_are_left_out(count);
    sheet_has_a_password();
    save_in_another_format(kind);
    which_column(headers);
    sheet_needs_a_header();
    sheet_holds_too_much();
    sheet_has_no_players();
    row_has_a_stray_quote(row);
    row_has_no_name(row);
    row_too_long(row, limit);
    name_is_there_twice(name);

    // Questions about the clock
    will_use_zone(zone);
    will_keep_their_moments();
    will_be_drawn_at(time);
    will_wait_until(time);
    will_wait_for_the_draw();
    will_end_at(time);
    will_have_no_end();
    ask_deadline(time);
    will_replace_a_deadline();
    lies_outside_the_game();
    do_deadline();
    ask_cancel_deadline(time);
    will_not_happen();
    do_cancel_deadline();
    will_not_fall_due_again();
    ask_pause();
    will_pause();
    do_pause();
    ask_resume();
    will_resume();
    do_resume();
    what_about_the_held();
    why_it_is_held();
    the_end_at(time);
    offer_run_held();
    offer_drop_held();
    ask_run_held();
    do_run_held();
    did_run_held();
    ask_drop_held();
    do_drop_held();
    did_drop_held();
    will_be_dropped(time);
    will_be_logged(time, event);

    // Questions about wanted players, revivals and points
    ask_wanted(name);
    will_be_wanted(name);
    do_wanted(name);
    ask_lift(name);
    will_have_one_hunter(name);
    do_lift();
    ask_lift_all();
    will_all_have_one_hunter();
    ask_open_season();
    will_be_open_season();
    do_open_season();
    ask_revive(name);
    do_revive(name);
    ask_revive_all();
    do_revive_all(count);
    will_be_revived(names, count);
    will_be_out_again(names, count);
    ask_award(name, count);
    will_have_points(name, count);
    do_award();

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
    nothing_new_in_it();
    too_many_lines(limit);
    line_too_long(limit);
    not_drawn_yet();
    already_drawn();
    draw_needs_two();
    start_has_passed();
    is_not_paused();
    choose_about_the_held_first();
    nothing_is_held();
    must_be_before_the_end();
    time_has_passed();
    clocks_skip_that_time();
    no_such_zone(zone);
    end_before_start();
    deadline_does_nothing();
    no_such_deadline();
    is_not_wanted(name);
    nobody_is_wanted();
    is_still_alive(name);
    nobody_to_revive();
    was_revived_since(name);
    not_an_award(limit);
}
