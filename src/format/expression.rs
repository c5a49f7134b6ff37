//! Arithmetic on an input's values, as in `N(N-1)/2`.

/// An index into a format's variables.
pub type Id = usize;
/// The last value of each variable. A word's value is its length.
pub type Values = [Option<i128>];

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    /// Its digits, and how many of them come after the point.
    Decimal(i128, u32),
    Value(Id),
    /// One of `+ - * / % ^`, or `<` for the lesser and `>` for the greater.
    Binary(char, Box<[Expr; 2]>),
}

impl Expr {
    pub fn binary(operator: char, left: Expr, right: Expr) -> Expr {
        // As in `2.5×10^5`.
        if let ('*', Expr::Decimal(digits, places), Expr::Number(factor)) =
            (operator, &left, &right)
            && let Some(digits) = digits.checked_mul(*factor)
        {
            let unit = 10i128.pow(*places);
            return if digits % unit == 0 {
                Expr::Number(digits / unit)
            } else {
                Expr::Decimal(digits, *places)
            };
        }
        let whole = Expr::Binary(operator, Box::new([left, right]));
        whole.evaluate(&[]).map_or(whole, Expr::Number)
    }

    /// If it is a quotient, the same rounded up.
    pub fn rounded_up(self) -> Expr {
        let Expr::Binary('/', sides) = self else { return self };
        let [dividend, divisor] = *sides;
        // Division rounds a negative number up by itself.
        let is_positive = Expr::binary(
            '>',
            Expr::Number(0),
            Expr::binary('<', dividend.clone(), Expr::Number(1)),
        );
        let more = Expr::binary('*', is_positive, divisor.clone().plus(-1));
        Expr::binary('/', Expr::binary('+', dividend, more), divisor)
    }

    pub fn plus(self, amount: i128) -> Expr {
        match amount {
            0 => self,
            1.. => Expr::binary('+', self, Expr::Number(amount)),
            _ => Expr::binary('-', self, Expr::Number(-amount)),
        }
    }

    /// `None` if a value is not known yet, or the arithmetic has no result.
    #[inline]
    pub fn evaluate(&self, values: &Values) -> Option<i128> {
        match self {
            Expr::Number(number) => Some(*number),
            Expr::Decimal(..) => None,
            Expr::Value(id) => *values.get(*id)?,
            Expr::Binary(operator, sides) => Expr::apply(*operator, sides, values),
        }
    }

    fn apply(operator: char, [left, right]: &[Expr; 2], values: &Values) -> Option<i128> {
        let (left, right) = (left.evaluate(values)?, right.evaluate(values)?);
        match operator {
            '+' => left.checked_add(right),
            '-' => left.checked_sub(right),
            '*' => left.checked_mul(right),
            '/' => left.checked_div(right),
            '%' => left.checked_rem_euclid(right),
            '^' => left.checked_pow(right.try_into().ok()?),
            '<' => Some(left.min(right)),
            _ => Some(left.max(right)),
        }
    }

    pub fn variables(&self) -> Vec<Id> {
        match self {
            Expr::Value(id) => vec![*id],
            Expr::Binary(_, sides) => sides.iter().flat_map(Expr::variables).collect(),
            _ => Vec::new(),
        }
    }

    pub fn written(&self, name: &dyn Fn(Id) -> String) -> String {
        let side = |side: &Expr| match side {
            Expr::Binary(..) | Expr::Number(..0) => format!("({})", side.written(name)),
            _ => side.written(name),
        };
        match self {
            Expr::Number(number) => number.to_string(),
            Expr::Decimal(digits, places) => decimal(*digits, *places),
            Expr::Value(id) => name(*id),
            Expr::Binary(operator, sides) => match (operator, sides.each_ref().map(side)) {
                ('<', [left, right]) => format!("min({left}, {right})"),
                ('>', [left, right]) => format!("max({left}, {right})"),
                (_, [left, right]) => format!("{left}{operator}{right}"),
            },
        }
    }
}

/// The number whose last `places` digits come after the point.
pub fn decimal(digits: i128, places: u32) -> String {
    let (unit, sign) = (10u128.pow(places), if digits < 0 { "-" } else { "" });
    let (whole, fraction) = (digits.unsigned_abs() / unit, digits.unsigned_abs() % unit);
    match places as usize {
        0 => format!("{sign}{whole}"),
        width => format!("{sign}{whole}.{fraction:0width$}"),
    }
}

/// A number as judges write it, in units of `places` decimals. It may have fewer.
pub fn number(token: &[u8], places: u32) -> Option<i128> {
    let (is_negative, digits) =
        token.strip_prefix(b"-").map_or((false, token), |rest| (true, rest));
    // Nearly all are short and whole, and 64 bits are much faster.
    if let (0, [b'1'..=b'9', ..], ..19) = (places, digits, digits.len()) {
        let push = |value: i64, byte: &u8| {
            byte.is_ascii_digit().then(|| value * 10 + i64::from(byte - b'0'))
        };
        return digits.iter().try_fold(0, push).map(|it| if is_negative { -it } else { it }.into());
    }
    let point = digits.iter().position(|byte| *byte == b'.');
    let (whole, fraction) =
        point.map_or((digits, &[][..]), |at| (&digits[..at], &digits[at + 1..]));
    let missing = places.checked_sub(fraction.len() as u32)?;
    if matches!(whole, [] | [b'0', _, ..])
        || whole.len() > 24
        || point.is_some() && fraction.is_empty()
    {
        return None;
    }
    let push = |value: i128, byte: &u8| {
        byte.is_ascii_digit().then(|| value * 10 + i128::from(byte - b'0'))
    };
    let value = whole.iter().chain(fraction).try_fold(0, push)? * 10i128.pow(missing);
    if is_negative { (value != 0).then_some(-value) } else { Some(value) }
}
