//! Tuning: its pages, and its report, which the command line prints too.

sentences! {
    tune_the_board: "Tune the board", "Het bord afstellen";
    what_tuning_does:
        "This moves your special squares so that a game lasts as long as you like, and is as fair \
         as it can be.",
        "Dit verplaatst je bijzondere vakjes, zodat een spel zo lang duurt als jij wilt en zo \
         eerlijk mogelijk is.";
    now_takes(duration): "A game now takes {duration}.", "Een spel duurt nu {duration}.";
    minutes_wanted: "Minutes that a game should take", "Hoeveel minuten een spel moet duren";
    minutes_at_most:
        "Minutes that it should seldom pass",
        "Hoeveel minuten het bijna altijd hoogstens duurt";
    at_most_hint:
        "Only 1 game in 20 takes longer. Leave this empty to try for twice the usual time.",
        "Maar 1 op de 20 spellen duurt langer. Laat dit leeg om op twee keer de gewone tijd te \
         mikken.";
    squares_to_keep: "Squares that must stay as they are", "Vakjes die zo moeten blijven";
    keep_hint: "Such as 5, 9. You can leave this empty.", "Zoals 5, 9. Je mag dit leeg laten.";
    find_a_board: "Find a board", "Zoek een bord";
    trying_boards: "Trying boards…", "Borden proberen…";
    takes_some_seconds:
        "This takes some seconds. Your board stays as it is until you accept a new one.",
        "Dit duurt een paar seconden. Je bord blijft zoals het is tot je een nieuw bord kiest.";
    stop_tuning: "Stop, and show the best so far", "Stop en toon het beste tot nu toe";
    would_you_like_it: "Would you like this board?", "Wil je dit bord?";
    use_this_board: "Use this board", "Gebruik dit bord";
    keep_my_own:
        "Keep my own, or ask for something else",
        "Houd mijn eigen bord, of vraag iets anders";
    try_again: "Try again", "Probeer het opnieuw";
    tuning_failed(error):
        "The tuning did not work: {error}.",
        "Het afstellen is niet gelukt: {error}.";
    tuning_is_gone:
        "That tuning is gone, perhaps since another tab began a new one. Nothing was changed.",
        "Die afstelling is weg, misschien doordat in een ander tabblad een nieuwe is begonnen. Er \
         is niets gewijzigd.";

    met_as_it_is:
        "The board meets the targets as it is, and no change makes it much fairer.",
        "Het bord haalt de doelen al, en geen wijziging maakt het veel eerlijker.";
    met_by_changing(squares):
        "The targets are met, by changing {squares}:",
        "De doelen zijn gehaald, door {squares} te wijzigen:";
    not_met:
        "The targets are not met, and no change brings them nearer.",
        "De doelen zijn niet gehaald, en geen wijziging brengt ze dichterbij.";
    nearest_changes(squares):
        "The targets are not met. The nearest board changes {squares}:",
        "De doelen zijn niet gehaald. Het bord dat het dichtst in de buurt komt, wijzigt \
         {squares}:";
    one_square: "1 square", "1 vakje";
    squares(count): "{count} squares", "{count} vakjes";
    jump_moved(from, to, new_from, new_to):
        "went from {from} to {to}, and now from {new_from} to {new_to}",
        "ging van {from} naar {to}, en nu van {new_from} naar {new_to}";
    square_moved(square, new_square):
        "was on {square}, and is now on {new_square}",
        "stond op {square}, en staat nu op {new_square}";
    a_ladder: "a ladder", "een ladder";
    a_chute: "a chute", "een glijbaan";
    a_goose: "a goose", "een gans";
    a_walk_back: "a walk back", "een vakje terug";
    a_trap: "a trap", "een val";
    an_extra_throw: "an extra throw", "een extra worp";
    a_chance_square: "a chance square", "een kansvakje";
    a_wait: "a wait", "een wachtvakje";
    before: "before", "eerst";
    after: "after", "nu";
    turns_in_a_game: "turns in a game", "beurten per spel";
    most_end_within: "95% end within", "95% is klaar binnen";
    time_of_a_game: "time of a game", "duur van een spel";
    no_winner: "no winner", "geen winnaar";
    seat_wins(seat): "seat {seat} wins", "speler {seat} wint";
    gap_in_points: "gap, in points", "verschil, in punten";
    turns(count): "{count} turns", "{count} beurten";
    estimates(games, points, length):
        "These are estimates from {games} games that the search never saw: a seat ± {points}, the \
         length ± {length}%.",
        "Dit zijn schattingen uit {games} spellen die bij het zoeken niet zijn gebruikt: een \
         speler ± {points}, de duur ± {length}%.";
    missed_too_long(length, wanted):
        "Missed: a game takes {length}, not {wanted}. Make the track shorter, or add a jump \
         forward.",
        "Niet gehaald: een spel duurt {length}, geen {wanted}. Maak de baan korter of zet er een \
         sprong vooruit bij.";
    missed_too_short(length, wanted):
        "Missed: a game takes {length}, not {wanted}. Make the track longer, or add a jump back.",
        "Niet gehaald: een spel duurt {length}, geen {wanted}. Maak de baan langer of zet er een \
         sprong terug bij.";
    missed_longest(length, wanted):
        "Missed: 95% of the games end within {length}, not {wanted}. Allow more, or drop a jump \
         back.",
        "Niet gehaald: 95% van de spellen is klaar binnen {length}, niet binnen {wanted}. Sta meer \
         toe of haal een sprong terug weg.";
    missed_stuck(share):
        "Missed: {share}% of the games have no winner. Use fewer traps than players, and see that \
         every square leads to the finish.",
        "Niet gehaald: {share}% van de spellen heeft geen winnaar. Gebruik minder vallen dan \
         spelers, en zorg dat elk vakje naar de finish leidt.";
    missed_unknown:
        "Missed: too few games are won to tell their length.",
        "Niet gehaald: te weinig spellen worden gewonnen om te zeggen hoe lang ze duren.";
    missed_cut_off:
        "Missed: games are too long to finish. Make the track shorter, or drop a jump back.",
        "Niet gehaald: spellen zijn te lang om uit te spelen. Maak de baan korter of haal een \
         sprong terug weg.";
    stopped_after(tries):
        "The search was stopped after board number {tries}.",
        "Het zoeken is gestopt na bord nummer {tries}.";
    seat_on(seat, square): "seat {seat} on {square}", "speler {seat} op {square}";
    head_starts(seats, chances):
        "Head starts would even it out: put {seats}. The seats then win {chances}.",
        "Een voorsprong maakt het eerlijker: zet {seats}. De spelers winnen dan {chances}.";
    about(figures): "about {figures}", "ongeveer {figures}";
}
