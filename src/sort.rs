//! One sort for all callers. The standard ones are compiled anew for each type and key, at about 8 kB each.

use std::cmp::Ordering;

/// Stable, and computes each key once.
pub fn sort_by_key<T: Clone, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let (keys, unsorted): (Vec<K>, _) = (items.iter().map(key).collect(), items.to_vec());
    for (item, from) in items.iter_mut().zip(order(keys.len(), &|a, b| keys[a].cmp(&keys[b]))) {
        item.clone_from(&unsorted[from]);
    }
}

#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut ours: Vec<(u8, u8)> = (0..length).map(|_| (rng.u8(..9), rng.u8(..))).collect();
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |pair| pair.0);
            standard.sort_by_key(|pair| pair.0);
            assert_eq!(ours, standard);
        }
    }
}
