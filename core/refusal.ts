/** Why something was not done: a stable code for programs and English words for people. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
}

/** Mistakes are returned in this shape, which is also the HTTP body. Only bugs throw. */
export interface Refused {
  readonly error: Refusal;
}

/** Turns a table of messages into a `refuse(code)` that accepts only its codes. */
export function refuser<Code extends string>(
  messages: Readonly<Record<Code, string>>,
): (code: Code) => Refused {
  return (code) => ({ error: { code, message: messages[code] } });
}

export function isRefused(outcome: object): outcome is Refused {
  return 'error' in outcome;
}
