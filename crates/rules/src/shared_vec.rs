//! A vector whose copies share the parts that they have in common.

use std::{ops::Index, rc::Rc};

const CHUNK_LEN: usize = 64;

/// A persistent vector. A clone copies a pointer, and an edit copies one chunk and the list of chunks.
#[derive(Clone, Debug)]
pub struct SharedVec<T> {
    chunks: Rc<Vec<Rc<Vec<T>>>>,
}

impl<T: Clone> SharedVec<T> {
    pub fn filled(value: T, len: usize) -> Self {
        let full_chunk = Rc::new(vec![value.clone(); CHUNK_LEN]);
        let mut chunks = vec![full_chunk; len / CHUNK_LEN];
        if !len.is_multiple_of(CHUNK_LEN) {
            chunks.push(Rc::new(vec![value; len % CHUNK_LEN]));
        }
        Self { chunks: Rc::new(chunks) }
    }

    pub fn get_mut(&mut self, index: usize) -> &mut T {
        &mut Rc::make_mut(&mut Rc::make_mut(&mut self.chunks)[index / CHUNK_LEN])[index % CHUNK_LEN]
    }

    pub fn push(&mut self, value: T) {
        let chunks = Rc::make_mut(&mut self.chunks);
        match chunks.last_mut().filter(|last| last.len() < CHUNK_LEN) {
            Some(last) => Rc::make_mut(last).push(value),
            None => {
                let mut chunk = Vec::with_capacity(CHUNK_LEN);
                chunk.push(value);
                chunks.push(Rc::new(chunk));
            }
        }
    }
}

impl<T> SharedVec<T> {
    pub fn len(&self) -> usize {
        self.chunks.last().map_or(0, |last| (self.chunks.len() - 1) * CHUNK_LEN + last.len())
    }

    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        self.chunks.get(index / CHUNK_LEN)?.get(index % CHUNK_LEN)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.chunks.iter().flat_map(|chunk| chunk.iter())
    }

    /// The indices at which this vector may differ from `earlier`, from which it was cloned.
    pub(crate) fn edited_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = usize> + 'a {
        let is_shared = |at: usize, chunk| earlier.chunks.get(at).is_some_and(|old| Rc::ptr_eq(old, chunk));
        let edited = self.chunks.iter().enumerate().filter(move |(at, chunk)| !is_shared(*at, chunk));
        edited.flat_map(|(at, chunk)| at * CHUNK_LEN..at * CHUNK_LEN + chunk.len())
    }

    /// Whether the two vectors are clones with no edit since. No values are compared.
    pub fn is_same(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.chunks, &other.chunks)
    }
}

impl<T> Index<usize> for SharedVec<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.chunks[index / CHUNK_LEN][index % CHUNK_LEN]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_copies_one_chunk_and_leaves_the_original_alone() {
        let before = SharedVec::filled(0, 1000);
        let mut after = before.clone();
        *after.get_mut(500) = 7;
        assert_eq!((before[500], after[500], after.len()), (0, 7, 1000));
        let copied = before.chunks.iter().zip(after.chunks.iter()).filter(|(a, b)| !Rc::ptr_eq(a, b));
        assert_eq!(copied.count(), 1);
    }

    #[test]
    fn pushing_crosses_chunks() {
        let mut values = SharedVec::filled(0, 1);
        (1..200).for_each(|n| values.push(n));
        assert!(values.iter().copied().eq(0..200));
    }
}
