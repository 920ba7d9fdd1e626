import type { ComponentChildren, ComponentType } from 'preact';
import type { Game, Move, Rules, Seat } from '../../core/game.ts';
import type { GameId } from '../../core/games/catalog.ts';
import type { MatchRecord } from '../../core/records/record.ts';
import type { MatchResult } from '../../core/results.ts';
import type { Lazy } from '../ui/lazy.ts';

/** A moment of a match: the present one, or an earlier one in a replay. */
export interface Position<Options = unknown, State = unknown> {
  readonly options: Options;
  /** Before the first match, the starting state for a full table. */
  readonly state: State;
  readonly ply: number;
  /** The last few moves that led here, oldest first. */
  readonly recent: readonly Move[];
  /** By seat. An empty seat is called "Seat 2". Draw names inside `<bdi>`. */
  readonly names: readonly string[];
  /** Null until the match is over, and at the earlier moments of a replay. */
  readonly result: MatchResult | null;
  /** The match's age. It runs only in live play: read it under `useTicker`. */
  elapsedMs(): number;
  /** What is left of a phase that the game itself limits, or null outside one. */
  limitLeftMs(): number | null;
  /** Absent in a replay. */
  readonly live?: Live;
}

/** What is known only of a table's present moment. Read its times under `useTicker`. */
export interface Live {
  readonly tableId: string;
  /** The match's number at the table. */
  readonly match: number;
  /** What is left of the countdown: 0 once moves are taken, and null until every player is there. */
  opensInMs(): number | null;
  /** How long a computer player still leaves people for their moves, or null if none does. */
  botWaitMs(): number | null;
}

/**
 * A board fills a box that never scrolls, from about 304 by 240 px on a phone to a projector.
 * The box is a CSS size container, so `cqw`, `cqh` and `cqmin` measure it, and it centres its
 * child. The page around it shows names, clocks, whose turn it is, refusals and the result.
 *
 * A button takes no input for half a second after it appears, after its words change and after
 * `seat` changes. `lib/tap-guard.ts` sees to that, and has the attributes that adjust it.
 */
export interface BoardProps<Options = unknown, State = unknown> extends Position<Options, State> {
  /**
   * The seat that this device plays, whether or not it is on the clock. Null for a spectator, in a
   * replay and outside a match: then the board offers no moves.
   */
  readonly seat: Seat | null;
  /** That seat's move on its way to the server, in its recorded spelling. Show it at once. */
  readonly pending: string | null;
  /** A thumbnail of about 220 px, inert and hidden from screen readers: draw only the picture. */
  readonly compact: boolean;
  /** Whether this viewer may see live analysis: a spectator if the host allows it, all afterwards. */
  readonly analysis?: boolean;
  /** The table allows no hints and no takebacks. */
  readonly strict?: boolean | undefined;
  /** For a `square` board: where its own buttons go, beyond the player's clock. Null at first. */
  readonly tray?: Element | null;
  /** Buttons of the page's that go among a `square` board's own. */
  readonly actions?: ComponentChildren;
  /** For a player, once the match is over: offers a rematch, at the next level if the options differ. */
  playOn?(options: Options): void;
  /** Resolves to whether the move was stored. The page explains a refusal. */
  play(move: string): Promise<boolean>;
}

/** For a board that shows a diagram: moves that are being tried, and marks. */
export interface DiagramProps<State = unknown, Diagram = unknown>
  extends Pick<BoardProps<unknown, State>, 'state' | 'strict' | 'tray' | 'actions'> {
  readonly diagram: Diagram;
  /** Absent where the diagram is someone else's. */
  onChange?(diagram: Diagram): void;
}

export interface OptionsProps<Options = unknown> {
  readonly options: Options;
  /** The table is for one player. */
  readonly isSolo?: boolean;
  onChange(options: Options): void;
}

export interface Guide<Options = unknown> {
  /** The game's schema for its options, which gives the form its defaults. */
  readonly schema: Game<Options>['options'];
  /** Fields from `ui/fields.tsx`, with no form around them. Seats, bots and clocks are the page's. */
  readonly OptionsForm: ComponentType<OptionsProps<Options>>;
  /** A few paragraphs or a list, keys included, with no heading. */
  readonly HowToPlay: ComponentType<{ readonly options: Options }>;
}

/** For a panel about 320 px wide beside the board. Its headings start at `h2`. */
export interface PanelProps<Options = unknown, State = unknown> {
  /** What the board shows. */
  readonly position: Position<Options, State>;
  /** Kept up to date during a match. */
  readonly record: MatchRecord<Options>;
  /** Shows the position after that many moves. */
  goTo(ply: number): void;
}

/** Chooses for a bot that the server does not run. The page seats it and sends its moves. */
export type BrowserBot<State = unknown> = (turn: {
  readonly bot: string;
  readonly state: State;
  readonly seat: Seat;
  /** Fires when the position has changed and the answer is no longer wanted. */
  readonly signal: AbortSignal;
}) => Promise<string>;

export interface ListedMove {
  readonly number: number | null;
  readonly label: string;
  /** What stands in the list instead of the player's name: a stone. */
  readonly mark?: ComponentChildren;
  /** It gets a row to itself, and says who made it. */
  readonly isChoice?: boolean;
}

type ByCode = Readonly<Record<string, string>>;

/** The part of a game's strings that the page looks up by code. */
export interface GameStrings {
  readonly refusals: ByCode;
  /** By `Result.reason`, for the game's own reasons: "Five in a row". */
  readonly reasons: ByCode;
  /** By name in `rules.botNames`: "Optimal". */
  readonly bots: ByCode;
  /** A move or two to show in the empty move box: "h8". */
  readonly moveExample: string;
}

/** All that the page knows of a game. It is the default export of `games/<id>/index.tsx`. */
export interface GameUi<Options = unknown, State = unknown, Diagram = unknown> {
  readonly id: GameId;
  readonly rules: Rules<Options, State>;
  readonly Board: ComponentType<BoardProps<Options, State>>;
  /** The board has no use for a box that is taller than it is wide, so a phone gives the rest to the moves. */
  readonly square?: boolean;
  /** For a crowded board: the height in rem below which a phone scrolls the page rather than shrink it. */
  readonly leastHeight?: number;
  strings(): GameStrings;
  /** The options in a few words: "15×15 · Renju". */
  summary(options: Options, seatCount: number): string;
  /** What stands beside the name of a seat that is in the match: a stone, a score. */
  badge(state: State, seat: Seat): ComponentChildren;
  /** A move in a word or two. The page adds player and dice. */
  label(move: Move): string;
  /** For a game that numbers only some of its moves, as Gomoku does its stones. */
  readonly numbering?: {
    /** The number of the latest numbered move. */
    count(state: State): number;
    /** An entry for each of the latest moves, which led to this state. */
    list(moves: readonly Move[], state: State): readonly ListedMove[];
  };
  /** A move and what came of it, as a sentence for screen readers. */
  narrate(move: Move, name: string, after: State, before: State): string;
  /** For a game that is a race: the few moves of a rival that are worth interrupting a racer for. */
  narrateRival?(move: Move, name: string, after: State, before: State): string | null;
  /** Says what a seat on the clock has to do, where "Your turn" would not be enough. */
  prompt?(state: State, seat: Seat): string | null;

  readonly guide: Lazy<Guide<Options>>;
  /** Shown to spectators during a match, unless the host has switched live analysis off. */
  readonly analysis?: Lazy<ComponentType<PanelProps<Options, State>>>;
  /** Shown to everyone after a match. It is also the place for a game's own downloads. */
  readonly review?: Lazy<ComponentType<PanelProps<Options, State>>>;
  /** Lets spectators try moves and draw, and a commentator show that. Needs `Game.diagram`. */
  readonly diagrams?: {
    /** A diagram of this state, with nothing drawn yet. */
    of(state: State): Diagram;
    readonly Board: Lazy<ComponentType<DiagramProps<State, Diagram>>>;
  };
  /** Plays the bots for which `runs` is true. */
  readonly browserBots?: { runs(bot: string): boolean; readonly choose: Lazy<BrowserBot<State>> };
}
