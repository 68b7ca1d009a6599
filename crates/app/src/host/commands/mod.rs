//! A command is declared once, by its plugin. The menus, the keys, buttons, tooltips and the page of
//! shortcuts are all read from the declarations.

mod bindings;
mod declaration;
mod keyboard;
mod keys;
mod letters;
mod menu_group;
mod menu_layout;
mod menus;

pub use bindings::Binding;
pub use declaration::AppCommand;
pub use keys::{Key, Keystroke};
pub use menu_group::MenuGroup;

use super::{Hooks, Host};
use crate::present;
use minesweeper_ui::{CommandName, CommandView, Commands, Tooltips};
use slint::{ModelRc, VecModel};
use std::rc::Rc;

#[derive(Default)]
struct Registry {
    declared: Hooks<Rc<AppCommand>>,
    views: Rc<VecModel<CommandView>>,
    buttons: Rc<VecModel<CommandView>>,
}

impl Host {
    pub(crate) fn declare(&self, command: AppCommand) {
        self.state::<Registry>().declared.add(Rc::new(command));
    }

    /// Runs another feature's command, if it is installed and enabled.
    pub(crate) fn run(&self, name: CommandName) {
        if let Some(command) =
            self.commands().iter().find(|command| command.name == name && command.is_enabled(self))
        {
            self.run_command(command, Keystroke::default());
        }
    }

    fn commands(&self) -> Rc<Vec<Rc<AppCommand>>> {
        self.state::<Registry>().declared.all()
    }

    fn run_command(&self, command: &AppCommand, stroke: Keystroke) {
        menus::close(self);
        self.ui::<Tooltips>().set_text("".into());
        (command.run)(self, stroke);
        self.refresh_soon();
    }
}

pub(super) fn connect(host: &Host) {
    let ui = host.ui::<Commands>();
    ui.set_buttons(host.state::<Registry>().buttons.clone().into());
    ui.on_index_of(host.handler_with(|host, name| {
        host.commands().iter().position(|command| command.name == name).map_or(-1, |index| index as i32)
    }));
    ui.on_run(host.handler_with(|host, name| host.run(name)));
    host.on_change(|host, _| publish(host));
    // A button that a new page gives the keyboard to must be enabled by then.
    host.on_layers_changed(publish);
    menus::connect(host);
    keyboard::connect(host);
}

fn publish(host: &Host) {
    let registry = host.state::<Registry>();
    let commands = host.commands();
    let mut changed = present::update(&registry.views, commands.iter().map(|command| command.view(host)));
    let buttons = commands.iter().filter(|command| command.wants_button(host));
    changed |= present::update(&registry.buttons, buttons.map(|command| command.view(host)));
    if changed {
        host.ui::<Commands>().set_all(ModelRc::from(registry.views.clone()));
        menus::show(host);
        keyboard::check_focus_soon(host);
    }
}
