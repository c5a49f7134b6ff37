//! The parsing kernel: many plain numbers at a time.
//!
//! It takes only what is beyond doubt: up to 19 digits, in range, with an ASCII blank after them.
//! At anything else it stops, and the plain reader goes on from there. So the kernel reports no
//! errors, and cannot disagree with the plain reader about one.

#![allow(unsafe_code)]

use std::ops::Range;

use super::input::Field;

/// How many bytes before its starting point the kernel may load.
pub const LOOK_BACK: usize = 32;
/// The bytes taken in one go: few enough that every pass over them stays in the first cache.
const WINDOW: usize = 8192;
/// The most numbers that one batch holds.
pub const MOST: usize = WINDOW / 2;
/// Any 19 digits fit 64 bits.
const MAX_DIGITS: usize = 19;

/// Numbers that were read together.
pub struct Batch {
    /// The offset in the window just past each number. The slack lets loops run in whole steps.
    ends: [u32; MOST + 64],
    values: [u64; MOST + 4],
    length: usize,
    /// Whether to use AVX2 where the processor has it.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    vectors: bool,
}

impl Batch {
    pub fn new(vectors: bool) -> Box<Batch> {
        Box::new(Batch { ends: [0; MOST + 64], values: [0; MOST + 4], length: 0, vectors })
    }

    pub fn values(&self) -> &[u64] {
        &self.values[..self.length]
    }

    pub fn set(&mut self, value: u64) {
        self.values[0] = value;
        self.length = 1;
    }

    /// Reads up to `most` numbers from `bytes[start..]`, where `start` is not inside a token.
    /// Returns the span of the last one, or `None` if it could take none.
    pub fn read(
        &mut self,
        bytes: &[u8],
        start: usize,
        field: Field,
        most: u64,
    ) -> Option<Range<usize>> {
        let window = &bytes[start - LOOK_BACK..bytes.len().min(start + WINDOW)];
        // A number that is too long comes out as 0, so 0 is always left to the plain reader.
        let field = Field { min: field.min.max(1), ..field };
        self.length = self.read_window(window, field).min(most.min(MOST as u64) as usize);
        let end = start + self.ends[self.length.checked_sub(1)?] as usize;
        let digits = bytes[start..end].iter().rev().take_while(|byte| byte.is_ascii_digit());
        Some(end - digits.count()..end)
    }

    fn read_window(&mut self, window: &[u8], field: Field) -> usize {
        #[cfg(target_arch = "x86_64")]
        if self.vectors && avx2::is_available() {
            // The last batch tells how many numbers to expect in 64 bytes.
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe {
                match self.length * 64 / WINDOW {
                    0..=3 => avx2::read::<4>(self, window, field),
                    4..=6 => avx2::read::<8>(self, window, field),
                    _ => avx2::read::<10>(self, window, field),
                }
            };
        }
        let count = self.read_by_words(&window[LOOK_BACK..]);
        self.count_in_range(count, field)
    }

    /// The portable path: eight digits to a machine word.
    fn read_by_words(&mut self, bytes: &[u8]) -> usize {
        const ONES: u64 = 0x0101_0101_0101_0101;
        const POWERS: [u64; 9] =
            [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
        let (mut count, mut at) = (0, 0);
        while let Some(ahead) = bytes.get(at..at + 24) {
            let (mut value, mut length) = (0u64, 0);
            for piece in ahead.chunks_exact(8) {
                let mut word = [0; 8];
                word.copy_from_slice(piece);
                let word = u64::from_le_bytes(word) ^ (ONES * 0x30);
                let others = (word | word.wrapping_add(ONES * 6)) & (ONES * 0xF0);
                let digits = others.trailing_zeros() as usize / 8;
                let ones = word.checked_shl(64 - 8 * digits as u32).unwrap_or(0);
                let pairs = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
                let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
                let eight = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
                value = value.wrapping_mul(POWERS[digits]).wrapping_add(eight);
                length += digits;
                if digits < 8 {
                    break;
                }
            }
            if length > MAX_DIGITS || !matches!(ahead[length], b' ' | b'\n' | b'\r' | b'\t') {
                break;
            }
            self.values[count] = value;
            self.ends[count] = (at + length) as u32;
            count += usize::from(length > 0);
            at += length + 1;
        }
        count
    }

    /// How many of the first `count` values come before one that is out of range.
    #[inline(always)]
    fn count_in_range(&self, count: usize, field: Field) -> usize {
        let is_outside = |value: &u64| (*value < field.min) | (*value > field.max);
        let values = &self.values[..count];
        // Without an early exit the usual case, all in range, is checked a vector at a time.
        if values.iter().fold(0, |any, value| any | u64::from(is_outside(value))) == 0 {
            return count;
        }
        values.iter().position(is_outside).unwrap_or(count)
    }
}

/// Runs `work`, compiled for the best instructions that this processor has. That reaches only as
/// far as `work` is inlined.
#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if avx2::is_available() {
        // SAFETY: the processor has the features that the function is compiled for.
        return unsafe { avx2::run(work) };
    }
    work()
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Batch, Field, LOOK_BACK, MAX_DIGITS, WINDOW};

    /// `KEEP[n]` picks the low four bits of the last `n` of 32 bytes; nothing, if `n` is too many.
    static KEEP: [[u8; 32]; 33] = {
        let mut masks = [[0; 32]; 33];
        let mut length = 1;
        while length <= MAX_DIGITS {
            masks[length] = masks[length - 1];
            masks[length][32 - length] = 0x0F;
            length += 1;
        }
        masks
    };

    pub fn is_available() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    }

    /// # Safety
    /// [`is_available`] must be true.
    #[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
    pub unsafe fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    /// # Safety
    /// [`is_available`] must be true.
    #[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
    pub unsafe fn read<const STEP: usize>(batch: &mut Batch, window: &[u8], field: Field) -> usize {
        assert!((LOOK_BACK..=LOOK_BACK + WINDOW).contains(&window.len()));
        // SAFETY: every load from the window is of 32 bytes, either inside a 64-byte chunk or
        // at an end that was found in one (or at 0), and such ends lie `LOOK_BACK` bytes short
        // of the window's own end. Stores go through checked slices of the right length.
        unsafe {
            let load = |bytes: *const u8| _mm256_loadu_si256(bytes.cast());
            let bits = |flags: __m256i| u64::from(_mm256_movemask_epi8(flags) as u32);
            let above =
                |bytes: __m256i, byte: u8| _mm256_cmpgt_epi8(bytes, _mm256_set1_epi8(byte as i8));
            // Indexed by a byte's low four bits, this gives the byte back only if it is a blank.
            let blanks = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                32, 0, 0, 0, 0, 0, 0, 0, 0, 9, 10, 0, 0, 13, 0, 0,
            ));

            // First pass: mark where numbers end, up to the first chunk that is not plain.
            let (mut marks, mut ended_in_digit) = ([0; WINDOW / 64], 0);
            for (ends, chunk) in marks.iter_mut().zip(window[LOOK_BACK..].chunks_exact(64)) {
                let (mut digits, mut plain) = (0, _mm256_set1_epi8(-1));
                for half in [0, 32] {
                    let bytes = load(chunk.as_ptr().add(half));
                    let is_digit = _mm256_andnot_si256(above(bytes, b'9'), above(bytes, b'0' - 1));
                    let is_blank = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(blanks, bytes), bytes);
                    digits |= bits(is_digit) << half;
                    plain = _mm256_and_si256(plain, _mm256_or_si256(is_digit, is_blank));
                }
                if _mm256_movemask_epi8(plain) != -1 {
                    break;
                }
                *ends = (digits << 1 | ended_in_digit) & !digits;
                ended_in_digit = digits >> 63;
            }

            // Second pass: turn the marks into offsets.
            let mut count = 0;
            for (index, ends) in marks.iter().enumerate() {
                let mut ends = *ends;
                let found = ends.count_ones() as usize;
                // Steps of a fixed size spare a mispredicted branch for each number.
                for step in batch.ends[count..count + 40].chunks_exact_mut(STEP) {
                    for end in step {
                        // Volatile, or the compiler gathers these into a vector, which is slower.
                        std::ptr::write_volatile(end, index as u32 * 64 + ends.trailing_zeros());
                        ends &= ends.wrapping_sub(1);
                    }
                    if ends == 0 {
                        break;
                    }
                }
                count += found;
            }
            batch.ends[count..count + 4].fill(0);

            // Third pass, four numbers at a time: 32 bytes fold to digit pairs, fours, eights.
            let fours = |end: u32| {
                let bytes = load(window.as_ptr().add(end as usize));
                let length = (!(bits(above(bytes, b'0' - 1)) as u32)).leading_zeros();
                let ones = _mm256_and_si256(bytes, load(KEEP[length as usize].as_ptr()));
                let pairs = _mm256_maddubs_epi16(ones, _mm256_set1_epi16(1 << 8 | 10));
                _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100))
            };
            let times =
                |lanes: __m256i, factor: i64| _mm256_mul_epu32(lanes, _mm256_set1_epi64x(factor));
            let sixteens = |first: u32, second: u32| {
                let packed = _mm256_packus_epi32(fours(first), fours(second));
                let eights = _mm256_madd_epi16(packed, _mm256_set1_epi32(1 << 16 | 10_000));
                _mm256_add_epi64(times(eights, 100_000_000), _mm256_srli_epi64(eights, 32))
            };
            let ends = batch.ends[..count + 3].chunks_exact(4);
            for (ends, values) in ends.zip(batch.values.chunks_exact_mut(4)) {
                const SHIFT: i64 = 10_000_000_000_000_000;
                let (front, back) = (sixteens(ends[0], ends[1]), sixteens(ends[2], ends[3]));
                let high = _mm256_permute2x128_si256(front, back, 0x20);
                let low = _mm256_permute2x128_si256(front, back, 0x31);
                let upper = _mm256_slli_epi64(times(high, SHIFT >> 32), 32);
                let whole = _mm256_add_epi64(_mm256_add_epi64(upper, times(high, SHIFT)), low);
                _mm256_storeu_si256(values.as_mut_ptr().cast(), whole);
            }
            batch.count_in_range(count, field)
        }
    }
}
