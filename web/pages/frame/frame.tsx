import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DialogHost } from '../../ui/dialog.tsx';
import { LanguageMenu } from '../../ui/language-menu.tsx';
import { Notice } from '../../ui/notice.tsx';
import { t } from '../strings/index.ts';
import './site.css';

/** The header and margins of the pages around the tables. */
export function Frame(props: {
  /** A function, so that the title follows the language. */
  readonly title: () => string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const title = props.title();
  useEffect(() => {
    document.title = `${title} · Tableside`;
  }, [title]);
  return (
    <div class="site">
      <header class="bar">
        <a class="brand" href="/">
          <img src="/icon.svg" alt="" />
          Tableside
        </a>
        <nav class="row" aria-label={t().site}>
          <a class="button quiet small" href="/tv">
            {t().tv}
          </a>
          <LanguageMenu />
        </nav>
      </header>
      <main>
        {props.children}
        <Notice />
      </main>
      <DialogHost />
    </div>
  );
}
