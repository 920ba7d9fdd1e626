/** Tables and tournaments in a player's list. One more drops the one that has been quiet longest. */
export const MAX_ENTRIES = 500;
export const ROWS_PER_PAGE = 12;
/** Devices that are notified. One more drops the earliest. */
export const MAX_SUBSCRIPTIONS = 8;
/** A seat's private link can put one token into several players' lists. */
export const LISTENERS_PER_TOKEN = 4;
/** How long a notification is tried, by us and by the push service. */
export const ALERT_LIFE_MS = 86_400_000;
