// The least that a page needs of boardgame.io to play over a network. It is only ever weighed.
import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';

Client({ game: {}, multiplayer: SocketIO(), debug: false }).start();
