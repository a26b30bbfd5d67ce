import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Problem } from "../../backend/problem";
import { passwordText } from "../../strings/account";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";

interface FieldsProps {
  /** The words on the button. */
  submit: string;
  /** Gets each field's text by its name. */
  onSubmit: (values: Record<string, unknown>) => Promise<unknown>;
  children: ComponentChildren;
}

/** A form that keeps what was typed when it is refused, and says why above its button, clear of a phone's keyboard. */
export function Fields({ submit, onSubmit, children }: FieldsProps) {
  const button = useRef<HTMLButtonElement>(null);
  const [refusal, setRefusal] = useState("");
  async function send() {
    const form = button.current?.form ?? undefined;
    setRefusal("");
    try {
      await onSubmit(Object.fromEntries(new FormData(form)));
      form?.reset();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      setRefusal(error.message);
    }
  }
  return (
    <Form class="fields" onSubmit={send}>
      {children}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <button ref={button} type="submit" class="button primary">
        {submit}
      </button>
    </Form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  /** What a password manager should offer. */
  holds: "username" | "current-password" | "new-password" | "off";
}

export function Field({ name, label, hint, holds }: FieldProps) {
  const id = useId();
  const secret = holds.endsWith("password");
  const [revealed, reveal] = useState(false);
  return (
    <div class="field account-field">
      <span>
        <label for={id}>{label}</label>
      </span>
      <input
        id={id}
        class="input"
        name={name}
        type={(secret && !revealed ? "password" : "text") as "text"}
        required
        autocomplete={holds}
        autocapitalize="none"
        spellcheck={false}
        aria-describedby={hint && `${id}-hint`}
      />
      {secret && (
        <button
          type="button"
          class="icon-button"
          aria-label={passwordText.show}
          aria-pressed={revealed}
          onClick={() => reveal(!revealed)}
        >
          <Icon name="eye" />
        </button>
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
