import type { JSX } from 'preact';
import { notify } from './notice.tsx';
import './components.css';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  close: 'M6 6l12 12M18 6 6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  help: 'M12 3a9 9 0 1 0 .01 0M9.4 9.6a2.6 2.6 0 1 1 4 2.2c-.9.6-1.4 1-1.4 2M12 16.8v.1',
  share: 'M12 15V4M8 7.5 12 3.5l4 4M7 11H5v9h14v-9h-2',
  copy: 'M9 9h11v11H9zM15 6V4H4v11h2',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v2M14 20h2M19 19h1v1',
  eye: 'M2.5 12Q6 5.5 12 5.5t9.5 6.5Q18 18.5 12 18.5T2.5 12M12 9.5a2.5 2.5 0 1 0 .01 0',
  fair: 'M12 3 4.5 6v6q0 6.5 7.5 9 7.5-2.5 7.5-9V6zM8.7 12l2.3 2.3 4.3-4.5',
  warning: 'M12 3.5 2.5 20h19zM12 10v4.5M12 17.3v.1',
  flag: 'M6 21V4h12l-2.5 4 2.5 4H6',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  draw: 'm4.5 6 2.5-1.5V11M16.5 4l-9 16M15 15a2.2 2.2 0 1 1 3.8 1.5L15 20h5',
  first: 'M6 6v12M18 6l-7 6 7 6',
  previous: 'm15 6-7 6 7 6',
  next: 'm9 6 7 6-7 6',
  last: 'M18 6v12M6 6l7 6-7 6',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  archive: 'M3.5 5h17v4h-17zM5 9v10.5h14V9M12 11.5v5M9.7 14.4l2.3 2.3 2.3-2.3',
  link: 'm9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  send: 'M5 12h14M13 6l6 6-6 6',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return <StrokeIcon path={ICONS[name]} />;
}

/** For an icon that not every table has to download. */
export function StrokeIcon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function IconButton(props: {
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  /** Disables the button, and is said to whoever presses it all the same. */
  readonly whyNot?: string | undefined;
  readonly onClick: () => void;
}): JSX.Element {
  return (
    // It stays focusable when disabled, or stepping to a replay's end would drop the focus.
    <button
      type="button"
      class={`button quiet icon-button icon-${props.icon}`}
      aria-label={props.label}
      aria-disabled={props.disabled || Boolean(props.whyNot)}
      title={props.label}
      onClick={() => (props.whyNot ? notify(props.whyNot) : props.disabled || props.onClick())}
    >
      <Icon name={props.icon} />
    </button>
  );
}
