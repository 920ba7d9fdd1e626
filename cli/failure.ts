/** A failure that is the user's to fix. It is printed as one line, with no stack. */
export class Failure extends Error {}
