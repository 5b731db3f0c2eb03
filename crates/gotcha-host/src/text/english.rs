//! Every sentence in English.

use super::catalogue::Catalogue;

#[rustfmt::skip]
pub(super) const ENGLISH: Catalogue = Catalogue {
    months: ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
    weekdays: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
    mission: "Mission",
    and: "and",

    // Dates and lists
    day_of_month: "{day} {month}",
    day_and_time: "{day} {time}",
    minutes_ahead: "in one minute|in {count} minutes",
    hours_ahead: "in {count} hours",
    days_ahead: "in {count} days",
    years_ahead: "in {count} years",
    minutes_ago: "one minute ago|{count} minutes ago",
    hours_ago: "{count} hours ago",
    days_ago: "{count} days ago",
    years_ago: "{count} years ago",
    time_in_zone: "{time} in the zone {zone} is {distance}.",
    rest_of_a_list: "{count} more",
    own_language: "English",
    quoted: "“{text}”",

    // Shared by pages, cards and mails
    link_preview: "A page of a game of Gotcha. A personal link is secret: do not pass it on.",
    your_target: "Your target",
    your_code: "Your code",
    keep_it_secret: "Keep it secret. Give it to whoever gets you.",
    alive: "alive",
    out: "out",
    out_and_cannot_win: "out, cannot win",
    wins: "{winner} wins!",
    wins_on_points: "{winner} wins on points, with {score} against {next}!",
    wins_on_points_alone: "{winner} wins on points, with {score}!",
    wins_on_kills: "{winner} wins, with the most kills among the living: {score}!",
    ended_in_a_tie: "It is a tie between {names}, with {score} each.",
    game_is_over: "The game is over.",
    thanks_for_playing: "Thanks for playing.",
    you_are_out: "You are out of the game.",
    if_out_by_mistake: "If that is a mistake, tell the organiser, who can take it back.",
    scoreboard: "The scoreboard",
    rules: "The rules",
    default_rules: "Everyone hunts one secret target, and is hunted by someone else. Get your \
        target by doing your mission, or by a tap on the shoulder if you have none.\n\nWhoever is \
        caught hands over their code and is out. Type that code on your own page, and you get \
        your next target.\n\nKeep it safe and friendly: no force, and nothing in traffic. The \
        organiser has the last word.",
    default_team_rules: "Each team hunts one secret team, and is hunted by another. Any of you may \
        get any member of your target team, by doing their mission, or by a tap on the shoulder if \
        they have none. You cannot get a team-mate.\n\nWhoever is caught hands over their code and \
        is out. Type that code on your own page. Once a whole team is out, its hunters take over \
        its target.\n\nKeep it safe and friendly: no force, and nothing in traffic. The organiser \
        has the last word.",
    announcement: "From the organiser",
    starts_at: "The game starts on {time}.",
    started_at: "The game started on {time}.",
    ends_at: "The game ends on {time}.",
    ended_at: "The game ended on {time}.",
    is_paused: "The game is paused.",
    wanted: "Wanted",
    anyone_may_get_them: "Any living player may get them, and report their code.",
    it_is_open_season: "It is open season: anyone may get anyone, until the organiser ends that.",
    deadline_at: "Deadline: {time}",
    idle_will_be_out: "Whoever has no new kill by then will be out.",
    idle_will_be_wanted: "Whoever has no new kill by then will be wanted: anyone may get them.",
    wanted_will_be_out: "Whoever is still wanted by then, for having made no kill, will be out.",
    ring_will_be_shuffled: "Everyone will then get a new target.",
    only_on_this_machine: "These links work only on this computer. To reach phones on your \
        network, start the server with --listen 0.0.0.0:8080, and open this page at the \
        computer's network address.",

    // Cards
    cards_title: "Gotcha cards",
    how_to_fold: "Print on one side, and cut along the solid lines. Fold the right panel over the \
        middle one, along the dashes, and staple it shut: only the name shows.",
    only_for: "Only for",
    your_secret_page: "Your secret page",
    card_is_shortened: "Shortened. Your page or the organiser has the rest.",

    // The scoreboard
    scores_title: "Gotcha scores",
    still_in: "{alive} of {all} players are still in the game.",
    as_of: "As of {time}",
    latest_to_fall: "The latest to fall",
    survivors: "Survivors",
    player: "Player",
    kills: "Kills",
    winner: "winner",
    have_signed_up: "1 player has signed up.|{count} players have signed up.",
    points: "Points",
    most_points_wins: "Whoever has the most points wins, alive or killed. A \
        player who misses a deadline and is out, or is taken out, cannot win.",

    // Teams and points
    a_kill_is_worth: "A kill is worth one point.|A kill is worth {count} points.",
    a_death_costs: "Being killed costs one point.|Being killed costs {count} points.",
    a_death_gives: "Being killed gives one point.|Being killed gives {count} points.",
    last_team_wins: "The last team left wins, with its fallen members. If the game is ended \
        earlier, the living team with the most kills does.",
    team_with_most_points_wins: "The team with the most points wins, alive or killed, unless all \
        its members missed a deadline or were taken out.",
    team: "Team",
    teams_left: "One team is left.|{count} teams are left.",
    your_team: "Your team: {team}",
    your_team_with: "Your team: {team}, with {mates}",
    your_target_team: "Your target team",
    your_team_wins: "Your team wins!",
    you_win_with_your_team: "You still win if your team does.",
    one_kill_saves_the_team: "A kill by any member counts for the whole team.",
    invite_team_mates: "Send this link to your team-mates, and to nobody else. It signs them up \
        for your team.",
    link_for_team_mates: "The link for your team-mates",
    your_team_is_full: "Your team is complete.",
    name_of_your_team: "The name of your new team",
    name_of_your_team_hint: "Next you get a link for your team-mates. Has one of them signed up \
        already? Then use their link. Without a name, the team gets yours.",
    teams_have_up_to: "Everyone plays alone.|A team has up to {count} players.",
    you_join_team: "You sign up for team {team}.",
    team_has_signed_up: "A team has this name already. If it is yours, ask a team-mate for the \
        link on their page. If not, choose another name for your team.",
    this_team_is_full: "This team is full",
    if_the_team_is_full: "If you have just signed up, use the link that you got then. If not, ask \
        the organiser, or start a team with the game's own link.",
    team_link_is_old: "This link for a team is out of date",
    ask_a_team_mate: "Check that you have all of it, or ask a team-mate for the link that is on \
        their page now.",
    teams: "Teams",
    teams_and_pairs: "Teams and pairs",
    players_in_a_team: "Players in one team",
    there_are_no_teams: "there are no teams",
    hunt_together: "hunt together",
    are_kept_apart: "play alone, and are kept apart",
    most_in_a_team: "The most players in a team that hunts together (optional)",
    teams_hunt_together: "The players of a team hunt together, and win together.",
    teams_are_kept_apart: "Everyone plays alone. A draw or a shuffle lets nobody hunt their own \
        team, if it can.",
    everyone_plays_alone: "Everyone plays alone, and may get any target.",
    how_to_change_a_team: "Tap a player to rename their team, or until the draw to move them to \
        another.",
    pairs_kept_apart: "Pairs that are kept apart",
    do_not_hunt_each_other: "{one} and {other} do not hunt each other.",
    does_not_hunt: "{hunter} does not hunt {target}.",
    team_hint: "Type the name of a team that exists, or of a new one.",
    rename_the_team: "Rename the team",
    name_of_the_team: "Name of the team",
    team_column: "The column with the teams (optional)",
    no_such_team_column: "The sheet has no such column. Type its header here, and choose the file \
        again. The sheet has: {headers}.",
    column_gives_one_team: "This column puts everyone in one team, and a game needs two.",
    will_have_teams: "There will be one team: {teams}.|There will be {count} teams: {teams}.",
    will_join_team: "{name} will be in team {team}.",
    will_leave_a_team: "{name} will be out, to nobody's credit. Their team plays on.",
    points_for_a_kill: "Points for a kill",
    points_for_a_death: "Points for being killed",
    not_a_number_from: "Write a whole number from {least} to {most}.",
    name_the_victim_and_killer: "Name the killer, and the victim or their code.",
    several_could_be_meant: "That could be several players of one team. Name this one too.",
    team_mates_cannot_kill: "Team-mates cannot kill each other.",
    team_name_is_taken: "There is already a team {team}.",
    team_is_full: "Team {team} cannot have more than {limit} players.",
    teams_are_fixed: "The ring has been drawn, so nobody can change teams.",
    draw_needs_two_teams: "A draw needs two teams.",

    // Signing up
    sign_up_for: "Join {title}",
    your_name: "Your first and last name",
    name_is_public: "It will be on the scoreboard.",
    address_is_for: "For news of the game. No player sees it.",
    your_hunter_sees_this: "Whoever hunts you sees this.",
    sign_me_up: "Sign me up",
    name_has_signed_up: "Someone has signed up with this name. If that was you, use the link that \
        you got, or ask the organiser for it. If not, add something that tells you apart.",
    name_needs_a_letter: "A name needs a letter or a digit, and cannot have control characters.",
    address_is_used_up: "{limit} players have signed up with this address, which is the most. Use \
        another address, or none.",
    correction_or_second_player: "You have just signed up with this address, under another name. \
        Nothing has changed yet. Is this a correction, or a second player?",
    it_is_a_correction: "Correct my sign-up",
    it_is_a_second_player: "Sign up a second player",
    correct_or_withdraw: "Correct your details, or withdraw",
    offer_own_withdrawal: "Withdraw from this game…",
    ask_the_organiser_to_change_it: "Nothing was changed, as the ring has been drawn. Ask the \
        organiser to do it.",
    you_have_withdrawn: "You have withdrawn",
    you_can_sign_up_again: "Your name, address and answers are gone from this game. Until the \
        draw, you can sign up again.",
    questions_have_changed: "The organiser has just changed the questions. Check your answers, \
        and send the form again.",
    scan_to_sign_up: "Scan to sign up",
    sign_up_closed: "Sign-up has closed",
    sign_up_full: "This link takes no more sign-ups",
    ask_to_join_late: "Ask the organiser, who can still add you.",
    find_your_page: "Signed up already? Your own page is at the link that you got then: look in \
        your browser’s history, on your card or in your mail. The organiser can also give it to \
        you again.",
    sign_up_rush: "Too many are signing up at once",
    try_in_a_minute: "You are not signed up yet. Try again in a minute.",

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
    code_came_too_late: "That code came too late to count. If you made the kill in time, tell the \
        organiser.",
    code_has_a_typo: "One of the characters is wrong. Compare them with the code once more.",
    not_a_code: "A code has nine letters and digits, and no 0, 1, I, L or O. Check it, and try \
        again.",
    not_your_targets_code: "That is not your target's code. Check whom you hunt now, and ask them \
        for their newest code.",
    too_many_guesses: "Too many wrong codes. Nothing was recorded; try again in a second.|Too \
        many wrong codes. Nothing was recorded; try again in {count} seconds.",
    you_joined_late: "You joined on {day}, with the game under way. You can start at once, and so \
        can your hunter.",
    got_you: "{killer} got you on {time}.",
    organiser_took_you_out: "The organiser took you out on {time}.",
    you_win: "You win!",
    your_kills: "Your kills: {kills}",
    you_are_in: "You are in!",
    start_not_set_yet: "The organiser has not set the start yet.",
    keep_this_link: "Keep this link",
    target_will_be_here: "Your target will be on this page once the game starts. Bookmark it or \
        send it to yourself, and give it to nobody else.",
    no_kill_counts_now: "No kill can be reported until it goes on.",
    code_was_not_taken: "No code counts right now, so nothing was recorded. If you made a kill in \
        time, tell the organiser.",
    you_are_wanted: "You are wanted: anyone may get you, until the organiser lifts that.",
    you_are_wanted_until_a_kill: "You are wanted: anyone may get you, until you make a kill.",
    you_are_back: "You are back in the game since {day}, with a new code.",
    you_missed_the_deadline: "You had no new kill at the deadline of {time}.",
    you_are_safe: "You are safe from this deadline.",
    you_are_not_safe: "You are not safe yet: make a kill before then.",
    you_need_a_kill_after: "To be safe from this one, make a kill after {time}.",
    a_pause_spares_everyone: "If the game is still paused then, this deadline spares everyone.",
    waits_for_the_organiser: "Reports may not have come through, so a deadline or the end waits \
        for the organiser. Tell them of any kill that you could not report.",
    you_cannot_win: "So you cannot win, whatever your points.",
    you_can_still_win: "You can still win on points.",
    your_points: "Your points: {points}",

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
    file_too_large: "That file is too large",
    sheet_limit: "Nothing was changed. A sheet can have up to {size} MB: save it without \
        pictures, or as CSV.",

    // The host's pages
    games_are_played_here: "Games of Gotcha are played here",
    use_your_link: "Each game has its own links. Use the one that you were given, or ask your \
        organiser.",
    your_games: "Your games",
    host_page_is_secret: "This page opens every game, so keep its link to yourself.",
    a_new_game: "A new game",
    make_the_game: "Make the game",
    choose_a_zone: "Choose where the game is played",
    fill_in_a_title: "Fill in a title.",
    open_as_organiser: "Open the organiser's page",
    link_for_the_organiser: "The link to give its organiser",
    file_cannot_be_read: "{file} cannot be opened. The server's log says why.",
    file_is_a_copy: "{file} is a copy of {original}. It is left alone, or the players would get \
        their deadlines and mails twice.",
    files_are_one_game: "{file} and another file here are one game. Neither is served until you \
        choose the right one.",
    file_has_a_bad_name: "{file} is not served, as a name can have only the letters a to z in \
        lower case, digits and hyphens. Rename it to serve it.",
    last_event_was_on: "The last event was on {time}.",
    offer_serve_file: "Serve this file…",
    ask_serve_file: "Serve {file}?",
    will_leave_the_other_files: "The other files of this game stay in the folder as copies, and \
        are not served.",
    offer_delete_file: "Delete this file…",
    will_delete_one_file: "Only this file will be deleted.",
    it_is_about: "This is for the game {title}.",
    pass_on_the_new_link: "{title} has a new link for its organiser. Pass it on from the list \
        below.",
    question_no_longer_applies: "That question no longer applies, so nothing more was changed. \
        These are the games as they are now.",
    restore_a_backup: "Restore a backup",
    the_backup_file: "The backup, a .gotcha file",
    ask_restore: "Restore {title} from this backup?",
    do_restore: "Restore the backup",
    did_restore: "{title} has been restored. The links and codes from the time of the backup work \
        again.",
    the_backup_has: "In the backup: {state} {time}",
    will_replace_the_game: "It will replace the game as it is now, and all that has happened since \
        will be lost. Now: {state} {time}",
    players_are_not_told: "Nobody is told of this. The organiser can send an announcement, which \
        also gives everyone their target again.",
    old_links_work_again: "The links and codes from the time of the backup will work again, also \
        those that were replaced since. Players who were erased since will be back.",
    backup_limit: "Nothing was changed. A backup can have up to {size} MB here. Put a larger one \
        in the host's folder.",
    not_a_backup: "That is not a backup of a game, or it is damaged",
    choose_a_gotcha_file: "Nothing was changed. Choose the .gotcha file that “Download a backup” \
        gave.",
    backup_is_newer: "That backup is from a later version",
    upgrade_the_server: "Nothing was changed. Upgrade Spellen on this server, and try again.",

    // The organiser's pages
    organiser: "Organiser",
    overview: "Overview",
    players_alive: "One player is alive.|{count} players are alive.",
    find_a_player: "Find a player by name or address",
    search: "Search",
    players: "Players",
    found: "{count} found",
    record_a_kill: "Record a kill",
    record_a_kill_before_the_end: "Record a kill from before the end",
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
    all_players: "All players",
    more: "More",
    the_result: "The result",
    point_count: "one point|{count} points",
    announce_something: "Announce something",
    change_the_announcement: "Change the announcement",
    announcement_hint: "Empty it to take it down.",
    keep_it_moving: "Keep it moving",
    make_someone_wanted: "Make someone wanted",
    one_player_at_a_time: "To revive one player or give them points, find them under “All \
        players”.",
    give_points: "Give or take points",
    points_hint: "With a minus sign, they are taken away.",
    reason_optional: "What for (optional)",
    offer_wanted: "Make wanted…",
    offer_lift: "No longer wanted…",
    offer_open_season: "Make everyone wanted…",
    offer_lift_all: "Let nobody be wanted…",
    offer_revive: "Revive…",
    offer_revive_all: "Revive everyone…",
    offer_new_round: "Start a new round…",
    offer_withdraw: "Remove this sign-up…",

    // The organiser's steps before the draw
    step_set_up: "1. Set it up",
    keep_organiser_link: "Bookmark this page: its link is your only key. Then choose the rules, \
        the questions and the times.",
    step_invite: "2. Invite players",
    sign_up_link: "The link to sign up",
    poster_to_print: "A poster to print",
    latest_sign_ups: "The latest to sign up",
    add_a_player: "Add a player yourself",
    upload_a_sheet: "Upload a sheet of players",
    the_sheet: "The sheet",
    sheet_hint: "CSV, Excel or ODS as it was downloaded, up to {size} MB. A column with the same \
        header as one of your questions fills that in.",
    name_column: "The column with the names (optional)",
    name_column_hint: "Only if it is not found by itself. Join two with a +.",
    step_draw: "3. Draw the ring",
    drawn_at_the_start: "The ring is drawn then, by itself. Draw earlier only if you want to \
        print cards.",
    draw_or_set_a_start: "Draw when everyone is in, or set a start and it happens by itself.",
    offer_draw: "Draw now…",
    start_has_lapsed: "The game did not start on {time}, as fewer than two had signed up. Sign-up \
        is still open: set a new start, or draw it yourself.",

    // The organiser's settings
    settings: "Rules and settings",
    game_title: "Title",
    language: "Language",
    one_a_line: "One on each line",
    questions_for_players: "Questions for players ({number})",
    columns_hint: "Such as “Study” or “Class”. Each player's answer is shown to their hunter.",
    missions: "Missions",
    missions_count: "Missions ({number})",
    missions_hint: "Such as “Pin a clothes peg on their sleeve”. After the draw, whoever had one \
        that you change or remove gets another.",
    who_wins: "Who wins?",
    winner_is: "The winner is",
    winner_is_alive: "the survivor with the most kills",
    winner_has_points: "whoever has the most points",
    offer_new_sign_up_link: "Replace the link to sign up…",

    // The organiser's clock
    times: "Times and deadlines",
    times_and_pause: "Times, pause and end",
    it_is_now: "It is now {time} in {zone}. All times are in that zone.",
    another_zone: "Choose another time zone",
    time_zone: "Time zone",
    start_optional: "Start (optional)",
    end_optional: "End (optional)",
    deadlines: "Deadlines",
    who_counts_as_idle: "A deadline deals with whoever has made no kill since the last one that \
        did so, or since the start. It spares those who came in since, and never puts everyone \
        out.",
    add_a_deadline: "Add a deadline",
    when: "When",
    what_of_the_idle: "Those without a kill",
    they_become_wanted: "become wanted",
    they_are_out: "are out",
    wanted_are_out: "are out, if they are still wanted from an earlier deadline",
    nothing: "are left alone",
    then_shuffle: "Then shuffle the ring",
    offer_cancel: "Cancel…",
    offer_pause: "Pause the game…",
    offer_resume: "Resume the game…",

    // The organiser's files
    cards_and_files: "Cards and backup",
    cards_come_after_the_draw: "Cards and the mail merge are here after the draw.",
    these_show_targets: "All of these show targets and codes.",
    cards_to_print: "Open the cards to print",
    mail_merge: "Mail merge",
    download_for_everyone: "Download for all the living",
    download_for_news: "Download for the one with news|Download for the {count} with news",
    offer_told: "I have sent it…",
    backup: "Backup",
    backup_hint: "The whole game in one file, with every secret in it. To go back to it, have the \
        host restore it.",
    download_a_backup: "Download a backup",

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
    something_happened: "Something happened in the game.",
    game_was_paused: "The game was paused.",
    game_was_resumed: "The game was resumed.",
    deadline_passed: "A deadline passed.",
    deadline_put_out: "A deadline put out {names}.|A deadline put out {count} players: {names}.",
    deadline_made_wanted: "A deadline made {names} wanted.|A deadline made {count} players \
        wanted: {names}.",
    and_then_shuffled: "{event} Then the ring was shuffled.",
    became_wanted: "{names} became wanted.|{count} players became wanted: {names}.",
    are_no_longer_wanted: "{names} stopped being wanted.|{count} players stopped being wanted: \
        {names}.",
    season_was_opened: "Open season began.",
    all_wanted_was_lifted: "Everyone stopped being wanted.",
    were_revived: "{names} was revived.|{count} players were revived: {names}.",
    got_points: "{name} got one point.|{name} got {count} points.",
    with_reason: "{event} For: {reason}",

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
    stays_as_revived: "{names} has been revived since, so that stays in the log.|{count} players \
        have been revived since, so that stays in the log: {names}.",
    will_lose_the_kill: "{killer} will lose the kill.",
    will_be_gone: "{name} will no longer be a player, and their link will stop working.",
    will_have_old_targets: "Everyone will have their earlier target again.",
    do_undo: "Take it back",
    did_undo: "Taken back: {event}",
    ask_shuffle: "Shuffle the ring?",
    will_shuffle: "Everyone will get a new target, as far as teams and pairs allow, so printed \
        cards will be wrong. Scores, codes and links will stay.",
    do_shuffle: "Shuffle the ring",
    ask_end: "End the game?",
    will_end: "No later kill will count, and no new round can follow.",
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

    // Questions about sign-ups and settings
    ask_save: "Save this change?",
    did_save: "That has been saved.",
    ask_withdraw: "Remove the sign-up of {name}?",
    do_withdraw: "Remove {name}",
    did_withdraw: "{name} has been removed.",
    offer_erase: "Erase this player…",
    ask_erase: "Erase {name} for good?",
    do_erase: "Erase for good",
    did_erase: "The player has been erased.",
    will_erase: "{name} will no longer play. Their name, address and answers will be gone from \
        every page and from the game's file, but not from backups that were downloaded.",
    kills_stay_under: "Kills by them and of them still count, under the name “{label}”.",
    was_erased: "This player has been erased, and cannot come back.",
    cannot_be_undone: "This cannot be undone.",
    will_include_copies: "It includes the copies of this game on the server: {files}.",
    offer_delete: "Delete this game…",
    ask_delete: "Delete {title} for good?",
    do_delete: "Delete for good",
    did_delete: "{title} has been deleted.",
    will_delete_everything: "The game will be gone from the server, with all its names, addresses \
        and scores. Every link to it will stop working.",
    game_was_deleted: "This game has been deleted",
    nothing_of_it_is_left: "Its names, addresses and scores are gone from the server.",
    offer_new_organiser_link: "Replace the organiser's link…",
    ask_new_organiser_link: "Replace the organiser's link?",
    will_have_new_organiser_link: "The present link will stop working, for everyone who has it. \
        The players' links stay as they are.",
    bookmark_the_new_link: "This page now has a new link. Bookmark it, as the old one no longer \
        works.",
    ask_new_sign_up_link: "Replace the link to sign up?",
    will_have_new_sign_up_link: "The present link will stop working, on posters too. Those who \
        have signed up will stay.",
    did_new_sign_up_link: "There is a new link to sign up. It is on the overview.",
    ask_draw: "Draw the ring with {number} players?",
    will_close_sign_up: "Sign-up will close, and this cannot be undone. You will still be able to \
        add late players.",
    will_see_targets_at: "Players will see their targets from {time}.",
    will_start_at_once: "The hunt will start at once.",
    do_draw: "Draw the ring",
    did_draw: "The ring has been drawn. Each player will find their target on their own page.",
    will_ask: "Players will be asked: {columns}.",
    will_ask_nothing: "Players will be asked only for their name and address.",
    will_erase_answers: "One answer to a question that is gone will be erased.|{count} answers to \
        questions that are gone will be erased.",
    last_alive_wins: "The last one alive wins. If the game is ended earlier, the living player \
        with the most kills does.",
    ask_announce: "Announce this?",
    will_announce: "It will be on every player's page and on the public scoreboard. If this \
        server sends mail, each living player will get it once.",
    do_announce: "Announce it",
    did_announce: "It has been announced.",
    ask_unannounce: "Take the announcement down?",
    ask_told: "Have these players been told?",
    will_count_as_told: "This player will have no news until something changes, and will not be \
        mailed.|These {count} players will have no news until something changes, and will not be \
        mailed.",
    do_told: "Note them as told",

    // Questions about an uploaded sheet
    ask_import: "Add one player from this sheet?|Add {count} players from this sheet?",
    do_import: "Add one player|Add {count} players",
    did_import: "One player has been added. They get their link on a card or in a mail, after the \
        draw.|{count} players have been added. They get their links on cards or in mails, after \
        the draw.",
    will_use_columns: "These columns will be used: {columns}.",
    will_not_use_columns: "These columns will not be used: {columns}.",
    sheet_has_nobody_new: "Nobody in this sheet is new",
    do_go_on: "Go on",
    will_fill_in: "One missing answer will be filled in.|{count} missing answers will be filled \
        in.",
    new_players: "New",
    passed_over_as_known: "Passed over, as they have signed up already",
    passed_over_by_name: "Passed over, as this name has signed up and no address tells the two \
        apart",
    passed_over_as_removed: "Passed over, as they were removed after an earlier upload",
    too_much_for_the_messages: "The messages of all players together would pass 100 MB. Use fewer \
        or shorter questions, missions and answers.",
    sheet_has_no_addresses: "The sheet has no e-mail addresses.",
    check_the_accents: "The file's encoding had to be guessed, so check the accents in the names \
        below.",
    only_first_names: "Only first names were found.",
    row_is_skipped: "Row {row} has no name of its own, and will be skipped.",
    has_a_bad_address: "The address of {name} is not a whole one, and will be left out.",
    signed_up_twice: "{name} is there more than once. The last row will count.",
    namesakes_are_numbered: "Several are called {name}, and each will get a number.",
    share_an_address: "{names} have one address, so they can read each other's target.",
    check_row: "Row {row} may have been misread, so check that name below.",
    more_warnings: "There is one more such remark.|There are {count} more such remarks.",
    upload_it_again: "The server no longer has that file. Upload it again.",
    not_a_sheet: "That file is no sheet that can be read. Save it as .xlsx, .ods or .csv, without \
        a password.",
    hidden_rows_are_left_out: "{count} row is hidden or filtered, and is left out.|{count} rows \
        are hidden or filtered, and are left out.",
    sheet_has_a_password: "This file is protected by a password. Save a copy without one, and \
        upload that.",
    save_in_another_format: "A {kind} file cannot be read. Save it as .xlsx or .csv, and upload \
        that.",
    which_column: "It is not clear which column holds the names. Type its header here, and choose \
        the file again. The sheet has: {headers}.",
    sheet_needs_a_header: "The sheet needs a first row with a different header for each column, \
        such as “Name”.",
    sheet_holds_too_much: "The sheet holds too much for one game.",
    sheet_has_no_players: "There are no players in that file.",
    row_has_a_stray_quote: "Row {row} has a quotation mark that is not closed. Take it out, and \
        upload the file again.",
    row_has_no_name: "Row {row} has an address in place of a name. Add the name, and upload the \
        file again.",
    row_too_long: "Row {row} has a text of over {limit} characters. Shorten it, and upload the \
        file again.",
    name_is_there_twice: "{name} is there twice, without addresses to tell them apart. Remove a \
        row, or make the names differ.",

    // Questions about the clock
    will_use_zone: "All times will be read and shown in {zone}.",
    will_keep_their_moments: "The times that are set will stay at the same moment, so they may \
        show another hour. Check them next.",
    will_be_drawn_at: "On {time} sign-up will close, the ring will be drawn and the hunt will \
        start.",
    will_wait_until: "Until {time} players will see no target, and will not be able to report a \
        kill.",
    will_wait_for_the_draw: "The game will start only when you draw the ring.",
    will_end_at: "The game will end on {time}.",
    will_have_no_end: "The game will go on until one is left, or you end it.",
    ask_deadline: "Add a deadline on {time}?",
    will_replace_a_deadline: "It will replace the deadline that is set for that time.",
    lies_outside_the_game: "That is before the start or after the end, so nobody will count as \
        idle.",
    do_deadline: "Add the deadline",
    ask_cancel_deadline: "Cancel the deadline of {time}?",
    will_not_happen: "Nothing will happen at that time.",
    do_cancel_deadline: "Cancel the deadline",
    will_not_fall_due_again: "This deadline will not fall due again.",
    ask_pause: "Pause the game?",
    will_pause: "Players will not be able to report kills, though you can still record them. The \
        end will not move, and a deadline in the pause will spare everyone.",
    do_pause: "Pause the game",
    ask_resume: "Resume the game?",
    will_resume: "Players will be able to report kills again.",
    do_resume: "Resume the game",
    what_about_the_held: "Should what was held still happen?",
    why_it_is_held: "The site was down or could not save a report, so players may have missed \
        their chance. The game is paused until you choose. First record the kills that were \
        missed, each with its time.",
    the_end_at: "The end: {time}",
    offer_run_held: "Carry it out…",
    offer_drop_held: "Drop it…",
    ask_run_held: "Carry out what was held?",
    do_run_held: "Carry it out",
    did_run_held: "What was held has been carried out.",
    ask_drop_held: "Drop what was held?",
    do_drop_held: "Drop it",
    did_drop_held: "What was held has been dropped.",
    will_be_dropped: "What was planned for {time} will not happen.",
    will_be_logged: "The log will say, for {time}: {event}",

    // Questions about wanted players, revivals and points
    ask_wanted: "Make {name} wanted?",
    will_be_wanted: "Anyone will be allowed to get {name}, and every page will say so.",
    do_wanted: "Make {name} wanted",
    ask_lift: "Let {name} no longer be wanted?",
    will_have_one_hunter: "Only their own hunter will be allowed to get {name}.",
    do_lift: "Call off the search",
    ask_lift_all: "Let nobody be wanted any more?",
    will_all_have_one_hunter: "Everyone will be allowed to get only their own target.",
    ask_open_season: "Make everyone wanted?",
    will_be_open_season: "Anyone will be allowed to get anyone, until you call it off.",
    do_open_season: "Make everyone wanted",
    ask_revive: "Revive {name}?",
    do_revive: "Revive {name}",
    ask_revive_all: "Revive everyone who was killed or missed a deadline?",
    do_revive_all: "Revive one player|Revive {count} players",
    will_be_revived: "{names} will be back at a random place, with the same link and score. The \
        code on their card will no longer work.|These {count} players will be back at random \
        places, with the same links and scores. The codes on their cards will no longer work.",
    will_be_out_again: "{names} will be out again.|{count} players will be out again: {names}.",
    ask_award: "Give {name} one point?|Give {name} {count} points?",
    will_have_points: "{name} will have one point.|{name} will have {count} points.",
    do_award: "Give the points",

    // Refusals
    nothing_was_changed: "Nothing was changed.",
    no_such_player: "There is no player “{name}”.",
    did_you_mean: "Did you mean:",
    is_already_out: "{name} is already out.",
    hunts_someone_else: "{killer} hunts someone else. To count it all the same, tick “Outside the \
        ring”.",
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
    nothing_new_in_it: "That is as it was.",
    too_many_lines: "That is too many. Keep it to {limit}.",
    line_too_long: "One line is too long. Shorten it to {limit} characters.",
    not_drawn_yet: "The ring has not been drawn yet.",
    already_drawn: "The ring has been drawn, so sign-up has closed.",
    draw_needs_two: "A draw needs two players.",
    start_has_passed: "The game has started, so its start cannot be changed.",
    is_not_paused: "The game is not paused.",
    choose_about_the_held_first: "A deadline or the end is held. First choose on the overview what \
        becomes of it.",
    nothing_is_held: "Nothing is held any more.",
    must_be_before_the_end: "The end has passed. Give the time of the kill, which must be before \
        it.",
    time_has_passed: "That time has passed. Choose one that lies ahead.",
    clocks_skip_that_time: "That time does not exist, as the clocks go forward then. Choose \
        another.",
    no_such_zone: "There is no time zone “{zone}”.",
    end_before_start: "The end must be after the start.",
    deadline_does_nothing: "This deadline would do nothing. Choose something here, or shuffle the \
        ring.",
    no_such_deadline: "That deadline has passed, or was cancelled.",
    is_not_wanted: "{name} is not wanted.",
    nobody_is_wanted: "Nobody is wanted.",
    is_still_alive: "{name} is alive.",
    nobody_to_revive: "There is nobody to revive.",
    was_revived_since: "{name} has been revived since. Undo that first.",
    not_an_award: "Write a whole number from -{limit} to {limit}, other than 0.",
};
