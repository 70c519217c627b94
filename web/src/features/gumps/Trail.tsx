import { Fragment } from 'react';
import { Icon, shortName } from '@/kit';
import type { Preview } from './preview';
import { setReplies, type Request } from './request';

/** The class that each step showed. The address holds only the replies, so after a reload the steps go by number. */
const shownAt = new Map<string, string>();

const stepKey = (request: Request, step: number) => JSON.stringify([request.class, request.replies.slice(0, step)]);

export function rememberStep(request: Request, shown: string): void {
  shownAt.set(stepKey(request, request.replies.length), shown);
}

/** The replies that led here, each a way back, and what the last one told the player. */
export function Trail({ request, preview }: { request: Request; preview: Preview }) {
  return (
    <div className="notice">
      {request.replies.length > 0 && (
        <div className="row trail" role="group" aria-label="Replies so far">
          {request.replies.map((reply, step) => (
            <Fragment key={step}>
              <button type="button" className="button small" title="Go back to this step" onClick={() => setReplies(request.replies.slice(0, step))}>
                {shortName(shownAt.get(stepKey(request, step)) ?? (step === 0 ? request.class : `Step ${step + 1}`))}
              </button>
              <code className="soft">reply {reply.button}</code>
              <Icon name="forward" />
            </Fragment>
          ))}
          <span className="label">{shortName(preview.shown) || 'Closed'}</span>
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
