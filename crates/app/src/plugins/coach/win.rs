//! The one line of the review that is on the result of a win.

use super::{clicks, time};
use crate::Host;
use crate::host::Latest;
use crate::shared::reviews;
use minesweeper_core::{Event, Outcome, Summary};
use minesweeper_ui::{ClickReview, WinNews};

#[derive(Default)]
struct WinReviewer(Latest);

pub fn install(host: &Host) {
    host.observe(|host, event, document| match event {
        Event::Ended(win) if win.outcome == Outcome::Won && reviews::is_small(&win.record) => tell(host, win),
        _ if document.is_past_result(event) => {
            host.state::<WinReviewer>().0.forget();
            host.ui::<ClickReview>().set_news(WinNews::default());
        }
        _ => {}
    });
}

fn tell(host: &Host, win: &Summary) {
    let findings = reviews::of(host, &win.record);
    let news = host.state::<WinReviewer>().0.ask(move |progress| {
        let advice = findings.review(&progress).and_then(|review| review.time.advice);
        let fewest = findings.board.fewest_clicks_if_quick();
        WinNews {
            advice: time::advice(advice),
            clicks: clicks::count(&findings.record, fewest.as_deref(), true),
        }
    });
    host.spawn(async |host| {
        let news = news.await;
        host.ui::<ClickReview>().set_news(news);
    });
}
