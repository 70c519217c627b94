import { CompileNotice, shortName, Stack, SyntaxNotice, type Schemas } from '@/kit';
import { OpenGumps } from './OtherGumps';
import type { Preview } from './preview';
import { setInput, type Reply } from './request';
import { Trail } from './Trail';

interface Props {
  name: string;
  sent: Reply[];
  /** The first reply in the address that the run could not send. */
  unsent?: Reply;
  preview: Preview;
  /** The error of the latest request, if it failed. */
  failure?: string;
  truncated?: boolean;
}

/** The errors and messages above the picture. */
export function Notices({ name, sent, unsent, preview, failure, truncated }: Props) {
  return (
    <div className="gump-notices">
      <SyntaxNotice
        errors={preview.syntaxErrors}
        files={[preview.file, ...preview.drawCalls.map((call) => call.file)]}
        result="picture"
      />
      <CompileNotice notes={preview.notes} />
      {failure && (
        <p className="notice bad" role="alert">
          {failure} <span className="soft">— this is the last good picture.</span>
        </p>
      )}
      {(sent.length > 0 || preview.messages.length > 0) && <Trail name={name} sent={sent} preview={preview} />}
      <OpenGumps preview={preview} />
      {unsent && !preview.exception && (
        <p className="notice" role="status">
          With these inputs the player cannot {unsent.step ?? `send reply ${unsent.button}`}, so the trail ends here.
        </p>
      )}
      {preview.exception && <Thrown exception={preview.exception} />}
      {truncated && <p className="notice">This gump is too large to draw in full.</p>}
    </div>
  );
}

function Thrown({ exception }: { exception: Schemas['EvalException'] }) {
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
      <Stack frames={stack} />
    </div>
  );
}
