import type { JSX } from 'preact';
import { MAX_SIZE, MIN_SIZE } from '../../../../core/games/gomoku/grid.ts';
import { RULES, type Rule } from '../../../../core/games/gomoku/position.ts';
import { Choice, Select } from '../../../ui/fields.tsx';
import { t } from '../strings/index.ts';

interface Props<Value> {
  readonly value: Value;
  onChange(value: Value): void;
}

const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

export function RuleField(props: Props<Rule>): JSX.Element {
  return (
    <Choice
      {...props}
      label={t().guide.rule}
      choices={RULES.map((rule) => [rule, t().rules[rule]])}
    />
  );
}

export function SizeField(props: Props<number>): JSX.Element {
  return (
    <Select
      {...props}
      label={t().guide.size}
      choices={SIZES.map((size) => [size, `${size}×${size}`])}
    />
  );
}
