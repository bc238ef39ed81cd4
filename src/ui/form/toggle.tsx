import type { JSX } from 'solid-js';
import './toggle.css';

interface ToggleProps {
  readonly label: string;
  readonly note?: string;
  readonly on: boolean;
  readonly disabled?: boolean;
  onChange(on: boolean): void;
}

export function Toggle(props: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <span>
        <b>{props.label}</b> <small>{props.note}</small>
      </span>
      <input
        type="checkbox"
        checked={props.on}
        disabled={props.disabled}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
    </label>
  );
}
