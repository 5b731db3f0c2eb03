//! What `calamine` does not tell of an `.xlsx`: its hidden rows, and the memory that opening it takes.

use std::collections::HashMap;

use calamine::Style;
use quick_xml::events::BytesStart;

use super::archive::Parts;
use super::xml::{self, attribute};
use crate::sheet::error::SheetErrorKind;

/// A workbook within the limit on its size cannot use more.
const MAX_SHARED_TEXTS: usize = 1 << 21;
/// The bytes that the styles may take in memory. Excel allows 65,490 styles, which fit.
const MAX_STYLE_MEMORY: usize = 200 << 20;
/// At most so many bytes for a font, a fill or any other element of the styles.
const ELEMENT_SIZE: usize = 200;

/// `calamine` reads all styles and shared texts on opening. A few bytes of XML become a large struct
/// there, and each style gets its own copy of a font's name and a number's format.
pub(super) fn check_memory(parts: &Parts) -> Result<(), SheetErrorKind> {
    let (mut elements, mut styles, mut longest) = (0, 0, 0);
    for element in parts.ending_in("styles.xml").flat_map(xml::elements) {
        elements += 1;
        match element.local_name().as_ref() {
            "xf" => styles += 1,
            "name" | "numFmt" => longest = longest.max(element.len()),
            _ => {}
        }
        let style_size = size_of::<Style>() + 2 * longest;
        if elements * ELEMENT_SIZE + style_size.saturating_mul(styles) > MAX_STYLE_MEMORY {
            return Err(SheetErrorKind::TooManyStyles);
        }
    }

    let mut texts = parts.ending_in("sharedstrings.xml").flat_map(|part| xml::named(part, "si"));
    if texts.nth(MAX_SHARED_TEXTS).is_some() { Err(SheetErrorKind::TooManyCells) } else { Ok(()) }
}

/// The XML of each tab, by the tab's name.
pub(super) fn tabs(parts: &Parts) -> HashMap<String, &[u8]> {
    let part = |name: &str| parts.get(name).unwrap_or_default();
    let is_main = |link: &BytesStart<'_>| {
        attribute(link, "Type").is_some_and(|kind| kind.ends_with("/officeDocument"))
    };
    let main = xml::named(part("_rels/.rels"), "Relationship").find(is_main);
    let main = main.and_then(|link| target("", &link)).unwrap_or("xl/workbook.xml".into());

    let (folder, file) = main.split_at(main.rfind('/').map_or(0, |slash| slash + 1));
    let links = xml::named(part(&format!("{folder}_rels/{file}.rels")), "Relationship");
    let targets: HashMap<String, String> =
        links.filter_map(|link| attribute(&link, "Id").zip(target(folder, &link))).collect();

    let tab = |sheet: BytesStart<'_>| {
        Some((attribute(&sheet, "name")?, parts.get(targets.get(&attribute(&sheet, "id")?)?)?))
    };
    xml::named(part(&main), "sheet").filter_map(tab).collect()
}

/// The numbers of the rows that are hidden by hand or by a filter, or that have no height.
pub(super) fn hidden_rows(tab: &[u8]) -> impl Iterator<Item = u32> {
    let mut number: u32 = 0;
    xml::named(tab, "row").filter_map(move |row| {
        let stated = attribute(&row, "r").and_then(|number| number.parse().ok());
        number = stated.unwrap_or(number.saturating_add(1));

        let is_hidden = matches!(attribute(&row, "hidden").as_deref(), Some("1" | "true"));
        let is_flat = attribute(&row, "ht").is_some_and(|height| height.parse() == Ok(0.0));
        (is_hidden || is_flat).then_some(number)
    })
}

/// The part that a relationship leads to, from a part in this folder.
fn target(folder: &str, link: &BytesStart<'_>) -> Option<String> {
    let target = attribute(link, "Target")?.replace('\\', "/");
    Some(target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from))
}
