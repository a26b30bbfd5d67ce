import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { asProblem } from "../../backend/problem";
import { t } from "../../i18n";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";

export interface Filled {
  /** What was typed in the field of that name. */
  read: (name: string) => string;
  clear: () => void;
}

interface FormProps {
  submitLabel: string;
  onSubmit: (form: Filled) => Promise<unknown>;
  children: ComponentChildren;
}

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "center" });

/** A form that keeps what was typed when it fails, and says why above its button, clear of a phone's keyboard. */
export function AccountForm({ submitLabel, onSubmit, children }: FormProps) {
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => setFailure(""), [submitLabel]);

  async function submit(form: HTMLFormElement) {
    const typed = new FormData(form);
    setFailure("");

    try {
      await onSubmit({ read: (name) => String(typed.get(name)), clear: () => form.reset() });
    } catch (error) {
      setFailure(asProblem(error).message);
    }
  }

  return (
    <Form class="fields" onSubmit={submit}>
      {children}
      {failure && (
        <p class="refusal" role="alert" ref={bringIntoView}>
          {failure}
        </p>
      )}
      <button type="submit" class="button primary">
        {submitLabel}
      </button>
    </Form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  autocomplete: "username" | "current-password" | "new-password" | "off";
}

export function Field({ name, label, hint, autocomplete }: FieldProps) {
  const id = useId();
  const [revealed, setRevealed] = useState(false);
  const isPassword = autocomplete.endsWith("password");
  const kind = isPassword && !revealed ? ({ type: "password" } as const) : ({ type: "text" } as const);

  return (
    <div class="field account-field">
      <span>
        <label for={id}>{label}</label>
      </span>
      <input
        {...kind}
        id={id}
        class="input"
        dir={isPassword ? undefined : "auto"}
        name={name}
        required
        autocomplete={autocomplete}
        autocapitalize="none"
        spellcheck={false}
        aria-describedby={hint && `${id}-hint`}
      />
      {isPassword && (
        <button
          type="button"
          class="icon-button"
          aria-label={t("password-show")}
          aria-pressed={revealed}
          onClick={() => setRevealed(!revealed)}
        >
          <Icon name="eye" />
        </button>
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
