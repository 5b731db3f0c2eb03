//! Every sentence in German.

use super::catalogue::Catalogue;

#[rustfmt::skip]
pub(super) const GERMAN: Catalogue = Catalogue {
    months: ["Jan.", "Feb.", "März", "Apr.", "Mai", "Juni", "Juli", "Aug.", "Sep.", "Okt.", "Nov.", "Dez."],
    weekdays: ["Mo.", "Di.", "Mi.", "Do.", "Fr.", "Sa.", "So."],
    mission: "Auftrag",
    and: "und",

    // Dates and lists
    day_of_month: "{day}. {month}",
    day_and_time: "{day} um {time}",
    minutes_ahead: "in einer Minute|in {count} Minuten",
    hours_ahead: "in {count} Stunden",
    days_ahead: "in {count} Tagen",
    years_ahead: "in {count} Jahren",
    minutes_ago: "vor einer Minute|vor {count} Minuten",
    hours_ago: "vor {count} Stunden",
    days_ago: "vor {count} Tagen",
    years_ago: "vor {count} Jahren",
    time_in_zone: "{time} in der Zeitzone {zone} ist {distance}.",
    rest_of_a_list: "{count} weitere",
    own_language: "Deutsch",
    quoted: "„{text}“",

    // Shared by pages, cards and mails
    link_preview: "Eine Seite eines Gotcha-Spiels. Ein persönlicher Link ist geheim: Gib ihn \
        nicht weiter.",
    your_target: "Dein Ziel",
    your_code: "Dein Code",
    keep_it_secret: "Halte ihn geheim. Gib ihn der Person, die dich erwischt.",
    alive: "lebt",
    out: "raus",
    out_and_cannot_win: "raus, kann nicht gewinnen",
    wins: "{winner} gewinnt!",
    wins_on_points: "{winner} gewinnt nach Punkten, mit {score} zu {next}!",
    wins_on_points_alone: "{winner} gewinnt nach Punkten, mit {score}!",
    wins_on_kills: "{winner} gewinnt, mit den meisten Morden unter den Lebenden: {score}!",
    ended_in_a_tie: "Unentschieden zwischen {names}, jeweils {score}.",
    game_is_over: "Das Spiel ist vorbei.",
    thanks_for_playing: "Danke fürs Mitspielen.",
    you_are_out: "Du bist aus dem Spiel.",
    if_out_by_mistake: "Wenn das ein Irrtum ist, sag es der Spielleitung. Sie kann es \
        zurücknehmen.",
    scoreboard: "Der Spielstand",
    rules: "Die Regeln",
    default_rules: "Alle jagen ein geheimes Ziel und werden von jemand anderem gejagt. Erwische \
        dein Ziel, indem du deinen Auftrag erfüllst, oder mit einem Tippen auf die Schulter, wenn \
        du keinen hast.\n\nWer erwischt wird, gibt den eigenen Code ab und ist raus. Tippe diesen \
        Code auf deiner Seite ein, und du bekommst dein nächstes Ziel.\n\nBleib sicher und \
        freundlich: keine Gewalt, und nichts im Straßenverkehr. Die Spielleitung hat das letzte \
        Wort.",
    default_team_rules: "Jedes Team jagt ein geheimes Team und wird von einem anderen gejagt. Ihr \
        alle dürft jedes Mitglied eures Zielteams erwischen, mit dem Auftrag, der bei ihm steht, \
        oder sonst mit einem Tippen auf die Schulter. Das eigene Team ist tabu.\n\nWer erwischt \
        wird, gibt den eigenen Code ab und ist raus. Tippe diesen Code auf deiner Seite ein. Ist \
        ein ganzes Team raus, übernimmt das jagende Team sein Ziel.\n\nBleib sicher und \
        freundlich: keine Gewalt, und nichts im Straßenverkehr. Die Spielleitung hat das letzte \
        Wort.",
    announcement: "Von der Spielleitung",
    starts_at: "Das Spiel beginnt am {time}.",
    started_at: "Das Spiel begann am {time}.",
    ends_at: "Das Spiel endet am {time}.",
    ended_at: "Das Spiel endete am {time}.",
    is_paused: "Das Spiel ist pausiert.",
    wanted: "Gesucht",
    anyone_may_get_them: "Alle Lebenden dürfen sie erwischen und ihren Code melden.",
    it_is_open_season: "Alle werden gesucht: Alle dürfen alle erwischen, bis die Spielleitung das \
        aufhebt.",
    deadline_at: "Frist: {time}",
    idle_will_be_out: "Wer bis dahin keinen neuen Mord hat, ist raus.",
    idle_will_be_wanted: "Wer bis dahin keinen neuen Mord hat, wird gesucht und darf von allen \
        erwischt werden.",
    wanted_will_be_out: "Wer dann noch wegen eines fehlenden Mordes gesucht wird, ist raus.",
    ring_will_be_shuffled: "Alle bekommen dann ein neues Ziel.",
    only_on_this_machine: "Diese Links funktionieren nur auf diesem Computer. Um Handys in deinem \
        Netz zu erreichen, starte den Server mit --listen 0.0.0.0:8080 und öffne diese Seite \
        unter der Netzwerkadresse des Computers.",

    // Cards
    cards_title: "Gotcha-Karten",
    how_to_fold: "Drucke einseitig und schneide entlang der durchgezogenen Linien. Falte das \
        rechte Feld an der gestrichelten Linie über das mittlere und tackere es zu: Nur der Name \
        bleibt sichtbar.",
    only_for: "Nur für",
    your_secret_page: "Deine geheime Seite",
    card_is_shortened: "Gekürzt. Der Rest steht auf deiner Seite, oder frag die Spielleitung.",

    // The scoreboard
    scores_title: "Gotcha-Spielstand",
    still_in: "{alive} von {all} sind noch im Spiel.",
    as_of: "Stand: {time}",
    latest_to_fall: "Zuletzt ausgeschieden",
    survivors: "Überlebende",
    player: "Name",
    kills: "Morde",
    winner: "gewinnt",
    have_signed_up: "1 Person hat sich angemeldet.|{count} Personen haben sich angemeldet.",
    points: "Punkte",
    most_points_wins: "Wer die meisten Punkte hat, gewinnt, lebend oder ermordet. Wer durch eine \
        Frist oder die Spielleitung raus ist, kann nicht gewinnen.",

    // Teams and points
    a_kill_is_worth: "Ein Mord ist einen Punkt wert.|Ein Mord ist {count} Punkte wert.",
    a_death_costs: "Erwischt zu werden kostet einen Punkt.|Erwischt zu werden kostet {count} \
        Punkte.",
    a_death_gives: "Erwischt zu werden bringt einen Punkt.|Erwischt zu werden bringt {count} \
        Punkte.",
    last_team_wins: "Das letzte Team gewinnt, auch seine schon erwischten Mitglieder. Endet das \
        Spiel früher, gewinnt das lebende Team mit den meisten Morden.",
    team_with_most_points_wins: "Das Team mit den meisten Punkten gewinnt, lebend oder erwischt, \
        außer alle seine Mitglieder haben eine Frist verpasst oder wurden herausgenommen.",
    team: "Team",
    teams_left: "Ein Team ist übrig.|{count} Teams sind übrig.",
    your_team: "Dein Team: {team}",
    your_team_with: "Dein Team: {team}, mit {mates}",
    your_target_team: "Euer Zielteam",
    your_team_wins: "Dein Team gewinnt!",
    you_win_with_your_team: "Wenn dein Team gewinnt, gewinnst du mit.",
    one_kill_saves_the_team: "Ein Mord eines Mitglieds zählt für das ganze Team.",
    invite_team_mates: "Schick diesen Link an deine Teammitglieder und an niemanden sonst. Damit \
        melden sie sich für dein Team an.",
    link_for_team_mates: "Der Link für deine Teammitglieder",
    your_team_is_full: "Dein Team ist komplett.",
    name_of_your_team: "Der Name deines neuen Teams",
    name_of_your_team_hint: "Danach bekommst du einen Link für deine Teammitglieder. Ist schon \
        jemand von ihnen angemeldet? Dann nutze diesen Link. Ohne Namen bekommt das Team deinen.",
    teams_have_up_to: "Alle spielen allein.|Ein Team hat höchstens {count} Mitglieder.",
    you_join_team: "Du meldest dich für das Team {team} an.",
    team_has_signed_up: "Ein Team hat diesen Namen schon. Ist es deines, bitte ein Teammitglied um \
        den Link auf seiner Seite. Wähle sonst einen anderen Teamnamen.",
    this_team_is_full: "Dieses Team ist voll",
    if_the_team_is_full: "Hast du dich gerade angemeldet, nutze den Link von vorhin. Frag sonst \
        die Spielleitung, oder gründe mit dem Link des Spiels ein eigenes Team.",
    team_link_is_old: "Dieser Teamlink ist veraltet",
    ask_a_team_mate: "Prüfe, ob der Link vollständig ist, oder bitte ein Teammitglied um den Link, \
        der jetzt auf seiner Seite steht.",
    teams: "Teams",
    teams_and_pairs: "Teams und Paare",
    players_in_a_team: "Mitglieder eines Teams",
    there_are_no_teams: "es gibt keine Teams",
    hunt_together: "jagen gemeinsam",
    are_kept_apart: "spielen allein und werden getrennt gehalten",
    most_in_a_team: "Höchstzahl in einem Team, das gemeinsam jagt (optional)",
    teams_hunt_together: "Die Mitglieder eines Teams jagen und gewinnen gemeinsam.",
    teams_are_kept_apart: "Alle spielen allein. Beim Auslosen oder Mischen jagt möglichst niemand \
        das eigene Team.",
    everyone_plays_alone: "Alle spielen allein und können jedes Ziel bekommen.",
    how_to_change_a_team: "Tippe auf eine Person, um ihr Team umzubenennen oder sie bis zur \
        Auslosung in ein anderes zu verschieben.",
    pairs_kept_apart: "Paare, die getrennt gehalten werden",
    do_not_hunt_each_other: "{one} und {other} jagen einander nicht.",
    does_not_hunt: "{hunter} jagt {target} nicht.",
    team_hint: "Tippe den Namen eines bestehenden oder eines neuen Teams.",
    rename_the_team: "Das Team umbenennen",
    name_of_the_team: "Name des Teams",
    team_column: "Die Spalte mit den Teams (optional)",
    no_such_team_column: "Die Tabelle hat diese Spalte nicht. Tippe hier ihre Überschrift ein und \
        wähle die Datei erneut. Die Tabelle hat: {headers}.",
    column_gives_one_team: "Diese Spalte steckt alle in ein Team, und ein Spiel braucht zwei.",
    will_have_teams: "Es wird ein Team geben: {teams}.|Es wird {count} Teams geben: {teams}.",
    will_join_team: "{name} kommt ins Team {team}.",
    will_leave_a_team: "{name} ist dann raus, ohne dass es für jemanden zählt. Das Team spielt \
        weiter.",
    points_for_a_kill: "Punkte für einen Mord",
    points_for_a_death: "Punkte fürs Erwischtwerden",
    not_a_number_from: "Schreibe eine ganze Zahl von {least} bis {most}.",
    name_the_victim_and_killer: "Nenne, wer es war, und das Opfer oder seinen Code.",
    several_could_be_meant: "Das können mehrere aus einem Team sein. Nenne auch diese Person.",
    team_mates_cannot_kill: "Teammitglieder können einander nicht erwischen.",
    team_name_is_taken: "Es gibt schon ein Team {team}.",
    team_is_full: "Das Team {team} kann nicht mehr als {limit} Mitglieder haben.",
    teams_are_fixed: "Der Ring ist ausgelost, also kann niemand mehr das Team wechseln.",
    draw_needs_two_teams: "Eine Auslosung braucht zwei Teams.",

    // Signing up
    sign_up_for: "Mach mit bei {title}",
    your_name: "Dein Vor- und Nachname",
    name_is_public: "Er wird im Spielstand stehen.",
    address_is_for: "Für Neuigkeiten zum Spiel. Nur die Spielleitung sieht sie.",
    your_hunter_sees_this: "Wer dich jagt, sieht das.",
    sign_me_up: "Ich bin dabei",
    name_has_signed_up: "Jemand hat sich schon mit diesem Namen angemeldet. Warst du das, nimm \
        den Link, den du bekommen hast, oder frag die Spielleitung danach. Sonst ergänze etwas, \
        das euch unterscheidet.",
    name_needs_a_letter: "Ein Name braucht einen Buchstaben oder eine Ziffer und darf keine \
        Steuerzeichen enthalten.",
    address_is_used_up: "Mit dieser Adresse sind schon {limit} Personen angemeldet, mehr geht \
        nicht. Nimm eine andere Adresse oder keine.",
    correction_or_second_player: "Du hast dich gerade mit dieser Adresse unter einem anderen Namen \
        angemeldet. Noch ist nichts geändert. Ist das eine Korrektur oder eine zweite Person?",
    it_is_a_correction: "Meine Anmeldung korrigieren",
    it_is_a_second_player: "Eine zweite Person anmelden",
    correct_or_withdraw: "Angaben korrigieren oder abmelden",
    offer_own_withdrawal: "Von diesem Spiel abmelden…",
    ask_the_organiser_to_change_it: "Es wurde nichts geändert, denn der Kreis ist schon ausgelost. \
        Bitte die Spielleitung darum.",
    you_have_withdrawn: "Du bist abgemeldet",
    you_can_sign_up_again: "Dein Name, deine Adresse und deine Antworten sind aus diesem Spiel \
        entfernt. Bis zur Auslosung kannst du dich wieder anmelden.",
    questions_have_changed: "Die Spielleitung hat die Fragen gerade geändert. Prüfe deine \
        Antworten und sende das Formular noch einmal.",
    scan_to_sign_up: "Scannen und mitmachen",
    sign_up_closed: "Die Anmeldung ist geschlossen",
    sign_up_full: "Dieser Link nimmt keine Anmeldungen mehr an",
    ask_to_join_late: "Frag die Spielleitung, sie kann dich noch aufnehmen.",
    find_your_page: "Schon angemeldet? Deine eigene Seite hat den Link, den du damals bekommen \
        hast: Sieh im Verlauf deines Browsers, auf deiner Karte oder in deinen Mails nach. Die \
        Spielleitung kann ihn dir auch noch einmal geben.",
    sign_up_rush: "Gerade melden sich zu viele gleichzeitig an",
    try_in_a_minute: "Du bist noch nicht angemeldet. Versuche es in einer Minute wieder.",

    // Mails
    mail_subject: "{title}: Neuigkeiten für dich",
    hello: "Hallo {name},",
    for_your_eyes_only: "Diese Mail ist nur für dich, also achte darauf, dass niemand mitliest. \
        Sie ersetzt alle früheren.",
    report_on_your_page: "Ziel erwischt? Lass dir den Code geben und tippe ihn auf deiner eigenen \
        Seite ein. Teile diesen Link nie:",
    report_to_the_organiser: "Ziel erwischt? Lass dir den Code geben und gib ihn an die \
        Spielleitung weiter.",

    // A player's page
    type_the_code: "Erwischt? Tippe den Code ein, den du bekommst.",
    report_the_kill: "Mord melden",
    show_own_code: "Erwischt worden? Zeig deinen Code",
    code_has_changed: "Du hast einen neuen Code bekommen. Der auf einer älteren Karte oder Mail \
        gilt nicht mehr. Nimm den auf dieser Seite.",
    gotcha: "Gotcha! {victim} ist raus.",
    code_came_too_late: "Der Code kam zu spät und zählt nicht. Wenn der Mord rechtzeitig war, sag \
        es der Spielleitung.",
    code_has_a_typo: "Eines der Zeichen ist falsch. Vergleiche sie noch einmal mit dem Code.",
    not_a_code: "Ein Code hat neun Buchstaben und Ziffern, ohne 0, 1, I, L und O. Prüfe ihn und \
        versuche es noch einmal.",
    not_your_targets_code: "Das ist nicht der Code deines Ziels. Sieh nach, wen du jetzt jagst, \
        und frag nach dem neuesten Code.",
    too_many_guesses: "Zu viele falsche Codes. Es wurde nichts eingetragen; versuche es in einer \
        Sekunde wieder.|Zu viele falsche Codes. Es wurde nichts eingetragen; versuche es in \
        {count} Sekunden wieder.",
    you_joined_late: "Du bist am {day} ins laufende Spiel eingestiegen. Du kannst sofort \
        loslegen, aber du wirst auch sofort gejagt.",
    got_you: "{killer} hat dich am {time} erwischt.",
    organiser_took_you_out: "Die Spielleitung hat dich am {time} herausgenommen.",
    you_win: "Du gewinnst!",
    your_kills: "Deine Morde: {kills}",
    you_are_in: "Du bist dabei!",
    start_not_set_yet: "Die Spielleitung hat den Beginn noch nicht festgelegt.",
    keep_this_link: "Heb diesen Link auf",
    target_will_be_here: "Dein Ziel steht auf dieser Seite, sobald das Spiel beginnt. Setz ein \
        Lesezeichen oder schick dir den Link selbst, und gib ihn niemandem sonst.",
    no_kill_counts_now: "Bis es weitergeht, kann kein Mord gemeldet werden.",
    code_was_not_taken: "Gerade zählt kein Code, also wurde nichts eingetragen. Wenn dein Mord \
        rechtzeitig war, sag es der Spielleitung.",
    you_are_wanted: "Du wirst gesucht: Alle dürfen dich erwischen, bis die Spielleitung das \
        aufhebt.",
    you_are_wanted_until_a_kill: "Du wirst gesucht: Alle dürfen dich erwischen, bis dir selbst ein \
        Mord gelingt.",
    you_are_back: "Du bist seit dem {day} wieder im Spiel, mit einem neuen Code.",
    you_missed_the_deadline: "Du hattest zur Frist am {time} keinen neuen Mord.",
    you_are_safe: "Bei dieser Frist bist du in Sicherheit.",
    you_are_not_safe: "Du bist noch nicht in Sicherheit: Du brauchst bis dahin einen Mord.",
    you_need_a_kill_after: "Um hier in Sicherheit zu sein, brauchst du einen Mord nach {time}.",
    a_pause_spares_everyone: "Ist das Spiel dann noch pausiert, verschont diese Frist alle.",
    waits_for_the_organiser: "Meldungen kamen vielleicht nicht an, daher wartet eine Frist oder \
        das Ende auf die Spielleitung. Sag ihr jeden Mord, den du nicht melden konntest.",
    you_cannot_win: "Du kannst also nicht gewinnen, egal wie viele Punkte du hast.",
    you_can_still_win: "Du kannst noch nach Punkten gewinnen.",
    your_points: "Deine Punkte: {points}",

    // A request that cannot be served
    unknown_link: "Dieser Link funktioniert nicht",
    check_the_link: "Prüfe, ob er vollständig ist. Vielleicht wurde er auch ersetzt: Suche nach \
        einer neueren Mail oder frag die Spielleitung.",
    too_much_text: "Das war zu viel Text",
    form_cut_short: "Das Formular ist nicht angekommen",
    form_expired: "Dieses Formular ist abgelaufen",
    game_is_busy: "Das Spiel ist gerade beschäftigt",
    disk_is_full: "Die Festplatte des Servers ist voll",
    cannot_be_saved: "Das Spiel kann nicht gespeichert werden",
    cannot_be_read: "Die Datei des Spiels fehlt oder ist beschädigt",
    try_once_more: "Es wurde nichts eingetragen. Öffne deine Seite neu und versuche es noch \
        einmal.",
    tell_the_organiser: "Es wurde nichts eingetragen. Sag es der Spielleitung. Wenn du einen Code \
        hast, heb ihn auf: Er gilt auch später noch.",
    back_to_your_page: "Zurück zu deiner Seite",
    file_too_large: "Diese Datei ist zu groß",
    sheet_limit: "Es wurde nichts geändert. Eine Tabelle darf bis zu {size} MB groß sein: \
        Speichere sie ohne Bilder oder als CSV.",

    // The host's pages
    games_are_played_here: "Hier wird Gotcha gespielt",
    use_your_link: "Jedes Spiel hat eigene Links. Nimm den, den du bekommen hast, oder frag deine \
        Spielleitung.",
    your_games: "Deine Spiele",
    host_page_is_secret: "Diese Seite öffnet jedes Spiel, also behalte ihren Link für dich.",
    a_new_game: "Ein neues Spiel",
    make_the_game: "Spiel anlegen",
    choose_a_zone: "Wähle, wo gespielt wird",
    fill_in_a_title: "Trage einen Titel ein.",
    open_as_organiser: "Seite der Spielleitung öffnen",
    link_for_the_organiser: "Der Link für die Spielleitung",
    file_cannot_be_read: "{file} lässt sich nicht öffnen. Das Protokoll des Servers sagt, \
        warum.",
    file_is_a_copy: "{file} ist eine Kopie von {original}. Sie bleibt unberührt, sonst bekämen \
        alle ihre Fristen und Mails doppelt.",
    files_are_one_game: "{file} und eine andere Datei hier sind dasselbe Spiel. Keine davon läuft, \
        bis du die richtige wählst.",
    file_has_a_bad_name: "{file} läuft nicht, denn ein Name darf nur die Kleinbuchstaben a bis z, \
        Ziffern und Bindestriche enthalten. Benenne die Datei um, damit sie läuft.",
    last_event_was_on: "Das letzte Ereignis war am {time}.",
    offer_serve_file: "Diese Datei verwenden…",
    ask_serve_file: "{file} verwenden?",
    will_leave_the_other_files: "Die anderen Dateien dieses Spiels bleiben als Kopien im Ordner \
        und laufen nicht.",
    offer_delete_file: "Diese Datei löschen…",
    will_delete_one_file: "Nur diese Datei wird gelöscht.",
    it_is_about: "Es geht um das Spiel {title}.",
    pass_on_the_new_link: "{title} hat einen neuen Link für die Spielleitung. Gib ihn aus der \
        Liste unten weiter.",
    question_no_longer_applies: "Diese Frage gilt nicht mehr, daher wurde nichts weiter geändert. \
        So stehen die Spiele jetzt.",
    restore_a_backup: "Eine Sicherung wiederherstellen",
    the_backup_file: "Die Sicherung, eine .gotcha-Datei",
    ask_restore: "{title} aus dieser Sicherung wiederherstellen?",
    do_restore: "Sicherung wiederherstellen",
    did_restore: "{title} wurde wiederhergestellt. Die Links und Codes aus der Zeit der Sicherung \
        gelten wieder.",
    the_backup_has: "In der Sicherung: {state} {time}",
    will_replace_the_game: "Sie ersetzt den jetzigen Stand des Spiels, und alles seitdem geht \
        verloren. Jetzt: {state} {time}",
    players_are_not_told: "Niemand wird benachrichtigt. Die Spielleitung kann eine Mitteilung \
        senden, mit der alle auch ihr Ziel erneut bekommen.",
    old_links_work_again: "Die Links und Codes aus der Zeit der Sicherung gelten dann wieder, auch \
        wenn sie inzwischen ersetzt wurden. Seitdem gelöschte Personen sind wieder da.",
    backup_limit: "Es wurde nichts geändert. Eine Sicherung darf hier bis zu {size} MB groß sein. \
        Lege eine größere in den Ordner des Servers.",
    not_a_backup: "Das ist keine Sicherung eines Spiels, oder sie ist beschädigt",
    choose_a_gotcha_file: "Es wurde nichts geändert. Wähle die .gotcha-Datei, die du als Sicherung \
        heruntergeladen hast.",
    backup_is_newer: "Diese Sicherung stammt aus einer neueren Version",
    upgrade_the_server: "Es wurde nichts geändert. Aktualisiere Spellen auf diesem Server und \
        versuche es erneut.",

    // The organiser's pages
    organiser: "Spielleitung",
    overview: "Übersicht",
    players_alive: "Eine Person lebt noch.|{count} Personen leben noch.",
    find_a_player: "Nach Name oder Adresse suchen",
    search: "Suchen",
    players: "Mitspielende",
    found: "{count} gefunden",
    record_a_kill: "Einen Mord eintragen",
    record_a_kill_before_the_end: "Einen Mord von vor dem Ende eintragen",
    record_as_killed: "Als ermordet eintragen",
    one_is_enough: "Eines der ersten drei Felder genügt.",
    victim: "Opfer",
    killer: "Ermordet von",
    victims_code: "Der Code des Opfers",
    when_if_not_now: "Wann, falls nicht gerade eben",
    outside_the_ring: "Außerhalb des Kreises: Notwehr, Kopfgeld oder eine späte Meldung",
    next: "Weiter",
    add_a_late_player: "Jemanden nachträglich aufnehmen",
    name: "Name",
    address: "E-Mail-Adresse",
    address_optional: "E-Mail-Adresse (freiwillig)",
    team_optional: "Team (freiwillig)",
    change_details: "Name oder andere Angaben ändern",
    save: "Speichern",
    kill_count: "ein Mord|{count} Morde",
    their_link: "Der persönliche Link",
    link_shows_target: "Er zeigt das Ziel. Gib ihn nur dieser Person.",
    to_copy: "Zum Kopieren",
    offer_leave: "Aus dem Spiel nehmen…",
    offer_new_code: "Neuen Code vergeben…",
    offer_new_link: "Neuen Link vergeben…",
    offer_shuffle: "Den Kreis neu mischen…",
    offer_end: "Das Spiel beenden…",
    offer_leave_idle: "Die Untätigen herausnehmen…",
    who_is_idle: "Wer ist untätig?",
    no_kill_since: "Kein Mord seit",
    show: "Anzeigen",
    idle_of_the_living: "Kein Mord seit {day}: {idle} von {alive} Lebenden",
    joined_since_and_stays: "später eingestiegen; bleibt",
    the_ring: "Der Kreis",
    ring_shows_targets: "Der Kreis (zeigt alle Ziele)",
    each_hunts_the_next: "Jede Person jagt die nächste, und die letzte jagt die erste.",
    all_players: "Alle Namen",
    more: "Mehr",
    the_result: "Das Ergebnis",
    point_count: "ein Punkt|{count} Punkte",
    announce_something: "Etwas ankündigen",
    change_the_announcement: "Die Ankündigung ändern",
    announcement_hint: "Leere das Feld, um die Ankündigung zu entfernen.",
    keep_it_moving: "Schwung ins Spiel",
    make_someone_wanted: "Jemanden suchen lassen",
    one_player_at_a_time: "Um eine Person wiederzubeleben oder ihr Punkte zu geben, suche sie \
        unter „Alle Namen“.",
    give_points: "Punkte geben oder abziehen",
    points_hint: "Mit einem Minuszeichen werden sie abgezogen.",
    reason_optional: "Wofür (freiwillig)",
    offer_wanted: "Suchen lassen…",
    offer_lift: "Nicht mehr suchen…",
    offer_open_season: "Die Jagd auf alle freigeben…",
    offer_lift_all: "Niemanden mehr suchen…",
    offer_revive: "Wiederbeleben…",
    offer_revive_all: "Alle wiederbeleben…",
    offer_new_round: "Eine neue Runde beginnen…",
    offer_withdraw: "Diese Anmeldung entfernen…",

    // The organiser's steps before the draw
    step_set_up: "1. Vorbereiten",
    keep_organiser_link: "Setz ein Lesezeichen auf diese Seite: Ihr Link ist dein einziger \
        Schlüssel. Wähle dann die Regeln, die Fragen und die Zeiten.",
    step_invite: "2. Einladen",
    sign_up_link: "Der Link zur Anmeldung",
    poster_to_print: "Ein Plakat zum Drucken",
    latest_sign_ups: "Zuletzt angemeldet",
    add_a_player: "Jemanden selbst eintragen",
    upload_a_sheet: "Eine Namensliste hochladen",
    the_sheet: "Die Tabelle",
    sheet_hint: "CSV, Excel oder ODS wie heruntergeladen, bis {size} MB. Eine Spalte mit \
        derselben Überschrift wie eine deiner Fragen füllt diese aus.",
    name_column: "Die Spalte mit den Namen (freiwillig)",
    name_column_hint: "Nur wenn sie nicht von selbst gefunden wird. Verbinde zwei mit einem +.",
    step_draw: "3. Den Kreis auslosen",
    drawn_at_the_start: "Der Kreis wird dann von selbst ausgelost. Lose nur früher aus, wenn du \
        Karten drucken willst.",
    draw_or_set_a_start: "Lose aus, wenn alle dabei sind, oder lege einen Beginn fest, dann \
        geschieht es von selbst.",
    offer_draw: "Jetzt auslosen…",
    start_has_lapsed: "Das Spiel hat am {time} nicht begonnen, weil es weniger als zwei \
        Anmeldungen gab. Die Anmeldung bleibt offen: Lege einen neuen Beginn fest oder lose \
        selbst aus.",

    // The organiser's settings
    settings: "Regeln und Optionen",
    game_title: "Titel",
    language: "Sprache",
    one_a_line: "Eine pro Zeile",
    questions_for_players: "Fragen bei der Anmeldung ({number})",
    columns_hint: "Etwa „Studium“ oder „Klasse“. Wer eine Person jagt, sieht ihre Antwort.",
    missions: "Aufträge",
    missions_count: "Aufträge ({number})",
    missions_hint: "Etwa „Klemm eine Wäscheklammer an den Ärmel“. Wer nach der Auslosung einen \
        Auftrag hatte, den du änderst oder entfernst, bekommt einen anderen.",
    who_wins: "Wer gewinnt?",
    winner_is: "Es gewinnt",
    winner_is_alive: "wer lebt und die meisten Morde hat",
    winner_has_points: "wer die meisten Punkte hat",
    offer_new_sign_up_link: "Den Link zur Anmeldung ersetzen…",

    // The organiser's clock
    times: "Zeiten und Fristen",
    times_and_pause: "Zeiten, Pause und Ende",
    it_is_now: "Jetzt ist {time} in {zone}. Alle Zeiten gelten in dieser Zone.",
    another_zone: "Eine andere Zeitzone wählen",
    time_zone: "Zeitzone",
    start_optional: "Beginn (freiwillig)",
    end_optional: "Ende (freiwillig)",
    deadlines: "Fristen",
    who_counts_as_idle: "Eine Frist trifft alle ohne Mord seit der letzten Frist, die das tat, \
        oder seit dem Beginn. Sie verschont alle, die seitdem dazukamen, und nie sind alle raus.",
    add_a_deadline: "Eine Frist hinzufügen",
    when: "Wann",
    what_of_the_idle: "Wer keinen Mord hat",
    they_become_wanted: "wird gesucht",
    they_are_out: "ist raus",
    wanted_are_out: "sind raus, wenn sie seit einer früheren Frist noch gesucht werden",
    nothing: "bleibt verschont",
    then_shuffle: "Danach den Kreis neu mischen",
    offer_cancel: "Streichen…",
    offer_pause: "Das Spiel pausieren…",
    offer_resume: "Das Spiel fortsetzen…",

    // The organiser's files
    cards_and_files: "Karten und Sicherung",
    cards_come_after_the_draw: "Karten und den Serienbrief gibt es hier nach der Auslosung.",
    these_show_targets: "All das zeigt Ziele und Codes.",
    cards_to_print: "Die Karten zum Drucken öffnen",
    mail_merge: "Serienbrief",
    download_for_everyone: "Für alle Lebenden herunterladen",
    download_for_news: "Für die eine Person mit Neuigkeiten herunterladen|Für die {count} mit \
        Neuigkeiten herunterladen",
    offer_told: "Ich habe ihn verschickt…",
    backup: "Sicherung",
    backup_hint: "Das ganze Spiel in einer Datei, mit allen Geheimnissen. Wer den Server betreibt, \
        kann es daraus wiederherstellen.",
    download_a_backup: "Eine Sicherung herunterladen",

    // The log
    what_happened: "Was passiert ist",
    nothing_yet: "Noch nichts.",
    whole_log: "Der ganze Verlauf",
    older: "Ältere",
    undone: "zurückgenommen",
    offer_undo: "Rückgängig…",
    killed: "{killer} hat {victim} ermordet.",
    were_taken_out: "{names} wurde herausgenommen.|{count} Personen wurden herausgenommen: \
        {names}.",
    joined: "{name} ist eingestiegen.",
    ring_was_shuffled: "Der Kreis wurde neu gemischt.",
    game_was_ended: "Das Spiel wurde beendet.",
    something_happened: "Im Spiel ist etwas passiert.",
    game_was_paused: "Das Spiel wurde pausiert.",
    game_was_resumed: "Das Spiel wurde fortgesetzt.",
    deadline_passed: "Eine Frist ist abgelaufen.",
    deadline_put_out: "Durch eine Frist schied {names} aus.|Durch eine Frist schieden {count} \
        Personen aus: {names}.",
    deadline_made_wanted: "Durch eine Frist kam {names} auf die Fahndungsliste.|Durch eine Frist \
        kamen {count} Personen auf die Fahndungsliste: {names}.",
    and_then_shuffled: "{event} Dann wurde der Kreis neu gemischt.",
    became_wanted: "{names} kam auf die Fahndungsliste.|{count} Personen kamen auf die \
        Fahndungsliste: {names}.",
    are_no_longer_wanted: "{names} kam von der Fahndungsliste.|{count} Personen kamen von der \
        Fahndungsliste: {names}.",
    season_was_opened: "Die Jagd auf alle wurde freigegeben.",
    all_wanted_was_lifted: "Die Fahndungsliste wurde geleert.",
    were_revived: "{names} wurde wiederbelebt.|{count} Personen wurden wiederbelebt: {names}.",
    got_points: "{name} bekam einen Punkt.|{name} bekam {count} Punkte.",
    with_reason: "{event} Für: {reason}",

    // Questions: a title, what will follow, the button and what was done
    no_go_back: "Nein, zurück",
    asked_again: "Es wurde nichts geändert, weil sich das Spiel seit dem Öffnen der Seite \
        verändert hat. Das würde jetzt passieren.",
    will_be_left: "Eine Person wird im Spiel sein.|{count} Personen werden im Spiel sein.",
    will_win: "Das Spiel wird vorbei sein, und {winner} wird gewinnen.",
    will_tie: "Das Spiel wird unentschieden enden: {names} werden gleichauf liegen.",
    will_reopen: "Das Spiel wird wieder laufen.",
    ask_kill: "Eintragen, dass {killer} {victim} ermordet hat?",
    will_be_killed: "{victim} wird raus sein, und der Mord wird für {killer} zählen.",
    will_count_from: "Der Mord wird auf {time} datiert.",
    do_kill: "Mord eintragen",
    ask_leave: "{name} aus dem Spiel nehmen?",
    will_leave: "{name} wird raus sein, ohne dass jemand punktet. Wer diese Person jagt, wird ihr \
        Ziel übernehmen.",
    do_leave: "{name} herausnehmen",
    ask_leave_idle: "Alle ohne Mord seit {day} herausnehmen?",
    will_leave_idle: "Diese Person wird raus sein, ohne dass jemand punktet.|Diese {count} \
        Personen werden raus sein, ohne dass jemand punktet.",
    do_leave_idle: "Eine Person herausnehmen|{count} Personen herausnehmen",
    ask_join: "{name} aufnehmen?",
    will_join: "{name} wird einen zufälligen Platz im Kreis bekommen, also bekommt eine andere \
        Person ein neues Ziel.",
    do_join: "Aufnehmen",
    did_join: "{name} ist dabei. Gib den Link unten weiter.",
    ask_edit: "Die Angaben zu {name} ändern?",
    will_change: "{label}: Aus „{old}“ wird „{new}“.",
    do_change: "Änderung speichern",
    did_edit: "Die Angaben zu {name} wurden gespeichert.",
    ask_undo: "Das zurücknehmen?",
    will_return: "{names} wird wieder im Spiel sein.|{count} Personen werden wieder im Spiel \
        sein: {names}.",
    stays_as_revived: "{names} wurde seitdem wiederbelebt, daher bleibt das im Verlauf.|{count} \
        Personen wurden seitdem wiederbelebt, daher bleibt das im Verlauf: {names}.",
    will_lose_the_kill: "{killer} wird den Mord verlieren.",
    will_be_gone: "{name} wird nicht mehr mitspielen, und der Link wird nicht mehr \
        funktionieren.",
    will_have_old_targets: "Alle werden wieder ihr früheres Ziel haben.",
    do_undo: "Zurücknehmen",
    did_undo: "Zurückgenommen: {event}",
    ask_shuffle: "Den Kreis neu mischen?",
    will_shuffle: "Alle werden ein neues Ziel bekommen, soweit Teams und Paare das zulassen. \
        Gedruckte Karten stimmen dann nicht mehr. Punkte, Codes und Links bleiben.",
    do_shuffle: "Neu mischen",
    ask_end: "Das Spiel beenden?",
    will_end: "Spätere Morde werden nicht mehr zählen, und es kann keine neue Runde folgen.",
    do_end: "Spiel beenden",
    ask_new_link: "{name} einen neuen Link geben?",
    will_have_new_link: "Der jetzige Link von {name} wird nicht mehr funktionieren, auch nicht \
        auf der Karte. Den neuen siehst du gleich.",
    do_new_link: "Neuen Link vergeben",
    did_new_link: "{name} hat einen neuen Link. Er steht unten.",
    ask_new_code: "{name} einen neuen Code geben?",
    will_have_new_code: "Der Code auf der Karte von {name} wird nicht mehr gelten. Die eigene \
        Seite wird das melden und den neuen zeigen.",
    do_new_code: "Neuen Code vergeben",
    did_new_code: "{name} hat einen neuen Code. Er steht auf der eigenen Seite.",

    // Questions about sign-ups and settings
    ask_save: "Diese Änderung speichern?",
    did_save: "Das ist gespeichert.",
    ask_withdraw: "Die Anmeldung von {name} entfernen?",
    do_withdraw: "{name} entfernen",
    did_withdraw: "{name} wurde entfernt.",
    offer_erase: "Diese Person löschen…",
    ask_erase: "{name} endgültig löschen?",
    do_erase: "Endgültig löschen",
    did_erase: "Die Person wurde gelöscht.",
    will_erase: "{name} spielt nicht mehr mit. Name, Adresse und Antworten verschwinden von jeder \
        Seite und aus der Datei des Spiels, aber nicht aus schon heruntergeladenen Sicherungen.",
    kills_stay_under: "Morde durch diese Person und an ihr zählen weiter, unter dem Namen \
        „{label}“.",
    was_erased: "Diese Person wurde gelöscht und kann nicht zurückkommen.",
    cannot_be_undone: "Das lässt sich nicht rückgängig machen.",
    will_include_copies: "Es gilt auch für die Kopien dieses Spiels auf dem Server: {files}.",
    offer_delete: "Dieses Spiel löschen…",
    ask_delete: "{title} endgültig löschen?",
    do_delete: "Endgültig löschen",
    did_delete: "{title} wurde gelöscht.",
    will_delete_everything: "Das Spiel verschwindet mit allen Namen, Adressen und Punkten vom \
        Server. Kein Link dorthin funktioniert dann mehr.",
    game_was_deleted: "Dieses Spiel wurde gelöscht",
    nothing_of_it_is_left: "Namen, Adressen und Punkte sind vom Server entfernt.",
    offer_new_organiser_link: "Link der Spielleitung ersetzen…",
    ask_new_organiser_link: "Den Link der Spielleitung ersetzen?",
    will_have_new_organiser_link: "Der jetzige Link funktioniert dann für niemanden mehr. Die \
        Links der Mitspielenden bleiben, wie sie sind.",
    bookmark_the_new_link: "Diese Seite hat jetzt einen neuen Link. Speichere ihn, denn der alte \
        funktioniert nicht mehr.",
    ask_new_sign_up_link: "Den Link zur Anmeldung ersetzen?",
    will_have_new_sign_up_link: "Der jetzige Link wird nicht mehr funktionieren, auch nicht auf \
        Plakaten. Wer schon angemeldet ist, bleibt dabei.",
    did_new_sign_up_link: "Es gibt einen neuen Link zur Anmeldung. Er steht in der Übersicht.",
    ask_draw: "Den Kreis mit {number} Personen auslosen?",
    will_close_sign_up: "Die Anmeldung wird geschlossen, und das lässt sich nicht zurücknehmen. \
        Nachträglich aufnehmen kannst du weiterhin.",
    will_see_targets_at: "Die Ziele werden ab {time} zu sehen sein.",
    will_start_at_once: "Die Jagd wird sofort beginnen.",
    do_draw: "Kreis auslosen",
    did_draw: "Der Kreis ist ausgelost. Alle finden ihr Ziel auf der eigenen Seite.",
    will_ask: "Gefragt wird nach: {columns}.",
    will_ask_nothing: "Gefragt wird nur nach Name und Adresse.",
    will_erase_answers: "Eine Antwort auf eine gestrichene Frage wird gelöscht.|{count} Antworten \
        auf gestrichene Fragen werden gelöscht.",
    last_alive_wins: "Wer zuletzt lebt, gewinnt. Endet das Spiel früher, gewinnt unter den \
        Lebenden, wer die meisten Morde hat.",
    ask_announce: "Das ankündigen?",
    will_announce: "Es wird auf allen persönlichen Seiten und im öffentlichen Spielstand stehen. \
        Wenn dieser Server Mails sendet, bekommen es alle Lebenden einmal.",
    do_announce: "Ankündigen",
    did_announce: "Es ist angekündigt.",
    ask_unannounce: "Die Ankündigung entfernen?",
    ask_told: "Wissen diese Personen Bescheid?",
    will_count_as_told: "Für diese Person wird es bis zur nächsten Änderung keine Neuigkeiten und \
        keine Mail geben.|Für diese {count} Personen wird es bis zur nächsten Änderung keine \
        Neuigkeiten und keine Mail geben.",
    do_told: "Als informiert vermerken",

    // Questions about an uploaded sheet
    ask_import: "Eine Person aus dieser Tabelle aufnehmen?|{count} Personen aus dieser Tabelle \
        aufnehmen?",
    do_import: "Eine Person aufnehmen|{count} Personen aufnehmen",
    did_import: "Eine Person wurde aufgenommen. Sie bekommt ihren Link nach der Auslosung, auf \
        einer Karte oder per Mail.|{count} Personen wurden aufgenommen. Sie bekommen ihre Links \
        nach der Auslosung, auf Karten oder per Mail.",
    will_use_columns: "Diese Spalten werden verwendet: {columns}.",
    will_not_use_columns: "Diese Spalten werden nicht verwendet: {columns}.",
    sheet_has_nobody_new: "In dieser Liste ist niemand neu",
    do_go_on: "Fortfahren",
    will_fill_in: "Eine fehlende Antwort wird ergänzt.|{count} fehlende Antworten werden ergänzt.",
    new_players: "Neu",
    passed_over_as_known: "Übersprungen, da schon angemeldet",
    passed_over_by_name: "Übersprungen, da dieser Name schon angemeldet ist und keine Adresse die \
        beiden unterscheidet",
    passed_over_as_removed: "Übersprungen, da nach einem früheren Hochladen entfernt",
    too_much_for_the_messages: "Die Nachrichten aller Mitspielenden wären zusammen größer als 100 \
        MB. Verwende weniger oder kürzere Fragen, Aufträge und Antworten.",
    sheet_has_no_addresses: "Die Tabelle enthält keine E-Mail-Adressen.",
    check_the_accents: "Die Kodierung der Datei musste geraten werden, also prüfe die Umlaute in \
        den Namen unten.",
    only_first_names: "Es wurden nur Vornamen gefunden.",
    row_is_skipped: "Zeile {row} hat keinen eigenen Namen und wird übersprungen.",
    has_a_bad_address: "Die Adresse von {name} ist unvollständig und wird weggelassen.",
    signed_up_twice: "{name} steht mehrmals darin. Die letzte Zeile wird zählen.",
    namesakes_are_numbered: "Mehrere heißen {name} und bekommen je eine Nummer.",
    share_an_address: "{names} haben dieselbe Adresse und können so die Ziele der anderen \
        lesen.",
    check_row: "Zeile {row} wurde vielleicht falsch gelesen, also prüfe diesen Namen unten.",
    more_warnings: "Es gibt noch einen solchen Hinweis.|Es gibt noch {count} solche Hinweise.",
    upload_it_again: "Der Server hat diese Datei nicht mehr. Lade sie noch einmal hoch.",
    not_a_sheet: "Diese Datei ist keine lesbare Tabelle. Speichere sie als .xlsx, .ods oder .csv, \
        ohne Passwort.",
    hidden_rows_are_left_out: "{count} Zeile ist ausgeblendet oder gefiltert und bleibt außen \
        vor.|{count} Zeilen sind ausgeblendet oder gefiltert und bleiben außen vor.",
    sheet_has_a_password: "Diese Datei ist mit einem Passwort geschützt. Speichere eine Kopie ohne \
        Passwort und lade sie hoch.",
    save_in_another_format: "Eine {kind}-Datei kann nicht gelesen werden. Speichere sie als .xlsx \
        oder .csv und lade sie hoch.",
    which_column: "Es ist unklar, in welcher Spalte die Namen stehen. Tippe hier ihre Überschrift \
        ein und wähle die Datei noch einmal. Die Tabelle hat: {headers}.",
    sheet_needs_a_header: "Die Tabelle braucht eine erste Zeile mit einer eigenen Überschrift für \
        jede Spalte, etwa „Name“.",
    sheet_holds_too_much: "Die Tabelle enthält zu viel für ein Spiel.",
    sheet_has_no_players: "In dieser Datei stehen keine Namen.",
    row_has_a_stray_quote: "Zeile {row} hat ein Anführungszeichen, das nicht geschlossen wird. \
        Entferne es und lade die Datei noch einmal hoch.",
    row_has_no_name: "Zeile {row} hat eine Adresse statt eines Namens. Ergänze den Namen und lade \
        die Datei noch einmal hoch.",
    row_too_long: "Zeile {row} hat einen Text mit über {limit} Zeichen. Kürze ihn und lade die \
        Datei noch einmal hoch.",
    name_is_there_twice: "{name} steht zweimal darin, ohne Adressen zur Unterscheidung. Entferne \
        eine Zeile oder ändere einen der Namen.",

    // Questions about the clock
    will_use_zone: "Alle Zeiten werden in {zone} gelesen und angezeigt.",
    will_keep_their_moments: "Die festgelegten Zeiten bleiben derselbe Moment, zeigen also \
        vielleicht eine andere Uhrzeit. Prüfe sie gleich.",
    will_be_drawn_at: "Am {time} wird die Anmeldung geschlossen, der Kreis ausgelost und die Jagd \
        eröffnet.",
    will_wait_until: "Bis {time} wird niemand ein Ziel sehen oder einen Mord melden können.",
    will_wait_for_the_draw: "Das Spiel wird erst beginnen, wenn du den Kreis auslost.",
    will_end_at: "Das Spiel wird am {time} enden.",
    will_have_no_end: "Das Spiel wird laufen, bis eine Person übrig ist oder du es beendest.",
    ask_deadline: "Eine Frist am {time} hinzufügen?",
    will_replace_a_deadline: "Sie wird die Frist zu dieser Zeit ersetzen.",
    lies_outside_the_game: "Das liegt vor dem Beginn oder nach dem Ende, also wird sie niemanden \
        treffen.",
    do_deadline: "Frist hinzufügen",
    ask_cancel_deadline: "Die Frist am {time} streichen?",
    will_not_happen: "Zu dieser Zeit wird nichts geschehen.",
    do_cancel_deadline: "Frist streichen",
    will_not_fall_due_again: "Diese Frist wird nicht noch einmal ablaufen.",
    ask_pause: "Das Spiel pausieren?",
    will_pause: "Niemand wird Morde melden können, aber du kannst sie weiter eintragen. Das Ende \
        verschiebt sich nicht, und eine Frist in der Pause wird niemanden treffen.",
    do_pause: "Spiel pausieren",
    ask_resume: "Das Spiel fortsetzen?",
    will_resume: "Morde werden wieder gemeldet werden können.",
    do_resume: "Spiel fortsetzen",
    what_about_the_held: "Soll das Zurückgehaltene noch geschehen?",
    why_it_is_held: "Die Seite war nicht erreichbar oder konnte eine Meldung nicht speichern, \
        daher hatten manche vielleicht keine Chance. Das Spiel ist pausiert, bis du wählst. Trag \
        zuerst die verpassten Morde ein, jeden mit seiner Uhrzeit.",
    the_end_at: "Das Ende: {time}",
    offer_run_held: "Nachholen…",
    offer_drop_held: "Verfallen lassen…",
    ask_run_held: "Das Zurückgehaltene nachholen?",
    do_run_held: "Nachholen",
    did_run_held: "Das Zurückgehaltene wurde nachgeholt.",
    ask_drop_held: "Das Zurückgehaltene verfallen lassen?",
    do_drop_held: "Verfallen lassen",
    did_drop_held: "Das Zurückgehaltene ist verfallen.",
    will_be_dropped: "Was für {time} geplant war, wird nicht geschehen.",
    will_be_logged: "Im Verlauf wird für {time} stehen: {event}",

    // Questions about wanted players, revivals and points
    ask_wanted: "{name} suchen lassen?",
    will_be_wanted: "Alle werden {name} erwischen dürfen, und das wird auf jeder Seite stehen.",
    do_wanted: "{name} suchen lassen",
    ask_lift: "{name} nicht mehr suchen lassen?",
    will_have_one_hunter: "Nur wer {name} als Ziel hat, wird noch zuschlagen dürfen.",
    do_lift: "Suche beenden",
    ask_lift_all: "Niemanden mehr suchen lassen?",
    will_all_have_one_hunter: "Alle werden nur noch ihr eigenes Ziel erwischen dürfen.",
    ask_open_season: "Die Jagd auf alle freigeben?",
    will_be_open_season: "Alle werden alle erwischen dürfen, bis du es beendest.",
    do_open_season: "Jagd freigeben",
    ask_revive: "{name} wiederbeleben?",
    do_revive: "{name} wiederbeleben",
    ask_revive_all: "Alle wiederbeleben, die ermordet wurden oder eine Frist verpasst haben?",
    do_revive_all: "Eine Person wiederbeleben|{count} Personen wiederbeleben",
    will_be_revived: "{names} wird an einem zufälligen Platz zurück sein, mit demselben Link und \
        Punktestand. Der Code auf der Karte wird nicht mehr gelten.|Diese {count} Personen werden \
        an zufälligen Plätzen zurück sein, mit denselben Links und Punkten. Die Codes auf ihren \
        Karten werden nicht mehr gelten.",
    will_be_out_again: "{names} wird wieder raus sein.|{count} Personen werden wieder raus sein: \
        {names}.",
    ask_award: "{name} einen Punkt geben?|{name} {count} Punkte geben?",
    will_have_points: "{name} wird einen Punkt haben.|{name} wird {count} Punkte haben.",
    do_award: "Punkte geben",

    // Refusals
    nothing_was_changed: "Es wurde nichts geändert.",
    no_such_player: "„{name}“ spielt nicht mit.",
    did_you_mean: "Meinst du:",
    is_already_out: "{name} ist schon raus.",
    hunts_someone_else: "{killer} jagt jemand anderen. Soll es trotzdem zählen, kreuze „Außerhalb \
        des Kreises“ an.",
    name_is_taken: "{name} spielt schon mit. Ergänze etwas, das die beiden unterscheidet.",
    too_long: "Das ist zu lang. Kürze es auf {limit} Zeichen.",
    game_is_full: "Das Spiel ist voll.",
    fill_in_a_name: "Trage einen Namen ein.",
    not_an_address: "Das ist keine vollständige Adresse. Schreibe eine wie an@example.org.",
    not_a_time: "Schreibe das Datum mit dem Jahr zuerst, etwa 2026-03-09 oder 2026-03-09 21:15.",
    time_outside_the_game: "Ein Mord muss zwischen der Auslosung und jetzt liegen.",
    name_killer_and_victim: "Nenne, wer gemordet hat, und eine andere Person als Opfer.",
    nobodys_code: "Niemand in diesem Spiel hat diesen Code.",
    code_no_longer_works: "Dieser Code wurde benutzt oder ersetzt.",
    not_the_code_of: "Das ist nicht der Code von {victim}.",
    over_until_undone: "Das Spiel ist vorbei. Um es wieder zu öffnen, nimm sein letztes Ereignis \
        zurück.",
    would_leave_nobody: "Dann wäre niemand mehr übrig.",
    nobody_is_idle: "Seit {day} war niemand untätig.",
    already_undone: "Das ist schon zurückgenommen.",
    no_such_event: "Dieses Ereignis steht nicht im Verlauf.",
    later_events_rest_on_it: "Spätere Ereignisse bauen darauf auf. Nimm zuerst diese zurück.",
    cannot_be_done: "Das geht nicht: {cause}",
    nothing_new_in_it: "Das war schon so.",
    too_many_lines: "Das sind zu viele. Beschränke dich auf {limit}.",
    line_too_long: "Eine Zeile ist zu lang. Kürze sie auf {limit} Zeichen.",
    not_drawn_yet: "Der Kreis ist noch nicht ausgelost.",
    already_drawn: "Der Kreis ist ausgelost, also ist die Anmeldung geschlossen.",
    draw_needs_two: "Für eine Auslosung braucht es zwei Personen.",
    start_has_passed: "Das Spiel hat begonnen, also lässt sich der Beginn nicht mehr ändern.",
    is_not_paused: "Das Spiel ist nicht pausiert.",
    choose_about_the_held_first: "Eine Frist oder das Ende ist zurückgehalten. Wähle zuerst in der \
        Übersicht, was damit geschieht.",
    nothing_is_held: "Es ist nichts mehr zurückgehalten.",
    must_be_before_the_end: "Das Ende ist vorbei. Gib die Uhrzeit des Mordes an, die davor liegen \
        muss.",
    time_has_passed: "Diese Zeit ist vorbei. Wähle eine in der Zukunft.",
    clocks_skip_that_time: "Diese Zeit gibt es nicht, weil die Uhr dann vorgestellt wird. Wähle \
        eine andere.",
    no_such_zone: "Es gibt keine Zeitzone „{zone}“.",
    end_before_start: "Das Ende muss nach dem Beginn liegen.",
    deadline_does_nothing: "Diese Frist würde nichts bewirken. Wähle hier etwas oder mische den \
        Kreis neu.",
    no_such_deadline: "Diese Frist ist abgelaufen oder wurde gestrichen.",
    is_not_wanted: "{name} wird nicht gesucht.",
    nobody_is_wanted: "Niemand wird gesucht.",
    is_still_alive: "{name} lebt.",
    nobody_to_revive: "Es gibt niemanden zum Wiederbeleben.",
    was_revived_since: "{name} wurde inzwischen wiederbelebt. Nimm zuerst das zurück.",
    not_an_award: "Schreibe eine ganze Zahl von -{limit} bis {limit}, aber nicht 0.",
};
