//! A function's examples, from a table or from `Input:` and `Output:` lines.

mod labelled;
mod literal;
mod table;
#[cfg(test)]
mod tests;

use serde_json::Value;

use super::lang::Text;
use super::statement::Statement;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Examples {
    /// Of the parameters.
    pub names: Vec<String>,
    pub rows: Vec<Example>,
    /// Whether they are `Input:` and `Output:` lines.
    pub is_labelled: bool,
    /// What the statement says of a result.
    pub is_in_any_order: bool,
    pub keeps_inner_order: bool,
    pub may_lack_quotes: bool,
    pub has_many_answers: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub arguments: Vec<Value>,
    pub result: Value,
}

impl Examples {
    /// `None` if it has none. The samples of a program look much like labelled examples, so those count
    /// only for a known function, or on LeetCode.
    pub fn in_statement(text: &str, is_for_function: bool) -> Option<Result<Examples, Text>> {
        let statement = Statement::of(text);
        let may_be_labelled = is_for_function || text.contains("leetcode");
        // An example's explanation may have a table too.
        let labelled =
            labelled::read(&statement.text).filter(|_| may_be_labelled && !text.contains("입출력"));
        let examples = labelled.or_else(|| table::in_statement(text, &statement))?;
        Some(examples.map(|examples| examples.with_promises_of(&statement)))
    }

    /// The text is nothing but the examples, perhaps with their statement.
    pub fn pasted(text: &str) -> Result<Examples, Text> {
        let statement = Statement::of(text);
        let examples =
            labelled::read(&statement.text).unwrap_or_else(|| table::pasted(text, &statement));
        Ok(examples?.with_promises_of(&statement))
    }

    fn with_promises_of(self, statement: &Statement) -> Examples {
        let is_design = self.design().is_some();
        let any_order = statement.allows_any_order() && self.results().all(Value::is_array);
        let has_choice = statement.allows_many_answers() && !self.results().all(Value::is_boolean);
        Examples {
            is_in_any_order: any_order && !is_design,
            keeps_inner_order: any_order && !statement.speaks_of_sets(),
            may_lack_quotes: !self.is_labelled && statement.may_want_digits_as_text(),
            has_many_answers: has_choice || is_design && (any_order || statement.is_random()),
            ..self
        }
    }

    pub fn results(&self) -> impl Iterator<Item = &Value> {
        self.rows.iter().map(|row| &row.result)
    }

    /// The class, if each example is a list of calls to it and a list of their arguments.
    pub fn design(&self) -> Option<&str> {
        let is_design = self.rows.iter().all(|row| row.calls().is_some());
        self.rows.first().filter(|_| is_design)?.arguments[0][0].as_str()
    }
}

/// A method's name, its arguments and its result.
pub type MethodCall<'a> = (&'a str, &'a [Value], &'a Value);

impl Example {
    /// One JSON value a line.
    pub fn input(&self) -> Vec<u8> {
        input_of(&self.arguments)
    }

    /// For a design class. The first call is to its constructor.
    pub fn calls(&self) -> Option<Vec<MethodCall<'_>>> {
        let ([Value::Array(names), Value::Array(arguments)], Value::Array(results)) =
            (&self.arguments[..], &self.result)
        else {
            return None;
        };
        let is_class = names.first()?.as_str()?.starts_with(|it: char| it.is_ascii_uppercase());
        if !is_class || names.len() != arguments.len() || names.len() != results.len() {
            return None;
        }
        let call =
            |at: usize| Some((names[at].as_str()?, &arguments[at].as_array()?[..], &results[at]));
        (0..names.len()).map(call).collect::<Option<_>>().filter(|_| results[0].is_null())
    }
}

pub fn input_of(arguments: &[Value]) -> Vec<u8> {
    String::from_iter(arguments.iter().map(|value| format!("{value}\n"))).into()
}

/// The error is the number of the first line that is no JSON value.
pub fn arguments(input: &[u8]) -> Result<Vec<Value>, usize> {
    let lines = input
        .split(|byte| *byte == b'\n')
        .zip(1..)
        .filter(|(line, _)| !line.trim_ascii().is_empty());
    lines.map(|(line, number)| serde_json::from_slice(line).map_err(|_| number)).collect()
}
