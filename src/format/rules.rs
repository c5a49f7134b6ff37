//! The lines of a format that say what the values keep to.

use super::expression::{Expr, Id, number};
use super::layout::resolve;
use super::messages;
use super::model::{Claim, Home, Kind, Order, Property, Variable};
use super::paste::{Cursor, Parsed, Token};

const ORDERS: [&str; 6] = ["<", "<=", "=", "!=", ">", ">="];
const KEYWORDS: &str =
    "distinct sorted tree simple connected symmetric once first last diagonal decimals";

pub fn has_comparison(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| matches!(token, Token::Symbol(symbol) if ORDERS.contains(symbol)))
}

pub fn is_rule(tokens: &[Token]) -> bool {
    let has_keyword =
        matches!(tokens, [Token::Name(first), _, ..] if KEYWORDS.split(' ').any(|it| it == first));
    has_keyword || has_comparison(tokens) || tokens.contains(&Token::Name("in".into()))
}

fn names(tokens: &[Token], variables: &[Variable]) -> Parsed<Vec<Id>> {
    let named = tokens.iter().filter(|token| **token != Token::Symbol(","));
    let ids: Vec<_> =
        named.map(|token| resolve(variables, &token.written())).collect::<Parsed<_>>()?;
    if ids.is_empty() { Err(messages::ends_early()) } else { Ok(ids) }
}

/// For `S in "a-z"`, `S in yes, no` and `decimals x 2`, which the other rules depend on.
pub fn kinds(tokens: &[Token], variables: &[Variable]) -> Parsed<Option<(Vec<Id>, Kind)>> {
    let within = tokens.iter().position(|token| *token == Token::Name("in".into()));
    let (named, kind) = match (tokens, within.map(|at| tokens.split_at(at))) {
        ([Token::Name(once), ..], _) if once == "once" => return Ok(None),
        ([Token::Name(word), named @ .., Token::Number(Expr::Number(places @ 0..=9))], _)
            if word == "decimals" =>
        {
            (named, Kind::Number(*places as u32))
        }
        (_, Some((named, [_, Token::Quoted(letters)]))) => {
            (named, Kind::Letters(alphabet(letters)?))
        }
        (_, Some((named, [_, listed @ ..]))) => {
            let words = listed
                .split(|token| matches!(token, Token::Symbol("," | "(" | ")")))
                .filter(|it| !it.is_empty());
            let words = Vec::from_iter(
                words.map(|word| word.iter().map(Token::written).collect::<String>()),
            );
            if words.is_empty() || words.iter().any(|word| word.split_whitespace().count() != 1) {
                return Err(messages::bad_words());
            }
            (named, Kind::Word(words))
        }
        _ => return Ok(None),
    };
    Ok(Some((names(named, variables)?, kind)))
}

/// The first and the last letter, if the text begins with a range: `a-z`, `a~z`, or ` -~` for all of ASCII.
fn range(text: &[u8]) -> Option<(u8, u8)> {
    let [first, mark, last, ..] = *text else { return None };
    let are_alike = [u8::is_ascii_lowercase, u8::is_ascii_uppercase, u8::is_ascii_digit]
        .iter()
        .any(|is| is(&first) && is(&last));
    let is_range = match (first, mark, last) {
        (b' ' | b'`' | b'!', b'-', b'~') => true,
        (_, b'-', _) => first.is_ascii_alphanumeric() && last.is_ascii_alphanumeric(),
        (_, b'~', _) => are_alike,
        _ => false,
    };
    (is_range && first < last).then_some((first, last))
}

fn alphabet(written: &str) -> Parsed<Vec<u8>> {
    let (mut letters, mut rest) = (Vec::new(), written.as_bytes());
    while let [letter, after @ ..] = rest {
        let Some((first, last)) = range(rest) else {
            letters.push(*letter);
            rest = after;
            continue;
        };
        // In a function's format, a backquote stands for the space.
        letters.extend(if first == b'`' { b'!' } else { first }..=last);
        rest = &rest[3..];
        // A comma between two ranges only parts them.
        let commas = [&b", "[..], b",", b",`"];
        rest = commas
            .into_iter()
            .filter_map(|comma| rest.strip_prefix(comma))
            .find(|next| range(next).is_some())
            .unwrap_or(rest);
    }
    let is_usable =
        letters.iter().all(|it| (b' '..=b'~').contains(it)) && letters.iter().any(|it| *it != b' ');
    if is_usable { Ok(letters) } else { Err(messages::bad_letters()) }
}

/// Also gives the variables the bounds that follow.
pub fn claims(tokens: &[Token], variables: &mut [Variable]) -> Parsed<Vec<Claim>> {
    let keyword = tokens.first().map(Token::written).unwrap_or_default();
    let is_sum =
        keyword == "sum" && matches!(tokens.get(1), Some(Token::Name(_) | Token::Symbol("(")));
    if is_sum
        || KEYWORDS.split(' ').any(|it| it == keyword) && resolve(variables, &keyword).is_err()
    {
        return together(&keyword, &tokens[1..], variables);
    }
    // As in `1 ≤ i ≤ N`, which only says what a subscript is.
    let is_subscript = |name: &str| ["i", "j"].contains(&name) && resolve(variables, name).is_err();
    if matches!(tokens, [_, Token::Symbol(_), Token::Name(name), ..] if is_subscript(name)) {
        return Ok(Vec::new());
    }
    let mut claims = Vec::new();
    for chain in chains(tokens, variables)? {
        claims.extend(compare(&chain, variables)?);
    }
    Ok(claims)
}

/// Groups of expressions, each with the order between it and the group before.
type Chain = Vec<(&'static str, Vec<Expr>)>;

fn chains(tokens: &[Token], variables: &[Variable]) -> Parsed<Vec<Chain>> {
    let mut cursor = Cursor { rest: tokens, resolve: &|name| resolve(variables, name) };
    let (mut chains, mut chain, mut order) = (Vec::new(), Chain::new(), "");
    let mut sizes = Vec::new();
    loop {
        let mut group = Vec::new();
        while group.is_empty() || cursor.take(",") {
            let has_bars = cursor.take("|");
            group.push(cursor.expression()?);
            if has_bars {
                cursor.expect("|")?;
                sizes.extend(
                    group
                        .last()
                        .filter(|it| it.variables().iter().any(|id| !variables[*id].has_letters()))
                        .cloned(),
                );
            }
        }
        let next = ORDERS.into_iter().find(|order| cursor.take(order));
        // The comma of `1 ≤ N ≤ 9, 1 ≤ M ≤ 5` parts two rules. That of `1 ≤ N, M ≤ 9` does not.
        let is_apart = |it: &Expr| {
            it.variables().is_empty() || chain.iter().any(|(_, earlier)| earlier.contains(it))
        };
        if group.len() > 1
            && !chain.is_empty()
            && next.is_some()
            && (group.iter().any(is_apart) || next == Some("!="))
        {
            chain.push((order, vec![group.remove(0)]));
            chains.push(std::mem::take(&mut chain));
        }
        chain.push((order, group));
        let Some(next) = next else { break };
        order = next;
    }
    cursor.finish()?;
    chains.push(chain);
    // `|x| ≤ 9` bounds x from below too, but `1 ≤ |x|` cannot be said.
    for chain in &mut chains {
        match chain.iter().position(|(_, group)| group.iter().any(|it| sizes.contains(it))) {
            Some(0) if chain.len() == 2 && chain[1].0.starts_with('<') => {
                let least = Expr::binary('-', Expr::Number(0), chain[1].1[0].clone());
                chain[0].0 = chain[1].0;
                chain.insert(0, ("", vec![least]));
            }
            Some(_) => return Err(messages::bars_need_an_upper_bound()),
            None => {}
        }
    }
    Ok(chains)
}

fn compare(chain: &Chain, variables: &mut [Variable]) -> Parsed<Vec<Claim>> {
    let mut claims = Vec::new();
    for (start, (_, lefts)) in chain.iter().enumerate() {
        // In `1 ≤ u < v ≤ N`, u is at most N - 1.
        let (mut gap, direction) = (0, chain.get(start + 1).map(|(order, _)| order.as_bytes()[0]));
        let onward = chain[start + 1..]
            .iter()
            .take_while(|(order, _)| Some(order.as_bytes()[0]) == direction);
        for (step, (order, rights)) in onward.enumerate() {
            gap += i128::from(matches!(*order, "<" | ">"));
            for (left, right) in
                lefts.iter().flat_map(|left| rights.iter().map(move |right| (left, right)))
            {
                let (lesser, greater) =
                    if order.starts_with('>') { (right, left) } else { (left, right) };
                let (lesser, greater) = in_same_units(lesser, greater, variables)?;
                // A statement's `N/2` is exact, and for whole numbers that comes to rounding it inwards.
                let (lesser, greater) = match *order {
                    "<=" | ">=" if gap == 0 => (lesser.rounded_up(), greater),
                    "<" | ">" => (lesser, greater.rounded_up()),
                    _ => (lesser, greater),
                };
                let fault = out_of_reach(&lesser, &greater, variables);
                if fault.is_none() && *order != "!=" {
                    bound(&lesser, gap, &greater, variables);
                    if *order == "=" {
                        bound(&greater, 0, &lesser, variables);
                    }
                }
                if step == 0 {
                    fault
                        .map_or(Ok(()), |id| Err(messages::has_many_values(&variables[id].name)))?;
                    claims.push(Claim::Compare(lesser, order_of(order), greater));
                }
            }
        }
    }
    Ok(claims)
}

fn order_of(symbol: &str) -> Order {
    match symbol {
        "<" | ">" => Order::Less,
        "=" => Order::Equal,
        "!=" => Order::Unequal,
        _ => Order::AtMost,
    }
}

fn in_same_units(left: &Expr, right: &Expr, variables: &[Variable]) -> Parsed<(Expr, Expr)> {
    let places = |side: &Expr| match side {
        Expr::Decimal(_, places) => Ok(*places),
        Expr::Value(id) if let Kind::Number(places) = variables[*id].kind => Ok(places),
        _ => match side
            .variables()
            .into_iter()
            .map(|id| &variables[id])
            .find(|it| it.kind != Kind::Number(0) && !it.has_letters())
        {
            Some(other) => Err(messages::not_whole(&other.name)),
            None => Ok(0),
        },
    };
    let most = places(left)?.max(places(right)?);
    let scaled = |side: &Expr| match (side, 10i128.pow(most - places(side)?)) {
        (Expr::Decimal(digits, _), factor) => Ok(Expr::Number(digits * factor)),
        (_, 1) => Ok(side.clone()),
        (Expr::Value(id), _)
            if matches!((left, right), (Expr::Decimal(..), _) | (_, Expr::Decimal(..))) =>
        {
            Err(messages::needs_decimals(&variables[*id].name, most))
        }
        (_, factor) => Ok(Expr::binary('*', side.clone(), Expr::Number(factor))),
    };
    Ok((scaled(left)?, scaled(right)?))
}

/// The variable whose reading completes a comparison.
pub fn owner(left: &Expr, right: &Expr) -> Option<Id> {
    [left, right].into_iter().flat_map(Expr::variables).max()
}

/// A variable that has no single value where the comparison is completed.
fn out_of_reach(left: &Expr, right: &Expr, variables: &[Variable]) -> Option<Id> {
    let owner = owner(left, right)?;
    let has_many = |id: &Id| {
        let variable = &variables[*id];
        (variable.is_list && !variable.has_letters())
            || !variables[owner].loops.starts_with(&variable.loops)
    };
    [left, right].into_iter().flat_map(Expr::variables).filter(|id| *id != owner).find(has_many)
}

/// Notes that `lesser + gap ≤ greater`.
fn bound(lesser: &Expr, gap: i128, greater: &Expr, variables: &mut [Variable]) {
    let is_before = |side: &Expr, id: Id| side.variables().iter().all(|other| *other < id);
    if let Expr::Value(id) = *lesser
        && is_before(greater, id)
    {
        variables[id].upper.push(greater.clone().plus(-gap));
    } else if let Expr::Value(id) = *greater
        && is_before(lesser, id)
    {
        variables[id].lower.push(lesser.clone().plus(gap));
    }
}

fn together(keyword: &str, tokens: &[Token], variables: &[Variable]) -> Parsed<Vec<Claim>> {
    let usage = || messages::usage_of(keyword);
    let joint = tokens
        .iter()
        .position(|it| has_comparison(std::slice::from_ref(it)) || *it == Token::Name("in".into()));
    let (before, after) = tokens.split_at(joint.unwrap_or(tokens.len()));
    let (named, given) = match (keyword, after) {
        ("once", [_, named @ ..]) => (named, before),
        _ => (before, after.get(1..).unwrap_or_default()),
    };
    let named =
        Vec::from_iter(named.iter().filter(|it| !matches!(it, Token::Symbol("(" | ")"))).cloned());
    let ids = names(&named, variables)?;
    let first = &variables[ids[0]];
    let cells = || match (&first.kind, given.iter().map(Token::written).collect::<String>()) {
        (Kind::Letters(all), some)
            if !some.is_empty() && some.bytes().all(|it| all.contains(&it)) =>
        {
            Ok(Vec::from_iter(some.bytes().map(i128::from)))
        }
        (Kind::Number(places), value) => {
            number(value.as_bytes(), *places).map(|it| vec![it]).ok_or_else(usage)
        }
        _ => Err(usage()),
    };
    let are_numbers = ids.iter().all(|id| matches!(variables[*id].kind, Kind::Number(_)));
    let are_ends = ids.len() == 2
        && ids[0] < ids[1]
        && are_numbers
        && ids.iter().all(|id| !variables[*id].is_list);
    let properties = match (keyword, ids.len(), after.first().map(Token::written).as_deref()) {
        ("distinct", count, None) if count == 1 || ids.iter().all(|id| !variables[*id].is_list) => {
            vec![Property::Distinct]
        }
        ("sorted", 1, None) if are_numbers => vec![Property::Sorted],
        ("tree", _, None) if are_ends => vec![Property::Tree],
        ("simple", _, None) if are_ends => vec![Property::Simple],
        ("connected", _, None) if are_ends => vec![Property::Connected],
        ("symmetric", 1, None) => vec![Property::Symmetric],
        ("once", 1, Some("in")) => cells()?.into_iter().map(Property::Once).collect(),
        ("first", 1, Some("=")) => vec![Property::First(cells()?[0])],
        ("last", 1, Some("=")) => vec![Property::Last(cells()?[0])],
        ("diagonal", 1, Some("=")) => vec![Property::Diagonal(cells()?[0])],
        ("sum", 1, Some(order @ ("<=" | "=")))
            if first.kind == Kind::Number(0) || first.has_letters() =>
        {
            let mut cursor = Cursor { rest: given, resolve: &|name| resolve(variables, name) };
            let total = cursor.expression()?;
            cursor.finish()?;
            let late = total.variables().into_iter().find(|id| *id >= ids[0]);
            late.map_or(Ok(()), |id| Err(messages::comes_too_late(&variables[id].name)))?;
            vec![Property::Sum(order_of(order), total)]
        }
        _ => return Err(usage()),
    };
    let is_grid = !["distinct", "sorted", "sum"].contains(&keyword) && !are_ends;
    let home = match (first.loops.last(), first.is_list) {
        _ if ids.iter().any(|id| variables[*id].loops != first.loops) => return Err(usage()),
        (_, true) if !is_grid && !first.has_letters() => Home::List(ids[0]),
        (Some(innermost), is_list) if is_list || !is_grid => Home::Loop(*innermost),
        (None, true) if is_grid => Home::List(ids[0]),
        _ => return Err(messages::needs_many_values(keyword, &first.name)),
    };
    Ok(properties
        .into_iter()
        .map(|property| Claim::Together(home, property, ids.clone()))
        .collect())
}
