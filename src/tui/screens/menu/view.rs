//! Draws the menu.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{CARDS, CONTINUE, Entry, LIST_COLUMNS, MenuScreen};
use crate::context::Context;
use crate::mastermind::{Code, Color, Feedback};
use crate::play::Activity;
use crate::rps::Move;
use crate::tui::canvas::{Canvas, strong};
use crate::tui::cut::Cut;
use crate::tui::keys::Intent;
use crate::tui::widgets::peg::{self, PegSize};
use crate::tui::widgets::sprite::{self, Sprite};

pub fn draw(menu: &MenuScreen, canvas: &mut Canvas, area: Rect, context: &Context) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let is_large = area.width >= 116 && area.height >= 34;
    let is_folded = area.width < 76 || area.height < 22;
    let mut area = if is_large { area.middle(116, 32) } else { area.middle(78, 22) };
    match is_folded {
        true => canvas.center(area.cut_top(1), theme.accent("recreo")),
        false => sprite::draw_title(canvas, area.cut_top(if is_large { 9 } else { 5 })),
    }
    let line = area.cut_top(2).cut_top(1);
    match &menu.unfinished {
        Some(game) => {
            let label =
                label(menu, canvas, CONTINUE) + theme.muted(format!(" {}", lang.progress(game)));
            canvas.clickable(line.middle(label.width() as u16, 1), Intent::Pick(CONTINUE));
            canvas.center(line, label);
        }
        None => canvas.center(line, theme.muted(lang.tagline())),
    }

    let mut cards = area.cut_top(if is_large {
        12
    } else if is_folded && (area.width < 74 || area.height < 16) {
        5
    } else {
        8
    });
    let room = draw_card(menu, canvas, cards.cut_left(cards.width / 2), 0);
    draw_moves(canvas, room);
    let room = draw_card(menu, canvas, cards, 1);
    draw_pegs(canvas, room);

    area.cut_top(u16::from(!is_folded));
    let mut about = area.cut_top(if is_large || is_folded { 3 } else { 2 });
    canvas.flow(&mut about, Line::from(menu.entry().name_and_pitch(lang).1).centered());
    let is_unusual = |&chosen: &Activity| chosen.mode().classic(context.today) != Some(chosen);
    if let Some(chosen) = menu.entry().options(context).filter(is_unusual) {
        canvas.center(about.cut_top(1), theme.muted(lang.options(chosen)));
    }
    draw_list(menu, canvas, area.middle(76, area.height), is_folded);
}

fn draw_card(menu: &MenuScreen, canvas: &mut Canvas, mut area: Rect, entry: usize) -> Rect {
    let (name, _) = Entry::nth(entry).name_and_pitch(canvas.lang);
    let is_selected = menu.selected == entry;
    let label = if is_selected && area.width > 28 { format!("► {name}") } else { name };
    let room = canvas.card(area, strong(label).into(), is_selected, Intent::Pick(entry));
    // A click on the card plays, so the mouse needs its own way to the options.
    let options = canvas.theme.muted(format!(" {} ", canvas.lang.to_options()));
    let corner = area.cut_top(1).inset(2, 0).cut_right(options.width() as u16);
    canvas.left(corner, options);
    canvas.clickable(corner, Intent::OptionsOf(entry));
    room
}

fn draw_list(menu: &MenuScreen, canvas: &mut Canvas, mut area: Rect, is_folded: bool) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let heading = area.cut_top(1);
    canvas.rule(heading);
    canvas.center(heading, theme.muted(format!(" {} ", lang.and_also())));
    // Folded, each line of the list takes two.
    let columns = if is_folded { LIST_COLUMNS / 2 } else { LIST_COLUMNS } as u16;
    let area = area.middle(19 * columns, area.height);
    for (place, entry) in (0..).zip(CARDS..CONTINUE) {
        let cells = canvas.put(
            area.x + place % columns * 19,
            area.y + place / columns,
            label(menu, canvas, entry),
        );
        canvas.clickable(cells, Intent::Pick(entry));
    }
}

fn label(menu: &MenuScreen, canvas: &Canvas, entry: usize) -> Line<'static> {
    let (name, _) = Entry::nth(entry).name_and_pitch(canvas.lang);
    match menu.selected == entry {
        true => canvas.theme.chip(&format!("► {name}")).into(),
        false => canvas.theme.muted(" ◆ ") + Span::raw(name + " "),
    }
}

fn draw_moves(canvas: &mut Canvas, mut room: Rect) {
    if room.height < 6 {
        return canvas.center(room.middle(room.width, 1), canvas.theme.muted("● ■ ×"));
    }
    room.cut_top(1);
    room.cut_left(1);
    let pitch = (room.width / 3).min(16);
    let mut room = room.middle(pitch * 3, 5);
    for hand in Move::ALL {
        Sprite::of_move(Some(hand), 5).draw(canvas, room.cut_left(pitch), 0);
    }
}

fn draw_pegs(canvas: &mut Canvas, room: Rect) {
    let code = Code::from_fn(4, |place| Color::nth([2, 5, 0, 1][place]));
    let size = if room.height >= 6 { PegSize::Large } else { PegSize::Medium };
    let mut room = room.middle(peg::code_width(size, 4), size.lines().min(3) + 1);
    peg::draw_code(canvas, room.cut_top(size.lines().min(3)), size, code);
    let keys = peg::keys(canvas.theme, Feedback { red: 2, white: 1 }, 4);
    canvas
        .center(room, keys.into_iter().flat_map(|key| [" ".into(), key]).skip(1).collect::<Line>());
}
