//! The verdicts, by the names that learners know.

use crate::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Default)]
pub enum Verdict {
    #[default]
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        self.names().0
    }

    pub fn title(self) -> Text {
        self.names().1
    }

    fn names(self) -> (&'static str, Text) {
        match self {
            Verdict::Accepted => ("AC", Text::new("Accepted", "맞았습니다!!")),
            Verdict::WrongAnswer => ("WA", Text::new("Wrong answer", "틀렸습니다")),
            Verdict::TimeLimit => ("TLE", Text::new("Time limit exceeded", "시간 초과")),
            Verdict::MemoryLimit => ("MLE", Text::new("Memory limit exceeded", "메모리 초과")),
            Verdict::OutputLimit => ("OLE", Text::new("Output limit exceeded", "출력 초과")),
            Verdict::RuntimeError => ("RE", Text::new("Runtime error", "런타임 에러")),
            Verdict::CompileError => ("CE", Text::new("Compile error", "컴파일 에러")),
        }
    }

    /// Whether the program ran into a limit. Such runs are too costly to repeat without need.
    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }
}
