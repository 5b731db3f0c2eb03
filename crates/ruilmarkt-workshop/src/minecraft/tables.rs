//! What a player knows and the game's files do not say. This file has only data.
//!
//! A `*` in an id stands for any text. A pattern with a `*` also fits the items of a mod.

/// Mined or harvested, although the game has a recipe for it. Such an item is made only from what the
/// player holds.
pub(super) const MINED: &[&[&str]] = &[
    // What an ore drops. Its recipes smelt the ore block, or unpack a storage block.
    &["coal", "diamond", "emerald", "lapis_lazuli", "redstone", "quartz"],
    &["raw_copper", "raw_gold", "raw_iron"],
    // Their only recipe unpacks a block, or needs one to copy.
    &["slime_ball", "honey_bottle", "resin_clump", "wheat", "*_smithing_template"],
    // A farm or the forest floor gives them for less work than the recipe.
    &["leather", "melon", "white_wool", "leaf_litter"],
    // The world has them in bulk.
    &["granite", "andesite", "diorite", "sandstone", "red_sandstone", "terracotta", "clay"],
    &["packed_ice", "blue_ice", "dripstone_block", "amethyst_block"],
    &["glowstone", "magma_block", "nether_wart_block"],
];

/// The value of what is fetched only where nothing else will do. Every other item counts as 1. A value must
/// outweigh the few more steps of the plain way, and a rare item must also outweigh an unusual one.
pub(super) const VALUES: &[(u64, &[&str])] = &[
    // Flowers that take a boss, a sniffer or a rare forest. Each gives a dye that has a plainer source.
    (
        100_000,
        &["wither_rose", "open_eyeblossom", "closed_eyeblossom", "pitcher_plant", "torchflower"],
    ),
    // Their recipes are short, but players take white dye from bones, and lime dye from cactus.
    (1000, &["lily_of_the_valley", "sea_pickle"]),
    // Sticks come from planks, sugar from cane, and bottles from glass.
    (1000, &["bamboo", "honey_bottle"]),
];

/// An ore block drops something else, unless it is mined with Silk Touch. It is fetched only if there is no
/// other way to its metal, as before version 1.17.
pub(super) const ORE: &str = "*_ore";

/// Smelting gives these only from tools and armour, which nobody fetches or gives up for one nugget.
pub(super) const SMELTED_FROM_LOOT: &[&str] = &["copper_nugget", "gold_nugget", "iron_nugget"];

/// The choice between ingredients that are equally good, if the player holds and wants none of them.
pub(super) const USUAL: &[&[&str]] = &[
    // What every world has near its surface.
    &["oak_log", "oak_planks", "oak_slab", "oak_leaves", "cobblestone", "sand", "coal"],
    &["white_wool", "egg", "vine", "brown_mushroom"],
    // The commonest source of each dye.
    &["lapis_lazuli", "bone_meal", "poppy", "dandelion", "oxeye_daisy"],
    // Soul soil is found in one biome only.
    &["soul_sand"],
];

/// What is changed in the world and not at a station, as the item before and the item after.
pub(super) const IN_THE_WORLD: &[(&str, &str)] = &[
    // With water.
    ("*_concrete_powder", "*_concrete"),
    ("dirt", "mud"),
    // With an axe, shears, a shovel or a hoe.
    ("*", "stripped_*"),
    ("pumpkin", "carved_pumpkin"),
    ("dirt", "dirt_path"),
    ("dirt", "farmland"),
    // By waiting. The plain block of copper has a name of another form.
    ("copper_block", "exposed_copper"),
    ("copper_block", "weathered_copper"),
    ("copper_block", "oxidized_copper"),
    ("*", "exposed_*"),
    ("*", "weathered_*"),
    ("*", "oxidized_*"),
    ("exposed_*", "weathered_*"),
    ("weathered_*", "oxidized_*"),
    // By wear.
    ("anvil", "chipped_anvil"),
    ("anvil", "damaged_anvil"),
    // By filling it.
    ("bucket", "*_bucket"),
];

/// An ingredient, and the container that crafting gives back.
pub(super) const CONTAINERS: &[(&str, &str)] = &[
    ("milk_bucket", "bucket"),
    ("water_bucket", "bucket"),
    ("lava_bucket", "bucket"),
    ("honey_bottle", "glass_bottle"),
];

/// A furnace burns one of these for [`SMELTS_PER_FUEL`] items.
pub(super) const FUELS: &[&str] = &["coal", "charcoal"];
pub(super) const SMELTS_PER_FUEL: u64 = 8;

pub(super) const STACK: u32 = 64;
pub(super) const STACKS_PER_SHULKER_BOX: u32 = 27;

/// The items that stack to less than [`STACK`].
pub(super) const SMALL_STACKS: &[(u32, &[&str])] = &[
    (16, &["ender_pearl", "snowball", "egg", "blue_egg", "brown_egg", "honey_bottle"]),
    (16, &["*_sign", "*_banner", "bucket", "armor_stand"]),
    (1, &["*_bucket", "*_bed", "*shulker_box", "*bundle", "*_boat", "*_raft", "*minecart"]),
    (1, &["*_pickaxe", "*_axe", "*_shovel", "*_hoe", "*_sword", "*_spear", "mace", "trident"]),
    (1, &["bow", "crossbow", "shield", "shears", "brush", "fishing_rod", "flint_and_steel"]),
    (1, &["*_helmet", "*_chestplate", "*_leggings", "*_boots", "*_armor", "*_harness", "saddle"]),
    (1, &["cake", "*_stew", "*_soup", "*potion", "*_on_a_stick", "spyglass", "elytra"]),
    (1, &["music_disc_*", "*_banner_pattern", "writable_book", "totem_of_undying"]),
];
