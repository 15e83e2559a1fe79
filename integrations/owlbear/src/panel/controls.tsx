// Buttons and fields that the panel's views share.

import type { ComponentChildren, ComponentProps } from "preact";
import type { Wish } from "../table/table";
import { words } from "../words";
import { usePanel } from "./hooks";

/** A button's children go under its label. */
type ButtonProps = ComponentProps<"button"> & { label: string };

export const Button = ({ label, children, ...rest }: ButtonProps) => (
  <button type="button" {...rest}>
    {label}
    {children}
  </button>
);

export function WishButton({ wish, disabled, ...rest }: ButtonProps & { wish: Wish }) {
  const { busy, send } = usePanel();
  // The second click of a double click could land after the first was played.
  const press = (event: MouseEvent) => event.detail < 2 && send(wish, rest.label);
  return <Button {...rest} disabled={busy || disabled} onClick={press} />;
}

export const RemoveButton = ({ onClick }: { onClick(): void }) => (
  <Button class="quiet" label="✕" aria-label={words().remove} onClick={onClick} />
);

export const Folded = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <details>
    <summary>{title}</summary>
    {children}
  </details>
);

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function NameField({ label, value, onChange }: FieldProps<string>) {
  return (
    <label class="wide">
      {label}
      <input required maxLength={64} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

/** The value is the text as typed. The browser lets only a whole number be submitted, and the service knows its bounds. */
export function NumberField({ label, value, onChange, optional }: FieldProps<string> & { optional?: boolean }) {
  return (
    <label>
      {label}
      <input
        type="number"
        min={0}
        required={!optional}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function LinesField({ label, value, onChange, example }: FieldProps<string> & { example?: string }) {
  return (
    <label>
      {label}
      <textarea rows={5} placeholder={example} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function CheckField({ label, value, onChange }: FieldProps<boolean | undefined>) {
  return (
    <label class="check">
      <input type="checkbox" checked={value ?? false} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** Makes a field's props for one key of a draft. */
export function fieldsOf<Draft>(draft: Draft, onChange: (draft: Draft) => void) {
  return <Key extends keyof Draft>(key: Key) => ({
    value: draft[key],
    onChange: (value: Draft[Key]) => onChange({ ...draft, [key]: value }),
  });
}

export function onSubmit(submit: () => unknown) {
  return (event: Event) => {
    event.preventDefault();
    submit();
  };
}

export const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });
