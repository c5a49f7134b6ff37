//! What timings say about how a program's time grows with a size.

/// Times below this many seconds are mostly noise.
pub const MEASURABLE: f64 = 0.012;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    Power(u8),
    Exponential,
}

impl Growth {
    pub fn id(self) -> &'static str {
        match self {
            Growth::Power(1) => "n",
            Growth::Power(2) => "n^2",
            Growth::Power(_) => "n^3",
            Growth::Exponential => "exponential",
        }
    }
}

/// The slope of the best line through the points, and how far the worst of them lies from it.
fn line(points: &[(f64, f64)]) -> (f64, f64) {
    let mean =
        |of: fn(&(f64, f64)) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
    let (mean_x, mean_y) = (mean(|point| point.0), mean(|point| point.1));
    let centred = || points.iter().map(|(x, y)| (x - mean_x, y - mean_y));
    let slope =
        centred().map(|(x, y)| x * y).sum::<f64>() / centred().map(|(x, _)| x * x).sum::<f64>();
    (slope, centred().map(|(x, y)| (y - slope * x).abs()).fold(0.0, f64::max))
}

/// From sizes in order, each with its seconds beyond start-up: the growth, and the seconds that it
/// predicts at `max`. `None` unless at least three timings over a wide range lie close to one curve.
pub fn fit(timings: &[(f64, f64)], max: f64) -> Option<(Growth, f64)> {
    let measured: Vec<_> =
        timings.iter().copied().filter(|(_, time)| *time >= MEASURABLE).collect();
    let measured = &measured[measured.len().saturating_sub(5)..];
    let &[(_, first), _, .., (size, last)] = measured else { return None };
    let against = |x: fn(f64) -> f64| {
        line(&Vec::from_iter(measured.iter().map(|(size, time)| (x(*size), time.ln()))))
    };
    let ((power, error), (rate, exponential_error)) = (against(f64::ln), against(|size| size));
    // A logarithm or the cache adds a little to a power.
    let whole = (1..=3u8).find(|whole| (-0.25..0.4).contains(&(power - f64::from(*whole))));
    match whole {
        _ if last < 4.0 * first => None,
        // On small sizes, reading the input can hide a quadratic part. So a line needs more to show for it.
        Some(1) if measured.len() < 4 || last < 8.0 * first || power > 1.1 || error > 0.12 => None,
        Some(whole) if error < 0.3 => {
            Some((Growth::Power(whole), last * (max / size).powi(whole.into())))
        }
        None if power > 5.0 && exponential_error < 0.35 => {
            Some((Growth::Exponential, last * (rate * (max - size)).exp()))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(sizes: &[f64], time: fn(f64) -> f64) -> Option<(Growth, f64)> {
        fit(&Vec::from_iter(sizes.iter().map(|size| (*size, time(*size)))), 100.0)
    }

    #[test]
    fn a_growth_is_given_only_where_the_timings_show_it() {
        let sizes = [1.0, 2.0, 4.0, 8.0];
        assert_eq!(fitted(&sizes, |n| n * n / 64.0), Some((Growth::Power(2), 156.25)));
        assert_eq!(fitted(&sizes, |n| n), Some((Growth::Power(1), 100.0)));
        assert_eq!(fitted(&sizes, |n| n.powi(3)).unwrap().0, Growth::Power(3));
        assert_eq!(
            fitted(&[20.0, 22.0, 24.0], |n| 2f64.powf(n - 24.0)).unwrap().0,
            Growth::Exponential
        );
        for time in [
            |_| 1.0,
            |n: f64| n.powf(1.5),
            |n| n + n * n / 8.0,
            |n| n * n / 2000.0,
            |n| if n > 4.0 { 1.3 } else { 0.02 },
        ] {
            assert_eq!(fitted(&sizes, time), None);
        }
    }
}
