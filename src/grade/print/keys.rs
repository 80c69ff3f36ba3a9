//! New names for a user's keys and columns, where a result needs the same names for its own.

use std::collections::HashSet;

use crate::json::Object;

/// `key` itself if it is free, or else `input_key`, `input_input_key` and so on.
pub fn unused_key(key: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut unused = key.to_owned();
    while is_taken(&unused) {
        unused = format!("input_{unused}");
    }
    unused
}

/// An [`unused_key`] for each of `keys`. One that is renamed does not take another one's name.
pub fn unused_keys<'a>(keys: &'a [String], taken: impl Iterator<Item = &'a str>) -> Vec<String> {
    let taken: HashSet<&str> = taken.collect();
    let mut in_use: HashSet<String> = keys.iter().cloned().collect();
    let mut unused = keys.to_vec();
    for key in unused.iter_mut().filter(|key| taken.contains(key.as_str())) {
        *key = unused_key(key, |key| taken.contains(key) || in_use.contains(key));
        in_use.insert(key.clone());
    }
    unused
}

/// Renames `key` if `object` has it.
pub fn make_way_for(key: &str, object: &mut Object) {
    let has = |key: &str| object.keys().any(|own| own == key);
    if !has(key) {
        return;
    }
    let spare = unused_key(key, has);
    for (own, _) in &mut object.members {
        if own == key {
            *own = spare.clone().into();
        }
    }
}
