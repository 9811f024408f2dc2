//! Reads a crate's source, and finds which file each file takes its names from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree, Visibility};

/// The segments of a path, such as `["crate", "rules", "Point"]`.
type Segments = Vec<String>;

/// For each file, the other files whose items it names. A file goes by its path under `src`.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
struct Module {
    file: String,
    /// The names that its `use` items bring in, re-exports included.
    bindings: BTreeMap<String, Segments>,
    /// Every path that it imports for itself or writes in its code.
    mentions: BTreeSet<Segments>,
}

/// A crate's modules, by their paths from its root.
struct Crate<Read> {
    modules: BTreeMap<Segments, Module>,
    read: Read,
}

/// The imports of the crate whose files `read` gives. Code under `#[cfg(test)]` does not count,
/// and a re-exported name counts as taken from the file that defines it.
pub fn imports(read: impl Fn(&Path) -> Option<String>) -> Imports {
    let mut source = Crate { modules: BTreeMap::new(), read };
    source.add_file(&[], &["lib.rs".to_owned()]);
    let mut imports = Imports::new();
    for (path, module) in &source.modules {
        let homes = module.mentions.iter().filter_map(|mention| source.resolve(path, mention));
        let files = homes.map(|home| source.modules[&home].file.clone());
        let others = files.filter(|file| *file != module.file);
        imports.entry(module.file.clone()).or_default().extend(others);
    }
    imports
}

impl<Read: Fn(&Path) -> Option<String>> Crate<Read> {
    /// Adds the module at `path`, from the first of the `candidates` that exists.
    fn add_file(&mut self, path: &[String], candidates: &[String]) {
        let found = candidates.iter().find_map(|file| Some((file, (self.read)(Path::new(file))?)));
        let (file, text) = found.unwrap_or_else(|| panic!("none of {candidates:?} exists"));
        let syntax = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.add_module(path, file, &syntax.items);
    }

    fn add_module(&mut self, path: &[String], file: &str, items: &[Item]) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items.iter().filter(|item| !is_for_tests(item)) {
            match item {
                Item::Mod(child) => {
                    let path = [path, &[child.ident.to_string()]].concat();
                    let stem = path.join("/");
                    match &child.content {
                        Some((_, items)) => self.add_module(&path, file, items),
                        None => self.add_file(&path, &[format!("{stem}.rs"), stem + "/mod.rs"]),
                    }
                }
                Item::Use(import) => {
                    for (name, target) in leaves(&import.tree, &[]) {
                        if matches!(import.vis, Visibility::Inherited) {
                            module.mentions.insert(target.clone());
                        }
                        module.bindings.insert(name, target);
                    }
                }
                _ => collect_paths(item.to_token_stream(), &mut module.mentions),
            }
        }
        // A lone word that is also a child module's name is a variable or a field.
        let is_child = |word: &Segments| self.modules.contains_key(&[path, word].concat());
        module.mentions.retain(|mention| mention.len() > 1 || !is_child(mention));
        self.modules.insert(path.to_vec(), module);
    }

    /// The module that defines what `segments` name, when they are written in the module `from`.
    /// A name that the module neither imports nor holds as a child counts as its own.
    fn resolve(&self, from: &[String], segments: &[String]) -> Option<Segments> {
        let Some((first, rest)) = segments.split_first() else { return Some(from.to_vec()) };
        let child = [from, std::slice::from_ref(first)].concat();
        let binding = self.modules[from].bindings.get(first);
        match first.as_str() {
            "crate" => self.resolve(&[], rest),
            "self" => self.resolve(from, rest),
            "super" => self.resolve(from.split_last()?.1, rest),
            _ if self.modules.contains_key(&child) => self.resolve(&child, rest),
            _ => match binding {
                Some(target) if target[0] != *first => self.resolve(from, &[target, rest].concat()),
                _ => Some(from.to_vec()),
            },
        }
    }
}

fn is_for_tests(item: &Item) -> bool {
    let text = item.to_token_stream().to_string();
    let attributes = text.split(['{', ';']).next().unwrap_or_default();
    attributes.contains("# [cfg (test)]")
}

/// Each name that a `use` tree brings in, with the path that it stands for.
fn leaves(tree: &UseTree, prefix: &[String]) -> Vec<(String, Segments)> {
    let under = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &under(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, prefix)).collect(),
        UseTree::Name(leaf) if leaf.ident == "self" => {
            prefix.last().map(|name| (name.clone(), prefix.to_vec())).into_iter().collect()
        }
        UseTree::Name(leaf) => vec![(leaf.ident.to_string(), under(&leaf.ident))],
        UseTree::Rename(leaf) => vec![(leaf.rename.to_string(), under(&leaf.ident))],
        UseTree::Glob(_) => vec![("*".to_owned(), prefix.to_vec())],
    }
}

/// Finds each run of words joined by `::`. Working on tokens lets it see inside macros too.
fn collect_paths(tokens: TokenStream, paths: &mut BTreeSet<Segments>) {
    let mut path = Segments::new();
    let mut colons = 0;
    for token in tokens {
        if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
            colons += 1;
            continue;
        }
        if colons != 2 || !matches!(token, TokenTree::Ident(_)) {
            finish_path(std::mem::take(&mut path), paths);
        }
        colons = 0;
        match token {
            TokenTree::Ident(word) => path.push(word.to_string()),
            TokenTree::Group(group) => collect_paths(group.stream(), paths),
            TokenTree::Punct(_) | TokenTree::Literal(_) => {}
        }
    }
    finish_path(path, paths);
}

fn finish_path(path: Segments, paths: &mut BTreeSet<Segments>) {
    // `pub(super)` and `pub(crate)` name no item.
    let names_an_item = path.iter().any(|word| word != "super" && word != "crate");
    if names_an_item {
        paths.insert(path);
    }
}
