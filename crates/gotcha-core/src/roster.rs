//! From sign-ups to players: people sign up twice, and share names.

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use spellen_text::{Brief, name_key};

use crate::Player;

/// The players that a list of sign-ups comes to, ready for [`Game::new`](crate::Game::new).
///
/// One name with one address is one player, whose last sign-up counts. One name with several
/// addresses is several players, who each get a number.
///
/// ```
/// use gotcha_core::{Player, Roster};
///
/// let sign_ups = [("An", "an@example.org"), ("An", "an@example.org"), ("An", "maes@example.org")];
/// let roster = Roster::new(sign_ups.map(|(name, email)| Player::new(name).email(email)).into())?;
///
/// assert!(roster.players.iter().map(|(_, player)| &player.name).eq(["An (1)", "An (2)"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roster {
    /// In the order of signing up, each with their place in the list.
    pub players: Vec<(usize, Player)>,
    /// What the organiser should know.
    pub notes: Vec<RosterNote>,
}

/// What a [`Roster`] settled or noticed. `places` are those in the list of sign-ups.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum RosterNote {
    /// Someone called `name` signed up more than once.
    SignedUpAgain { name: String, places: Vec<usize> },
    /// Several people are called `name`, and each got a number.
    Numbered { name: String, places: Vec<usize> },
    /// The players with these `names` have one `address`, so each can read the others' mail.
    SharedAddress { address: String, names: Vec<String> },
}

/// Sign-ups with one name, which may or may not be one person.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} appears more than once, and not each has an address to tell them apart", Brief(name))]
#[non_exhaustive]
pub struct NamesakeError {
    /// The name.
    pub name: String,
    /// Its places in the list.
    pub places: Vec<usize>,
}

/// Places in a list by a key, in the order of first appearance.
type Groups = IndexMap<String, Vec<usize>, RandomState>;

impl Roster {
    /// Settles double sign-ups and namesakes.
    ///
    /// # Errors
    /// If a name appears twice, and one of the two has no address.
    pub fn new(mut sign_ups: Vec<Player>) -> Result<Self, NamesakeError> {
        let by_name = group(sign_ups.iter().map(|player| Some(name_key(&player.name))));
        let mut superseded = HashSet::default();
        let mut notes = Vec::new();

        for places in by_name.values().filter(|places| places.len() > 1) {
            let name = sign_ups[places[places.len() - 1]].name.clone();
            let mut addresses = HashSet::default();
            for &place in places.iter().rev() {
                let Some(address) = address_key(&sign_ups[place]) else {
                    return Err(NamesakeError { name, places: places.clone() });
                };
                if !addresses.insert(address) {
                    superseded.insert(place);
                }
            }

            if addresses.len() < places.len() {
                notes
                    .push(RosterNote::SignedUpAgain { name: name.clone(), places: places.clone() });
            }
            if addresses.len() > 1 {
                let is_free =
                    |n: &usize| !by_name.contains_key(&name_key(&format!("{name} ({n})")));
                let namesakes = places.iter().filter(|place| !superseded.contains(place));
                for (&place, number) in namesakes.zip((1..).filter(is_free)) {
                    sign_ups[place].name += &format!(" ({number})");
                }
                notes.push(RosterNote::Numbered { name, places: places.clone() });
            }
        }

        let numbered = sign_ups.into_iter().enumerate();
        let players: Vec<_> = numbered.filter(|(place, _)| !superseded.contains(place)).collect();
        notes.extend(shared_addresses(&players));
        Ok(Self { players, notes })
    }
}

fn shared_addresses(players: &[(usize, Player)]) -> impl Iterator<Item = RosterNote> {
    let by_address = group(players.iter().map(|(_, player)| address_key(player)));
    by_address.into_iter().filter(|(_, sharers)| sharers.len() > 1).map(|(address, sharers)| {
        let names = sharers.iter().map(|&sharer| players[sharer].1.name.clone()).collect();
        RosterNote::SharedAddress { address, names }
    })
}

/// `An` for `An (2)`.
pub(crate) fn without_number(name: &str) -> Option<&str> {
    let (bare, number) = name.strip_suffix(')')?.rsplit_once(" (")?;
    number.parse::<u32>().is_ok().then_some(bare)
}

pub(crate) fn address_key(player: &Player) -> Option<String> {
    let address = player.email.as_deref()?.trim();
    (!address.is_empty()).then(|| address.to_lowercase())
}

fn group(keys: impl Iterator<Item = Option<String>>) -> Groups {
    let mut groups = Groups::default();
    for (place, key) in keys.enumerate() {
        if let Some(key) = key {
            groups.entry(key).or_default().push(place);
        }
    }
    groups
}
