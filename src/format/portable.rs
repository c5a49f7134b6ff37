//! A format as JSON, for a validator that runs where upsolve does not.

use serde_json::{Value, json};

use super::expression::Expr;
use super::model::{Claim, Count, Field, Format, Home, Item, Kind, Order, Property};

impl Format {
    /// Each part is a list that begins with its kind. Numbers are strings, since they may pass 64 bits.
    pub fn to_json(&self) -> Value {
        let variables = self.variables.iter().map(|it| {
            let kind = match &it.kind {
                Kind::Number(places) => json!(["number", places]),
                Kind::Letters(letters) => json!(["letters", String::from_utf8_lossy(letters)]),
                Kind::Word(words) => json!(["word", words]),
            };
            let comparisons = it.checks.iter().filter_map(|rule| match &self.rules[*rule].claim {
                Claim::Compare(left, sign, right) => Some(json!([expression(left), order(*sign), expression(right), self.rules[*rule].text])),
                _ => None,
            });
            let [lower, upper] = [&it.lower, &it.upper].map(|bounds| Vec::from_iter(bounds.iter().map(expression)));
            json!({ "name": it.name, "kind": kind, "is_list": it.is_list, "checks": Vec::from_iter(comparisons), "lower": lower, "upper": upper })
        });
        let together = self.rules.iter().filter_map(|rule| {
            let Claim::Together(home, kept, ids) = &rule.claim else { return None };
            let home = match home {
                Home::List(id) => json!(["list", id]),
                Home::Loop(id) => json!(["loop", id]),
            };
            Some(json!({ "home": home, "property": property(kept), "ids": ids, "text": rule.text }))
        });
        json!({ "items": items(&self.items), "variables": Vec::from_iter(variables), "together": Vec::from_iter(together) })
    }
}

fn items(all: &[Item]) -> Value {
    let item = |item: &Item| match item {
        Item::Line(line) => json!(["line", fields(line)]),
        Item::OneOf(kinds) => json!(["one of", Vec::from_iter(kinds.iter().map(|it| fields(it)))]),
        Item::Repeat(id, Count::Times(size), body) => {
            json!(["times", id, expression(size), items(body)])
        }
        Item::Repeat(id, Count::Until(words), body) => {
            json!(["until", id, words.join(" "), items(body)])
        }
        Item::Repeat(id, Count::ToEnd, body) => json!(["until", id, null, items(body)]),
    };
    all.iter().map(item).collect()
}

fn fields(line: &[Field]) -> Value {
    let field = |field: &Field| match field {
        Field::One(id) => json!(["one", id]),
        Field::Many(id, size) => json!(["many", id, expression(size)]),
        Field::Fixed(word) => json!(["fixed", word]),
    };
    line.iter().map(field).collect()
}

fn expression(it: &Expr) -> Value {
    match it {
        Expr::Number(number) => json!(["number", number.to_string()]),
        Expr::Decimal(..) => json!(["unknown"]),
        Expr::Value(id) => json!(["value", id]),
        Expr::Binary(operator, sides) => {
            json!([operator.to_string(), expression(&sides[0]), expression(&sides[1])])
        }
    }
}

fn order(order: Order) -> &'static str {
    match order {
        Order::Less => "lt",
        Order::AtMost => "le",
        Order::Equal => "eq",
        Order::Unequal => "ne",
    }
}

fn property(property: &Property) -> Value {
    match property {
        Property::Distinct => json!(["distinct"]),
        Property::Sorted => json!(["sorted"]),
        Property::Sum(sign, total) => json!(["sum", order(*sign), expression(total)]),
        Property::Tree => json!(["tree"]),
        Property::Simple => json!(["simple"]),
        Property::Connected => json!(["connected"]),
        Property::Symmetric => json!(["symmetric"]),
        Property::Once(cell) => json!(["once", cell.to_string()]),
        Property::First(cell) => json!(["first", cell.to_string()]),
        Property::Last(cell) => json!(["last", cell.to_string()]),
        Property::Diagonal(cell) => json!(["diagonal", cell.to_string()]),
    }
}
