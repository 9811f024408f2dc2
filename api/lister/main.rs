//! Prints the public items in a file of rustdoc JSON, one a line.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let json = std::env::args_os().nth(1).ok_or("usage: api-lister FILE.json")?;
    // Blanket implementations follow from the rest.
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    let items: Vec<String> = api.items().map(ToString::to_string).collect();
    // These marker traits are unstable, so no program can depend on them.
    let is_unstable =
        |item: &str| ["::Freeze for", "::UnsafeUnpin for"].iter().any(|name| item.contains(name));
    // That a type lacks a trait is no promise.
    let is_promise = |item: &str| !is_unstable(item) && !item.contains(" !core::");
    items.iter().filter(|item| is_promise(item)).for_each(|item| println!("{item}"));
    Ok(())
}
