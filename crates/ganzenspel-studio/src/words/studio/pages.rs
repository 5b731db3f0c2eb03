//! The frame of the pages, the choice of a board, and the figures.

sentences! {
    new_board: "A new board", "Een nieuw bord";
    undo: "Undo", "Ongedaan maken";
    redo: "Redo", "Opnieuw doen";
    tune: "Tune", "Afstellen";
    play: "Play", "Spelen";
    print: "Print", "Afdrukken";
    save: "Save", "Opslaan";
    cancel: "Cancel", "Annuleren";
    back_to_the_board: "Back to the board", "Terug naar het bord";
    other_language: "Nederlands", "English";
    square_described(description): "Square {description}", "Vakje {description}";
    undone: "The last change is undone.", "De laatste wijziging is ongedaan gemaakt.";
    redone: "The change is back.", "De wijziging is terug.";
    copy_with_comments(path):
        "Your file with its comments is kept as {path}.",
        "Je bestand met opmerkingen is bewaard als {path}.";
    copy_of_outside_edit(path):
        "The version that was written elsewhere is kept as {path}.",
        "De versie die ergens anders is gemaakt, is bewaard als {path}.";
    read_again:
        "The file was changed elsewhere, and has been read again.",
        "Het bestand is ergens anders gewijzigd en is opnieuw gelezen.";
    as_it_is_now: "As it is now", "Zo is het nu";
    it_is_gone:
        "This has been removed or renamed.",
        "Dit is verwijderd of heeft een andere naam gekregen.";

    which_board: "Which board would you like to begin with?", "Met welk bord wil je beginnen?";
    empty_track: "An empty track", "Een lege baan";
    game_of_the_goose: "The Game of the Goose", "Ganzenbord";
    chutes_and_ladders: "Chutes and Ladders", "Ladders en glijbanen";
    spanish_goose: "The Spanish goose", "Spaans ganzenbord";
    will_be_saved_in(path): "It is saved in {path}.", "Het wordt opgeslagen in {path}.";
    gets_a_new_file(path):
        "It gets a new file in the same folder. Your board stays in {path}.",
        "Het krijgt een nieuw bestand in dezelfde map. Je bord blijft in {path} staan.";
    or_open: "Or open one of your boards", "Of open een van je borden";

    change_it: "Change it", "Aanpassen";
    tap_a_square:
        "Tap a square to say what it does.",
        "Tik op een vakje om te kiezen wat het doet.";
    another_board: "Begin or open another board", "Een ander bord beginnen of openen";
    each_change_is_saved(path):
        "Each change is saved in {path}.",
        "Elke wijziging wordt opgeslagen in {path}.";
    print_with_the_browser:
        "Print this with your browser: Ctrl+P, or Share and then Print.",
        "Druk dit af met je browser: Ctrl+P, of Delen en dan Afdrukken.";
    in_a_spiral: "As a spiral", "Als spiraal";
    in_rows: "In rows", "In rijen";

    how_it_plays: "How it plays", "Hoe het speelt";
    for_one_player(seconds):
        "For 1 player, at {seconds} seconds a throw",
        "Voor 1 speler, met {seconds} seconden per worp";
    for_players(players, seconds):
        "For {players} players, at {seconds} seconds a throw",
        "Voor {players} spelers, met {seconds} seconden per worp";
    players: "Players", "Spelers";
    seconds_a_throw: "Seconds a throw", "Seconden per worp";
    show_the_figures: "Show the figures", "Toon de cijfers";
    one_minute: "1 minute", "1 minuut";
    minutes(count): "{count} minutes", "{count} minuten";
    times(count): "{count} times", "{count} keer";
    a_game_takes: "A game takes", "Een spel duurt";
    player_wins(seat): "Player {seat} wins", "Speler {seat} wint";
    gets_stuck: "The game gets stuck", "Het spel loopt vast";
    too_long_to_finish: "Too long to finish", "Te lang om uit te spelen";
    lead_changes: "The lead changes", "De koploper wisselt";
    last_wins: "The last at half time wins", "Wie halverwege laatste is, wint";
    so_many_throws(throws, seconds):
        "That is {throws} throws of {seconds} seconds. A skipped turn takes no time.",
        "Dat zijn {throws} worpen van {seconds} seconden. Een overgeslagen beurt kost geen tijd.";
    exact: "These figures are exact.", "Deze cijfers zijn exact.";
    exact_but_for_two:
        "The last two figures are simulated, and the others are exact.",
        "De laatste twee cijfers zijn gesimuleerd en de andere zijn exact.";
    simulated(games, points):
        "These figures are simulated, from {games} games, so a player’s chance is off by about \
         {points} points.",
        "Deze cijfers zijn gesimuleerd met {games} spellen. De kans van een speler wijkt ongeveer \
         {points} procentpunt af.";
    cut_off(games, turns):
        "Of {games} simulated games, too many had not ended after {turns} turns to say who wins, \
         or how soon. Make the track shorter, or take away a jump back.",
        "Van {games} gesimuleerde spellen waren er na {turns} beurten te veel nog niet klaar om te \
         zeggen wie wint, of hoe snel. Maak de baan korter of haal een sprong terug weg.";
    arrows:
        "The arrows show what the last change did.",
        "De pijltjes laten zien wat de laatste wijziging deed.";
    nobody_wins:
        "Nobody wins on this board. Look for a jump on the finish, or a row of squares that nobody \
         gets past.",
        "Op dit bord wint niemand. Kijk of er een sprong op de finish staat, of een rij vakjes \
         waar niemand langs komt.";
    too_slow:
        "Games on this board are too slow to work out in a moment.",
        "Spellen op dit bord duren te lang om snel door te rekenen.";
}
