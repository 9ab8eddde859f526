//! The thread that holds the solver, so that thinking never blocks the screen.

use std::sync::mpsc::{self, Sender};

use super::app::JobId;
use crate::mastermind::solver::{Cancel, Solver};
use crate::play::{Answer, Question};

pub struct Worker {
    jobs: Sender<(JobId, Question, Cancel)>,
    latest: Option<(JobId, Cancel)>,
}

impl Worker {
    pub fn spawn(deliver: impl Fn(JobId, Answer) + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<(JobId, Question, Cancel)>();
        std::thread::spawn(move || {
            let mut solver = Solver::default();
            for (job, question, cancel) in queue {
                if let Some(answer) = question.put_to(&mut solver, &cancel) {
                    deliver(job, answer);
                }
            }
        });
        Self { jobs, latest: None }
    }

    pub fn ask(&mut self, job: JobId, question: Question) {
        let cancel = Cancel::default();
        self.latest = Some((job, cancel.clone()));
        // The thread only ends in a panic, and that ends the process.
        let _ = self.jobs.send((job, question, cancel));
    }

    pub fn cancel(&mut self, job: JobId) {
        if let Some((_, cancel)) = self.latest.take_if(|(latest, _)| *latest == job) {
            cancel.cancel();
        }
    }
}
