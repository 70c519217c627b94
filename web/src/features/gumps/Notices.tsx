import { shortName, SourceLink, type Schemas } from '@/kit';
import type { Preview } from './preview';
import { setInput, type Request } from './request';
import { Trail } from './Trail';

interface Props {
  request: Request;
  preview: Preview;
  /** Why the picture is not of what was last asked for. */
  failure?: string;
  truncated?: boolean;
}

/** What the user must know to read the picture below. */
export function Notices({ request, preview, failure, truncated }: Props) {
  const [syntaxError] = preview.syntaxErrors;
  return (
    <div className="gump-notices">
      {syntaxError && (
        <p className="notice bad" role="alert">
          <SourceLink file={syntaxError.file} line={syntaxError.line} /> {syntaxError.message}{' '}
          <span className="soft">— the picture waits until the file parses.</span>
        </p>
      )}
      {failure && (
        <p className="notice bad" role="alert">
          {failure} <span className="soft">— this is the last good picture.</span>
        </p>
      )}
      {(request.replies.length > 0 || preview.messages.length > 0) && <Trail request={request} preview={preview} />}
      {preview.exception && <Thrown exception={preview.exception} />}
      {truncated && <p className="notice">This gump is too large to draw in full.</p>}
    </div>
  );
}

function Thrown({ exception }: { exception: Schemas['WorldException'] }) {
  const { type, message, stack, nullInput } = exception;
  return (
    <div className="notice bad" role="alert">
      <p>
        <code className="thrown" title={type}>
          {shortName(type)}
        </code>{' '}
        {message}
      </p>
      {nullInput && (
        <p className="row">
          <span>
            The input <code>{nullInput}</code> was null.
          </span>
          <button type="button" className="button small" onClick={() => setInput(nullInput, '?')}>
            Use a stand-in
          </button>
        </p>
      )}
      <ol className="plain frames" aria-label="Stack, innermost first">
        {stack.map((frame, index) => (
          <li key={index}>
            <code className="soft">at {frame.method}</code>
            <SourceLink file={frame.file} line={frame.line} />
          </li>
        ))}
      </ol>
    </div>
  );
}
