//! Why a form or a page was refused.

sentences! {
    foreign_form:
        "The studio takes forms only from its own pages.",
        "De studio neemt alleen formulieren van de eigen pagina’s aan.";
    broken_form:
        "That form did not arrive whole, so nothing was saved. Go back and try again.",
        "Dat formulier is niet helemaal aangekomen, dus er is niets opgeslagen. Ga terug en \
         probeer het opnieuw.";
    went_wrong:
        "Something went wrong. Go back and try again.",
        "Er ging iets mis. Ga terug en probeer het opnieuw.";
    no_such_page:
        "There is no such page. Use the address that the studio printed when it started.",
        "Deze pagina bestaat niet. Gebruik het adres dat de studio bij het starten liet zien.";
    cannot_do_that:
        "The studio cannot do that with this board.",
        "Dat kan de studio met dit bord niet doen.";
    too_large(squares):
        "This board is too large to draw or to work out here. The studio takes up to {squares} \
         squares.",
        "Dit bord is te groot om hier te tekenen of door te rekenen. De studio kan tot {squares} \
         vakjes aan.";
    file_is_broken:
        "The file was changed elsewhere, and cannot be read. Nothing is saved until it is mended \
         or removed.",
        "Het bestand is ergens anders gewijzigd en is niet te lezen. Er wordt niets opgeslagen tot \
         het is hersteld of verwijderd.";
    would_replace_broken_file:
        "This was not saved, since it would replace a file that cannot be read.",
        "Dit is niet opgeslagen, want het zou een bestand vervangen dat niet te lezen is.";
    cannot_write(path, error):
        "This change was not saved, and the board is as it was. {path} cannot be written: {error}. \
         Make room or allow writing there, and try again.",
        "Deze wijziging is niet opgeslagen en het bord is zoals het was. Schrijven naar {path} \
         lukt niet: {error}. Maak ruimte of sta schrijven toe, en probeer het opnieuw.";
    cannot_open:
        "That file is not there any more, or is no board.",
        "Dat bestand is er niet meer, of het is geen bord.";
    page_is_old:
        "This was not done, since the board has changed after that page was shown. Here is the \
         board as it is now.",
        "Dit is niet gedaan, want het bord is gewijzigd nadat die pagina werd getoond. Zo is het \
         bord nu.";
    conflict:
        "This is not saved yet, since the same thing was changed elsewhere. Compare the two, and \
         save again to use yours. Other changes are kept.",
        "Dit is nog niet opgeslagen, want hetzelfde is ook ergens anders gewijzigd. Vergelijk de \
         twee en sla nog een keer op om die van jou te gebruiken. Andere wijzigingen blijven \
         bewaard.";
    does_not_go_together(reason):
        "This was not saved, since it does not go with a change that was made elsewhere. \
         {reason}",
        "Dit is niet opgeslagen, want het past niet bij een wijziging die ergens anders is \
         gemaakt. {reason}";
    nothing_to_undo: "There is no such change.", "Zo’n wijziging is er niet.";
    choose_a_board: "Choose one of the boards.", "Kies een van de borden.";
    impossible_throws(sums):
        "The file names a throw of {sums}, which cannot be made. That is ignored.",
        "Het bestand noemt een worp van {sums}, en die kun je niet gooien. Die telt niet mee.";

    give_a_number(lowest, highest):
        "Give a number from {lowest} to {highest}.",
        "Geef een getal van {lowest} tot en met {highest}.";
    give_numbers(lowest, highest):
        "Give numbers from {lowest} to {highest}, with commas between them.",
        "Geef getallen van {lowest} tot en met {highest}, met komma’s ertussen.";
    too_long(most):
        "This is too long. Use up to {most} characters.",
        "Dit is te lang. Gebruik hoogstens {most} tekens.";
    no_emoji:
        "Use one emoji, such as 🦊, or leave this empty.",
        "Gebruik één emoji, zoals 🦊, of laat dit leeg.";
    that_is_this_square:
        "That is this square. Choose another.",
        "Dat is dit vakje. Kies een ander vakje.";
    give_a_name: "Give it a name.", "Geef een naam.";
    name_is_taken:
        "Another pile or quiz is called that already.",
        "Een andere stapel of quiz heet al zo.";
    choose_an_action: "Choose what happens.", "Kies wat er gebeurt.";
    numbers_or_doubles:
        "Choose either these numbers, or dice that show the same.",
        "Kies deze getallen, of met alle stenen hetzelfde gooien, maar niet allebei.";
    question_count(most): "Give 1 to {most} questions.", "Geef 1 tot {most} vragen.";
    line_is_too_long(line, most):
        "Line {line} is too long. A question and an answer can each have up to {most} \
         characters.",
        "Regel {line} is te lang. Een vraag en een antwoord mogen elk hoogstens {most} tekens \
         hebben.";
    line_has_other_columns(line):
        "Line {line} is not a question with one answer. Paste just those two columns.",
        "Regel {line} is geen vraag met één antwoord. Plak alleen die twee kolommen.";

    openings_do_not_fit:
        "The special first throws would not fit any more. Take them away first, under House \
         rules.",
        "De bijzondere eerste worpen zouden niet meer passen. Haal ze eerst weg, bij Huisregels.";
    square_in_use(square):
        "Square {square} would be off the board, but is still in use. Clear it first, and change \
         any jump or card that leads there.",
        "Vakje {square} zou buiten het bord vallen, maar is nog in gebruik. Maak het eerst leeg, \
         en wijzig elke sprong of kaart die erheen leidt.";
    jump_off(square, to):
        "Square {square} jumps to {to}, which would be off the board. Change that square first.",
        "Vakje {square} springt naar {to}, en dat zou buiten het bord vallen. Wijzig eerst dat \
         vakje.";
    special_end(square):
        "Square {square} would be the start or the finish, which cannot do what it does. Make it \
         an ordinary square first.",
        "Vakje {square} zou de start of de finish worden, en die kan niet doen wat dit vakje doet. \
         Maak er eerst een gewoon vakje van.";
    jump_ring(square):
        "The jumps from square {square} would lead round in a ring. Let one lead elsewhere, or let \
         players take only one jump.",
        "De sprongen vanaf vakje {square} zouden in een kring lopen. Laat er één ergens anders \
         heen gaan, of laat spelers maar één sprong nemen.";
    always_again:
        "Every throw would give another turn, so the next player would never get one. Leave at \
         least one throw without.",
        "Elke worp zou nog een beurt geven, dus de volgende speler komt nooit aan de beurt. Laat \
         minstens één worp weg.";
    no_way_out(square):
        "Nobody could ever leave square {square}. Choose a throw for it that can be made.",
        "Niemand zou ooit van vakje {square} af komen. Kies er een worp voor die je kunt gooien.";
    streak_to_finish:
        "Too many throws in a row lead to that square, so it cannot be the last. Change that rule first.",
        "Wie te vaak achter elkaar gooit gaat naar dat vakje, dus het kan niet het laatste zijn. Verander eerst die regel.";
    streak_without_again:
        "A limit on extra turns needs a throw that gives one. Choose such a throw, or no limit, \
         under House rules.",
        "Voor een grens aan extra beurten is een worp nodig die er een geeft. Kies zo’n worp, of \
         geen grens, bij Huisregels.";
    card_count: "Use 1 to 1,000 cards in all.", "Gebruik in totaal 1 tot 1.000 kaarten.";
    pile_count(most):
        "A board has up to {most} piles and quizzes.",
        "Een bord heeft hoogstens {most} stapels en quizzen.";
    card_name:
        "A short name has no comma or colon, and is not a number, undo or quit. Put a sentence \
         under “What it says”.",
        "Een korte naam heeft geen komma of dubbele punt, en is geen getal, undo of quit. Zet een \
         zin bij “Tekst op de kaart”.";
    card_name_twice: "Another card is called that already.", "Een andere kaart heet al zo.";
    something_is_gone:
        "It needs a pile, a card or a colour that is not there any more.",
        "Er is een stapel, kaart of kleur voor nodig die er niet meer is.";
    cannot_be(error): "This cannot be: {error}.", "Dit kan niet: {error}.";
}
