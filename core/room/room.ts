import type { Seat } from '../game.ts';
import { gameOf } from '../games/catalog.ts';
import { MOVE_COST } from '../limits.ts';
import { isRefused, type Refused } from '../refusal.ts';
import { withSeen } from '../table/absence.ts';
import { type Arrangement, NO_HOST, seatArranged } from '../table/arranged.ts';
import { bar } from '../table/commands/configure.ts';
import { seatPlayers } from '../table/create.ts';
import { decide, hear } from '../table/decide.ts';
import type { Done, Draft, Outcome, TableState, World } from '../table/draft.ts';
import { nextDeadline, nextServerMove, nextTask, perform } from '../table/due.ts';
import { recover } from '../table/outage.ts';
import { type Role, roleOf } from '../table/people.ts';
import { refuse } from '../table/refusals.ts';
import { renewDice } from '../table/restore.ts';
import type { Command, NewTable } from '../table/schemas.ts';
import { hashToken, seatOf } from '../table/secrets.ts';
import { isDecided } from '../table/tournament.ts';
import { matchOf, type View } from '../table/view.ts';
import { Attendance } from './attendance.ts';
import { AudienceChannel } from './audience-channel.ts';
import { ChatLog } from './chat-log.ts';
import { Connections } from './connections.ts';
import { Lister } from './lister.ts';
import { countWins } from './matches.ts';
import { newTable, type Origin } from './new-table.ts';
import { loadTable, storeDecision, storeNewTable } from './persistence.ts';
import type { Greeting, Peer, Platform } from './ports.ts';
import { Reader } from './reader.ts';
import { admitFrame, closeWith, NO_ROLE, sendAnswer, sendFrame } from './session.ts';
import { type Rate, reprice } from './token-bucket.ts';

/** A tournament's bots must play on even if the timer for their move is lost in a crash. */
const LOST_TIMER_MS = 20_000;

type Created = { readonly view: View; readonly invite: string };

/**
 * One table in operation. Sockets, HTTP and the alarm all come through here: settle what is
 * overdue, decide, store, and only then send. Nothing in it waits, so nothing can interleave.
 */
export class Room {
  readonly connections: Connections;
  readonly lister: Lister;
  readonly audience: AudienceChannel;
  readonly reader: Reader;
  #table: TableState | null;
  /** When the earliest timer for a server's move rings. */
  #timerAt = Infinity;
  readonly #attendance: Attendance;
  readonly #chat: ChatLog;
  readonly #platform: Platform;
  readonly #rate: Rate;
  readonly #world: World;

  constructor(platform: Platform, rate: Rate) {
    this.#platform = platform;
    this.#rate = rate;
    this.#table = loadTable(platform.store);
    this.#chat = new ChatLog(platform.store);
    this.reader = new Reader(platform.store, this.#chat, () => this.#existing());
    this.connections = new Connections(
      platform,
      () => this.#table,
      {
        chatFor: (people) => this.#chat.linesFor(people),
        audience: () => this.audience.snapshot(),
      },
      () => {
        this.#list();
        this.#guarded(() => this.#schedule());
      },
    );
    this.#attendance = new Attendance(platform, this.connections);
    this.audience = new AudienceChannel(platform, this.connections, () => this.#table);
    this.lister = new Lister(platform, this.connections, () => this.#table);
    const matchSeq = (): number => matchOf(this.#existing().view).seq;
    this.#world = {
      newSecret: () => platform.newSecret(),
      history: () => platform.store.history(matchSeq()),
      openingEvents: () => platform.store.eventsFrom(matchSeq(), 1),
      winsOf: (person) => countWins(platform.store, person),
      seenAt: (seat) => this.#attendance.seenAt(seat),
      hiddenAt: (seat) => this.connections.hiddenAt(seat),
      isAttended: () => this.#attendance.isAttended(),
      uptime: () => platform.uptime(),
      wokeAt: platform.now(),
    };
  }

  /** The table as it was last stored, for those who need nothing settled. */
  get view(): View | null {
    return this.#table?.view ?? null;
  }

  roleOf(hashes: readonly string[]): Role {
    return this.#table ? roleOf(this.#table.secrets, hashes) : NO_ROLE;
  }

  create(id: string, token: string, request: NewTable): Created | Refused {
    const origin = { id, hostHash: hashToken(token) };
    return this.#create(request, origin, (table) => seatPlayers(table, request.players));
  }

  /** Makes a table with no host, its players seated and its match begun. A repeat changes nothing. */
  arrange(id: string, arrangement: Arrangement): Done | Refused {
    if (this.#table) return {};
    const { table, players, tournament } = arrangement;
    const created = this.#create(
      { ...table, seats: players.length },
      { id, hostHash: NO_HOST, tournament },
      (draft) => seatArranged(draft, arrangement),
    );
    return isRefused(created) ? created : {};
  }

  /** A change that the service itself makes. It throws unless that is stored. */
  amend(change: (draft: Draft) => Draft): void {
    this.#recover();
    this.#commit(change(this.#draft()));
    this.#schedule();
  }

  #create(request: NewTable, origin: Origin, seat: (table: Draft) => Outcome): Created | Refused {
    if (this.#table) throw new Error('The table exists');
    const table = newTable(this.#platform, request, origin);
    if (isRefused(table)) return table;
    const seated = seat(this.#draft(table));
    if (isRefused(seated)) return seated;
    storeNewTable(this.#platform.store, table);
    this.#table = table;
    this.#commit(seated);
    this.#schedule();
    this.#guarded(() => this.lister.noteRequest(table.secrets.hostHash));
    return { view: seated.view, invite: table.secrets.invite };
  }

  /** A command by HTTP. Reading is a `nudge`, since any request shows that its caller is there. */
  request(token: string | null, command: Command): Done | Refused {
    const hash = token === null ? null : hashToken(token);
    const seat = this.#table && seatOf(this.#table.secrets, hash);
    const seats = seat === null ? [] : [seat];
    // First, or they could be passed over as absent by their own request.
    this.#attendance.noteRequest(seats);
    const answer = this.#submit(hash, command);
    this.#guarded(() => this.#storeSeen(seats));
    if (hash !== null) this.#guarded(() => this.lister.noteRequest(hash, command));
    return answer;
  }

  /** With a greeting, the socket has outlived a hibernation. */
  connect(peer: Peer, greeting?: Greeting): void {
    if (this.#table) this.connections.add(peer, this.#table, greeting);
    // A browser cannot read why an upgrade was refused, and would try again for ever.
    else closeWith(peer, 'deleted');
  }

  disconnect(peer: Peer): void {
    const seats = this.connections.remove(peer);
    this.#attendance.noteSeen(seats);
    this.#guarded(() => this.#storeSeen(seats));
  }

  receive(peer: Peer, data: string | ArrayBuffer): void {
    const session = this.connections.sessions.get(peer);
    const frame = session && admitFrame(session, data, this.#rate, this.#platform.now());
    if (!frame) return;
    if (frame.type === 'hello') {
      const answer = this.#submit(null, { type: 'nudge' });
      if (!this.#table) return;
      const greeting = { hashes: frame.tokens.map(hashToken), isHidden: frame.hidden };
      if (isRefused(answer)) sendFrame(peer, { type: 'refused', ...answer });
      else this.connections.greet(session, greeting, this.#table);
      return;
    }
    this.connections.sendLastTo(session);
    const answer = this.#submit(session.hashes?.[frame.as] ?? null, frame.command);
    const { id, command } = frame;
    if (command.type === 'move' && !isRefused(answer)) reprice(session, this.#rate, MOVE_COST);
    sendAnswer(peer, id, answer);
  }

  /** Throws if a task could not be stored, so that the runtime tries again. */
  alarm(): void {
    this.audience.publish();
    this.#recover();
    this.#settle();
    this.#schedule();
    this.#list();
  }

  /** What the operator may do to any table. */
  moderate(action: 'unlist' | 'delete'): Done | Refused {
    if (!this.#table) return refuse('no-table');
    if (action === 'delete') this.#erase();
    else {
      this.#recover();
      this.#commit(bar(this.#draft()));
    }
    return {};
  }

  checkPresence(): void {
    this.connections.checkPresence();
  }

  #submit(hash: string | null, command: Command): Done | Refused {
    try {
      try {
        this.#recover();
      } catch (error) {
        // Anything else would be judged by clocks that are wrong. Deleting makes room.
        if (command.type !== 'delete') throw error;
        return this.#carryOut(hash, command);
      }
      // A task that fails must not take the command with it: one can always resign or delete.
      this.#guarded(() => this.#settle());
      return this.#carryOut(hash, command);
    } catch (error) {
      this.#platform.report(error);
      return this.#platform.refusalFor(error);
    } finally {
      this.checkPresence();
      this.#guarded(() => this.#schedule());
    }
  }

  /** Makes up for what has happened to the service, before any clock is read or any die thrown. */
  #recover(): void {
    if (!this.#table) return;
    const { store, copy, uptime, now } = this.#platform;
    const draft = this.#draft();
    const gaps = this.#platform.gaps?.() ?? [];
    const evidence = { uptime: uptime(), gaps, now: now(), refusedAt: store.refusedAt() };
    const recovered = renewDice(recover(draft, evidence), copy);
    if (recovered !== draft) this.#commit(recovered);
  }

  #carryOut(hash: string | null, command: Command): Done | Refused {
    if (!this.#table) return refuse('no-table');
    const draft = this.#draft();
    const outcome = decide(draft, hash, command);
    if (isRefused(outcome)) {
      this.#commit(hear(draft, hash));
      return outcome;
    }
    this.#commit(outcome);
    if (command.type === 'react') {
      this.connections.react({ [command.reaction]: 1 });
      this.connections.announceSoon();
    }
    if (command.type === 'delete') this.#erase();
    return this.audience.carryOut(hash, command) ?? outcome.done ?? {};
  }

  #settle(): void {
    while (this.#table) {
      const task = nextTask(this.#draft());
      if (!task || task.at > this.#platform.now()) return;
      if (task.kind === 'expire') this.#erase();
      else this.#commit(perform(this.#draft(), task));
    }
  }

  /** Deadlines go to the alarm, which survives anything. A bot's pause is too short for one. */
  #schedule(): void {
    if (!this.#table) return;
    const deadline = nextDeadline(this.#table.view);
    if (deadline) this.#platform.alarmBy(deadline.at);
    const at = nextServerMove(this.#draft())?.at ?? Infinity;
    if (this.#table.view.tournament && at < Infinity) this.#platform.alarmBy(at + LOST_TIMER_MS);
    if (at >= this.#timerAt) return;
    this.#timerAt = at;
    this.#platform.later(Math.max(1, at - this.#platform.now()), () => {
      if (this.#timerAt === at) this.#timerAt = Infinity;
      this.#guarded(() => this.alarm());
    });
  }

  #commit(draft: Draft): void {
    const before = this.#existing();
    const { tournament } = before.view;
    if (tournament && isDecided(draft.view) && !isDecided(before.view))
      this.#platform.post(`tournament/${tournament}`);
    const frame = storeDecision(this.#platform.store, before, draft);
    const table = { view: draft.view, secrets: draft.secrets };
    this.#table = table;
    if (frame !== null) {
      this.connections.broadcast(frame);
      this.#guarded(() => this.#platform.changed?.());
      this.#list(before.view);
    }
    if (table.secrets.seatHashes !== before.secrets.seatHashes)
      this.connections.refreshRoles(table);
    this.#guarded(() => this.audience.follow(before.view, table.view));
    if (!draft.said) return;
    this.#chat.add(draft.said);
    this.connections.sendChat(draft.said.line);
  }

  #storeSeen(seats: readonly Seat[]): void {
    // Its write would pass for the end of an outage that has not been made up for.
    if (!this.#table || this.#platform.store.refusedAt() !== null) return;
    this.#commit(withSeen(this.#draft(), seats));
  }

  #list(before?: View): void {
    if (before?.listed || this.view?.listed) this.#guarded(() => this.lister.update());
  }

  #erase(): void {
    const { view } = this.#existing();
    if (view.tournament) this.#platform.post(`tournament/${view.tournament}`);
    this.#platform.store.erase();
    this.#table = null;
    this.connections.closeAll();
    this.#guarded(() => this.#platform.changed?.());
    this.#list(view);
  }

  #draft(table = this.#existing()): Draft {
    const now = Math.max(table.view.at, this.#platform.now());
    return { ...table, game: gameOf(table.view.game), world: this.#world, now, events: [] };
  }

  #existing(): TableState {
    if (!this.#table) throw new Error('There is no table');
    return this.#table;
  }

  #guarded(task: () => void): void {
    try {
      task();
    } catch (error) {
      this.#platform.report(error);
    }
  }
}
