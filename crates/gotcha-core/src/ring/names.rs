//! A ring of named players in which every change takes constant time.

use std::fmt::{self, Display, Formatter};

use indexmap::IndexSet;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_text::{Brief, Hint, Repr, closest, joined};

use super::links::{Link, Links, PlayerId};

/// Players who each hunt the next. The last one left is their own target.
///
/// Every look-up and change takes constant time, by exact name or by [`PlayerId`]. A player who
/// is out keeps their name and id, and can [`rejoin`](Self::rejoin). For codes, scores and undo,
/// see [`Game`](crate::Game).
///
/// ```
/// use gotcha_core::Ring;
///
/// let mut ring = Ring::new(["jan", "piet", "joris"])?;
/// let takeover = ring.kill("jan")?;
/// assert_eq!(ring.name(takeover.target), Some("joris"));
/// assert_eq!(ring.to_string(), "['jan', 'joris']");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ring {
    names: IndexSet<Box<str>, foldhash::fast::RandomState>,
    links: Links,
}

/// One player went out, and their hunter took over their target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Takeover {
    /// Who hunted the victim.
    pub hunter: PlayerId,
    /// Who went out.
    pub victim: PlayerId,
    /// The hunter's new target.
    pub target: PlayerId,
}

/// A way to point at a player of a [`Ring`]: a [`PlayerId`], or a reference to a name.
pub trait Who: sealed::Find {}

impl Who for PlayerId {}
impl<S: AsRef<str> + ?Sized> Who for &S {}

mod sealed {
    pub trait Find {
        fn find(self, ring: &super::Ring) -> Result<super::PlayerId, super::RingError>;
    }
}

/// Why a [`Ring`] or a list function refused. The ring is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum RingError {
    /// There is nobody to make a ring of.
    #[error("there are no players; a ring needs at least one")]
    NoPlayers,
    /// Two players have one name.
    #[error("two players are called {}; give each a name of their own", Brief(name))]
    NameTwice { name: String },
    /// Nobody has this name.
    #[error("there is no player {}; {}", Brief(name), Hint(suggestion, "name one who plays"))]
    UnknownPlayer { name: String, suggestion: Option<String> },
    /// The id belongs to another ring.
    #[error("this ring has no player with id {}; use an id that it gave", id.index())]
    UnknownId { id: PlayerId },
    /// The player is out.
    #[error("{} is out of the ring", Brief(name))]
    Out { name: String },
    /// The player is not out, and so cannot return.
    #[error("{} is in the ring already", Brief(name))]
    NotOut { name: String },
    /// The last player cannot go out.
    #[error("{} is the last one left, and has won", Brief(name))]
    LastPlayer { name: String },
}

impl Ring {
    /// The ring in which each name hunts the next, and the last the first.
    ///
    /// # Errors
    /// If there are no names, or one appears twice.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, RingError> {
        let names = names.into_iter();
        let mut set = IndexSet::with_capacity_and_hasher(names.size_hint().0, Default::default());
        for name in names {
            if !set.insert(name.as_ref().into()) {
                return Err(RingError::NameTwice { name: name.as_ref().to_owned() });
            }
        }
        let links = Links::new((0..set.len()).map(PlayerId::at), set.len());
        Ok(Self { names: set, links: links.ok_or(RingError::NoPlayers)? })
    }

    /// The id of a player, living or out.
    #[inline]
    pub fn id(&self, name: &str) -> Option<PlayerId> {
        self.names.get_index_of(name).map(PlayerId::at)
    }

    /// The name of a player, living or out.
    #[inline]
    pub fn name(&self, id: PlayerId) -> Option<&str> {
        self.names.get_index(id.index()).map(|name| &**name)
    }

    /// The number of living players, at least 1.
    pub fn alive(&self) -> usize {
        self.links.len()
    }

    /// Whether this player is in the ring.
    pub fn is_alive(&self, player: impl Who) -> bool {
        self.living(player).is_ok()
    }

    /// The last one left.
    pub fn winner(&self) -> Option<PlayerId> {
        self.ids().next().filter(|_| self.alive() == 1)
    }

    /// The living, each hunting the next.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = PlayerId> {
        self.links.iter()
    }

    /// The names of the living, each hunting the next.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.ids().map(|id| &*self.names[id.index()])
    }

    /// Whom this player hunts.
    ///
    /// # Errors
    /// If the player is unknown or out.
    #[inline]
    pub fn target(&self, player: impl Who) -> Result<PlayerId, RingError> {
        Ok(self.living(player)?.1.target)
    }

    /// Who hunts this player.
    ///
    /// # Errors
    /// If the player is unknown or out.
    #[inline]
    pub fn hunter(&self, player: impl Who) -> Result<PlayerId, RingError> {
        Ok(self.living(player)?.1.hunter)
    }

    /// `killer` kills their target: [`ik_heb_gemoord`](crate::ik_heb_gemoord) in constant time.
    ///
    /// # Errors
    /// If the killer is unknown, out or the last one left.
    #[inline]
    pub fn kill(&mut self, killer: impl Who) -> Result<Takeover, RingError> {
        self.take_out(self.target(killer)?)
    }

    /// `victim` goes out: [`ik_ben_vermoord`](crate::ik_ben_vermoord) in constant time.
    ///
    /// # Errors
    /// If the victim is unknown, out or the last one left.
    #[inline]
    pub fn remove(&mut self, victim: impl Who) -> Result<Takeover, RingError> {
        self.take_out(self.living(victim)?.0)
    }

    /// A new player becomes the target of `hunter`, and takes over their target.
    ///
    /// # Errors
    /// If the name is taken, by someone living or out, or the hunter is unknown or out.
    pub fn join(&mut self, name: impl AsRef<str>, hunter: impl Who) -> Result<PlayerId, RingError> {
        let (hunter, _) = self.living(hunter)?;
        let (index, true) = self.names.insert_full(name.as_ref().into()) else {
            return Err(RingError::NameTwice { name: name.as_ref().to_owned() });
        };
        self.links.insert(PlayerId::at(index), hunter);
        Ok(PlayerId::at(index))
    }

    /// A player who is out returns as the target of `hunter`. That takes back a [`Takeover`].
    ///
    /// # Errors
    /// If either is unknown, the player is not out, or the hunter is.
    pub fn rejoin(&mut self, player: impl Who, hunter: impl Who) -> Result<(), RingError> {
        let id = player.find(self)?;
        let (hunter, _) = self.living(hunter)?;
        let name = self.name(id).ok_or(RingError::UnknownId { id })?;
        if self.links.get(id).is_some() {
            return Err(RingError::NotOut { name: name.to_owned() });
        }
        self.links.insert(id, hunter);
        Ok(())
    }

    #[inline]
    fn living(&self, player: impl Who) -> Result<(PlayerId, Link), RingError> {
        let id = player.find(self)?;
        match self.links.get(id) {
            Some(link) => Ok((id, link)),
            None => Err(self.fault(id, |name| RingError::Out { name })),
        }
    }

    #[inline]
    fn take_out(&mut self, victim: PlayerId) -> Result<Takeover, RingError> {
        if self.links.len() == 1 {
            return Err(self.fault(victim, |name| RingError::LastPlayer { name }));
        }
        let Link { hunter, target } = self.links.remove(victim);
        Ok(Takeover { hunter, victim, target })
    }

    #[cold]
    fn fault(&self, id: PlayerId, error: fn(String) -> RingError) -> RingError {
        self.name(id).map_or(RingError::UnknownId { id }, |name| error(name.to_owned()))
    }
}

impl RingError {
    #[cold]
    pub(crate) fn unknown(name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::UnknownPlayer { name: name.to_owned(), suggestion: closest(name, known) }
    }
}

impl sealed::Find for PlayerId {
    #[inline]
    fn find(self, _: &Ring) -> Result<PlayerId, RingError> {
        Ok(self)
    }
}

impl<S: AsRef<str> + ?Sized> sealed::Find for &S {
    #[inline]
    fn find(self, ring: &Ring) -> Result<PlayerId, RingError> {
        ring.id(self.as_ref()).ok_or_else(|| RingError::unknown(self.as_ref(), &ring.names))
    }
}

impl PartialEq for Ring {
    fn eq(&self, other: &Self) -> bool {
        self.names.as_slice() == other.names.as_slice() && self.links == other.links
    }
}

impl Eq for Ring {}

/// `['jan', 'piet', 'joris']`
impl Display for Ring {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        joined(f, self.names(), |f, name| Repr(name).fmt(f))?;
        f.write_str("]")
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved<S> {
    /// By id.
    players: Vec<S>,
    ring: Vec<PlayerId>,
}

impl Serialize for Ring {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved { players: self.names.iter().collect(), ring: self.ids().collect() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Ring {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved::<String> { players, ring } = Saved::deserialize(deserializer)?;
        let Self { names, .. } = Self::new(players).map_err(D::Error::custom)?;
        let wrong = || D::Error::custom("`ring` must hold one or more ids of `players`, each once");
        Ok(Self { links: Links::new(ring, names.len()).ok_or_else(wrong)?, names })
    }
}
