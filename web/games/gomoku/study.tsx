import type { JSX } from 'preact';

export default function Study(): JSX.Element {
  return <h1>Study</h1>;
}
