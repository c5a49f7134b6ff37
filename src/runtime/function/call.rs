//! Which of a source's functions the examples are for, and whether they fit its types.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Map, Value, json};

use super::{Function, Functions, Type};
use crate::Result;
use crate::program::Code;
use crate::runtime::messages;
use crate::text::display::clip;
use crate::text::examples::{Examples, MethodCall};

/// What a harness is to do.
pub struct Call {
    pub class: Option<String>,
    /// Whether the input is a list of calls, and a list of their arguments.
    pub is_design: bool,
    /// The one function; or a design class's constructor, and then its methods.
    pub methods: Vec<Method>,
    /// For each parameter of the one function, the line of the input that has its value.
    pub order: Vec<usize>,
}

pub struct Method {
    pub function: Function,
    pub types: Vec<Type>,
    pub result: Type,
}

impl Call {
    pub fn choose(language: &Functions, code: &Code, examples: &Examples) -> Result<Call> {
        let text = String::from_utf8_lossy(&code.text);
        let all = (language.find)(&text);
        let reader = TypeReader { language, path: &code.path, text: &text };
        match examples.design() {
            Some(class) => design(&reader, &all, class, examples),
            None => single(&reader, &all, examples),
        }
    }

    /// Whether it is not as Programmers wants it, and so may count on LeetCode's imports.
    pub fn is_for_leetcode(&self) -> bool {
        self.methods[0].function.name != "solution"
    }

    /// For the harnesses of Python and JavaScript, in which it is a literal too.
    pub fn to_json(&self) -> Value {
        let describe = |Method { function, types, result }: &Method| {
            let takes = Vec::from_iter(types.iter().map(Type::name));
            (function.name.clone(), json!({ "takes": takes, "gives": result.name() }))
        };
        json!({ "order": self.order, "methods": Map::from_iter(self.methods.iter().map(describe)) })
    }
}

struct TypeReader<'a> {
    language: &'a Functions,
    path: &'a Path,
    text: &'a str,
}

impl TypeReader<'_> {
    fn read(&self, written: &str) -> Result<Type> {
        (self.language.type_of)(written)
            .ok_or_else(|| messages::unsupported_type(self.path, written.replace(' ', "")))
    }

    /// With no annotation, a node is known by its usual name and by the fields that the source uses.
    fn by_name(&self, name: &str) -> Type {
        let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
        if ["root", "p", "q", "subRoot"].contains(&stem) && self.text.contains(".left") {
            Type::TreeNode
        } else if ["head", "l", "list"].contains(&stem) && self.text.contains(".next") {
            Type::ListNode
        } else {
            Type::Unknown
        }
    }

    /// `rows` has the arguments of each example, in the order of the parameters.
    fn method(&self, function: &Function, rows: &[Vec<&Value>]) -> Result<Method> {
        let is_programmers = function.name == "solution";
        let count = rows.first().map_or(function.parameters.len(), Vec::len);
        let mut types = Vec::new();
        for (at, (name, written)) in function.parameters.iter().take(count).enumerate() {
            let kind = match written {
                Some(written) => self.read(written)?,
                None if is_programmers => Type::Plain,
                None => self.by_name(name),
            };
            let values = rows.iter().filter_map(|row| row.get(at));
            if let Some((value, row)) = values.zip(1usize..).find(|(value, _)| !kind.fits(value)) {
                let written = written.as_ref().map_or(kind.name(), |it| it.replace(' ', ""));
                return Err(messages::does_not_fit_type(
                    self.path,
                    name,
                    written,
                    row,
                    clip(&value.to_string(), 40),
                ));
            }
            types.push(kind);
        }
        let result = match &function.result {
            Some(written) => self.read(written)?,
            None if is_programmers => Type::Plain,
            None => Type::Unknown,
        };
        Ok(Method { function: function.clone(), types, result })
    }
}

fn single(reader: &TypeReader, all: &[Function], examples: &Examples) -> Result<Call> {
    let count = examples.names.len();
    // A table may have its columns in another order than the function has its parameters.
    let order = |function: &Function| {
        let column = |(name, _): &(String, _)| examples.names.iter().position(|it| it == name);
        let by_name =
            function.parameters.iter().take(count).map(column).collect::<Option<Vec<_>>>();
        by_name.unwrap_or((0..count).collect())
    };
    let method = |function: &Function| {
        if !function.takes(count) {
            let (has, columns) = (function.parameters.len(), examples.names.join(", "));
            return Err(messages::other_parameters(
                reader.path,
                &function.name,
                has,
                count,
                columns,
            ));
        }
        let rows = examples
            .rows
            .iter()
            .map(|row| order(function).iter().map(|at| &row.arguments[*at]).collect());
        reader.method(function, &Vec::from_iter(rows))
    };
    let gives_results = |function: &Function| {
        method(function).is_ok_and(|it| examples.results().all(|result| it.result.fits(result)))
    };
    let is_offered = |it: &&Function| {
        (it.name == "solution" || it.class.is_none() || it.is_of("Solution")) && !it.is_of(&it.name)
    };
    let offered = Vec::from_iter(all.iter().filter(is_offered));
    let is_helper = |function: &Function| {
        offered.iter().any(|it| it.name != function.name && it.words.contains(&function.name))
    };
    let stem = reader.path.file_stem().unwrap_or_default();
    let preferences: [&dyn Fn(&Function) -> bool; 7] = [
        &|it| it.name == "solution" && !(examples.is_labelled && is_helper(it)),
        &|it| it.class.is_some(),
        &|it| stem == &*it.name,
        &|it| !is_helper(it),
        &|it| it.takes(count),
        &gives_results,
        &|it| it.parameters.iter().map(|it| &it.0).eq(&examples.names),
    ];
    let mut left = offered.clone();
    for is_preferred in preferences {
        if left.iter().any(|it| is_preferred(it)) {
            left.retain(|it| is_preferred(it));
        }
    }
    // In Python, a later definition replaces an earlier one.
    let function = match left[..] {
        [] => return Err(messages::no_function(reader.path)),
        [first, .., last] if first.name != last.name => {
            return Err(messages::several_functions(reader.path, &first.name, &last.name));
        }
        [.., last] => last,
    };
    let mut method = method(function)?;
    let are_lists = examples.results().all(Value::is_array);
    match (&method.result, method.types.first()) {
        (Type::Nothing, Some(first))
            if are_lists && examples.results().all(|it| first.fits(it)) => {}
        // Nothing holds Python to its annotations.
        (Type::Nothing, Some(Type::Plain | Type::Unknown)) => method.result = Type::Plain,
        (Type::Nothing, _) => return Err(messages::gives_no_result(reader.path, &function.name)),
        (Type::Unknown, Some(first))
            if first.is_node() && !function.words.contains(&"return".into()) =>
        {
            method.result = Type::Nothing
        }
        (Type::Unknown, Some(first)) if first.is_node() && are_lists => {
            method.result = first.clone()
        }
        (node, _) if node.is_node() && !are_lists => {
            return Err(messages::gives_no_result(reader.path, &function.name));
        }
        _ => {}
    }
    Ok(Call {
        class: function.class.clone(),
        is_design: false,
        order: order(function),
        methods: vec![method],
    })
}

fn design(reader: &TypeReader, all: &[Function], class: &str, examples: &Examples) -> Result<Call> {
    let mut calls = BTreeMap::<&str, Vec<MethodCall>>::new();
    for call in examples.rows.iter().filter_map(|row| row.calls()).flatten() {
        calls.entry(call.0).or_default().push(call);
    }
    let own = Vec::from_iter(all.iter().filter(|it| it.is_of(class)));
    let owner = own.first().ok_or_else(|| messages::no_class(reader.path, class))?.class.clone();
    let plain_constructor = Function { name: class.into(), ..Function::default() };
    let mut methods = Vec::new();
    for (name, calls) in &calls {
        // A call with no arguments is sometimes written `[null]`.
        let count = calls[0].1.iter().rposition(|it| !it.is_null()).map_or(0, |last| last + 1);
        let function = own.iter().copied().rfind(|it| it.name == *name && it.takes(count));
        let function = function.or((*name == class && count == 0).then_some(&plain_constructor));
        let function =
            function.ok_or_else(|| messages::no_method(reader.path, class, name, count))?;
        let rows = Vec::from_iter(calls.iter().map(|call| call.1.iter().take(count).collect()));
        let mut method = reader.method(function, &rows)?;
        if method.result == Type::Unknown && calls.iter().all(|call| call.2.is_null()) {
            method.result = Type::Nothing;
        }
        methods.push(method);
    }
    // A generator may call those that no example does.
    let others = own.iter().filter(|it| !calls.contains_key(&*it.name));
    methods.extend(others.filter_map(|function| reader.method(function, &[]).ok()));
    methods.sort_by_key(|method| method.function.name != class);
    Ok(Call { class: owner, is_design: true, methods, order: Vec::new() })
}
