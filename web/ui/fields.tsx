import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './fields.css';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly choices: readonly (readonly [value: Value, label: string])[];
}

/** A few alternatives, side by side. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="form-field">
      <legend>{props.label}</legend>
      <div class="choices">
        {props.choices.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A few numbers, side by side. */
export function NumberChoice<Value extends number>({
  numbers,
  ...field
}: FieldProps<Value> & { readonly numbers: readonly Value[] }): JSX.Element {
  return <Choice {...field} choices={numbers.map((number) => [number, `${number}`])} />;
}

/** Many alternatives, in a menu. */
export function Select<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="form-field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        class="input"
        value={props.value}
        onChange={(event) => {
          const choice = props.choices[event.currentTarget.selectedIndex];
          if (choice) props.onChange(choice[0]);
        }}
      >
        {props.choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** A caption over a control of your own, such as `<input class="input">`. */
export function Field(props: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="form-field">
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}
