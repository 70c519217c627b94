import { Fragment } from 'react';
import { Icon, shortName } from '@/kit';
import type { Preview } from './preview';
import { setReplies, type Reply } from './request';

/** The class that each step showed. The address holds only the replies, so after a reload the steps are numbered. */
const shownAt = new Map<string, string>();

const stepKey = (name: string, replies: Reply[]) => JSON.stringify([name, replies]);

export function rememberStep(name: string, replies: Reply[], shown: string): void {
  shownAt.set(stepKey(name, replies), shown);
}

/** The replies sent so far, as buttons that go back, and the messages that the last one caused. */
export function Trail({ name, sent, preview }: { name: string; sent: Reply[]; preview: Preview }) {
  return (
    <div className="notice">
      {sent.length > 0 && (
        <div className="row trail" role="group" aria-label="Replies so far">
          {sent.map((reply, step) => (
            <Fragment key={step}>
              <button
                type="button"
                className="button small"
                title="Go back to this step"
                onClick={() => setReplies(sent.slice(0, step))}
              >
                {shortName(shownAt.get(stepKey(name, sent.slice(0, step))) || (step === 0 ? name : `Step ${step + 1}`))}
              </button>
              <code className="soft">{reply.step ?? `reply ${reply.button}`}</code>
              <Icon name="forward" />
            </Fragment>
          ))}
          <span className="label">{shortName(preview.shown) || (preview.waiting ? 'Waiting' : 'Closed')}</span>
        </div>
      )}
      <ul className="plain messages" aria-label="Messages to the player" aria-live="polite">
        {preview.messages.map((message, index) => (
          <li key={index} title={message.cliloc ? `Cliloc ${message.cliloc}` : undefined}>
            {message.text}
          </li>
        ))}
      </ul>
    </div>
  );
}
