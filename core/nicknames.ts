/** Names for those who have not chosen one, or whose own is not fit for strangers. */
export const NICKNAMES = 'Otter Heron Panda Fox Badger Koi Lynx Magpie Tiger Crane Hare Owl';
