//! What a word or a sign can be.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// One of the puzzle's own names.
    Name(u8),
    /// Any other single letter.
    Letter(char),
    Number(&'a str),
    /// The name `a`, or the article.
    SmallA,
    /// A word that is not in the table.
    Unknown,

    // Words, which the table has examples of.
    Verb(Act),
    Inflected(Act),
    From,
    To,
    On,
    Out,
    With,
    Noun,
    /// One peg, or all the disks on it.
    Stack,
    Role(Role),
    Tap,
    Drain,
    Disk,
    Smallest,
    Largest,
    Which,
    Many,
    Unit,
    Units,
    Water,
    It,
    Not,
    Hedge,
    Part,
    Back,
    Holds,
    Until,
    Step,
    Action,
    List,
    Solution,
    Topic,
    Prompt,
    Impossible,
    Possible,
    The,
    Filler,

    // Signs.
    Arrow,
    Open,
    /// A bracket that touches the word before it, as in `move(`.
    Call,
    Close,
    /// Also a semicolon, or a table's bar.
    Comma,
    Stop,
    Question,
    /// `>`, which may end a prompt.
    Angle,
    Colon,
    Equals,
    Dash,
    Slash,
    Hash,
    Ellipsis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Carry,
    Fill,
    Empty,
    Pour,
}

/// The usual ways to name a peg with no letter or number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Left,
    Middle,
    Right,
    Start,
    Spare,
    Target,
}
