//! Minecraft's own files as a market. The project ships none of them, and reads the player's copy.
//!
//! `pack` takes the files out of a jar, a zip or a folder, and `contents` lays one pack over another.
//! `offers`, `gather` and `names` each make a part of the market, with the knowledge in `tables`.

mod contents;
mod gather;
mod id;
mod launcher;
mod names;
mod offers;
mod pack;
mod recipe;
mod tables;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ruilmarkt_core::{MarketError, Ruilmarkt, Stacks};
use spellen_text::counted;
use spellen_text::input::has_extension;

use self::contents::Contents;
pub use self::launcher::{newest_release, versions_folder};
use self::names::Names;
use self::offers::{HEAT, Offers};
use self::pack::{MAX_ARCHIVE_MIB, MAX_UNPACKED_MIB};
use self::tables::{SMALL_STACKS, STACK, STACKS_PER_SHULKER_BOX, VALUES};

/// The game's recipes as an ordinary market.
///
/// ```
/// use ruilmarkt_core::Hand;
/// use ruilmarkt_workshop::minecraft::Minecraft;
///
/// # let pack = tempfile::tempdir()?;
/// # let pack = pack.path();
/// let recipe = r#"{"type": "smelting", "ingredient": "elves:dew", "result": {"id": "elves:pane"}}"#;
/// std::fs::create_dir_all(pack.join("data/elves/recipe"))?;
/// std::fs::write(pack.join("data/elves/recipe/pane.json"), recipe)?;
///
/// let market = Minecraft::read(pack, &[])?.market;
/// let bill = market.bill(&Hand::new(&market), [("elves:pane", 10)])?;
/// assert_eq!(market.words(bill.fetch.ok_or("no bill")?.iter()), "2 coal, 10 elves:dew");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Minecraft {
    /// With its gather list, names and stack sizes.
    pub market: Ruilmarkt,
    /// A sentence for each reason why recipes were skipped.
    pub notes: Vec<String>,
}

/// Why a jar or a data pack was refused, or none was found.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct MinecraftError {
    path: PathBuf,
    fault: Fault,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(
        "no release of Minecraft: Java Edition is installed here; play one once, or name its jar in place \
         of `minecraft`, such as versions/1.21.4/1.21.4.jar in your launcher's folder"
    )]
    NotInstalled,
    #[error("cannot read it: {0}")]
    Unreadable(std::io::Error),
    #[error("it is damaged, or no jar or zip ({0}); download it again")]
    Damaged(String),
    #[error("the file is too large; the limit is {MAX_ARCHIVE_MIB} MiB")]
    ArchiveTooLarge,
    #[error(
        "its recipes, tags and names are too large; the limit is {MAX_UNPACKED_MIB} MiB unpacked"
    )]
    TooLarge,
    #[error("its tags are nested too widely to read; leave out the packs that you can do without")]
    TagsTooLarge,
    #[error(
        "it holds no recipes that can be read; name the jar of the game (1.14 or later, and not the \
         server's), or a data pack with a `data` folder"
    )]
    NoRecipes,
    #[error(transparent)]
    Market(#[from] MarketError),
}

/// Whether a path names a jar or a data pack, and not a market file.
pub fn is_pack(path: &Path) -> bool {
    path.is_dir() || has_extension(path, "jar") || has_extension(path, "zip")
}

impl Minecraft {
    /// Reads the game's jar or a data pack, and then these packs on top of it.
    ///
    /// # Errors
    /// If one of them is damaged, too large or empty.
    pub fn read(game: &Path, packs: &[PathBuf]) -> Result<Self, MinecraftError> {
        let mut contents = Contents::default();
        for path in std::iter::once(game).chain(packs.iter().map(PathBuf::as_path)) {
            let files = pack::read(path).map_err(|fault| MinecraftError::new(path, fault))?;
            let is_empty = files.is_empty();
            files.into_iter().for_each(|file| contents.add(file));
            // A pack on top may have only tags or names.
            if is_empty || contents.recipes.values().all(Result::is_err) {
                return Err(MinecraftError::new(path, Fault::NoRecipes));
            }
        }
        let last = packs.last().map_or(game, PathBuf::as_path);
        Self::of(&contents).map_err(|fault| MinecraftError::new(last, fault))
    }

    fn of(contents: &Contents) -> Result<Self, Fault> {
        let mut offers = Offers::default();
        for recipe in contents.recipes.values().flatten() {
            offers.add(recipe, &contents.tags)?;
        }
        let names = Names(&contents.names);
        let mut items = offers.items();
        items.extend(names.other_items(&items));
        offers.add_unwritten(&items);
        items.extend(offers.items());

        let gather = gather::gather(&items, &offers);
        let values = gather.iter().filter_map(|item| Some((item, id::number_for(VALUES, item)?)));
        // A craft takes a click, so only the materials count.
        let mut market = Ruilmarkt::builder()
            .effort(0)
            .goods(&items)
            .gather(&gather)
            .values(values)
            .stacks(stacks(&items));
        for (item, names) in names.of_all(&items) {
            market = market.other_names(item, names);
        }
        for (group, members) in offers.groups.iter().filter(|(_, members)| !members.is_empty()) {
            market = market.group(group, members);
        }
        for offer in offers.in_order() {
            let give = offer.give.iter().map(|(name, &count)| (name, count));
            market = market.named_offer(offer.station.name(), give, offer.get());
        }

        let mut notes = contents.notes();
        if offers.unusable > 0 {
            notes.push(format!(
                "Skipped {} with a tag that has no items. Add the jar that defines it with --pack.",
                counted(offers.unusable, "recipe")
            ));
        }
        Ok(Self { market: market.build()?, notes })
    }
}

impl MinecraftError {
    fn new(path: &Path, fault: Fault) -> Self {
        Self { path: path.to_owned(), fault }
    }
}

fn stacks(items: &BTreeSet<String>) -> Stacks {
    let mut stacks =
        Stacks::of(STACK).in_boxes(STACKS_PER_SHULKER_BOX, "shulker box", "shulker boxes");
    for item in items {
        if item == HEAT {
            stacks = stacks.except(item, 0);
        } else if let Some(size) = id::number_for(SMALL_STACKS, item) {
            stacks = stacks.except(item, size);
        }
    }
    stacks
}
