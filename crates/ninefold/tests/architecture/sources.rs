//! What each file of a crate names, read with the parser that macros use.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Expr, ExprCall, ExprLit, Lit, UseTree};

pub struct Source {
    pub file: PathBuf,
    /// Such as `crate::http::routes`.
    pub module: String,
    /// Every path that it imports or spells out, with `self` and `super` resolved.
    paths: BTreeSet<String>,
    /// The ids in its calls of `message`.
    pub messages: Vec<String>,
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn sources(crate_name: &str) -> Vec<Source> {
    read_folder(&root().join("crates").join(crate_name).join("src"), "crate")
}

fn read_folder(folder: &Path, module: &str) -> Vec<Source> {
    let mut sources = Vec::new();

    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" => continue,
            "lib" | "mod" => module.to_owned(),
            name => format!("{module}::{name}"),
        };

        if path.is_dir() {
            sources.extend(read_folder(&path, &module));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.push(Source::read(path, module));
        }
    }
    sources
}

fn is_within(path: &str, parent: &str) -> bool {
    path == parent || path.starts_with(&format!("{parent}::"))
}

impl Source {
    fn read(file: PathBuf, module: String) -> Self {
        let syntax = syn::parse_file(&std::fs::read_to_string(&file).unwrap()).unwrap();
        let mut source = Self { file, module, paths: BTreeSet::new(), messages: Vec::new() };
        source.visit_file(&syntax);
        source
    }

    pub fn is_within(&self, module: &str) -> bool {
        is_within(&self.module, module)
    }

    /// Whether it names this path, or anything inside it.
    pub fn names(&self, parent: &str) -> bool {
        self.paths.iter().any(|path| is_within(path, parent))
    }

    /// The other modules of its crate that it names anything of.
    pub fn imports<'a>(&self, all: &'a [Source]) -> BTreeSet<&'a str> {
        let innermost_holder = |path: &String| {
            let modules = all.iter().map(|source| source.module.as_str());
            modules.filter(|module| is_within(path, module)).max_by_key(|module| module.len())
        };
        self.paths.iter().filter_map(innermost_holder).filter(|it| *it != self.module).collect()
    }

    fn add(&mut self, segments: &[String]) {
        let is_relative = matches!(segments[0].as_str(), "self" | "super");
        let mut path: Vec<&str> =
            if is_relative { self.module.split("::").collect() } else { vec![] };

        for segment in segments {
            match segment.as_str() {
                "self" => {}
                "super" => path.truncate(path.len() - 1),
                name => path.push(name),
            }
        }
        self.paths.insert(path.join("::"));
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();

        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&with(&name.ident)),
            UseTree::Rename(rename) => self.add(&with(&rename.ident)),
            UseTree::Glob(_) => self.add(prefix),
            UseTree::Group(group) => group.items.iter().for_each(|it| self.add_tree(prefix, it)),
        }
    }
}

impl Visit<'_> for Source {
    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.add_tree(&[], tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(&path.segments.iter().map(|it| it.ident.to_string()).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_expr_call(&mut self, call: &ExprCall) {
        if let Expr::Path(function) = &*call.func
            && function.path.is_ident("message")
            && let Some(Expr::Lit(ExprLit { lit: Lit::Str(id), .. })) = call.args.first()
        {
            self.messages.push(id.value());
        }
        visit::visit_expr_call(self, call);
    }
}
