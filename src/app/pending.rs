//! A value that a worker or the store has to supply.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Pending<T> {
    /// Nobody has asked for the value.
    #[default]
    Idle,
    Waiting,
    Ready(T),
}

impl<T> Pending<T> {
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting)
    }
}
