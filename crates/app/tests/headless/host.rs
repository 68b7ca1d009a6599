use crate::stage::play;
use minesweeper::{Host, PLUGINS};
use minesweeper_core::{Action, Command, Event, Pos, Status};
use std::{cell::RefCell, path::Path, rc::Rc};

#[test]
fn the_game_can_be_won_with_any_one_plugin_left_out() {
    for left_out in 0..PLUGINS.len() {
        let mut plugins = PLUGINS.to_vec();
        plugins.remove(left_out);
        play(plugins, &[], move |stage| {
            stage.win();
            stage.frame();
            assert_eq!(
                stage.host.read(|document| document.game().status()),
                Status::Won,
                "without plugin {left_out}"
            );
        });
    }
}

#[test]
fn a_command_sent_by_an_observer_waits_until_all_have_heard_the_event() {
    play(Vec::new(), &[], |stage| {
        let (host, heard) = (stage.host.clone(), Rc::new(RefCell::new(Vec::new())));
        stage.host.observe(move |event, _| {
            if let Event::Played(..) = event {
                host.send(Command::Restart);
            }
        });
        let log = heard.clone();
        stage.host.observe(move |event, document| match event {
            Event::Played(..) => log.borrow_mut().push(("played", document.game().flags())),
            Event::Started => log.borrow_mut().push(("started", document.game().flags())),
            _ => {}
        });
        stage.host.send(Action::Flag.at(Pos::new(0, 0)));
        assert_eq!(*heard.borrow(), [("played", 1), ("started", 0)]);
    });
}

#[test]
fn a_command_sent_while_installing_reaches_later_plugins() {
    fn early(host: &Host) {
        host.send(Action::Flag.at(Pos::new(0, 0)));
    }
    fn late(host: &Host) {
        let sender = host.clone();
        host.observe(move |event, document| {
            if matches!(event, Event::Played(..)) && document.game().flags() == 1 {
                sender.send(Action::Flag.at(Pos::new(1, 0)));
            }
        });
    }
    play(vec![early, late], &[], |stage| assert_eq!(stage.host.read(|document| document.game().flags()), 2));
}

#[test]
fn no_plugin_imports_another() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let rust = crate::translations::sources(&root.join("src/plugins"), "rs");
    let slint = crate::translations::sources(&root.join("../../ui/features"), "slint");
    assert!(rust.len() > PLUGINS.len() && !slint.is_empty());
    for (file, text) in rust {
        let is_top_level = file.parent().unwrap().ends_with("plugins") || file.ends_with("mod.rs");
        let reaches_up = if is_top_level { "\nuse super::" } else { "super::super::" };
        assert!(!text.contains("plugins::") && !text.contains(reaches_up), "{}", file.display());
    }
    for (file, text) in slint {
        for import in text.lines().filter(|line| line.starts_with("import")) {
            assert!(
                import.contains("\"../") || import.contains("std-widgets"),
                "{}: {import}",
                file.display()
            );
        }
    }
}
