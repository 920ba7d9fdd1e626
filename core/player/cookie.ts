/** A cookie that scripts can read, which says only that the key's own is there. It spares a newcomer asking. */
export const HAS_KEY_COOKIE = 'tableside-has-key';
