//! A `<game>` as it stands in the file.

use std::borrow::Cow;

use quick_xml::escape::unescape;
use quick_xml::events::attributes::Attributes;

use crate::record::format::Location;

/// The values of the `wanted` attributes among `raw`, in any letter case. A missing one is empty.
pub(super) fn attributes<'a, const N: usize>(
    raw: &'a str,
    wanted: [&str; N],
) -> Result<[Cow<'a, str>; N], String> {
    let mut values = [const { Cow::Borrowed("") }; N];
    // Looking for repeated names takes time that grows with the square of their number.
    for attribute in Attributes::new(raw, 0).with_checks(false) {
        let attribute = attribute.map_err(|error| format!("an attribute is malformed: {error}"))?;
        let name = attribute.key.into_inner();
        if let Some(index) = wanted.iter().position(|wanted| wanted.eq_ignore_ascii_case(name))
            && let Cow::Borrowed(value) = attribute.value
        {
            values[index] = unescape(value.trim()).unwrap_or(value.into());
        }
    }
    Ok(values)
}

pub(super) struct GameElement {
    pub(super) location: Location,
    pub(super) attributes: String,
    pub(super) children: Vec<Child>,
}

pub(super) struct Child {
    pub(super) name: &'static str,
    pub(super) location: Location,
    pub(super) text: String,
}

impl GameElement {
    /// The children that either format reads.
    pub(super) const CHILDREN: [&str; 10] = [
        "move",
        "info",
        "board",
        "moves",
        "black",
        "white",
        "winner",
        "winby",
        "rule",
        "start_time",
    ];

    pub(super) fn child(&self, name: &str) -> Option<&Child> {
        self.children.iter().find(|child| child.name == name)
    }

    /// The text of a child, or nothing.
    pub(super) fn text(&self, name: &str) -> &str {
        self.child(name).map_or("", |child| child.text.trim())
    }
}
