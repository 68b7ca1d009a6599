//! One launch of one program: it opens, a cell is opened, a flag comes and goes, and then it is left alone.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use x11rb::protocol::xproto::{ButtonIndex, Point, Rectangle};

use super::Entrant;
use super::desktop::Desktop;
use super::display::{Display, Pixel};
use crate::process::{Process, wait_for};

const LAUNCH_LIMIT: Duration = Duration::from_secs(30);
const CLICK_LIMIT: Duration = Duration::from_millis(500);
/// Lets an animation end, and keeps two clicks from being a double click.
const PAUSE: Duration = Duration::from_millis(500);
const IDLE_SPELL: Duration = Duration::from_secs(3);
/// Right clicks cycle through two marks or three. Six clicks show each mark equally often in both cases.
const CLICKS: usize = 6;
/// Where a covered cell is sought, in per cent of the window's width and height.
const SPOTS: [(u8, u8); 6] = [(30, 40), (62, 68), (30, 68), (62, 40), (18, 55), (45, 78)];

/// A figure is missing if it could not be taken.
#[derive(Clone, Copy)]
pub struct Figures {
    pub launch_ms: Option<f64>,
    pub click_ms: Option<f64>,
    pub memory_mb: Option<f64>,
    pub idle_percent: Option<f64>,
}

impl Figures {
    pub fn medians(launches: &[Self]) -> Self {
        let of = |figure: fn(&Self) -> Option<f64>| median(launches.iter().filter_map(figure).collect());
        Self {
            launch_ms: of(|launch| launch.launch_ms),
            click_ms: of(|launch| launch.click_ms),
            memory_mb: of(|launch| launch.memory_mb),
            idle_percent: of(|launch| launch.idle_percent),
        }
    }
}

pub fn measure(desktop: &Desktop, entrant: &Entrant) -> Result<Figures> {
    let display = &desktop.display;
    let home = desktop.sh.create_temp_dir()?;
    if let Some((file, text)) = entrant.settings {
        desktop.sh.write_file(home.path().join(".config").join(file), text)?;
    }
    let mut command = desktop.command(&entrant.program, home.path());
    wait_for("the last window to close", || Ok(display.window()?.is_none().then_some(())))?;
    display.point_at(Point::default())?;
    sleep(PAUSE);

    let start = Instant::now();
    let mut process = Process::start(command.args(entrant.arguments))?;
    let launch_ms = time_until(start, LAUNCH_LIMIT, Duration::from_millis(1), || {
        process.ensure_running()?;
        shows_board(display)
    })?;
    let launch_ms = Some(launch_ms.context("no board appeared")?);
    sleep(2 * PAUSE);

    let window = display.window()?.context("the window has closed")?;
    display.point_at(point_in(window, (50, 50)))?;
    sleep(PAUSE);
    display.click(ButtonIndex::M1)?;
    sleep(PAUSE);
    let click_ms = SPOTS.iter().find_map(|&spot| time_marks(display, point_in(window, spot)).transpose());

    let id = process.0.id();
    let busy_before = busy_time(id)?;
    sleep(IDLE_SPELL);
    let idle_percent = Some(100.0 * busy_time(id)?.saturating_sub(busy_before).div_duration_f64(IDLE_SPELL));
    process.ensure_running()?;
    Ok(Figures {
        launch_ms,
        click_ms: click_ms.transpose()?,
        memory_mb: Some(peak_memory_mb(id)?),
        idle_percent,
    })
}

fn shows_board(display: &Display) -> Result<bool> {
    let Some(window) = display.window()? else { return Ok(false) };
    let Point { x, y } = point_in(window, (20, 50));
    let band = Rectangle { x, y, width: window.width / 2, height: 8 };
    // The first and the last row, since one of them may lie along the gap between two rows of cells.
    Ok(display.pixels(band)?.chunks(band.width.max(1).into()).step_by(7).any(crosses_cells))
}

/// A window that is still empty has one colour, or a few.
fn crosses_cells(row: &[Pixel]) -> bool {
    row.chunk_by(Pixel::eq).nth(8).is_some()
}

/// The median delay of right clicks on one point, unless there is no covered cell there.
fn time_marks(display: &Display, point: Point) -> Result<Option<f64>> {
    let around = Rectangle { x: point.x - 10, y: point.y - 10, width: 20, height: 20 };
    display.point_at(point)?;
    let mut delays = Vec::new();
    for _ in 0..CLICKS {
        sleep(PAUSE);
        let before = display.pixels(around)?;
        let start = Instant::now();
        display.click(ButtonIndex::M3)?;
        let has_changed = || Ok(display.pixels(around)? != before);
        let Some(delay) = time_until(start, CLICK_LIMIT, Duration::from_micros(200), has_changed)? else {
            return Ok(None);
        };
        delays.push(delay);
    }
    Ok(median(delays))
}

/// The milliseconds from `start` until something holds.
/// It sleeps between looks, to leave the processor to the program.
fn time_until(
    start: Instant,
    limit: Duration,
    rest: Duration,
    mut holds: impl FnMut() -> Result<bool>,
) -> Result<Option<f64>> {
    while start.elapsed() < limit {
        if holds()? {
            return Ok(Some(1000.0 * start.elapsed().as_secs_f64()));
        }
        sleep(rest);
    }
    Ok(None)
}

fn point_in(window: Rectangle, (across, down): (u8, u8)) -> Point {
    let part = |length: u16, percent: u8| (u32::from(length) * u32::from(percent) / 100) as i16;
    Point { x: window.x + part(window.width, across), y: window.y + part(window.height, down) }
}

/// The scheduler counts in nanoseconds. `/proc/ID/stat` counts in ticks, each a third of a per cent here.
fn busy_time(process: u32) -> Result<Duration> {
    let mut total = Duration::ZERO;
    for thread in fs::read_dir(format!("/proc/{process}/task"))? {
        let counts = fs::read_to_string(thread?.path().join("schedstat"))?;
        total += Duration::from_nanos(counts.split(' ').next().unwrap_or_default().parse()?);
    }
    Ok(total)
}

fn peak_memory_mb(process: u32) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.context("Linux gives no peak memory")?.trim().parse::<f64>()? / 1024.0)
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    Some(upper.midpoint(values[(values.len() - 1) / 2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_median_ignores_an_outlier() {
        assert_eq!(median(vec![90.0, 1.0, 2.0]), Some(2.0));
        assert_eq!(median(vec![90.0, 1.0, 2.0, 3.0]), Some(2.5));
        assert_eq!(median(Vec::new()), None);
    }

    #[test]
    fn an_empty_window_is_not_a_board() {
        let stripes = |width: u8| Vec::from_iter((0..240).map(|x: u8| [x / width % 2; 4]));
        assert!(crosses_cells(&stripes(24)));
        assert!(!crosses_cells(&stripes(100)));
    }
}
