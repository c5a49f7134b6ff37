//! The report as a question to paste into a forum or a chat.

use std::path::Path;

use super::context::Context;
use super::{messages, pattern, summary};
use crate::Text;
use crate::cli::language::{local, say};
use crate::judge::{Report, Verdict};
use crate::text::display::{self, visible_lines};
use crate::text::lang::{Count, grouped};

/// No more of an input or an output is pasted.
const MAX_BYTES: usize = 2 << 10;

pub fn markdown(report: &Report, context: &Context) -> String {
    let (problem, code) = (&context.opened.problem, context.source.code());
    let name =
        Vec::from_iter([last_part(Path::new(&problem.name()))].into_iter().chain(problem.title()));
    let verdict = summary::headline(report, context);
    let mut parts =
        vec![format!("## {}", prose(&messages::question_title(name.join(" ").trim(), verdict)))];
    let is_wrong = report.verdict != Verdict::Accepted;
    parts.extend(is_wrong.then(|| prose(&messages::question())));
    let source = code.map(|code| {
        let language = code.path.extension().unwrap_or_default().to_string_lossy().replace('`', "");
        section(say("My program", "내 코드"), &language, &code.text)
    });
    let compiler = report
        .compiler_message
        .iter()
        .map(|it| cut(say("The compiler says", "컴파일 에러"), local(it).as_bytes()));
    parts.extend(compiler);
    if let Some(trial) = report.counterexample.as_ref().map(|it| &it.trial) {
        parts
            .push(cut(say("An input that it fails on", "반례"), &context.named(&trial.test.input)));
        if !trial.verdict.is_over_a_limit() {
            parts.extend(
                (trial.test.has_answer())
                    .then(|| cut(say("Expected", "정답"), &trial.test.expected)),
            );
            parts.push(cut(say("My output", "내 출력"), &trial.run.output));
        }
        parts.extend(
            (!trial.stderr.is_empty())
                .then(|| cut(say("Standard error", "표준 오류"), trial.stderr.as_bytes())),
        );
    }
    let causes = context.findings.iter().filter(|it| !it.is_note()).map(|it| match it.line {
        Some(line) => messages::cause_on_line(line, &it.message),
        None => messages::cause(&it.message),
    });
    let nearest = context.pattern.and_then(|it| it.nearest.as_ref());
    let seen = context
        .pattern
        .into_iter()
        .flat_map(pattern::observations)
        .cloned()
        .chain(nearest.map(pattern::passes));
    let items: String = causes.chain(seen).map(|it| format!("\n- {}", prose(&it))).collect();
    parts.extend(
        (!items.is_empty()).then(|| format!("**{}**\n{items}", local(messages::pattern_heading()))),
    );
    parts.extend(
        nearest.map(|it| cut(say("That input", "맞는 입력"), &context.named(&it.trial.test.input))),
    );
    if let Some((toolchain, limits)) = report.toolchain.as_ref().zip(report.limits) {
        let limits =
            messages::limits_for(toolchain, summary::seconds(limits.time), limits.memory_mb);
        let inputs = Count(report.distinct_inputs, "different input");
        parts.push(prose(&messages::what_was_tested(
            inputs,
            grouped(report.largest_input_bytes as u64),
            limits,
        )));
    }
    let is_doubtful =
        report.first_failure.as_ref().is_some_and(|it| it.test.provenance.may_be_unfair());
    parts.extend(is_doubtful.then(|| prose(&messages::input_is_ours())));
    let mut parts = Vec::from_iter(parts.iter().map(|part| without_paths(part, context)));
    parts.splice(
        1 + usize::from(is_wrong)..1 + usize::from(is_wrong),
        source.map(|it| without_home(&it)),
    );
    parts.join("\n\n") + "\n"
}

fn last_part(path: &Path) -> String {
    display::path(Path::new(path.file_name().unwrap_or_default()))
}

/// A sentence may quote an output, so nothing in it may count as markup.
fn prose(text: &Text) -> String {
    let escaped =
        |it: char| if "\\`*_[]<>#|~".contains(it) { format!("\\{it}") } else { it.to_string() };
    local(text).replace('\n', " ").chars().map(escaped).collect()
}

pub fn cut(title: &str, bytes: &[u8]) -> String {
    let more = if bytes.len() > MAX_BYTES { "…" } else { "" };
    section(title, "", &[&bytes[..bytes.len().min(MAX_BYTES)], more.as_bytes()].concat())
}

/// A block ends only at a fence as long as its own.
pub fn section(title: &str, language: &str, bytes: &[u8]) -> String {
    let text = visible_lines(bytes);
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest + 1).max(3));
    format!("**{title}**\n\n{fence}{language}\n{}\n{fence}", text.trim_end_matches('\n'))
}

/// Tracebacks name the source, and the runtime's own files.
pub fn without_paths(text: &str, context: &Context) -> String {
    let source = context.source.path();
    let text = text.replace(&display::path(source), &last_part(source));
    let is_separator = |it: char| it.is_whitespace() || "\"'(),".contains(it);
    let shortened = text.split_inclusive(is_separator).map(|word| match word.rsplit_once('/') {
        Some((folder, name))
            if folder.len() > 1 && folder.starts_with('/') && Path::new(folder).is_dir() =>
        {
            name
        }
        _ => word,
    });
    without_home(&String::from_iter(shortened))
}

fn without_home(text: &str) -> String {
    let home = etcetera::home_dir().ok().filter(|home| home.parent().is_some());
    home.map_or(text.into(), |home| text.replace(&format!("{}/", home.display()), "~/"))
}
