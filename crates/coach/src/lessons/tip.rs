//! The tips that follow a wrong try.

/// Where an exercise tells the learner to look. The tests hold each to the exercise's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// The square where one mark makes two threats of its own side's.
    Fork,
    /// The free squares that lie on the most lines.
    MostLines,
    /// A threat whose block makes no fork.
    HarmlessBlock,
    /// The square that four stones on a line lack.
    FillTheGap,
    LongestLine,
    OpenThree,
    OpenFour,
    /// The square where one stone makes threats on two lines.
    Crossing,
    /// The four whose stone also makes three on another line.
    FourThatBuilds,
    /// The square where one black stone would make threats on two lines.
    BlackCrossing,
    /// The four whose gap is forbidden to black.
    ForbiddenGap,
    /// The gap of a three, if a disc can land there now.
    ReadySquare,
    /// The square where a disc leaves two ways to win.
    TwoWays,
    /// The columns where nothing waits on top of the next disc.
    SquareUnder,
    /// The three whose gap is on one of its side's rows.
    OwnRows,
    CountNeighbours,
    /// The 1 at the edge, beside another 1.
    EdgeOne,
    /// The square past the 1 of a 1-2.
    PastTheOne,
    /// The square past the 2 of a 1-2.
    PastTheTwo,
    MinesLeft,
}
