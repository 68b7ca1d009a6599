use crate::stage::play;
use crate::translations::sources;
use minesweeper::{Host, PLUGINS};
use minesweeper_core::{Action, Command, Event, Pos};
use minesweeper_ui::Notices;
use slint::Model;
use std::{cell::RefCell, collections::BTreeSet, path::Path, rc::Rc, time::Duration};

#[test]
fn a_command_sent_by_an_observer_waits_until_all_have_heard_the_event() {
    #[derive(Default)]
    struct Heard(RefCell<Vec<(&'static str, u32)>>);
    play(Vec::new(), &[], |stage| {
        stage.host.observe(|host, event, _| {
            if let Event::Played(..) = event {
                host.send(Command::Restart);
            }
        });
        stage.host.observe(|host, event, document| {
            let name = if let Event::Shown(_) = event { "shown" } else { "played" };
            if !matches!(event, Event::Pointed) {
                host.state::<Heard>().0.borrow_mut().push((name, document.game().flags()));
            }
        });
        stage.host.send(Action::Flag.at(Pos::new(0, 0)));
        assert_eq!(*stage.host.state::<Heard>().0.borrow(), [("played", 1), ("shown", 0)]);
    });
}

#[test]
fn a_command_sent_while_the_document_is_read_waits_for_the_reader() {
    play(Vec::new(), &[], |stage| {
        let host = &stage.host;
        let flags = |document: &minesweeper_core::Document| document.game().flags();
        host.read(|document| {
            host.send(Action::Flag.at(Pos::new(0, 0)));
            assert_eq!(flags(document), 0);
        });
        assert_eq!(host.read(flags), 1);

        host.on_refresh(|host, document| {
            if document.game().flags() == 1 {
                host.send(Action::Flag.at(Pos::new(1, 0)));
            }
        });
        stage.wait_until("the view's command is carried out", |host| host.read(flags) == 2);
    });
}

#[test]
fn a_command_sent_while_installing_reaches_later_plugins() {
    #[derive(Default)]
    struct HeardFlag(std::cell::Cell<bool>);
    fn early(host: &Host) {
        host.send(Action::Flag.at(Pos::new(0, 0)));
    }
    fn late(host: &Host) {
        host.observe(|host, event, _| {
            if let Event::Played(..) = event {
                host.state::<HeardFlag>().0.set(true);
            }
        });
    }
    play(vec![early, late], &[], |stage| assert!(stage.host.state::<HeardFlag>().0.get()));
}

#[test]
fn no_callback_keeps_the_host_alive() {
    #[derive(Default)]
    struct Witness;
    thread_local! {
        static WITNESS: RefCell<std::rc::Weak<Witness>> = RefCell::default();
    }
    play(PLUGINS.to_vec(), &[], |stage| {
        WITNESS.set(Rc::downgrade(&stage.host.state()));
        stage.begin();
    });
    // Tasks that were under way hold it until they end.
    play(Vec::new(), &[], |stage| {
        stage.wait_until("it is dropped", |_| WITNESS.with_borrow(|witness| witness.upgrade().is_none()));
    });
}

#[test]
fn a_notice_shown_again_gets_its_whole_time_again() {
    play(Vec::new(), &[], |stage| {
        let shown = |host: &Host| Vec::from_iter(host.ui::<Notices>().get_texts().iter());
        stage.host.notify("again".into());
        stage.skip(Duration::from_secs(1));
        stage.host.notify("once".into());
        stage.skip(Duration::from_secs(5));
        stage.host.notify("again".into());
        stage.skip(Duration::from_secs(8));
        assert_eq!(shown(&stage.host), ["again"]);
        stage.skip(Duration::from_secs(5));
        assert_eq!(shown(&stage.host), [""; 0]);
    });
}

#[test]
fn the_whole_window_can_be_drawn_again_on_request() {
    play(Vec::new(), &[], |stage| {
        let whole = stage.picture();
        for repaints in [1, 2, 1] {
            stage.discard_pixels();
            assert!(stage.picture() != whole, "it is drawn whole unasked");
            stage.host.window().set_repaints(repaints);
            assert!(stage.picture() == whole, "after {repaints}");
        }
    });
}

#[test]
fn the_host_and_what_is_shared_know_no_feature() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (folder, unknown) in [("host", &["plugins::", "shared::"][..]), ("shared", &["plugins::"])] {
        for (file, text) in sources(&root.join("src").join(folder), "rs") {
            assert!(unknown.iter().all(|name| !text.contains(name)), "{}", file.display());
        }
    }
}

#[test]
fn a_features_global_is_used_by_one_plugin_alone() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let rust = sources(&root.join("src"), "rs");
    let owner = |file: &Path| {
        let within = file.strip_prefix(root.join("src/plugins")).ok()?;
        Some(within.iter().next()?.to_owned())
    };
    let features = sources(&root.join("../../ui/features"), "slint");
    let globals = features.iter().flat_map(|(_, text)| text.split("export global ").skip(1));
    let globals = Vec::from_iter(globals.map(|rest| rest.split(' ').next().unwrap()));
    assert!(globals.contains(&"Leaderboard"));
    for global in globals {
        let users = rust.iter().filter(|(_, text)| text.contains(&format!("ui::<{global}>")));
        let owners = BTreeSet::from_iter(users.map(|(file, _)| owner(file)));
        assert!(owners.len() <= 1 && !owners.contains(&None), "{global} is used by {owners:?}");
    }
}

#[test]
fn no_plugin_imports_another() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let rust = sources(&root.join("src/plugins"), "rs");
    let slint = sources(&root.join("../../ui/features"), "slint");
    assert!(rust.len() > PLUGINS.len() && !slint.is_empty());
    for (file, text) in rust {
        let is_top_level = {
            let folder = file.parent().unwrap();
            folder.ends_with("plugins")
                || (file.ends_with("mod.rs") && folder.parent().unwrap().ends_with("plugins"))
        };
        let reaches_up = if is_top_level { "\nuse super::" } else { "super::super::" };
        let plugin = file.strip_prefix(root.join("src/plugins")).unwrap().iter().next().unwrap();
        let others = text.replace(&format!("plugins::{}::", plugin.display()), "");
        assert!(!others.contains("plugins::") && !text.contains(reaches_up), "{}", file.display());
    }
    for (file, text) in slint {
        for import in text.lines().filter(|line| line.starts_with("import")) {
            let is_within_feature = !file.parent().unwrap().ends_with("features") && !import.contains('/');
            let leaves_features =
                if file.parent().unwrap().ends_with("features") { "\"../" } else { "\"../../" };
            assert!(
                is_within_feature || import.contains(leaves_features) || import.contains("std-widgets"),
                "{}: {import}",
                file.display()
            );
        }
    }
}
