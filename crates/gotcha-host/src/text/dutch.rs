//! Every sentence in Dutch.

use super::catalogue::Catalogue;

#[rustfmt::skip]
pub(super) const DUTCH: Catalogue = Catalogue {
    months: ["jan", "feb", "mrt", "apr", "mei", "jun", "jul", "aug", "sep", "okt", "nov", "dec"],
    weekdays: ["ma", "di", "wo", "do", "vr", "za", "zo"],
    mission: "Opdracht",
    and: "en",

    // Dates and lists
    day_of_month: "{day} {month}",
    day_and_time: "{day} om {time}",
    minutes_ahead: "over één minuut|over {count} minuten",
    hours_ahead: "over {count} uur",
    days_ahead: "over {count} dagen",
    years_ahead: "over {count} jaar",
    minutes_ago: "één minuut geleden|{count} minuten geleden",
    hours_ago: "{count} uur geleden",
    days_ago: "{count} dagen geleden",
    years_ago: "{count} jaar geleden",
    time_in_zone: "{time} in de tijdzone {zone} is {distance}.",
    rest_of_a_list: "nog {count}",
    own_language: "Nederlands",
    quoted: "“{text}”",

    // Shared by pages, cards and mails
    link_preview: "Een pagina van een spel Gotcha. Een persoonlijke link is geheim: geef hem niet \
        door.",
    your_target: "Jouw doelwit",
    your_code: "Jouw code",
    keep_it_secret: "Hou hem voor jezelf. Geef hem aan wie jou te pakken krijgt.",
    alive: "leeft",
    out: "af",
    out_and_cannot_win: "af, kan niet winnen",
    wins: "{winner} wint!",
    wins_on_points: "{winner} wint op punten, met {score} tegen {next}!",
    wins_on_points_alone: "{winner} wint op punten, met {score}!",
    wins_on_kills: "{winner} wint, met de meeste moorden van wie nog leeft: {score}!",
    ended_in_a_tie: "Het is gelijkspel tussen {names}, met elk {score}.",
    game_is_over: "Het spel is afgelopen.",
    thanks_for_playing: "Bedankt voor het meespelen.",
    you_are_out: "Je ligt uit het spel.",
    if_out_by_mistake: "Klopt dat niet? Zeg het aan de organisator, die kan het terugdraaien.",
    scoreboard: "De stand",
    rules: "De spelregels",
    default_rules: "Iedereen jaagt op één geheim doelwit, en wordt door iemand anders opgejaagd. \
        Pak je doelwit door je opdracht uit te voeren, of met een tik op de schouder als je er \
        geen hebt.\n\nWie gepakt is, geeft de eigen code af en ligt eruit. Typ die code op je eigen \
        pagina, en je krijgt je volgende doelwit.\n\nHou het veilig en vriendelijk: geen geweld, en \
        niets in het verkeer. De organisator heeft het laatste woord.",
    default_team_rules: "Elk team jaagt op één geheim team, en wordt door een ander opgejaagd. \
        Ieder van jullie mag elk lid van het doelteam pakken, met de opdracht die bij dat lid \
        staat, of anders met een tik op de schouder. Een teamgenoot kun je niet pakken.\n\nWie \
        gepakt is, geeft de eigen code af en ligt eruit. Typ die code op je eigen pagina. Ligt een \
        heel team eruit, dan nemen zijn jagers zijn doelwit over.\n\nHou het veilig en \
        vriendelijk: geen geweld, en niets in het verkeer. De organisator heeft het laatste \
        woord.",
    announcement: "Van de organisator",
    starts_at: "Het spel begint op {time}.",
    started_at: "Het spel begon op {time}.",
    ends_at: "Het spel eindigt op {time}.",
    ended_at: "Het spel eindigde op {time}.",
    is_paused: "Het spel is gepauzeerd.",
    wanted: "Gezocht",
    anyone_may_get_them: "Elke levende speler mag hen pakken en hun code melden.",
    it_is_open_season: "Iedereen wordt gezocht: iedereen mag iedereen pakken, tot de organisator \
        dat opheft.",
    deadline_at: "Deadline: {time}",
    idle_will_be_out: "Wie dan geen nieuwe moord heeft, ligt eruit.",
    idle_will_be_wanted: "Wie dan geen nieuwe moord heeft, wordt gezocht en mag door iedereen \
        gepakt worden.",
    wanted_will_be_out: "Wie dan nog gezocht wordt omdat een moord uitbleef, ligt eruit.",
    ring_will_be_shuffled: "Iedereen krijgt dan een nieuw doelwit.",
    only_on_this_machine: "Deze links werken alleen op deze computer. Om telefoons op je netwerk \
        te bereiken, start je de server met --listen 0.0.0.0:8080 en open je deze pagina op het \
        netwerkadres van de computer.",

    // Cards
    cards_title: "Gotcha-kaartjes",
    how_to_fold: "Druk enkelzijdig af en knip langs de volle lijnen. Vouw het rechtervak op de \
        stippellijn over het middelste en niet het dicht: alleen de naam blijft zichtbaar.",
    only_for: "Alleen voor",
    your_secret_page: "Je geheime pagina",
    card_is_shortened: "Ingekort. De rest staat op je pagina, of vraag het de organisator.",

    // The scoreboard
    scores_title: "Gotcha-stand",
    still_in: "{alive} van de {all} spelers doen nog mee.",
    as_of: "Stand van {time}",
    latest_to_fall: "Laatst gesneuveld",
    survivors: "Overlevenden",
    player: "Speler",
    kills: "Moorden",
    winner: "winnaar",
    have_signed_up: "1 speler heeft zich ingeschreven.|{count} spelers hebben zich \
        ingeschreven.",
    points: "Punten",
    most_points_wins: "Wie de meeste punten heeft wint, levend of vermoord. \
        Wie er door een deadline of door de organisator uit ligt, kan niet winnen.",

    // Teams and points
    a_kill_is_worth: "Een moord is één punt waard.|Een moord is {count} punten waard.",
    a_death_costs: "Gepakt worden kost één punt.|Gepakt worden kost {count} punten.",
    a_death_gives: "Gepakt worden levert één punt op.|Gepakt worden levert {count} punten op.",
    last_team_wins: "Het laatste team wint, ook de leden die al gepakt zijn. Stopt het spel \
        eerder, dan wint het levende team met de meeste moorden.",
    team_with_most_points_wins: "Het team met de meeste punten wint, levend of gepakt, tenzij al \
        zijn leden een deadline misten of uit het spel gehaald zijn.",
    team: "Team",
    teams_left: "Er is nog één team.|Er zijn nog {count} teams.",
    your_team: "Jouw team: {team}",
    your_team_with: "Jouw team: {team}, met {mates}",
    your_target_team: "Jullie doelteam",
    your_team_wins: "Jouw team wint!",
    you_win_with_your_team: "Als je team wint, win jij ook.",
    one_kill_saves_the_team: "Een moord van één lid telt voor het hele team.",
    invite_team_mates: "Stuur deze link naar je teamgenoten, en naar niemand anders. Zo schrijven \
        ze zich in voor jouw team.",
    link_for_team_mates: "De link voor je teamgenoten",
    your_team_is_full: "Je team is compleet.",
    name_of_your_team: "De naam van je nieuwe team",
    name_of_your_team_hint: "Daarna krijg je een link voor je teamgenoten. Is een van hen al \
        ingeschreven? Gebruik dan die link. Zonder naam krijgt het team de jouwe.",
    teams_have_up_to: "Iedereen speelt alleen.|Een team telt hoogstens {count} spelers.",
    you_join_team: "Je schrijft je in voor team {team}.",
    team_has_signed_up: "Er is al een team met deze naam. Is het jouw team, vraag dan een \
        teamgenoot om de link op diens pagina. Kies anders een andere teamnaam.",
    this_team_is_full: "Dit team is vol",
    if_the_team_is_full: "Heb je je net ingeschreven, gebruik dan de link die je toen kreeg. Vraag \
        het anders aan de organisator, of begin een team met de link van het spel zelf.",
    team_link_is_old: "Deze teamlink is verouderd",
    ask_a_team_mate: "Kijk na of je de hele link hebt, of vraag een teamgenoot om de link die nu \
        op diens pagina staat.",
    teams: "Teams",
    teams_and_pairs: "Teams en paren",
    players_in_a_team: "Spelers van één team",
    there_are_no_teams: "er zijn geen teams",
    hunt_together: "jagen samen",
    are_kept_apart: "spelen alleen, en worden uit elkaar gehouden",
    most_in_a_team: "Hoogste aantal spelers in een team dat samen jaagt (optioneel)",
    teams_hunt_together: "De spelers van een team jagen samen en winnen samen.",
    teams_are_kept_apart: "Iedereen speelt alleen. Bij loten of schudden jaagt niemand op het \
        eigen team, als dat kan.",
    everyone_plays_alone: "Iedereen speelt alleen, en kan elk doelwit krijgen.",
    how_to_change_a_team: "Tik op een speler om diens team te hernoemen, of tot de loting om die \
        naar een ander team te verplaatsen.",
    pairs_kept_apart: "Paren die uit elkaar gehouden worden",
    do_not_hunt_each_other: "{one} en {other} jagen niet op elkaar.",
    does_not_hunt: "{hunter} jaagt niet op {target}.",
    team_hint: "Typ de naam van een bestaand team, of van een nieuw.",
    rename_the_team: "Het team hernoemen",
    name_of_the_team: "Naam van het team",
    team_column: "De kolom met de teams (optioneel)",
    no_such_team_column: "Het blad heeft die kolom niet. Typ hier de kop ervan, en kies het \
        bestand opnieuw. Het blad heeft: {headers}.",
    column_gives_one_team: "Deze kolom zet iedereen in één team, en een spel heeft er twee nodig.",
    will_have_teams: "Er zal één team zijn: {teams}.|Er zullen {count} teams zijn: {teams}.",
    will_join_team: "{name} komt in team {team}.",
    will_leave_a_team: "{name} ligt er dan uit, zonder dat het voor iemand telt. Het team speelt \
        verder.",
    points_for_a_kill: "Punten voor een moord",
    points_for_a_death: "Punten voor gepakt worden",
    not_a_number_from: "Schrijf een geheel getal van {least} tot {most}.",
    name_the_victim_and_killer: "Noem de moordenaar, en het slachtoffer of diens code.",
    several_could_be_meant: "Dat kunnen meerdere spelers van één team zijn. Noem ook deze.",
    team_mates_cannot_kill: "Teamgenoten kunnen elkaar niet pakken.",
    team_name_is_taken: "Er is al een team {team}.",
    team_is_full: "Team {team} kan niet meer dan {limit} spelers hebben.",
    teams_are_fixed: "De ring is geloot, dus niemand kan nog van team wisselen.",
    draw_needs_two_teams: "Voor een loting zijn twee teams nodig.",

    // Signing up
    sign_up_for: "Doe mee met {title}",
    your_name: "Je voor- en achternaam",
    name_is_public: "Die komt in de stand.",
    address_is_for: "Voor nieuws over het spel. Geen speler ziet het.",
    your_hunter_sees_this: "Wie op jou jaagt, ziet dit.",
    sign_me_up: "Schrijf me in",
    name_has_signed_up: "Iemand heeft zich al met deze naam ingeschreven. Was jij dat, gebruik \
        dan de link die je kreeg, of vraag hem aan de organisator. Zo niet, voeg dan iets toe dat \
        jullie onderscheidt.",
    name_needs_a_letter: "Een naam heeft een letter of een cijfer nodig, en mag geen stuurtekens \
        bevatten.",
    address_is_used_up: "Met dit adres zijn al {limit} spelers ingeschreven, en meer kan niet. \
        Gebruik een ander adres, of geen.",
    correction_or_second_player: "Je hebt je net met dit adres ingeschreven, onder een andere \
        naam. Er is nog niets veranderd. Is dit een verbetering, of een tweede speler?",
    it_is_a_correction: "Verbeter mijn inschrijving",
    it_is_a_second_player: "Schrijf een tweede speler in",
    correct_or_withdraw: "Je gegevens verbeteren, of je uitschrijven",
    offer_own_withdrawal: "Uitschrijven voor dit spel…",
    ask_the_organiser_to_change_it: "Er is niets veranderd, want de kring is al geloot. Vraag het \
        aan de organisator.",
    you_have_withdrawn: "Je bent uitgeschreven",
    you_can_sign_up_again: "Je naam, adres en antwoorden zijn uit dit spel verwijderd. Tot de \
        loting kun je je opnieuw inschrijven.",
    questions_have_changed: "De organisator heeft de vragen net gewijzigd. Kijk je antwoorden na \
        en verstuur het formulier opnieuw.",
    scan_to_sign_up: "Scan om mee te doen",
    sign_up_closed: "De inschrijving is gesloten",
    sign_up_full: "Deze link neemt geen inschrijvingen meer aan",
    ask_to_join_late: "Vraag het aan de organisator, die je nog kan toevoegen.",
    find_your_page: "Al ingeschreven? Je eigen pagina staat op de link die je toen kreeg: kijk in \
        de geschiedenis van je browser, op je kaartje of in je mail. De organisator kan hem je ook \
        opnieuw geven.",
    sign_up_rush: "Er schrijven zich er te veel tegelijk in",
    try_in_a_minute: "Je bent nog niet ingeschreven. Probeer het over een minuut opnieuw.",

    // Mails
    mail_subject: "{title}: nieuws voor jou",
    hello: "Hallo {name},",
    for_your_eyes_only: "Deze mail is alleen voor jou, dus zorg dat niemand meeleest. Hij \
        vervangt elke vorige.",
    report_on_your_page: "Doelwit te pakken? Vraag de code en typ die op je eigen pagina. Deel \
        deze link nooit:",
    report_to_the_organiser: "Doelwit te pakken? Vraag de code en geef die door aan de \
        organisator.",

    // A player's page
    type_the_code: "Te pakken? Typ de code die je krijgt.",
    report_the_kill: "Meld de moord",
    show_own_code: "Gepakt? Toon je eigen code",
    code_has_changed: "Je hebt een nieuwe code gekregen, dus die op een ouder kaartje of in een \
        oudere mail werkt niet meer. Gebruik de code op deze pagina.",
    gotcha: "Gotcha! {victim} ligt eruit.",
    code_came_too_late: "Die code komt te laat. Was de moord wel op tijd? Zeg het aan de \
        organisator.",
    code_has_a_typo: "Een van de tekens klopt niet. Vergelijk ze nog eens met de code.",
    not_a_code: "Een code heeft negen letters en cijfers, zonder 0, 1, I, L of O. Kijk ze na en \
        probeer opnieuw.",
    not_your_targets_code: "Dat is niet de code van je doelwit. Kijk op wie je nu jaagt, en vraag \
        de nieuwste code.",
    too_many_guesses: "Te veel foute codes. Er is niets opgeslagen; probeer het over een seconde \
        opnieuw.|Te veel foute codes. Er is niets opgeslagen; probeer het over {count} seconden \
        opnieuw.",
    you_joined_late: "Je doet mee sinds {day}, en het spel was al bezig. Je mag meteen beginnen, \
        en je jager ook.",
    got_you: "{killer} kreeg je te pakken op {time}.",
    organiser_took_you_out: "De organisator haalde je eruit op {time}.",
    you_win: "Jij wint!",
    your_kills: "Jouw moorden: {kills}",
    you_are_in: "Je doet mee!",
    start_not_set_yet: "De organisator heeft het begin nog niet vastgelegd.",
    keep_this_link: "Bewaar deze link",
    target_will_be_here: "Je doelwit staat op deze pagina zodra het spel begint. Maak een \
        bladwijzer of stuur de link naar jezelf, en geef hem aan niemand anders.",
    no_kill_counts_now: "Je kunt geen moord melden tot het verdergaat.",
    code_was_not_taken: "Nu telt geen enkele code, dus er is niets genoteerd. Was je moord op \
        tijd, zeg het dan aan de organisator.",
    you_are_wanted: "Je wordt gezocht: iedereen mag je pakken, tot de organisator dat opheft.",
    you_are_wanted_until_a_kill: "Je wordt gezocht: iedereen mag je pakken, tot je zelf een moord \
        pleegt.",
    you_are_back: "Je doet sinds {day} weer mee, met een nieuwe code.",
    you_missed_the_deadline: "Je had geen nieuwe moord bij de deadline van {time}.",
    you_are_safe: "Bij deze deadline ben je veilig.",
    you_are_not_safe: "Je bent nog niet veilig: pleeg vóór die tijd een moord.",
    you_need_a_kill_after: "Om hierbij veilig te zijn, heb je een moord nodig na {time}.",
    a_pause_spares_everyone: "Is het spel dan nog gepauzeerd, dan spaart deze deadline iedereen.",
    waits_for_the_organiser: "Meldingen kwamen misschien niet door, dus een deadline of het einde \
        wacht op de organisator. Geef elke moord door die je niet kon melden.",
    you_cannot_win: "Je kunt dus niet winnen, hoeveel punten je ook hebt.",
    you_can_still_win: "Je kunt nog op punten winnen.",
    your_points: "Jouw punten: {points}",

    // A request that cannot be served
    unknown_link: "Deze link werkt niet",
    check_the_link: "Kijk of je de hele link hebt. Misschien is hij vervangen: zoek een nieuwere \
        mail, of vraag het de organisator.",
    too_much_text: "Dat was te veel tekst",
    form_cut_short: "Het formulier kwam niet aan",
    form_expired: "Dit formulier is verlopen",
    game_is_busy: "Het spel is even bezet",
    disk_is_full: "De schijf van de server is vol",
    cannot_be_saved: "Het spel kan niet worden opgeslagen",
    cannot_be_read: "Het spelbestand ontbreekt of is beschadigd",
    try_once_more: "Er is niets opgeslagen. Open je pagina opnieuw en probeer het nog eens.",
    tell_the_organiser: "Er is niets opgeslagen. Waarschuw de organisator. Heb je een code? \
        Bewaar die, want ze werkt later nog.",
    back_to_your_page: "Terug naar je pagina",
    file_too_large: "Dat bestand is te groot",
    sheet_limit: "Er is niets gewijzigd. Een lijst mag tot {size} MB groot zijn: bewaar ze zonder \
        afbeeldingen, of als CSV.",

    // The host's pages
    games_are_played_here: "Hier wordt Gotcha gespeeld",
    use_your_link: "Elk spel heeft eigen links. Gebruik die die je kreeg, of vraag het aan je \
        organisator.",
    your_games: "Jouw spellen",
    host_page_is_secret: "Deze pagina opent elk spel, dus hou de link voor jezelf.",
    a_new_game: "Een nieuw spel",
    make_the_game: "Maak het spel",
    choose_a_zone: "Kies waar het spel gespeeld wordt",
    fill_in_a_title: "Vul een titel in.",
    open_as_organiser: "Open de pagina van de organisator",
    link_for_the_organiser: "De link voor de organisator",
    file_cannot_be_read: "{file} kan niet geopend worden. Het logboek van de server zegt \
        waarom.",
    file_is_a_copy: "{file} is een kopie van {original}. Het blijft ongemoeid, anders kregen de \
        spelers hun deadlines en mails dubbel.",
    files_are_one_game: "{file} en een ander bestand hier zijn hetzelfde spel. Geen van beide \
        draait tot je het juiste kiest.",
    file_has_a_bad_name: "{file} draait niet, want een naam mag alleen de kleine letters a tot z, \
        cijfers en streepjes bevatten. Hernoem het om het te laten draaien.",
    last_event_was_on: "De laatste gebeurtenis was op {time}.",
    offer_serve_file: "Dit bestand laten draaien…",
    ask_serve_file: "{file} laten draaien?",
    will_leave_the_other_files: "De andere bestanden van dit spel blijven als kopie in de map, en \
        draaien niet.",
    offer_delete_file: "Dit bestand verwijderen…",
    will_delete_one_file: "Alleen dit bestand wordt verwijderd.",
    it_is_about: "Het gaat om het spel {title}.",
    pass_on_the_new_link: "{title} heeft een nieuwe link voor de organisator. Geef hem door vanuit \
        de lijst hieronder.",
    question_no_longer_applies: "Die vraag is niet meer van toepassing, dus er is verder niets \
        veranderd. Dit zijn de spellen zoals ze nu zijn.",
    restore_a_backup: "Een back-up terugzetten",
    the_backup_file: "De back-up, een .gotcha-bestand",
    ask_restore: "{title} terugzetten uit deze back-up?",
    do_restore: "Zet de back-up terug",
    did_restore: "{title} is teruggezet. De links en codes uit de tijd van de back-up werken weer.",
    the_backup_has: "In de back-up: {state} {time}",
    will_replace_the_game: "Hij vervangt het spel zoals het nu is, en alles wat sindsdien gebeurde \
        gaat verloren. Nu: {state} {time}",
    players_are_not_told: "Niemand krijgt hier bericht van. De organisator kan een mededeling \
        sturen, en daarmee krijgt iedereen ook zijn doelwit opnieuw.",
    old_links_work_again: "De links en codes uit de tijd van de back-up werken dan weer, ook als \
        ze sindsdien vervangen zijn. Spelers die sindsdien gewist zijn, komen terug.",
    backup_limit: "Er is niets veranderd. Een back-up mag hier tot {size} MB groot zijn. Zet een \
        grotere in de map van de server.",
    not_a_backup: "Dat is geen back-up van een spel, of hij is beschadigd",
    choose_a_gotcha_file: "Er is niets veranderd. Kies het .gotcha-bestand dat je als back-up \
        gedownload hebt.",
    backup_is_newer: "Die back-up komt van een nieuwere versie",
    upgrade_the_server: "Er is niets veranderd. Werk Spellen op deze server bij, en probeer het \
        opnieuw.",

    // The organiser's pages
    organiser: "Organisator",
    overview: "Overzicht",
    players_alive: "Eén speler leeft nog.|{count} spelers leven nog.",
    find_a_player: "Zoek een speler op naam of adres",
    search: "Zoeken",
    players: "Spelers",
    found: "{count} gevonden",
    record_a_kill: "Noteer een moord",
    record_a_kill_before_the_end: "Een moord van vóór het einde vastleggen",
    record_as_killed: "Noteer als vermoord",
    one_is_enough: "Een van de eerste drie is genoeg.",
    victim: "Slachtoffer",
    killer: "Moordenaar",
    victims_code: "De code van het slachtoffer",
    when_if_not_now: "Wanneer, als het niet zonet was",
    outside_the_ring: "Buiten de ring: zelfverdediging, een premie of een late melding",
    next: "Verder",
    add_a_late_player: "Voeg een late speler toe",
    name: "Naam",
    address: "E-mailadres",
    address_optional: "E-mailadres (optioneel)",
    team_optional: "Team (optioneel)",
    change_details: "Wijzig de naam of andere gegevens",
    save: "Opslaan",
    kill_count: "één moord|{count} moorden",
    their_link: "De eigen link",
    link_shows_target: "Die toont het doelwit. Geef hem alleen aan deze speler.",
    to_copy: "Om te kopiëren",
    offer_leave: "Haal uit het spel…",
    offer_new_code: "Geef een nieuwe code…",
    offer_new_link: "Geef een nieuwe link…",
    offer_shuffle: "Schud de ring…",
    offer_end: "Beëindig het spel…",
    offer_leave_idle: "Haal wie niets doet eruit…",
    who_is_idle: "Wie doet niets?",
    no_kill_since: "Geen moord sinds",
    show: "Toon",
    idle_of_the_living: "Geen moord sinds {day}: {idle} van de {alive} levenden",
    joined_since_and_stays: "kwam later; blijft",
    the_ring: "De ring",
    ring_shows_targets: "De ring (toont elk doelwit)",
    each_hunts_the_next: "Elk jaagt op de volgende, en de laatste op de eerste.",
    all_players: "Alle spelers",
    more: "Meer",
    the_result: "De uitslag",
    point_count: "één punt|{count} punten",
    announce_something: "Deel iets mee",
    change_the_announcement: "Wijzig de mededeling",
    announcement_hint: "Maak het leeg om de mededeling weg te halen.",
    keep_it_moving: "Hou de vaart erin",
    make_someone_wanted: "Laat iemand zoeken",
    one_player_at_a_time: "Om één speler terug te halen of punten te geven, zoek je die bij “Alle \
        spelers”.",
    give_points: "Geef of neem punten",
    points_hint: "Met een minteken gaan ze eraf.",
    reason_optional: "Waarvoor (optioneel)",
    offer_wanted: "Laat zoeken…",
    offer_lift: "Niet langer gezocht…",
    offer_open_season: "Open de jacht op iedereen…",
    offer_lift_all: "Laat niemand meer zoeken…",
    offer_revive: "Haal terug…",
    offer_revive_all: "Haal iedereen terug…",
    offer_new_round: "Begin een nieuwe ronde…",
    offer_withdraw: "Verwijder deze inschrijving…",

    // The organiser's steps before the draw
    step_set_up: "1. Bereid het voor",
    keep_organiser_link: "Maak een bladwijzer van deze pagina: de link is je enige sleutel. Kies \
        daarna de regels, de vragen en de tijden.",
    step_invite: "2. Nodig spelers uit",
    sign_up_link: "De link om in te schrijven",
    poster_to_print: "Een affiche om af te drukken",
    latest_sign_ups: "De laatste inschrijvingen",
    add_a_player: "Voeg zelf een speler toe",
    upload_a_sheet: "Upload een lijst met spelers",
    the_sheet: "De lijst",
    sheet_hint: "CSV, Excel of ODS zoals je ze downloadde, tot {size} MB. Een kolom met dezelfde \
        kop als een van je vragen vult die in.",
    name_column: "De kolom met de namen (optioneel)",
    name_column_hint: "Alleen als die niet vanzelf gevonden wordt. Voeg er twee samen met een \
        +.",
    step_draw: "3. Loot de ring",
    drawn_at_the_start: "De ring wordt dan vanzelf geloot. Loot alleen eerder als je kaartjes \
        wilt afdrukken.",
    draw_or_set_a_start: "Loot als iedereen erbij is, of stel een begin in en het gebeurt \
        vanzelf.",
    offer_draw: "Loot nu…",
    start_has_lapsed: "Het spel is niet begonnen op {time}, want er waren minder dan twee \
        inschrijvingen. De inschrijving blijft open: stel een nieuw begin in, of loot zelf.",

    // The organiser's settings
    settings: "Regels en instellingen",
    game_title: "Titel",
    language: "Taal",
    one_a_line: "Eén per regel",
    questions_for_players: "Vragen voor spelers ({number})",
    columns_hint: "Zoals “Studie” of “Klas”. Wie op een speler jaagt, ziet diens antwoord.",
    missions: "Opdrachten",
    missions_count: "Opdrachten ({number})",
    missions_hint: "Zoals “Hang een wasknijper aan de mouw”. Wie na de loting een opdracht had \
        die je wijzigt of weghaalt, krijgt een andere.",
    who_wins: "Wie wint?",
    winner_is: "De winnaar is",
    winner_is_alive: "de overlevende met de meeste moorden",
    winner_has_points: "wie de meeste punten heeft",
    offer_new_sign_up_link: "Vervang de link om in te schrijven…",

    // The organiser's clock
    times: "Tijden en deadlines",
    times_and_pause: "Tijden, pauze en einde",
    it_is_now: "Het is nu {time} in {zone}. Alle tijden zijn in die zone.",
    another_zone: "Kies een andere tijdzone",
    time_zone: "Tijdzone",
    start_optional: "Begin (optioneel)",
    end_optional: "Einde (optioneel)",
    deadlines: "Deadlines",
    who_counts_as_idle: "Een deadline treft wie geen moord pleegde sinds de vorige deadline die \
        dat deed, of sinds het begin. Wie sindsdien instapte wordt gespaard, en nooit ligt \
        iedereen eruit.",
    add_a_deadline: "Voeg een deadline toe",
    when: "Wanneer",
    what_of_the_idle: "Wie geen moord heeft",
    they_become_wanted: "wordt gezocht",
    they_are_out: "ligt eruit",
    wanted_are_out: "liggen eruit, als ze sinds een eerdere deadline nog gezocht worden",
    nothing: "blijft ongemoeid",
    then_shuffle: "Schud daarna de ring",
    offer_cancel: "Schrap…",
    offer_pause: "Pauzeer het spel…",
    offer_resume: "Hervat het spel…",

    // The organiser's files
    cards_and_files: "Kaartjes en back-up",
    cards_come_after_the_draw: "Kaartjes en de mailmerge staan hier na de loting.",
    these_show_targets: "Dit alles toont doelwitten en codes.",
    cards_to_print: "Open de kaartjes om af te drukken",
    mail_merge: "Mailmerge",
    download_for_everyone: "Download voor alle levenden",
    download_for_news: "Download voor die ene met nieuws|Download voor de {count} met nieuws",
    offer_told: "Ik heb het verstuurd…",
    backup: "Back-up",
    backup_hint: "Het hele spel in één bestand, met alle geheimen erin. Wil je ernaar terug, laat \
        de beheerder van de server het dan terugzetten.",
    download_a_backup: "Download een back-up",

    // The log
    what_happened: "Wat er gebeurde",
    nothing_yet: "Nog niets.",
    whole_log: "Het hele logboek",
    older: "Ouder",
    undone: "teruggedraaid",
    offer_undo: "Draai terug…",
    killed: "{killer} vermoordde {victim}.",
    were_taken_out: "{names} werd uit het spel gehaald.|{count} spelers werden uit het spel \
        gehaald: {names}.",
    joined: "{name} kwam erbij.",
    ring_was_shuffled: "De ring werd geschud.",
    game_was_ended: "Het spel werd beëindigd.",
    something_happened: "Er is iets gebeurd in het spel.",
    game_was_paused: "Het spel werd gepauzeerd.",
    game_was_resumed: "Het spel werd hervat.",
    deadline_passed: "Een deadline verstreek.",
    deadline_put_out: "Door een deadline ging {names} eruit.|Door een deadline gingen {count} \
        spelers eruit: {names}.",
    deadline_made_wanted: "Door een deadline werd {names} gezocht.|Door een deadline werden \
        {count} spelers gezocht: {names}.",
    and_then_shuffled: "{event} Daarna werd de ring geschud.",
    became_wanted: "{names} kwam op de lijst van gezochten.|{count} spelers kwamen op de lijst \
        van gezochten: {names}.",
    are_no_longer_wanted: "{names} ging van de lijst van gezochten.|{count} spelers gingen van de \
        lijst van gezochten: {names}.",
    season_was_opened: "De jacht op iedereen werd geopend.",
    all_wanted_was_lifted: "De lijst van gezochten werd leeggemaakt.",
    were_revived: "{names} werd teruggehaald.|{count} spelers werden teruggehaald: {names}.",
    got_points: "{name} kreeg één punt.|{name} kreeg {count} punten.",
    with_reason: "{event} Voor: {reason}",

    // Questions: a title, what will follow, the button and what was done
    no_go_back: "Nee, ga terug",
    asked_again: "Er is niets gewijzigd, want het spel is veranderd sinds die pagina geopend \
        werd. Dit zou er nu gebeuren.",
    will_be_left: "Er zal één speler in het spel zijn.|Er zullen {count} spelers in het spel \
        zijn.",
    will_win: "Het spel zal afgelopen zijn, en {winner} zal winnen.",
    will_tie: "Het spel zal afgelopen zijn zonder winnaar: {names} zullen gelijk eindigen.",
    will_reopen: "Het spel zal niet langer afgelopen zijn.",
    ask_kill: "Noteren dat {killer} {victim} vermoordde?",
    will_be_killed: "{victim} zal eruit liggen, en de moord zal tellen voor {killer}.",
    will_count_from: "De moord zal als tijdstip {time} krijgen.",
    do_kill: "Noteer de moord",
    ask_leave: "{name} uit het spel halen?",
    will_leave: "{name} zal eruit liggen, zonder dat iemand scoort. De jager zal het doelwit \
        overnemen.",
    do_leave: "Haal {name} eruit",
    ask_leave_idle: "Iedereen zonder moord sinds {day} eruit halen?",
    will_leave_idle: "Deze speler zal eruit liggen, zonder dat iemand scoort.|Deze {count} \
        spelers zullen eruit liggen, zonder dat iemand scoort.",
    do_leave_idle: "Haal één speler eruit|Haal {count} spelers eruit",
    ask_join: "{name} toevoegen?",
    will_join: "{name} zal een willekeurige plaats in de ring krijgen, dus één andere speler zal \
        een nieuw doelwit krijgen.",
    do_join: "Voeg de speler toe",
    did_join: "{name} is toegevoegd. Geef de link hieronder door.",
    ask_edit: "De gegevens van {name} wijzigen?",
    will_change: "{label}: “{old}” zal “{new}” worden.",
    do_change: "Sla de wijziging op",
    did_edit: "De gegevens van {name} zijn opgeslagen.",
    ask_undo: "Dit terugdraaien?",
    will_return: "{names} zal weer meedoen.|{count} spelers zullen weer meedoen: {names}.",
    stays_as_revived: "{names} is sindsdien teruggekeerd, dus dat blijft in het logboek.|{count} \
        spelers zijn sindsdien teruggekeerd, dus dat blijft in het logboek: {names}.",
    will_lose_the_kill: "{killer} zal de moord kwijt zijn.",
    will_be_gone: "{name} zal geen speler meer zijn, en de link zal niet meer werken.",
    will_have_old_targets: "Iedereen zal weer het vorige doelwit hebben.",
    do_undo: "Draai het terug",
    did_undo: "Teruggedraaid: {event}",
    ask_shuffle: "De ring schudden?",
    will_shuffle: "Iedereen zal een nieuw doelwit krijgen, voor zover teams en paren dat toelaten, \
        dus gedrukte kaartjes zullen niet meer kloppen. Scores, codes en links blijven.",
    do_shuffle: "Schud de ring",
    ask_end: "Het spel beëindigen?",
    will_end: "Latere moorden zullen niet meer tellen, en er kan geen nieuwe ronde volgen.",
    do_end: "Beëindig het spel",
    ask_new_link: "{name} een nieuwe link geven?",
    will_have_new_link: "De link die {name} nu heeft zal niet meer werken, ook niet op het \
        kaartje. Je ziet zo de nieuwe.",
    do_new_link: "Geef een nieuwe link",
    did_new_link: "{name} heeft een nieuwe link. Hij staat hieronder.",
    ask_new_code: "{name} een nieuwe code geven?",
    will_have_new_code: "De code op het kaartje van {name} zal niet meer werken. De eigen pagina \
        zal dat melden, en de nieuwe tonen.",
    do_new_code: "Geef een nieuwe code",
    did_new_code: "{name} heeft een nieuwe code, die op de eigen pagina staat.",

    // Questions about sign-ups and settings
    ask_save: "Deze wijziging opslaan?",
    did_save: "Dat is opgeslagen.",
    ask_withdraw: "De inschrijving van {name} verwijderen?",
    do_withdraw: "Verwijder {name}",
    did_withdraw: "{name} is verwijderd.",
    offer_erase: "Deze speler wissen…",
    ask_erase: "{name} voorgoed wissen?",
    do_erase: "Wis voorgoed",
    did_erase: "De speler is gewist.",
    will_erase: "{name} speelt niet meer mee. Naam, adres en antwoorden verdwijnen van elke pagina \
        en uit het bestand van het spel, maar niet uit back-ups die al gedownload zijn.",
    kills_stay_under: "Moorden door en op deze speler blijven tellen, onder de naam ‘{label}’.",
    was_erased: "Deze speler is gewist, en kan niet terugkomen.",
    cannot_be_undone: "Dit kan niet ongedaan gemaakt worden.",
    will_include_copies: "Het geldt ook voor de kopieën van dit spel op de server: {files}.",
    offer_delete: "Dit spel verwijderen…",
    ask_delete: "{title} voorgoed verwijderen?",
    do_delete: "Verwijder voorgoed",
    did_delete: "{title} is verwijderd.",
    will_delete_everything: "Het spel verdwijnt van de server, met alle namen, adressen en scores. \
        Geen enkele link ernaar werkt dan nog.",
    game_was_deleted: "Dit spel is verwijderd",
    nothing_of_it_is_left: "De namen, adressen en scores zijn van de server verdwenen.",
    offer_new_organiser_link: "De link van de organisator vervangen…",
    ask_new_organiser_link: "De link van de organisator vervangen?",
    will_have_new_organiser_link: "De huidige link werkt dan niet meer, voor niemand die hem \
        heeft. De links van de spelers blijven zoals ze zijn.",
    bookmark_the_new_link: "Deze pagina heeft nu een nieuwe link. Bewaar hem, want de oude werkt \
        niet meer.",
    ask_new_sign_up_link: "De link om in te schrijven vervangen?",
    will_have_new_sign_up_link: "De huidige link zal niet meer werken, ook niet op affiches. Wie \
        al ingeschreven is, blijft dat.",
    did_new_sign_up_link: "Er is een nieuwe link om in te schrijven. Die staat in het \
        overzicht.",
    ask_draw: "De ring loten met {number} spelers?",
    will_close_sign_up: "De inschrijving zal sluiten, en dat kun je niet terugdraaien. Late \
        spelers zul je nog kunnen toevoegen.",
    will_see_targets_at: "Spelers zullen hun doelwit zien vanaf {time}.",
    will_start_at_once: "De jacht zal meteen beginnen.",
    do_draw: "Loot de ring",
    did_draw: "De ring is geloot. Elke speler vindt het doelwit op de eigen pagina.",
    will_ask: "Aan spelers zal gevraagd worden: {columns}.",
    will_ask_nothing: "Aan spelers zullen alleen naam en adres gevraagd worden.",
    will_erase_answers: "Eén antwoord op een geschrapte vraag zal gewist worden.|{count} \
        antwoorden op geschrapte vragen zullen gewist worden.",
    last_alive_wins: "Wie als laatste leeft, wint. Eindigt het spel eerder, dan wint de levende \
        speler met de meeste moorden.",
    ask_announce: "Dit meedelen?",
    will_announce: "Het zal op de pagina van elke speler en in de openbare stand staan. Als deze \
        server mailt, krijgt elke levende speler het één keer.",
    do_announce: "Deel het mee",
    did_announce: "Het is meegedeeld.",
    ask_unannounce: "De mededeling weghalen?",
    ask_told: "Zijn deze spelers op de hoogte?",
    will_count_as_told: "Deze speler zal geen nieuws hebben tot er iets verandert, en krijgt geen \
        mail.|Deze {count} spelers zullen geen nieuws hebben tot er iets verandert, en krijgen \
        geen mail.",
    do_told: "Noteer als op de hoogte",

    // Questions about an uploaded sheet
    ask_import: "Eén speler uit deze lijst toevoegen?|{count} spelers uit deze lijst toevoegen?",
    do_import: "Voeg één speler toe|Voeg {count} spelers toe",
    did_import: "Eén speler is toegevoegd. Die krijgt de link na de loting, op een kaartje of in \
        een mail.|{count} spelers zijn toegevoegd. Ze krijgen hun link na de loting, op een \
        kaartje of in een mail.",
    will_use_columns: "Deze kolommen zullen gebruikt worden: {columns}.",
    will_not_use_columns: "Deze kolommen worden niet gebruikt: {columns}.",
    sheet_has_nobody_new: "Niemand in deze lijst is nieuw",
    do_go_on: "Ga verder",
    will_fill_in: "Eén ontbrekend antwoord wordt ingevuld.|{count} ontbrekende antwoorden worden \
        ingevuld.",
    new_players: "Nieuw",
    passed_over_as_known: "Overgeslagen, want al ingeschreven",
    passed_over_by_name: "Overgeslagen, want deze naam is al ingeschreven en geen adres houdt de \
        twee uit elkaar",
    passed_over_as_removed: "Overgeslagen, want na een eerdere upload verwijderd",
    too_much_for_the_messages: "De berichten van alle spelers samen zouden groter worden dan 100 \
        MB. Gebruik minder of kortere vragen, opdrachten en antwoorden.",
    sheet_has_no_addresses: "De lijst heeft geen e-mailadressen.",
    check_the_accents: "De codering van het bestand moest geraden worden, dus kijk de accenten in \
        de namen hieronder na.",
    only_first_names: "Er zijn alleen voornamen gevonden.",
    row_is_skipped: "Rij {row} heeft geen eigen naam, en zal overgeslagen worden.",
    has_a_bad_address: "Het adres van {name} is niet volledig, en zal wegvallen.",
    signed_up_twice: "{name} staat er meer dan eens in. De laatste rij zal tellen.",
    namesakes_are_numbered: "Meerdere spelers heten {name}, en elk zal een nummer krijgen.",
    share_an_address: "{names} hebben hetzelfde adres, dus ze kunnen elkaars doelwit lezen.",
    check_row: "Rij {row} is misschien verkeerd gelezen, dus kijk die naam hieronder na.",
    more_warnings: "Er is nog één zo'n opmerking.|Er zijn nog {count} zulke opmerkingen.",
    upload_it_again: "De server heeft dat bestand niet meer. Upload het opnieuw.",
    not_a_sheet: "Dat bestand is geen leesbare lijst. Bewaar het als .xlsx, .ods of .csv, zonder \
        wachtwoord.",
    hidden_rows_are_left_out: "{count} rij is verborgen of weggefilterd, en doet niet mee.|{count} \
        rijen zijn verborgen of weggefilterd, en doen niet mee.",
    sheet_has_a_password: "Dit bestand is beveiligd met een wachtwoord. Bewaar een kopie zonder, \
        en upload die.",
    save_in_another_format: "Een {kind}-bestand kan niet gelezen worden. Bewaar het als .xlsx of \
        .csv, en upload dat.",
    which_column: "Het is niet duidelijk in welke kolom de namen staan. Typ hier de kop en kies \
        het bestand opnieuw. De lijst heeft: {headers}.",
    sheet_needs_a_header: "De lijst heeft een eerste rij nodig met voor elke kolom een andere \
        kop, zoals “Naam”.",
    sheet_holds_too_much: "De lijst bevat te veel voor één spel.",
    sheet_has_no_players: "Er staan geen spelers in dat bestand.",
    row_has_a_stray_quote: "Rij {row} heeft een aanhalingsteken dat niet sluit. Haal het weg en \
        upload het bestand opnieuw.",
    row_has_no_name: "Rij {row} heeft een adres in plaats van een naam. Voeg de naam toe en \
        upload het bestand opnieuw.",
    row_too_long: "Rij {row} heeft een tekst van meer dan {limit} tekens. Kort die in en upload \
        het bestand opnieuw.",
    name_is_there_twice: "{name} staat er twee keer in, zonder adressen die hen onderscheiden. \
        Verwijder een rij, of laat de namen verschillen.",

    // Questions about the clock
    will_use_zone: "Alle tijden zullen gelezen en getoond worden in {zone}.",
    will_keep_their_moments: "De ingestelde tijden blijven op hetzelfde moment, dus ze kunnen een \
        ander uur tonen. Kijk ze zo na.",
    will_be_drawn_at: "Op {time} zal de inschrijving sluiten, de ring geloot worden en de jacht \
        beginnen.",
    will_wait_until: "Tot {time} zullen spelers geen doelwit zien en geen moord kunnen melden.",
    will_wait_for_the_draw: "Het spel zal pas beginnen als jij de ring loot.",
    will_end_at: "Het spel zal eindigen op {time}.",
    will_have_no_end: "Het spel zal doorgaan tot er één over is, of tot jij het beëindigt.",
    ask_deadline: "Een deadline toevoegen op {time}?",
    will_replace_a_deadline: "Ze zal de deadline op dat tijdstip vervangen.",
    lies_outside_the_game: "Dat is voor het begin of na het einde, dus ze zal niemand treffen.",
    do_deadline: "Voeg de deadline toe",
    ask_cancel_deadline: "De deadline van {time} schrappen?",
    will_not_happen: "Op dat tijdstip zal er niets gebeuren.",
    do_cancel_deadline: "Schrap de deadline",
    will_not_fall_due_again: "Deze deadline zal niet opnieuw verstrijken.",
    ask_pause: "Het spel pauzeren?",
    will_pause: "Spelers zullen geen moorden kunnen melden, al kun jij ze nog noteren. Het einde \
        schuift niet op, en een deadline in de pauze zal niemand treffen.",
    do_pause: "Pauzeer het spel",
    ask_resume: "Het spel hervatten?",
    will_resume: "Spelers zullen weer moorden kunnen melden.",
    do_resume: "Hervat het spel",
    what_about_the_held: "Moet wat is aangehouden alsnog gebeuren?",
    why_it_is_held: "De site lag eruit of kon een melding niet opslaan, dus spelers hebben \
        misschien hun kans gemist. Het spel is gepauzeerd tot je kiest. Leg eerst de gemiste \
        moorden vast, elk met zijn tijdstip.",
    the_end_at: "Het einde: {time}",
    offer_run_held: "Alsnog uitvoeren…",
    offer_drop_held: "Laten vervallen…",
    ask_run_held: "Uitvoeren wat is aangehouden?",
    do_run_held: "Uitvoeren",
    did_run_held: "Wat was aangehouden, is uitgevoerd.",
    ask_drop_held: "Laten vervallen wat is aangehouden?",
    do_drop_held: "Laten vervallen",
    did_drop_held: "Wat was aangehouden, is vervallen.",
    will_be_dropped: "Wat gepland was voor {time}, zal niet gebeuren.",
    will_be_logged: "In het logboek komt bij {time}: {event}",

    // Questions about wanted players, revivals and points
    ask_wanted: "{name} laten zoeken?",
    will_be_wanted: "Iedereen zal {name} mogen pakken, en dat zal op elke pagina staan.",
    do_wanted: "Laat {name} zoeken",
    ask_lift: "{name} niet langer laten zoeken?",
    will_have_one_hunter: "Alleen de eigen jager zal {name} nog mogen pakken.",
    do_lift: "Blaas de zoekactie af",
    ask_lift_all: "Niemand meer laten zoeken?",
    will_all_have_one_hunter: "Iedereen zal alleen nog het eigen doelwit mogen pakken.",
    ask_open_season: "De jacht op iedereen openen?",
    will_be_open_season: "Iedereen zal iedereen mogen pakken, tot jij het afblaast.",
    do_open_season: "Open de jacht",
    ask_revive: "{name} terughalen?",
    do_revive: "Haal {name} terug",
    ask_revive_all: "Iedereen terughalen die vermoord is of een deadline miste?",
    do_revive_all: "Haal één speler terug|Haal {count} spelers terug",
    will_be_revived: "{names} zal op een willekeurige plaats terugkomen, met dezelfde link en \
        score. De code op het kaartje zal niet meer werken.|Deze {count} spelers zullen op \
        willekeurige plaatsen terugkomen, met dezelfde link en score. De codes op hun kaartjes \
        zullen niet meer werken.",
    will_be_out_again: "{names} zal er weer uit liggen.|{count} spelers zullen er weer uit \
        liggen: {names}.",
    ask_award: "{name} één punt geven?|{name} {count} punten geven?",
    will_have_points: "{name} zal één punt hebben.|{name} zal {count} punten hebben.",
    do_award: "Geef de punten",

    // Refusals
    nothing_was_changed: "Er is niets gewijzigd.",
    no_such_player: "Er is geen speler “{name}”.",
    did_you_mean: "Bedoel je:",
    is_already_out: "{name} ligt er al uit.",
    hunts_someone_else: "{killer} jaagt op iemand anders. Vink “Buiten de ring” aan om het toch \
        te tellen.",
    name_is_taken: "Er is al een speler {name}. Voeg iets toe dat de twee onderscheidt.",
    too_long: "Dat is te lang. Kort het in tot {limit} tekens.",
    game_is_full: "Het spel is vol.",
    fill_in_a_name: "Vul een naam in.",
    not_an_address: "Dat is geen volledig adres. Schrijf het zoals an@example.org.",
    not_a_time: "Schrijf een datum met het jaar vooraan, zoals 2026-03-09 of 2026-03-09 21:15.",
    time_outside_the_game: "Het tijdstip van een moord moet tussen de loting en nu liggen.",
    name_killer_and_victim: "Noem een moordenaar, en een andere speler als slachtoffer.",
    nobodys_code: "Niemand in dit spel heeft die code.",
    code_no_longer_works: "Die code is al gebruikt of vervangen.",
    not_the_code_of: "Dat is niet de code van {victim}.",
    over_until_undone: "Het spel is afgelopen. Draai de laatste gebeurtenis terug om het te \
        heropenen.",
    would_leave_nobody: "Dan zou niemand overblijven.",
    nobody_is_idle: "Sinds {day} heeft niemand stilgezeten.",
    already_undone: "Dat is al teruggedraaid.",
    no_such_event: "Die gebeurtenis staat niet in het logboek.",
    later_events_rest_on_it: "Latere gebeurtenissen hangen daarvan af. Draai die eerst terug.",
    cannot_be_done: "Dat kan niet: {cause}",
    nothing_new_in_it: "Dat was al zo.",
    too_many_lines: "Dat zijn er te veel. Hou het op {limit}.",
    line_too_long: "Eén regel is te lang. Kort die in tot {limit} tekens.",
    not_drawn_yet: "De ring is nog niet geloot.",
    already_drawn: "De ring is geloot, dus de inschrijving is gesloten.",
    draw_needs_two: "Voor een loting zijn twee spelers nodig.",
    start_has_passed: "Het spel is begonnen, dus het begin kan niet meer wijzigen.",
    is_not_paused: "Het spel is niet gepauzeerd.",
    choose_about_the_held_first: "Een deadline of het einde is aangehouden. Kies eerst op het \
        overzicht wat ermee gebeurt.",
    nothing_is_held: "Er is niets meer aangehouden.",
    must_be_before_the_end: "Het einde is voorbij. Geef het tijdstip van de moord, dat ervoor moet \
        liggen.",
    time_has_passed: "Dat tijdstip is voorbij. Kies er een in de toekomst.",
    clocks_skip_that_time: "Dat tijdstip bestaat niet, want de klok gaat dan vooruit. Kies een \
        ander.",
    no_such_zone: "Er is geen tijdzone “{zone}”.",
    end_before_start: "Het einde moet na het begin liggen.",
    deadline_does_nothing: "Deze deadline zou niets doen. Kies hier iets, of schud de ring.",
    no_such_deadline: "Die deadline is verstreken of geschrapt.",
    is_not_wanted: "{name} wordt niet gezocht.",
    nobody_is_wanted: "Niemand wordt gezocht.",
    is_still_alive: "{name} leeft.",
    nobody_to_revive: "Er is niemand om terug te halen.",
    was_revived_since: "{name} is intussen teruggehaald. Draai dat eerst terug.",
    not_an_award: "Schrijf een geheel getal van -{limit} tot {limit}, maar niet 0.",
};
