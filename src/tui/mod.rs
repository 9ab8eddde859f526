//! The full-screen front end, in the Elm style.
//!
//! `runtime` turns keys, signals, ticks and the solver's answers into a [`Msg`]. [`App::update`]
//! changes the state and returns [`Effect`]s for the runtime to carry out. [`view`] draws the
//! state and changes nothing.

mod app;
mod canvas;
mod cut;
mod errand;
mod help;
mod input;
mod keys;
mod runtime;
mod screens;
mod terminal;
mod theme;
mod view;
mod widgets;
mod worker;

pub use app::{App, Effect, Msg, Now};
pub use canvas::Hotspots;
pub use input::message;
pub use runtime::run;
pub use theme::{Depth, Theme};
pub use view::view;
