//! How far the animation has come. The solver plays ahead, and this only decides what shows.

use std::time::Duration;

const ROW: Duration = Duration::from_secs(2);

/// A step is half a row: the guess, or its answer.
const STEP_MS: u64 = 1000;

/// When, within a row, the pegs go in, the key pegs go in, and the discarded codes fade.
const PHASES_MS: [(f32, f32); 3] = [(0.0, 700.0), (1100.0, 1400.0), (1400.0, 1850.0)];

/// A breath between the last row and the result.
const CODA: Duration = Duration::from_millis(400);

const SPEEDS: [(f32, &str); 5] =
    [(0.25, "1/4×"), (0.5, "1/2×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];
const NORMAL_SPEED: usize = 2;

/// The row on show, and how far each of its phases is, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub row: usize,
    pub pegs: f32,
    pub keys: f32,
    pub fade: f32,
}

#[derive(Debug)]
pub struct Playhead {
    /// Past `end` after a skip, so that it keeps up with rows that are still to come.
    at: Duration,
    end: Duration,
    speed: usize,
    pub is_paused: bool,
}

impl Playhead {
    pub fn new() -> Self {
        Self { at: Duration::ZERO, end: Duration::ZERO, speed: NORMAL_SPEED, is_paused: false }
    }

    pub fn extend(&mut self, rows: usize, is_over: bool) {
        self.end = ROW * rows as u32 + if is_over { CODA } else { Duration::ZERO };
    }

    pub fn advance(&mut self, by: Duration) {
        if !self.is_paused && !self.is_at_end() {
            self.at = self.end.min(self.at + by.mul_f32(SPEEDS[self.speed].0));
        }
    }

    pub fn step_forward(&mut self) {
        self.pause_at(self.millis() / STEP_MS + 1);
    }

    pub fn step_back(&mut self) {
        self.pause_at(self.millis().saturating_sub(1) / STEP_MS);
    }

    pub fn skip(&mut self) {
        self.at = Duration::MAX;
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    pub fn unusual_speed(&self) -> Option<&'static str> {
        (self.speed != NORMAL_SPEED).then_some(SPEEDS[self.speed].1)
    }

    pub fn is_at_end(&self) -> bool {
        self.at >= self.end
    }

    /// The end of a row belongs to that row, so a step rests on its outcome.
    pub fn moment(&self, rows: usize) -> Moment {
        let row_ms = ROW.as_millis() as u64;
        let row = ((self.millis().saturating_sub(1) / row_ms) as usize).min(rows.saturating_sub(1));
        let within = (self.millis() - row as u64 * row_ms) as f32;
        let [pegs, keys, fade] =
            PHASES_MS.map(|(from, to)| ((within - from) / (to - from)).clamp(0.0, 1.0));
        Moment { row, pegs, keys, fade }
    }

    fn millis(&self) -> u64 {
        self.at.min(self.end).as_millis() as u64
    }

    fn pause_at(&mut self, step: u64) {
        self.at = self.end.min(Duration::from_millis(step * STEP_MS));
        self.is_paused = true;
    }
}
