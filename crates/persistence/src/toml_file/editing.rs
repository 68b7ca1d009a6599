//! Finding and changing keys in any letter case, without losing a player's comments.

use toml_edit::{Decor, Item, RawString, Table, TableLike, Value};

/// The item under `key`, in whatever letter case the file has it.
pub(crate) fn find<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a Item> {
    table.get(key).or_else(|| table.get(&spelling(table, key)))
}

pub(crate) fn version_of(file: &Table) -> i64 {
    find(file, "version").and_then(Item::as_integer).unwrap_or(1)
}

/// How `table` spells `key`, or `key` itself if it has none.
pub(crate) fn spelling(table: &dyn TableLike, key: &str) -> String {
    let other = table.iter().map(|(other, _)| other).find(|other| other.eq_ignore_ascii_case(key));
    other.filter(|_| !table.contains_key(key)).unwrap_or(key).to_owned()
}

/// Changes a value where it stands, or adds it. Gives the comments that no longer have a place.
pub(crate) fn set(table: &mut dyn TableLike, key: &str, mut value: Value) -> String {
    let key = spelling(table, key);
    if let Some(Item::Value(old)) = table.get_mut(&key) {
        *value.decor_mut() = old.decor().clone();
        return comments_inside(&std::mem::replace(old, value));
    }
    let displaced = remove(table, &key);
    table.insert(&key, value.into());
    displaced
}

/// Removes a key. Its comments pass to the next value in the table, or else to the caller.
pub(crate) fn remove(table: &mut dyn TableLike, key: &str) -> String {
    let key = spelling(table, key);
    let comments = comments_of(table, &key);
    let mut later = table.iter().skip_while(|(other, _)| *other != key).skip(1);
    let next = later.find(|(_, item)| item.is_value()).map(|(next, _)| next.to_owned());
    drop(later);
    table.remove(&key);
    match next.and_then(|next| table.key_mut(&next)) {
        Some(mut next) if !comments.is_empty() => {
            let own = next.leaf_decor().prefix().and_then(RawString::as_str).unwrap_or_default();
            let both = comments + own;
            next.leaf_decor_mut().set_prefix(both);
            String::new()
        }
        _ => comments,
    }
}

/// The comments on a table's heading and its keys, each on a line of its own.
pub(crate) fn comments_in(table: &Table) -> String {
    around(table.decor()) + &comments_of_keys(table)
}

/// The comments in the space between two pieces of TOML, each on a line of its own.
pub(crate) fn comment_lines(space: Option<&RawString>) -> String {
    let lines = space.and_then(RawString::as_str).unwrap_or_default().lines().map(str::trim);
    lines.filter(|line| !line.is_empty()).flat_map(|comment| [comment, "\n"]).collect()
}

fn comments_of(table: &dyn TableLike, key: &str) -> String {
    let Some((key, item)) = table.get_key_value(key) else { return String::new() };
    let inner = match item {
        Item::Value(value) => comments_inside(value) + &around(value.decor()),
        Item::Table(table) => comments_in(table),
        Item::ArrayOfTables(tables) => tables.iter().map(comments_in).collect(),
        Item::None => String::new(),
    };
    around(key.leaf_decor()) + &inner
}

fn comments_of_keys(table: &dyn TableLike) -> String {
    table.iter().map(|(key, _)| comments_of(table, key)).collect()
}

fn comments_inside(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let each = items.iter().map(|item| comments_inside(item) + &around(item.decor()));
            String::from_iter(each) + &comment_lines(Some(items.trailing()))
        }
        Value::InlineTable(table) => comments_of_keys(table) + &comment_lines(Some(table.trailing())),
        _ => String::new(),
    }
}

fn around(decor: &Decor) -> String {
    comment_lines(decor.prefix()) + &comment_lines(decor.suffix())
}
