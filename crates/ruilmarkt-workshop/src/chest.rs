//! What a player holds.

use ruilmarkt_core::{GoodError, Hand, ListError, Lists};
use spellen_text::{Brief, Hint};

use crate::list_file::{ListFile, ListFileError, place};

/// Finding a similar name takes a pass over all goods, and nobody reads more hints than this.
pub(crate) const MAX_HINTS: usize = 50;

/// A game's inventory holds much that no recipe names, so an unknown good is skipped and reported.
///
/// ```
/// use ruilmarkt_core::{Lists, Ruilmarkt};
/// use ruilmarkt_workshop::{Chest, ListFile};
///
/// let market = Ruilmarkt::builtin("catan-en")?;
/// let lists = Lists::new(&market)?;
/// let chest = Chest::new(&ListFile::read("Ore;1.200\nHat;1\n", None, &lists)?, &lists)?;
/// assert_eq!((chest.goods.count("ore"), chest.skipped.len()), (1200, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chest {
    /// What it holds of the market's goods.
    pub goods: Hand,
    /// A sentence for each item that was skipped.
    pub skipped: Vec<String>,
}

impl Chest {
    /// The chest that holds the items of a file.
    ///
    /// # Errors
    /// If a count cannot be read, a name fits several goods, or the file names no good of the market.
    pub fn new(file: &ListFile, lists: &Lists<'_>) -> Result<Self, ListFileError> {
        let market = lists.market();
        let has_known = file.items.iter().any(|item| lists.knows(&item.name));
        let mut chest = Self { goods: Hand::new(market), skipped: Vec::new() };
        for item in &file.items {
            if lists.knows(&item.name) {
                let good = lists.good(&item.name).map_err(|error| item.error(error))?;
                chest.goods.add(good, item.count()?).map_err(|error| item.error(error))?;
                continue;
            }

            let unknown = format!("the market has no good {}", Brief(item.name.trim()));
            let similar =
                if chest.skipped.len() < MAX_HINTS { similar(&item.name, lists) } else { None };
            if !has_known {
                let hint =
                    Hint(&similar, "check that it is a chest of this game, with names and counts");
                return Err(item.error(format!("{unknown}, nor any other in this file; {hint}")));
            }
            let hint = Hint(&similar, "that does no harm if no offer needs it");
            chest.skipped.push(format!("{}{unknown}; {hint}", place(item.line)));
        }
        Ok(chest)
    }
}

/// The good that an unknown name may stand for.
pub(crate) fn similar(name: &str, lists: &Lists<'_>) -> Option<String> {
    match lists.name(name) {
        Err(ListError::Good(GoodError::Unknown { suggestion, .. })) => suggestion,
        _ => None,
    }
}
