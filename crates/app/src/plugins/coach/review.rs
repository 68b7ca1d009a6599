//! The review of a whole game, told over its replay.

use super::{clicks, moment_page, time};
use crate::host::{AppCommand, Key, Layer, MenuGroup};
use crate::shared::requests::{LanguageChanged, ShowProbabilities};
use crate::shared::teaching::moments::{self, Moment};
use crate::shared::teaching::scene::{chance, paragraph};
use crate::shared::teaching::{stages::Stage, telling, thinking};
use crate::shared::{reviews, watching};
use crate::{Host, present};
use minesweeper_core::{Command, Document, Event, GameId};
use minesweeper_solver::{Ending, Review, ReviewedMove};
use minesweeper_ui::{Coach, CommandName, LayerName, MomentView, ReviewTab, ReviewWords};
use slint::{ModelRc, SharedString};
use std::cell::{Cell, RefCell};
use std::{rc::Rc, sync::Arc};

/// Esc leaves the replay too.
const PAGE: Layer = Layer::page(LayerName::Review).on_escape(watching::close);

#[derive(Default)]
struct Reviewed {
    review: RefCell<Option<Arc<Review>>>,
    /// Its review comes back on the tab that it was left on.
    last_game: Cell<Option<GameId>>,
    moments: RefCell<Vec<Rc<Moment>>>,
}

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(
            CommandName::Review,
            |host| host.ui::<ReviewWords>().get_label(),
            |host| begin(host, false),
        )
        .in_menu(MenuGroup::Study, 'r')
        .keys([Key::control('e')])
        .enabled(|host| host.read(Document::shows_whole_game) && !watching::is_ideal(host)),
    );
    let ui = host.ui::<Coach>();
    ui.on_show_why(host.handler(|host| begin(host, true)));
    ui.on_choose_moment(host.handler_with(|host, index: i32| show_moment(host, index as usize)));
    host.listen(|host, _: &LanguageChanged| summarise(host));
    host.observe(|host, event, _| {
        if let Event::Shown(_) = event {
            host.state::<Reviewed>().review.take();
            host.ui::<Coach>().set_moments(ModelRc::default());
            host.close(PAGE);
        }
    });
}

fn begin(host: &Host, at_the_loss: bool) {
    host.spawn(async move |host| {
        watching::watch_own_game(host).await;
        let Some(record) = host.read(|document| document.watched().cloned()) else { return };
        host.send(Command::Seek(record.time));
        let findings = reviews::of(host, &record);
        thinking::start(
            host,
            move |progress| Some((findings.review(&progress)?, findings)),
            move |host, (review, findings)| {
                choose_tab(host, record.id, &review, at_the_loss);
                time::show(host, &review);
                clicks::show(host, &review, &findings);
                show(host, review);
                let fatal =
                    host.state::<Reviewed>().moments.borrow().iter().rposition(|moment| moment.is_fatal());
                if let Some(index) = fatal.filter(|_| at_the_loss) {
                    show_moment(host, index);
                    // The result has said what happened, so this starts on why.
                    telling::step(host, telling::has_more(host).into());
                }
            },
        );
    });
}

/// A winner wants to know where the time went, and a loser what went wrong.
fn choose_tab(host: &Host, game: GameId, review: &Review, at_the_loss: bool) {
    if host.state::<Reviewed>().last_game.replace(Some(game)) != Some(game) || at_the_loss {
        host.ui::<Coach>().set_tab(if review.ending == Ending::Won {
            ReviewTab::Time
        } else {
            ReviewTab::Moves
        });
    }
}

fn show(host: &Host, review: Arc<Review>) {
    let reviewed = host.state::<Reviewed>();
    let moments = moments::of_review(&review);
    let length = host.read(|document| document.watched().map(|record| record.time)).unwrap_or_default();
    let view = |moment: &Rc<Moment>| {
        let time = moment.began();
        MomentView {
            kind: moment.kind(),
            seconds: present::tenths(time),
            progress: if length.is_zero() { 1.0 } else { time.div_duration_f32(length) },
            is_fatal: moment.is_fatal(),
        }
    };
    host.ui::<Coach>().set_moments(present::model(moments.iter().map(view)));
    reviewed.moments.replace(moments);
    reviewed.review.replace(Some(review));
    moment_page::leave(host);
    summarise(host);
    host.open(PAGE);
}

fn summarise(host: &Host) {
    if let Some(review) = &*host.state::<Reviewed>().review.borrow() {
        host.ui::<Coach>().set_summary(summary(host, review));
    }
}

fn summary(host: &Host, review: &Review) -> SharedString {
    let words = host.ui::<ReviewWords>();
    let ending = match review.losing_move() {
        Some(played) => words.invoke_lost(Moment::Move(played.clone()).kind()),
        None if review.ending == Ending::Won => words.get_won(),
        None => words.get_unfinished(),
    };
    let count = |is_counted: fn(&ReviewedMove) -> bool| {
        review.moves.iter().filter(|played| played.kind.is_guess() && is_counted(played)).count() as i32
    };
    let early = count(|played| played.early);
    let forced = count(|played| !played.early && !played.is_mistake());
    let poor = count(|played| played.is_mistake() && played.poor);
    let needless = count(|played| played.is_mistake() && !played.poor);
    let figures = [
        (count(|_| true) == 0 && review.losing_move().is_none()).then(|| words.get_no_guesses()),
        (early > 0).then(|| words.invoke_early_guesses(early)),
        (forced + needless > 0).then(|| words.invoke_guesses(forced, needless)),
        (poor > 0).then(|| words.invoke_poor_guesses(poor)),
        (review.luck < 1.0).then(|| words.invoke_luck(chance(host, review.luck, true))),
        (!review.wrong_flags.is_empty()).then(|| words.invoke_wrong_flags(review.wrong_flags.len() as i32)),
        (!review.is_exact()).then(|| words.get_partly_judged()),
    ];
    format!("{ending}\n{}", paragraph(host, figures.into_iter().flatten())).trim_end().into()
}

fn show_moment(host: &Host, index: usize) {
    let Some(moment) = host.state::<Reviewed>().moments.borrow().get(index).cloned() else { return };
    let seek = match *moment {
        Moment::Pause(_) => Command::Seek(moment.began()),
        Moment::Move(_) | Moment::Flag(_) => Command::SeekBefore(moment.when().step),
    };
    moment_page::show(host, seek, Stage::of_moment(&moment));
    if moment.turns_on_chances() {
        host.post(&ShowProbabilities);
    }
}
