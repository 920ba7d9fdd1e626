import { KEPT_AUDIENCE_LINES } from '../limits.ts';

export interface AudienceLine {
  readonly person: string;
  readonly name: string;
  readonly text: string;
  /** No two lines of a table have the same, so it also tells them apart. */
  readonly at: number;
}

/** What goes on among the spectators. Players are sent none of it until their match is over. */
export interface AudienceView {
  /** The latest, oldest first. None while the chat is switched off. */
  readonly lines: readonly AudienceLine[];
  /** How many people the host has silenced. */
  readonly silenced: number;
  /** Whether the host has given out the commentator's link. */
  readonly hasCommentator: boolean;
  /** What the commentator shows, in the game's own terms, or null for the live board. */
  readonly diagram: unknown;
}

/** The fields that have changed, and lines to be added. */
export interface AudienceNews extends Partial<AudienceView> {
  readonly said?: readonly AudienceLine[];
}

export const NO_AUDIENCE: AudienceView = {
  lines: [],
  silenced: 0,
  hasCommentator: false,
  diagram: null,
};

/** A view that was taken while news was on its way has some of its lines already. */
export function withNews(
  before: AudienceView,
  { said, ...changes }: AudienceNews = {},
): AudienceView {
  const after = { ...before, ...changes };
  if (!said) return after;
  const fresh = said.filter(({ at }) => at > (after.lines.at(-1)?.at ?? 0));
  return { ...after, lines: [...after.lines, ...fresh].slice(-KEPT_AUDIENCE_LINES) };
}
