//! Every sentence in Dutch.

use super::catalogue::Catalogue;

#[rustfmt::skip]
pub(super) const DUTCH: Catalogue = Catalogue {
    months: ["jan", "feb", "mrt", "apr", "mei", "jun", "jul", "aug", "sep", "okt", "nov", "dec"],
    mission: "Opdracht",

    // Dates and lists
    day_of_month: "{day} {month}",
    list_and_last: "{list} en {last}",
    list_and_others: "{list} en nog {count}",

    // Shared by pages, cards and mails
    link_preview: "Een pagina van een spel Gotcha. Een persoonlijke link is geheim: geef hem \
        niet door.",
    your_target: "Jouw doelwit",
    your_code: "Jouw code",
    keep_it_secret: "Hou hem voor jezelf. Geef hem aan wie jou te pakken krijgt.",
    alive: "leeft",
    out: "af",
    wins: "{winner} wint!",
    ended_in_a_tie: "Het spel eindigt gelijk.",
    game_is_over: "Het spel is afgelopen.",
    thanks_for_playing: "Bedankt om mee te spelen.",
    you_are_out: "Je ligt uit het spel.",
    if_out_by_mistake: "Klopt dat niet? Zeg het aan de organisator, die kan het terugdraaien.",
    scoreboard: "De stand",
    rules: "De spelregels",

    // Cards
    cards_title: "Gotcha-kaartjes",
    how_to_fold: "Druk enkelzijdig af en knip langs de volle lijnen. Vouw het rechtervak op de \
        stippellijn over het middelste en niet het dicht: alleen de naam blijft zichtbaar.",
    only_for: "Alleen voor",
    your_secret_page: "Je geheime pagina",

    // The scoreboard
    scores_title: "Gotcha-stand",
    still_in: "{alive} van de {all} spelers doen nog mee.",
    as_of: "Stand van {time}",
    latest_to_fall: "Laatst gesneuveld",
    survivors: "Overlevenden",
    player: "Speler",
    kills: "Moorden",
    winner: "winnaar",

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
    not_your_targets_code: "Dat is niet de code van je doelwit. Kijk op wie je nu jaagt, en \
        vraag de nieuwste code.",
    too_many_guesses: "Te veel foute codes. Er is niets opgeslagen; probeer het over een seconde \
        opnieuw.|Te veel foute codes. Er is niets opgeslagen; probeer het over {count} seconden \
        opnieuw.",
    you_joined_late: "Je doet mee sinds {day}, en het spel was al bezig. Je mag meteen beginnen, \
        en je jager ook.",
    got_you: "{killer} kreeg je te pakken op {time}.",
    organiser_took_you_out: "De organisator haalde je eruit op {time}.",
    you_win: "Jij wint!",
    your_kills: "Jouw moorden: {kills}",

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

    // The organiser's pages
    organiser: "Organisator",
    overview: "Overzicht",
    players_alive: "Eén speler leeft nog.|{count} spelers leven nog.",
    find_a_player: "Zoek een speler op naam of adres",
    search: "Zoeken",
    players: "Spelers",
    found: "{count} gevonden",
    type_more: "Typ meer van de naam om de rest te zien.",
    record_a_kill: "Noteer een moord",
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

    // Questions: a title, what will follow, the button and what was done
    no_go_back: "Nee, ga terug",
    asked_again: "Er is niets gewijzigd, want het spel is veranderd sinds die pagina geopend \
        werd. Dit zou er nu gebeuren.",
    will_be_left: "Er zal één speler in het spel zijn.|Er zullen {count} spelers in het spel zijn.",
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
    will_lose_the_kill: "{killer} zal de moord kwijt zijn.",
    will_be_gone: "{name} zal geen speler meer zijn, en de link zal niet meer werken.",
    will_have_old_targets: "Iedereen zal weer het vorige doelwit hebben.",
    do_undo: "Draai het terug",
    did_undo: "Teruggedraaid: {event}",
    ask_shuffle: "De ring schudden?",
    will_shuffle: "Bijna iedereen zal een ander doelwit krijgen, dus gedrukte kaartjes zullen \
        niet meer kloppen. Scores, codes en links blijven.",
    do_shuffle: "Schud de ring",
    ask_end: "Het spel beëindigen?",
    will_end: "Er zal geen moord meer tellen.",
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
};
