//! A stable sort that is compiled once.
//!
//! The standard sorts are compiled again for each element and key, and each copy adds over 1 kB to the page's
//! download. Code that the page links sorts through this one, and the searches' hot loops do not.

use std::cmp::Ordering;

pub fn sort_by_key<T, K: Ord>(items: &mut [T], mut key: impl FnMut(&T) -> K) {
    if items.iter().map(&mut key).is_sorted() {
        return;
    }
    let keys: Vec<K> = items.iter().map(key).collect();
    let mut order = sorted_indices(items.len(), &|a, b| keys[a].cmp(&keys[b]));
    for place in 0..items.len() {
        // An item that stood before `place` has been swapped away, to where `order` now points.
        let mut from = order[place];
        while from < place {
            from = order[from];
        }
        order[place] = from;
        items.swap(place, from);
    }
}

fn sorted_indices(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..length).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn the_order_is_that_of_the_standard_stable_sort(mut items: Vec<(u8, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0 % 8);
            super::sort_by_key(&mut items, |item| item.0 % 8);
            assert_eq!(items, expected);
        }
    }
}
