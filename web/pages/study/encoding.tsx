import type { JSX } from 'preact';
import { Select } from '../../ui/fields.tsx';
import { decodeAs } from './state/opening.ts';
import { study } from './state/session.ts';
import { t } from './strings/index.ts';

const ENCODINGS = ['UTF-8', 'GBK', 'Big5', 'Shift_JIS', 'EUC-KR', 'Windows-1251', 'Windows-1252'];

/** For files that do not declare their encoding, as no RenLib library does. */
export function EncodingField(): JSX.Element | null {
  const { contents, encoding = '' } = study.value.source;
  if (contents.every((content) => typeof content === 'string')) return null;
  return (
    <Select
      label={t().encoding}
      value={encoding}
      choices={[
        ['', t().asDeclared],
        ...ENCODINGS.map((name) => [name.toLowerCase(), name] as const),
      ]}
      onChange={(chosen) => decodeAs(chosen || undefined)}
    />
  );
}
