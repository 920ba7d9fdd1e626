/** Why the server cannot run, in one line for its operator. */
export class StartError extends Error {}
