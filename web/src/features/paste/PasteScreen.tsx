import { useRef, useState } from "preact/hooks";
import { readPaste } from "../../backend/coach";
import { Problem } from "../../backend/problem";
import type { Pasted, Rules, Spelling } from "../../backend/types";
import { useTitle } from "../../browser/navigation";
import { ruleSets } from "../../parts/setup/setup";
import { pasteText as text } from "../../strings/paste";
import { startText } from "../../strings/start";
import { rulesName } from "../../strings/terms";
import { Form } from "../../ui/Form";
import { attempt } from "../../ui/notice";
import { Select } from "../../ui/Select";
import { PasteResult } from "./PasteResult";
import "./paste.css";

const MOST_BYTES = 1024 * 1024;
const spellings = [null, ...(Object.keys(text.spellings) as Spelling[])];

interface Source {
  content: Blob;
  from: Spelling | null;
  rules: Rules | null;
}

/** One box for a game or a position in any spelling. A file is sent as it is, so that the server finds its encoding. */
export default function PasteScreen() {
  useTitle(text.title);
  const box = useRef<HTMLTextAreaElement>(null);
  const latest = useRef<Source>(null);
  const [source, setSource] = useState<Source>({ content: new Blob(), from: null, rules: null });
  const [reading, setReading] = useState<{ games?: Pasted[]; refusal?: string }>({});

  async function read(news: Partial<Source>) {
    const next = { ...source, ...news };
    setSource(next);
    latest.current = next;
    const reading = await ask(next);
    if (latest.current === next) setReading(reading);
  }

  const readBox = () => read({ content: new Blob([box.current?.value ?? ""]) });
  const readFile = (content?: File) => content && attempt(() => read({ content }));
  const choose = (news: Partial<Source>) =>
    latest.current ? attempt(() => read(news)) : setSource({ ...source, ...news });

  function drop(event: DragEvent) {
    if (readFile(event.dataTransfer?.files[0])) event.preventDefault();
  }

  return (
    <main class="page paste" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div>
        <h1>{text.title}</h1>
        <p class="soft">{text.intro}</p>
      </div>
      <Form class="card" onSubmit={readBox}>
        <textarea
          ref={box}
          class="input"
          required
          rows={6}
          spellcheck={false}
          autocapitalize="off"
          aria-label={text.box}
          placeholder={text.example}
          onInput={(event) => event.inputType === "insertFromPaste" && attempt(readBox)}
        />
        <div class="paste-choices">
          <Select
            label={text.spelling}
            value={source.from}
            values={spellings}
            name={(from) => (from ? text.spellings[from] : text.anySpelling)}
            onChange={(from) => choose({ from })}
          />
          <Select
            label={startText.rules}
            value={source.rules}
            values={[null, ...ruleSets]}
            name={(rules) => (rules ? rulesName[rules] : text.anyRules)}
            onChange={(rules) => choose({ rules })}
          />
        </div>
        <div class="buttons">
          <label class="button">
            {text.file}
            <input
              type="file"
              class="unseen"
              onChange={({ currentTarget: input }) => {
                readFile(input.files?.[0]);
                input.value = "";
              }}
            />
          </label>
          <button type="submit" class="button primary">
            {text.read}
          </button>
        </div>
      </Form>
      <PasteResult key={reading} {...reading} file={source.content instanceof File ? source.content.name : undefined} />
    </main>
  );
}

async function ask({ content, from, rules }: Source) {
  if (content.size > MOST_BYTES) return { refusal: text.tooLarge };
  try {
    return await readPaste(content, { from: from ?? undefined, rules: rules ?? undefined });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { refusal: error.code === "ambiguous" ? text.ambiguous(error.message) : error.message };
  }
}
