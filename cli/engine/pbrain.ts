#!/usr/bin/env node
// Installed as `pbrain-tableside`, since Piskvork talks through pipes only to programs named so.
import { runEngine } from './command.ts';

await runEngine();
