//! Letters, while the game changes under them.

use std::time::UNIX_EPOCH;

use gotcha_core::{Claim, Game, Player};

use crate::games::club;

fn send_all(game: &mut Game) -> Vec<String> {
    let letters = game.due_letters();
    for letter in &letters {
        game.mark_sent(letter);
    }
    letters.into_iter().map(|letter| letter.name).collect()
}

#[test]
fn a_player_is_told_only_of_what_their_letter_said() {
    let changes: [fn(&mut Game); 5] = [
        |game| _ = game.kill(&Claim::new().victim("Bert"), UNIX_EPOCH).unwrap(),
        |game| _ = game.kill(&Claim::new().victim("An"), UNIX_EPOCH).unwrap(),
        |game| game.edit("Bert", Player::new("Bart")).unwrap(),
        |game| game.renew_code("An").unwrap(),
        |game| game.set_url("https://example.org").unwrap(),
    ];
    for change in changes {
        let mut game = club();
        let letter = game.letter("An").unwrap();
        change(&mut game);
        game.mark_sent(&letter);

        assert_ne!(game.rewrite(&letter).unwrap(), letter);
        assert_eq!(send_all(&mut game)[0], "An");
        assert_eq!((game.rewrite(&letter), game.news()), (None, Vec::new()));
    }
}

#[test]
fn a_game_that_ends_with_another_winner_is_told_again() {
    let mut game = club();
    send_all(&mut game);
    game.kill(&Claim::new().by("An"), UNIX_EPOCH).unwrap();
    game.end(UNIX_EPOCH).unwrap();
    assert_eq!(send_all(&mut game).len(), 5);
    assert_eq!(send_all(&mut game).len(), 0);

    game.undo_event(1).unwrap();
    assert_eq!(game.winner(), None);
    assert_eq!(send_all(&mut game).len(), 5);
}
