//! What the readers of both kinds of workbook need of XML.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

/// The start of each element, up to the first fault. `calamine` reports that when it gets there.
pub(super) fn elements(xml: &[u8]) -> impl Iterator<Item = BytesStart<'_>> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().check_end_names = false;
    std::iter::from_fn(move || {
        loop {
            match reader.read_event().ok()? {
                Event::Start(element) | Event::Empty(element) => return Some(element),
                Event::Eof => return None,
                _ => {}
            }
        }
    })
}

/// Those of the [`elements`] with this name, in any namespace.
pub(super) fn named<'a>(xml: &'a [u8], name: &'a str) -> impl Iterator<Item = BytesStart<'a>> {
    elements(xml).filter(move |element| element.local_name().as_ref() == name)
}

pub(super) fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    attributes(element, name).next()
}

/// The values of those with this name, in any namespace.
pub(super) fn attributes(element: &BytesStart<'_>, name: &str) -> impl Iterator<Item = String> {
    let mut all = element.attributes();
    all.with_checks(false);
    all.flatten().filter(move |attribute| attribute.key.local_name().as_ref() == name).filter_map(
        |found| Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned()),
    )
}
