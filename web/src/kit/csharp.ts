// C# highlighting. It uses a line tokenizer and not a grammar: that colours the middle of a 10,000-line file at once,
// and copes with half-typed code.
import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from '@codemirror/language';
import { csharp as tokenizer } from '@codemirror/legacy-modes/mode/clike';
import { tags } from '@lezer/highlight';

const beforeType = /\b(new|class|struct|interface|enum|is|as)\s+$|\btypeof\s*\(\s*$/;
const afterType = /^(<[\w\s,.<>[\]?]*>)?\??(\[,*\])*\s+(?!(is|as|in|when|and|or)\b)[A-Za-z_@]/;
const afterMethod = /^(<[\w\s,.<>[\]?]*>)?\s*\(/;

/** How far to look on each side of a name, so that one enormous line stays cheap. */
const lookaround = 120;

/** Classifies a name as a type, a method or a variable, from the text around it. */
function styleOfName({ string: line, start, pos }: StringStream): string {
  const after = line.slice(pos, pos + lookaround);
  if (beforeType.test(line.slice(Math.max(0, start - lookaround), start)) || afterType.test(after)) return 'typeName';
  return afterMethod.test(after) ? 'variableName.function' : 'variableName';
}

const language = StreamLanguage.define({
  ...tokenizer,
  token(stream, state) {
    const style = tokenizer.token(stream, state);
    if (style === 'type' && /^[a-z]/.test(stream.current())) return 'keyword';
    return style === 'variable' || style === 'def' || style === 'type' ? styleOfName(stream) : style;
  },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.atom], color: 'var(--accent-gold)' },
  { tag: tags.string, color: 'var(--text-green)' },
  { tag: tags.number, color: '#dca27a' },
  { tag: tags.comment, color: 'var(--text-soft)', fontStyle: 'italic' },
  { tag: tags.typeName, color: 'var(--text-blue)' },
  { tag: tags.function(tags.variableName), color: 'var(--text-violet)' },
]);

export const csharp = [language, syntaxHighlighting(colours)];

/** Whether a token of the syntax tree may hold a name. A string does when it is interpolated. */
export const holdsNames = (token: string, line: string) =>
  token.includes('Name') || (token === 'string' && /\$@?"|@\$"/.test(line));
