//! Every screen in every language, at the smallest window: no text is cut off, and none lies on another.
//!
//! Slint has no public way to list a window's texts, so this walks its items through what its generated code uses.

use crate::screens::{self, NAMES, SMALLEST};
use crate::stage::{Stage, play};
use minesweeper::{LANGUAGES, PLUGINS};
use minesweeper_ui::{Language, Menus};
use slint::ComponentHandle;
use slint::private_unstable_api::re_exports::{
    AccessibleRole, ComplexText, ItemRc, LogicalPoint, LogicalRect, Orientation, SimpleText,
    TextHorizontalAlignment, TextVerticalAlignment, TextWrap, WindowInner, ensure_item_tree_instantiated,
};
use std::{cell::RefCell, collections::BTreeMap};

/// Layouts round to whole pixels.
const SLACK: f32 = 1.5;
/// A line's box is taller than its letters by about this share, above and below.
const LEADING: f32 = 0.2;

struct Text {
    words: String,
    /// What its layout gave it, and what its words take, in the window.
    room: LogicalRect,
    ink: LogicalRect,
    /// What is not clipped or scrolled away around it.
    view: LogicalRect,
}

#[test]
fn no_text_is_cut_off_or_overlaps_on_any_screen_in_any_language() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let found = RefCell::new(BTreeMap::new());
        screens::visit_all(stage, Some(SMALLEST), &|screen| {
            // The walk goes on in English, which comes first.
            for (place, language) in LANGUAGES.iter().enumerate().rev() {
                stage.host.ui::<Language>().invoke_choose(place as i32 + 1);
                stage.update();
                for fault in faults(stage) {
                    found
                        .borrow_mut()
                        .entry(format!("{}: {fault}", language.tag))
                        .or_insert(screen.to_owned());
                }
            }
        });
        let listed = found.take().into_iter().map(|(fault, screen)| format!("{fault}, on {screen}\n"));
        let listed = String::from_iter(listed);
        assert!(listed.is_empty(), "\n{listed}");
    });
}

#[test]
fn a_window_that_is_too_small_is_found_out() {
    play(PLUGINS.to_vec(), &[], |stage| {
        stage.run(minesweeper_ui::CommandName::Settings);
        stage.resize(200.0, 400.0);
        stage.frame();
        assert!(
            faults(stage).iter().any(|fault| fault.contains("A second right click")),
            "{:?}",
            faults(stage)
        );
    });
}

fn faults(stage: &Stage) -> Vec<String> {
    let texts = texts_on_top(stage);
    let mut faults = Vec::new();
    for (place, text) in texts.iter().enumerate() {
        let Text { words, room, ink, view } = text;
        let beyond_room =
            (ink.width() - room.width()).max(ink.height() * (1.0 - 2.0 * LEADING) - room.height());
        let beyond_view = (view.min_x() - ink.min_x()).max(ink.max_x() - view.max_x());
        // A player's name may be any length, and is shortened on purpose.
        if beyond_room.max(beyond_view) > SLACK && !words.contains(NAMES[3]) {
            faults.push(format!("{words:?} is cut off by {:.0} px", beyond_room.max(beyond_view)));
        }
        let under = texts[..place].iter().filter(|other| text.covers(other));
        faults.extend(under.map(|other| format!("{words:?} lies on {:?}", other.words)));
    }
    faults
}

impl Text {
    fn covers(&self, other: &Self) -> bool {
        let drawn = |text: &Self| {
            let letters = text.ink.inflate(0.0, -(text.ink.height() * LEADING).min(4.0));
            letters.intersection(&text.room)?.intersection(&text.view)
        };
        let shared = drawn(self).zip(drawn(other)).and_then(|(one, other)| one.intersection(&other));
        shared.is_some_and(|shared| shared.width() > SLACK && shared.height() > SLACK)
    }
}

/// Those of the open dialog or menu, which hides the rest, or else of the whole window.
fn texts_on_top(stage: &Stage) -> Vec<Text> {
    let window = stage.host.window().window();
    let tree = WindowInner::from_pub(window).component();
    // Drawing would do this too, and takes far longer.
    ensure_item_tree_instantiated(&tree);
    let root = ItemRc::new_root(tree);
    let size = window.size().to_logical(window.scale_factor());
    let whole = LogicalRect::new(LogicalPoint::zero(), (size.width, size.height).into());
    let has_dialog = !stage.host.ui::<minesweeper_ui::Layers>().get_no_dialog();
    let on_top = match stage.host.ui::<Menus>().get_open() {
        0.. => last_in_role(&root, AccessibleRole::List),
        _ if has_dialog => last_in_role(&root, AccessibleRole::Groupbox),
        _ => Some(root),
    };
    let mut texts = Vec::new();
    gather(&on_top.expect("what is open has its role"), whole, &mut texts);
    assert!(!texts.is_empty());
    texts
}

fn children(item: &ItemRc) -> impl Iterator<Item = ItemRc> + use<> {
    std::iter::successors(item.first_child(), ItemRc::next_sibling)
}

fn last_in_role(item: &ItemRc, role: AccessibleRole) -> Option<ItemRc> {
    let has_role = item.is_accessible() && item.accessible_role() == role;
    has_role
        .then(|| item.clone())
        .or_else(|| children(item).filter_map(|child| last_in_role(&child, role)).last())
}

fn gather(item: &ItemRc, view: LogicalRect, texts: &mut Vec<Text>) {
    let room = LogicalRect::new(item.map_to_window(item.geometry().origin), item.geometry().size);
    texts.extend(measure(item, room, view));
    let inner_view =
        if item.borrow().as_ref().clips_children() { view.intersection(&room) } else { Some(view) };
    if let Some(view) = inner_view {
        children(item).for_each(|child| gather(&child, view, texts));
    }
}

fn measure(item: &ItemRc, room: LogicalRect, view: LogicalRect) -> Option<Text> {
    let simple = item.downcast::<SimpleText>().map(|text| {
        let text = text.as_pin_ref();
        (text.text(), text.horizontal_alignment(), text.vertical_alignment(), TextWrap::NoWrap)
    });
    let complex = || {
        let text = item.downcast::<ComplexText>()?;
        let text = text.as_pin_ref();
        Some((text.text(), text.horizontal_alignment(), text.vertical_alignment(), text.wrap()))
    };
    let (words, across, down, wrap) = simple.or_else(complex).filter(|(words, ..)| !words.is_empty())?;
    let adapter = item.window_adapter()?;
    let wants = |orientation| item.borrow().as_ref().layout_info(orientation, room.width(), &adapter, item);
    let one_line = wants(Orientation::Horizontal).preferred;
    let width = if wrap == TextWrap::NoWrap { one_line } else { one_line.min(room.width()) };
    let height = wants(Orientation::Vertical).preferred;
    let share_across = match across {
        TextHorizontalAlignment::Center => 0.5,
        TextHorizontalAlignment::Right | TextHorizontalAlignment::End => 1.0,
        _ => 0.0,
    };
    let share_down = match down {
        TextVerticalAlignment::Center => 0.5,
        TextVerticalAlignment::Bottom => 1.0,
        _ => 0.0,
    };
    let x = room.min_x() + (room.width() - width).max(0.0) * share_across;
    let y = room.min_y() + (room.height() - height) * share_down;
    Some(Text {
        words: words.into(),
        room,
        ink: LogicalRect::new(LogicalPoint::new(x, y), (width, height).into()),
        view,
    })
}
