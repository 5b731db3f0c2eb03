//! The forms that change a board.

sentences! {
    square(number): "Square {number}", "Vakje {number}";
    whoever_lands: "Whoever lands here", "Wie hier komt";
    wins: "wins", "wint";
    just_stays: "just stays", "blijft gewoon staan";
    takes_a_jump: "takes a ladder or a chute", "neemt een ladder of een glijbaan";
    destination: "To square", "Naar vakje";
    and_then: "And then", "En daarna";
    nothing_more: "nothing more", "niets meer";
    then_again: "take another turn", "nog een beurt";
    then_miss: "miss turns", "beurten overslaan";
    how_many: "How many", "Hoeveel";
    misses_turns: "misses turns", "slaat beurten over";
    wait_ends:
        "Another player who lands here ends the wait",
        "Het wachten stopt als een ander hier komt";
    takes_another_turn: "takes another turn", "mag nog een keer";
    gets_a_question: "gets a question", "krijgt een vraag";
    of_the_quiz: "From the quiz", "Uit de quiz";
    new_quiz_hint:
        "For a new quiz, you can paste the questions next.",
        "Bij een nieuwe quiz kun je hierna de vragen plakken.";
    takes_a_chance_card: "takes a chance card", "pakt een kanskaart";
    of_the_pile: "From the pile", "Van de stapel";
    new_pile_hint:
        "A new pile comes with cards that you can change.",
        "Een nieuwe stapel krijgt kaarten die je kunt aanpassen.";
    walks_on: "walks as far once more (a goose)", "loopt nog eens zo ver (een gans)";
    walks_backwards: "walks as far backwards", "loopt even ver terug";
    is_trapped: "is trapped until another player comes", "zit vast tot er een ander komt";
    needs_a_throw: "needs a certain throw to leave", "mag er alleen af met een bepaalde worp";
    which: "Which", "Welke";
    it_is_called: "It is called", "Naam";
    its_colour: "Its colour", "Kleur";
    no_colour: "none", "geen";
    its_picture: "Its picture", "Plaatje";
    picture_hint:
        "One emoji, such as 🦊. For a list, press Windows and the full stop, or Ctrl+Cmd+Space on a \
         Mac.",
        "Eén emoji, zoals 🦊. Druk voor een lijst op Windows en de punt, of op Ctrl+Cmd+spatie op \
         een Mac.";

    title_and_length: "Title and length", "Titel en lengte";
    title: "Title", "Titel";
    last_square: "Number of the last square", "Nummer van het laatste vakje";
    everyone_begins(start): "Everyone begins on {start}.", "Iedereen begint op {start}.";

    dice_or_cards: "Dice or cards", "Dobbelstenen of kaarten";
    throw_dice: "Players throw dice", "De spelers gooien met dobbelstenen";
    sides: "Sides of each", "Zijden per steen";
    take_cards: "Players take a card", "De spelers pakken een kaart";
    cards_stay_out:
        "A card stays out until all are used",
        "Een kaart blijft weg tot alle kaarten op zijn";
    cards_for_dice:
        "You get cards with the numbers of your dice. Come back here to change them.",
        "Je krijgt kaarten met de getallen van je dobbelstenen. Kom hier terug om ze aan te \
         passen.";
    numbers_hint:
        "Numbers with commas between them, such as 1, 6",
        "Getallen met komma’s ertussen, zoals 1, 6";

    house_rules: "House rules", "Huisregels";
    if_past_the_finish: "If you would pass the finish", "Als je voorbij de finish zou gaan";
    you_stop_on_it: "you stop on it, and win", "stop je erop en win je";
    you_stay: "you stay where you are", "blijf je staan";
    you_bounce: "you walk the rest backwards", "loop je de rest terug";
    if_on_another: "If you land on another player", "Als je bij een andere speler komt";
    you_both_stay: "you both stay there", "blijven jullie er allebei staan";
    you_return: "you go back to where you were", "ga je terug naar waar je stond";
    they_swap: "they go to where you were", "gaat die naar waar jij stond";
    they_go_home: "they go back to the beginning", "gaat die terug naar de start";
    if_on_a_trapped_player: "If you land on a trapped player", "Als je bij iemand in een val komt";
    you_both_move: "you can both move", "mogen jullie allebei lopen";
    you_take_their_place: "you take their place", "neem je die plaats in";
    if_on_another_jump:
        "If a jump ends on another jump",
        "Als een sprong op een andere sprong eindigt";
    you_stay_there: "you stay there", "blijf je daar staan";
    you_jump_again: "you take that one too", "neem je die ook";
    another_turn_after: "You get another turn after", "Je mag nog een keer na";
    when_all_alike:
        "Or in place of that: when all dice show the same",
        "Of in plaats daarvan: als je met alle stenen hetzelfde gooit";
    after_too_many: "After too many of those in a row", "Gebeurt dat te vaak achter elkaar, dan";
    nothing_happens: "nothing happens", "gebeurt er niets";
    your_turn_is_over: "your turn is over", "is je beurt voorbij";
    you_go_home: "you go back to the beginning", "ga je terug naar de start";
    you_go_to_a_square: "you go to a fixed square", "ga je naar een vast vakje";
    you_move_once_more:
        "you make that move, and then your turn is over",
        "doe je die zet nog, en daarna is je beurt voorbij";
    those_moves_are_undone:
        "you go back to where the first of them began",
        "ga je terug naar waar je voor de eerste stond";
    to_which_square: "If that is a fixed square, which one", "Als dat een vast vakje is: welk";
    how_many_are_too_many: "How many are too many", "Hoe vaak is te vaak";
    first_throws(throws): "Special first throws: {throws}", "Bijzondere eerste worpen: {throws}";
    leads_to(throw, square): "{throw} leads to {square}", "met {throw} naar {square}";

    pile_title(name): "The “{name}” cards", "De kaarten van “{name}”";
    pile_name: "Name of the pile", "Naam van de stapel";
    cards_hint:
        "For each card: how many there are, what it does, and what it says. Empty the first box to \
         take a card away.",
        "Per kaart: hoeveel het er zijn, wat de kaart doet en wat erop staat. Maak het eerste vak \
         leeg om een kaart weg te halen.";
    copies: "Copies", "Aantal";
    what_it_does: "What it does", "Wat er gebeurt";
    number: "Number", "Getal";
    what_it_says: "What it says", "Tekst op de kaart";
    emoji: "Emoji", "Emoji";
    short_name: "Short name", "Korte naam";
    choose: "Choose…", "Kies…";
    walk_forward: "Walk forward by", "Loop zoveel vooruit";
    walk_back: "Walk back by", "Loop zoveel terug";
    go_to_square: "Go to square", "Ga naar vakje";
    miss_turns: "Miss so many turns", "Sla zoveel beurten over";
    take_another_turn: "Take another turn", "Je mag nog een keer";
    trade_with_the_leader: "Trade with the leader", "Ruil met de koploper";
    trade_with_the_last: "Trade with the last", "Ruil met de laatste";
    trade_with_the_next: "Trade with the next player", "Ruil met de volgende speler";
    stay: "Stay where you are", "Blijf staan";
    go_to_next(colour): "Go to the next {colour}, times", "Ga zoveel keer naar {colour}";

    quiz_title(name): "The “{name}” quiz", "De quiz “{name}”";
    quiz_name: "Name of the quiz", "Naam van de quiz";
    questions: "Questions", "Vragen";
    questions_hint(bar):
        "A line for each. Paste two columns from a spreadsheet, or type the question, a {bar} and \
         the answer.",
        "Eén per regel. Plak twee kolommen uit een spreadsheet, of typ de vraag, een {bar} en het \
         antwoord.";
    after_a_right_answer: "After a right answer", "Na een goed antwoord";
    after_a_wrong_answer: "After a wrong answer", "Na een fout antwoord";
    percentage_right: "Percentage of right answers", "Percentage goede antwoorden";
    percentage_hint:
        "A guess will do. It is only for the figures.",
        "Een schatting is genoeg. Het is alleen voor de cijfers.";

    first_pile: "Chance", "Kans";
    first_quiz: "Questions", "Vragen";
    first_question: "What is 12 divided by 3?", "Hoeveel is 12 : 3?";
    tail_wind: "Tail wind!", "Wind in de rug!";
    wrong_turn: "A wrong turn.", "Verkeerd gelopen.";
    lucky_day: "Your lucky day!", "Je hebt geluk!";
    flat_tyre: "A flat tyre.", "Een lekke band.";
    magic_trick: "A magic trick!", "Een goocheltruc!";
}
