// Runs before the page's own code, and only in a browser from before mid-2024. The build puts the
// polyfills for the language's built-ins in front of it.
import './abort-signal.ts';
import './dialog.ts';
import './style-sheets.ts';
import './workers.ts';
// It must find the style sheets already swapped, so it comes after that.
import 'container-query-polyfill';
import { allowStyles } from './nonce.ts';

allowStyles();
