import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { attempt } from "./notice";

interface Props {
  class?: string;
  /** May be slow, and may fail: the form is not sent twice meanwhile, and shows the player why it failed. */
  onSubmit: (form: HTMLFormElement) => unknown;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: Props) {
  const busy = useSignal(false);

  async function submit(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (busy.value) return;

    busy.value = true;
    await attempt(() => onSubmit(event.currentTarget));
    busy.value = false;
  }

  return <form {...rest} aria-busy={busy.value} onSubmit={submit} />;
}
