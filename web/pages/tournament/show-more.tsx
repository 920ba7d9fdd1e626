import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { t } from '../strings/index.ts';

export function ShowMore({ onClick }: { readonly onClick: () => void }): JSX.Element {
  return (
    <Button look="small show-more" onClick={onClick}>
      {t().showMore}
    </Button>
  );
}
