keyword_enum! {
    /// How well the computer plays.
    Level, "level" { Random = "random", Easy = "easy", Medium = "medium", Hard = "hard", Master = "master" }
}
