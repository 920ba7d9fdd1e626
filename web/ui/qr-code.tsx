import type { JSX } from 'preact';
import { encode } from 'uqr';

export default function QrCode(props: {
  readonly text: string;
  readonly label: string;
}): JSX.Element {
  const { size, data } = encode(props.text, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={props.label}>
      <path d={modules.join('')} />
    </svg>
  );
}
