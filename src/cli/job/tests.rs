//! Opening a job on an executor of the test's choosing.

use std::sync::Arc;

use super::*;
use crate::program::{Builder, Config, Executor, Progress, Runner};

impl Job<'_> {
    /// As [`Job::open`], but with nothing of the user's or the machine's.
    pub fn open_with(&self, executor: impl Executor + 'static, config: Config) -> Result<OpenJob> {
        let arguments = self.arguments;
        let runner = Arc::new(Runner::new(executor, arguments.jobs.unwrap_or(2) as usize));
        let progress: Progress = Arc::new(|_| {});
        let builder = Arc::new(Builder::new(config, runner.clone(), progress.clone())?);
        let tools = Tools { builder, runner, progress };
        let settings = Settings {
            tolerance: arguments.tolerance,
            spacing: arguments
                .compare
                .as_ref()
                .map(|how| if how == "layout" { Spacing::Layout } else { Spacing::Free }),
            time: arguments.time_limit.map(Duration::from_secs_f64),
            no_limit_tests: arguments.no_limit_tests,
            judged: self.sources.clone(),
            ..arguments.tools.settings()
        };
        let options = Options {
            time: settings.time,
            memory_mb: arguments.memory_limit,
            output_mb: arguments.output_limit,
            shrink_time: arguments.shrink_seconds.map(Duration::from_secs_f64),
            exact_memory: true,
            is_watching: false,
        };
        let (problem, note) = self.open_problem(&tools, settings.clone())?;
        let read = |path: &PathBuf| {
            let (toolchain, includes) = (arguments.toolchain.clone(), settings.includes.clone());
            SourcePath { path: path.clone(), toolchain, includes, role: Role::Solution }
                .read(&tools.builder.config)
        };
        let sources = self.sources.iter().map(read).collect::<Result<_>>()?;
        Ok(OpenJob { tools, problem, sources, options, note })
    }
}
