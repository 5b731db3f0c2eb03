//! A game on the screen.

sentences! {
    new_game: "New game", "Nieuw spel";
    board_has_changed:
        "The board has changed since this game began. Begin a new game to play on it.",
        "Het bord is gewijzigd sinds dit spel begon. Begin een nieuw spel om erop te spelen.";
    player_throws(player): "{player}: throw", "{player}: gooien";
    player_takes_a_card(player): "{player}: take a card", "{player}: pak een kaart";
    player_takes_a_chance_card(player):
        "{player}: take a chance card",
        "{player}: pak een kanskaart";
    question_for(player): "A question for {player}", "Een vraag voor {player}";
    show_the_answer: "Show the answer", "Laat het antwoord zien";
    was_it_right: "Was it right?", "Was het goed?";
    right: "Right", "Goed";
    wrong: "Wrong", "Fout";
    player_on(seat, player, square):
        "{seat}. {player}, on {square}",
        "{seat}. {player}, op {square}";
    exact_chances:
        "Each player’s exact chance to win.",
        "De exacte kans van elke speler om te winnen.";
    simulated_chances(points):
        "Each player’s chance to win, simulated to about {points} points.",
        "De kans van elke speler om te winnen, gesimuleerd tot op ongeveer {points} procentpunt.";
    chances_too_slow:
        "The chances are too slow to work out.",
        "Het duurt te lang om de kansen uit te rekenen.";
    has_won(player, throws):
        "{player} wins after {throws} throws.",
        "{player} wint na {throws} worpen.";
    is_stuck: "Nobody can win from here.", "Vanaf hier kan niemand meer winnen.";
    is_too_long: "This game is too long to finish.", "Dit spel is te lang om uit te spelen.";
}
