//! The rules that have been found.
//!
//! A property is kept as sure if random values in the same range would seldom have it. Else it is
//! doubtful: three short lists without a repeat do not show that there never is one.

use std::collections::HashMap;

use crate::format::expression::Expr;
use crate::format::model::Item;

/// A property that random values have less often than this is no chance.
const CHANCE: f64 = 0.05;

#[derive(Default)]
pub struct Found {
    pub items: Vec<Item>,
    pub names: Vec<String>,
    pub sure: Vec<String>,
    pub doubtful: Vec<String>,
    /// What stands in place of some sure rules, so as to allow the usual hidden cases. It may be nothing.
    pub wider: HashMap<String, String>,
}

impl Found {
    pub fn written(&self, expression: &Expr) -> String {
        expression.written(&|id| self.names[id].clone())
    }

    /// A rule of which hidden tests often keep only the `wider` one.
    pub fn keep_narrow(&mut self, rule: String, wider: String) {
        self.wider.insert(rule.clone(), wider);
        self.sure.push(rule);
    }

    pub fn widened(&self, rules: &[String]) -> Vec<String> {
        let wider = rules.iter().map(|rule| self.wider.get(rule).unwrap_or(rule).clone());
        wider.filter(|rule| !rule.is_empty()).collect()
    }

    pub fn keep(&mut self, rule: String, chance: f64) {
        if chance < CHANCE { &mut self.sure } else { &mut self.doubtful }.push(rule);
    }
}
