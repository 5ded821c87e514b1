//! The records in the format of `llvm-tblgen --dump-json`.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};

use rustc_hash::FxHashMap;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Record, Records};
use crate::limits;
use crate::store::{Expansion, Kind, Layout, Store, ValueId};

const CHUNK_BYTES: usize = 64 << 10;

impl Records {
    /// Writes what `llvm-tblgen --dump-json` would. `out` needs no buffer.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        self.write_chunks(&mut out)
    }

    /// Serializing recurses, so it needs a deep stack; `out` may be tied to this thread, so the bytes come back here.
    fn write_chunks(&self, out: &mut dyn Write) -> io::Result<()> {
        std::thread::scope(|scope| {
            let (sender, chunks) = sync_channel(16);
            limits::spawn_deep(scope, move || {
                let mut buffer = BufWriter::with_capacity(CHUNK_BYTES, Chunks(sender));
                serde_json::to_writer(&mut buffer, &Document(self))?;
                buffer.write_all(b"\n").and_then(|()| buffer.flush())
            })?;
            chunks.into_iter().try_for_each(|chunk| out.write_all(&chunk))?;
            out.flush()
        })
    }
}

/// Fails only when the receiver has stopped at an error of its own.
struct Chunks(SyncSender<Vec<u8>>);

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes.into()).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Array<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

struct Document<'r>(&'r Records);

impl Serialize for Document<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let records = self.0;
        let mut defs: Vec<_> = records.defs().map(|def| (def.name(), def)).collect();
        defs.sort_unstable_by_key(|&(name, _)| name);

        let mut instances: FxHashMap<_, Vec<&str>> = FxHashMap::default();
        for &(name, def) in &defs {
            def.superclasses().for_each(|class| instances.entry(class.id).or_default().push(name));
        }
        let by_class = records.classes().map(|class| (class.name(), instances.remove(&class.id).unwrap_or_default()));

        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("!instanceof", &by_class.collect::<std::collections::BTreeMap<_, _>>())?;
        map.serialize_entry("!tablegen_json_version", &1)?;
        let mut keys: FxHashMap<*const Layout, Keys> = FxHashMap::default();
        for (name, def) in defs {
            let layout = &*def.data().body.layout;
            let keys = keys.entry(layout).or_insert_with(|| Keys::new(&records.store, layout));
            map.serialize_entry(name, &Def { records, def, keys })?;
        }
        map.end()
    }
}

/// What defs with the same layout have in common.
struct Keys<'r> {
    /// Each field's name and slot, by name.
    sorted: Vec<(&'r str, usize)>,
    declared_with_keyword: Vec<&'r str>,
}

impl<'r> Keys<'r> {
    fn new(store: &'r Store, layout: &Layout) -> Self {
        let mut sorted: Vec<_> = layout.keys().map(|&name| &store.symbols[name]).zip(0..).collect();
        sorted.sort_unstable();
        let with_keyword = layout.iter().filter(|(_, field)| field.may_stay_unresolved);
        Self { sorted, declared_with_keyword: with_keyword.map(|(&name, _)| &store.symbols[name]).collect() }
    }
}

struct Def<'r> {
    records: &'r Records,
    def: Record<'r>,
    keys: &'r Keys<'r>,
}

impl Serialize for Def<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { records, def, keys } = *self;
        let defms = def.data().trail.iter().filter(|expansion| matches!(expansion, Expansion::Defm { .. }));
        let places = [def.span()].into_iter().chain(defms.map(|defm| defm.span())).map(|span| {
            let crate::Location { file, line, .. } = records.sources.locate_line(span);
            format!("{}:{line}", Path::new(file).file_name().unwrap_or_default().display())
        });
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("!anonymous", &def.is_anonymous())?;
        map.serialize_entry("!fields", &keys.declared_with_keyword)?;
        map.serialize_entry("!locs", &Array(places))?;
        map.serialize_entry("!name", def.name())?;
        map.serialize_entry("!superclasses", &Array(def.superclasses().map(Record::name)))?;
        for &(name, slot) in &keys.sorted {
            map.serialize_entry(name, &Json(&records.store, def.data().body.slots[slot].value))?;
        }
        map.end()
    }
}

struct Json<'r>(&'r Store, ValueId);

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(store, value) = *self;
        match store[value].kind {
            Kind::Unset => serializer.serialize_none(),
            Kind::Bit(bit) => serializer.serialize_i64(bit.into()),
            Kind::Int(int) => serializer.serialize_i64(int),
            Kind::String { text, .. } => serializer.serialize_str(&store.symbols[text]),
            Kind::Bits | Kind::List => {
                serializer.collect_seq(store.children(value).iter().map(|&item| Json(store, item)))
            }
            Kind::Def(def) => {
                let name = store.name_of(def);
                serializer.collect_map([("def", name), ("kind", "def"), ("printable", name)])
            }
            _ => self.expression(serializer.serialize_map(None)?),
        }
    }
}

impl Json<'_> {
    fn expression<M: SerializeMap>(&self, mut map: M) -> Result<M::Ok, M::Error> {
        let Self(store, value) = *self;
        let children = store.children(value);
        let mut variable = None;
        match (store[value].kind, children.first().map(|&child| store[child].kind)) {
            (Kind::Dag, _) => {
                let arguments = children[2..].chunks(2).map(|pair| (Json(store, pair[0]), store.as_str(pair[1])));
                map.serialize_entry("args", &Array(arguments))?;
                map.serialize_entry("kind", "dag")?;
                if let Some(name) = store.as_str(children[1]) {
                    map.serialize_entry("name", name)?;
                }
                map.serialize_entry("operator", &Json(store, children[0]))?;
            }
            (Kind::Variable(name), _) => {
                map.serialize_entry("kind", "var")?;
                variable = Some(name);
            }
            (Kind::BitOf(index), Some(Kind::Variable(name))) => {
                map.serialize_entry("index", &index)?;
                map.serialize_entry("kind", "varbit")?;
                variable = Some(name);
            }
            _ => map.serialize_entry("kind", "complex")?,
        }
        map.serialize_entry("printable", &store.print(value))?;
        if let Some(name) = variable {
            map.serialize_entry("var", &store.symbols[name])?;
        }
        map.end()
    }
}
