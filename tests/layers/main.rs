//! Holds each crate to its layers, and keeps its files from importing each other in a circle.

mod modules;

use std::collections::BTreeSet;
use std::path::Path;

use modules::Imports;

/// How one crate is arranged.
struct Plan {
    name: &'static str,
    /// The top-level modules, lowest layer first. A module uses only itself and the layers before
    /// its own. An empty list checks for circles alone.
    layers: &'static [&'static [&'static str]],
    /// Folders in which no child uses another.
    separate: &'static [&'static str],
}

const PLANS: &[Plan] = &[
    Plan {
        name: "gomoku-core",
        layers: &[
            &["support"],
            &["rules"],
            &["record", "eval"],
            &["search"],
            &["engine"],
            &["solve"],
            &["study", "unstable"],
        ],
        separate: &[],
    },
    Plan {
        name: "board2048",
        layers: &[
            &["support"],
            &["rules"],
            &["fast", "formats"],
            &["exact", "network"],
            &["ai", "training"],
            &["study", "unstable"],
        ],
        separate: &[],
    },
    Plan {
        name: "gomocup",
        layers: &[&["wire"], &["exchange"], &["serve", "manage"]],
        separate: &[],
    },
    Plan {
        name: "play",
        layers: &[
            &["platform", "strings"],
            &["ui"],
            &["boards"],
            &["common"],
            &["screens"],
            &["app"],
        ],
        separate: &["screens"],
    },
    Plan { name: "pbrain", layers: &[], separate: &[] },
    Plan { name: "arena", layers: &[], separate: &[] },
    Plan { name: "python", layers: &[&["support"], &["gomoku", "tiles"], &["lab"]], separate: &[] },
    Plan { name: "lab", layers: &[], separate: &[] },
];

/// The module that holds `file`, directly under `folder`.
fn child_of<'a>(folder: &str, file: &'a str) -> Option<&'a str> {
    let rest =
        if folder.is_empty() { file } else { file.strip_prefix(folder)?.strip_prefix('/')? };
    let child = rest.split(['/', '.']).next()?;
    (child != "mod" && child != "lib").then_some(child)
}

impl Plan {
    fn layer_of(&self, module: &str) -> Option<usize> {
        self.layers.iter().position(|layer| layer.contains(&module))
    }

    /// Whether the layers let the file `user` import the file `used`.
    fn allows(&self, user: &str, used: &str) -> bool {
        let differing_children = |folder| {
            child_of(folder, user)
                .zip(child_of(folder, used))
                .filter(|(ours, theirs)| ours != theirs)
        };
        let points_down = differing_children("")
            .is_none_or(|(ours, theirs)| self.layer_of(theirs) < self.layer_of(ours));
        (points_down || self.layers.is_empty())
            && self.separate.iter().all(|folder| differing_children(folder).is_none())
    }

    fn faults(&self, imports: &Imports) -> Vec<String> {
        let mut faults = Vec::new();
        for (user, used) in imports {
            let is_placed = child_of("", user).is_none_or(|module| self.layer_of(module).is_some());
            if !is_placed && !self.layers.is_empty() {
                faults.push(format!("{user} is in no layer"));
            }
            for used in used.iter().filter(|used| !self.allows(user, used)) {
                faults.push(format!("{user} may not import {used}"));
            }
            if let Some(circle) = circle_through(user, imports) {
                faults.push(format!("a circle: {}", circle.join(" → ")));
            }
        }
        faults
    }
}

/// A shortest chain of imports that leads from `start` back to it.
fn circle_through<'a>(start: &'a str, imports: &'a Imports) -> Option<Vec<&'a str>> {
    let mut chains = std::collections::VecDeque::from([vec![start]]);
    let mut seen = BTreeSet::new();
    while let Some(chain) = chains.pop_front() {
        for next in &imports[*chain.last()?] {
            let longer = [&chain[..], &[next.as_str()]].concat();
            if next == start {
                return Some(longer);
            }
            if seen.insert(next) {
                chains.push_back(longer);
            }
        }
    }
    None
}

#[test]
fn every_crate_keeps_to_its_layers_and_has_no_circle() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates");
    let mut faults = Vec::new();
    for plan in PLANS {
        let source = crates.join(plan.name).join("src");
        let imports = modules::imports(|file| std::fs::read_to_string(source.join(file)).ok());
        faults.extend(plan.faults(&imports).iter().map(|fault| format!("{}: {fault}", plan.name)));
    }
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found_through_re_exports_and_macros() {
    let files = [
        ("lib.rs", "mod low; mod high; mod stray; pub use high::Top;"),
        ("low.rs", "fn f() { assert!(crate::Top::OK); }"),
        (
            "high/mod.rs",
            "mod a; mod b; pub use a::Top; #[cfg(test)] mod tests { use crate::stray::*; }",
        ),
        ("high/a.rs", "use super::b::helper; pub struct Top;"),
        ("high/b.rs", "use super::Top; pub(super) fn helper() {}"),
        ("stray.rs", ""),
    ];
    let imports = modules::imports(|file| {
        files.iter().find(|(name, _)| file == Path::new(name)).map(|(_, text)| (*text).to_owned())
    });
    let plan = Plan { name: "sample", layers: &[&["low"], &["high"]], separate: &["high"] };
    assert_eq!(
        plan.faults(&imports),
        [
            "high/a.rs may not import high/b.rs",
            "a circle: high/a.rs → high/b.rs → high/a.rs",
            "high/b.rs may not import high/a.rs",
            "a circle: high/b.rs → high/a.rs → high/b.rs",
            "low.rs may not import high/a.rs",
            "stray.rs is in no layer",
        ]
    );
}
