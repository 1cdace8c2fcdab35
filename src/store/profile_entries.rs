//! Where the profile lies. An entry that the database cannot read has no text to move to `damaged/`, and may be
//! readable later. So it stays, and the profile is written beside it until the two can be merged.

use super::{
    SavedProfile, StorageError, Transaction,
    database::{Overlay, UNREADABLE},
};

const PROFILE: &str = "profile";
const SPARES: &str = "profile/";

impl<T: Transaction> Overlay<T> {
    async fn profile_entries(&self) -> Result<Vec<(String, String)>, StorageError> {
        let first = self.get(PROFILE).await?.map(|text| (PROFILE.into(), text));
        Ok(first.into_iter().chain(self.all_under(SPARES).await?).collect())
    }

    /// The profile, and whether all of it could be read.
    pub async fn profile(&mut self) -> Result<(SavedProfile, bool), StorageError> {
        let (mut profile, mut is_whole) = (SavedProfile::default(), true);
        for (key, text) in self.profile_entries().await? {
            match self.parse(&key, &text) {
                Some(part) => profile.merge(&part),
                None => is_whole = false,
            }
        }
        Ok((profile, is_whole))
    }

    pub async fn merge_profile(&mut self, changed: &SavedProfile) -> Result<(), StorageError> {
        let (mut profile, _) = self.profile().await?;
        profile.merge(changed);
        let (unreadable, merged): (Vec<_>, Vec<_>) =
            self.profile_entries().await?.into_iter().partition(|(_, text)| text == UNREADABLE);
        merged.into_iter().for_each(|(key, _)| self.remove(key));
        let mut keys = [PROFILE.into()].into_iter().chain((1..).map(|number| format!("{SPARES}{number}")));
        let free = keys.find(|key| unreadable.iter().all(|(taken, _)| taken != key));
        self.put(free.unwrap_or_default(), &profile);
        Ok(())
    }
}
