//! Every sentence in English.

use super::catalogue::Catalogue;

#[rustfmt::skip]
pub(super) const ENGLISH: Catalogue = Catalogue {
    months: ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
    mission: "Mission",

    // Dates and lists
    day_of_month: "{day} {month}",
    list_and_last: "{list} and {last}",
    list_and_others: "{list} and {count} more",

    // Shared by pages, cards and mails
    link_preview: "A page of a game of Gotcha. A personal link is secret: do not pass it on.",
    your_target: "Your target",
    your_code: "Your code",
    keep_it_secret: "Keep it secret. Give it to whoever gets you.",
    alive: "alive",
    out: "out",
    wins: "{winner} wins!",
    ended_in_a_tie: "The game has ended in a tie.",
    game_is_over: "The game is over.",
    thanks_for_playing: "Thanks for playing.",
    you_are_out: "You are out of the game.",
    if_out_by_mistake: "If that is a mistake, tell the organiser, who can take it back.",
    scoreboard: "The scoreboard",
    rules: "The rules",

    // Cards
    cards_title: "Gotcha cards",
    how_to_fold: "Print on one side, and cut along the solid lines. Fold the right panel over \
        the middle one, along the dashes, and staple it shut: only the name shows.",
    only_for: "Only for",
    your_secret_page: "Your secret page",

    // The scoreboard
    scores_title: "Gotcha scores",
    still_in: "{alive} of {all} players are still in the game.",
    as_of: "As of {time}",
    latest_to_fall: "The latest to fall",
    survivors: "Survivors",
    player: "Player",
    kills: "Kills",
    winner: "winner",

    // Mails
    mail_subject: "{title}: news for you",
    hello: "Hello {name},",
    for_your_eyes_only: "This mail is for your eyes only, so make sure that nobody is reading \
        along. It replaces any earlier one.",
    report_on_your_page: "Got your target? Ask for their code, and type it on your own page. \
        Never share this link:",
    report_to_the_organiser: "Got your target? Ask for their code, and pass it on to the \
        organiser.",

    // A player's page
    type_the_code: "Got them? Type the code that they give you.",
    report_the_kill: "Report the kill",
    show_own_code: "Caught? Show your own code",
    code_has_changed: "You have had a new code, so the one on an older card or mail no longer \
        works. Use the one on this page.",
    gotcha: "Gotcha! {victim} is out.",
    code_came_too_late: "That code came too late to count. If you made the kill in time, tell \
        the organiser.",
    code_has_a_typo: "One of the characters is wrong. Compare them with the code once more.",
    not_a_code: "A code has nine letters and digits, and no 0, 1, I, L or O. Check it, and try \
        again.",
    not_your_targets_code: "That is not your target's code. Check whom you hunt now, and ask \
        them for their newest code.",
    too_many_guesses: "Too many wrong codes. Nothing was recorded; try again in a second.|Too \
        many wrong codes. Nothing was recorded; try again in {count} seconds.",
    you_joined_late: "You joined on {day}, with the game under way. You can start at once, and \
        so can your hunter.",
    got_you: "{killer} got you on {time}.",
    organiser_took_you_out: "The organiser took you out on {time}.",
    you_win: "You win!",
    your_kills: "Your kills: {kills}",

    // A request that cannot be served
    unknown_link: "This link does not work",
    check_the_link: "Check that you have all of it. It may also have been replaced: look for a \
        newer mail, or ask the organiser.",
    too_much_text: "That was too much text",
    form_cut_short: "The form did not arrive",
    form_expired: "This form has expired",
    game_is_busy: "The game is busy",
    disk_is_full: "The server's disk is full",
    cannot_be_saved: "The game cannot be saved",
    cannot_be_read: "The game's file is missing or damaged",
    try_once_more: "Nothing was recorded. Open your page again, and try once more.",
    tell_the_organiser: "Nothing was recorded. Tell the organiser. If you have a code, keep it: \
        it will still work later.",
    back_to_your_page: "Back to your page",

    // The organiser's pages
    organiser: "Organiser",
    overview: "Overview",
    players_alive: "One player is alive.|{count} players are alive.",
    find_a_player: "Find a player by name or address",
    search: "Search",
    players: "Players",
    found: "{count} found",
    type_more: "Type more of the name to see the others.",
    record_a_kill: "Record a kill",
    record_as_killed: "Record that they were killed",
    one_is_enough: "One of the first three is enough.",
    victim: "Victim",
    killer: "Killer",
    victims_code: "The victim's code",
    when_if_not_now: "When, if not just now",
    outside_the_ring: "Outside the ring: self-defence, a bounty or a late report",
    next: "Next",
    add_a_late_player: "Add a late player",
    name: "Name",
    address: "E-mail address",
    address_optional: "E-mail address (optional)",
    team_optional: "Team (optional)",
    change_details: "Change the name or other details",
    save: "Save",
    kill_count: "one kill|{count} kills",
    their_link: "Their link",
    link_shows_target: "It shows their target. Give it only to them.",
    to_copy: "To copy",
    offer_leave: "Take out of the game…",
    offer_new_code: "Give a new code…",
    offer_new_link: "Give a new link…",
    offer_shuffle: "Shuffle the ring…",
    offer_end: "End the game…",
    offer_leave_idle: "Take the idle out…",
    who_is_idle: "Who is idle?",
    no_kill_since: "No kill since",
    show: "Show",
    idle_of_the_living: "No kill since {day}: {idle} of the {alive} living",
    joined_since_and_stays: "joined since; stays",
    the_ring: "The ring",
    ring_shows_targets: "The ring (shows every target)",
    each_hunts_the_next: "Each hunts the next, and the last hunts the first.",

    // The log
    what_happened: "What happened",
    nothing_yet: "Nothing yet.",
    whole_log: "The whole log",
    older: "Older",
    undone: "undone",
    offer_undo: "Undo…",
    killed: "{killer} killed {victim}.",
    were_taken_out: "{names} was taken out.|{count} players were taken out: {names}.",
    joined: "{name} joined.",
    ring_was_shuffled: "The ring was shuffled.",
    game_was_ended: "The game was ended.",

    // Questions: a title, what will follow, the button and what was done
    no_go_back: "No, go back",
    asked_again: "Nothing was changed, because the game has changed since that page was opened. \
        This is what would happen now.",
    will_be_left: "One player will be in the game.|{count} players will be in the game.",
    will_win: "The game will be over, and {winner} will win.",
    will_tie: "The game will be over without a winner: {names} will tie.",
    will_reopen: "The game will no longer be over.",
    ask_kill: "Record that {killer} killed {victim}?",
    will_be_killed: "{victim} will be out, and {killer} will get the kill.",
    will_count_from: "The kill will be dated {time}.",
    do_kill: "Record the kill",
    ask_leave: "Take {name} out of the game?",
    will_leave: "{name} will be out, to nobody's credit. Their hunter will get their target.",
    do_leave: "Take {name} out",
    ask_leave_idle: "Take out everyone without a kill since {day}?",
    will_leave_idle: "This player will be out, to nobody's credit.|These {count} players will be \
        out, to nobody's credit.",
    do_leave_idle: "Take one player out|Take {count} players out",
    ask_join: "Add {name}?",
    will_join: "{name} will get a random place in the ring, so one other player will get a new \
        target.",
    do_join: "Add the player",
    did_join: "{name} has been added. Give them the link below.",
    ask_edit: "Change the details of {name}?",
    will_change: "{label}: “{old}” will become “{new}”.",
    do_change: "Save the change",
    did_edit: "The details of {name} have been saved.",
    ask_undo: "Take this back?",
    will_return: "{names} will be back in the game.|{count} players will be back in the game: \
        {names}.",
    will_lose_the_kill: "{killer} will lose the kill.",
    will_be_gone: "{name} will no longer be a player, and their link will stop working.",
    will_have_old_targets: "Everyone will have their earlier target again.",
    do_undo: "Take it back",
    did_undo: "Taken back: {event}",
    ask_shuffle: "Shuffle the ring?",
    will_shuffle: "Nearly everyone will get another target, so printed cards will be wrong. \
        Scores, codes and links will stay.",
    do_shuffle: "Shuffle the ring",
    ask_end: "End the game?",
    will_end: "No more kills will count.",
    do_end: "End the game",
    ask_new_link: "Give {name} a new link?",
    will_have_new_link: "The link that {name} has now will stop working, on their card too. You \
        will see the new one next.",
    do_new_link: "Give a new link",
    did_new_link: "{name} has a new link. It is below.",
    ask_new_code: "Give {name} a new code?",
    will_have_new_code: "The code on the card of {name} will no longer work. Their page will say \
        so, and show the new one.",
    do_new_code: "Give a new code",
    did_new_code: "{name} has a new code, which is on their page.",

    // Refusals
    nothing_was_changed: "Nothing was changed.",
    no_such_player: "There is no player “{name}”.",
    did_you_mean: "Did you mean:",
    is_already_out: "{name} is already out.",
    hunts_someone_else: "{killer} hunts someone else. To count it all the same, tick “Outside \
        the ring”.",
    name_is_taken: "There is already a player {name}. Add something that tells the two apart.",
    too_long: "That is too long. Shorten it to {limit} characters.",
    game_is_full: "The game is full.",
    fill_in_a_name: "Fill in a name.",
    not_an_address: "That is not a whole address. Write one such as an@example.org.",
    not_a_time: "Write a date with the year first, such as 2026-03-09 or 2026-03-09 21:15.",
    time_outside_the_game: "A kill's time must be between the draw and now.",
    name_killer_and_victim: "Name a killer, and another player as the victim.",
    nobodys_code: "Nobody in this game has that code.",
    code_no_longer_works: "That code has been used or replaced.",
    not_the_code_of: "That is not the code of {victim}.",
    over_until_undone: "The game is over. To reopen it, undo its last event.",
    would_leave_nobody: "That would leave nobody.",
    nobody_is_idle: "Nobody has been idle since {day}.",
    already_undone: "That is already undone.",
    no_such_event: "The log has no such event.",
    later_events_rest_on_it: "Later events rest on that one. Undo those first.",
    cannot_be_done: "That cannot be done: {cause}",
};
