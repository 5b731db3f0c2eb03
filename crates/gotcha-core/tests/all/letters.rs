//! Letters, while the game changes under them.

use std::time::UNIX_EPOCH;

use gotcha_core::{Claim, Game, Letter, News, Player};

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
        |game| game.renew_code("An", UNIX_EPOCH).unwrap(),
        |game| game.set_url("https://example.org").unwrap(),
    ];
    for change in changes {
        let mut game = club();
        let letter = game.letter("An").unwrap();
        change(&mut game);
        game.mark_sent(&letter);

        assert_ne!(game.rewrite(&letter).unwrap(), letter);
        assert_eq!(send_all(&mut game)[0], "An");
        assert_eq!((game.rewrite(&letter), crate::news(&game)), (None, Vec::new()));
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

    game.undo_event(1, UNIX_EPOCH).unwrap();
    assert_eq!(game.winner(), None);
    assert_eq!(send_all(&mut game).len(), 5);
}

#[test]
fn nobody_is_given_a_target_once_the_game_is_over() {
    let mut game = club();
    game.leave(["Bert", "Cas", "Dina", "Els"], UNIX_EPOCH).unwrap();
    assert_eq!((game.messages(), crate::news(&game)), (Vec::new(), Vec::new()));

    // Nothing was passed on, so both have news when the game goes on.
    game.deliver(UNIX_EPOCH, |_| true);
    game.undo(UNIX_EPOCH).unwrap();
    assert_eq!(crate::news(&game).len(), 2);
}

#[test]
fn a_player_whose_join_is_undone_hears_so_once() {
    let mut game = club();
    game.join("Fien", None, UNIX_EPOCH).unwrap();
    send_all(&mut game);
    game.undo(UNIX_EPOCH).unwrap();

    let mut joined_again = game.clone();
    joined_again.join("Fien", None, UNIX_EPOCH).unwrap();
    assert!(joined_again.due_letters().iter().all(|letter| letter.news != News::Out));

    game.end(UNIX_EPOCH).unwrap();
    let last = game.due_letters().pop().unwrap();
    assert_eq!((&*last.name, last.news), ("Fien", News::Out));
    send_all(&mut game);
    assert_eq!(game.due_letters(), []);
}

#[test]
fn a_player_who_returns_gets_a_letter_even_if_none_told_them_that_they_were_out() {
    let only_targets = |letter: &Letter| matches!(letter.news, News::Target(_));
    let mut game = club();
    game.deliver(UNIX_EPOCH, only_targets);
    game.kill(&Claim::new().by("An"), UNIX_EPOCH).unwrap();
    game.deliver(UNIX_EPOCH, only_targets);
    assert_eq!(game.due_letters()[0].news, News::Out);

    game.undo(UNIX_EPOCH).unwrap();
    assert!(game.due_letters().iter().map(|letter| &letter.name).eq(["An", "Bert"]));
}
