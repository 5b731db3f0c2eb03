//! Writes a market as a person would, with each side of an offer on one line.

use spellen_text::toml_text::{self, key, string};

use super::stacks::Container;
use super::{Rate, Ruilmarkt, Stacks};

impl Ruilmarkt {
    /// The market as a TOML file, which [`from_toml`](Self::from_toml) reads back as an equal one.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builder().offer([("log", 1)], [("plank", 4)]).build()?;
    /// assert_eq!(market.to_toml(), "[[offers]]\ngive = { log = 1 }\nget = { plank = 4 }\n");
    /// # Ok::<(), ruilmarkt_core::MarketError>(())
    /// ```
    pub fn to_toml(&self) -> String {
        let mut sections = vec![self.top_level_lines()];

        let line = |(name, goods)| format!("{} = {}", key(name), list(goods));
        sections.push(toml_text::table("prices", self.price_lists().map(line)));
        sections.push(toml_text::table("groups", self.member_lists().map(line)));
        sections.push(toml_text::table("names", self.other_name_lists().map(line)));

        let values = self.named_values().map(|(good, value)| format!("{} = {value}", key(good)));
        sections.push(toml_text::table("values", values));
        sections.extend(self.0.stacks.iter().flat_map(stack_tables));

        for offer in self.listed_offers() {
            let mut lines = vec!["[[offers]]".to_owned()];
            lines.extend(offer.name().map(|name| format!("name = {}", string(name))));
            lines.push(format!("give = {}", side(offer.give_by_name())));
            let get = offer.get().map(|(good, count)| (good.name(), count));
            lines.push(format!("get = {}", side(get)));
            lines.extend(offer.effort().map(|effort| format!("effort = {effort}")));
            lines.extend(offer.limit().map(|limit| format!("limit = {limit}")));
            sections.push(lines);
        }
        toml_text::document(sections)
    }

    fn top_level_lines(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.effort().map(|effort| format!("effort = {effort}")));
        let loose_goods = self.loose_goods();
        if !loose_goods.is_empty() {
            lines.push(format!("goods = {}", list(loose_goods)));
        }
        if let Some(resources) = &self.0.resources {
            lines.push(format!("resources = {}", list(self.names_of(resources))));
        }
        if let Some(gather) = &self.0.gather {
            lines.push(format!("gather = {}", list(self.names_of(gather))));
        }
        if !self.rates().is_empty() {
            lines.push(format!("rates = {}", toml_text::array(self.rates().iter().map(rate))));
        }
        lines
    }
}

fn stack_tables(stacks: &Stacks) -> [Vec<String>; 2] {
    let mut lines = vec![format!("size = {}", stacks.size)];
    if let Some(Container { stacks, one, many }) = &stacks.container {
        let (one, many) = (string(one), string(many));
        lines.push(format!("box = {{ stacks = {stacks}, one = {one}, many = {many} }}"));
    }
    let sizes = stacks.sizes.iter().map(|(good, size)| format!("{} = {size}", key(good)));
    [toml_text::table("stacks", lines), toml_text::table("stacks.sizes", sizes)]
}

fn list(names: Vec<&str>) -> String {
    toml_text::array(names.into_iter().map(string))
}

fn side<'m>(items: impl Iterator<Item = (&'m str, u64)>) -> String {
    toml_text::inline_table(items.map(|(good, count)| format!("{} = {count}", key(good))))
}

fn rate(rate: &Rate) -> String {
    match rate {
        Rate::Bank => string("bank"),
        Rate::AnyHarbour => string("any_harbour"),
        Rate::Harbour(good) => format!("{{ harbour = {} }}", string(good)),
    }
}
