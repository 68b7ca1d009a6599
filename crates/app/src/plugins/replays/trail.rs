//! Where the pointer has been, and its clicks.

use crate::{Host, present};
use minesweeper_core::{Action, Input, Point, Pos, Size, Step, Tally, Timeline, bounds};
use minesweeper_ui::{ClickKind, Overlays, Span, TrailClick, TrailLine, Viewport};
use slint::{ModelRc, VecModel};
use std::{rc::Rc, time::Duration};

/// The trail is this long until the replay ends, when it shows the whole game.
const TAIL: Duration = Duration::from_secs(4);

/// Only the latest of a very long game are drawn, to keep frames quick.
const MOST_STEPS: usize = 30_000;
const MOST_CLICKS: usize = 1000;

#[derive(Default)]
struct Marks(Rc<VecModel<TrailClick>>);

pub fn clear(host: &Host) {
    let ui = host.ui::<Overlays>();
    ui.set_line(TrailLine::default());
    ui.set_clicks(ModelRc::default());
    ui.set_wasted(0);
}

/// Draws the trail as it stands once `played` of the steps are played.
pub fn show(host: &Host, steps: &[Step], timeline: &Timeline, played: usize, now: &Tally) {
    let ui = host.ui::<Overlays>();
    let view = View { cells: host.ui::<Viewport>().get_visible(), board: now.level.size() };
    let is_at_end = played == steps.len();
    let recent = steps[..played].partition_point(|step| !is_at_end && step.time() + TAIL < now.time);
    let first = recent.max(played.saturating_sub(MOST_STEPS));
    ui.set_line(line(&steps[first..played], &view));

    let clicks_before = |step| timeline.clicks().partition_point(|click| click.step < step);
    let so_far = &timeline.clicks()[..clicks_before(played)];
    ui.set_wasted(so_far.iter().filter(|click| !click.is_effective).count() as i32);
    let in_view = so_far[clicks_before(first)..].iter().filter(|click| view.cell_at(click.at).is_some());
    let marks = Vec::from_iter(in_view.map(|click| TrailClick {
        x: in_cells(click.at.x),
        y: in_cells(click.at.y),
        kind: match click.action {
            Action::Open => ClickKind::Left,
            Action::Flag | Action::Mark => ClickKind::Right,
            Action::Chord => ClickKind::Chord,
        },
        is_wasted: !click.is_effective,
    }));
    let shown = host.state::<Marks>().0.clone();
    present::update(&shown, marks[marks.len().saturating_sub(MOST_CLICKS)..].iter().cloned());
    ui.set_clicks(shown.into());
}

struct View {
    cells: Span,
    board: Size,
}

impl View {
    fn cell_at(&self, point: Point) -> Option<Pos> {
        point.cell(self.board).filter(|&cell| present::is_within(&self.cells, cell))
    }
}

/// It breaks where the pointer left the view.
fn line(steps: &[Step], view: &View) -> TrailLine {
    let points = steps.iter().filter_map(|step| match step.input {
        Input::Hover(point) | Input::Down(_, point) | Input::Up(_, point) => Some(point),
        Input::Play(direct) => Some(Point::centre_of(direct.at)),
        _ => None,
    });
    let mut commands = String::new();
    let mut cells = Vec::new();
    let mut is_drawing = false;
    for point in points {
        let Some(cell) = view.cell_at(point) else {
            is_drawing = false;
            continue;
        };
        let verb = if std::mem::replace(&mut is_drawing, true) { 'L' } else { 'M' };
        commands += &format!("{verb}{:.2} {:.2}", in_cells(point.x), in_cells(point.y));
        cells.push(cell);
    }
    let span = bounds(cells).map(|(low, high)| Span {
        column: low.x.into(),
        row: low.y.into(),
        columns: (high.x - low.x + 1).into(),
        rows: (high.y - low.y + 1).into(),
    });
    TrailLine { commands: commands.into(), span: span.unwrap_or_default() }
}

pub fn in_cells(coordinate: i32) -> f32 {
    coordinate as f32 / Point::PER_CELL as f32
}
