//! Who holds the bomb when it explodes.
//!
//! Add up the times. The bomb explodes during the first question that brings the total to 210
//! seconds or more, and it has moved on one seat for each right answer before that question.
//! An answer that ends at exactly 210 seconds comes too late to pass it.

/// How long the fuse burns, in seconds.
pub const FUSE_SECONDS: u32 = 210;
pub(crate) const PLAYERS: u8 = 8;

/// One of the eight players in the circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player(u8);

impl Player {
    /// The player with this number, if it is from 1 to 8.
    pub fn new(number: u8) -> Option<Player> {
        (1..=PLAYERS).contains(&number).then_some(Player(number))
    }

    /// The player's number, from 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The player whom `passes` passes bring the bomb to, starting from player 1.
    pub(crate) fn after(passes: u64) -> Player {
        Player((passes % u64::from(PLAYERS)) as u8 + 1)
    }
}

/// How a question ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    /// `T`: the bomb goes to the next player.
    Right,
    /// `N`: the bomb stays.
    Wrong,
    /// `P`: the bomb stays.
    Skip,
}

/// A question put to whoever holds the bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    /// How long the player takes.
    pub seconds: u32,
    /// What comes of it.
    pub reply: Reply,
}

/// A game in progress.
#[derive(Clone, Copy)]
pub(crate) struct Game {
    pub(crate) holder: Player,
    pub(crate) elapsed: u32,
}

impl Game {
    pub(crate) fn new(holder: Player) -> Game {
        Game { holder, elapsed: 0 }
    }

    pub(crate) fn has_exploded(&self) -> bool {
        self.elapsed >= FUSE_SECONDS
    }

    pub(crate) fn ask(&mut self, question: Question) {
        self.elapsed = self.elapsed.saturating_add(question.seconds);
        if question.reply == Reply::Right && !self.has_exploded() {
            self.holder = Player::after(self.holder.0.into());
        }
    }
}

/// Who holds the bomb when it explodes, or `None` if the questions run out first.
///
/// # Constraints
/// None: any number of questions of any length will do.
///
/// # Complexity
/// O(`questions.len()`).
///
/// # Examples
/// ```
/// use upsolve::birthday_bomb::{Player, Question, Reply, answer};
///
/// let first = Player::new(8).unwrap();
/// let right = Question { seconds: 100, reply: Reply::Right };
/// assert_eq!(answer(first, &[right; 3]), Player::new(2));
/// assert_eq!(answer(first, &[right; 2]), None);
/// ```
pub fn answer(first: Player, questions: &[Question]) -> Option<Player> {
    let mut game = Game::new(first);
    questions.iter().for_each(|question| game.ask(*question));
    game.has_exploded().then_some(game.holder)
}
