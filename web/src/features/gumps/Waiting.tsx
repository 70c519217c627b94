import { useState, type FormEvent } from 'react';
import { ClassPicker } from '@/kit';
import type { Preview } from './preview';

interface Props {
  preview: Preview;
  onSteps: (...steps: string[]) => void;
}

/** The controls that answer a target cursor, a prompt or a question. */
export function Waiting({ preview, onSteps }: Props) {
  const { waiting } = preview;
  if (!waiting) return null;
  const button = (label: string, step: string) => (
    <button key={step} type="button" className="button small" onClick={() => onSteps(step)}>
      {label}
    </button>
  );
  return (
    <div className="notice row waiting" role="group" aria-label="The shard waits for an answer">
      {waiting.kind === 'target' ? (
        <>
          Target
          {button('Me', 'target me')}
          {waiting.allowsGround && button('The ground', 'target ground')}
          <NewTarget label="An item…" base="Server.Item" verb="give" preview={preview} onSteps={onSteps} />
          <NewTarget label="A creature…" base="Server.Mobile" verb="place" preview={preview} onSteps={onSteps} />
          {button('Cancel', 'target none')}
        </>
      ) : waiting.kind === 'prompt' ? (
        <>
          <Answer key={preview.replied} onAnswer={(text) => onSteps(`answer ${JSON.stringify(text)}`)} />
          {button('Cancel', 'answer none')}
        </>
      ) : (
        <>
          {waiting.text}
          {waiting.answers?.map((answer, index) => button(answer, `choose ${index}`))}
          {button('Cancel', 'choose none')}
        </>
      )}
    </div>
  );
}

function NewTarget({ label, base, verb, preview, onSteps }: Props & { label: string; base: string; verb: string }) {
  const [isPicking, setPicking] = useState(false);
  const name = `thing${preview.replied}`;
  return (
    <>
      <button type="button" className="button small" onClick={() => setPicking(true)}>
        {label}
      </button>
      {isPicking && (
        <ClassPicker
          base={base}
          onPick={(made) => onSteps(`${verb} ${name} = ${made}`, `target ${name}`)}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

function Answer({ onAnswer }: { onAnswer: (text: string) => void }) {
  const [text, setText] = useState('');
  const submit = (event: FormEvent) => {
    event.preventDefault();
    onAnswer(text);
  };
  return (
    <form className="row grow" onSubmit={submit}>
      <input
        className="grow"
        aria-label="Answer"
        placeholder="The answer to the prompt"
        value={text}
        autoFocus
        onChange={({ target }) => setText(target.value)}
      />
      <button type="submit" className="button small">
        Answer
      </button>
    </form>
  );
}
