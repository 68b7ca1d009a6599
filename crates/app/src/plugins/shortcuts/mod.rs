//! The page that lists every command's keys, and changes them.

mod choices;
mod names;

use crate::host::{AppCommand, Binding, Key, Keystroke, Started};
use crate::{Host, present};
use minesweeper_ui::{CommandName, LayerName, ShortcutRow, Shortcuts};
use slint::{SharedString, platform::Key as Named};

/// A command, or one of its actions if each key has its own.
struct Row {
    binding: Binding,
    action: Option<usize>,
}

pub fn install(host: &Host) {
    let ui = host.ui::<Shortcuts>();
    host.declare(AppCommand::new(CommandName::ListKeys, |host| host.ui::<Shortcuts>().get_label(), open));
    ui.on_edit(host.handler_with(|host, row| edit(host, Some(row))));
    ui.on_remove(host.handler_with(remove));
    ui.on_restore(host.handler(|host| {
        choices::restore(host);
        show(host);
    }));
    host.listen(|host, _: &Started| choices::apply(host));
    host.on_layers_changed(|host| edit(host, None));
}

fn open(host: &Host) {
    show(host);
    host.show_dialog(LayerName::Keys);
}

fn rows(host: &Host) -> Vec<Row> {
    let is_listed =
        |binding: &Binding| names::stored_name(binding.name).is_some() && !binding.label.is_empty();
    let rows_of = |binding: Binding| match binding.has_action_per_key {
        true => Vec::from_iter(
            (0..binding.keys.len()).map(|action| Row { binding: binding.clone(), action: Some(action) }),
        ),
        false => vec![Row { binding, action: None }],
    };
    host.bindings().into_iter().filter(is_listed).flat_map(rows_of).collect()
}

fn show(host: &Host) {
    let ui = host.ui::<Shortcuts>();
    let rows = rows(host);
    ui.set_has_changes(rows.iter().any(|row| choices::is_changed(&row.binding)));
    ui.set_rows(present::model(rows.iter().map(|row| ShortcutRow {
        label: row.label(host),
        keys: Vec::from_iter(row.keys().iter().map(|key| key.name(host))).join("  ").into(),
        is_changed: row.keys() != row.of(&row.binding.declared),
        can_have_none: row.action.is_none(),
    })));
    edit(host, None);
}

/// Waits for the new key of a row, or stops waiting.
fn edit(host: &Host, row: Option<i32>) {
    let ui = host.ui::<Shortcuts>();
    ui.set_edited(row.unwrap_or(-1));
    ui.set_refusal(SharedString::new());
    host.take_keys(row.map(|_| take_key as _));
}

fn take_key(host: &Host, stroke: Keystroke) -> bool {
    let ui = host.ui::<Shortcuts>();
    if stroke.is(Named::Escape) || stroke.is(Named::Tab) {
        edit(host, None);
        return stroke.is(Named::Escape);
    }
    let Some(key) = stroke.as_key() else { return true };
    let rows = rows(host);
    let Some(row) = rows.get(ui.get_edited() as usize) else { return false };
    let mut changed = row.binding.clone();
    match row.action {
        // Within one command, the two actions swap their keys.
        Some(action) => match changed.keys.iter().position(|&own| own == key) {
            Some(other) => changed.keys.swap(action, other),
            None => changed.keys[action] = key,
        },
        None => changed.keys = vec![key],
    }
    match choices::rival(&row.binding, key, &host.bindings()) {
        Some(rival) => ui.set_refusal(ui.invoke_clash(key.name(host).into(), rival.label.clone())),
        None => {
            choices::choose(host, changed);
            show(host);
        }
    }
    true
}

fn remove(host: &Host, row: i32) {
    if let Some(Row { binding, action: None }) = rows(host).into_iter().nth(row as usize) {
        choices::choose(host, Binding { keys: Vec::new(), ..binding });
        show(host);
    }
}

impl Row {
    fn label(&self, host: &Host) -> SharedString {
        let label = self.binding.label.clone();
        match self.action {
            Some(action) => {
                host.ui::<Shortcuts>().invoke_action(label, self.binding.declared[action].name(host).into())
            }
            None => label,
        }
    }

    fn keys(&self) -> &[Key] {
        self.of(&self.binding.keys)
    }

    /// This row's share of its command's keys.
    fn of<'a>(&self, keys: &'a [Key]) -> &'a [Key] {
        self.action.map_or(keys, |action| &keys[action..=action])
    }
}
