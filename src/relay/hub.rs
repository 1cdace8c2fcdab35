//! The relay's events and subscriptions, in memory. The players' pages refill it after a restart.
//!
//! Both are indexed by the `d` tag, which names a game, so an event costs the same however many games there are.

use nostr::{
    event::{Event, EventId},
    filter::{Filter, MatchEventOptions, SingleLetterTag},
    message::{RelayMessage, SubscriptionId},
    types::Timestamp,
};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use tokio::sync::mpsc::Sender;

const MAX_EVENTS: usize = 75_000;
/// For each filter of a request. A page asks again for older ones.
const MAX_EVENTS_PER_ANSWER: usize = 500;

#[derive(Clone, Default)]
pub struct SharedHub(Arc<Mutex<Hub>>);

impl SharedHub {
    pub fn lock(&self) -> MutexGuard<'_, Hub> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Subscription {
    pub id: SubscriptionId,
    pub filters: Vec<Filter>,
    /// Takes the messages for the subscriber's socket.
    pub outbox: Sender<String>,
}

/// A `d` tag. Under `None` are all the events, and the subscriptions that name no one tag.
type Topic = Option<String>;

#[derive(Default)]
pub struct Hub {
    /// The oldest first.
    events: HashMap<Topic, VecDeque<Arc<Event>>>,
    ids: HashSet<EventId>,
    subscriptions: HashMap<Topic, Vec<Arc<Subscription>>>,
}

fn topics_of(event: &Event) -> impl Iterator<Item = Topic> + use<> {
    [None].into_iter().chain(event.tags.identifier().map(|tag| Some(tag.to_string())))
}

fn matches(filter: &Filter, event: &Event) -> bool {
    filter.match_event(event, MatchEventOptions::new())
}

impl Subscription {
    fn topic(&self) -> Topic {
        let tag_of = |filter: &Filter| {
            filter.generic_tags.get(&SingleLetterTag::LOWERCASE_D).filter(|tags| tags.len() == 1)?.first().cloned()
        };
        let first = tag_of(self.filters.first()?);
        first.clone().filter(|_| self.filters.iter().all(|filter| tag_of(filter) == first))
    }

    pub fn message(&self, event: &Event) -> String {
        RelayMessage::event(self.id.clone(), event.clone()).as_json()
    }
}

impl Hub {
    /// Passes on an event whose signature holds, and stores it unless it is ephemeral. False if it is here already.
    pub fn publish(&mut self, event: Event) -> bool {
        if self.ids.contains(&event.id) {
            return false;
        }
        for subscription in topics_of(&event).filter_map(|topic| self.subscriptions.get(&topic)).flatten() {
            if subscription.filters.iter().any(|filter| matches(filter, &event)) {
                // A subscriber that reads nothing loses events, and holds up no other.
                subscription.outbox.try_send(subscription.message(&event)).ok();
            }
        }
        if !event.kind.is_ephemeral() {
            self.store(event.into());
        }
        true
    }

    fn store(&mut self, event: Arc<Event>) {
        self.ids.insert(event.id);
        for topic in topics_of(&event) {
            self.events.entry(topic).or_default().push_back(event.clone());
        }
        if self.ids.len() > MAX_EVENTS {
            self.forget_oldest();
        }
    }

    fn forget_oldest(&mut self) {
        let Some(oldest) = self.events.get(&None).and_then(VecDeque::front).cloned() else { return };
        self.ids.remove(&oldest.id);
        for topic in topics_of(&oldest) {
            if self.events.get_mut(&topic).is_some_and(|events| events.pop_front().is_some() && events.is_empty()) {
                self.events.remove(&topic);
            }
        }
    }

    /// Returns the stored events that match, the newest first.
    pub fn subscribe(&mut self, subscription: Arc<Subscription>, now: Timestamp) -> Vec<Arc<Event>> {
        let topic = subscription.topic();
        let mut found = Vec::new();
        // A page's probe asks for an id that no event has, and must not cost a look at them all.
        let may_match =
            |filter: &&Filter| filter.ids.as_ref().is_none_or(|ids| ids.iter().any(|id| self.ids.contains(id)));
        for filter in subscription.filters.iter().filter(may_match) {
            let candidates = self.events.get(&topic).into_iter().flatten();
            let mut events: Vec<_> =
                candidates.filter(|event| matches(filter, event) && !event.is_expired_at(now)).cloned().collect();
            events.sort_by_key(|event| Reverse(event.created_at));
            events.truncate(filter.limit.unwrap_or(usize::MAX).min(MAX_EVENTS_PER_ANSWER));
            found.append(&mut events);
        }
        self.subscriptions.entry(topic).or_default().push(subscription);
        found
    }

    pub fn unsubscribe(&mut self, subscription: &Arc<Subscription>) {
        let topic = subscription.topic();
        let Some(subscriptions) = self.subscriptions.get_mut(&topic) else { return };
        subscriptions.retain(|other| !Arc::ptr_eq(other, subscription));
        if subscriptions.is_empty() {
            self.subscriptions.remove(&topic);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nostr::{
        event::{Kind, Signature, Tag},
        key::PublicKey,
    };
    use tokio::sync::mpsc::{Receiver, channel};

    const NOW: Timestamp = Timestamp::from_secs(1_000_000);

    /// The hub checks no signature.
    fn event(number: u64, kind: u16, game: &str) -> Event {
        let id = EventId::from_byte_array(std::array::from_fn(|index| number.to_le_bytes()[index % 8]));
        let (author, signature) = (PublicKey::from_byte_array([1; 32]), Signature::from_byte_array([1; 64]));
        let tags = [Tag::identifier(game), Tag::expiration(Timestamp::from_secs(number + 1_000_000))];
        Event::new(id, author, Timestamp::from_secs(number), Kind::from_u16(kind), tags, "", signature)
    }

    fn subscription(filter: Filter) -> (Arc<Subscription>, Receiver<String>) {
        let (outbox, inbox) = channel(8);
        (Subscription { id: SubscriptionId::new("1"), filters: vec![filter], outbox }.into(), inbox)
    }

    fn stored(hub: &mut Hub, filter: Filter, now: Timestamp) -> Vec<u64> {
        hub.subscribe(subscription(filter).0, now).iter().map(|event| event.created_at.as_secs()).collect()
    }

    #[test]
    fn an_event_reaches_its_games_subscribers_once_and_a_heartbeat_is_not_kept() {
        let mut hub = Hub::default();
        let subscribers =
            [Filter::new().identifier("a"), Filter::new().identifier("b"), Filter::new()].map(subscription);
        for (subscription, _) in &subscribers {
            hub.subscribe(subscription.clone(), NOW);
        }
        let published =
            [event(1, 7415, "a"), event(1, 7415, "a"), event(2, 27415, "a")].map(|event| hub.publish(event));
        hub.unsubscribe(&subscribers[0].0);
        hub.publish(event(3, 7415, "a"));
        assert_eq!((published, subscribers.map(|(_, inbox)| inbox.len())), ([true, false, true], [2, 0, 3]));
        assert_eq!(stored(&mut hub, Filter::new().identifier("a"), NOW), [3, 1]);
        assert_eq!(stored(&mut hub, Filter::new().identifier("a"), NOW + 2_u64), [3]);
    }

    #[test]
    fn the_oldest_events_make_room_and_an_answer_has_the_newest() {
        let mut hub = Hub::default();
        for number in 1..=MAX_EVENTS as u64 + 2 {
            hub.publish(event(number, 7415, &(number / 2).to_string()));
        }
        assert!(!hub.events.contains_key(&Some("0".into())));
        assert_eq!(stored(&mut hub, Filter::new().identifier("1"), NOW), [3]);
        assert_eq!(stored(&mut hub, Filter::new().limit(2), NOW), [75_002, 75_001]);
        assert_eq!(stored(&mut hub, Filter::new(), NOW).len(), MAX_EVENTS_PER_ANSWER);
    }
}
