//! Domains in ASCII.

use lettre::Address;

/// The address with its domain in punycode, which every server takes. `None` if it has no such form.
pub(super) fn with_ascii_domain(address: Address) -> Option<Address> {
    if address.domain().is_ascii() {
        return Some(address);
    }
    let domain = idna::domain_to_ascii(address.domain()).ok()?;
    Address::new(address.user(), domain).ok()
}
