//! The thread that holds the solver, so that thinking never blocks the screen.

use std::sync::mpsc::{self, Sender};

use super::app::JobId;
use crate::mastermind::solver::{Cancel, Progress, Solver};
use crate::play::{Answer, Question};

pub struct Worker {
    jobs: Sender<(Job, Question)>,
    latest: Job,
}

#[derive(Clone, Default)]
struct Job {
    id: JobId,
    progress: Progress,
    cancel: Cancel,
}

impl Worker {
    pub fn spawn(deliver: impl Fn(JobId, Answer) + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<(Job, Question)>();
        std::thread::spawn(move || {
            let mut solver = Solver::default();
            for (job, question) in queue {
                if let Some(answer) = question.put_to(&mut solver, &job.progress, &job.cancel) {
                    deliver(job.id, answer);
                }
            }
        });
        Self { jobs, latest: Job::default() }
    }

    pub fn ask(&mut self, id: JobId, question: Question) {
        self.latest = Job { id, ..Job::default() };
        // The thread only ends in a panic, and that ends the process.
        let _ = self.jobs.send((self.latest.clone(), question));
    }

    pub fn cancel(&self, id: JobId) {
        if self.latest.id == id {
            self.latest.cancel.cancel();
        }
    }

    pub fn progress(&self) -> f64 {
        self.latest.progress.fraction()
    }
}
