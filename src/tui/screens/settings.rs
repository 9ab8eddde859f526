//! The settings, each of which takes effect as it is changed.

use ratatui::layout::Rect;

use super::{Next, Screen};
use crate::context::Context;
use crate::store::{Pace, Shade};
use crate::text::{self, Lang, Section};
use crate::tui::canvas::Canvas;
use crate::tui::errand::Errand;
use crate::tui::keys::{self, Control, Intent};
use crate::tui::widgets::dialog::{self, Dialog};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::form::{Entry, Form, Value, turned};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Knob {
    Name,
    Lang,
    Shade,
    Pace,
    Erase,
}

const KNOBS: [Knob; 5] = [Knob::Name, Knob::Lang, Knob::Shade, Knob::Pace, Knob::Erase];

#[derive(Debug, Default)]
pub struct SettingsScreen {
    form: Form,
    name: Field,
    erasing: Option<Dialog<bool>>,
    is_erased: bool,
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        let mut screen = Self::default();
        context
            .settings
            .name
            .iter()
            .flat_map(|name| name.chars())
            .for_each(|letter| screen.name.push(letter));
        screen
    }

    fn knob(&self) -> Knob {
        KNOBS[self.form.selected]
    }

    fn turn(&self, steps: isize, context: &mut Context) {
        let settings = &mut context.settings;
        match self.knob() {
            Knob::Lang => {
                settings.lang =
                    turned([None].into_iter().chain(Lang::ALL.map(Some)), settings.lang, steps);
                context.lang = settings.lang.unwrap_or(context.system_lang);
            }
            Knob::Shade => {
                settings.shade =
                    turned([Shade::Automatic, Shade::Dark, Shade::Light], settings.shade, steps)
            }
            Knob::Pace => {
                settings.pace =
                    turned([Pace::Slow, Pace::Normal, Pace::Fast, Pace::None], settings.pace, steps)
            }
            Knob::Name | Knob::Erase => {}
        }
    }

    /// The knob's line, and the sentence that explains it.
    fn describe(&self, knob: Knob, context: &Context) -> (Entry<'_>, String) {
        let (lang, settings) = (context.lang, &context.settings);
        let (label, value, about) = match knob {
            Knob::Name => (
                lang.name_setting(),
                Value::Text(&self.name, lang.default_name()),
                lang.about_name_setting(),
            ),
            Knob::Lang => (
                lang.lang_setting(),
                Value::Choice(settings.lang.map_or(lang.automatic(), Lang::own_name)),
                lang.about_lang_setting(),
            ),
            Knob::Shade => (
                lang.shade_setting(),
                Value::Choice(match settings.shade {
                    Shade::Automatic => lang.automatic_shade(),
                    Shade::Dark => lang.dark_shade(),
                    Shade::Light => lang.light_shade(),
                }),
                lang.about_shade(),
            ),
            Knob::Pace => (
                lang.pace_setting(),
                Value::Choice(match settings.pace {
                    Pace::Slow => lang.slow_pace(),
                    Pace::Normal => lang.normal_pace(),
                    Pace::Fast => lang.fast_pace(),
                    Pace::None => lang.no_pace(),
                }),
                lang.about_pace(),
            ),
            Knob::Erase => (
                lang.erase_setting(),
                Value::Button,
                if self.is_erased { lang.erased() } else { lang.about_erase() },
            ),
        };
        (Entry { label, value }, about)
    }
}

impl Screen for SettingsScreen {
    fn update(&mut self, intent: Intent, context: &mut Context) -> Next {
        self.is_erased = false;
        if let Some(dialog) = &mut self.erasing {
            let Some(erases) = dialog.update(intent) else { return Next::Stay };
            self.erasing = None;
            if !erases {
                return Next::Stay;
            }
            context.forget_everything();
            (self.name, self.is_erased) = (Field::default(), true);
            return Next::Errand(Errand::Erase);
        }
        if let Some(steps) = self.form.update(intent, KNOBS.len()) {
            self.turn(steps, context);
        }
        match (intent, self.knob()) {
            (Intent::Confirm | Intent::Pick(_), Knob::Erase) => {
                self.erasing = Some(Dialog::new(&[true, false], 1))
            }
            (Intent::Back | Intent::Confirm, _) => return Next::Back,
            (Intent::Erase, _) => {
                self.name.erase();
                context.settings.name = text::name(self.name.text());
            }
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (lang, entries) = (canvas.lang, KNOBS.map(|knob| self.describe(knob, context).0));
        self.form.draw(
            canvas,
            area,
            lang.settings(),
            entries.into(),
            self.describe(self.knob(), context).1.into(),
        );
        if let Some(dialog) = &self.erasing {
            dialog.draw(canvas, area, lang.erase_question(), |erases| lang.erase_choice(erases));
        }
    }

    fn controls(&self) -> Vec<Control> {
        match self.knob() {
            _ if self.erasing.is_some() => dialog::CONTROLS.to_vec(),
            Knob::Name => vec![keys::CHOOSE_LINE, keys::ERASE, keys::ACCEPT],
            Knob::Erase => vec![keys::CHOOSE_LINE, keys::ACCEPT],
            _ => vec![keys::CHOOSE_LINE, keys::CHANGE, keys::ACCEPT],
        }
    }

    fn way_out(&self) -> Option<Control> {
        self.erasing.as_ref().map(|_| keys::BACK)
    }

    fn help(&self, lang: Lang) -> Vec<Section> {
        vec![lang.settings_help()]
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.settings())
    }

    fn has_text_field(&self) -> bool {
        self.knob() == Knob::Name
    }

    fn type_letter(&mut self, letter: char, context: &mut Context) {
        self.name.push(letter);
        context.settings.name = text::name(self.name.text());
    }
}
